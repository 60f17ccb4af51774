package dev.voxwend.search;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Corrects a field's costs after edits, in time that grows with the cells whose cost changes. This is the method of
 * Ramalingam and Reps.
 *
 * <p>A cell is <em>supported</em> if a move leads into it from a cheaper cell, for just the difference of their costs.
 * First the cells that have lost all support are dropped, cheapest first, each of which may take the support from others.
 * Then Dijkstra's algorithm runs from the rim of the hole, and from the cells to which the edits may have given new moves.
 */
final class FieldRepair {
    private final FieldRules rules;

    /** The moves of the edited grid, in the direction in which the costs grow. */
    private final Moves outward;

    private final CubeCosts costs;
    private final Set<Cell> exposed = new LinkedHashSet<>();
    private final Set<Cell> sources = new HashSet<>();
    private final List<Cell> dropped = new ArrayList<>();
    private final Queue<Entry> queue = new PriorityQueue<>();

    /** The least cost of a cell by way of a neighbour, while those are being looked at. */
    private double least;

    private FieldRepair(FieldRules rules, Moves edited, Algorithm.Distances old) {
        this.rules = rules;
        outward = rules.towardSources ? edited.reversed() : edited;
        costs = CubeCosts.over(old);
    }

    /** Returns the costs under the edited moves, or null if more than so many cells would have to be gone over. */
    static @Nullable CubeCosts repair(
            FieldRules rules, Algorithm.Distances old, Moves edited, List<Box> changes, long mostCells) {
        FieldRepair repair = new FieldRepair(rules, edited, old);
        for (Box changed : changes) {
            rules.forEachExposed(changed, old, repair.exposed::add);
        }
        return repair.exposed.size() <= mostCells && repair.dropUnsupported(mostCells) && repair.refill(mostCells)
                ? repair.costs
                : null;
    }

    private boolean dropUnsupported(long mostCells) {
        for (Cell source : rules.sources) {
            if (exposed.contains(source) || costAt(source) == 0) {
                sources.add(source);
            }
        }
        exposed.forEach(cell -> queue.add(new Entry(cell, costAt(cell))));
        Set<Cell> judged = new HashSet<>();
        for (Entry next = queue.poll(); next != null && dropped.size() <= mostCells; next = queue.poll()) {
            Cell cell = next.cell;
            double cost = next.cost;
            if (!judged.add(cell) || cost == Double.POSITIVE_INFINITY) {
                continue;
            }
            boolean usable = outward.canOccupy(cell.x(), cell.y(), cell.z());
            if (usable && (sources.contains(cell) || isAtMost(cheapestInto(cell, cost), cost))) {
                continue;
            }
            costs.put(cell.x(), cell.y(), cell.z(), Double.POSITIVE_INFINITY);
            // The cells that a blocked one supported are all exposed, since their moves have changed.
            if (usable) {
                dropped.add(cell);
                outward.forEachFrom(cell.x(), cell.y(), cell.z(), (x, y, z, move) -> {
                    double there = costs.at(x, y, z);
                    if (there >= cost && there != Double.POSITIVE_INFINITY && isAtMost(cost + move, there)) {
                        queue.add(new Entry(new Cell(x, y, z), there));
                    }
                });
            }
        }
        return dropped.size() <= mostCells;
    }

    private boolean refill(long mostCells) {
        for (Cell cell : exposed) {
            if (sources.contains(cell) && outward.canOccupy(cell.x(), cell.y(), cell.z()) && costAt(cell) != 0) {
                costs.put(cell.x(), cell.y(), cell.z(), 0);
            }
            if (costAt(cell) != Double.POSITIVE_INFINITY) {
                queue.add(new Entry(cell, costAt(cell)));
            }
        }
        for (Cell cell : dropped) {
            lower(cell.x(), cell.y(), cell.z(), cheapestInto(cell, Double.POSITIVE_INFINITY));
        }
        long expanded = 0;
        for (Entry next = queue.poll(); next != null && expanded <= mostCells; next = queue.poll()) {
            Cell cell = next.cell;
            double cost = next.cost;
            if (cost == costAt(cell)) {
                expanded++;
                outward.forEachFrom(cell.x(), cell.y(), cell.z(), (x, y, z, move) -> lower(x, y, z, cost + move));
            }
        }
        return expanded <= mostCells;
    }

    /** A gain that may be only rounding would otherwise spread over the whole field. */
    private void lower(int x, int y, int z, double cost) {
        if (!isAtMost(costs.at(x, y, z), cost) && cost <= rules.maxCost * (1 + Rounding.GIVEN_NUMBER)) {
            costs.put(x, y, z, cost);
            queue.add(new Entry(new Cell(x, y, z), cost));
        }
    }

    /** Only a cell that is truly cheaper counts, or cells joined by free moves could keep each other up for ever. */
    private double cheapestInto(Cell cell, double below) {
        least = Double.POSITIVE_INFINITY;
        outward.forEachInto(cell.x(), cell.y(), cell.z(), (x, y, z, move) -> {
            double there = costs.at(x, y, z);
            least = there < below ? Math.min(least, there + move) : least;
        });
        return least;
    }

    private double costAt(Cell cell) {
        return costs.at(cell.x(), cell.y(), cell.z());
    }

    private static boolean isAtMost(double cost, double other) {
        return cost <= other * (1 + Rounding.FEW_MOVES);
    }

    private record Entry(Cell cell, double cost) implements Comparable<Entry> {
        @Override
        public int compareTo(Entry other) {
            return Double.compare(cost, other.cost);
        }
    }
}
