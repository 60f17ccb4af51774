package dev.voxwend.volumes.image;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.util.ArrayList;
import java.util.Collection;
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
        List<Cell> reached = new ArrayList<>(seen);
        int next = 0;
        for (int step = 0; step < steps; step++) {
            for (int end = reached.size(); next < end; next++) {
                Cell from = reached.get(next);
                for (int[] side : SIDES) {
                    Cell to = new Cell(from.x() + side[0], from.y() + side[1], from.z());
                    if (grid.isOpen(to) && seen.add(to)) {
                        reached.add(to);
                    }
                }
            }
        }
        return reached;
    }
}
