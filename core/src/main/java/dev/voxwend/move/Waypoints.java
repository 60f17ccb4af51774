package dev.voxwend.move;

import dev.voxwend.grid.Cell;
import java.util.List;
import java.util.Optional;

/**
 * The cells that a route must pass through. In order, the state is how many it has passed. In any order, it has a bit
 * for each.
 */
record Waypoints(List<Cell> cells, boolean anyOrder) implements Tracker {
    @Override
    public String name() {
        return "via";
    }

    @Override
    public long start(Mover mover, int x, int y, int z) {
        return next(mover, x, y, z, 0, x, y, z);
    }

    @Override
    public long next(Mover mover, int x, int y, int z, long state, int toX, int toY, int toZ) {
        long after = state;
        for (int i = anyOrder ? 0 : (int) state; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            if (cell.x() == toX && cell.y() == toY && cell.z() == toZ) {
                after = anyOrder ? after | 1L << i : after + 1;
            } else if (!anyOrder) {
                break;
            }
        }
        return after;
    }

    @Override
    public boolean mayEnd(Mover mover, int x, int y, int z, long state) {
        return shown(state) == cells.size();
    }

    @Override
    public double handicap(long state, long other) {
        return (anyOrder ? (other & ~state) == 0 : state >= other) ? 0 : Double.POSITIVE_INFINITY;
    }

    @Override
    public Optional<List<Cell>> mindedCells(Mover mover, int most) {
        return cells.size() <= most ? Optional.of(cells) : Optional.empty();
    }

    @Override
    public long shown(long state) {
        return anyOrder ? Long.bitCount(state) : state;
    }

    @Override
    public String describe(long state) {
        return shown(state) + " of " + cells.size() + " waypoints";
    }

    /** Estimates the rest of a route by way of the waypoints that it has yet to pass. */
    final class Detours {
        private final Target[] toward = new Target[cells.size()];

        /** The least cost from each waypoint to the goal: in order, by way of the later ones. */
        private final double[] onward = new double[cells.size()];

        Detours(Moves moves, Target goal) {
            for (int i = cells.size() - 1; i >= 0; i--) {
                Cell cell = cells.get(i);
                toward[i] = moves.toward(Goal.anyOf(List.of(cell)));
                onward[i] = anyOrder || i == cells.size() - 1
                        ? goal.estimate(cell.x(), cell.y(), cell.z())
                        : by(i + 1, cell.x(), cell.y(), cell.z());
            }
        }

        double estimate(int x, int y, int z, long state) {
            if (!anyOrder) {
                return state < toward.length ? by((int) state, x, y, z) : 0;
            }
            double longest = 0;
            for (long left = ~state & ((1L << toward.length) - 1); left != 0; left &= left - 1) {
                longest = Math.max(longest, by(Long.numberOfTrailingZeros(left), x, y, z));
            }
            return longest;
        }

        private double by(int waypoint, int x, int y, int z) {
            return toward[waypoint].estimate(x, y, z) + onward[waypoint];
        }
    }
}
