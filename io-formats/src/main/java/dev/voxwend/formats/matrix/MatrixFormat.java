package dev.voxwend.formats.matrix;

import com.google.common.base.CharMatcher;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.formats.matrix.MatrixRows.Line;
import dev.voxwend.formats.text.LevelCounter;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.SeekableInput;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.internal.text.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Rows of numbers as text. The input is read twice, first for its shape, so that the numbers are never all in memory. */
public final class MatrixFormat extends SingleGridFormat {
    private static final int LONG_ROW = 100;
    /** A PGM, the samples after another header, or a benchmark map, which is also words and then rows of numbers. */
    private static final String OTHER_FORMAT = "^P[1-6]\\s|[\\x00-\\x08]|(?im:^\\W{0,9}((rev_)?voxel|version)\\W+\\d)";

    /** Makes the provider. */
    public MatrixFormat() {
        super("matrix", "rows of numbers, or of bare digits, with a blank line between levels");
    }

    @Override
    public boolean recognises(byte[] head) {
        List<List<String>> rows = firstRows(head);
        // A judge's numbers come in lines that differ in length. A row too long for the head is told by its beginning.
        boolean alike = rows.size() == 1
                ? head.length == Source.HEAD_BYTES && rows.get(0).size() > LONG_ROW
                : rows.size() > 1 && rows.get(0).size() == rows.get(1).size();
        return alike && areNumbers(rows) && !isDrawn(rows);
    }

    @Override
    public boolean resembles(byte[] head) {
        return areNumbers(firstRows(head));
    }

    /** A few cells that are no numbers are this format's faults to report. */
    private static boolean areNumbers(List<List<String>> rows) {
        List<String> cells = rows.stream().flatMap(List::stream).toList();
        long numbers = cells.stream().filter(MatrixCells::isNumber).count();
        return !rows.isEmpty() && rows.get(0).size() > 1 && 3 * numbers > 2L * cells.size();
    }

    /** Single digits with a letter or a sign among them are a maze, and so is one digit among spaces. */
    private static boolean isDrawn(List<List<String>> rows) {
        List<String> cells = rows.stream().flatMap(List::stream).toList();
        boolean marked = cells.stream()
                .anyMatch(cell -> cell.matches("\\d*[\\p{L}#*@.]\\d*|(?=.{4})[01]*\\p{L}[01]*\\p{L}[01]*")
                        && !MatrixCells.isNumber(cell));
        // A row of bare digits with an E or a point in it passes for one number.
        Set<Integer> widths = rows.stream().map(List::size).collect(Collectors.toSet());
        boolean oneNumber = rows.stream()
                .anyMatch(row -> row.size() == 1
                        && row.get(0).matches("\\d*[Ee.]\\d*")
                        && widths.contains(row.get(0).length()));
        boolean ragged = rows.stream().map(List::size).distinct().count() > 1
                || cells.stream().map(String::length).distinct().count() > 1;
        return marked
                || oneNumber
                || (ragged && String.join("", cells).chars().distinct().count() == 1);
    }

    /** Returns the rows in a file's head, or none if it has another format's header. */
    private static List<List<String>> firstRows(byte[] head) {
        String text = text(head);
        List<List<String>> first = new ArrayList<>();
        if (occurs(OTHER_FORMAT, text)) {
            return first;
        }
        int lastEnd = CharMatcher.anyOf("\r\n]}").lastIndexIn(text);
        int length = head.length == Source.HEAD_BYTES && lastEnd >= 0 ? lastEnd + 1 : head.length;
        try {
            MatrixRows rows =
                    new MatrixRows(VolumeInput.of("", new ByteArrayInputStream(head, 0, length)), warning -> {});
            for (Line row = rows.next(); row != null; row = rows.next()) {
                if (!row.isBlank()) {
                    first.add(row.cells());
                }
            }
        } catch (IOException unclosedBracket) {
            return first;
        }
        return first;
    }

    @Override
    protected Problem readGrid(Source source, ReadOptions options) throws IOException {
        source.requireText();
        try (SeekableInput input = SeekableInput.open(source)) {
            MatrixRows rows = rows(source, input, options::warn);
            Box box = measure(source, rows);
            rows.statedSize().requireAmong(List.of(box), source.name());
            List<Long> others = rows.statedSize().otherNumbers(List.of(box));
            return new MatrixEnds(source.name(), choice -> fill(source, input, box, choice), options).read(others);
        }
    }

    private static Problem fill(Source source, SeekableInput input, Box box, ReadOptions options) throws IOException {
        VolumeBuilder volume = new VolumeBuilder(source.name(), Grid.builder(box), SampleType.FLOAT64, options);
        ByteBuffer samples = ByteBuffer.allocate(box.sizeX() * Double.BYTES);
        MatrixRows rows = rows(source, input, warning -> {});
        long index = 0;
        for (Line row = rows.next(); row != null; row = rows.next()) {
            if (!row.isBlank()) {
                samples.asDoubleBuffer().put(MatrixCells.parse(row));
                volume.putRow(0, (int) (index % box.sizeY()), (int) (index / box.sizeY()), samples, 0, box.sizeX());
                index++;
            }
        }
        return box.sizeZ() == 1 ? volume.finish().asPlane() : volume.finish();
    }

    private static MatrixRows rows(Source source, SeekableInput input, Consumer<String> warnings) throws IOException {
        return new MatrixRows(
                VolumeInput.of(source.name(), input.stream(0, input.lengthUpTo(Long.MAX_VALUE), "the text")), warnings);
    }

    private static Box measure(Source source, MatrixRows rows) throws IOException {
        LevelCounter levels = new LevelCounter(source.name());
        Ambiguities ambiguities = new Ambiguities(rows);
        int width = 0;
        for (Line row = rows.next(); row != null; row = rows.next()) {
            if (row.isBlank()) {
                levels.endLevel();
                continue;
            }
            ambiguities.add(row, MatrixCells.parse(row));
            width = width == 0 ? row.cells().size() : width;
            if (row.cells().size() != width) {
                throw row.fault(Wording.rowLength(row.cells().size(), width)
                        + (rows.statedSize().lines() > 0 || row.cells().size() < width / 2
                                ? "; remove the line if it is no row"
                                : ""));
            }
            levels.addRow(row.number());
        }
        ambiguities.requireNone();
        return levels.openGrid(width, rows.isBracketed()).bounds();
    }
}
