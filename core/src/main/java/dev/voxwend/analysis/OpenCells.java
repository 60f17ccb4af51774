package dev.voxwend.analysis;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.util.Arrays;

/**
 * The open cells of a grid, as one long row of bits with a blocked layer all around, so that every cell has 26 neighbours.
 * A cell is named by its place in that row. Its rank is the number of open cells before it, and indexes the arrays that
 * hold something for open cells only: vessels fill a fiftieth of a scan.
 */
final class OpenCells {
    private static final long MOST_PLACES = Integer.MAX_VALUE - 256;

    final long[] bits;
    final int count;
    final Vector spacing;

    /** For each {@linkplain Neighbourhood direction}, how far its neighbour is: in places, and after spacing. */
    final int[] offsets = new int[Neighbourhood.SIZE];

    final float[] steps = new float[Neighbourhood.SIZE];

    private final Cell min;
    private final int rowStride;
    private final int levelStride;
    private final int[] ranks;

    OpenCells(Grid grid, Vector spacing) {
        Box box = grid.bounds();
        this.spacing = spacing;
        min = box.min();
        rowStride = box.sizeX() + 2;
        levelStride = rowStride * (box.sizeY() + 2);
        bits = new long[levelStride * (box.sizeZ() + 2) / Long.SIZE + 2];
        for (int z = 0; z < box.sizeZ(); z++) {
            for (int y = 0; y < box.sizeY(); y++) {
                copyRow(grid, y, z);
            }
        }
        ranks = new int[bits.length];
        int before = 0;
        for (int word = 0; word < bits.length; word++) {
            ranks[word] = before;
            before += bits[word] == 0 ? 0 : Long.bitCount(bits[word]);
        }
        count = before;
        for (int direction = 0; direction < Neighbourhood.SIZE; direction++) {
            int dx = direction % 3 - 1;
            int dy = direction / 3 % 3 - 1;
            int dz = direction / 9 - 1;
            offsets[direction] = dx + dy * rowStride + dz * levelStride;
            steps[direction] = (float) new Vector(dx * spacing.x(), dy * spacing.y(), dz * spacing.z()).length();
        }
    }

    static void checkSize(Box box) {
        checkArgument(
                (box.sizeX() + 2L) * (box.sizeY() + 2L) * (box.sizeZ() + 2L) <= MOST_PLACES,
                "a skeleton is for at most 2³¹ cells, counting one more layer all around, and the grid is %s; crop it",
                box);
    }

    private void copyRow(Grid grid, int y, int z) {
        for (int x = 0; x < rowStride - 2; x += Long.SIZE) {
            long open = grid.openBits(min.x() + x, min.y() + y, min.z() + z);
            if (open != 0) {
                int place = x + 1 + (y + 1) * rowStride + (z + 1) * levelStride;
                bits[place >> 6] |= open << place;
                bits[(place >> 6) + 1] |= open >>> 1 >>> ~place;
            }
        }
    }

    /** Returns how many places lie between neighbours along the axis 0, 1 or 2. */
    int stride(int axis) {
        return axis == 0 ? 1 : axis == 1 ? rowStride : levelStride;
    }

    int rank(int place) {
        return ranks[place >> 6] + Long.bitCount(bits[place >> 6] & (1L << place) - 1);
    }

    /** Returns whether two different cells touch, if only at a corner. */
    boolean touch(int place, int other) {
        return place != other && direction(place, other) >= 0;
    }

    /** Returns the direction from a cell to a neighbour, or a negative number if the other is none. */
    int direction(int place, int other) {
        return Arrays.binarySearch(offsets, other - place);
    }

    Vector centre(int place) {
        return new Vector(
                (min.x() + place % rowStride - 1) * spacing.x(),
                (min.y() + place % levelStride / rowStride - 1) * spacing.y(),
                (min.z() + place / levelStride - 1) * spacing.z());
    }

    /** Returns the {@link Neighbourhood} of a place in a set of cells that is laid out as {@link #bits} is. */
    int around(long[] set, int place) {
        return level(set, place - levelStride) | level(set, place) << 9 | level(set, place + levelStride) << 18;
    }

    private int level(long[] set, int middle) {
        return (int) ((from(set, middle - 1 - rowStride) & 7)
                | (from(set, middle - 1) & 7) << 3
                | (from(set, middle - 1 + rowStride) & 7) << 6);
    }

    /** Returns the 64 bits of a set that begin at a place. */
    static long from(long[] set, int place) {
        return set[place >> 6] >>> place | set[(place >> 6) + 1] << 1 << ~place;
    }

    static boolean has(long[] set, int place) {
        return (set[place >> 6] >>> place & 1) != 0;
    }

    static void flip(long[] set, int place) {
        set[place >> 6] ^= 1L << place;
    }
}
