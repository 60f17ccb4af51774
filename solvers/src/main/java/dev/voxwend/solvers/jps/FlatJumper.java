package dev.voxwend.solvers.jps;

import dev.voxwend.solvers.space.Directions;

/**
 * Jumps on a single level with eight moves. With corners avoided, nothing forces a turn on a diagonal, so none of its
 * cells need be stored: the straight runs that branch off it offer their ends directly (the pruning of intermediate jump
 * points, Harabor and Grastien 2014).
 */
final class FlatJumper extends Jumper {
    /** A diagonal that has added this much to the total becomes a point and waits, or it would scan all open space. */
    private static final long SLACK = 32 * WholeLengths.STRAIGHT;

    private static final int LEVEL_CELLS = 9;
    private static final int DIAGONALS = 0b101_000_101 << LEVEL_CELLS;

    private final FlatMap map;
    private final int[] targetBits = new int[Directions.BLOCK];

    FlatJumper(FlatMap map, JumpPoints points) {
        super(points, true);
        this.map = map;
    }

    @Override
    void aimAt(int x, int y, int z) {
        super.aimAt(x, y, z);
        for (int move = LEVEL_CELLS + 1; move < 2 * LEVEL_CELLS; move += 2) {
            targetBits[move] = map.bit(move, x, y);
        }
    }

    @Override
    int openAround(int x, int y, int z) {
        return map.openAround(x, y);
    }

    @Override
    void jump(int x, int y, int z, int moves, long length, int point) {
        for (int rest = moves & ~DIAGONALS; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            run(x, y, move, map.bit(move, x, y), length, point);
        }
        for (int rest = moves & DIAGONALS; rest != 0; rest &= rest - 1) {
            runDiagonal(x, y, Integer.numberOfTrailingZeros(rest), length, point);
        }
    }

    @Override
    int successors(int in, int open) {
        return map.successors(in, open);
    }

    /** Makes a diagonal move that is known to be legal, and goes on while it can. */
    private void runDiagonal(int firstX, int firstY, int move, long firstLength, int parent) {
        int dx = Directions.dx(move);
        int dy = Directions.dy(move);
        int alongX = Directions.of(dx, 0, 0);
        int alongY = Directions.of(0, dy, 0);
        int rowBit = map.bit(alongX, firstX, firstY);
        int columnBit = map.bit(alongY, firstX, firstY);
        int rowStride = map.stride(alongX, dx, dy);
        int columnStride = map.stride(alongY, dx, dy);
        long greatestTotal = points.currentTotal() + SLACK;
        int x = firstX;
        int y = firstY;
        long length = firstLength;
        do {
            x += dx;
            y += dy;
            rowBit += rowStride;
            columnBit += columnStride;
            length += WholeLengths.of(move);
            if (isTarget(x, y, 0) || length + remaining(x, y, 0) > greatestTotal) {
                offer(x, y, 0, move, length, parent);
                return;
            }
            run(x, y, alongX, rowBit, length, parent);
            run(x, y, alongY, columnBit, length, parent);
        } while (map.allowsDiagonal(rowBit, columnBit, rowStride));
    }

    private void run(int x, int y, int move, int bit, long length, int parent) {
        int stop = map.stopAfter(bit);
        int target = region == null ? targetBits[move] : bit + region.stepsToEnter(x, y, 0, move, stop - bit);
        // A target behind the run is a huge unsigned distance ahead of it.
        int end = Integer.compareUnsigned(target - bit - 1, stop - bit) < 0 ? target : stop;
        int steps = end - bit;
        assert skipsNothing(x, y, 0, move, map.isOpen(end) ? steps : 0);
        if (map.isOpen(end)) {
            offer(
                    x + steps * Directions.dx(move),
                    y + steps * Directions.dy(move),
                    0,
                    move,
                    length + steps * WholeLengths.STRAIGHT,
                    parent);
        }
    }
}
