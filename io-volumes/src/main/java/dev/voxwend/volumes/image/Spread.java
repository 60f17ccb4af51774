package dev.voxwend.volumes.image;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Widens a set of pixels without crossing a wall. */
final class Spread {
    private static final int[][] SIDES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private Spread() {}

    /** Returns some cells, and those that a few steps through the open cells of a flat grid lead to. */
    static List<Cell> from(Collection<Cell> first, int steps, Grid grid) {
        Set<Cell> seen = new LinkedHashSet<>(first);
        List<Cell> front = List.copyOf(seen);
        for (int step = 0; step < steps; step++) {
            front = beyond(front, seen, grid);
        }
        return List.copyOf(seen);
    }

    /** Returns the fewest steps through open cells from some cells to others, or 0 if there is no way. */
    static int steps(List<Cell> first, List<Cell> last, Grid grid) {
        Set<Cell> seen = new HashSet<>(first);
        Set<Cell> goals = new HashSet<>(last);
        int steps = 0;
        for (List<Cell> front = first; !front.isEmpty(); front = beyond(front, seen, grid)) {
            if (front.stream().anyMatch(goals::contains)) {
                return steps;
            }
            steps++;
        }
        return 0;
    }

    private static List<Cell> beyond(List<Cell> front, Set<Cell> seen, Grid grid) {
        List<Cell> next = new ArrayList<>();
        for (Cell from : front) {
            for (int[] side : SIDES) {
                Cell to = new Cell(from.x() + side[0], from.y() + side[1], from.z());
                if (grid.isOpen(to) && seen.add(to)) {
                    next.add(to);
                }
            }
        }
        return next;
    }
}
