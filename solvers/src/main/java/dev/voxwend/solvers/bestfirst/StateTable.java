package dev.voxwend.solvers.bestfirst;

import dev.voxwend.solvers.collect.Capacity;
import dev.voxwend.solvers.space.Tiles;
import java.util.Arrays;

/**
 * Numbers pairs of a cell and a state from 0, in the order in which they are first seen.
 *
 * <p>It is a hash table with chaining that scatters only the state. Neighbouring cells in one state then have
 * neighbouring buckets, so a search misses the processor's cache far less often than it would with a thorough hash.
 */
final class StateTable {
    private static final int FIRST_BUCKETS = 1024;

    /** For each number, in pages: its state, and then its cell above the next number in its bucket plus one. */
    private long[][] pages = new long[8][];

    /** The first number in each bucket plus one, or 0. */
    private int[] buckets = new int[FIRST_BUCKETS];

    private int size;

    /** Returns a pair's number, which for a new one is the size before the call. */
    int numberOf(int cell, long state) {
        int bucket = bucketOf(cell, state);
        for (int number = buckets[bucket] - 1; number >= 0; ) {
            long[] page = pages[Tiles.tile(number)];
            int at = 2 * Tiles.offset(number);
            if (page[at] == state && (int) (page[at + 1] >>> 32) == cell) {
                return number;
            }
            number = (int) page[at + 1] - 1;
        }
        int number = size++;
        if (Tiles.offset(number) == 0) {
            addPage(Tiles.tile(number));
        }
        pages[Tiles.tile(number)][2 * Tiles.offset(number)] = state;
        link(number, cell, bucket);
        if (size == buckets.length) {
            grow();
        }
        return number;
    }

    int size() {
        return size;
    }

    int cell(int number) {
        return (int) (pages[Tiles.tile(number)][2 * Tiles.offset(number) + 1] >>> 32);
    }

    long state(int number) {
        return pages[Tiles.tile(number)][2 * Tiles.offset(number)];
    }

    /** Takes time for the pairs that there were, and not for the most that there have ever been. */
    void clear() {
        if (size > buckets.length / 16) {
            Arrays.fill(buckets, 0);
        } else {
            for (int number = 0; number < size; number++) {
                buckets[bucketOf(cell(number), state(number))] = 0;
            }
        }
        size = 0;
    }

    private void addPage(int page) {
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, 2 * page);
        }
        if (pages[page] == null) {
            pages[page] = new long[2 * Tiles.CELLS];
        }
    }

    private void link(int number, int cell, int bucket) {
        pages[Tiles.tile(number)][2 * Tiles.offset(number) + 1] = (long) cell << 32 | buckets[bucket];
        buckets[bucket] = number + 1;
    }

    private void grow() {
        buckets = new int[Capacity.doubled(buckets.length)];
        for (int number = 0; number < size; number++) {
            link(number, cell(number), bucketOf(cell(number), state(number)));
        }
    }

    private int bucketOf(int cell, long state) {
        long mixed = (state ^ state >>> 29) * 0x9E3779B97F4A7C15L;
        return (cell + (int) (mixed >>> 32)) & (buckets.length - 1);
    }
}
