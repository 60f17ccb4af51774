package dev.voxwend.formats.maze;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.math.IntMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A maze whose walls are lines between rooms. It is redrawn with a cell for each room, for each place where a wall may
 * stand, and for each post where walls meet, so that w by h rooms take 2w + 1 by 2h + 1 cells.
 *
 * <pre>
 * +---+---+      #####
 * | S     |      #S  #
 * +---+   +      ### #
 * | E     |      #E  #
 * +---+---+      #####
 * </pre>
 */
final class LineDrawing {
    /** Posts that are farther apart than this frame an open field, whose characters are cells. */
    private static final int WIDEST_ROOM = 8;

    private static final int TALLEST_ROOM = 4;

    private final List<Row> rows;
    private final int[][] symbols;
    private final boolean onlyBoxes;

    /** What is drawn where walls meet, if it is no line: micromouse files have an o. */
    private final int post;

    // The columns of the first and last posts, and how far apart they are. The same for the rows.
    private int left = Integer.MAX_VALUE;
    private int right;
    private int pitchX;
    private int top = -1;
    private int bottom;
    private int pitchY;

    private LineDrawing(List<Row> rows) {
        this.rows = rows;
        symbols = rows.stream().map(Row::symbols).toArray(int[][]::new);
        onlyBoxes = Arrays.stream(symbols)
                .flatMapToInt(Arrays::stream)
                .allMatch(symbol -> symbol == ' ' || Glyphs.isBoxDrawing(symbol));
        post = findPost();
        measure();
    }

    /** Returns whether some of the walls are drawn with lines. */
    static boolean hasLines(List<Row> rows) {
        return rows.stream().anyMatch(row -> row.text().codePoints().anyMatch(Glyphs::isDash))
                && rows.stream()
                        .flatMapToInt(row -> row.text().codePoints())
                        .anyMatch(symbol -> Glyphs.isBar(symbol) || Glyphs.reachesDown(symbol));
    }

    /** Returns the maze redrawn, unless its lines do not divide it into rooms of one size. */
    static Optional<List<Row>> redraw(List<Row> lines) {
        List<Row> rows = LineStyle.withBars(
                lines.stream().filter(row -> !row.text().isEmpty()).toList());
        boolean doubleSpaced = lines.size() == 2 * rows.size() - 1;
        if (!hasLines(rows) || (rows.size() < lines.size() && !doubleSpaced)) {
            return Optional.empty();
        }
        int labels = LineStyle.countLabels(rows);
        if (labels > 0) {
            LineDrawing bare = new LineDrawing(LineStyle.withoutNumbers(rows));
            if (bare.hasRooms() && bare.countRooms() <= labels + LineStyle.UNNUMBERED) {
                return bare.cells();
            }
        }
        LineDrawing drawing = new LineDrawing(rows);
        return drawing.hasRooms() ? drawing.cells() : Optional.empty();
    }

    private long countRooms() {
        return (long) ((right - left) / pitchX) * ((bottom - top) / pitchY);
    }

    /** Returns the commonest character at the end of a dash, if there are enough for the corners. */
    private int findPost() {
        Multiset<Integer> ends = HashMultiset.create();
        for (int y = 0; y < symbols.length; y++) {
            for (int x = 0; x < symbols[y].length; x++) {
                if (at(x, y) != ' '
                        && !Glyphs.isLine(at(x, y))
                        && (isDashNotFloor(x - 1, y) || isDashNotFloor(x + 1, y))) {
                    ends.add(at(x, y));
                }
            }
        }
        return ends.elementSet().stream()
                .filter(symbol -> ends.count(symbol) >= 4)
                .max(Comparator.<Integer>comparingInt(ends::count).thenComparing(symbol -> symbol))
                .orElse((int) '+');
    }

    private boolean isDashNotFloor(int x, int y) {
        return Glyphs.isDash(at(x, y)) && at(x, y) != '_';
    }

    private void measure() {
        int firstPost = -1;
        for (int y = 0; y < symbols.length; y++) {
            boolean hasPosts = isLineOfPosts(symbols[y]);
            if (hasPosts) {
                top = top < 0 ? y : top;
                bottom = y;
                pitchY = IntMath.gcd(pitchY, y - top);
            }
            for (int x = 0; x < symbols[y].length; x++) {
                int symbol = symbols[y][x];
                if ((Glyphs.isLine(symbol) && !Glyphs.isDash(symbol)) || (hasPosts && symbol == post)) {
                    firstPost = firstPost < 0 ? x : firstPost;
                    pitchX = IntMath.gcd(pitchX, Math.abs(x - firstPost));
                    left = Math.min(left, x);
                    right = Math.max(right, x);
                }
            }
        }
        if (isUnderscored()) {
            pitchY = 1;
        }
    }

