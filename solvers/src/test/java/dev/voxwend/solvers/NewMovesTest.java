package dev.voxwend.solvers;

import static dev.voxwend.solvers.Fixtures.ORIGIN;
import static dev.voxwend.solvers.Fixtures.able;
import static dev.voxwend.solvers.Fixtures.solver;
import static dev.voxwend.solvers.Fixtures.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Link;
import dev.voxwend.move.MoveRule;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.search.UnsupportedFeatureException;
import java.util.List;
import org.junit.jupiter.api.Test;

class NewMovesTest {
    /** A kind of move that no solver has heard of: two cells along x, over whatever lies between. */
    private static final class Leap implements MoveRule {
        @Override
        public List<Cell> offsets() {
            return List.of(new Cell(2, 0, 0));
        }

        @Override
        public double cost(Grid grid, Cell from, Cell to, double usual) {
            return Math.min(usual, 3);
        }
    }

    private final Grid divided = Grid.builder(9, 3, 3)
            .block(Box.between(new Cell(4, 0, 0), new Cell(4, 2, 2)))
            .build();

    @Test
    void aNewMoveWorksInEveryGeneralSearchAndField() {
        for (String name : List.of("astar", "dijkstra", "auto")) {
            for (int neighbours : new int[] {6, 26}) {
                Solver solver =
                        solver(name, divided, Movement.neighbours(neighbours).withRule(new Leap()));
                assertThat(solver.solve(to(8, 0, 0)).route().map(Route::cost)).contains(9.0);
                assertThat(solver.solve(Query.between(new Cell(8, 0, 0), ORIGIN))
                                .reason())
                        .isEqualTo(Reason.NO_ROUTE);
                assertThat(solver.distancesFrom(List.of(ORIGIN)).distance(8, 0, 0))
                        .isEqualTo(9);
                assertThat(solver.distancesTo(List.of(new Cell(8, 0, 0)))
                                .route(ORIGIN)
                                .map(Route::steps))
                        .contains(7);
                assertThat(solver.solve(Query.fieldFrom(List.of(ORIGIN)))
                                .field()
                                .orElseThrow()
                                .distance(8, 0, 0))
                        .isEqualTo(9);
            }
        }
    }

    @Test
    void theFastPathsDeclineIt() {
        Movement leaping = Movement.faces().withRule(new Leap());
        for (String name : List.of("bfs", "dfs", "sweep", "jps")) {
            assertThatThrownBy(() -> solver(name, divided, leaping))
                    .isInstanceOf(UnsupportedFeatureException.class)
                    .hasMessageContaining("move rules");
        }
        assertThatThrownBy(() -> Components.of(divided, leaping)).hasMessageContaining("move rules");
    }

    @Test
    void aLinkThatFirstLeadsAwayFromTheGoalIsTaken() {
        Grid line = Grid.builder(Box.between(new Cell(-9, 0, 0), new Cell(99, 0, 0)))
                .build();
        Movement portal = Movement.faces().withLinks(List.of(new Link(new Cell(-5, 0, 0), new Cell(97, 0, 0), 0)));
        for (Solver solver : able(line, portal)) {
            assertThat(solver.solve(to(90, 0, 0)).route().map(Route::cost)).contains(12.0);
        }
    }
}
