package dev.voxwend.formats.movingai;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.MoveRule;

/**
 * The cliffs of a map with heights, as HOG2 has them. A ramp takes the heights of its four corners, and any other cell is
 * level with its top left corner. A move crosses only edges at which both cells have the same heights.
 *
 * @param corners has as each cell's type the height of that cell's top left corner
 * @param ramps has the ramps open
 */
record Cliffs(Grid corners, Grid ramps) implements MoveRule {
    @Override
    public double cost(Grid grid, Cell from, Cell to, double usual) {
        int left = Math.min(from.x(), to.x());
        int top = Math.min(from.y(), to.y());
        // A diagonal move passes all four edges that meet between its cells.
        boolean level = (from.x() == to.x() || (meetsRight(left, from.y()) && meetsRight(left, to.y())))
                && (from.y() == to.y() || (meetsBelow(from.x(), top) && meetsBelow(to.x(), top)));
        return level ? usual : Double.POSITIVE_INFINITY;
    }

    private boolean meetsRight(int x, int y) {
        return height(x, y, 1, 0) == height(x + 1, y, 0, 0) && height(x, y, 1, 1) == height(x + 1, y, 0, 1);
    }

    private boolean meetsBelow(int x, int y) {
        return height(x, y, 0, 1) == height(x, y + 1, 0, 0) && height(x, y, 1, 1) == height(x, y + 1, 1, 0);
    }

    private int height(int x, int y, int right, int down) {
        return ramps.isOpen(x, y, 0) ? corners.type(x + right, y + down, 0) : corners.type(x, y, 0);
    }
}
