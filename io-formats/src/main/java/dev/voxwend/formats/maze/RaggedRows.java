package dev.voxwend.formats.maze;

import dev.voxwend.format.FormatException;
import dev.voxwend.formats.maze.Key.Role;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.maze.Spread;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.search.Query;
import java.util.List;
import java.util.Optional;

/**
 * Decides what lies after a short row. An editor trims the spaces at the end of a line, so where spaces are the floor, the
 * rest of the row is open. But if most rows end in one straight wall, a row of another length may as well have lost or
 * gained a character. It is then read as it is drawn only if nothing turns on it, or if it makes a gap that is an end.
 */
final class RaggedRows {
    /** Fewer posts than this may stand in line by chance. */
    private static final int LEAST_POSTS = 12;

    /** A row that has lost a character may have its posts out of line. */
    private static final double NEARLY_ALL = 0.95;

    private final String source;
    private final List<Row> rows;
    private final Key key;
    private final boolean spacesAreFloor;
    private final int usualLength;
    private final boolean endInAWall;

    RaggedRows(String source, List<Row> rows, Key key) {
        this.source = source;
        this.rows = rows;
        this.key = key;
        spacesAreFloor = key.symbolsOf(Role.FLOOR).stream().allMatch(symbol -> symbol == ' ');
        usualLength = rows.stream()
                .mapToInt(row -> row.with(row.text().stripTrailing()).length())
                .sorted()
                .skip(rows.size() / 2)
                .findFirst()
                .orElseThrow();
        long walled = rows.stream()
                .filter(row -> usualLength > 0 && row.length() >= usualLength)
                .filter(row -> key.encloses(row.symbols()[usualLength - 1]))
                .count();
        endInAWall = walled > 2 && 2 * walled > rows.size();
    }

    /** Refuses a short row where the floor has a sign of its own, which no editor trims. */
    void requireFloorSigns() throws FormatException {
        int expected = endInAWall ? usualLength : rows.get(0).length();
        for (Row row : rows) {
            if (!spacesAreFloor
                    && row.length() != expected
                    && row.text().stripTrailing().length() != expected) {
                throw new FormatException(
                        source,
                        row.line(),
                        0,
                        Wording.rowLength(row.length(), expected) + "; mend it, or remove the line if it is no row");
            }
        }
    }

    /** Returns the first column that is outside the maze in a row that does not reach it. */
    int outsideFrom() {
        return endInAWall ? usualLength : Integer.MAX_VALUE;
    }

    /** Refuses a row that departs from the straight wall, if it may have changed the ends or the way between them. */
    void requireHarmless(Grid grid, Optional<Query> query, boolean marked) throws FormatException {
        Optional<Row> odd = odd();
        if (odd.isPresent()
                && query.map(ends -> isCutOrShortened(grid, ends, marked) || (!marked && lacksAPost()))
                        .orElseGet(this::fillingIsAWay)) {
            throw new FormatException(
                    source,
                    odd.get().line(),
                    0,
                    Wording.rowLength(odd.get().length(), usualLength)
                            + "; if it is meant so, fill the rows with spaces to the length of the longest");
        }
    }

    private boolean isCutOrShortened(Grid grid, Query ends, boolean marked) {
        int steps = Spread.steps(ends.starts(), ends.goals(), grid);
        return steps == Spread.NEVER
                || (marked && steps != Spread.steps(ends.starts(), ends.goals(), unfilled(grid, usualLength)));
    }

    /** Blocks the cells that fill short rows, up to a width. */
    Grid unfilled(Grid grid, int width) {
        GridBuilder typed = grid.toBuilder();
        int height = grid.bounds().sizeY();
        for (int i = 0; i < rows.size(); i++) {
            for (int x = rows.get(i).length(); x < width; x++) {
                typed.block(x, i % height, i / height);
            }
        }
        return typed.build();
    }

    /** Returns the first row that departs from the straight wall, other than by a mark in it or beyond it. */
    private Optional<Row> odd() {
        boolean filled = rows.stream().map(Row::length).distinct().count() == 1;
        return rows.stream()
                .filter(row -> !filled && endInAWall && row.length() != usualLength)
                .filter(row -> {
                    int[] drawn = row.text().stripTrailing().codePoints().toArray();
                    Role last = drawn.length == 0 ? Role.FLOOR : key.roleOf(drawn[drawn.length - 1]);
                    return last != Role.START
                            && last != Role.GOAL
                            && (row.length() < usualLength || drawn.length > usualLength);
                })
                .findFirst();
    }

    /**
     * Returns whether a short row leaves out a post, in a maze that has one in every second column of every second row. A
     * gap lies between posts, so that row has lost characters.
     */
    private boolean lacksAPost() {
        long places = 0;
        long posts = 0;
        boolean lacking = false;
        for (int y = 0; y < rows.size(); y += 2) {
            int[] symbols = rows.get(y).symbols();
            lacking |= symbols.length < usualLength && y > 0 && y < rows.size() - 1;
            for (int x = 0; x < symbols.length; x += 2) {
                places++;
                posts += key.encloses(symbols[x]) ? 1 : 0;
            }
        }
        return lacking && usualLength % 2 == 1 && places >= LEAST_POSTS && posts >= NEARLY_ALL * places;
    }

    /** Returns whether a route could enter the cells that fill short rows at one place, and leave them at another. */
    private boolean fillingIsAWay() {
        int ways = 0;
        for (int y = 0; y < rows.size(); y++) {
            int length = rows.get(y).length();
            if (length < usualLength) {
                ways += openCells(y, length - 1, length)
                        + openCells(y - 1, length, usualLength)
                        + openCells(y + 1, length, usualLength);
            }
        }
        return ways > 1;
    }

    private int openCells(int y, int from, int to) {
        int[] symbols = y < 0 || y >= rows.size() ? new int[0] : rows.get(y).symbols();
        int open = 0;
        for (int x = from; x < Math.min(to, symbols.length); x++) {
            open += key.encloses(symbols[x]) ? 0 : 1;
        }
        return open;
    }
}
