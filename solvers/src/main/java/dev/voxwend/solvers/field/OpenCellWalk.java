package dev.voxwend.solvers.field;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;

/** Visits the open cells of a built grid, passing over 64 blocked ones at a time. */
final class OpenCellWalk {
    private OpenCellWalk() {}

    static void forEach(Grid grid, Action action) {
        Box bounds = grid.bounds();
        for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
            for (int y = bounds.min().y(); y <= bounds.max().y(); y++) {
                forEachInRow(grid, y, z, action);
            }
        }
    }

    private static void forEachInRow(Grid grid, int y, int z, Action action) {
        Box bounds = grid.bounds();
        for (int x = bounds.min().x(); x <= bounds.max().x(); x += Long.SIZE) {
            for (long open = grid.openBits(x, y, z); open != 0; open &= open - 1) {
                action.at(x + Long.numberOfTrailingZeros(open), y, z);
            }
        }
    }

    interface Action {
        void at(int x, int y, int z);
    }
}
