package dev.voxwend.formats.matrix;

import com.google.common.base.CharMatcher;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.formats.text.LevelCounter;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.SeekableInput;
import dev.voxwend.internal.io.SingleGridFormat;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.internal.io.VolumeInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Rows of numbers as text. The input is read twice, first for its shape, so that the numbers are never all in memory. */
public final class MatrixFormat extends SingleGridFormat {
    private static final int LONG_ROW = 100;
    /** A PGM, the samples after another header, or a benchmark map, which is also words and then rows of numbers. */
    private static final String OTHER_FORMAT = "^P[1-6]\\s|[\\x00-\\x08]|(?im:^\\W{0,9}((rev_)?voxel|version)\\W+\\d)";

    /** Makes the provider. */
    public MatrixFormat() {
        super("matrix", "rows of numbers, or of bare 0 and 1, with a blank line between levels");
    }

    @Override
    public boolean recognises(byte[] head) {
        List<List<String>> rows = firstRows(head);
        if (rows.size() > 2
                && rows.get(0).size() == 2
                && rows.get(0).contains(Integer.toString(rows.get(1).size()))) {
            rows = rows.subList(1, rows.size());
        }
        // A judge's numbers come in lines that differ in length. A row too long for the head is told by its beginning.
        boolean alike = rows.size() == 1
                ? head.length == Source.HEAD_BYTES && rows.get(0).size() > LONG_ROW
                : rows.size() > 1 && rows.get(0).size() == rows.get(1).size();
        return alike && areNumbers(rows);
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

    private static List<List<String>> firstRows(byte[] head) {
        String text = text(head);
        if (occurs(OTHER_FORMAT, text)) {
            return List.of();
        }
        int lastEnd = CharMatcher.anyOf("\r\n]").lastIndexIn(text);
        int length = head.length == Source.HEAD_BYTES && lastEnd >= 0 ? lastEnd + 1 : head.length;
        MatrixRows rows = new MatrixRows(VolumeInput.of("", new ByteArrayInputStream(head, 0, length)), warning -> {});
        List<List<String>> first = new ArrayList<>();
        try {
            for (List<String> row = rows.nextCells(); row != null && first.size() < 3; row = rows.nextCells()) {
                if (!row.isEmpty()) {
                    first.add(row);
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
            GridBuilder grid = measure(source, rows(source, input, options::warn), options);
            int height = grid.bounds().sizeY();
            VolumeBuilder volume = new VolumeBuilder(source.name(), grid, SampleType.FLOAT64, options);
            ByteBuffer samples = ByteBuffer.allocate(grid.bounds().sizeX() * Double.BYTES);
            MatrixRows rows = rows(source, input, warning -> {});
            long index = 0;
            for (double[] row = rows.next(); row != null; row = rows.next()) {
                if (row.length > 0) {
                    samples.asDoubleBuffer().put(row);
                    volume.putRow(0, (int) (index % height), (int) (index / height), samples, 0, row.length);
                    index++;
                }
            }
            return grid.bounds().sizeZ() == 1 ? volume.finish().asPlane() : volume.finish();
        }
    }

    private static MatrixRows rows(Source source, SeekableInput input, Consumer<String> warnings) throws IOException {
        return new MatrixRows(
                VolumeInput.of(source.name(), input.stream(0, input.lengthUpTo(Long.MAX_VALUE), "the text")), warnings);
    }

    private static GridBuilder measure(Source source, MatrixRows rows, ReadOptions options) throws IOException {
        LevelCounter levels = new LevelCounter(source.name());
        for (double[] row = rows.next(); row != null; row = rows.next()) {
            if (row.length == 0) {
                levels.endLevel();
            } else {
                levels.addRow(rows.lineNumber());
            }
        }
        return levels.openGrid(rows.width(), rows.statedSize(), options);
    }
}
