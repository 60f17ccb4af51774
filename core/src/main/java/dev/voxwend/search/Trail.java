package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import java.util.Arrays;
import java.util.List;

/** The cells of a route as an {@link Algorithm} traces them, from its end back to its start. */
public final class Trail {
    private int[] coordinates = new int[3 * 16];
    private int used;

    Trail() {}

    /** Adds the cell that comes one move before the last one added. */
    public void add(int x, int y, int z) {
        if (used == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, Math.multiplyExact(used, 2));
        }
        coordinates[used++] = x;
        coordinates[used++] = y;
        coordinates[used++] = z;
    }

    /** Reverses the cells added so far, for a search that ran from the goal. */
    public void reverse() {
        for (int low = 0, high = used - 3; low < high; low += 3, high -= 3) {
            for (int axis = 0; axis < 3; axis++) {
                int kept = coordinates[low + axis];
                coordinates[low + axis] = coordinates[high + axis];
                coordinates[high + axis] = kept;
            }
        }
    }

    void clear() {
        used = 0;
    }

    /** Returns the trail of a route, given in the order of travel. */
    static Trail of(List<Cell> cells) {
        Trail trail = new Trail();
        cells.forEach(cell -> trail.add(cell.x(), cell.y(), cell.z()));
        trail.reverse();
        return trail;
    }

    /** Returns x, y and z of each cell in the order of travel. */
    int[] forward() {
        int[] forward = new int[used];
        for (int to = 0, from = used - 3; from >= 0; to += 3, from -= 3) {
            forward[to] = coordinates[from];
            forward[to + 1] = coordinates[from + 1];
            forward[to + 2] = coordinates[from + 2];
        }
        return forward;
    }
}
