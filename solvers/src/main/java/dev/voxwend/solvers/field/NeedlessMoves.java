package dev.voxwend.solvers.field;

import dev.voxwend.solvers.space.Directions;

/**
 * The moves that a cell need not try in a grid without weights, because the cell before it has a better way to their end.
 * Of two ways of one length, the better has the shorter last move. So of all the shortest routes into a cell, the one with the
 * shortest last move is always tried. This is the pruning of jump point search, for any spacing, and leaves about three tries
 * a cell.
 */
final class NeedlessMoves {
    /** A way that is shorter by less than this share of the shortest move is not trusted to stay so after rounding. */
    private static final double CLEAR_GAIN = 1e-4;

    /** A set of moves is looked up a level of the block at a time. */
    private static final int LEVELS = 3;

    private static final int LEVEL_BITS = 9;
    private static final int SETS = 1 << LEVEL_BITS;

    private final int[] table = new int[Directions.BLOCK * LEVELS * SETS];
    private final double[] lengths;
    private final double clearGain;

    /**
     * @param lengths those of the moves, by direction, and 0 for staying
     * @param sure the moves that are legal between any two open cells
     */
    NeedlessMoves(double[] lengths, int sure, double shortestMove) {
        this.lengths = lengths;
        clearGain = CLEAR_GAIN * shortestMove;
        for (int step = 0; step < Directions.BLOCK; step++) {
            for (int other = 0; other < Directions.BLOCK; other++) {
                // The move straight back is needless, whatever other steps there are.
                int back = 1 << Directions.opposite(step);
                int first = (step * LEVELS + other / LEVEL_BITS) * SETS;
                addToSets(first, 1 << other % LEVEL_BITS, back | beatenBy(step, other, sure | 1 << Directions.CENTRE));
            }
        }
    }

    /** Returns the needless moves after a step, given all the moves of the cell that it left. */
    int after(int step, int others) {
        int first = step * LEVELS * SETS;
        return table[first + (others & SETS - 1)]
                | table[first + SETS + (others >> LEVEL_BITS & SETS - 1)]
                | table[first + 2 * SETS + (others >> (2 * LEVEL_BITS))];
    }

    /** Fills in the sets whose highest member is this bit, from those without it. */
    private void addToSets(int first, int bit, int needless) {
        for (int set = 0; set < bit; set++) {
            table[first + bit + set] = table[first + set] | needless;
        }
    }

    /** Returns the moves after a step that lose to another step and one of some last moves. */
    private int beatenBy(int step, int other, int lastMoves) {
        int dx = Directions.dx(step) - Directions.dx(other);
        int dy = Directions.dy(step) - Directions.dy(other);
        int dz = Directions.dz(step) - Directions.dz(other);
        int beaten = 0;
        for (int z = Math.max(-1, -1 - dz); z <= Math.min(1, 1 - dz); z++) {
            for (int y = Math.max(-1, -1 - dy); y <= Math.min(1, 1 - dy); y++) {
                for (int x = Math.max(-1, -1 - dx); x <= Math.min(1, 1 - dx); x++) {
                    int move = Directions.of(x, y, z);
                    int last = Directions.of(x + dx, y + dy, z + dz);
                    beaten |= (lastMoves >> last & 1) != 0 && isBetter(other, last, step, move) ? 1 << move : 0;
                }
            }
        }
        return beaten;
    }

    private boolean isBetter(int other, int last, int step, int move) {
        double gain = (lengths[step] + lengths[move]) - (lengths[other] + lengths[last]);
        boolean endsBetter = lengths[last] < lengths[move] || (lengths[last] == lengths[move] && last < move);
        return gain > clearGain || (gain == 0 && endsBetter);
    }
}
