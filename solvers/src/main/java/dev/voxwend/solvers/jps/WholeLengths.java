package dev.voxwend.solvers.jps;

import dev.voxwend.solvers.space.Directions;

/**
 * Lengths as whole numbers, so that the same moves in another order tie exactly. The unit is one for which √2 and √3
 * are whole too, to within 1e-14 of their values.
 */
final class WholeLengths {
    static final long STRAIGHT = 1_133_007_882L;

    private static final long ACROSS_FACE = Math.round(STRAIGHT * Math.sqrt(2));
    private static final long ACROSS_CUBE = Math.round(STRAIGHT * Math.sqrt(3));
    private static final long[] OF_MOVE = new long[Directions.BLOCK];

    static {
        for (int move = 0; move < Directions.BLOCK; move++) {
            OF_MOVE[move] = withDiagonals(Directions.dx(move), Directions.dy(move), Directions.dz(move));
        }
    }

    private WholeLengths() {}

    static long of(int move) {
        return OF_MOVE[move];
    }

    /** Returns the length of a shortest route across an offset, with 26 moves and no walls. */
    static long withDiagonals(int dx, int dy, int dz) {
        int x = Math.abs(dx);
        int y = Math.abs(dy);
        int z = Math.abs(dz);
        int most = Math.max(x, Math.max(y, z));
        int least = Math.min(x, Math.min(y, z));
        int middle = x + y + z - most - least;
        return most * STRAIGHT + middle * (ACROSS_FACE - STRAIGHT) + least * (ACROSS_CUBE - ACROSS_FACE);
    }

    /** Returns the same as {@link #withDiagonals} on one level, sooner. */
    static long onOneLevel(int dx, int dy) {
        int x = Math.abs(dx);
        int y = Math.abs(dy);
        // Without a branch, which would be mispredicted half of the time.
        int least = y + ((x - y) & ((x - y) >> 31));
        return (x + y) * STRAIGHT - least * (2 * STRAIGHT - ACROSS_FACE);
    }

    static long withoutDiagonals(int dx, int dy, int dz) {
        return (Math.abs(dx) + Math.abs(dy) + Math.abs(dz)) * STRAIGHT;
    }
}
