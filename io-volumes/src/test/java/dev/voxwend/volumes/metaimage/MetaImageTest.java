package dev.voxwend.volumes.metaimage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Movement;
import dev.voxwend.volumes.common.Samples;
import dev.voxwend.volumes.common.Volumes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MetaImageTest extends FormatConformance {
    private static final String HEADER = """
            ObjectType = Image
            NDims = 3
            DimSize = 67 3 2
            ElementType = MET_SHORT
            ElementByteOrderMSB = True
            ElementSpacing = 2 3 4
            TransformMatrix = 0 1 0 -1 0 0 0 0 1
            Offset = 10 20 30
            """;
    private static final String LOCAL = "ElementDataFile = LOCAL\n";

    private static byte[] compressed(String header, byte[] samples) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(samples);
        }
        return Samples.file(header + "CompressedData = True\n" + LOCAL, packed.toByteArray());
    }

    @Override
    protected FormatProvider provider() {
        return new MetaImageFormat();
    }

    @Override
    protected List<byte[]> samples() throws IOException {
        return List.of(
                Samples.file(HEADER + LOCAL, Samples.patterned(">i2")), compressed(HEADER, Samples.patterned(">i2")));
    }

    @Test
    void readsSamplesAndPlace() throws IOException {
        for (byte[] file : samples()) {
            Problem problem = Volumes.read(file, Volumes.WEIGHTS);
            assertThat(problem.grid()).isEqualTo(Samples.PATTERN);
            assertThat(problem.movement()).isEqualTo(Movement.neighbours(26).withSpacing(2, 3, 4));
            Samples.assertCentre(problem, new Cell(1, 1, 1), 7, 22, 34);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, -1})
    void readsDataBesideItsHeader(int headerSize, @TempDir Path folder) throws IOException {
        Files.write(folder.resolve("my data.raw"), Samples.file("abc", Samples.patterned(">i2")));
        Path header = Files.writeString(
                folder.resolve("a.mhd"), HEADER + "HeaderSize = " + headerSize + "\nElementDataFile = my data.raw");
        assertThat(Samples.read(header, Volumes.WEIGHTS).grid()).isEqualTo(Samples.PATTERN);
    }

    @Test
    void namesWhatIsWrong(@TempDir Path folder) throws IOException {
        Samples.assertRefused(compressed(HEADER, new byte[99999]), "holds more than");
        Samples.assertRefused(Samples.file(HEADER + "ElementNumberOfChannels = 3\n" + LOCAL), "save one channel");
        Samples.assertRefused(Samples.file(HEADER.replace("2 3 4", "2 0 4") + LOCAL), "geometry");
        byte[] huge = compressed(HEADER.replace("67 3 2", "3000 3000 3000"), new byte[99]);
        Samples.assertRefused(Files.write(folder.resolve("a.mha"), huge), "can hold at most");
    }

    @Test
    void survivesMutations() throws IOException {
        Samples.assertSurvivesMutations(provider(), samples(), Volumes.WEIGHTS);
    }
}
