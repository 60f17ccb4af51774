package dev.voxwend.solvers.field;

import static dev.voxwend.solvers.field.BrickedBox.BRICK_CELLS;

import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.space.Directions;
import java.util.Arrays;

/**
 * Which moves of a {@link NeighbourField} can still lower a cost, found for all the neighbours of a cell at once. None
 * into a settled cell can. And where a move is paid for by the cell that it enters, a cell that has been tried cannot gain
 * from as long a move out of a later bucket. With 26 moves that leaves about two tries a cell, of thirteen.
 *
 * <p>A cell's state is the most axes that a useful move into it changes, from 3 down to 0, in two bits. The neighbours
 * of a cell lie in up to eight bricks but all at different places, so their bits merge into one word.
 */
final class UsefulMoves {
    // A brick has four words, of which the first two are the bits of its states.
    private static final int LOW = 0;
    private static final int HIGH = 1;
    private static final int OPEN = 2;
    private static final int UNSETTLED = 3;
    private static final int WORDS = 4;
    private static final int MOST_BRICKS = 8;

    // By step: a move from one place in a brick to another.
    final int[] offsets = new int[BRICK_CELLS * BRICK_CELLS];
    final double[] lengths = new double[BRICK_CELLS * BRICK_CELLS];
    private final long[] passes = new long[BRICK_CELLS * BRICK_CELLS];
    private final byte[] stateAfter = new byte[BRICK_CELLS * BRICK_CELLS];

    // By place: the bricks around and the neighbours in each, then the neighbours by the axes that a move changes.
    private final int[] brickOffsets = new int[BRICK_CELLS * MOST_BRICKS];
    private final long[] inBrick = new long[BRICK_CELLS * MOST_BRICKS];
    private final long[] byAxes = new long[BRICK_CELLS * 4];

    private final long[] bricks;

    /** Pairs of a cell and its coming state. */
    private final IntList tries = new IntList();

    UsefulMoves(BrickedBox box, Movement movement, Moves moves, boolean singleLevel) {
        bricks = new long[(int) (box.length() / BRICK_CELLS) * WORDS];
        int allowed = Directions.allowed(movement.neighbourCount(), singleLevel);
        double[] leastByAxes = new double[4];
        Arrays.fill(leastByAxes, Double.POSITIVE_INFINITY);
        for (int rest = allowed; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            leastByAxes[Directions.axes(move)] = Math.min(leastByAxes[Directions.axes(move)], length(moves, move));
        }
        for (int place = 0; place < BRICK_CELLS; place++) {
            for (int rest = allowed; rest != 0; rest &= rest - 1) {
                int move = Integer.numberOfTrailingZeros(rest);
                int step = addStep(place, box.offset(place, move), Directions.axes(move));
                lengths[step] = length(moves, move);
                for (int axes = 1; axes <= 3 && leastByAxes[axes] < lengths[step]; axes++) {
                    stateAfter[step] = (byte) axes;
                }
                int corners = movement.corners() == Corners.AVOID ? Directions.box(move) & allowed : 0;
                for (; corners != 0; corners &= corners - 1) {
                    passes[step] |= 1L << (place + box.offset(place, Integer.numberOfTrailingZeros(corners)));
                }
            }
        }
    }

    static int step(int cell, int toPlace) {
        return (cell & (BRICK_CELLS - 1)) * BRICK_CELLS + toPlace;
    }

    void open(int cell) {
        for (int word = 0; word < WORDS; word++) {
            bricks[(cell >> 6) * WORDS + word] |= 1L << cell;
        }
    }

    boolean hasOpenCell(int brick) {
        return bricks[brick * WORDS + OPEN] != 0;
    }

    /** Returns 1 if the cell had not been settled yet, and 0 if it had. */
    int settle(int cell) {
        int brick = (cell >> 6) * WORDS;
        long unsettled = bricks[brick + UNSETTLED];
        bricks[brick + UNSETTLED] = unsettled & ~(1L << cell);
        bricks[brick + LOW] &= ~(1L << cell);
        bricks[brick + HIGH] &= ~(1L << cell);
        return (int) (unsettled >>> cell) & 1;
    }

    /** Returns the places of the neighbours to which a move is legal and useful. */
    long from(int cell) {
        int place = cell & (BRICK_CELLS - 1);
        long low = 0;
        long high = 0;
        long walls = 0;
        // Slots that are not in use add nothing, and a fixed count leaves no branch to mispredict.
        for (int slot = 0; slot < MOST_BRICKS; slot++) {
            int i = place * MOST_BRICKS + slot;
            int brick = ((cell >> 6) + brickOffsets[i]) * WORDS;
            low |= bricks[brick + LOW] & inBrick[i];
            high |= bricks[brick + HIGH] & inBrick[i];
            walls |= ~bricks[brick + OPEN] & inBrick[i];
        }
        long useful = ((low | high) & byAxes[4 * place + 1])
                | (high & byAxes[4 * place + 2])
                | (low & high & byAxes[4 * place + 3]);
        for (long rest = walls == 0 ? 0 : useful; rest != 0; rest &= rest - 1) {
            long barred = passes[step(cell, Long.numberOfTrailingZeros(rest))] & walls;
            useful &= ~(Long.lowestOneBit(rest) & (barred | -barred) >> 63);
        }
        return useful;
    }

    /** Within a bucket a cheaper cell may come after a dearer one, so a try rules nothing out until it is applied. */
    void tried(int cell, int step) {
        tries.add(cell + offsets[step]);
        tries.add(stateAfter[step]);
    }

    void applyTries() {
        for (int i = 0; i < tries.size(); i += 2) {
            int cell = tries.get(i);
            int brick = (cell >> 6) * WORDS;
            int state = (int) (bricks[brick + LOW] >>> cell & 1) | (int) (bricks[brick + HIGH] >>> cell & 1) << 1;
            long changed = state ^ Math.min(state, tries.get(i + 1));
            bricks[brick + LOW] ^= (changed & 1) << cell;
            bricks[brick + HIGH] ^= changed >> 1 << cell;
        }
        tries.clear();
    }

    private int addStep(int place, int offset, int axes) {
        int far = place + offset;
        int slot = place * MOST_BRICKS;
        while (inBrick[slot] != 0 && brickOffsets[slot] != far >> 6) {
            slot++;
        }
        brickOffsets[slot] = far >> 6;
        inBrick[slot] |= 1L << far;
        byAxes[4 * place + axes] |= 1L << far;
        int step = step(place, far & (BRICK_CELLS - 1));
        offsets[step] = offset;
        return step;
    }

    static double length(Moves moves, int move) {
        return moves.length(Directions.dx(move), Directions.dy(move), Directions.dz(move));
    }
}
