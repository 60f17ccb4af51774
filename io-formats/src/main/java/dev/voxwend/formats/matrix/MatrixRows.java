package dev.voxwend.formats.matrix;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a matrix, all of one length, after any title and any line of its size. */
final class MatrixRows {
    private static final int MOST_TITLE_LINES = 4;
    private static final int LONGEST_ROW = 1 << 24;

    private static final CharMatcher OPENING = CharMatcher.anyOf("[{");
    private static final CharMatcher CLOSING = CharMatcher.anyOf("]}");
    private static final double[] BLANK = {};

    private final VolumeInput input;
    private final Consumer<String> warnings;
    private final Deque<String> pending = new ArrayDeque<>();
    private final Deque<double[]> ahead = new ArrayDeque<>();
    private List<Long> statedSize = List.of();
    private int titleLines;
    private int width;
    private boolean begun;
    private boolean blankPassed;

    MatrixRows(VolumeInput input, Consumer<String> warnings) {
        this.input = input;
        this.warnings = warnings;
    }

    /** Returns the next row, which is empty between levels, or null at the end. */
    double @Nullable [] next() throws IOException {
        if (width == 0) {
            begin();
        }
        double[] row = ahead.isEmpty() ? parseNext() : ahead.remove();
        if (row != null && row.length > 0 && row.length != width) {
            throw input.faultInLine(Wording.rowLength(row.length, width));
        }
        return row;
    }

    int width() {
        return width;
    }

    long lineNumber() {
        return input.lineNumber();
    }

    List<Long> statedSize() {
        return statedSize;
    }

    private void begin() throws IOException {
        double[] first = nextFilled();
        if (first == null) {
            return;
        }
        width = first.length;
        if (width > 2
                && Arrays.equals(
                        first, IntStream.range(0, width).asDoubleStream().toArray())) {
            warn(
                    "the first row counts from 0, as pandas names columns; it is read as cells, so save with header=False");
        }
        double[] second = nextFilled();
        if (second != null
                && width == 2
                && second.length != 2
                && (first[0] == second.length || first[1] == second.length)) {
            statedSize = List.of((long) first[0], (long) first[1]);
            width = second.length;
        } else {
            ahead.add(first);
            if (second != null && blankPassed) {
                ahead.add(BLANK);
            }
        }
        if (second != null) {
            ahead.add(second);
        }
    }

    private double @Nullable [] nextFilled() throws IOException {
        blankPassed = false;
        double[] row = parseNext();
        for (; row != null && row.length == 0; row = parseNext()) {
            blankPassed = true;
        }
        return row;
    }

    /** Returns the cells of the next row as text, which are none between levels, or null at the end. */
    @Nullable
    List<String> nextCells() throws IOException {
        for (String text = nextText(); text != null; text = nextText()) {
            List<String> cells = MatrixCells.split(text);
            if (begun || titleLines == MOST_TITLE_LINES || !isTitle(text, cells)) {
                begun |= !cells.isEmpty();
                return cells;
            }
            titleLines++;
            warn("passed over the title " + Wording.quote(text.strip()));
        }
        return null;
    }

    private double @Nullable [] parseNext() throws IOException {
        List<String> cells = nextCells();
        return cells == null ? null : MatrixCells.parse(cells, input);
    }

    private static boolean isTitle(String text, List<String> cells) {
        long numbers = cells.stream().filter(MatrixCells::isNumber).count();
        return !cells.isEmpty()
                && !MatrixCells.isNumber(cells.get(0))
                && !cells.get(0).isEmpty()
                && 2 * numbers <= cells.size()
                && text.codePoints().filter(Character::isLetter).count() >= 2;
    }

    /** Returns the text of a row. Where there are brackets, they end the rows and the levels, and lines do not. */
    private @Nullable String nextText() throws IOException {
        while (pending.isEmpty()) {
            String line = nextLine();
            if (line == null || (OPENING.matchesNoneOf(line) && CLOSING.matchesNoneOf(line))) {
                return line;
            }
            StringBuilder joined = new StringBuilder(line);
            boolean open = OPENING.lastIndexIn(line) > CLOSING.lastIndexIn(line);
            while (open && joined.length() < LONGEST_ROW && (line = nextLine()) != null) {
                joined.append(' ').append(line);
                open = OPENING.lastIndexIn(line) >= CLOSING.lastIndexIn(line);
            }
            if (open) {
                throw input.faultInLine("a bracket is not closed");
            }
            List<String> pieces = Splitter.on(CLOSING).splitToList(joined);
            for (String piece : pieces.subList(0, pieces.size() - 1)) {
                pending.add(piece.substring(OPENING.lastIndexIn(piece) + 1));
            }
        }
        return pending.remove();
    }

    /** Passes the comments that {@code numpy.savetxt} writes, and the fences of pasted code. */
    private @Nullable String nextLine() throws IOException {
        String line = input.line();
        while (line != null && (line.startsWith("```") || line.startsWith("# "))) {
            line = input.line();
        }
        return line;
    }

    private void warn(String warning) {
        warnings.accept(input.name() + ":" + input.lineNumber() + ": " + warning);
    }
}
