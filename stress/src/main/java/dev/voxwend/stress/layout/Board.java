package dev.voxwend.stress.layout;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * One case of a layout.
 *
 * @param cells row after row and level after level, as indexes into the {@link Palette}
 * @param marks where each cell that stands once is, and then each position that the input gives by coordinates
 * @param numbers the values of the layout's other numbers, in their order
 */
public record Board(Box size, String cells, List<Cell> marks, List<Long> numbers) {
    static int index(Box size, Cell cell) {
        return (cell.z() * size.sizeY() + cell.y()) * size.sizeX() + cell.x();
    }

    static Cell cell(Box size, int index) {
        return new Cell(index % size.sizeX(), index / size.sizeX() % size.sizeY(), index / size.sizeX() / size.sizeY());
    }

    /** Returns whether a cell is in the first or last row or column of its level. */
    static boolean isOnRing(Box size, int index) {
        int x = index % size.sizeX();
        int y = index / size.sizeX() % size.sizeY();
        return x == 0 || y == 0 || x == size.sizeX() - 1 || y == size.sizeY() - 1;
    }

    static int side(Box size, int axis) {
        return axis == 0 ? size.sizeX() : axis == 1 ? size.sizeY() : size.sizeZ();
    }

    static int coordinate(Cell cell, int axis) {
        return axis == 0 ? cell.x() : axis == 1 ? cell.y() : cell.z();
    }

    Board withCells(char[] others) {
        return new Board(size, new String(others), marks, numbers);
    }

    Board withMark(int which, Cell place) {
        List<Cell> moved = new ArrayList<>(marks);
        moved.set(which, place);
        return new Board(size, cells, moved, numbers);
    }

    Board withNumber(int which, long value) {
        List<Long> changed = new ArrayList<>(numbers);
        changed.set(which, value);
        return new Board(size, cells, marks, changed);
    }
}
