package dev.voxwend.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PictureDataTest {
    @Test
    void wallsAndFacesMatchACellByCellCountForAnyCropAndAnyUp() throws IOException {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            GridBuilder builder = Grid.builder(Box.between(new Cell(-70, -2, 3), new Cell(79, 3, 7)));
            Box crop = Box.between(anyCell(random), anyCell(random));
            Set<Cell> walls = new HashSet<>();
            for (int i = 0; i < 2000; i++) {
                Cell wall = anyCell(random);
                builder.block(wall.x(), wall.y(), wall.z());
                if (crop.contains(wall)) {
                    walls.add(wall);
                }
            }
            Movement movement = Movement.faces().withWalking(Axis.values()[seed % 3], 1, 1);
            Window window = new Window(crop, movement.up().orElseThrow());
            GridPicture picture = picture(builder.build(), movement, window);
            JsonNode json = new ObjectMapper().readTree(picture.toJson().toString());

            BitSet expected = new BitSet();
            long faces = 0;
            for (Cell wall : walls) {
                int index = 0;
                for (int k = 2; k >= 0; k--) {
                    Axis axis = Axis.values()[json.get("axes").asText().charAt(k) - 'x'];
                    int along = axis.pick(wall.x(), wall.y(), wall.z())
                            - json.get("origin").get(k).asInt();
                    index = index * json.get("size").get(k).asInt() + along;
                }
                expected.set(index);
                Cell at = window.position(wall);
                assertThat(window.cell(at.x(), at.y(), at.z())).isEqualTo(wall);
                for (int step = -1; step <= 1; step += 2) {
                    faces += walls.contains(new Cell(wall.x() + step, wall.y(), wall.z())) ? 0 : 1;
                    faces += walls.contains(new Cell(wall.x(), wall.y() + step, wall.z())) ? 0 : 1;
                    faces += walls.contains(new Cell(wall.x(), wall.y(), wall.z() + step)) ? 0 : 1;
                }
            }
            assertThat(json.get("axes").asText()).endsWith("xyz".substring(seed % 3, seed % 3 + 1));
            assertThat(EmbeddedData.bits(json.get("walls"))).as("seed %d", seed).isEqualTo(expected);
            assertThat(picture.exposedFaces()).as("seed %d", seed).isEqualTo(faces);
        }
    }

    @Test
    void weightsBecomeRanks() throws IOException {
        Grid grid = Grid.builder(2, 2, 1)
                .weight(1, 0, 0, 6)
                .weight(0, 1, 0, 2)
                .block(1, 1, 0)
                .build();
        GridPicture picture = picture(grid, Movement.faces(), new Window(grid.bounds(), Axis.Z));
        JsonNode json = new ObjectMapper().readTree(picture.toJson().toString());
        assertThat(EmbeddedData.ints(json.at("/weights/ranks"), 1)).containsExactly(0, 2, 1, -1);
        assertThat(json.get("description").asText()).isEqualTo("2 × 2 cells · 4 moves");
    }

    @Test
    void weightsHaveLowerLimits() {
        Grid wide = Grid.builder(2000, 1501, 1).weight(0, 0, 0, 2).build();
        Grid deep = Grid.builder(256, 256, 257).weight(0, 0, 0, 2).build();
        assertThatThrownBy(() -> Crop.shownPart(Scene.of(wide, Movement.faces()), List::of))
                .hasMessageContaining("3,002,000 weighted cells in a level")
                .isInstanceOfSatisfying(
                        SceneTooLargeException.class,
                        refusal -> assertThat(refusal.fittingCrop()).isEqualTo(Box.sized(100, 100, 1)));
        assertThatThrownBy(() -> Crop.shownPart(Scene.of(deep, Movement.faces()), List::of))
                .hasMessageContaining("more than the 16,777,216");
    }

    @Test
    void aLongReplayIsThinnedEvenly() {
        Replay replay = new Replay(new Window(Box.sized(500_001, 1, 1), Axis.Z));
        IntStream.range(-5, 500_001).forEach(x -> replay.expanded(x, 0, 0));
        assertThat(replay.reported()).isEqualTo(500_001);
        assertThat(replay.stride()).isEqualTo(4);
        assertThat(replay.cells())
                .isEqualTo(IntStream.rangeClosed(0, 125_000).map(i -> 4 * i).toArray());
    }

    @Test
    void weightsAreRoundedOnlyPastTheLimit() {
        for (int count : List.of(WeightScale.MOST_EXACT, WeightScale.MOST_EXACT + 1)) {
            WeightScale scale =
                    new WeightScale(() -> IntStream.rangeClosed(1, count).asDoubleStream());
            assertThat(scale.isExact()).isEqualTo(count == WeightScale.MOST_EXACT);
            assertThat(scale.values()[scale.rank(123_456)]).isEqualTo(scale.isExact() ? 123_456 : 123_000);
            assertThat(scale.rank(count)).isEqualTo(scale.size() - 1);
        }
    }

    @Test
    void aGoalRegionIsEveryCellWithinItsRadius() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            Grid grid = Grid.builder(Box.between(new Cell(-70, -2, 3), new Cell(79, 3, 7)))
                    .build();
            double wide = List.of(0.25, 1.0, 3.0).get(seed % 3);
            double radius = 1 + random.nextInt(6);
            List<Cell> centres = List.of(anyCell(random), anyCell(random));
            Movement movement = Movement.faces().withSpacing(wide, 1, 1);
            Window window = new Window(grid.bounds(), Axis.Z);
            GoalRegion region = GoalRegion.of(Goal.within(radius, centres), Moves.on(grid, movement), window);
            BitSet expected = new BitSet();
            window.cells(Box.sized(150, 6, 5))
                    .filter(at -> centres.stream()
                            .anyMatch(centre -> Math.pow(wide * (at.x() - centre.x()), 2)
                                            + Math.pow(at.y() - centre.y(), 2)
                                            + Math.pow(at.z() - centre.z(), 2)
                                    <= radius * radius))
                    .forEach(at -> expected.set(window.index(at.x(), at.y(), at.z())));
            assertThat(region.cells()).as("seed %d", seed).isEqualTo(expected);
            assertThat(region.centres()).hasSameElementsAs(centres);
        }
    }

    private static GridPicture picture(Grid grid, Movement movement, Window window) {
        return new GridPicture(Scene.of(grid, movement), window);
    }

    private static Cell anyCell(Random random) {
        return new Cell(random.nextInt(-70, 80), random.nextInt(-2, 4), random.nextInt(3, 8));
    }
}
