package dev.voxwend.formats.maze;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.formats.text.LevelCounter;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rows of a maze with one character for each cell, once titles, margins and separators are gone. */
final class MazeDrawing {
    static final String ALPHABET = "#.SEAB";
    static final CharMatcher KNOWN = CharMatcher.anyOf(ALPHABET);
    static final CharMatcher SPACING = CharMatcher.whitespace().or(CharMatcher.anyOf(",;\"`\uFEFF"));

    private static final Pattern SIZE = Pattern.compile("[\\h\uFEFF]*(\\d{1,9})[\\h,;x]+(\\d{1,9})[\\h,;]*");
    private static final CharMatcher SEPARATOR = CharMatcher.anyOf(",;\t");
    private static final CharMatcher UNSEEN = CharMatcher.anyOf("\u200B\u001A");

    private final String name;
    private final ReadOptions options;
    /** With the blank lines between them. */
    private final List<Row> lines = new ArrayList<>();

    private List<Long> statedSize = List.of();
    private int width;

    MazeDrawing(VolumeInput input, ReadOptions options) throws IOException {
        this.name = input.name();
        this.options = options;
        for (String line = input.line(); line != null; line = input.line()) {
            Matcher size = SIZE.matcher(line);
            if (line.startsWith("```") || (lines.isEmpty() && SPACING.matchesAllOf(line))) {
                continue;
            }
            if (lines.isEmpty() && isTitle(line, options.typedNames())) {
                options.warn(
                        name + ":" + input.lineNumber() + ": passed over the title " + Wording.quote(line.strip()));
            } else if (lines.isEmpty() && statedSize.isEmpty() && size.matches()) {
                statedSize = List.of(Long.valueOf(size.group(1)), Long.valueOf(size.group(2)));
            } else {
                lines.add(new Row(input.lineNumber(), cells(UNSEEN.removeFrom(line))));
            }
        }
        removeMargins();
    }

    /** A title has letters, and fewer characters of a maze than others. */
    static boolean isTitle(String line, Set<String> legend) {
        int[] symbols = SPACING.removeFrom(line).codePoints().toArray();
        int[] others = Arrays.stream(symbols)
                .filter(symbol -> ALPHABET.indexOf(symbol) < 0 && !legend.contains(Character.toString(symbol)))
                .toArray();
        return 2 * others.length > symbols.length
                && Arrays.stream(others).filter(Character::isLetter).distinct().count() >= 3;
    }

    static boolean isSize(String line) {
        return SIZE.matcher(line).matches();
    }

    /** Checks that the rows make a box, and starts a grid of that size. */
    GridBuilder openGrid() throws FormatException {
        // An editor may have trimmed the open cells at the end of a row, if those are spaces.
        boolean trimmed = rows().stream().noneMatch(row -> row.cells().contains("."));
        int expected = trimmed || rows().isEmpty() ? width : rows().get(0).length();
        LevelCounter levels = new LevelCounter(name);
        boolean warned = false;
        for (Row row : lines) {
            if (row.length() == 0) {
                levels.endLevel();
                continue;
            }
            levels.addRow(row.line());
            if (row.length() != expected && !trimmed) {
                throw new FormatException(name, row.line(), 0, Wording.rowLength(row.length(), expected));
            }
            if (row.length() != expected && !warned) {
                warned = true;
                options.warn(name + ":" + row.line() + ": " + Wording.rowLength(row.length(), expected)
                        + "; the rest is open");
            }
        }
        return levels.openGrid(width, statedSize, options);
    }

    List<Row> rows() {
        return lines.stream().filter(row -> !row.cells().isEmpty()).toList();
    }

    /** A spreadsheet puts a separator between the cells, and leaves an open one empty. */
    private String cells(String line) {
        String text = CharMatcher.whitespace().and(CharMatcher.isNot('\t')).replaceFrom(line, ' ');
        if (options.typeOf(",") != 0 || options.typeOf(";") != 0 || SEPARATOR.matchesNoneOf(text)) {
            return text.length() > 2 && text.startsWith("\"") && text.endsWith("\"")
                    ? text.substring(1, text.length() - 1)
                    : text;
        }
        List<String> fields =
                Splitter.on(SEPARATOR).trimResults(CharMatcher.anyOf(" \"")).splitToList(text);
        if (fields.stream().anyMatch(field -> field.codePointCount(0, field.length()) > 1)) {
            return CharMatcher.anyOf(",;").trimTrailingFrom(text).replace('\t', ' ');
        }
        return fields.stream().map(field -> field.isEmpty() ? " " : field).collect(Collectors.joining());
    }

    /** Columns that are blank from top to bottom are no cells at either side, nor between all the others. */
    private void removeMargins() {
        List<String> drawn = lines.stream()
                .map(row -> row.cells().stripTrailing())
                .filter(text -> !text.isEmpty())
                .toList();
        int left = drawn.stream()
                .mapToInt(text -> CharMatcher.isNot(' ').indexIn(text))
                .min()
                .orElse(0);
        boolean dotted = drawn.stream().anyMatch(text -> text.contains("."));
        boolean spread = dotted && drawn.stream().allMatch(text -> isSpread(text.substring(left)));
        width = drawn.stream()
                .mapToInt(text -> text.codePointCount(left, text.length()))
                .max()
                .orElse(0);
        int right = left + width;
        lines.replaceAll(row -> {
            String text = row.cells();
            if (text.isBlank()) {
                // Spaces across the whole width are a row of open cells, where spaces are what is open.
                return new Row(row.line(), !dotted && text.length() == right ? " ".repeat(width) : "");
            }
            int end = text.offsetByCodePoints(0, Math.min(right, row.length()));
            String cells = text.substring(left, end);
            return new Row(row.line(), spread ? cells.replace(" ", "") : cells);
        });
        width = spread ? (width + 1) / 2 : width;
    }

    private static boolean isSpread(String text) {
        int[] symbols = text.codePoints().toArray();
        return IntStream.range(0, symbols.length).allMatch(i -> (symbols[i] == ' ') == (i % 2 == 1));
    }

    /** A line of the input, from 1, and its cells. */
    record Row(long line, String cells) {
        int length() {
            return cells.codePointCount(0, cells.length());
        }
    }
}
