package dev.voxwend.volumes.ros;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.volumes.common.Samples;
import dev.voxwend.volumes.common.Volumes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosTest extends FormatConformance {
    private static final byte[] IMAGE =
            Samples.file("P5 3 2 255\n", new byte[] {0, (byte) 205, (byte) 254, 30, (byte) 206, -1});
    private static final String YAML = """
            image: map.pgm
            resolution: 0.5
            origin: [10, 20.0, 0]
            negate: 0
            occupied_thresh: 0.65
            free_thresh: 0.196
            """;

    @TempDir
    Path maps;

    private Path map(String yaml) throws IOException {
        Files.write(maps.resolve("map.pgm"), IMAGE);
        return Files.writeString(maps.resolve("map.yaml"), yaml);
    }

    @Override
    protected FormatProvider provider() {
        return new RosFormat();
    }

    @Override
    protected List<byte[]> samples() {
        return List.of(Samples.file(YAML));
    }

    @Override
    protected Map<String, byte[]> filesBesideSamples() {
        return Map.of("map.pgm", IMAGE);
    }

    @ParameterizedTest
    @CsvSource({"negate: 0, 120100", "negate: true, 011011", "mode: raw, 022222"})
    void sortsPixelsByTheThresholds(String line, String values) throws IOException {
        Grid grid = Samples.read(map(YAML.replace("negate: 0", line)), Volumes.WEIGHTS)
                .grid();
        assertThat(grid).isEqualTo(Volumes.weighted(3, 2, 1, (x, y, z) -> values.charAt(3 * y + x) - '0'));
    }

    @Test
    void putsTheLastRowAtTheOriginAndTurnsAboutIt() throws IOException {
        Samples.assertCentre(Samples.read(map(YAML), ReadOptions.defaults()), new Cell(2, 0, 0), 11.25, 20.75, 0);
        Samples.assertCentre(
                Samples.read(map(YAML.replace("0]", "1.5707963]")), ReadOptions.defaults()),
                new Cell(2, 0, 0),
                9.25,
                21.25,
                0);
    }

    @Test
    void findsAnImageThatWasSavedOnAnotherMachine() throws IOException {
        List<String> warnings = new ArrayList<>();
        Path map = map("\uFEFF"
                + YAML.replace("map.pgm", maps.resolve("gone/map.pgm").toString())
                        .replace("\n", "\r\n"));
        assertThat(Samples.read(map, ReadOptions.defaults().withWarnings(warnings::add))
                        .grid()
                        .countOpen())
                .isEqualTo(3);
        assertThat(warnings).singleElement().asString().contains("in a folder where it is not");
    }

    @Test
    void namesWhatIsWrong() throws IOException {
        Samples.assertRefused(map(YAML.replace("map.pgm", ".")), "not a regular file");
        Samples.assertRefused(map(YAML.replace("map.pgm", "old/map.pgm")), "'old/map.pgm', which is missing");
        Samples.assertRefused(map(YAML.replace("0.5", "0,5")), "'resolution' has '0,5'");
        Samples.assertRefused(map(YAML.replace("free_", "")), "no 'free_thresh'");
        Samples.assertRefused(map(YAML + "\tx: 1"), "map.yaml:7: this is not valid YAML");
        Samples.assertRefused(map(YAML + "x: " + "[".repeat(9999)), "too large");
        Samples.assertRefused(map(YAML + "x:\n" + "- ".repeat(9999)), "too large");
    }

    @Test
    void aShadeOnAThresholdIsPastIt() throws IOException {
        Path map = map(YAML.replace("0.196", "0.0").replace("0.65", "1"));
        assertThat(Samples.read(map, Volumes.WEIGHTS).grid())
                .isEqualTo(Volumes.weighted(3, 2, 1, (x, y, z) -> "122220".charAt(3 * y + x) - '0'));
    }

    @Test
    void aColourCountsByItsLuma() throws IOException {
        Path map = map(YAML);
        // Yellow has a luma of 226, green 150 and red 76, though green and red have the same mean.
        Files.write(maps.resolve("map.pgm"), Samples.file("P3 3 1 255\n255 255 0  0 255 0  255 0 0\n"));
        assertThat(Samples.read(map, Volumes.WEIGHTS).grid())
                .isEqualTo(Volumes.weighted(3, 1, 1, (x, y, z) -> "021".charAt(x) - '0'));
    }

    @Test
    void tellsUnknownSpaceFromWalls() throws IOException {
        Problem map = Samples.read(map(YAML), ReadOptions.defaults());
        assertThat(map.whyMissing(new Cell(1, 0, 0))).get().asString().contains("unknown space");
        assertThat(map.whyMissing(new Cell(0, 0, 0))).isEmpty();
    }
}
