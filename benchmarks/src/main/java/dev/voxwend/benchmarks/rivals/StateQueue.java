package dev.voxwend.benchmarks.rivals;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.util.Arrays;

/**
 * The contest programmer's search with a memory, on one level: a queue, and a flat array with a byte for each cell in each
 * state. It allocates nothing after set-up, and only counts the steps.
 */
public final class StateQueue {
    private static final byte WALL = -1;
    private static final byte OUTSIDE = -2;
    private static final int KEYS = 10;

    /** By padded cell: 0 if it is plain, 1 to 10 for a key, and 11 to 20 for its lock. */
    private final byte[] cells;

    private final int row;
    private final int cellBits;
    private final int breaks;
    private final boolean[] seen;
    private final int[] queue;

    /** The state is the keys that are held if the grid has types, which are as in {@link #cells}; else the walls broken. */
    public StateQueue(Grid grid, int breaks) {
        this.breaks = breaks;
        row = grid.bounds().sizeX() + 2;
        cells = new byte[row * (grid.bounds().sizeY() + 2)];
        Arrays.fill(cells, OUTSIDE);
        for (int y = 0; y < grid.bounds().sizeY(); y++) {
            for (int x = 0; x < grid.bounds().sizeX(); x++) {
                cells[index(new Cell(x, y, 0))] = grid.isOpen(x, y, 0) ? (byte) grid.type(x, y, 0) : WALL;
            }
        }
        int states = grid.hasTypes() ? 1 << KEYS : breaks + 1;
        cellBits = Integer.SIZE - Integer.numberOfLeadingZeros(cells.length);
        seen = new boolean[states * cells.length];
        queue = new int[seen.length];
    }

    /** Returns the number of steps, or infinity. */
    public double cost(Cell start, Cell goal) {
        Arrays.fill(seen, false);
        int end = index(goal);
        int tail = enter(index(start), 0, 0);
        for (int head = 0, steps = 0; head < tail; steps++) {
            for (int last = tail; head < last; head++) {
                int cell = queue[head] & ((1 << cellBits) - 1);
                int state = queue[head] >> cellBits;
                if (cell == end) {
                    return steps;
                }
                tail = enter(cell + 1, state, tail);
                tail = enter(cell - 1, state, tail);
                tail = enter(cell + row, state, tail);
                tail = enter(cell - row, state, tail);
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    private int enter(int cell, int before, int tail) {
        int kind = cells[cell];
        int state = before;
        if (kind < 0) {
            if (kind == OUTSIDE || state++ >= breaks) {
                return tail;
            }
        } else if (kind > KEYS) {
            if ((state >> (kind - KEYS - 1) & 1) == 0) {
                return tail;
            }
        } else if (kind > 0) {
            state |= 1 << (kind - 1);
        }
        if (seen[state * cells.length + cell]) {
            return tail;
        }
        seen[state * cells.length + cell] = true;
        queue[tail] = state << cellBits | cell;
        return tail + 1;
    }

    private int index(Cell cell) {
        return (cell.y() + 1) * row + cell.x() + 1;
    }
}
