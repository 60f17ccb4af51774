package dev.voxwend.grid;

import dev.voxwend.internal.StepCodes;
import dev.voxwend.internal.StepReader;
import org.jspecify.annotations.Nullable;

/**
 * Follows routes over the wall bits of a built grid. It keeps a position twice, and a step adds a constant to each: as the
 * number of the cell's bit, and as three coordinates packed into a long, which one test holds to the bounds.
 */
final class StepFollower implements StepReader {
    /** A packed coordinate has a bit to spare above the longest side, which is set when it falls below zero. */
    private static final int FIELD = Integer.numberOfTrailingZeros(Grid.MAX_SIDE) + 1;

    private static final long BELOW_ZERO = packed(Grid.MAX_SIDE, Grid.MAX_SIDE, Grid.MAX_SIDE);

    private final RowLayout layout;
    private final WallPages walls;
    private final long rowBits;
    private final long levelBits;

    /** By a step's code, what it adds to the packed coordinates and to the bit's number. */
    private final long[] changes = new long[2 * StepCodes.LIMIT];

    StepFollower(RowLayout layout, WallPages walls) {
        this.layout = layout;
        this.walls = walls;
        rowBits = (long) Long.SIZE * layout.wordsPerRow;
        levelBits = rowBits * layout.sizeY;
        for (int code = 0; code < StepCodes.LIMIT; code++) {
            changes[2 * code] = packed(StepCodes.dx(code), StepCodes.dy(code), StepCodes.dz(code));
            changes[2 * code + 1] = bit(StepCodes.dx(code), StepCodes.dy(code), StepCodes.dz(code));
        }
    }

    @Override
    public @Nullable Diagonals follow(int x, int y, int z, byte[] steps, boolean avoidsCorners) {
        if (!layout.contains(x, y, z)) {
            return null;
        }
        long last = packed(layout.sizeX - 1, layout.sizeY - 1, layout.sizeZ - 1);
        long at = packed(x - layout.minX, y - layout.minY, z - layout.minZ);
        long bit = bit(x - layout.minX, y - layout.minY, z - layout.minZ);
        long blocked = wallAt(bit);
        int acrossEdges = 0;
        int acrossCorners = 0;
        for (byte code : steps) {
            long from = bit;
            at += changes[2 * code];
            bit += changes[2 * code + 1];
            if (((at | (last - at)) & BELOW_ZERO) != 0) {
                return null;
            }
            blocked |= wallAt(bit);
            int axes = StepCodes.axes(code);
            if (axes > 1) {
                acrossEdges += 3 - axes;
                acrossCorners += axes - 2;
                blocked |= avoidsCorners ? wallsInBox(from, bit, code, axes) : 0;
            }
        }
        return (blocked & 1) != 0 ? null : new Diagonals(acrossEdges, acrossCorners);
    }

    /** Each other cell of a diagonal's box is one straight step from its start or, across a corner, from its end. */
    private long wallsInBox(long from, long to, int code, int axes) {
        long alongX = StepCodes.dx(code);
        long alongY = StepCodes.dy(code) * rowBits;
        long alongZ = StepCodes.dz(code) * levelBits;
        long nearStart = wallAt(from + alongX) | wallAt(from + alongY) | (alongZ == 0 ? 0 : wallAt(from + alongZ));
        return axes == 2 ? nearStart : nearStart | wallAt(to - alongX) | wallAt(to - alongY) | wallAt(to - alongZ);
    }

    /** Only the lowest bit of the answer counts. */
    private long wallAt(long bit) {
        return walls.get((int) (bit >> 6)) >>> bit;
    }

    private long bit(int x, int y, int z) {
        return x + y * rowBits + z * levelBits;
    }

    private static long packed(long x, long y, long z) {
        return x + (y << FIELD) + (z << (2 * FIELD));
    }
}
