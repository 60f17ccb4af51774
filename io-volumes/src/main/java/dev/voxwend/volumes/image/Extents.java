package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;

/** Measures the pieces of a flat grid. */
final class Extents {
    private Extents() {}

    /** Returns the box around each piece, by its label. */
    static Box[] of(Components pieces, Box bounds) {
        Box[] extents = new Box[pieces.count() + 1];
        for (int y = 0; y < bounds.sizeY(); y++) {
            for (int x = 0; x < bounds.sizeX(); x++) {
                int label = pieces.label(x, y, 0);
                Box known = extents[label];
                if (known == null) {
                    extents[label] = Box.between(new Cell(x, y, 0), new Cell(x, y, 0));
                } else if (!known.contains(x, y, 0)) {
                    Cell low =
                            new Cell(Math.min(x, known.min().x()), known.min().y(), 0);
                    extents[label] =
                            Box.between(low, new Cell(Math.max(x, known.max().x()), y, 0));
                }
            }
        }
        return extents;
    }

    /** Counts the sides of open cells that face blocked ones. Each run along a row or a column has two. */
    static long outlineOf(Grid grid) {
        long runs = 0;
        for (int y = 0; y < grid.bounds().sizeY(); y++) {
            for (int x = 0; x < grid.bounds().sizeX(); x++) {
                if (grid.isOpen(x, y, 0)) {
                    runs += (grid.isOpen(x - 1, y, 0) ? 0 : 1) + (grid.isOpen(x, y - 1, 0) ? 0 : 1);
                }
            }
        }
        return 2 * runs;
    }
}
