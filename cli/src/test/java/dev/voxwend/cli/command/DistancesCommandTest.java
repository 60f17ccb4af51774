package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.Run;
import dev.voxwend.cli.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DistancesCommandTest {
    private static final float NONE = Float.POSITIVE_INFINITY;

    /** The last column's one open cell is walled off. */
    private final Cli plane = new Cli().stdin(Npy.of("2, 5", "07070 00077"));

    @TempDir
    Path folder;

    @Test
    void writesInfinityWhereBlockedOrUnreachable() throws IOException {
        Path file = folder.resolve("field.npy");
        Run run = plane.run("distances", "--from=0,0,0", "-o", file).expect(0);
        assertThat(run.out() + run.err()).doesNotContain("warning");
        byte[] field = Files.readAllBytes(file);
        assertThat(Npy.header(field)).contains("'<f4'", "(2, 5)");
        assertThat(Npy.floats(field)).containsExactly(0, NONE, 4, NONE, NONE, 1, 2, 3, NONE, NONE);
    }

    @Test
    void measuresFromTheNearestOfFacesAndCells() {
        assertThat(field(plane, "--from-face=x-min --from-face=x-max --from=2,0,0"))
                .containsExactly(0, NONE, 0, NONE, 0, 0, 1, 1, NONE, NONE);
    }

    @Test
    void measuresFromTheFilesOwnStart() {
        byte[] field = new Cli().stdin(Samples.BEND).run("distances").expect(0).bytes();
        assertThat(Npy.header(field)).contains("(1, 2, 3)");
        assertThat(Npy.floats(field)).containsExactly(0, NONE, 4, 1, 2, 3);
    }

    @Test
    void paysForTheCellEnteredInEitherDirection() {
        Cli costs = new Cli().stdin(Npy.of("3, 1, 1", "125"));
        assertThat(field(costs, "--weights --from=0,0,0")).containsExactly(0, 2, 7);
        assertThat(field(costs, "--weights --to=0,0,0")).containsExactly(0, 1, 3);
        assertThat(field(costs, "--weights --to-face=z-max")).containsExactly(7, 5, 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--open=1..", "--open=1.. --moves=26", "--weights --moves=18 --corners=cut --spacing=1,2,3"})
    void agreesWithSolveOnARandomGrid(String options) {
        StringBuilder cells = new StringBuilder("1");
        new Random(options.length()).ints(59, 0, 4).forEach(cells::append);
        Cli cli = new Cli().stdin(Npy.of("3, 4, 5", cells.toString()));
        float[] field = field(cli, options + " --from=0,0,0");
        for (int i = 0; i < field.length; i += 3) {
            String solve = "solve --report=json --from=0,0,0 --to=" + i % 5 + "," + i / 5 % 4 + "," + i / 20;
            JsonNode answer = run(cli, solve + " " + options).expect(0).json().get(0);
            assertThat(field[i]).isCloseTo((float) answer.path("cost").asDouble(NONE), within(1e-4f));
        }
    }

    @Test
    void writesTiffByTheNameOrOnRequest() throws IOException {
        Path file = folder.resolve("field.TIF");
        plane.run("distances", "--from=0,0,0", "-o", file).expect(0);
        assertThat(Files.readAllBytes(file))
                .startsWith('I', 'I', '*', 0)
                .isEqualTo(plane.run("distances", "--from=0,0,0", "--to-format=tiff")
                        .bytes());
    }

    @Test
    void warnsOfABlockedSourceAmongOthers() {
        assertThat(plane.run("distances", "--from=0,0,0", "--from=1,0,0")
                        .expect(0)
                        .err())
                .contains("warning: <stdin>: blocked start 1,0,0; the volume holds 0 (60%), 7 (40%)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--from=1,0,0 | blocked start 1,0,0; the volume holds 0 (60%), 7 (40%)",
                "--to-face=x-min --open=7 | blocked face x-min; the volume holds",
                "--from=0,0,0 --open=3 | no cell is open; the volume holds",
                "--from=5,0,0 | outside the grid",
                "--moves=6 | give --from",
                "--from=0,0,0 --to=2,0,0 | not both",
                "--from-face=top | one of x-min",
                "--from=0,0,0 --to-format=vox | would mislead",
                "--from=0,0,0 --solver=dfs | distance fields"
            })
    void refusesAndLeavesNothing(String options, String cause) {
        Path file = folder.resolve("field.npy");
        assertThat(run(plane.env("VOXWEND_OUTPUT", file), "distances " + options)
                        .expect(2)
                        .err())
                .contains(cause);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void refusesAnUnknownEndingAndATerminal() {
        assertThat(plane.run("distances", "--from=0,0,0", "-o", folder.resolve("field.png"))
                        .expect(2)
                        .err())
                .contains("field.png", "--to-format");
        assertThat(plane.watched().run("distances", "--from=0,0,0").expect(2).err())
                .contains("-o field.npy");
    }

    private static float[] field(Cli cli, String options) {
        return Npy.floats(run(cli, "distances " + options).expect(0).bytes());
    }

    private static Run run(Cli cli, String line) {
        return cli.run((Object[]) line.split(" "));
    }

    @Test
    void hasNoCostsThatAMobWouldDrownFor() {
        String tunnel = "~".repeat(40) + "\n" + "#".repeat(41) + "\n";
        Cli flooded = new Cli().stdin("S" + tunnel + "\n." + tunnel);
        String options = "-f maze --mob player --up z --legend ~=water --from 0,0,0";
        assertThat(cellsReached(field(flooded, options))).isEqualTo(31);
        assertThat(cellsReached(field(flooded, options + " --breath 35"))).isEqualTo(36);
    }

    private static long cellsReached(float[] field) {
        return IntStream.range(0, field.length)
                .filter(i -> Float.isFinite(field[i]))
                .count();
    }
}
