package dev.voxwend.internal.atlas;

import java.util.Arrays;

/**
 * Keeps nodes in buckets of nearly equal keys, in no order within each. The buckets are a ring, so it holds only keys
 * from a limited range above the {@link #floor}.
 */
final class KeyWheel {
    static final int END = -1;

    private static final int BUCKETS = 4096;

    /** A bit for each bucket that has entries, and the first entry of those. */
    private final long[] used = new long[BUCKETS / Long.SIZE];

    private final int[] heads = new int[BUCKETS];

    /** Each entry has two words: its key's bits, and then its node above the next entry of its list. */
    private long[] entries = new long[512];

    private int entryCount;
    private int firstFree;
    private int size;

    /** Every entry's bucket is above this one. */
    private long floor;

    void clear() {
        Arrays.fill(used, 0);
        entryCount = 0;
        firstFree = END;
        size = 0;
        floor = -BUCKETS;
    }

    int size() {
        return size;
    }

    /** Returns whether a bucket is below all those that have entries. */
    boolean isAhead(long bucket) {
        return bucket <= floor || size == 0;
    }

    /** Moves the range of an empty wheel. */
    void restAt(long bucket) {
        floor = size == 0 ? bucket : floor;
    }

    /** Adds an entry, or returns false if its bucket is out of range. */
    boolean add(long bucket, int node, long key) {
        if (bucket <= floor || bucket - BUCKETS >= floor) {
            return false;
        }
        int entry = firstFree;
        if (entry != END) {
            firstFree = (int) entries[2 * entry + 1];
        } else {
            entry = entryCount++;
            entries = 2 * entry < entries.length ? entries : Arrays.copyOf(entries, Math.multiplyExact(4, entry));
        }
        int index = (int) bucket & (BUCKETS - 1);
        // This is END if the bucket is empty, without a branch to mispredict.
        int next = heads[index] | ((int) (used[index >> 6] >>> index & 1) - 1);
        entries[2 * entry] = key;
        entries[2 * entry + 1] = (long) node << Integer.SIZE | Integer.toUnsignedLong(next);
        heads[index] = entry;
        used[index >> 6] |= 1L << index;
        size++;
        return true;
    }

    /** Raises the floor to the lowest bucket, of which there must be one, empties it, and returns its first entry. */
    int takeLowest() {
        int index = (int) floor & (BUCKETS - 1);
        while (used[index >> 6] >>> index == 0) {
            floor += Long.SIZE - (index & (Long.SIZE - 1));
            index = (int) floor & (BUCKETS - 1);
        }
        floor += Long.numberOfTrailingZeros(used[index >> 6] >>> index);
        index = (int) floor & (BUCKETS - 1);
        used[index >> 6] &= ~(1L << index);
        return heads[index];
    }

    long key(int entry) {
        return entries[2 * entry];
    }

    int node(int entry) {
        return (int) (entries[2 * entry + 1] >> Integer.SIZE);
    }

    /** Frees an entry of a bucket that was taken, and returns the next one, or {@link #END}. */
    int free(int entry) {
        int next = (int) entries[2 * entry + 1];
        entries[2 * entry + 1] = firstFree;
        firstFree = entry;
        size--;
        return next;
    }
}
