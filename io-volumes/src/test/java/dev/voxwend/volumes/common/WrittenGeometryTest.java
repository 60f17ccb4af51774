package dev.voxwend.volumes.common;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
}
