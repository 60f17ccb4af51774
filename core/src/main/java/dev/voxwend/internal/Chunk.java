package dev.voxwend.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A loaded cube of a lazy world, packed so that a cell is one read. Its cells never change: an edit gives a new copy. Any part
 * outside the world is blocked. Cells are named by their coordinates in the world.
 */
public final class Chunk {
    public static final int SHIFT = 4;
    public static final int SIDE = 1 << SHIFT;
    public static final int LAST = SIDE - 1;
    public static final int CELLS = SIDE * SIDE * SIDE;

    /** A set of cells has a bit for each. Four rows that follow each other along y share a word. */
    public static final int WORDS = CELLS / Long.SIZE;

    /** The chunk's position: its cells' coordinates, shifted. */
    public final int x;

    public final int y;
    public final int z;

    public final long[] open;

    /** How many compiled columns keep this copy alive, so that its bytes count once. The lock of their world guards it. */
    public int holders;

    /** The cells that have a type, or null if none has. */
    private final long @Nullable [] typed;

    /** The types of just those cells, in their order, and how many of them come before each word. */
    private final byte[] types;

    private final char[] typedBefore;

    /** The weights, as bytes if all are whole numbers up to 255. Both are null if every weight is 1. */
    private final double @Nullable [] weights;

    private final byte @Nullable [] smallWeights;

    /** Takes over the arrays, which are laid out by {@link #indexOf}, but for the types: only a typed cell has one. */
    public Chunk(int x, int y, int z, long[] open, long @Nullable [] typed, byte[] types, double @Nullable [] weights) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.open = open;
        this.typed = typed;
        this.types = types;
        typedBefore = new char[typed == null ? 0 : WORDS];
        for (int word = 1; word < typedBefore.length; word++) {
            typedBefore[word] = (char) (typedBefore[word - 1] + Long.bitCount(typedWord(word - 1)));
        }
        smallWeights = weights == null ? null : asBytes(weights);
        this.weights = smallWeights == null ? weights : null;
    }

    private static byte @Nullable [] asBytes(double[] weights) {
        byte[] bytes = new byte[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            bytes[cell] = (byte) (int) weights[cell];
            if ((bytes[cell] & 0xFF) != weights[cell]) {
                return null;
            }
        }
        return bytes;
    }

    public boolean isAt(int chunkX, int chunkY, int chunkZ) {
        return ((x ^ chunkX) | (y ^ chunkY) | (z ^ chunkZ)) == 0;
    }

    /** Returns a bit for each open cell of a row. */
    public int openInRow(int row, int level) {
        return (char) (open[wordOf(row, level)] >>> shiftOf(row));
    }

    /** Returns a bit for each cell of a row that has a type. */
    public int typedInRow(int row, int level) {
        return typed == null ? 0 : (char) (typed[wordOf(row, level)] >>> shiftOf(row));
    }

    /** Returns a word of the set of cells that have a type. */
    public long typedWord(int word) {
        return typed == null ? 0 : typed[word];
    }

    public double weight(int column, int row, int level) {
        int cell = indexOf(column, row, level);
        return smallWeights != null ? smallWeights[cell] & 0xFF : weights != null ? weights[cell] : 1;
    }

    public int type(int column, int row, int level) {
        int cell = indexOf(column, row, level);
        // The shift leaves this cell's bit at the top, and under it those of the earlier cells of its word.
        long upToCell = typedWord(cell / Long.SIZE) << ~cell;
        return upToCell >= 0 ? 0 : types[typedBefore[cell / Long.SIZE] + Long.bitCount(upToCell) - 1] & 0xFF;
    }

    /** Returns about how much of the heap this takes. */
    public int bytes() {
        int bitsPerCell = 1 + (typed == null ? 0 : 1) + (smallWeights == null ? 0 : 8) + (weights == null ? 0 : 64);
        return 130 + bitsPerCell * CELLS / 8 + types.length + Character.BYTES * typedBefore.length;
    }

    /** Returns the set of cells that are not the same in another copy of this chunk. */
    public long[] differenceFrom(Chunk other) {
        long[] changed = new long[WORDS];
        for (int word = 0; word < WORDS; word++) {
            changed[word] = open[word] ^ other.open[word];
        }
        boolean sameWeights = Arrays.equals(weights, other.weights) && Arrays.equals(smallWeights, other.smallWeights);
        if (sameWeights && Arrays.equals(typed, other.typed) && Arrays.equals(types, other.types)) {
            return changed;
        }
        for (int word = 0; word < WORDS; word++) {
            for (long rest = sameWeights ? typedWord(word) | other.typedWord(word) : -1; rest != 0; rest &= rest - 1) {
                int cell = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
                int row = cell >> SHIFT;
                int level = row >> SHIFT;
                if (type(cell, row, level) != other.type(cell, row, level)
                        || weight(cell, row, level) != other.weight(cell, row, level)) {
                    changed[word] |= 1L << cell;
                }
            }
        }
        return changed;
    }

    public boolean hasSameCells(Chunk other) {
        return Arrays.stream(differenceFrom(other)).allMatch(word -> word == 0);
    }

    /** Returns the number of a cell, which is also that of its bit in a set. */
    public static int indexOf(int column, int row, int level) {
        return (column & LAST) | (row & LAST) << SHIFT | (level & LAST) << (2 * SHIFT);
    }

    public static int wordOf(int row, int level) {
        return (level & LAST) << 2 | (row & LAST) >> 2;
    }

    public static int shiftOf(int row) {
        return (row & 3) << SHIFT;
    }
}
