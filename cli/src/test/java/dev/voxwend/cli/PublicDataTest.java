package dev.voxwend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.PublicData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PublicDataTest {
    private static List<Path> files(String folder, String ending) throws IOException {
        try (Stream<Path> all = Files.list(PublicData.path(folder))) {
            List<Path> files = all.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
            assertThat(files).isNotEmpty();
            return files;
        }
    }

    @Test
    void everySolverGivesEveryJudgesAnswers() throws IOException {
        List<String> solvers = new Cli()
                .run("list", "--report", "json").expect(0).json().stream()
                        .filter(entry -> entry.get("kind").asText().equals("solver"))
                        .map(entry -> entry.get("name").asText())
                        .toList();
        assertThat(solvers).contains("auto", "bfs", "dfs", "astar", "sweep", "dijkstra", "jps");
        for (Path input : files("judge", ".in")) {
            // These two problems have no format: they are answered through the Java API, in the tests of the solvers.
            if (input.getFileName().toString().matches("(fire|keytask)\\.in")) {
                continue;
            }
            String expected = Files.readString(Path.of(input.toString().replaceAll("in$", "out")));
            // Portals are a kind of move that only the general solvers know.
            boolean portals = input.getFileName().toString().startsWith("hdu2102");
            for (String solver : portals ? List.of("auto", "astar", "dijkstra") : solvers) {
                assertThat(new Cli().run("solve", "-s", solver, input).expect(0).out())
                        .as("%s on %s", solver, input)
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void solversMatchASampleOfEveryScenario() throws IOException {
        for (Path scenario : files("movingai", "scen")) {
            String name = scenario.getFileName().toString();
            // Dijkstra floods the larger 3D maps for seconds a query.
            boolean large = name.startsWith("A1") || name.startsWith("Complex");
            int sample = name.endsWith(".3dscen") ? 3 : 20;
            if (!name.contains("wrong")) {
                assertThat(new Cli()
                                .run(
                                        "bench",
                                        scenario,
                                        "--sample",
                                        sample,
                                        "--warmup=0s",
                                        "--report=json",
                                        "--solvers=auto,astar,jps" + (large ? "" : ",dijkstra"))
                                .expect(0)
                                .json())
                        .isNotEmpty()
                        .allSatisfy(
                                row -> assertThat(row.get("queries").asInt()).isEqualTo(sample));
            }
        }
    }

    @Test
    void benchRejectsTheWrongLengths() {
        Path scenario = PublicData.path("movingai/Simple-2018-wrong-lengths.3dscen");
        assertThat(new Cli()
                        .run("bench", scenario, "--sample=50", "--warmup=0s", "--solvers=auto")
                        .expect(1)
                        .err())
                .contains("the file says");
    }
}
