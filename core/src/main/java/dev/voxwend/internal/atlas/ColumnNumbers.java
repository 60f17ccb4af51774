package dev.voxwend.internal.atlas;

import java.util.Arrays;

/** A map from the position of a column to a number, for one search. Clearing it costs only what it holds. */
final class ColumnNumbers {
    static final int NONE = -1;

    /** Each slot has a, b and the number plus one, which is 0 in an empty slot. */
    private int[] slots = new int[4 * 64];

    private int[] usedSlots = new int[32];
    private int size;

    int get(int a, int b) {
        return slots[slotOf(a, b) + 2] - 1;
    }

    /** Adds a column that is not there yet. */
    void put(int a, int b, int number) {
        if (size == usedSlots.length) {
            int[] old = slots;
            slots = new int[2 * old.length];
            usedSlots = Arrays.copyOf(usedSlots, 2 * size);
            for (int i = 0; i < size; i++) {
                int from = usedSlots[i];
                usedSlots[i] = slotOf(old[from], old[from + 1]);
                System.arraycopy(old, from, slots, usedSlots[i], 3);
            }
        }
        int slot = slotOf(a, b);
        slots[slot] = a;
        slots[slot + 1] = b;
        slots[slot + 2] = number + 1;
        usedSlots[size++] = slot;
    }

    void clear() {
        while (size > 0) {
            slots[usedSlots[--size] + 2] = 0;
        }
    }

    private int slotOf(int a, int b) {
        int mask = slots.length - 4;
        int slot = (a * 0x9E3779B1 + b * 0x85EBCA6B) >>> 8 & mask;
        while (slots[slot + 2] != 0 && ((slots[slot] ^ a) | (slots[slot + 1] ^ b)) != 0) {
            slot = (slot + 4) & mask;
        }
        return slot;
    }
}
