package dev.voxwend.search;

import static dev.voxwend.search.Meadow.at;
import static dev.voxwend.search.Worlds.ORIGIN;
import static dev.voxwend.search.Worlds.plain;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The campaign holds repaired fields to its reference. These are the cases that it does not make. */
class RepairTest {
    private static final Grid YARD = Grid.builder(120, 120, 1).build();
    private static final DistanceField FIELD = plain(YARD, Movement.faces()).distancesTo(List.of(ORIGIN));

    @Test
    void anEditThatChangesNearlyEveryCellIsStillRight() {
        Box wall = Box.between(new Cell(1, 0, 0), new Cell(1, 118, 0));
        DistanceField walled =
                plain(YARD.toBuilder().block(wall).build(), Movement.faces()).repair(FIELD, wall);
        assertThat(walled.distance(2, 0, 0)).isEqualTo(2 * 119 + 2);
        assertThat(plain(YARD, Movement.faces()).repair(walled, wall).distance(2, 0, 0))
                .isEqualTo(2);
        assertThat(walled.distance(2, 0, 0)).isEqualTo(2 * 119 + 2);
    }

    @Test
    void aFieldOfAnotherQuestionIsRefused() {
        Box box = Box.sized(1, 1, 1);
        Solver solver = plain(YARD, Movement.faces());
        DistanceField stopped = solver.solve(Query.fieldTo(List.of(ORIGIN)).withMaxExpanded(9))
                .field()
                .orElseThrow();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> solver.repair(stopped, box))
                .withMessageContaining("stopped");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> plain(YARD, Movement.neighbours(26)).repair(FIELD, box))
                .withMessageContaining("movement");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        plain(Grid.builder(9, 9, 1).build(), Movement.faces()).repair(FIELD, box))
                .withMessageContaining("grid");
    }

    @Test
    @Timeout(5)
    void aRepairDoesNotWaitForUnloadedLandThatTheFieldDoesNotReach() {
        Meadow meadow = new Meadow(0);
        Solver solver = meadow.solver();
        solver.solve(Query.between(at(8, 8), at(30, 8)));
        DistanceField field = solver.solve(Query.fieldTo(List.of(at(7, 8))).withMaxCost(4))
                .field()
                .orElseThrow();
        meadow.ready = chunk -> chunk.min().x() < 16;
        meadow.world.invalidate(Box.between(at(16, -64), at(63, 63)));
        assertThat(solver.repair(field, meadow.buildPillar(at(9, 8), 3)).distance(at(9, 8)))
                .isInfinite();
    }

    @Test
    @Timeout(5)
    void aFieldThatTakesUnreadyChunksForWallsFollowsThemAsTheyGoAndCome() {
        Meadow meadow = new Meadow(0);
        Solver solver = meadow.solver();
        Box east = Box.between(at(16, -64), at(63, 63));
        Query query = Query.fieldTo(List.of(at(12, 8))).withMaxCost(12).withUnreadyChunksAsWalls();
        DistanceField field = solver.solve(query).field().orElseThrow();
        for (boolean isLoaded : new boolean[] {false, true}) {
            meadow.ready = chunk -> isLoaded || chunk.min().x() < 16;
            meadow.world.invalidate(east);
            field = solver.repair(field, east);
            assertThat(field.distance(at(18, 8))).isEqualTo(isLoaded ? 6 : Double.POSITIVE_INFINITY);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLazyFieldTakesInEveryEditAndWaitsForTheLoadingThread(boolean takesUnreadyForWalls) {
        Meadow meadow = new Meadow(0, true, builder -> builder);
        Executor elsewhere = task -> new Thread(task).start();
        Solver solver = meadow.solver();
        Query query = Query.fieldTo(List.of(at(0, 0))).withMaxCost(20);
        if (takesUnreadyForWalls) {
            meadow.world.load(Box.between(at(-32, -32), at(31, 31)));
            meadow.runMainThread();
        }
        Search search = solver.begin(takesUnreadyForWalls ? query.withUnreadyChunksAsWalls() : query);
        while (search.advance(9999).isEmpty()) {
            meadow.runMainThread();
        }
        Box told = meadow.buildPillar(at(5, 0), 3);
        meadow.buildPillar(at(-18, 0), 3);
        CompletableFuture<DistanceField> repaired = CompletableFuture.supplyAsync(
                () -> solver.repair(search.cancel().field().orElseThrow(), told), elsewhere);
        while (!repaired.isDone()) {
            meadow.runMainThread();
            Thread.yield();
        }
        assertThat(List.of(at(5, 0), at(-18, 0)))
                .allMatch(cell -> Double.isInfinite(repaired.join().distance(cell)));
        assertThat(repaired.join().distance(at(6, 0))).isGreaterThan(6).isLessThan(8);
    }
}
