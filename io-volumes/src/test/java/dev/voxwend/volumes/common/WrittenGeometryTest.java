package dev.voxwend.volumes.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.format.Formats;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.format.Geometry.Space;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Movement;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrittenGeometryTest {
    private static Problem writtenAndRead(String format, Geometry geometry, Box box, boolean withoutSform)
            throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Formats.load()
                .named(format)
                .volumeWriter()
                .orElseThrow()
                .withGeometry(geometry)
                .writeFloats(box, Volumes::pattern, out);
        byte[] file = out.toByteArray();
        if (withoutSform) {
            file[254] = 0;
        }
        return Volumes.read(file, Volumes.WEIGHTS);
    }

    @ParameterizedTest
    @CsvSource({"nifti, false", "nifti, true", "nrrd, false"})
    void keepsEveryWayOfLayingTheAxes(String format, boolean withoutSform) throws IOException {
        List<Point> ways = List.of(
                new Point(1, 0, 0),
                new Point(0, 1, 0),
                new Point(0, 0, 1),
                new Point(2, 2, -1),
                new Point(-1, 2, 2),
                new Point(2, -1, 2));
        for (int i = 0; i < 96; i++) {
            Point[] axes = new Point[3];
            for (int axis = 0; axis < 3; axis++) {
                Point way = ways.get(i / 48 * 3 + (i / 8 + axis * (1 + i / 24 % 2)) % 3);
                int sign = (i >> axis & 1) == 0 ? 1 : -1;
                axes[axis] = new Point(sign * way.x(), sign * way.y(), sign * way.z());
            }
            Geometry geometry = Geometry.spaced(0.3, 0.5, 2)
                    .withOrigin(new Point(-7, 8.5, 90))
                    .withDirections(axes[0], axes[1], axes[2])
                    .withUnit("um")
                    .withSpace(Space.RAS);
            Problem read = writtenAndRead(format, geometry, Samples.PATTERN.bounds(), withoutSform);
            Point centre = geometry.centre(new Cell(1, 2, 1));
            Samples.assertCentre(read, new Cell(1, 2, 1), centre.x(), centre.y(), centre.z());
            assertThat(read.geometry().orElseThrow().unit()).isEqualTo("um");
            assertThat(read.geometry().orElseThrow().space()).isEqualTo(Space.RAS);
            assertThat(read.grid()).isEqualTo(Samples.PATTERN);
        }
    }

    @Test
    void keepsThePlaceInAPatientAcrossConventions() throws IOException {
        Geometry lps =
                Geometry.spaced(1, 2, 3).withOrigin(new Point(10, 20, 30)).withSpace(Space.LPS);
        Box part = Box.between(new Cell(1, 1, 1), new Cell(2, 2, 2));
        Samples.assertCentre(writtenAndRead("nifti", lps, part, false), new Cell(1, 1, 1), -12, -24, 36);
        Samples.assertCentre(writtenAndRead("nrrd", lps, part, false), new Cell(1, 1, 1), 12, 24, 36);
    }

    @Test
    void writesALongSideAsNiftiTwo() throws IOException {
        Problem read = writtenAndRead("nifti", Geometry.spaced(0.1, 1, 1), Box.sized(32768, 1, 1), false);
        assertThat(read.grid()).isEqualTo(Volumes.weighted(32768, 1, 1, Volumes::pattern));
        assertThat(read.movement()).isEqualTo(Movement.neighbours(26).withSpacing(0.1, 1, 1));
    }

    /** Returns a file whose qform lies at 10,-20,30 and whose sform at -90,-126,-72, with a spacing of 0.5, 0.75, 2. */
    private static ByteBuffer nifti(int qformCode, int sformCode, int unit) {
        ByteBuffer file = ByteBuffer.allocate(353).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(0, 348).putShort(70, (short) 2).put(123, (byte) unit).put(344, Samples.file("n+1"));
        file.putShort(252, (short) qformCode).putShort(254, (short) sformCode);
        file.position(40).asShortBuffer().put(new short[] {3, 1, 1, 1});
        file.position(76).asFloatBuffer().put(new float[] {1, 0.5f, 0.75f, 2});
        file.position(268)
                .asFloatBuffer()
                .put(new float[] {10, -20, 30, 0.5f, 0, 0, -90, 0, 0.75f, 0, -126, 0, 0, 2, -72});
        return file;
    }

    private static byte[] nrrd(String place) {
        return Samples.file("NRRD0004\ntype: uchar\ndimension: 2\nsizes: 1 1\nencoding: raw\n" + place + "\n\0");
    }

    private static ByteBuffer asNifti(byte[] file) throws IOException {
        return ByteBuffer.wrap(Volumes.write("nifti", Volumes.read(file))).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Test
    void carriesOverBothFormsOfANiftiHeaderAndTheirCodes() throws IOException {
        ByteBuffer input = nifti(1, 4, 3);
        ByteBuffer output = asNifti(input.array());
        assertThat(output.slice(252, 76)).isEqualTo(input.slice(252, 76));
        assertThat(output.get(123)).isEqualTo((byte) 3);
        assertThat(asNifti(nifti(0, 0, 2).array()).getInt(252)).isZero();
    }

    /** The places are those at which SimpleITK 2.5 opens each input, in RAS and millimetres. */
    @ParameterizedTest
    @CsvSource({
        "1, 4, 2, 10.5, -19.25, 32",
        "1, 1, 2, -89.5, -125.25, -70",
        "0, 4, 2, -89.5, -125.25, -70",
        "2, 0, 1, 10500, -19250, 32000",
        "1, 2, 3, 0.0105, -0.01925, 0.032"
    })
    void aNrrdLiesWhereItkOpensItsNiftiInput(int qformCode, int sformCode, int unit, double x, double y, double z)
            throws IOException {
        Problem input = Volumes.read(nifti(qformCode, sformCode, unit).array());
        Geometry output = Volumes.read(Volumes.write("nrrd", input)).geometry().orElseThrow();
        Point centre = output.centre(new Cell(1, 1, 1));
        assertThat(new double[] {centre.x(), centre.y(), centre.z()})
                .containsExactly(new double[] {x, y, z}, within(1e-9));
        assertThat(output.unit()).isEqualTo("mm");
    }

    @Test
    void axesWithoutAnatomyAreLpsToItkAndTheirOwnToUs() throws IOException {
        byte[] input = nrrd("space directions: (0.5,0) (0,0.75)\nspace origin: (10,20)\nspace units: \"um\" \"um\"\n");
        ByteBuffer output = asNifti(input);
        float[] rows = new float[8];
        output.position(280).asFloatBuffer().get(rows);
        assertThat(rows).containsExactly(new float[] {-0.5f, 0, 0, -10, 0, -0.75f, 0, -20}, within(1e-9f));
        assertThat(output.get(123)).as("a unit that ITK would convert").isZero();
        assertThat(Volumes.read(output.array()).geometry())
                .isEqualTo(Volumes.read(input).geometry());
    }

    @ParameterizedTest
    @ValueSource(strings = {"nifti", "nrrd", "tiff"})
    void theMovesComeBackAsTheyWere(String format) throws IOException {
        for (Problem input : List.of(Volumes.read(nrrd("")), Volumes.read(nrrd("spacings: 2 3\n")))) {
            assertThat(Volumes.read(Volumes.write(format, input))).isEqualTo(input);
        }
    }
}
