package dev.voxwend.formats.maze;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.voxwend.format.ReadOptions;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Takes away what only lays a drawing out, so that a character is a cell: separators, quotes, margins and spacing. */
final class Columns {
    private static final CharMatcher SEPARATOR = CharMatcher.anyOf(",;\t");
    private static final CharMatcher SPACE = CharMatcher.is(' ');

    private Columns() {}

    /** Returns the rows without separators and margins. A row keeps the trailing spaces that lie within the drawing. */
    static List<Row> trimmed(List<Row> lines, ReadOptions options) {
        List<Row> rows =
                lines.stream().map(row -> row.with(cells(row.text(), options))).toList();
        List<String> drawn = drawn(rows);
        int first = drawn.stream().mapToInt(SPACE.negate()::indexIn).min().orElse(0);
        int end = drawn.stream()
                .mapToInt(text -> text.codePointCount(0, text.length()))
                .max()
                .orElse(0);
        boolean dotted = drawn.stream().anyMatch(text -> text.contains("."));
        // Rows that are filled to one length show the sides of a field, where no wall does.
        boolean filled = !dotted
                && rows.size() > 2
                && rows.stream().map(Row::length).distinct().count() == 1;
        int left = filled && !isMostlyDrawn(rows, first) ? 0 : first;
        int right = filled && !isMostlyDrawn(rows, end - 1) ? rows.get(0).length() : end;
        return rows.stream()
                .map(row -> {
                    String text = row.text();
                    if (text.isBlank()) {
                        // Spaces across most of the width are a row of open cells, where spaces are what is open.
                        boolean open = text.length() <= right && 4 * text.length() > left + 3 * right;
                        return row.with(!dotted && open ? " ".repeat(right - left) : "");
                    }
                    return row.with(text.substring(left, text.offsetByCodePoints(0, Math.min(right, row.length()))));
                })
                .toList();
    }

    private static boolean isMostlyDrawn(List<Row> rows, int column) {
        return column < 0
                || 3 * rows.stream().filter(row -> row.symbols()[column] != ' ').count() >= 2L * rows.size();
    }

    private static List<String> drawn(List<Row> rows) {
        return rows.stream()
                .map(row -> row.text().stripTrailing())
                .filter(text -> !text.isEmpty())
                .toList();
    }

    /** A spreadsheet puts a separator between the cells, and leaves an open one empty. */
    private static String cells(String text, ReadOptions options) {
        boolean separated = options.typeOf(",") == 0 && options.typeOf(";") == 0 && SEPARATOR.matchesAnyOf(text);
        if (!separated) {
            return unquoted(text);
        }
        List<String> fields =
                Splitter.on(SEPARATOR).trimResults(CharMatcher.anyOf(" \"")).splitToList(text);
        if (fields.stream().anyMatch(field -> field.codePointCount(0, field.length()) > 1)) {
            String bare = unquoted(CharMatcher.anyOf(",;").trimTrailingFrom(text));
            boolean quotedWhole = text.startsWith("\"") && bare.length() == text.length() - 2;
            return quotedWhole && SEPARATOR.matchesAnyOf(bare) ? cells(bare, options) : bare.replace('\t', ' ');
        }
        return fields.stream().map(field -> field.isEmpty() ? " " : field).collect(Collectors.joining());
    }

    private static String unquoted(String text) {
        String bare = text.strip();
        boolean quoted =
                bare.length() > 2 && "\"'".contains(bare.substring(0, 1)) && bare.endsWith(bare.substring(0, 1));
        return quoted ? bare.substring(1, bare.length() - 1) : text;
    }

    /** Returns the rows with one character for each cell, if they have spaces between cells or two blocks for each. */
    static List<Row> narrowed(List<Row> rows) {
        List<String> drawn = drawn(rows);
        if (drawn.isEmpty()) {
            return rows;
        }
        if (areWords(drawn)) {
            return rows.stream()
                    .map(row -> row.with(SPACE.removeFrom(row.text())))
                    .toList();
        }
        // Where a space is a cell too, only a full row shows the spacing: "# # # #".
        if (drawn.size() > 2 && drawn.get(0).matches("\\S(?: {1,3}\\S){3,}+")) {
            int pitch = IntStream.rangeClosed(2, 4)
                    .filter(each -> drawn.stream().allMatch(text -> isBlankWhere(text, column -> column % each != 0)))
                    .max()
                    .orElse(1);
            return rows.stream().map(row -> everyNth(row, pitch)).toList();
        }
        boolean blocks = drawn.get(0).codePoints().anyMatch(Glyphs::isBlock);
        return blocks && drawn.size() > 2 && drawn.stream().allMatch(Columns::isInPairs)
                ? rows.stream().map(row -> everyNth(row, 2)).toList()
                : rows;
    }

    /** Returns whether cells stand apart and every second row is set in by half a cell, as hexagons are drawn. */
    static boolean areStaggered(List<Row> rows) {
        List<String> drawn = drawn(rows);
        return drawn.size() > 2
                && areWords(drawn)
                && IntStream.range(1, drawn.size())
                        .allMatch(y ->
                                drawn.get(y).startsWith(" ") != drawn.get(y - 1).startsWith(" "))
                && drawn.stream().noneMatch(text -> text.strip().contains("  "));
    }

    /** Returns whether the cells stand apart. The floor then has a sign of its own, so the rows have as many each. */
    private static boolean areWords(List<String> drawn) {
        int cells = SPACE.removeFrom(drawn.get(0)).length();
        boolean hasFloor = drawn.stream().anyMatch(text -> text.contains("."));
        boolean alike = drawn.size() > 1
                && cells > 2
                && drawn.stream().allMatch(text -> SPACE.removeFrom(text).length() == cells)
                && drawn.stream().flatMapToInt(String::codePoints).distinct().count() > 2;
        return (hasFloor || alike)
                && drawn.stream()
                        .flatMap(Splitter.on(' ')::splitToStream)
                        .allMatch(word -> word.codePointCount(0, word.length()) <= 1);
    }

    private static boolean isBlankWhere(String text, IntPredicate column) {
        int[] symbols = text.codePoints().toArray();
        return IntStream.range(0, symbols.length).filter(column).allMatch(i -> symbols[i] == ' ');
    }

    /** A terminal's characters are twice as tall as wide, so programs print two for a cell, or a mark and a space. */
    private static boolean isInPairs(String text) {
        int[] symbols = (text + " ").codePoints().toArray();
        for (int i = 0; i + 1 < symbols.length; i += 2) {
            boolean walled = Glyphs.isBlock(symbols[i]) || Glyphs.isBlock(symbols[i + 1]);
            if (symbols[i] != symbols[i + 1] && (walled || (symbols[i] != ' ' && symbols[i + 1] != ' '))) {
                return false;
            }
        }
        return true;
    }

    /** Takes from each group of columns the character that is no space, if there is one. */
    private static Row everyNth(Row row, int pitch) {
        int[] symbols = row.symbols();
        StringBuilder cells = new StringBuilder();
        for (int first = 0; first < symbols.length; first += pitch) {
            boolean second = symbols[first] == ' ' && pitch > 1 && first + 1 < symbols.length;
            cells.appendCodePoint(symbols[second ? first + 1 : first]);
        }
        return row.with(cells.toString());
    }
}
