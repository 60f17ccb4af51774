package dev.voxwend.formats.poj;

import dev.voxwend.formats.text.StrictInput;
import dev.voxwend.formats.text.StrictInput.Field;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Holds a file to the statement: one blank line after each level, one S and one E, and {@code 0 0 0} at the end. */
final class PojValidator {
    private static final Pattern NUMBERS = Pattern.compile("[-+]?\\d+([\\h,;]+[-+]?\\d.*)?");
    private static final Pattern ZEROS = Pattern.compile("0+([\\h,;]+0+){2}");
    private static final int FURTHEST_LOOK = 4096;

    private final StrictInput input;
    private final Set<Character> markers = new HashSet<>();

    PojValidator(StrictInput input) {
        this.input = input;
    }

    void checkFile() throws IOException {
        while (input.hasText()) {
            if (ZEROS.matcher(input.peek(0)).matches()) {
                sizes(0);
                input.end("0 0 0");
                return;
            }
            checkCase();
        }
        input.reportNext("0 0 0");
    }

    private int[] sizes(int least) throws IOException {
        return input.numbers(
                "",
                new Field("the number of levels", least, PojJudge.MAX_SIDE),
                new Field("the number of rows", least, PojJudge.MAX_SIDE),
                new Field("the number of columns", least, PojJudge.MAX_SIDE));
    }

    private void checkCase() throws IOException {
        int[] sizes = sizes(1);
        long header = input.line();
        markers.clear();
        boolean known = sizes[0] > 0 && sizes[1] > 0;
        int levels = 0;
        for (; known && levels < sizes[0] && input.hasText() && isRow(0); levels++) {
            checkLevel(sizes[1], sizes[2]);
        }
        if (known && levels < sizes[0]) {
            input.reportNext("level " + (levels + 1) + " of " + sizes[0]);
        } else if (known && input.hasText() && isRow(0)) {
            input.reportNext("the next case after " + Wording.count(levels, "level"));
        }
        while (isRow(0) || (input.has(0) && input.peek(0).isEmpty())) {
            checkRow(isRow(0) ? sizes[2] : 0);
        }
        for (char marker : new char[] {'S', 'E'}) {
            if (!markers.contains(marker)) {
                input.reportAt(header, 1, "the case that begins here has no " + name(marker));
            }
        }
    }

    private void checkLevel(int rows, int columns) throws IOException {
        for (int y = 0; y < rows; y++) {
            // If a whole level follows a blank line, this level is short. If only some rows do, the blank line is the
            // fault.
            int following = isRow(0) ? 0 : rowsFrom(1, rows);
            if (!isRow(0) && input.peek(0).isEmpty() && following > 0 && following < rows) {
                input.hasText();
            }
            if (!isRow(0)) {
                input.reportNext("row " + (y + 1) + " of " + rows);
                break;
            }
            checkRow(columns);
        }
        int extra = rowsFrom(0, rows);
        if (extra > 0 || !input.has(0) || !input.peek(0).isEmpty()) {
            input.reportNext("a blank line after the level's " + Wording.count(rows, "row"));
        }
        for (int y = 0; extra < rows && y < extra; y++) {
            checkRow(columns);
        }
        input.takeBlankLine();
    }

    private void checkRow(int columns) throws IOException {
        String row = input.row(columns, PojFormat.CELLS).toUpperCase(Locale.ROOT);
        for (int x = 0; x < row.length(); x++) {
            char c = row.charAt(x);
            if ((c == 'S' || c == 'E') && !markers.add(c)) {
                input.report(x + 1, "a second " + name(c));
            }
        }
    }

    private int rowsFrom(int first, int most) throws IOException {
        int count = 0;
        while (count < Math.min(most, FURTHEST_LOOK) && isRow(first + count)) {
            count++;
        }
        return count;
    }

    private boolean isRow(int ahead) throws IOException {
        return !input.peek(ahead).isEmpty()
                && !NUMBERS.matcher(input.peek(ahead)).matches();
    }

    private static String name(char marker) {
        return marker == 'S' ? "start 'S'" : "exit 'E'";
    }
}
