package dev.voxwend.cli.engine.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.PublicData;
import dev.voxwend.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ViewCommandTest {
    @TempDir
    Path folder;

    @Test
    void embedsTheRouteTheSearchAndTheLicence() throws IOException {
        Run run = new Cli().stdin(Samples.FOUND).run("view", "-s", "bfs");
        JsonNode search = EmbeddedData.of(run).at("/queries/0/searches/0");
        assertThat(EmbeddedData.ints(search.get("route"), 3))
                .containsExactly(0, 0, 0, 1, 0, 0, 2, 0, 0, 2, 0, 1, 2, 1, 1, 3, 1, 1, 3, 2, 1, 3, 2, 0);
        assertThat(EmbeddedData.ints(search.get("replay"), 1))
                .hasSize(search.get("expanded").asInt())
                .contains(0, 1, 2);
        assertThat(run.out()).contains("three.js authors", "Permission is hereby granted");
    }

    @ParameterizedTest
    @ValueSource(strings = {"auto", "bfs", "dfs", "astar", "sweep", "dijkstra"})
    void theReachableRegionIsTheStartsWhicheverSolverRan(String solver) throws IOException {
        String split = Samples.dungeon(9, 2, 1, cell -> cell.x() == 6);
        JsonNode reached = EmbeddedData.of(new Cli().stdin(split).run("view", "-s", solver))
                .at("/queries/0/reached");
        assertThat(EmbeddedData.bits(reached.get("cells")).stream())
                .containsExactly(0, 1, 2, 3, 4, 5, 9, 10, 11, 12, 13, 14);
        assertThat(reached.get("count").asInt()).isEqualTo(12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--any-angle", "--fewest-turns", "--any-angle --nearest", "--within 0.5"})
    void anyQueryHasARegion(String options) throws IOException {
        assertThat(EmbeddedData.of(new Cli().stdin(Samples.TRAPPED).line("view " + options))
                        .at("/queries/0/reached/count")
                        .asInt())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"minecraft/1.16", "minecraft/1.16/r.0.-1.mca"})
    void aWorldIsShownAroundItsRoute(String save) throws IOException {
        JsonNode data = EmbeddedData.of(
                new Cli().line("view --mob player --from 170,81,-175 --to 203,71,-45", PublicData.path(save)));
        List<Integer> route = EmbeddedData.ints(data.at("/queries/0/searches/0/route"), 3);
        assertThat(route).hasSizeGreaterThan(3 * 130);
        for (int i = 0; i < route.size(); i++) {
            assertThat(route.get(i))
                    .isBetween(8, data.at("/grids/0/size/" + i % 3).asInt() - 9);
        }
        assertThat(data.at("/grids/0/size/2").asInt()).isLessThan(64);
        assertThat(data.at("/grids/0/types").findValuesAsText("meaning")).contains("water");
    }

    @Test
    void aBlockedGoalHasARegionAndABlockedStartHasNone() throws IOException {
        Cli cli = new Cli().stdin(Samples.TRAPPED);
        assertThat(EmbeddedData.of(cli.run("view", "--to", "2,0,0"))
                        .at("/queries/0/reached/count")
                        .asInt())
                .isEqualTo(3);
        assertThat(EmbeddedData.of(cli.run("view", "--from", "2,0,0"))
                        .at("/queries/0")
                        .has("reached"))
                .isFalse();
    }

    @Test
    void aCropChangesThePictureAndNotTheAnswer() throws IOException {
        JsonNode data = EmbeddedData.of(new Cli().stdin(Samples.FOUND).run("view", "--crop", "9,1,0:2,0,0"));
        assertThat(data.at("/grids/0/origin")).hasToString("[2,0,0]");
        assertThat(data.at("/grids/0/size")).hasToString("[2,2,1]");
        assertThat(EmbeddedData.bits(data.at("/grids/0/walls")).stream()).containsExactly(1, 2, 3);
        assertThat(data.at("/queries/0/starts")).hasToString("[[-2,0,0]]");
        assertThat(data.at("/queries/0/searches/0/steps").asInt()).isEqualTo(7);
    }

    @Test
    void refusesTooLargeAGridWithACropThatWorks() throws IOException {
        Cli cli = new Cli().stdin("voxel 600 600 600\n1 1 1\n");
        Path page = folder.resolve("page.html");
        Run refused = cli.run("view", "--from", "300,590,0", "--to", "301,590,0", "-o", page)
                .expect(2);
        assertThat(refused.err()).contains("216,000,000 cells", "--crop 250,500,0:349,599,99");
        assertThat(folder).isEmptyDirectory();
        cli.run("view", "--from", "300,590,0", "--to", "301,590,0", "-o", page, "--crop", "250,500,0:349,599,99")
                .expect(0);
    }

    @Test
    void refusesTooManyFaces() {
        String chessboard = Samples.dungeon(102, 100, 100, cell -> (cell.x() + cell.y() + cell.z()) % 2 == 1);
        assertThat(new Cli().stdin(chessboard).run("view").expect(2).err())
                .contains("exposed wall faces", "--crop 0,0,0:99,99,99");
    }

    @Test
    void picksQueriesFromALongScenario() throws IOException {
        Files.writeString(folder.resolve("m.3dmap"), "voxel 3 1 1\n");
        Path scenario = Files.writeString(
                folder.resolve("m.3dscen"), "version 1\nm.3dmap\n" + "0 0 0 2 0 0 2.0 1.0\n".repeat(10_000));
        Run first = new Cli().run("view", scenario);
        assertThat(EmbeddedData.of(first).get("queries")).hasSize(10);
        assertThat(first.err()).contains("first 10 of 10000 queries", "--queries");
        assertThat(EmbeddedData.of(new Cli().run("view", scenario, "--queries", "7,20..21,10000.."))
                        .findValuesAsText("label"))
                .containsExactly("Query 7", "Query 20", "Query 21", "Query 10000");
        assertThat(new Cli().run("view", scenario, "--queries", "1..").expect(2).err())
                .contains("1000 queries at most");
        assertThat(EmbeddedData.of(new Cli().run("view", folder.resolve("m.3dmap")))
                        .at("/queries/0/searches"))
                .isEmpty();
    }

    @Test
    void doesNotPrintAPageOnATerminal() {
        Run run = new Cli().stdin(Samples.FOUND).watched().run("view").expect(2);
        assertThat(run.err()).contains("-o PAGE.html");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void picksCases() throws IOException {
        Cli cli = new Cli().stdin(Samples.TRAPPED.repeat(101));
        assertThat(EmbeddedData.of(cli.run("view")).at("/notes/0").asText()).contains("first 100 cases");
        assertThat(EmbeddedData.of(cli.run("view", "--cases", "2,101")).findValuesAsText("label"))
                .containsExactly("Case 2", "Case 101");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --cases 2             | there is only 1
            --queries 2           | there is only 1
            --cases 0             | numbers from 1
            --cases 3..2          | rising ranges
            --crop 1,1,1          | two opposite corners
            --crop 7,7,7:8,8,8    | outside the grid
            --solvers bfs,nothing | nothing
            """)
    void explainsBadOptions(String options, String message) {
        Object[] arguments = Stream.of(("view " + options).split(" ")).toArray();
        assertThat(new Cli().stdin(Samples.FOUND).run(arguments).expect(2).err())
                .contains(message);
    }

    @Test
    void aHundredOfTheJudgesLargestCasesStayUnderTwoMegabytes() throws IOException {
        Random random = new Random(1);
        StringBuilder cases = new StringBuilder();
        for (int i = 0; i < 100; i++) {
            cases.append(Samples.dungeon(30, 30, 30, cell -> random.nextInt(10) < 3));
        }
        Run run = new Cli().stdin(cases.toString()).run("view", "--solvers", "bfs,astar");
        assertThat(EmbeddedData.of(run).findValues("stride")).hasSize(200).anyMatch(stride -> stride.asInt() > 1);
        assertThat(run.bytes().length).isLessThan(2_000_000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            minecraft/smallhouse1.schem | --mob bat        | xzy | [1,1,1]
            minecraft/smallhouse1.schem | --mob bat --up z | xyz | [1,-1,1]
            robots/depot.yaml           | --moves 8        | xyz | [1,1,1]
            volumes/axes.vox            | --moves 6        | xyz | [1,-1,1]
            volumes/mri_head.tif        | --open 40..      | xyz | [1,1,-1]
            """)
    void eachKindOfFileStandsUprightAndIsNotMirrored(String file, String options, String axes, String signs)
            throws IOException {
        JsonNode grid = EmbeddedData.of(new Cli().line("view --crop 0,0,0:9,9,9 " + options, PublicData.path(file)))
                .at("/grids/0");
        assertThat(grid.get("axes").asText()).isEqualTo(axes);
        assertThat(grid.get("signs")).hasToString(signs);
    }

    @Test
    void givesTheCauseOfABlockedStartAndTheCurveOfACentreline() throws IOException {
        Cli cli = new Cli().stdin(Samples.dungeon(9, 5, 3, cell -> false));
        assertThat(EmbeddedData.of(cli.line("view --walk --from 1,1,2"))
                        .at("/queries/0/searches/0/cause")
                        .asText())
                .startsWith("the start 1,1,2 is in mid-air");
        assertThat(EmbeddedData.of(cli.line("view --centre --from 1,2,1 --to 7,2,1"))
                        .at("/queries/0/searches/0/centreline/length")
                        .asDouble())
                .isBetween(5.9, 6.1);
        assertThat(EmbeddedData.of(cli.line("skeleton --report html"))
                        .at("/grids/0")
                        .has("skeleton"))
                .isTrue();
    }
}
