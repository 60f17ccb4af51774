package dev.voxwend.internal;

/** A step to a neighbouring cell as one byte, which has two bits for each axis: its change plus one. */
public final class StepCodes {
    /** All codes are below this. */
    public static final int LIMIT = 64;

    /** Stands for a change that is no step to a neighbour. */
    public static final int NONE = -1;

    private static final int STANDING = 0b01_01_01;

    private StepCodes() {}

    public static int of(int dx, int dy, int dz) {
        int code = (dx + 1) | (dy + 1) << 2 | (dz + 1) << 4;
        // One test for all, since a winding route would mispredict a test for each axis.
        int signs = (dx + 1) | (1 - dx) | (dy + 1) | (1 - dy) | (dz + 1) | (1 - dz);
        return signs < 0 || code == STANDING ? NONE : code;
    }

    public static int dx(int code) {
        return (code & 3) - 1;
    }

    public static int dy(int code) {
        return (code >> 2 & 3) - 1;
    }

    public static int dz(int code) {
        return (code >> 4) - 1;
    }

    public static int opposite(int code) {
        return 2 * STANDING - code;
    }

    /** Returns how many coordinates a step changes. */
    public static int axes(int code) {
        return Integer.bitCount(~code & STANDING);
    }
}
