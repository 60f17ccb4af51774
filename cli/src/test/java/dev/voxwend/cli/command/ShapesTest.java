package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.PublicData;
import dev.voxwend.cli.testing.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapesTest {
    private static final byte[] ROOM = Npy.of("4, 4", "0000 0000 0000 0000");
    private static final byte[] CORRIDOR = Npy.of("5, 5", "11111 00000 00000 00000 11111");

    private static Run solve(byte[] input, String options) {
        return new Cli().stdin(input).line("solve " + options);
    }

    @Test
    void theEmptyRoomTakesOneTurnInEveryReport() {
        String across = "--from 0,0 --to 3,3 --fewest-turns";
        assertThat(solve(ROOM, across).out()).isEqualTo("0,0,0 to 3,3,0: 6 steps, 1 turn, cost 6\n");
        assertThat(solve(ROOM, across + " --report json")
                        .json()
                        .get(0)
                        .get("turns")
                        .asInt())
                .isOne();
        assertThat(solve(ROOM, across + " --report csv").out())
                .contains("expanded,turns\n")
                .endsWith(",1\n");
        assertThat(solve(ROOM, across + " --report vtk").out())
                .contains("routes 4\n")
                .endsWith("turns 1 1 int\n1\n");
        assertThat(solve(ROOM, "--from 0,0 --to 3,3 --report csv").out()).doesNotContain("turns");
    }

    @Test
    void anAnyAngleRouteHoldsItsCorners() {
        String across = "--from 0,0 --to 3,1 --any-angle";
        assertThat(solve(ROOM, across).out()).isEqualTo("0,0,0 to 3,1,0: 1 segment, cost 3.16227766\n");
        assertThat(solve(ROOM, across + " --report json --path").json().get(0).get("path"))
                .hasToString("[[0,0,0],[3,1,0]]");
        assertThat(solve(ROOM, across + " --report points").out()).endsWith("z\n1,1,0,0,0,0\n1,1,1,3,1,0\n");
        assertThat(new Cli()
                        .stdin("1 2 3\nS..\n..E\n")
                        .line("solve --any-angle")
                        .out())
                .contains("1 segment");
    }

    @Test
    void aBodyClipsNoCornerThatAPointPasses() {
        byte[] pillar = Npy.of("2, 4", "0001 0000");
        String across = "--from 0,0 --to 3,1 --any-angle";
        assertThat(solve(pillar, across).out()).contains("2 segments");
        assertThat(solve(pillar, across + " --corners cut").out()).contains("1 segment");
    }

    @Test
    void aCentreLineLeavesTheWallAndReportsItsRoom() {
        String along = "--from 0,1 --to 4,1 --moves 8 --centre";
        JsonNode answer =
                solve(CORRIDOR, along + " --report json --path").json().get(0);
        assertThat(answer.get("clearances")).hasToString("[1.0,2.0,2.0,2.0,1.0]");
        assertThat(answer.get("cost").asDouble()).isCloseTo(2 * Math.sqrt(2) * 0.625 + 2 * 0.25, within(1e-12));
        assertThat(solve(CORRIDOR, along + " --report swc").out()).containsPattern("\n3 0 2 (1\\.[89]\\d*) 0 \\1 2\n");
    }

    @Test
    void aClosedEndpointIsToldItsClearance() {
        String options = "--spacing 1,0.5,1 --radius 0.5 --from 0,1";
        assertThat(solve(CORRIDOR, options + " --to 4,2").err())
                .contains("start 0,1,0 has room only for a --radius of 0.25");
        assertThat(new Cli()
                        .stdin(CORRIDOR)
                        .line("distances " + options)
                        .expect(2)
                        .err())
                .contains("--radius of 0.25");
        assertThat(solve(CORRIDOR, options + " --to 4,2 --snap 1").out()).contains("4 steps");
    }

    @Test
    void clearanceKeepsTheInputsShapeAndGeometry(@TempDir Path folder) {
        Cli cli = new Cli().stdin(Npy.of("2, 3", "100 000"));
        byte[] array = cli.line("clearance --spacing 3,4,1").expect(0).bytes();
        assertThat(Npy.header(array)).contains("(2, 3)");
        assertThat(Npy.floats(array)).containsExactly(0, 3, 6, 4, 5, (float) Math.sqrt(52));
        Path file = folder.resolve("room.nrrd");
        cli.line("clearance --spacing 3,4,1 -o", file).expect(0);
        assertThat(new Cli().run("info", file).out()).contains("spacing  3,4,1");
        assertThat(new Cli().stdin(ROOM).line("clearance").expect(0).err()).contains("no cell is blocked");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --any-angle --walk             | do not go with walking
            --any-angle --centre           | weights, such as those of --centre
            --any-angle --link 0,1:4,1     | do not go with links
            --any-angle --legend 0=open:2  | a legend's costs
            --any-angle --fewest-turns     | not both
            --any-angle --solver jps       | does not support any-angle routes
            --fewest-turns --solver bfs    | does not support fewest turns
            --radius 1 --walk              | does not go with walking
            --radius -1                    | from 0 up
            """)
    void refusesByName(String options, String cause) {
        assertThat(solve(CORRIDOR, "--from 0,2 --to 4,2 " + options).expect(2).err())
                .contains(cause);
    }

    /** The values are from SciPy's distance transform, its dilation by a ball and its Dijkstra. */
    @Test
    void reproducesTheReferenceValues() {
        Path aorta = PublicData.path("volumes/aorta-final-levelset.mha");
        Path corridor = PublicData.path("robots/geb079.bt");
        assertThat(number(
                        "solve --moves 26 --open ..0 --corners cut --centre --from 74,145,15 --to 90,85,20",
                        aorta,
                        "cost"))
                .isCloseTo(3.474388, within(1e-6));
        assertThat(number("solve --moves 26 --open 0,2 --radius 0.25 --from 30,94,16 --to 440,94,17", corridor, "cost"))
                .isCloseTo(32.833137, within(1e-6));
        assertThat(number("info --open 0,2 --radius 0.25", corridor, "open")).isEqualTo(1871672);
    }

    private static double number(String command, Path file, String key) {
        return new Cli()
                .line(command + " --report json", file)
                .expect(0)
                .json()
                .get(0)
                .get(key)
                .asDouble();
    }
}
