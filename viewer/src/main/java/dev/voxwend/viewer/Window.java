package dev.voxwend.viewer;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The part of a grid that is shown, as columns, rows and levels. Levels run along the axis that is up. A position
 * is a {@link Cell} of column, row and level, counted from the lowest corner.
 */
final class Window {
    private final Box box;
    private final List<Axis> axes;
    private final Cell size;

    Window(Box box, Axis up) {
        this.box = box;
        this.axes = switch (up) {
            case X -> List.of(Axis.Y, Axis.Z, Axis.X);
            case Y -> List.of(Axis.X, Axis.Z, Axis.Y);
            case Z -> List.of(Axis.X, Axis.Y, Axis.Z);
        };
        this.size = reorder(box.sizeX(), box.sizeY(), box.sizeZ());
    }

    Box box() {
        return box;
    }

    /** Returns the numbers of columns, rows and levels. */
    Cell size() {
        return size;
    }

    /** Returns the grid's coordinates of the lowest corner, in the order of column, row and level. */
    Cell origin() {
        return reorder(box.min().x(), box.min().y(), box.min().z());
    }

    /** Returns the names of column, row and level, such as {@code xyz}. */
    String axisNames() {
        return String.join("", perAxis(Axis::name)).toLowerCase(Locale.ROOT);
    }

    <T> List<T> perAxis(Function<Axis, T> property) {
        return axes.stream().map(property).toList();
    }

    Cell position(Cell cell) {
        Cell min = box.min();
        return reorder(cell.x() - min.x(), cell.y() - min.y(), cell.z() - min.z());
    }

    Cell cell(int column, int row, int level) {
        Cell min = box.min();
        return switch (axes.get(2)) {
            case X -> new Cell(min.x() + level, min.y() + column, min.z() + row);
            case Y -> new Cell(min.x() + column, min.y() + level, min.z() + row);
            case Z -> new Cell(min.x() + column, min.y() + row, min.z() + level);
        };
    }

    /** Returns the cells at a box of positions, row after row and level after level. */
    Stream<Cell> cells(Box positions) {
        Cell min = positions.min();
        int columns = positions.sizeX();
        int rows = positions.sizeY();
        return IntStream.range(0, Math.toIntExact(positions.cellCount()))
                .mapToObj(i -> cell(min.x() + i % columns, min.y() + i / columns % rows, min.z() + i / columns / rows));
    }

    /** Numbers the cells row after row and level after level, or returns -1 for one that is not shown. */
    int index(int x, int y, int z) {
        if (!box.contains(x, y, z)) {
            return -1;
        }
        Cell at = position(new Cell(x, y, z));
        return (at.z() * size.y() + at.y()) * size.x() + at.x();
    }

    private Cell reorder(int x, int y, int z) {
        return new Cell(
                axes.get(0).pick(x, y, z),
                axes.get(1).pick(x, y, z),
                axes.get(2).pick(x, y, z));
    }
}
