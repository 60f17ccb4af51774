package dev.voxwend.internal.atlas;

import dev.voxwend.move.StepKind;
import org.jspecify.annotations.Nullable;

/**
 * The moves out of a place, or into it, as offsets and costs. It does not say where the place is, so all places with
 * like surroundings share one, and no column refers to another. It never changes.
 */
class Fan {
    /** Each move's offset, packed by {@link #step}. */
    final int[] steps;

    final double[] costs;

    /** What a route says of each move. It is worked out only once a route has led through the place. */
    final StepKind @Nullable [] kinds;

    /** The height of the feet above the bottom of the place's cell, which is known along with the kinds. */
    final double lift;

    Fan(int[] steps, double[] costs, StepKind @Nullable [] kinds, double lift) {
        this.steps = steps;
        this.costs = costs;
        this.kinds = kinds;
        this.lift = lift;
    }

    /** Packs an offset of up to 127 cells across, and 32,767 up or down. */
    static int step(int da, int db, int dh) {
        return (da & 0xFF) | (db & 0xFF) << 8 | dh << 16;
    }

    static int alongA(int step) {
        return (byte) step;
    }

    static int alongB(int step) {
        return (byte) (step >> 8);
    }

    static int rise(int step) {
        return step >> 16;
    }

    /** Returns about how much of the heap this takes. */
    int bytes() {
        return 64 + 12 * steps.length + (kinds == null ? 0 : 16 + 4 * kinds.length);
    }
}
