package dev.voxwend.cli.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Solvers;
import org.junit.jupiter.api.Test;

class SharingWindowTest {
    private static final Grid LEVEL = Grid.builder(1000, 1000, 1).build();
    private static final long ROOM_FOR_STEPS = 4_000_000;

    private final SharingWindow sizes = new SharingWindow(ROOM_FOR_STEPS);

    @Test
    void theRoutesOfAWindowFitIntoTheirRoom() {
        assertThat(sizes.next(LEVEL)).as("each route might visit every cell").isEqualTo(4);
        sizes.note(routeOf(10));
        assertThat(sizes.next(LEVEL)).isEqualTo(32);
        assertThat(sizes.next(LEVEL)).isEqualTo(256);
        assertThat(sizes.next(LEVEL)).isEqualTo(2048);
        assertThat(sizes.next(LEVEL)).isEqualTo(8192);
        sizes.note(routeOf(800));
        sizes.note(routeOf(10));
        assertThat(sizes.next(LEVEL)).isEqualTo(5000);
    }

    private static Result routeOf(int steps) {
        return Solvers.load()
                .named("auto")
                .create(LEVEL, Movement.faces())
                .solve(Query.between(new Cell(0, 0, 0), new Cell(steps, 0, 0)));
    }
}
