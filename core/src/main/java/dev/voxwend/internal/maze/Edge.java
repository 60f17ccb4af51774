package dev.voxwend.internal.maze;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/** The outermost ring of a level that begins at 0,0,0. */
public final class Edge {
    private Edge() {}

    /** Returns the cells of the ring, in reading order. */
    public static List<Cell> of(Box level) {
        List<Cell> cells = new ArrayList<>();
        for (int y = 0; y < level.sizeY(); y++) {
            int step = y == 0 || y == level.sizeY() - 1 ? 1 : Math.max(1, level.sizeX() - 1);
            for (int x = 0; x < level.sizeX(); x += step) {
                cells.add(new Cell(x, y, 0));
            }
        }
        return cells;
    }

    /** Returns those cells of a grid's ring that are open. */
    public static List<Cell> openIn(Grid grid) {
        return of(grid.bounds()).stream().filter(grid::isOpen).toList();
    }
}
