package dev.voxwend.search;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Moves;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/**
 * Looks at a field that was measured without breath, for a shortest way that stays under water for too long. If there is
 * none, its costs are right as they are. It works a little at a time, and only cells under water have their moves looked at.
 */
final class DiveCheck {
    private static final int CELLS_AT_ONCE = 64;
    private static final long BYTES_PER_WET_CELL = 64;

    private final FieldRules rules;
    private final Algorithm.Distances costs;
    private final Iterator<Runnable> scans;
    private final List<Wet> wet = new ArrayList<>();

    /** For each cell under water, the most such cells in a row on any shortest way, up to and with itself. */
    private final CubeCosts dives = new CubeCosts();

    private int judged;
    private double longest;
    private double safeBelow = Double.POSITIVE_INFINITY;

    /** Readies the check of a whole field. */
    DiveCheck(FieldRules rules, Algorithm.Distances costs) {
        this.rules = rules;
        this.costs = costs;
        scans = CubeCosts.scansOf(costs, rules.grid.bounds(), (x, y, z, cost) -> {
            if (rules.moves.isHeadInWater(x, y, z)) {
                wet.add(new Wet(new Cell(x, y, z), cost));
            }
        });
    }

    /** Readies the check of a repaired field that had no long dive before. A new one must pass a cell that has changed. */
    DiveCheck(FieldRules rules, CubeCosts costs, Algorithm.Distances old, List<Box> changes) {
        this.rules = rules;
        this.costs = costs;
        Set<Cell> changed = new HashSet<>();
        changes.forEach(box -> rules.forEachExposed(box, costs, changed::add));
        costs.forEachPut((x, y, z, cost) -> {
            if (cost != old.at(x, y, z)) {
                changed.add(new Cell(x, y, z));
            }
        });
        changed.removeIf(cell -> !isReachedUnderWater(cell));
        Set<Cell> around = alongDives(changed, true);
        around.addAll(alongDives(changed, false));
        around.forEach(cell -> wet.add(new Wet(cell, costAt(cell))));
        scans = List.<Runnable>of().iterator();
    }

    /** Checks some more, and returns whether that was all. */
    boolean advance() {
        if (scans.hasNext()) {
            scans.next().run();
            return false;
        }
        if (wet.size() <= rules.breath) {
            return true;
        }
        if (judged == 0) {
            wet.sort(Comparator.comparingDouble(Wet::cost));
        }
        for (int end = Math.min(wet.size(), judged + CELLS_AT_ONCE); judged < end; judged++) {
            if (isTooLong(wet.get(judged).cell, wet.get(judged).cost)) {
                safeBelow = wet.get(judged).cost;
                return true;
            }
        }
        return judged == wet.size();
    }

    /** Finishes the check, and returns a cost below which the field is right. It is infinity if all of it is. */
    double safeBelow() {
        boolean isOver = false;
        while (!isOver) {
            isOver = advance();
        }
        return safeBelow;
    }

    long bytes() {
        return BYTES_PER_WET_CELL * wet.size() + dives.bytes();
    }

    private boolean isTooLong(Cell cell, double cost) {
        longest = 0;
        List<Cell> level = new ArrayList<>(0);
        rules.outward().forEachInto(cell.x(), cell.y(), cell.z(), (x, y, z, move) -> {
            double before = costs.at(x, y, z);
            if (!isShortest(before, move, cost)) {
                return;
            }
            if (before >= cost) {
                level.add(new Cell(x, y, z));
            } else if (dives.at(x, y, z) != Double.POSITIVE_INFINITY) {
                longest = Math.max(longest, dives.at(x, y, z));
            }
        });
        dives.put(cell.x(), cell.y(), cell.z(), longest + 1);
        // Moves that cost nothing put the cells of a dive in no order, so its length cannot be told.
        return longest >= rules.breath || level.stream().anyMatch(this::isReachedUnderWater);
    }

    /** Returns some cells, and all that shortest ways under water lead to from them, or else from which they come. */
    private Set<Cell> alongDives(Set<Cell> firsts, boolean onward) {
        Moves moves = onward ? rules.outward() : rules.outward().reversed();
        Set<Cell> seen = new HashSet<>(firsts);
        for (Deque<Cell> waiting = new ArrayDeque<>(firsts); !waiting.isEmpty(); ) {
            Cell cell = waiting.remove();
            if (!isReachedUnderWater(cell)) {
                seen.remove(cell);
                continue;
            }
            double here = costAt(cell);
            moves.forEachFrom(cell.x(), cell.y(), cell.z(), (x, y, z, move) -> {
                double there = costs.at(x, y, z);
                if ((onward ? isShortest(here, move, there) : isShortest(there, move, here))
                        && seen.add(new Cell(x, y, z))) {
                    waiting.add(new Cell(x, y, z));
                }
            });
        }
        return seen;
    }

    private static boolean isShortest(double before, double move, double after) {
        return before + move <= after * (1 + Rounding.GIVEN_NUMBER);
    }

    private boolean isReachedUnderWater(Cell cell) {
        return costAt(cell) != Double.POSITIVE_INFINITY && rules.moves.isHeadInWater(cell.x(), cell.y(), cell.z());
    }

    private double costAt(Cell cell) {
        return costs.at(cell.x(), cell.y(), cell.z());
    }

    private record Wet(Cell cell, double cost) {}
}
