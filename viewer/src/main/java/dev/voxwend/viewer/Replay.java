package dev.voxwend.viewer;

import dev.voxwend.search.SearchListener;
import java.util.Arrays;
import java.util.BitSet;

/** Records a search in bounded memory: of the cells reported inside a window, it keeps every stride-th. */
final class Replay implements SearchListener {
    static final int MOST_CELLS = 200_000;

    private final Window window;
    private final BitSet seen = new BitSet();
    private int[] cells = new int[16];
    private int size;
    private long stride = 1;
    private long reported;
    private long outside;

    Replay(Window window) {
        this.window = window;
    }

    @Override
    public void expanded(int x, int y, int z) {
        if (!window.box().contains(x, y, z)) {
            outside++;
            return;
        }
        seen.set(window.index(x, y, z));
        if (isKept(reported++)) {
            if (size == cells.length) {
                cells = Arrays.copyOf(cells, 2 * size + 1);
            }
            cells[size++] = window.index(x, y, z);
            if (size > MOST_CELLS) {
                thin();
            }
        }
    }

    /** Drops every other cell. */
    void thin() {
        int[] dense = cells;
        size = (size + 1) / 2;
        cells = new int[size];
        Arrays.setAll(cells, i -> dense[2 * i]);
        stride *= 2;
    }

    Window window() {
        return window;
    }

    /** Returns how many cells were reported beyond the window. */
    long outside() {
        return outside;
    }

    int size() {
        return size;
    }

    long stride() {
        return stride;
    }

    /** Returns how many different cells were reported in the window. Some solvers come to a cell more than once. */
    int distinct() {
        return seen.cardinality();
    }

    long reported() {
        return reported;
    }

    /** Returns the window's indexes of the cells that were kept, in the order of the search. */
    int[] cells() {
        return Arrays.copyOf(cells, size);
    }

    private boolean isKept(long place) {
        return (place & (stride - 1)) == 0;
    }
}
