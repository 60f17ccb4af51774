package dev.voxwend.formats.maze;

import dev.voxwend.grid.Box;
import dev.voxwend.internal.maze.Edge;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A maze that a program has stored cell after cell, all on one line or each on its own, since it knew the width. Read as it
 * stands, it would be a corridor with no way through. Its outer wall shows the width.
 */
final class UnbrokenRows {
    private static final int LEAST_SIDE = 3;

    /** A shorter line may be a corridor that is meant so. */
    private static final int LEAST_CELLS = 25;

    /** A corridor has floor on both sides of a wall, and a maze in more places. */
    private static final int LEAST_STRETCHES = 3;

    /** The two ends may break the outer wall. */
    private static final int MOST_GAPS = 2;

    private final List<Row> lines;
    private final int[] cells;
    private final IntPredicate isWall;

    private UnbrokenRows(List<Row> lines) {
        this.lines = lines;
        cells = cellsOf(lines);
        isWall = at -> cells[at] == cells[0] || (Glyphs.isLine(cells[0]) && Glyphs.isLine(cells[at]));
    }

    /** Returns none unless they stand in one row or one column. */
    private static int[] cellsOf(List<Row> lines) {
        if (lines.size() == 1) {
            return lines.get(0).text().strip().codePoints().toArray();
        }
        boolean inAColumn = lines.stream()
                .allMatch(row ->
                        row.length() > 0 && row.with(row.text().stripTrailing()).length() <= 1);
        return inAColumn
                ? lines.stream().mapToInt(row -> row.text().codePointAt(0)).toArray()
                : new int[0];
    }

    /** Returns the rows at the one width that puts a wall all round, or else the lines as they are. */
    static List<Row> broken(List<Row> lines) {
        UnbrokenRows maze = new UnbrokenRows(lines);
        int[] widths = IntStream.rangeClosed(LEAST_SIDE, maze.seemsFlattened() ? maze.cells.length / LEAST_SIDE : 0)
                .filter(width -> maze.cells.length % width == 0 && maze.isWalledAt(width))
                .toArray();
        return widths.length == 1 ? maze.rowsOf(widths[0]) : lines;
    }

    /** Returns whether lines look like such a maze, whether or not they can be broken. */
    static boolean seemFlattened(List<Row> lines) {
        return new UnbrokenRows(lines).seemsFlattened();
    }

    /** A maze begins with a corner of its wall, and has floor in each row but the first and last. */
    private boolean seemsFlattened() {
        return cells.length >= LEAST_CELLS
                && !Glyphs.isFloor(cells[0])
                && IntStream.range(0, LEAST_SIDE).allMatch(isWall)
                && IntStream.range(1, cells.length)
                                .filter(at -> isWall.test(at - 1) && !isWall.test(at))
                                .count()
                        >= LEAST_STRETCHES;
    }

    private boolean isWalledAt(int width) {
        return Edge.of(Box.sized(width, cells.length / width, 1)).stream()
                        .filter(cell -> !isWall.test(cell.y() * width + cell.x()))
                        .count()
                <= MOST_GAPS;
    }

    private List<Row> rowsOf(int width) {
        return IntStream.range(0, cells.length / width)
                .mapToObj(y -> lines.get(lines.size() == 1 ? 0 : y * width).with(new String(cells, y * width, width)))
                .toList();
    }
}
