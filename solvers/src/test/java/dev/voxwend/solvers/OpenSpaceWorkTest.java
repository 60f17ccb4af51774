package dev.voxwend.solvers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.Target;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Queries that must take little work, counted in cells. The campaign checks that their answers are exact. */
class OpenSpaceWorkTest {
    private static final Grid OPEN = Grid.builder(256, 256, 256).build();
    private static final Cell START = new Cell(0, 0, 0);

    private static Solver solver(String name, Grid grid, Movement movement) {
        return Solvers.load().named(name).create(grid, movement);
    }

    /** The ball's thousands of boxes are searched through a tree, which must find the one that trying them all would. */
    @ParameterizedTest
    @CsvSource({"6, 30", "18, 17.5", "26, 40"})
    void theEstimateOfALargeBallIsThatOfItsNearestCell(int neighbours, double radius) {
        Moves moves = Moves.on(OPEN, Movement.neighbours(neighbours).withSpacing(1, 1.25, 1.5));
        Target ball = moves.toward(Goal.within(radius, List.of(new Cell(128, 128, 128))));
        Random random = new Random(neighbours);
        for (int round = 0; round < 8; round++) {
            Cell from = new Cell(random.nextInt(256), random.nextInt(256), random.nextInt(256));
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < 81 * 81 * 81; i++) {
                int x = i % 81 - 40;
                int y = i / 81 % 81 - 40;
                int z = i / 81 / 81 - 40;
                if (moves.length(x, y, z) <= radius) {
                    least = Math.min(least, moves.estimate(128 + x - from.x(), 128 + y - from.y(), 128 + z - from.z()));
                }
            }
            assertThat(ball.estimate(from.x(), from.y(), from.z())).isCloseTo(least, within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource({"6, 1", "6, 2.5", "6, 20", "18, 1", "18, 7", "26, 1", "26, 3", "26, 20"})
    void aGoalRegionTakesNoMoreCellsThanItsCentre(int moves, double radius) {
        Solver solver = solver("astar", OPEN, Movement.neighbours(moves));
        for (Cell goal : List.of(new Cell(137, 137, 137), new Cell(200, 90, 1), new Cell(60, 250, 130))) {
            long most = 2 * solver.solve(Query.between(START, goal)).expanded();
            Result near = solver.solve(
                    Query.toward(START, Goal.within(radius, List.of(goal))).withMaxExpanded(most));
            assertThat(near.route()).as("to %s", goal).isPresent();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "6, 255, 255, 255, 2",
        "6, 255, 200, 0, 1",
        "26, 255, 170, 85, 2",
        "26, 255, 255, 255, 0",
        "18, 250, 90, 40, 2",
        "18, 255, 255, 255, 3"
    })
    void theFewestTurnsNeedNoFlood(int moves, int x, int y, int z, int turns) {
        // The wall is on the first way that would be tried.
        Grid grid = OPEN.toBuilder().block(100, 0, 0).build();
        Solver solver = solver("auto", grid, Movement.neighbours(moves));
        Query query = Query.between(START, new Cell(x, y, z));
        Route route = solver.solve(query.withFewestTurns().withMaxExpanded(50_000))
                .route()
                .orElseThrow();
        assertThat(route.turns()).isEqualTo(turns);
        assertThat(route.cost())
                .isCloseTo(solver.solve(query).route().orElseThrow().cost(), within(1e-9));
    }

    @Test
    void aMazeThatIsAskedOftenIsPeeledAndKeepsItsRoutes() {
        Grid maze = Mazes.perfect(Box.sized(81, 81, 11), 3).grid().toBuilder()
                .open(1, 1, 0)
                .open(21, 21, 2)
                .build();
        Solver kept = solver("auto", maze, Movement.faces());
        Random random = new Random(1);
        long keptWork = 0;
        long freshWork = 0;
        for (int i = 0; i < 100; i++) {
            Query query = Query.between(room(random), room(random));
            Result fresh = solver("auto", maze, Movement.faces()).solve(query);
            Result again = kept.solve(query);
            assertThat(again.route().map(Route::cost))
                    .isPresent()
                    .isEqualTo(fresh.route().map(Route::cost));
            assertThat(kept.solve(query.withMaxExpanded(1_000_000))).isEqualTo(fresh);
            keptWork += again.expanded();
            freshWork += fresh.expanded();
        }
        assertThat(keptWork).isLessThan(freshWork / 2);
    }

    private static Cell room(Random random) {
        return new Cell(2 * random.nextInt(41), 2 * random.nextInt(41), 2 * random.nextInt(6));
    }
}
