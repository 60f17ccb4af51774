package dev.voxwend.solvers.shape;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Trail;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds a shortest route of at most three straight stretches by arithmetic, for a mover that only steps to neighbours.
 *
 * <p>In open space nearly every cell between two ends lies on some shortest route, and counting turns over all of them
 * fills the heap. But few routes have one stretch or two, and all of them are tried here. So the first that is found, with
 * one, two or three, has the fewest turns that any shortest route has.
 */
final class StraightStretches {
    private final Moves moves;
    private final Cell start;
    private final Cell offset;
    private final double greatestCost;

    /** The directions of the steps that a shortest route can have. */
    private final List<Cell> useful = new ArrayList<>();

    private List<Cell> directions = List.of();
    private long[] lengths = {};

    private StraightStretches(Moves moves, Cell start, Cell goal, double greatestCost) {
        this.moves = moves;
        this.start = start;
        this.greatestCost = greatestCost;
        offset = new Cell(goal.x() - start.x(), goal.y() - start.y(), goal.z() - start.z());
        for (int i = 0; i < 27; i++) {
            Cell step = new Cell(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1);
            // Steps cost the same in any order, as far as an estimate knows, so each can be taken for the first.
            double least = moves.estimate(step.x(), step.y(), step.z())
                    + moves.estimate(offset.x() - step.x(), offset.y() - step.y(), offset.z() - step.z());
            if (i != 13 && least <= greatestCost) {
                useful.add(step);
            }
        }
    }

    /** Returns such a route that costs no more than this, or null if walls are in the way or none was found. */
    static @Nullable StraightStretches between(Moves moves, Cell start, Cell goal, double greatestCost) {
        // After a detour, too many directions would be worth trying.
        double straight = moves.estimate(goal.x() - start.x(), goal.y() - start.y(), goal.z() - start.z());
        if (greatestCost - straight >= moves.minCost() / 4) {
            return null;
        }
        StraightStretches search = new StraightStretches(moves, start, goal, greatestCost);
        return search.triesOne() || search.triesTwo() || search.triesThree() ? search : null;
    }

    private boolean triesOne() {
        long length = Math.max(Math.abs(offset.x()), Math.max(Math.abs(offset.y()), Math.abs(offset.z())));
        return useful.stream().anyMatch(only -> tries(List.of(only), length));
    }

    private boolean triesTwo() {
        for (Cell a : useful) {
            for (Cell b : useful) {
                // With a third direction across both, the same equations give the lengths.
                long[] both = lengthsOf(a, b, across(a, b));
                if (tries(List.of(a, b), both[0], both[1])) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean triesThree() {
        for (Cell a : useful) {
            for (Cell b : useful) {
                if (useful.stream().anyMatch(c -> tries(List.of(a, b, c), lengthsOf(a, b, c)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Solves for how often each of three steps must be taken, by Cramer's rule. The caller checks that they add up. */
    private long[] lengthsOf(Cell a, Cell b, Cell c) {
        long volume = dot(a, across(b, c));
        return volume == 0
                ? new long[3]
                : new long[] {
                    dot(offset, across(b, c)) / volume,
                    dot(offset, across(c, a)) / volume,
                    dot(offset, across(a, b)) / volume
                };
    }

    /** Keeps some stretches, and returns true, if they lead to the goal by legal moves and are cheap enough. */
    private boolean tries(List<Cell> ways, long... counts) {
        long[] left = {offset.x(), offset.y(), offset.z()};
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] <= 0) {
                return false;
            }
            left[0] -= counts[i] * ways.get(i).x();
            left[1] -= counts[i] * ways.get(i).y();
            left[2] -= counts[i] * ways.get(i).z();
        }
        directions = ways;
        lengths = counts;
        return (left[0] | left[1] | left[2]) == 0 && isAffordable();
    }

    private boolean isAffordable() {
        Cell at = start;
        double cost = 0;
        for (int i = 0; i < lengths.length; i++) {
            for (long step = 0; step < lengths[i] && cost <= greatestCost; step++) {
                Cell next = after(at, directions.get(i));
                cost += moves.cost(at.x(), at.y(), at.z(), next.x(), next.y(), next.z());
                at = next;
            }
        }
        return cost <= greatestCost;
    }

    void trace(Trail trail) {
        Cell at = start;
        trail.add(at.x(), at.y(), at.z());
        for (int i = 0; i < lengths.length; i++) {
            for (long step = 0; step < lengths[i]; step++) {
                at = after(at, directions.get(i));
                trail.add(at.x(), at.y(), at.z());
            }
        }
        trail.reverse();
    }

    private static Cell after(Cell cell, Cell step) {
        return new Cell(cell.x() + step.x(), cell.y() + step.y(), cell.z() + step.z());
    }

    private static Cell across(Cell a, Cell b) {
        return new Cell(a.y() * b.z() - a.z() * b.y(), a.z() * b.x() - a.x() * b.z(), a.x() * b.y() - a.y() * b.x());
    }

    private static long dot(Cell a, Cell b) {
        return (long) a.x() * b.x() + (long) a.y() * b.y() + (long) a.z() * b.z();
    }
}
