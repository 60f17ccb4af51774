package dev.voxwend.solvers.jps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** That {@code auto} comes to the quick kinds of jump, counted in cells, on grids larger than the campaign's. */
class JumpWorkTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"200, 1, 26, 2", "200, 1, 26, 9", "40, 40, 26, 3", "40, 40, 6, 3"})
    void aRegionAmongRoomsTakesAtMostTwiceTheCellsOfItsCentre(int side, int levels, int moves, double radius) {
        Grid grid = Mazes.rooms(Box.sized(side, side, levels), 1).grid();
        Solver auto = solver("auto", grid, moves);
        Solver plain = solver("astar", grid, moves);
        long toCells = 0;
        long toRegions = 0;
        for (int i = 0; i < 6; i++) {
            Cell start = openCell(grid);
            Cell goal = openCell(grid);
            Query near = Query.toward(start, Goal.within(radius, List.of(goal)));
            Result result = auto.solve(near);
            assertThat(cost(result)).isCloseTo(cost(plain.solve(near)), within(1e-9));
            toRegions += result.expanded();
            toCells += auto.solve(Query.between(start, goal)).expanded();
        }
        assertThat(toRegions).isLessThanOrEqualTo(2 * toCells);
    }

    @Test
    void keptJumpsGiveTheSameCostsAndLeaveLimitedQueriesAlone() {
        Grid grid = Mazes.rooms(Box.sized(64, 64, 64), 1).grid();
        Solver kept = solver("auto", grid, 6);
        Solver limited = solver("auto", grid, 6);
        long keptWork = 0;
        long plainWork = 0;
        for (int i = 0; i < 200; i++) {
            Query query = Query.between(openCell(grid), openCell(grid));
            Result plain = limited.solve(query.withMaxExpanded(10_000_000));
            Result again = kept.solve(query);
            assertThat(cost(again)).isEqualTo(cost(plain));
            assertThat(kept.solve(query.withMaxExpanded(10_000_000))).isEqualTo(plain);
            keptWork += i < 150 ? 0 : again.expanded();
            plainWork += i < 150 ? 0 : plain.expanded();
        }
        assertThat(keptWork).isLessThan(plainWork / 4);
    }

    @Test
    void theLongestEstimateOfARegionRoundsToItsWholeLength() {
        int steps = 2 * Region.LONGEST_SIDE;
        assertThat(Math.round(WholeLengths.STRAIGHT * (steps * Math.sqrt(2))))
                .isEqualTo(WholeLengths.withDiagonals(steps, steps, 0));
        assertThat(Math.round(WholeLengths.STRAIGHT * (steps * Math.sqrt(3))))
                .isEqualTo(WholeLengths.withDiagonals(steps, steps, steps));
    }

    private static Solver solver(String name, Grid grid, int moves) {
        return Solvers.load().named(name).create(grid, Movement.neighbours(moves));
    }

    private static double cost(Result result) {
        return result.route().orElseThrow().cost();
    }

    private Cell openCell(Grid grid) {
        Box box = grid.bounds();
        Cell cell = new Cell(random.nextInt(box.sizeX()), random.nextInt(box.sizeY()), random.nextInt(box.sizeZ()));
        return grid.isOpen(cell) ? cell : openCell(grid);
    }
}
