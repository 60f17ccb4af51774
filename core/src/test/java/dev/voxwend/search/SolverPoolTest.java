package dev.voxwend.search;

import static dev.voxwend.search.Worlds.to;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.PlanRequest.Setting;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SolverPoolTest {
    private final SolverPool pool = new SolverPool(null, TestSolver.HELPED, 16);

    @Test
    void theSolversOfAGridThatHasBeenEditedOftenAreLetGo() {
        Solver elsewhere = use(Grid.builder(5, 5, 1).build());
        List<Solver> used = new ArrayList<>();
        Grid grid = Grid.builder(9, 9, 1).build();
        for (int edit = 0; edit < 8; edit++) {
            grid = grid.toBuilder().block(edit, 4, 0).build();
            used.add(use(grid));
        }
        assertThat(use(elsewhere.grid())).isSameAs(elsewhere);
        assertThat(use(used.get(6).grid())).isSameAs(used.get(6));
        assertThat(use(used.get(2).grid())).isNotSameAs(used.get(2));
    }

    private Solver use(Grid grid) {
        Solver solver = pool.take(new PlanRequest(new Setting(grid, Movement.faces()), to(1, 0, 0), 0), 0);
        pool.giveBack(solver);
        return solver;
    }
}
