package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Moves;
import dev.voxwend.search.BreathWays.Way;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Measures or repairs the {@link BreathWays} of a field, by Dijkstra's algorithm over cells and lengths of dive. A way is
 * kept unless another at its cell is as cheap and has dived no longer.
 *
 * <p>Toward the sources the search runs against the direction of travel, so a way's dive is the breath that it will need,
 * and not what it has used.
 *
 * <p>A repair first removes the ways whose last move an edit has changed. With a way go all that lead on from it, and each
 * cell that loses one is offered its neighbours' ways again.
 */
final class BreathSearch {
    /** What a way takes with its places in a cell's array and in the queue. */
    private static final int BYTES_PER_WAY = 80;

    final BreathWays ways;

    private final FieldRules rules;
    private final Moves outward;
    private final Set<Cell> sources;
    private final Queue<Way> queue =
            new PriorityQueue<>(Comparator.<Way>comparingDouble(way -> way.cost).thenComparingInt(way -> way.dive));

    /** Ways that are gone while some that lead on from them may be left, and the cells that have lost those. */
    private final Deque<Way> removed = new ArrayDeque<>();

    private final Set<Cell> holes = new LinkedHashSet<>();
    private long expanded;

    /** Readies the measuring of a field. */
    BreathSearch(FieldRules rules) {
        this(rules, new BreathWays());
        rules.usableSources().forEach(this::offerAsSource);
    }

    /** Readies the repair of some ways, given the edited grid's rules and the cells whose moves may have changed. */
    BreathSearch(FieldRules edited, BreathWays old, Collection<Cell> exposed) {
        this(edited, new BreathWays(old));
        for (Cell cell : exposed) {
            for (Way way : old.at(cell.x(), cell.y(), cell.z())) {
                if (stillHolds(way)) {
                    queue.add(way);
                } else {
                    remove(way);
                }
            }
            holes.add(cell);
        }
    }

    private BreathSearch(FieldRules rules, BreathWays ways) {
        this.rules = rules;
        this.ways = ways;
        outward = rules.outward();
        sources = new HashSet<>(rules.sources);
    }

    /** Expands at most so many ways, and returns how many. */
    long advance(long budget) {
        long before = expanded;
        while (expanded - before < budget && !isOver()) {
            if (!removed.isEmpty()) {
                removeWaysAfter(removed.remove());
            } else if (!holes.isEmpty()) {
                Cell hole = holes.iterator().next();
                holes.remove(hole);
                refill(hole);
            } else {
                expand(queue.remove());
            }
        }
        return expanded - before;
    }

    boolean isOver() {
        return queue.isEmpty() && removed.isEmpty() && holes.isEmpty();
    }

    long bytes() {
        return ways.bytes() + BYTES_PER_WAY * (expanded + queue.size());
    }

    private void expand(Way way) {
        if (Arrays.asList(ways.at(way.x, way.y, way.z)).contains(way)) {
            expanded++;
            way.isExpanded = true;
            if (way.dive <= rules.breath) {
                outward.forEachFrom(way.x, way.y, way.z, (x, y, z, move) -> offer(x, y, z, way.cost + move, way));
            }
        }
    }

    private void offerAsSource(Cell source) {
        offer(source.x(), source.y(), source.z(), 0, null);
    }

    private void offer(int x, int y, int z, double cost, @Nullable Way rest) {
        Way[] known = ways.at(x, y, z);
        boolean isWet = known.length > 0 ? known[0].isWet : outward.isHeadInWater(x, y, z);
        // The cell at which a route begins does not count: that is a source or, toward the sources, the last cell
        // added.
        int dive = !isWet ? 0 : rest != null ? rest.dive + 1 : rules.towardSources ? 1 : 0;
        if (dive - (rules.towardSources ? 1 : 0) > rules.breath || cost > rules.maxCost * (1 + Rounding.GIVEN_NUMBER)) {
            return;
        }
        for (Way rival : known) {
            if (rival.cost <= cost && rival.dive <= dive) {
                return;
            }
        }
        Way[] kept = new Way[known.length + 1];
        int count = 0;
        for (Way rival : known) {
            // After moves that cost nothing, the new way may itself lead on from a rival of the same cost.
            if (rival.dive < dive || rival.cost < cost || (rival.cost == cost && rival.isExpanded)) {
                kept[count++] = rival;
            } else if (rival.isExpanded) {
                removed.add(rival);
            }
        }
        kept[count] = new Way(x, y, z, cost, isWet, dive, rest);
        queue.add(kept[count]);
        ways.put(x, y, z, count == known.length ? kept : Arrays.copyOf(kept, count + 1));
    }

    private boolean stillHolds(Way way) {
        Way rest = way.rest;
        return outward.canOccupy(way.x, way.y, way.z)
                && outward.isHeadInWater(way.x, way.y, way.z) == way.isWet
                && (rest == null
                        || (outward.canOccupy(rest.x, rest.y, rest.z)
                                && rest.cost + outward.cost(rest.x, rest.y, rest.z, way.x, way.y, way.z) == way.cost));
    }

    private void remove(Way way) {
        Way[] known = ways.at(way.x, way.y, way.z);
        ways.put(
                way.x,
                way.y,
                way.z,
                Arrays.stream(known).filter(other -> other != way).toArray(Way[]::new));
        removed.add(way);
        holes.add(new Cell(way.x, way.y, way.z));
    }

    private void removeWaysAfter(Way gone) {
        // The ways that led on from a cell that is now blocked have all lost their last move, and are gone already.
        if (outward.canOccupy(gone.x, gone.y, gone.z)) {
            outward.forEachFrom(gone.x, gone.y, gone.z, (x, y, z, move) -> {
                for (Way way : ways.at(x, y, z)) {
                    if (way.rest == gone) {
                        remove(way);
                    }
                }
            });
        }
    }

    private void refill(Cell hole) {
        if (!outward.canOccupy(hole.x(), hole.y(), hole.z())) {
            return;
        }
        if (sources.contains(hole)) {
            offerAsSource(hole);
        }
        outward.forEachInto(hole.x(), hole.y(), hole.z(), (x, y, z, move) -> {
            for (Way way : ways.at(x, y, z)) {
                if (way.isExpanded && way.dive <= rules.breath) {
                    offer(hole.x(), hole.y(), hole.z(), way.cost + move, way);
                }
            }
        });
    }
}
