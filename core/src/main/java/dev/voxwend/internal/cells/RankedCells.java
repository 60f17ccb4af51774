package dev.voxwend.internal.cells;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;

/**
 * The open cells of a built grid, as one long row of bits with a blocked layer all around, so that every cell has 26
 * neighbours. A cell is named by its place in that row. Its rank is the number of open cells before it, and indexes the
 * arrays that hold something for open cells only: vessels fill a fiftieth of a scan.
 *
 * <p>The neighbour at the offset {@code dx,dy,dz} is in the direction {@code 13 + dx + 3 dy + 9 dz}.
 */
public class RankedCells {
    /** The JVM compiles a method that is called for each so many words far sooner than one long loop over them all. */
    public static final int WORDS_AT_ONCE = 32;

    private static final long MOST_PLACES = Integer.MAX_VALUE - 256;
    private static final int DIRECTIONS = 27;
    private static final int CELLS_PER_OPEN_CELL = 32;

    public final long[] bits;
    public final int count;

    /** For each direction, how many places away its neighbour is. */
    public final int[] offsets = new int[DIRECTIONS];

    protected final Cell min;
    protected final int rowStride;
    protected final int levelStride;
    private final int[] ranks;

    /** Takes a grid whose bounds {@link #fit}. */
    public RankedCells(Grid grid) {
        Box box = grid.bounds();
        min = box.min();
        rowStride = box.sizeX() + 2;
        levelStride = rowStride * (box.sizeY() + 2);
        bits = new long[levelStride * (box.sizeZ() + 2) / Long.SIZE + 2];
        ranks = new int[bits.length];
        for (int z = 0; z < box.sizeZ(); z++) {
            copyLevel(grid, min.z() + z);
        }
        int before = 0;
        for (int first = 0; first < bits.length; first += WORDS_AT_ONCE) {
            before = rankWords(first, Math.min(bits.length, first + WORDS_AT_ONCE), before);
        }
        count = before;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            offsets[direction] =
                    direction % 3 - 1 + (direction / 3 % 3 - 1) * rowStride + (direction / 9 - 1) * levelStride;
        }
    }

    /** Returns whether every cell of a box, and of the layer around it, can have a place. */
    public static boolean fit(Box box) {
        return (box.sizeX() + 2L) * (box.sizeY() + 2L) * (box.sizeZ() + 2L) <= MOST_PLACES;
    }

    /** Returns whether so few cells are open that a field is best measured over those alone. */
    public static boolean isNearlySolid(Grid grid) {
        return grid.countOpen() < grid.bounds().cellCount() / CELLS_PER_OPEN_CELL;
    }

    private void copyLevel(Grid grid, int z) {
        int rows = grid.bounds().sizeY();
        for (int y = 0; y < rows; y++) {
            copyRow(grid, min.y() + y, z);
        }
    }

    private void copyRow(Grid grid, int y, int z) {
        int firstX = min.x();
        int first = place(firstX, y, z);
        for (int x = 0; x < rowStride - 2; x += Long.SIZE) {
            long open = grid.openBits(firstX + x, y, z);
            if (open != 0) {
                int place = first + x;
                bits[place >> 6] |= open << place;
                bits[(place >> 6) + 1] |= open >>> 1 >>> ~place;
            }
        }
    }

    private int rankWords(int first, int end, int firstRank) {
        int rank = firstRank;
        for (int word = first; word < end; word++) {
            ranks[word] = rank;
            rank += bits[word] == 0 ? 0 : Long.bitCount(bits[word]);
        }
        return rank;
    }

    /** Returns the place of a cell inside the grid. */
    public final int place(int x, int y, int z) {
        return x - min.x() + 1 + (y - min.y() + 1) * rowStride + (z - min.z() + 1) * levelStride;
    }

    /** Returns the number of open cells before a place. */
    public final int rank(int place) {
        return ranks[place >> 6] + Long.bitCount(bits[place >> 6] & (1L << place) - 1);
    }

    /** Returns, by direction, which cells at and around a place are in a set that is laid out as {@link #bits} is. */
    public final int around(long[] set, int place) {
        return level(set, place - levelStride) | level(set, place) << 9 | level(set, place + levelStride) << 18;
    }

    private int level(long[] set, int middle) {
        return three(set, middle - 1 - rowStride)
                | three(set, middle - 1) << 3
                | three(set, middle - 1 + rowStride) << 6;
    }

    /** Returns the three bits that begin at a place. They nearly always lie in one word. */
    private static int three(long[] set, int place) {
        return (int) ((place & 63) < 62 ? set[place >> 6] >>> place : from(set, place)) & 7;
    }

    /** Returns the 64 bits of a set that begin at a place. */
    public static long from(long[] set, int place) {
        return set[place >> 6] >>> place | set[(place >> 6) + 1] << 1 << ~place;
    }

    /** Returns whether a place is in a set. */
    public static boolean has(long[] set, int place) {
        return (set[place >> 6] >>> place & 1) != 0;
    }

    /** Adds a place to a set, or removes it if it is there. */
    public static void flip(long[] set, int place) {
        set[place >> 6] ^= 1L << place;
    }
}
