package dev.voxwend.volumes.nrrd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Movement;
import dev.voxwend.volumes.common.Samples;
import dev.voxwend.volumes.common.Volumes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NrrdTest extends FormatConformance {
    private static final String HEADER =
            "NRRD0005\n# note\nkey:=a: b\ntype: unsigned short\ndimension: 3\nsizes: 67 3 2\nendian: big\n";
    private static final String PLACE =
            "space: LPS\nspace directions: (0, 2, 0) (-3,0,0) (0,0,4)\nspace origin: (10,20,30)\n";
    private static final String PLANE = "NRRD0001\ntype: float\ndimension: 2\nsizes: 2 2\nencoding: text\n";

    @Override
    protected FormatProvider provider() {
        return new NrrdFormat();
    }

    @Override
    protected List<byte[]> samples() throws IOException {
        String text = IntStream.range(0, 402)
                .mapToObj(i -> "" + Volumes.pattern(i % 67, i / 67 % 3, i / 201))
                .collect(Collectors.joining(" "));
        return List.of(
                Samples.file((HEADER + PLACE + "encoding: raw\n\n").replace("\n", "\r\n"), Samples.patterned(">u2")),
                Samples.file(
                        HEADER + PLACE + "encoding: gz\nlineskip: 1\nbyte skip: 2\n\nskipped\n",
                        Samples.gzip(Samples.file("..", Samples.patterned(">u2")))),
                Samples.file(HEADER + PLACE + "Encoding: ASCII\n\n" + text));
    }

    @Test
    void readsEveryEncoding() throws IOException {
        for (byte[] file : samples()) {
            Problem problem = Volumes.read(file, Volumes.WEIGHTS);
            assertThat(problem.grid()).isEqualTo(Samples.PATTERN);
            assertThat(problem.movement()).isEqualTo(Movement.neighbours(26).withSpacing(2, 3, 4));
            Samples.assertCentre(problem, new Cell(1, 1, 1), 7, 22, 34);
        }
    }

    @Test
    void placesAPlaneByItsSpacings() throws IOException {
        Problem problem = Volumes.read(
                Samples.file(PLANE + "spacings: -2 nan\naxis mins: 10 20\ncenters: cell node\n\n0 1\n1 0"));
        assertThat(problem.isPlane()).isTrue();
        Samples.assertCentre(problem, new Cell(1, 1, 0), 7, 21, 0);
    }

    @Test
    void readsDetachedDataFromRegularFilesOnly(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("a.raw"), Samples.file("preamble", Samples.patterned(">u2")));
        Files.write(folder.resolve("b.raw.gz"), Samples.gzip(Samples.patterned(">u2")));
        Files.createDirectory(folder.resolve("c.raw"));
        Path header = folder.resolve("in.nhdr");
        for (String rest :
                List.of("encoding: raw\nbyte skip: -1\ndata file: a.raw", "encoding: gzip\ndatafile: ./b.raw.gz\n")) {
            assertThat(Samples.read(Files.writeString(header, HEADER + rest), Volumes.WEIGHTS)
                            .grid())
                    .isEqualTo(Samples.PATTERN);
        }
        Samples.assertRefused(
                Files.writeString(header, HEADER + "encoding: raw\ndata file: c.raw"), "not a regular file");
        Samples.assertRefused(
                Files.writeString(header, HEADER + "encoding: raw\ndata file: LIST\na.raw\n"), "expected one file");
    }

    @Test
    void namesWhatIsWrong() throws IOException {
        Samples.assertRefused(Samples.file(HEADER + "encoding: bzip2\n\n"), "in:8: 'encoding' is 'bzip2'");
        Samples.assertRefused(Samples.file(HEADER + "encoding: raw\nkinds: RGB-color domain domain\n\n"), "67 values");
        Samples.assertRefused(Samples.file(HEADER.replace("endian: big", "encoding: raw") + "\n"), "no 'endian'");
        Samples.assertRefused(
                Samples.file(HEADER + "encoding: gzip\n\n", Samples.gzip(new byte[99999])), "holds more than");
        Samples.assertRefused(Samples.file(PLANE + "\n0 1 1"), "truncated");
        Samples.assertRefused(Samples.file(PLANE + "\n0 1 1 0 0"), "more numbers");
        Samples.assertRefused(Samples.file(HEADER + "encoding: raw\n\n", new byte[900]), "more bytes after");
        Samples.assertRefused(Samples.file(HEADER + "encoding: raw\nkinds: domain domain time\n\n"), "or moments");
        Samples.assertRefused(Samples.file(HEADER + "encoding: raw\nkinds: list domain domain\n\n"), "67 values");
        Samples.assertRefused(
                Samples.file(PLANE + "spacings: 1 1\nunits: \"mm\" \"s\"\n\n0 0 0 0"), "one unit of length");
    }

    @Test
    void survivesMutations() throws IOException {
        Samples.assertSurvivesMutations(provider(), samples(), Volumes.WEIGHTS);
    }

    @Test
    void theEndsOfAnAxisGiveItsSpacing() throws IOException {
        String ends = PLANE + "axis mins: 10 -20\naxis maxs: 11 -26\n";
        Problem cells = Volumes.read(Samples.file(ends + "\n0 0 0 0"));
        assertThat(cells.movement()).isEqualTo(Movement.neighbours(26).withSpacing(0.5, 3, 1));
        Samples.assertCentre(cells, new Cell(1, 1, 0), 10.75, -24.5, 0);
        Problem nodes = Volumes.read(Samples.file(ends + "centerings: node cell\n\n0 0 0 0"));
        Samples.assertCentre(nodes, new Cell(1, 1, 0), 11, -24.5, 0);
    }
}
