package dev.voxwend.volumes.nifti;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.volumes.common.Samples;
import dev.voxwend.volumes.common.Volumes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NiftiTest extends FormatConformance {
    /** Returns a file of version 1 with the spacing 0.5, 0.7, 2 and no transform. */
    private static ByteBuffer one(String type, int code) {
        byte[] samples = Samples.patterned(type);
        ByteBuffer file = ByteBuffer.allocate(368 + samples.length)
                .order(type.startsWith(">") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        file.putInt(0, 348)
                .putShort(70, (short) code)
                .putFloat(108, 368)
                .put(344, Samples.file("n+1\0"))
                .put(368, samples);
        file.position(40).asShortBuffer().put(new short[] {4, 67, 3, 2, 1});
        file.position(76).asFloatBuffer().put(new float[] {1, 0.5f, 0.7f, 2});
        return file;
    }

    private static byte[] two() {
        byte[] samples = Samples.patterned(">i2");
        ByteBuffer file = ByteBuffer.allocate(544 + samples.length);
        file.putInt(540)
                .put(Samples.file("n+2\0\r\n\32\n"))
                .putShort((short) 4)
                .putLong(168, 544)
                .putInt(348, 1)
                .put(544, samples);
        file.position(16).asLongBuffer().put(new long[] {3, 67, 3, 2});
        file.position(400).asDoubleBuffer().put(new double[] {0, 2, 0, 10, -3, 0, 0, 20, 0, 0, 4, 30});
        return file.array();
    }

    @Override
    protected FormatProvider provider() {
        return new NiftiFormat();
    }

    @Override
    protected List<byte[]> samples() throws IOException {
        return List.of(one("<f4", 16).putShort(252, (short) 1).array(), two(), Samples.gzip(two()));
    }

    @ParameterizedTest
    @CsvSource({"<u1,2", ">i2,4", "<i4,8", ">f4,16", "<f8,64", ">i1,256", "<u2,512", ">u4,768", "<i8,1024", ">u8,1280"})
    void readsEveryType(String type, int code) throws IOException {
        Problem problem = Volumes.read(one(type, code).array(), Volumes.WEIGHTS);
        assertThat(problem.grid()).isEqualTo(Samples.PATTERN);
        assertThat(problem.movement()).isEqualTo(Movement.neighbours(26).withSpacing(0.5, 0.7, 2));
    }

    @Test
    void scalesBeforeSelecting() throws IOException {
        byte[] file = one("<i2", 4).putFloat(112, 0.1f).putFloat(116, -5).array();
        Grid grid = Volumes.read(file, ReadOptions.defaults().withOpenValues(value -> value == -4.7))
                .grid();
        assertThat(grid.isOpen(3, 0, 0)).isTrue();
        assertThat(grid.isOpen(4, 0, 0)).isFalse();
    }

    @Test
    void placesByTheSformAndElseTheQform() throws IOException {
        Samples.assertCentre(Volumes.read(two()), new Cell(1, 1, 1), 12, 17, 34);
        // A quarter turn about z, with z then flipped.
        ByteBuffer file = one("<u1", 2)
                .putShort(252, (short) 1)
                .putFloat(76, -1)
                .putFloat(264, (float) Math.sqrt(0.5))
                .putFloat(268, 100);
        Samples.assertCentre(Volumes.read(file.array()), new Cell(1, 1, 1), 99.3, 0.5, -2);
        file.putShort(254, (short) 2)
                .putFloat(280, 1)
                .putFloat(300, 1)
                .putFloat(304, 0.5f)
                .putFloat(320, 1);
        Samples.assertCentre(Volumes.read(file.array()), new Cell(1, 1, 1), 1, 1.5, 1);
        Problem sheared = Volumes.read(file.array());
        assertThat(sheared.geometry().orElseThrow().hasRightAngles()).isFalse();
        assertThat(sheared.movement().neighbourCount()).isEqualTo(6);
    }

    @Test
    void readsAPairOfFiles(@TempDir Path folder) throws IOException {
        byte[] header = Arrays.copyOf(
                one("<i2", 4).putFloat(108, 0).put(345, (byte) 'i').array(), 348);
        Files.write(folder.resolve("a.img"), Samples.patterned("<i2"));
        assertThat(Samples.read(Files.write(folder.resolve("a.hdr"), header), Volumes.WEIGHTS)
                        .grid())
                .isEqualTo(Samples.PATTERN);
    }

    @Test
    void refusesWhatIsNotOneWholeVolume(@TempDir Path folder) throws IOException {
        Samples.assertRefused(one("<u1", 2).putShort(48, (short) 5).array(), "series of 5 volumes");
        Samples.assertRefused(one("<u1", 128).array(), "colours");
        Samples.assertRefused(one("<u1", 2).putFloat(80, Float.NaN).array(), "geometry");
        byte[] huge = one("<u1", 2)
                .putShort(44, (short) 20000)
                .putShort(46, (short) 5000)
                .array();
        Samples.assertRefused(
                Files.write(folder.resolve("a.nii"), huge), "needs 6700000000 bytes, but only 402 are left");
        Samples.assertRefused(Files.write(folder.resolve("a.nii.gz"), Samples.gzip(huge)), "can hold at most");
        Samples.assertRefused(huge, "truncated");
        Samples.assertRefused(
                Files.write(folder.resolve("b.nii.gz"), Samples.gzip(Arrays.copyOf(two(), 99999))), "holds more than");
    }

    @Test
    void survivesMutations() throws IOException {
        Samples.assertSurvivesMutations(provider(), samples(), Volumes.WEIGHTS);
    }

    /** These are the factors with which nibabel squeezes a mask of 0.0 and 1.0 into each type. */
    @ParameterizedTest
    @CsvSource({
        "<u1, 2, 0, 255, 0.003921568859368563, 0",
        "<i2, 4, -32768, 32767, 1.5259021893143654e-05, 0.5000076293945312"
    })
    void aScaledMaskHoldsZeroAndOne(String type, int code, int low, int high, float slope, float intercept)
            throws IOException {
        ByteBuffer file =
                one(type, code).putFloat(112, slope).putFloat(116, intercept).position(368);
        for (int i = 0; file.hasRemaining(); i++) {
            int sample = i < 32 ? high : low;
            file = code == 2 ? file.put((byte) sample) : file.putShort((short) sample);
        }
        Problem problem = Volumes.read(file.array(), ReadOptions.defaults().withOpenValues(value -> value == 1));
        assertThat(problem.grid().countOpen()).isEqualTo(32);
        assertThat(problem.commonestValues()).containsOnlyKeys(0.0, 1.0);
    }
}
