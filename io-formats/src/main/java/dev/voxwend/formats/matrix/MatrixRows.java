package dev.voxwend.formats.matrix;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.voxwend.format.FormatException;
import dev.voxwend.formats.text.StatedSize;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows of a matrix as cells of text, after any title and any lines of its size. */
final class MatrixRows {
    private static final int MOST_TITLE_LINES = 4;
    private static final int MOST_HEADER_LINES = 5;
    private static final int MOST_HEADER_NUMBERS = 8;

    private final VolumeInput input;
    private final MatrixText text;

    /** The first lines, which are read ahead to tell a header from a row. */
    private final List<Line> ahead = new ArrayList<>();

    private final StatedSize statedSize;
    private List<String> columnNames = List.of();

    MatrixRows(VolumeInput input, Consumer<String> warnings) throws IOException {
        this.input = input;
        text = new MatrixText(input);
        Line line = read();
        for (int titles = 0;
                line != null && (line.isBlank() || (titles < MOST_TITLE_LINES && isTitle(line)));
                line = read()) {
            if (!line.isBlank()) {
                titles++;
                columnNames = line.cells;
                warnings.accept(input.name() + ":" + line.number + ": passed over the title "
                        + Wording.quote(line.text.strip()));
            }
        }
        List<Line> filled = new ArrayList<>();
        while (line != null) {
            if (!line.isBlank()) {
                filled.add(line);
            }
            if (!line.isBlank() || !ahead.get(ahead.size() - 1).isBlank()) {
                ahead.add(line);
            }
            line = filled.size() < MOST_HEADER_LINES + 2 ? read() : null;
        }
        int headerLines = headerLines(filled);
        statedSize = new StatedSize(wholeNumbers(filled.subList(0, headerLines)), headerLines);
        ahead.subList(0, filled.isEmpty() ? 0 : ahead.indexOf(filled.get(headerLines)))
                .clear();
    }

    /** Returns the next row, which is blank between levels, or null at the end. */
    @Nullable
    Line next() throws IOException {
        return ahead.isEmpty() ? read() : ahead.remove(0);
    }

    StatedSize statedSize() {
        return statedSize;
    }

    /** Returns the cells of the last line of the title. */
    List<String> columnNames() {
        return columnNames;
    }

    boolean isBracketed() {
        return text.isBracketed();
    }

    private @Nullable Line read() throws IOException {
        String row = text.next();
        return row == null ? null : new Line(input.name(), input.lineNumber(), row, MatrixCells.split(row));
    }

    /**
     * A header's lines are not as long as the rows after it. Its first or second number gives their length, or a line of
     * its own does.
     */
    private static int headerLines(List<Line> lines) {
        for (int count = Math.min(MOST_HEADER_LINES, lines.size() - 1); count > 0; count--) {
            int width = lines.get(count).cells.size();
            List<Line> header = lines.subList(0, count);
            List<Long> numbers = wholeNumbers(header);
            boolean differs = header.stream().allMatch(line -> line.cells.size() != width);
            boolean alike =
                    count + 1 == lines.size() || lines.get(count + 1).cells.size() == width;
            if (differs
                    && alike
                    && width > 1
                    && (numbers.subList(0, Math.min(2, numbers.size())).contains((long) width)
                            || header.stream()
                                    .anyMatch(
                                            line -> wholeNumbers(List.of(line)).equals(List.of((long) width))))) {
                return count;
            }
        }
        return 0;
    }

    /** Returns none unless the lines hold a few whole numbers and nothing else. */
    private static List<Long> wholeNumbers(List<Line> lines) {
        List<Long> numbers = new ArrayList<>();
        for (Line line : lines) {
            for (String word : Splitter.on(CharMatcher.whitespace().or(CharMatcher.anyOf(",;\"()")))
                    .omitEmptyStrings()
                    .split(line.text)) {
                if (numbers.size() == MOST_HEADER_NUMBERS || !word.matches("0|[1-9]\\d{0,8}")) {
                    return List.of();
                }
                numbers.add(Long.valueOf(word));
            }
        }
        return numbers;
    }

    private static boolean isTitle(Line line) {
        long numbers = line.cells.stream().filter(MatrixCells::isNumber).count();
        return !MatrixCells.isNumber(line.cells.get(0))
                && !line.cells.get(0).isEmpty()
                && 2 * numbers <= line.cells.size()
                && line.text.codePoints().filter(Character::isLetter).count() >= 2;
    }

    /** A row, with its place in the input. */
    record Line(String source, long number, String text, List<String> cells) {
        boolean isBlank() {
            return cells.isEmpty();
        }

        FormatException fault(String cause) {
            return new FormatException(source, number, 0, cause);
        }
    }
}
