package dev.voxwend.formats.matrix;

import com.google.common.base.CharMatcher;
import dev.voxwend.format.FormatException;
import dev.voxwend.formats.matrix.MatrixRows.Line;
import dev.voxwend.internal.text.Wording;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Watches the rows of a matrix for what a spreadsheet or pandas writes that could be read in two ways. */
final class Ambiguities {
    private static final Pattern GROUPED = Pattern.compile("[-+]?[1-9]\\d{0,2}\\.\\d{3}");
    private static final CharMatcher TABLE_SEPARATOR = CharMatcher.anyOf(",;\t");
    private static final String ESCAPE = "if these are cells, add a first line with the numbers of rows and columns";

    private final MatrixRows matrix;
    private long rows;
    private @Nullable Line first;
    private double firstCell;
    private boolean firstRowCounts;
    private boolean firstColumnCounts = true;

    private @Nullable FormatException grouped;
    private boolean decimalComma;
    private boolean decimalPoint;
    private boolean wholeAmongSemicolons;

    Ambiguities(MatrixRows matrix) {
        this.matrix = matrix;
    }

    void add(Line line, double[] row) {
        if (rows == 0) {
            first = line;
            firstCell = row[0];
            boolean longEnough = row[0] == 0 ? row.length > 1 : row[0] == 1 && row.length > 3;
            firstRowCounts = longEnough && IntStream.range(0, row.length).allMatch(x -> row[x] == row[0] + x);
        } else if (rows == 1 && firstCell == 1 && row[0] == row.length + 1) {
            // An example that counts on through its rows, as 1 2 3 4 and 5 6 7 8 do, has no heading.
            firstRowCounts = false;
        }
        firstColumnCounts &= row[0] == firstCell + rows && (firstCell == 0 || firstCell == 1);
        rows++;
        boolean semicolons = line.text().indexOf(';') >= 0;
        for (String cell : line.cells()) {
            boolean pointed = cell.indexOf('.') >= 0;
            if (pointed && (!decimalPoint || grouped == null)) {
                notePoint(line, cell);
            }
            decimalComma |= cell.indexOf(',') >= 0;
            wholeAmongSemicolons |= semicolons && !pointed;
        }
    }

    private void notePoint(Line line, String cell) {
        if (!GROUPED.matcher(cell).matches()) {
            decimalPoint = true;
        } else if (grouped == null) {
            grouped =
                    line.fault("the point in " + Wording.quote(cell) + " may mark thousands, as it does where decimals"
                            + " have a comma; save the numbers without separators of thousands");
        }
    }

    /** Refuses the matrix if what has been added has two readings. */
    void requireNone() throws FormatException {
        if (grouped != null && (decimalComma || (wholeAmongSemicolons && !decimalPoint))) {
            throw grouped;
        }
        if (first == null || matrix.isBracketed() || matrix.statedSize().lines() > 0) {
            return;
        }
        String names = String.join(",", matrix.columnNames()).toLowerCase(Locale.ROOT);
        if (names.matches("x,y(,z)?(,.*)?")) {
            throw first.fault(
                    "the heading " + Wording.quote(names) + " makes this a list of points, not a grid of cells");
        }
        boolean named = matrix.columnNames().size() == first.cells().size();
        boolean table = TABLE_SEPARATOR.matchesAnyOf(first.text());
        boolean printed = firstCell == 0 && first.text().strip().contains(" ");
        // A row of 0 and 1 is a heading only above numbers of another kind.
        boolean standsOut = first.cells().size() > 2 || decimalPoint;
        if (firstRowCounts && !named && standsOut && (table || printed)) {
            throw first.fault("the first row counts up, as a heading that numbers the columns does; remove it"
                    + " (in pandas, header=False), or " + ESCAPE);
        }
        if (firstColumnCounts && table && rows >= (named ? 3 : 4)) {
            throw first.fault("the first column counts up, as one that numbers the rows does; remove it"
                    + " (in pandas, index=False), or " + ESCAPE);
        }
    }
}
