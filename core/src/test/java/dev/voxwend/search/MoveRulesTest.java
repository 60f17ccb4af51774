package dev.voxwend.search;

import static dev.voxwend.search.Worlds.ORIGIN;
import static dev.voxwend.search.Worlds.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.WeightRule;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What core itself makes of a user's move rules, goal regions and mean weights, whichever solver searches. */
class MoveRulesTest {
    private final Grid divided = Grid.builder(9, 3, 3)
            .block(Box.between(new Cell(4, 0, 0), new Cell(4, 2, 2)))
            .build();

    @Test
    void aRuleThatIsCheaperThanItDeclaredIsCaught() {
        Solver solver =
                TestSolver.PLAIN.create(divided, Movement.faces().withRule((grid, from, to, usual) -> usual / 2));
        assertThatThrownBy(() -> solver.solve(to(3, 0, 0))).hasMessageContaining("leastShare");
    }

    @Test
    void aRegionIsEnteredAtItsCheapestCellEvenAroundABlockedOne() {
        Solver solver = TestSolver.PLAIN.create(divided, Movement.faces().withSpacing(0.1, 0.1, 0.1));
        Map<Goal, Integer> steps = Map.of(
                Goal.within(0.3, List.of(new Cell(4, 0, 0))), 1,
                Goal.inside(Box.between(new Cell(2, 1, 2), new Cell(8, 2, 2))), 5,
                Goal.where(cell -> cell.y() == 2, cell -> 0.1 * (2 - cell.y())), 2);
        steps.forEach((goal, expected) -> assertThat(
                        solver.solve(Query.toward(ORIGIN, goal)).route().map(Route::steps))
                .contains(expected));
    }

    @Test
    void snappingFindsTheNearestCellWithinItsRadius() {
        Moves walker = Moves.on(divided, Movement.faces().withWalking(Axis.Z, 1, 1));
        assertThat(walker.snap(new Cell(1, 1, 2), 2)).contains(new Cell(1, 1, 0));
        assertThat(walker.snap(new Cell(1, 1, 2), 1.9)).isEmpty();
        assertThat(walker.snap(new Cell(4, 1, 0), Double.POSITIVE_INFINITY)).contains(new Cell(3, 1, 0));
        assertThat(walker.snap(new Cell(3, 1, 0), 0)).contains(new Cell(3, 1, 0));
    }

    @Test
    void meanWeightsCostTheSameEitherWayRound() {
        Grid grid = Grid.builder(2, 2, 1).weight(1, 1, 0, 9).build();
        Solver solver = TestSolver.PLAIN.create(grid, Movement.faces().withWeightRule(WeightRule.MEAN));
        assertThat(solver.solve(to(1, 1, 0)).route().map(Route::cost)).contains(6.0);
        assertThat(solver.solve(Query.between(new Cell(1, 1, 0), ORIGIN))
                        .route()
                        .map(Route::cost))
                .contains(6.0);
        assertThat(solver.solve(to(1, 1, 0)).route().map(Route::length)).contains(2.0);
    }

    @Test
    void valuesThatWouldOverflowAreRefused() {
        Solver dear = TestSolver.PLAIN.create(
                Grid.builder(4, 1, 1).build(), Movement.faces().withRule((grid, from, to, usual) -> Double.MAX_VALUE));
        assertThatThrownBy(() -> dear.solve(Query.between(new Cell(0, 0, 0), new Cell(3, 0, 0))))
                .hasMessageContaining("return infinity");
        assertThatThrownBy(() -> Goal.within(0.5, List.of(new Cell(Integer.MIN_VALUE, 0, 0))))
                .hasMessageContaining("coordinates must be between");
    }
}
