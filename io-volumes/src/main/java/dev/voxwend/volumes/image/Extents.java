package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;

/** Picks and measures the pieces of a flat grid. */
final class Extents {
    /** Pixels that share only a corner are one patch of ink, though no way for a route. */
    static final Movement TOUCHING = Movement.neighbours(26).withCorners(Corners.CUT);

    private Extents() {}

    /** A test of a pixel by its place. */
    interface PixelTest {
        boolean test(int x, int y);
    }

    /** Returns the grid whose open cells are the pixels that pass a test. */
    static Grid where(Box bounds, PixelTest chosen) {
        GridBuilder grid = Grid.builder(bounds);
        for (int y = 0; y < bounds.sizeY(); y++) {
            for (int x = 0; x < bounds.sizeX(); x++) {
                if (!chosen.test(x, y)) {
                    grid.block(x, y, 0);
                }
            }
        }
        return grid.build();
    }

    static Grid inverseOf(Grid grid) {
        GridBuilder inverse = Grid.builder(grid.bounds());
        for (int y = 0; y < grid.bounds().sizeY(); y++) {
            for (int x = 0; x < grid.bounds().sizeX(); x += Long.SIZE) {
                inverse.setOpenBits(x, y, 0, ~grid.openBits(x, y, 0));
            }
        }
        return inverse.build();
    }

    /** Returns how wide the open cells are, if they are taken as strips. */
    static double meanWidthOf(Grid grid) {
        return 2.0 * grid.countOpen() / Math.max(1, outlineOf(grid));
    }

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
