package dev.voxwend.formats.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.format.Destination;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solvers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioTest {
    private static final String MAP = "type octile/height 2/width 4/map/..WW/..TW/";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text.replace('/', '\n'));
    }

    private Path write(String name, List<Problem> problems) throws IOException {
        Map<String, ByteArrayOutputStream> files = new HashMap<>();
        Texts.FORMATS
                .named("movingai")
                .problemWriter()
                .orElseThrow()
                .write(ProblemReader.of(problems), new Destination() {
                    @Override
                    public OutputStream stream() {
                        return beside(name);
                    }

                    @Override
                    public Optional<String> fileName() {
                        return Optional.of(name);
                    }

                    @Override
                    public OutputStream beside(String fileName) {
                        return files.computeIfAbsent(fileName, key -> new ByteArrayOutputStream());
                    }
                });
        for (String each : files.keySet()) {
            Files.write(folder.resolve(each), files.get(each).toByteArray());
        }
        return folder.resolve(name);
    }

    @Test
    void eachRunOfLinesOnOneMapIsAProblem() throws IOException {
        file("a.map", MAP);
        file("my b.map", "type octile/height 1/width 2/map/../");
        Path scenario =
                file("s", "version 1/0 c:\\a.map 4 2 0 0 1 1 1.41/0 a.map 4 2 0 0 1 0 1/0\tmy b.map\t2 1 0 0 1 0 1/");
        List<Problem> problems = Texts.read(scenario);
        assertThat(problems).extracting(problem -> problem.queries().size()).containsExactly(2, 1);
        assertThat(Texts.read(write("copy.scen", problems))).isEqualTo(problems);
        assertThat(folder.resolve("copy.scen"))
                .content()
                .contains("0\tcopy.map\t4\t2\t0\t0\t1\t1\t1.41\n", "copy-2.map");
    }

    @Test
    void aRouteKeepsToTheLandOrToTheWater() throws IOException {
        file("a.map", MAP);
        List<Problem> problems = Texts.read(file("s", "version 1/0 a.map 4 2 1 0 2 0 0/0 a.map 4 2 2 0 3 1 2/"));
        assertThat(problems)
                .extracting(problem ->
                        Texts.solve(problem, problem.queries().get(0)).route().map(Route::cost))
                .containsExactly(Optional.empty(), Optional.of(2.0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0 a.map 4 2 2 0 1 0 1 | s:2: the route leads from water to land
            0 a.map 8 4 0 0 1 0 1 | s:2: the line is for a map of 8 x 4, not 4 x 2
            0 a.map 4 2 0 0 1 2 1 | s:2:19: the goal's y, 2, is outside the grid
            0 a.map 4 2 0 0 1 0 x | s:2:21: expected the length as a number
            0 a.map 4 2 0 0 1 1 1,41 | s:2:23: expected the end of the line after the length
            0 b.map 4 2 0 0 1 0 1 | b.map, also as .gz and .zip; name it with --map
            a.map/0 0 0 1 0 0 1 | s:3: the input is cut off; expected the ratio
            """)
    void namesThePlaceAndTheCause(String line, String message) throws IOException {
        file("a.map", MAP);
        Path scenario = file("s", "version 1/" + line + "/");
        assertThatThrownBy(() -> Texts.read(scenario))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "2.83 3.00, 0.005",
        "2.00000000 2.41421356, 0.00000015",
        "6 61.3259, 0.000005",
        "6 7, 0.000005",
        "3 2.83, 0.005"
    })
    void theToleranceFollowsTheDigits(String lengths, double tolerance) throws IOException {
        Path map = file("other", "rev_voxel 2 1 1/0 0 0/1 0 0/1 0 0/");
        String lines = lengths.replaceAll("(\\S+) ?", "0 0 0 1 0 0 $1 1.0 9/");
        Problem problem = Texts.read(
                        Texts.source("version 2/a.3dmap/" + lines),
                        ReadOptions.defaults().withMap(map))
                .get(0);
        assertThat(problem.grid().countOpen()).isEqualTo(2);
        assertThat(problem.publishedCosts().get(0).tolerance()).isCloseTo(tolerance, within(tolerance / 5));
    }

    @Test
    void anOctileCornerMapCutsCornersUnlessItHasHeights() throws IOException {
        Problem cut = Texts.read("type octile-corner/height 1/width 2/map/.@/").get(0);
        assertThat(cut.movement()).isEqualTo(Movement.neighbours(26).withCorners(Corners.CUT));
        Problem hills = Texts.read("type octile-corner/height 2/width 3/map/222/222/gTO/OOO/")
                .get(0);
        assertThat(hills.movement()).isEqualTo(Movement.neighbours(26));
        assertThat(hills.grid())
                .isEqualTo(cut.grid())
                .isEqualTo(Grid.builder(2, 1, 1).block(1, 0, 0).build());
    }

    @Test
    void aCliffIsClimbedOnlyByARamp() throws IOException {
        String hill = "type octile-corner/height 4/width 4/map/1133/1133/1133/1133/";
        Query across = Query.between(new Cell(0, 0, 0), new Cell(2, 0, 0));
        for (String lastRow : List.of("GGGO", "GgGO")) {
            Problem map = Texts.read(file("hill.map", hill + "GGGO/GGGO/" + lastRow + "/OOOO/"))
                    .get(0);
            assertThat(Solvers.load()
                            .named("auto")
                            .create(map.grid(), map.movement())
                            .solve(across)
                            .route()
                            .map(Route::cost))
                    .isEqualTo(lastRow.equals("GGGO") ? Optional.empty() : Optional.of(6.0));
        }
    }

    @Test
    void allowsForASinglePrecisionRoot() throws IOException {
        file("a.map", MAP);
        Problem problem =
                Texts.read(file("s", "version 1/0 a.map 4 2 0 0 1 0 422.764/")).get(0);
        assertThat(problem.publishedCosts().get(0).matches(422.76450199)).isTrue();
        assertThat(problem.publishedCosts().get(0).matches(422.7646)).isFalse();
    }

    @Test
    void missingLengthsAreFoundOrRefused() throws IOException {
        Grid grid = Grid.builder(2, 2, 2).block(1, 1, 0).build();
        Cell start = new Cell(0, 0, 0);
        Problem problem = Problem.of(grid, Movement.neighbours(26), List.of(Query.between(start, new Cell(1, 1, 1))));
        assertThat(write("a.3dmap", List.of(problem))).hasContent("voxel 2 2 2\n1 1 0\n");
        assertThat(folder.resolve("a.3dmap.3dscen")).hasContent("version 1\na.3dmap\n0 0 0 1 1 1 2.41421356 1.394\n");
        Problem blocked = Problem.of(grid, problem.movement(), List.of(Query.between(start, new Cell(1, 1, 0))));
        assertThatThrownBy(() -> write("b.3dscen", List.of(blocked))).hasMessageContaining("no length (blocked goal)");
    }
}
