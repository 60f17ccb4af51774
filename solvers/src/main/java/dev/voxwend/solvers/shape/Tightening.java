package dev.voxwend.solvers.shape;

import dev.voxwend.grid.Cell;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.List;

/**
 * Pulls a route of straight segments taut, a corner at a time, until a whole pass changes nothing. A corner goes if its two
 * neighbours see each other, and otherwise moves to a cell nearby that makes the route shorter. The ends stay.
 */
final class Tightening {
    private static final int MOST_PASSES = 16;

    private final Moves moves;

    /** The corners that this pass has dealt with, and those still to come. Together they are always a legal route. */
    private List<Cell> behind = new ArrayList<>();

    private List<Cell> ahead;
    private int next;
    private int passes;
    private boolean changed;

    Tightening(List<Cell> corners, Moves moves) {
        this.moves = moves;
        ahead = corners;
    }

    /** Deals with one corner, and returns whether the route is now taut. */
    boolean advance() {
        if (next == ahead.size()) {
            if (!changed || passes == MOST_PASSES) {
                return true;
            }
            passes++;
            ahead = behind;
            behind = new ArrayList<>();
            next = 0;
            changed = false;
        }
        Cell corner = ahead.get(next++);
        if (behind.isEmpty() || next == ahead.size()) {
            behind.add(corner);
            return false;
        }
        Cell before = behind.get(behind.size() - 1);
        Cell after = ahead.get(next);
        if (before.equals(after) || sees(before, after)) {
            changed = true;
            next += before.equals(after) ? 1 : 0;
        } else {
            Cell moved = bestNear(corner, before, after);
            changed |= !moved.equals(corner);
            behind.add(moved);
        }
        return false;
    }

    List<Cell> corners() {
        List<Cell> all = new ArrayList<>(behind);
        all.addAll(ahead.subList(next, ahead.size()));
        return all;
    }

    private Cell bestNear(Cell corner, Cell before, Cell after) {
        Cell best = corner;
        // A gain that may be only rounding could move a corner to and fro for ever.
        double least = (cost(before, corner) + cost(corner, after)) * (1 - Rounding.GIVEN_NUMBER);
        for (int offset = 0; offset < 27; offset++) {
            Cell near =
                    new Cell(corner.x() + offset % 3 - 1, corner.y() + offset / 3 % 3 - 1, corner.z() + offset / 9 - 1);
            double cost = cost(before, near) + cost(near, after);
            if (cost < least
                    && moves.canOccupy(near.x(), near.y(), near.z())
                    && sees(near, before)
                    && sees(near, after)) {
                best = near;
                least = cost;
            }
        }
        return best;
    }

    private double cost(Cell from, Cell to) {
        return moves.estimate(to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
    }

    private boolean sees(Cell from, Cell to) {
        return moves.cost(from.x(), from.y(), from.z(), to.x(), to.y(), to.z()) < Double.POSITIVE_INFINITY;
    }
}
