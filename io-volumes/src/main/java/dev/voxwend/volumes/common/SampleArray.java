package dev.voxwend.volumes.common;

import com.google.common.primitives.Longs;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.CellRule;
import dev.voxwend.internal.io.NumberText;
import dev.voxwend.internal.io.SampleType;
import dev.voxwend.internal.io.VolumeBuilder;
import dev.voxwend.internal.io.VolumeInput;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** An array that a header describes, with x changing fastest, and the way from its samples to a problem. */
public final class SampleArray {
    private final long[] sides;
    private final GridBuilder grid;
    private final SampleType type;
    private final ByteOrder order;

    /**
     * Checks the sides that a file claims.
     *
     * @param sides x and y for a plane, or x, y and z
     */
    public SampleArray(String source, long[] sides, SampleType type, ByteOrder order) throws FormatException {
        this.sides = sides.clone();
        this.grid = VolumeBuilder.openGrid(source, sides[0], sides[1], sides.length > 2 ? sides[2] : 1);
        this.type = type;
        this.order = order;
    }

    /** Returns the size of all the samples. */
    public long bytes() {
        return grid.bounds().cellCount() * type.bytes();
    }

    /** Reads the samples, and checks what follows them. */
    public Problem read(VolumeInput input, CellRule rule) throws IOException {
        Problem problem = readSamples(input, rule);
        input.finish(toString());
        return problem;
    }

    /** Reads the samples, and nothing after them. */
    public Problem readSamples(VolumeInput input, CellRule rule) throws IOException {
        input.require(bytes(), toString());
        Box box = grid.bounds();
        VolumeBuilder volume = new VolumeBuilder(input.name(), grid, type, rule);
        int sizeX = box.sizeX();
        int sizeY = box.sizeY();
        long rows = (long) sizeY * box.sizeZ();
        try (RowsAhead ahead = new RowsAhead(input, rows, sizeX * type.bytes())) {
            for (long row = 0; row < rows; ) {
                ByteBuffer block = ahead.next().order(order);
                row = putRows(volume, block, row, sizeX, sizeY);
                if (row < rows && block.limit() < block.capacity()) {
                    throw input.truncated(this + ", at y = " + row % sizeY + ", z = " + row / sizeY);
                }
            }
        }
        return finish(volume);
    }

    /** Takes the whole rows of a block, and returns the number of the next. */
    private long putRows(VolumeBuilder volume, ByteBuffer block, long first, int sizeX, int sizeY)
            throws FormatException {
        int rowBytes = sizeX * type.bytes();
        int count = block.limit() / rowBytes;
        for (int i = 0; i < count; i++) {
            volume.putRow(0, (int) ((first + i) % sizeY), (int) ((first + i) / sizeY), block, i * rowBytes, sizeX);
        }
        return first + count;
    }

    /** Reads samples that are written as numbers, with white space or commas between them. */
    public Problem readText(VolumeInput input, CellRule rule) throws IOException {
        Box box = grid.bounds();
        input.require(2 * box.cellCount() - 1, this + " as text");
        VolumeBuilder volume = new VolumeBuilder(input.name(), grid, SampleType.FLOAT64, rule);
        ByteBuffer row = ByteBuffer.allocate(box.sizeX() * Double.BYTES);
        for (int z = 0; z < box.sizeZ(); z++) {
            for (int y = 0; y < box.sizeY(); y++) {
                for (int x = 0; x < box.sizeX(); x++) {
                    row.putDouble(x * Double.BYTES, nextNumber(input));
                }
                volume.putRow(0, y, z, row, 0, box.sizeX());
            }
        }
        if (!nextWord(input).isEmpty()) {
            throw input.fault("there are more numbers than in " + this + ", which the header claims");
        }
        return finish(volume);
    }

    /** Returns words such as {@code a volume of 4 x 3 x 2 uint8 samples}. */
    @Override
    public String toString() {
        return "a volume of " + Longs.join(" x ", sides) + " " + type.numpyName() + " samples";
    }

    private Problem finish(VolumeBuilder volume) throws FormatException {
        return sides.length == 2 ? volume.finish().asPlane() : volume.finish();
    }

    private double nextNumber(VolumeInput input) throws IOException {
        String word = nextWord(input);
        if (word.isEmpty()) {
            throw input.truncated(toString());
        }
        Double number = NumberText.parse(word);
        if (number == null) {
            throw input.fault("expected a number among the samples, found " + Wording.quote(word));
        }
        return number;
    }

    private static String nextWord(VolumeInput input) throws IOException {
        StringBuilder word = new StringBuilder();
        for (int c = input.read(); c >= 0; c = input.read()) {
            if (c > ' ' && c != ',') {
                word.append((char) c);
            } else if (!word.isEmpty()) {
                break;
            }
            if (word.length() > NumberText.LONGEST) {
                break;
            }
        }
        return word.toString();
    }
}
