package dev.voxwend.internal.maze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.util.List;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OuterWallTest {
    private static final List<Cell> NONE = List.of();

    private static Grid drawn(int width, int height, BiPredicate<Integer, Integer> isWall) {
        GridBuilder grid = Grid.builder(width, height, 1);
        for (int i = 0; i < width * height; i++) {
            if (isWall.test(i % width, i / width)) {
                grid.block(i % width, i / width, 0);
            }
        }
        return grid.build();
    }

    private static Grid drawn(String... rows) {
        return drawn(rows[0].length(), rows.length, (x, y) -> rows[y].charAt(x) == '#');
    }

    private static Cell at(int x, int y) {
        return new Cell(x, y, 0);
    }

    @Test
    void theGapsStandForTheEndsWithoutMarks() {
        OuterWall wall =
                OuterWall.of(drawn("#.###", "#...#", "#.#.#", "#....", "#####")).orElseThrow();
        assertThat(wall.query(NONE, NONE)).contains(Query.between(at(1, 0), at(4, 3)));
        assertThat(wall.query(List.of(at(4, 3)), NONE)).contains(Query.between(at(4, 3), at(1, 0)));
        assertThat(wall.query(NONE, List.of(at(1, 0)))).contains(Query.between(at(4, 3), at(1, 0)));
        assertThat(wall.query(List.of(at(2, 1)), NONE)).isEmpty();
    }

    @Test
    void aMarkJustBehindAGapTakesTheOther() {
        OuterWall wall = OuterWall.of(drawn("#.###", "#...#", "#...#", "###.#")).orElseThrow();
        assertThat(wall.query(List.of(at(1, 1)), NONE)).contains(Query.between(at(1, 1), at(3, 3)));
        assertThat(wall.query(List.of(at(1, 2)), NONE)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "6, 3"})
    void onlyAThinStrokeLeavesAGapWhole(int stroke, int gaps) {
        Grid grid = drawn(
                60,
                60,
                (x, y) -> y == 0
                        ? x < 10 || x >= 30 || (x >= 17 && x < 17 + stroke)
                        : x == 0 || x == 59 || (y == 59 && x > 5));
        assertThat(OuterWall.of(grid).orElseThrow().gaps()).hasSize(gaps);
    }

    @Test
    void scatteredObstaclesAreNoWall() {
        assertThat(OuterWall.of(drawn("#...#", ".....", "..#..", ".....", "#...#")))
                .isEmpty();
        assertThat(OuterWall.of(drawn("...", "..."))).isEmpty();
    }

    @Test
    void aCaptionAndSpecksAreInTheMargin() {
        Grid grid = drawn(100, 100, (x, y) -> {
            boolean frame = Box.between(at(10, 20), at(89, 89)).contains(x, y, 0)
                    && !Box.between(at(14, 24), at(85, 85)).contains(x, y, 0);
            boolean gap = (y < 30 && x >= 20 && x < 26) || (x > 80 && y >= 70 && y < 75);
            return (frame && !gap) || (y > 2 && y < 12 && x % 9 < 2) || (x == 97 && y == 96);
        });
        OuterWall wall = OuterWall.of(grid).orElseThrow();
        assertThat(wall.gaps()).map(List::size).containsExactly(6, 5);
        assertThat(wall.gaps()).map(gap -> gap.get(0)).containsExactly(at(20, 20), at(89, 70));
        assertThat(wall.withoutMargin(grid, NONE).countOpen()).isEqualTo(72 * 62 + 4 * (6 + 5));
        assertThat(wall.withoutMargin(grid, List.of(at(22, 15))).countOpen()).isEqualTo(72 * 62 + 4 * (6 + 5) + 5);
    }

    /** A bar across the middle parts the two gaps, so that only the margin could join them. */
    @ParameterizedTest
    @ValueSource(doubles = {-1, 0.01, 0.05, 0.6})
    void aRoundOrTiltedWallHasItsTwoGaps(double tilt) {
        Grid grid = drawn(200, 200, (x, y) -> {
            double u = (x - 100) * Math.cos(tilt) + (y - 100) * Math.sin(tilt);
            double v = (y - 100) * Math.cos(tilt) - (x - 100) * Math.sin(tilt);
            double radius = tilt < 0 ? Math.hypot(u, v) : Math.max(Math.abs(u), Math.abs(v));
            return radius < 68 && (Math.abs(v) < 2 || (radius > 64 && Math.abs(u) > 5));
        });
        OuterWall wall = OuterWall.of(grid).orElseThrow();
        assertThat(wall.gaps()).hasSize(2);
        Components floors = Components.of(wall.withoutMargin(grid, NONE), Movement.faces());
        assertThat(floors.label(wall.gaps().get(0).get(0)))
                .isNotEqualTo(floors.label(wall.gaps().get(1).get(0)));
    }
}
