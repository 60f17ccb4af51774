package dev.voxwend.internal.atlas;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The places of one column, each in a numbered slot of some flat arrays. A place never moves to another slot.
 *
 * <p>Each a and b has a slot of its own, which the first height that comes takes. Another height, as in a cave beneath,
 * goes on to one of that slot's two children by its lowest bit, and from there by its next bit.
 *
 * <p>Searches read it without a lock, and it is written under that of {@link Atlases}. A search that sees only half of a
 * new place finds no fan, and works that out for itself.
 */
final class AtlasPlaces {
    static final int NONE = -1;

    private static final int UNUSED = Integer.MIN_VALUE;
    private static final int BYTES_PER_SLOT = 45;

    /** What a column has before its first fan and once it is forgotten, to which nothing is ever added. */
    static final AtlasPlaces EMPTY = new AtlasPlaces();

    /** The fans that a {@link MovePalette} could pack. A fan is missing until a search needs it, and after an edit nearby. */
    final AtomicLongArray packedOut;

    final AtomicLongArray packedIn;

    /** The other fans, and the described ones. */
    final AtomicReferenceArray<long @Nullable []> out;

    final AtomicReferenceArray<long @Nullable []> in;

    /** The column's version after the last edit that took a place's fans away. */
    final int[] patchedAt;

    /** How many of the column's bytes are for a place's fans. It is 0 only if there are none. */
    final int[] fanBytes;

    private final int[] heights;

    /** Two for each slot. As slot 0 is no child, 0 stands for none. */
    private final int[] children;

    private final byte[] cells;
    private int size = CellOrder.CELLS;

    AtlasPlaces() {
        this(CellOrder.CELLS + CellOrder.CELLS / 8);
    }

    private AtlasPlaces(int capacity) {
        packedOut = new AtomicLongArray(capacity);
        packedIn = new AtomicLongArray(capacity);
        out = new AtomicReferenceArray<>(capacity);
        in = new AtomicReferenceArray<>(capacity);
        patchedAt = new int[capacity];
        fanBytes = new int[capacity];
        heights = new int[capacity];
        children = new int[2 * capacity];
        cells = new byte[capacity];
        Arrays.fill(heights, UNUSED);
    }

    int capacity() {
        return heights.length;
    }

    int bytes() {
        return BYTES_PER_SLOT * capacity();
    }

    boolean isFull() {
        return size == capacity();
    }

    /** Returns a copy with more room. */
    AtlasPlaces grown() {
        AtlasPlaces grown = new AtlasPlaces(size + size / 3);
        for (int slot = 0; slot < size; slot++) {
            grown.packedOut.lazySet(slot, packedOut.get(slot));
            grown.packedIn.lazySet(slot, packedIn.get(slot));
            grown.out.lazySet(slot, out.get(slot));
            grown.in.lazySet(slot, in.get(slot));
        }
        System.arraycopy(patchedAt, 0, grown.patchedAt, 0, size);
        System.arraycopy(fanBytes, 0, grown.fanBytes, 0, size);
        System.arraycopy(heights, 0, grown.heights, 0, size);
        System.arraycopy(children, 0, grown.children, 0, 2 * size);
        System.arraycopy(cells, 0, grown.cells, 0, size);
        grown.size = size;
        return grown;
    }

    /** Returns the slot of a place, or {@link #NONE}. */
    int find(int a, int b, int h) {
        int slot = CellOrder.numberOf(a, b);
        for (int bits = h; heights[slot] != h; bits >>= 1) {
            slot = children[2 * slot + (bits & 1)];
            if (slot == 0) {
                return NONE;
            }
        }
        return slot;
    }

    /** Returns the slot of a place, which is added if it is new. This must not be full. */
    int claim(int a, int b, int h) {
        int slot = CellOrder.numberOf(a, b);
        for (int bits = h; heights[slot] != h && heights[slot] != UNUSED; bits >>= 1) {
            int child = 2 * slot + (bits & 1);
            if (children[child] == 0) {
                children[child] = size++;
            }
            slot = children[child];
        }
        cells[slot] = (byte) CellOrder.numberOf(a, b);
        heights[slot] = h;
        return slot;
    }

    /** Takes the fans from the places between two heights in a slot and its descendants, and returns their bytes. */
    long drop(int slot, int lowest, int highest, int version) {
        long freed = 0;
        if (heights[slot] >= lowest && heights[slot] <= highest && fanBytes[slot] > 0) {
            freed = fanBytes[slot];
            fanBytes[slot] = 0;
            patchedAt[slot] = version;
            packedOut.set(slot, MovePalette.UNPACKED);
            packedIn.set(slot, MovePalette.UNPACKED);
            out.set(slot, null);
            in.set(slot, null);
        }
        for (int child = 2 * slot; child < 2 * slot + 2; child++) {
            freed += children[child] == 0 ? 0 : drop(children[child], lowest, highest, version);
        }
        return freed;
    }

    boolean hasMovesOut(int slot) {
        return packedOut.get(slot) != MovePalette.UNPACKED || out.get(slot) != null;
    }

    /** Returns the number in {@link CellOrder} of a used slot's cell. */
    int cell(int slot) {
        return cells[slot] & 0xFF;
    }

    int height(int slot) {
        return heights[slot];
    }
}
