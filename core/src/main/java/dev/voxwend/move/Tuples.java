package dev.voxwend.move;

import java.util.Arrays;

/** Gives a number to each combination of several rules' states, from 0 in the order in which they are first seen. */
final class Tuples {
    private static final int FIRST_SLOTS = 64;

    private final int width;
    private long[] parts = {};

    /** A hash table of numbers plus one, with 0 where it is empty. At most half is in use. */
    private int[] slots = {};

    private int size;

    Tuples(int width) {
        this.width = width;
    }

    int numberOf(long[] tuple) {
        if (2 * size == slots.length) {
            grow();
        }
        int slot = slotFor(tuple, 0);
        if (slots[slot] == 0) {
            System.arraycopy(tuple, 0, parts, size * width, width);
            slots[slot] = ++size;
        }
        return slots[slot] - 1;
    }

    long part(long number, int index) {
        return parts[(int) number * width + index];
    }

    long bytes() {
        return (long) Long.BYTES * parts.length + (long) Integer.BYTES * slots.length;
    }

    void clear() {
        parts = new long[0];
        slots = new int[0];
        size = 0;
    }

    /** Returns the slot that holds the tuple at an offset of an array, or else the empty one where it belongs. */
    private int slotFor(long[] array, int first) {
        long hash = 0;
        for (int i = 0; i < width; i++) {
            hash = (hash + array[first + i]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        int slot = (int) ((hash * 0x9E3779B97F4A7C15L) >>> 32) & (slots.length - 1);
        while (slots[slot] != 0 && !holds(slots[slot] - 1, array, first)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private boolean holds(int number, long[] array, int first) {
        for (int i = 0; i < width; i++) {
            if (parts[number * width + i] != array[first + i]) {
                return false;
            }
        }
        return true;
    }

    private void grow() {
        slots = new int[Math.max(FIRST_SLOTS, 2 * slots.length)];
        parts = Arrays.copyOf(parts, Math.multiplyExact(slots.length / 2, width));
        for (int number = 0; number < size; number++) {
            slots[slotFor(parts, number * width)] = number + 1;
        }
    }
}
