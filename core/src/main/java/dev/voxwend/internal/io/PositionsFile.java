package dev.voxwend.internal.io;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableDoubleArray;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Source;
import dev.voxwend.internal.text.Decimals;
import dev.voxwend.internal.text.SafeText;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.LineNumberReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of {@code --pairs} or {@code --landmarks}: two positions each, or one, in a table as people type it and spreadsheets save it. */
public final class PositionsFile {
    private static final Splitter COLUMNS = Splitter.onPattern("[;\\t]").trimResults();
    private static final Splitter NUMBERS = Splitter.onPattern("\\s*[,;\\t]\\s*|\\s+");
    private static final CharMatcher DECORATION = CharMatcher.anyOf("\"()[]\uFEFF\u001A");
    private static final CharMatcher PADDING = CharMatcher.whitespace().or(CharMatcher.anyOf(",;"));

    private final String name;
    private final int ends;

    /** For each row, its line number and three coordinates for each end. Objects would take several times the memory. */
    private final ImmutableDoubleArray rows;

    /** Reads a table with this many positions, 1 or 2, in each row. */
    public PositionsFile(Source source, int ends) throws IOException {
        this.ends = ends;
        name = source.name();
        source.requireText();
        ImmutableDoubleArray.Builder read = ImmutableDoubleArray.builder();
        LineNumberReader lines = new LineNumberReader(new InputStreamReader(source.stream(), StandardCharsets.UTF_8));
        int columns = 0;
        NamedColumns named = null;
        boolean begun = false;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            String plain = line.replace('\u00A0', ' ').replace('\u2212', '-');
            String row = PADDING.trimTrailingFrom(DECORATION.removeFrom(plain)).strip();
            if (row.isEmpty()) {
                continue;
            }
            if (isComment(row)) {
                NamedColumns heading = begun ? null : headingInComment(plain, lines.getLineNumber());
                if (heading != null) {
                    named = heading.areUsual() ? null : heading;
                }
                continue;
            }
            List<String> fields = fields(row);
            if (!begun && isHeading(fields)) {
                Optional<NamedColumns> heading = NamedColumns.of(plain, ends);
                if (heading.isEmpty()) {
                    requireAxesInOrder(plain, lines.getLineNumber());
                }
                named = heading.filter(columnsNamed -> !columnsNamed.areUsual()).orElse(null);
                begun = named != null;
            } else if (named != null) {
                begun = true;
                add(named, named.cells(plain), lines.getLineNumber(), read);
            } else {
                begun = true;
                columns = columns == 0 ? fields.size() : columns;
                add(fields, columns, lines.getLineNumber(), read);
            }
        }
        rows = read.build();
        if (rows.isEmpty()) {
            throw new FormatException(
                    name,
                    ends == 1
                            ? "it holds no landmark; expected rows such as 9,9,9"
                            : "it holds no pair; expected rows such as 0,0,0,9,9,9");
        }
    }

    /** Returns the number of rows. */
    public int size() {
        return rows.length() / (1 + 3 * ends);
    }

    /** Returns the x, y and z of a row's first or second position, from 0. Z is NaN if the table has none. */
    public double[] position(int row, int end) {
        int at = row * (1 + 3 * ends) + 1 + 3 * end;
        return rows.subArray(at, at + 3).toArray();
    }

    /** Returns the file and the line of a row, for a message. */
    public String place(int row) {
        return name + ":" + (long) rows.get(row * (1 + 3 * ends));
    }

    private boolean isWholeRow(List<String> fields) {
        return fields.size() == 2 * ends || fields.size() == 3 * ends;
    }

    /** Where semicolons or tabs alone give the columns, a comma is a decimal point. */
    private List<String> fields(String row) {
        List<String> columns = COLUMNS.splitToList(row);
        return isWholeRow(columns)
                ? Lists.transform(columns, column -> column.replace(',', '.'))
                : NUMBERS.splitToList(row);
    }

    /** A spreadsheet's error, such as {@code #N/A}, begins like a comment, and its row must not vanish. */
    private static boolean isComment(String row) {
        return row.startsWith("#") && !row.matches("#[A-Z#][^ ,;\\t]*[,;\\t].*");
    }

    /** A row of numbers with a slip in it is a fault, so a heading must be mostly words. */
    private static boolean isHeading(List<String> fields) {
        return 2 * fields.stream().filter(field -> field.matches(".*\\p{L}.*")).count() > fields.size()
                && fields.stream().noneMatch(field -> field.matches("[-+.\\d]+[eE][-+]?\\d+"));
    }

    /** NumPy's savetxt writes its heading as a comment, perhaps after a label. Any other comment is prose. */
    private @Nullable NamedColumns headingInComment(String comment, int line) throws FormatException {
        String text = comment.replaceFirst("#+\\s*([\\w ]+:)?\\s*", "");
        NamedColumns heading =
                NamedColumns.isProse(text) ? null : NamedColumns.of(text, ends).orElse(null);
        // Prose is passed over, unless it tells of another order, as in "z, y, x of the start".
        String axes = text.toLowerCase(Locale.ROOT).replaceAll("[a-z]{2,}|[^xyz]", "");
        if (heading == null
                && (areSwapped(axes)
                        || (!NamedColumns.isProse(text) && NamedColumns.coordinatesIn(text) > 2L * ends))) {
            throw unclearColumns(line);
        }
        return heading;
    }

    private boolean areSwapped(String axes) {
        return ends == 1
                ? axes.matches("(?=.*x)(?=.*y).{2,3}") && !axes.matches("xyz?")
                : axes.matches("(?=(.*x){2})(?=(.*y){2})(.{4}|.{6})") && !axes.matches("xyxy|xyzxyz");
    }

    /** A table made from NumPy's indices may well have z first, which would give wrong routes in silence. */
    private void requireAxesInOrder(String heading, int line) throws FormatException {
        String axes = CharMatcher.anyOf("xyz").retainFrom(heading.toLowerCase(Locale.ROOT));
        // NumPy's i is a row or a level, and ITK's is a column.
        boolean ambiguous = Pattern.compile(
                        "(?i)(?<![a-z])(s|g|t)?(j|rows?|cols?|columns?|lat|latitude|axis.?\\d)(?![a-z])")
                .matcher(heading)
                .find();
        // Columns that are named as coordinates and are not all of them would shift the others.
        if (areSwapped(axes) || ambiguous || NamedColumns.coordinatesIn(heading) > 2L * ends) {
            throw unclearColumns(line);
        }
    }

    private FormatException unclearColumns(int line) {
        return new FormatException(
                name,
                line,
                0,
                ends == 1
                        ? "the columns must be x, y, z, or have those names"
                        : "the columns must be the start's x, y, z and then the goal's, or have names such as start_x and goal_x");
    }

    private void add(NamedColumns named, List<String> cells, int line, ImmutableDoubleArray.Builder read)
            throws FormatException {
        if (cells.size() != named.count()) {
            throw new FormatException(
                    name, line, 0, "expected " + named.count() + " columns, as in the heading, found " + cells.size());
        }
        addNumbers(named.coordinates(cells), named.places()::get, line, read);
    }

    private void add(List<String> fields, int columns, int line, ImmutableDoubleArray.Builder read)
            throws FormatException {
        if (!isWholeRow(fields)) {
            throw new FormatException(
                    name,
                    line,
                    0,
                    "expected "
                            + (ends == 1 ? "a landmark as 3 numbers, or 2" : "a start and a goal as 6 numbers, or 4")
                            + " on one level, found " + fields.size() + (fields.size() == 1 ? " column" : " columns"));
        }
        if (fields.size() != columns) {
            throw new FormatException(
                    name, line, 0, "expected " + columns + " numbers, as in the first row, found " + fields.size());
        }
        addNumbers(fields, IntUnaryOperator.identity(), line, read);
    }

    private void addNumbers(List<String> fields, IntUnaryOperator columnOf, int line, ImmutableDoubleArray.Builder read)
            throws FormatException {
        read.add(line);
        for (int i = 0; i < fields.size(); i++) {
            double number = Decimals.parse(fields.get(i));
            read.add(number);
            if (Double.isNaN(number)) {
                throw new FormatException(
                        name,
                        line,
                        0,
                        "expected a number in column " + (columnOf.applyAsInt(i) + 1) + ", found '"
                                + SafeText.revealing(fields.get(i)) + "'");
            }
            if (fields.size() == 2 * ends && i % 2 == 1) {
                read.add(Double.NaN);
            }
        }
    }
}