    /** Beside marks, a half stroke may end a wall in a line of rooms, so only there does it not count as a post. */
    private boolean isLineOfPosts(int[] line) {
        return Arrays.stream(line).filter(symbol -> symbol == post).count() > 1
                || Arrays.stream(line)
                        .anyMatch(symbol -> Glyphs.isLine(symbol)
                                && !Glyphs.isBar(symbol)
                                && (onlyBoxes || !Glyphs.isHalfBar(symbol)));
    }

    /** An underscore is the floor of the room that it is written in, so such a maze has one line for a row of rooms. */
    private boolean isUnderscored() {
        return rows.stream()
                        .anyMatch(row -> row.text().contains("_") && row.text().contains("|"))
                && rows.stream().noneMatch(row -> row.text().contains("-"));
    }

    private boolean hasRooms() {
        // Box drawing may leave the rooms no line of their own. A mark then has no place, and shows that these are
        // cells.
        return pitchX >= 2
                && pitchX <= WIDEST_ROOM
                && pitchY <= TALLEST_ROOM
                && (pitchY >= 2 || (pitchY == 1 && (onlyBoxes || isUnderscored())))
                && (right - left > pitchX || bottom - top > pitchY);
    }

    private Optional<List<Row>> cells() {
        int[][] cells = new int[2 * (bottom - top) / pitchY + 1][2 * (right - left) / pitchX + 1];
        for (int y = 0; y < cells.length; y++) {
            for (int x = 0; x < cells[y].length; x++) {
                cells[y][x] = isWall(x, y) ? '#' : ' ';
            }
        }
        if (!placeMarks(cells)) {
            return Optional.empty();
        }
        List<Row> redrawn = new ArrayList<>();
        for (int y = 0; y < cells.length; y++) {
            Row source = rows.get(top + (y * pitchY + 1) / 2);
            redrawn.add(source.with(new String(cells[y], 0, cells[y].length)));
        }
        return Optional.of(redrawn);
    }

    /** A wall stands where its middle is drawn, so that "- -" is a doorway. */
    private boolean isWall(int cellX, int cellY) {
        int x = left + cellX * pitchX / 2;
        int y = top + (cellY * pitchY + 1) / 2;
        if (cellX % 2 == cellY % 2) {
            return cellX % 2 == 0;
        }
        if (cellX % 2 == 1) {
            return Glyphs.isLine(at(x, y)) || (pitchX % 2 == 1 && Glyphs.isLine(at(x + 1, y)));
        }
        return (pitchY == 1 && Glyphs.isBoxDrawing(at(x, y - 1)))
                ? Glyphs.reachesDown(at(x, y - 1))
                : Glyphs.isLine(at(x, y)) && !Glyphs.isDash(at(x, y)) && (pitchY > 1 || at(x, y) == '|');
    }

    /** Copies the other characters to their rooms, and returns whether each had one to itself. */
    private boolean placeMarks(int[][] cells) {
        for (int y = 0; y < symbols.length; y++) {
            for (int x = 0; x < symbols[y].length; x++) {
                int symbol = symbols[y][x];
                boolean isPost =
                        (x - left) % pitchX == 0 && (y - top) % pitchY == 0 && (symbol == post || symbol == '.');
                if (Glyphs.isFloor(symbol) || Glyphs.isLine(symbol) || isPost) {
                    continue;
                }
                int cellX = cellOf(x, left, right, pitchX);
                int cellY = pitchY == 1 && y > top && y <= bottom ? 2 * (y - top) - 1 : cellOf(y, top, bottom, pitchY);
                if (cells[cellY][cellX] != ' ' && cells[cellY][cellX] != symbol) {
                    return false;
                }
                cells[cellY][cellX] = symbol;
            }
        }
        return true;
    }

    /** A mark outside the maze belongs to the gap that it stands before. */
    private static int cellOf(int place, int first, int last, int pitch) {
        int offset = Math.max(first, Math.min(last, place)) - first;
        return 2 * (offset / pitch) + (offset % pitch == 0 ? 0 : 1);
    }

    private int at(int x, int y) {
        return x >= 0 && x < symbols[y].length ? symbols[y][x] : ' ';
    }
}
