package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;

/** Counts the steps in a row that have ended with the head in water. A route begins with a full breath. */
record Breath(int steps) implements Tracker {
    Breath {
        checkArgument(steps >= 0, "a breath cannot last a negative number of steps: %s", steps);
    }

    @Override
    public String name() {
        return "underwater";
    }

    @Override
    public boolean matters(Mover mover) {
        return mover.movement.swims()
                && mover.grid.hasTypes()
                && !mover.movement.legend().isEmpty();
    }

    @Override
    public long next(Mover mover, int x, int y, int z, long held, int toX, int toY, int toZ) {
        if (!mover.moves.isHeadInWater(toX, toY, toZ)) {
            return 0;
        }
        return held < steps ? held + 1 : StateRule.FORBIDDEN;
    }

    @Override
    public boolean mayAddCost(Mover mover) {
        return false;
    }

    @Override
    public double handicap(long held, long other) {
        return held <= other ? 0 : Double.POSITIVE_INFINITY;
    }

    @Override
    public String describe(long held) {
        return "breath " + (steps - held) + " of " + steps;
    }

    @Override
    public String toString() {
        return "breath " + steps;
    }
}
