package dev.voxwend.formats.matrix;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.voxwend.format.FormatException;
import dev.voxwend.internal.io.NumberText;
import dev.voxwend.internal.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits the text of a row into cells, and reads their numbers. */
final class MatrixCells {
    private static final CharMatcher SPACE = CharMatcher.whitespace().or(CharMatcher.anyOf("\u200B\u001A"));
    private static final CharMatcher FILLER = SPACE.or(CharMatcher.anyOf(",;"));
    private static final CharMatcher PADDING = SPACE.or(CharMatcher.anyOf("\"'"));
    private static final CharMatcher DIGITS = CharMatcher.inRange('0', '9');
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

    private MatrixCells() {}

    /** Bare digits are a cell each. Semicolons come before tabs, and those before commas, which may then be decimal commas. */
    static List<String> split(String line) {
        String row = FILLER.trimTrailingFrom(line);
        if (row.isEmpty()) {
            return List.of();
        }
        String trimmed = PADDING.trimFrom(row);
        if (DIGITS.matchesAllOf(trimmed)) {
            return Splitter.fixedLength(1).splitToList(trimmed);
        }
        if (row.indexOf(';') >= 0) {
            return Splitter.on(';').trimResults(PADDING).splitToList(row);
        }
        List<String> words =
                Splitter.on(SPACE).trimResults(PADDING).omitEmptyStrings().splitToList(row);
        boolean spaced = words.size() > 1
                && words.stream().allMatch(word -> !word.startsWith(",") && !word.endsWith(",") && isNumber(word));
        return spaced || row.indexOf(',') < 0 ? words : splitAtCommas(row);
    }

    /** A comma within quotes is part of its cell, unless the whole row is quoted. */
    private static List<String> splitAtCommas(String row) {
        boolean quotedWhole = row.startsWith("\"") && row.indexOf('"', 1) == row.length() - 1;
        List<String> cells = new ArrayList<>();
        boolean quoted = false;
        int start = 0;
        for (int i = 0; i <= row.length(); i++) {
            if (i == row.length() || (row.charAt(i) == ',' && !quoted)) {
                cells.add(PADDING.trimFrom(row.substring(start, i)));
                start = i + 1;
            } else if (row.charAt(i) == '"' && !quotedWhole) {
                quoted = !quoted;
            }
        }
        return cells;
    }

    static boolean isNumber(String cell) {
        return number(cell) != null;
    }

    static double[] parse(MatrixRows.Line line) throws FormatException {
        List<String> cells = line.cells();
        double[] row = new double[cells.size()];
        for (int i = 0; i < row.length; i++) {
            String cell = cells.get(i);
            Double number = number(cell);
            if (number == null) {
                throw line.fault(
                        "cell " + (i + 1) + " of the row is " + (cell.isEmpty() ? "empty" : Wording.quote(cell))
                                + "; expected a number, without names for the rows or columns");
            }
            if (cell.indexOf(',') >= 0 && THOUSANDS.matcher(cell).matches()) {
                throw line.fault("the comma in " + Wording.quote(cell)
                        + " may mark decimals or thousands; write a point, or leave it out");
            }
            row[i] = number;
        }
        return row;
    }

    private static @Nullable Double number(String cell) {
        if (cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false")) {
            return cell.equalsIgnoreCase("true") ? 1.0 : 0.0;
        }
        return NumberText.parse(cell.replace(',', '.').replace('\u2212', '-'));
    }
}
