package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrepareCommandTest {
    private static final String MAP = "type octile\nheight 3\nwidth 5\nmap\n..@..\n..@..\n.....\n";

    @TempDir
    Path folder;

    private Path map;
    private Path scenario;
    private Path index;

    @BeforeEach
    void prepareAMap() throws IOException {
        map = Files.writeString(folder.resolve("yard.map"), MAP);
        scenario = Files.writeString(
                folder.resolve("yard.map.scen"), "version 1\n0\tyard.map\t5\t3\t0\t0\t4\t0\t6.82842712\n");
        index = folder.resolve("yard.vxi");
        assertThat(new Cli().run("prepare", map, "-o", index).expect(0).out())
                .isEqualTo(index + ": a hierarchy over 2 subgoals, and another for any angle\n");
    }

    @Test
    void aMapAndItsScenarioGiveOneIndexWhichAnswersWithTheRoute() throws IOException {
        assertThat(new Cli().run("prepare", scenario, "-o", "-").expect(0).bytes())
                .isEqualTo(Files.readAllBytes(index));
        List<JsonNode> answers = new Cli()
                .run("solve", scenario, scenario, "--index", index, "--report", "json", "--path", "--threads", 2)
                .expect(0)
                .json();
        assertThat(answers).hasSize(2).allSatisfy(answer -> {
            assertThat(answer.get("solver").asText()).isEqualTo("index");
            assertThat(answer.get("cost").asDouble()).isEqualTo(4 + 2 * Math.sqrt(2));
            assertThat(answer.get("path")).hasSize(7);
        });
    }

    @Test
    void benchTimesTheIndexBesideTheSolvers() {
        Run run = new Cli()
                .run("bench", scenario, "--index", index, "--solvers", "jps", "--warmup", "1ms", "--report", "csv");
        assertThat(run.expect(0).out().lines().map(line -> line.split(",")[0]))
                .containsExactly("solver", "jps", "index");
    }

    @Test
    void anIndexThatDoesNotFitIsRefusedBeforeAnyAnswer() throws IOException {
        assertRefused("another movement", "solve", scenario, "--index", index, "--corners", "cut");
        assertRefused("'astar' has no index", "solve", scenario, "--index", index, "--solver", "astar");
        assertRefused("not a Voxwend index", "solve", scenario, "--index", map);
        assertRefused("no such file", "solve", scenario, "--index", folder.resolve("missing"));
        assertRefused(folder.toString(), "solve", scenario, "--index", folder);
        Path cut = Files.write(folder.resolve("cut.vxi"), Arrays.copyOf(Files.readAllBytes(index), 100));
        assertRefused("cut short", "bench", scenario, "--index", cut);
        Files.writeString(map, MAP.replace(".....", "....@"));
        assertRefused("another grid", "solve", scenario, "--index", index);
    }

    @Test
    void aLaterCaseOfAnotherGridIsRefusedToo() throws IOException {
        Path two = Files.writeString(folder.resolve("two.txt"), "1 1 3\nS.E\n\n1 1 3\nS#E\n\n0 0 0\n");
        assertRefused("--case", "prepare", two, "-o", index);
        new Cli().run("prepare", two, "--case", 1, "-o", index).expect(0);
        Run run = new Cli().run("solve", two, "--index", index).expect(2);
        assertThat(run.out()).isEqualTo("Escaped in 2 minute(s).\n");
        assertThat(run.err()).contains("another grid");
    }

    @Test
    void openSpaceGetsAWarningAndAnIndexThatStillAnswers() throws IOException {
        Path space = Files.writeString(folder.resolve("space.3dmap"), "voxel 40 40 40\n1 1 1\n");
        assertThat(new Cli().run("prepare", space, "-o", index).expect(0).err()).contains("will not help");
        Run run = new Cli()
                .run("solve", space, "--index", index, "--from", "0,0,0", "--to", "39,0,0", "--report", "json");
        assertThat(run.expect(0).json().get(0).get("cost").asDouble()).isEqualTo(39);
    }

    private static void assertRefused(String cause, Object... arguments) {
        Run run = new Cli().run(arguments).expect(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(cause);
    }
}
