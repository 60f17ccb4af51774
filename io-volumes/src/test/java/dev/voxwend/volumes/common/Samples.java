package dev.voxwend.volumes.common;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Bytes;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Formats;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds the parts of small files without the code under test, and damages whole ones. */
public final class Samples {
    // A row crosses a word of 64 cells.
    public static final int SIZE_X = 67;
    public static final int SIZE_Y = 3;
    public static final int SIZE_Z = 2;

    /** What {@link #patterned} gives when it is read as weights. */
    public static final Grid PATTERN = Volumes.weighted(SIZE_X, SIZE_Y, SIZE_Z, Volumes::pattern);

    private static final int MUTATIONS = 300;
    private static final int HEADER_BYTES = 400;
    private static final byte[] EXTREMES = {0, 1, -1, 127, -128, '9', '-', ' ', '\n'};

    private Samples() {}

    /** Returns the samples of {@link Volumes#pattern} in a NumPy type such as {@code >i2}. */
    public static byte[] patterned(String type) {
        int cells = SIZE_X * SIZE_Y * SIZE_Z;
        ByteBuffer samples = ByteBuffer.allocate(cells * (type.charAt(2) - '0'))
                .order(type.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < cells; i++) {
            int value = Volumes.pattern(i % SIZE_X, i / SIZE_X % SIZE_Y, i / SIZE_X / SIZE_Y);
            switch (type.substring(1)) {
                case "u1", "i1" -> samples.put((byte) value);
                case "u2", "i2" -> samples.putShort((short) value);
                case "u4", "i4" -> samples.putInt(value);
                case "u8", "i8" -> samples.putLong(value);
                case "f4" -> samples.putFloat((float) value);
                default -> samples.putDouble(value);
            }
        }
        return samples.array();
    }

    public static byte[] file(String header, byte... samples) {
        return Bytes.concat(header.getBytes(ISO_8859_1), samples);
    }

    public static byte[] gzip(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes);
        }
        return packed.toByteArray();
    }

    public static byte[] zip(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(packed)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(java.time.LocalDateTime.of(2000, 1, 1, 0, 0));
                out.putNextEntry(entry);
                out.write(file.getValue());
            }
        }
        return packed.toByteArray();
    }

    public static Problem read(Path file, ReadOptions options) throws IOException {
        try (Source source = Source.open(file)) {
            return Formats.load().recognise(source).read(source, options).next().orElseThrow();
        }
    }

    public static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> Volumes.read(file))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("in")
                .hasMessageContaining(cause);
    }

    public static void assertRefused(Path file, String cause) {
        assertThatThrownBy(() -> read(file, ReadOptions.defaults()))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(cause);
    }

    public static void assertCentre(Problem problem, Cell cell, double x, double y, double z) {
        Point centre = problem.geometry().orElseThrow().centre(cell);
        assertThat(new double[] {centre.x(), centre.y(), centre.z()})
                .containsExactly(new double[] {x, y, z}, within(1e-3));
    }

    /** Changes a few bytes, mostly of the header, many times over. Each file must be read, or refused by name. */
    public static void assertSurvivesMutations(FormatProvider format, List<byte[]> files, ReadOptions options) {
        Random random = new Random(13);
        int refused = 0;
        for (int i = 0; i < MUTATIONS; i++) {
            byte[] file = files.get(i % files.size()).clone();
            for (int change = random.nextInt(3); change >= 0; change--) {
                int at = random.nextInt(random.nextInt(4) == 0 ? file.length : Math.min(file.length, HEADER_BYTES));
                file[at] = random.nextBoolean() ? EXTREMES[random.nextInt(EXTREMES.length)] : (byte) random.nextInt();
            }
            int length = i % 10 == 0 ? random.nextInt(file.length) : file.length;
            try (Source source = Source.of("in", new ByteArrayInputStream(file, 0, length))) {
                format.read(source, options).next().orElseThrow();
            } catch (FormatException fault) {
                assertThat(fault.source()).startsWith("in");
                refused++;
            } catch (IOException | RuntimeException crash) {
                throw new AssertionError("mutation " + i + " gave " + crash, crash);
            }
        }
        assertThat(refused).isPositive();
    }
}
