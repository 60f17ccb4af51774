package dev.voxwend.viewer;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The part of a grid that is shown, as columns, rows and levels. Seen from above, columns run to the right and rows run
 * down the screen, as in a text. A position is a {@link Cell} of column, row and level, each counted from 0.
 */
final class Window {
    private final Box box;
    private final List<Axis> axes;
    private final Cell size;

    /** For x, y and z: -1 where positions count down the grid's axis, and otherwise 1. */
    private final Cell signs;

    private final Cell firstCell;

    Window(Box box, Axis up) {
        this(box, up, Set.of());
    }

    /** Makes a window in which some axes of the grid run backwards. */
    Window(Box box, Axis up, Set<Axis> reversed) {
        this.box = box;
        axes = axesFor(up);
        size = reorder(box.sizeX(), box.sizeY(), box.sizeZ());
        signs = new Cell(
                reversed.contains(Axis.X) ? -1 : 1,
                reversed.contains(Axis.Y) ? -1 : 1,
                reversed.contains(Axis.Z) ? -1 : 1);
        firstCell = new Cell(
                (signs.x() < 0 ? box.max() : box.min()).x(),
                (signs.y() < 0 ? box.max() : box.min()).y(),
                (signs.z() < 0 ? box.max() : box.min()).z());
    }

    /** Returns the axes of column, row and level. */
    static List<Axis> axesFor(Axis up) {
        return switch (up) {
            case X -> List.of(Axis.Y, Axis.Z, Axis.X);
            case Y -> List.of(Axis.X, Axis.Z, Axis.Y);
            case Z -> List.of(Axis.X, Axis.Y, Axis.Z);
        };
    }

    Box box() {
        return box;
    }

    /** Returns the numbers of columns, rows and levels. */
    Cell size() {
        return size;
    }

    /** Returns the grid's coordinates of the first position, in the order of column, row and level. */
    Cell origin() {
        return reorder(firstCell.x(), firstCell.y(), firstCell.z());
    }

    int sign(Axis axis) {
        return axis.pick(signs.x(), signs.y(), signs.z());
    }

    /** Returns the names of column, row and level, such as {@code xyz}. */
    String axisNames() {
        return String.join("", perAxis(Axis::name)).toLowerCase(Locale.ROOT);
    }

    <T> List<T> perAxis(Function<Axis, T> property) {
        return axes.stream().map(property).toList();
    }

    Cell position(Cell cell) {
        return reorder(
                (cell.x() - firstCell.x()) * signs.x(),
                (cell.y() - firstCell.y()) * signs.y(),
                (cell.z() - firstCell.z()) * signs.z());
    }

    /** Returns the position of a point between the centres of cells. */
    List<Double> position(double x, double y, double z) {
        double[] offsets = {x - firstCell.x(), y - firstCell.y(), z - firstCell.z()};
        return perAxis(axis -> offsets[axis.pick(0, 1, 2)] * sign(axis));
    }

    Cell cell(int column, int row, int level) {
        Cell offset = switch (axes.get(2)) {
            case X -> new Cell(level, column, row);
            case Y -> new Cell(column, level, row);
            case Z -> new Cell(column, row, level);
        };
        return new Cell(
                firstCell.x() + offset.x() * signs.x(),
                firstCell.y() + offset.y() * signs.y(),
                firstCell.z() + offset.z() * signs.z());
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
