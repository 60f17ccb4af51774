package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;

/** Counts the blocked cells that a route has entered, by the moves that {@link BreakingMoves} adds. */
record Breaks(int most, double cost) implements Tracker {
    Breaks {
        checkArgument(most >= 0, "the number of walls to break cannot be negative: %s", most);
        checkArgument(cost >= 0 && cost <= 1e50, "the cost of breaking a wall must be 0 to 1e50, not %s", cost);
    }

    @Override
    public String name() {
        return "broken";
    }

    @Override
    public long next(Mover mover, int x, int y, int z, long broken, int toX, int toY, int toZ) {
        long span = (long) Math.abs(toX - x) + Math.abs(toY - y) + Math.abs(toZ - z);
        if (span == 0) {
            return broken;
        }
        if (mover.moves.canOccupy(toX, toY, toZ)) {
            return span == 1 || mover.moves.canOccupy(x, y, z) ? broken : StateRule.FORBIDDEN;
        }
        return span == 1 && broken < most ? broken + 1 : StateRule.FORBIDDEN;
    }

    @Override
    public double extraCost(Mover mover, int x, int y, int z, long broken, int toX, int toY, int toZ, long after) {
        return after == broken ? 0 : cost;
    }

    @Override
    public boolean mayAddCost(Mover mover) {
        return cost > 0;
    }

    @Override
    public double handicap(long broken, long other) {
        return broken <= other ? 0 : Double.POSITIVE_INFINITY;
    }

    @Override
    public String describe(long broken) {
        return broken + " of " + most + " walls broken";
    }

    @Override
    public String toString() {
        return "break " + most + (cost == 0 ? "" : " at " + cost);
    }
}
