package dev.voxwend.search;

import static dev.voxwend.search.Meadow.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Movement;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChaseTest {
    private final Meadow meadow = new Meadow(0);

    /** A built grid and a movement that cannot be compiled take other paths to the same answers. */
    private List<Solver> solvers() {
        Movement ruled = Meadow.WALKER.withRule((grid, from, to, usual) -> usual);
        return List.of(
                meadow.solver(),
                Worlds.helped(meadow.grid, ruled),
                Worlds.helped(
                        meadow.grid.crop(Box.between(new Cell(-60, 0, -60), new Cell(60, 15, 60))), Meadow.WALKER));
    }

    @Test
    void bothEndsMayBeInMidJump() {
        for (Solver solver : solvers()) {
            Route route = solver.solve(Query.chase(new Cell(0, 1, 0), new Cell(20, 3, 0), 2))
                    .route()
                    .orElseThrow();
            assertThat(List.of(route.start(), route.end())).containsExactly(at(0, 0), at(18, 0));
        }
    }

    @Test
    void mobsGatherAtTheFootOfAPillarWithoutFloodingTheWorld() {
        meadow.buildPillar(at(0, 0), 6);
        for (Solver solver : solvers()) {
            for (int side : new int[] {-1, 1}) {
                Result result = solver.solve(Query.chase(at(30 * side, 0), new Cell(0, 6, 0), 2));
                assertThat(result.reason()).isEqualTo(Reason.NO_ROUTE);
                assertThat(result.partialRoute().map(Route::end)).contains(at(side, 0));
                assertThat(result.expanded()).isLessThan(150);
            }
        }
    }

    @Test
    void aNearerPlaceThatCannotBeReachedEitherIsPassedOver() {
        meadow.buildPillar(at(0, 0), 8);
        meadow.build(new Cell(1, 0, -1), new Cell(3, 4, 1));
        for (Solver solver : solvers()) {
            Result result = solver.solve(Query.chase(at(-30, 0), new Cell(0, 8, 0), 1));
            assertThat(result.partialRoute().map(Route::end)).contains(at(-1, 0));
            assertThat(result.expanded()).isLessThan(200);
            // A mob that is up there already stays.
            Result above = solver.solve(Query.chase(new Cell(3, 5, 0), new Cell(0, 8, 0), 1));
            assertThat(above.partialRoute().map(Route::end)).contains(new Cell(1, 5, 0));
        }
    }

    @Test
    void aCrowdSharesTheWayToWhereItGathersAndGetsWhatEachWouldAlone() {
        Meadow rough = new Meadow(15);
        rough.buildPillar(at(0, 0), 8);
        rough.build(new Cell(1, 0, -1), new Cell(3, 4, 1));
        List<Query> chases = Stream.concat(
                        Stream.of(new Cell(3, 5, 0)), IntStream.range(-20, 20).mapToObj(z -> at(-40, z)))
                .map(mob -> Query.chase(mob, new Cell(0, 8, 0), 1))
                .toList();
        Planner planner = Planner.ticked(rough::solver, 1);
        List<CompletableFuture<Result>> futures =
                chases.stream().map(planner::submit).toList();
        assertThat(planner.advance(Long.MAX_VALUE)).isTrue();
        long spared = 0;
        for (int i = 0; i < chases.size(); i++) {
            Result alone = rough.solver().solve(chases.get(i));
            Result shared = futures.get(i).join();
            assertThat(shared.reason()).isEqualTo(alone.reason());
            assertThat(shared.partialRoute().orElseThrow().cost())
                    .isCloseTo(alone.partialRoute().orElseThrow().cost(), within(1e-9));
            spared += i == 0 ? 0 : alone.expanded() - 2 * shared.expanded();
        }
        assertThat(spared).isPositive();
    }

    @Test
    void aCrowdStopsGatheringOnceAnEditOpensTheWay() {
        meadow.buildPillar(at(0, 0), 2);
        Planner planner = Planner.ticked(meadow::solver, 1);
        List<CompletableFuture<Result>> futures = IntStream.range(20, 40)
                .mapToObj(x -> planner.submit(Query.chase(at(x, 0), new Cell(0, 2, 0), 0)))
                .toList();
        while (futures.stream().filter(CompletableFuture::isDone).count() < 2) {
            planner.advance(1);
        }
        List<CompletableFuture<Result>> late =
                futures.stream().filter(future -> !future.isDone()).toList();
        meadow.buildPillar(at(-1, 0), 1);
        assertThat(planner.advance(Long.MAX_VALUE)).isTrue();
        assertThat(late).extracting(future -> future.join().reason()).containsOnly(Reason.ARRIVED);
    }

    @Test
    void whereMobsGatherIsForgottenAfterAnEdit() {
        meadow.buildPillar(at(0, 0), 6);
        Solver solver = meadow.solver();
        Query chase = Query.chase(at(30, 0), new Cell(0, 6, 0), 2);
        assertThat(solver.solve(chase).partialRoute().map(Route::end)).contains(at(1, 0));
        meadow.buildPillar(at(-1, 0), 1);
        assertThat(solver.solve(chase).partialRoute().map(Route::end)).contains(new Cell(-1, 1, 0));
    }

    @Test
    void aFencedRegionIsKnownToBeUnreachableInAWorldWithoutEnd() {
        meadow.build(new Cell(-5, 0, -5), new Cell(5, 2, -5));
        meadow.build(new Cell(-5, 0, 5), new Cell(5, 2, 5));
        meadow.build(new Cell(-5, 0, -5), new Cell(-5, 2, 5));
        meadow.build(new Cell(5, 0, -5), new Cell(5, 2, 5));
        Query indoors = Query.toward(at(30, 0), Goal.inside(Box.between(at(-1, -1), at(1, 1))));
        for (Solver solver : solvers()) {
            assertThat(solver.solve(indoors).reason()).isEqualTo(Reason.NO_ROUTE);
            Result gathered = solver.solve(indoors.withPartialRoute());
            assertThat(gathered.partialRoute().map(Route::end)).contains(at(6, 0));
            assertThat(gathered.expanded()).isLessThan(1500);
        }
    }

    @Test
    void aFarChaseStopsWithinATickAndSetsOut() {
        Result result = new Meadow(15).solver().solve(Query.chase(at(0, 0), at(900, 400), 2));
        assertThat(result.reason()).isEqualTo(Reason.MAX_EXPANDED);
        assertThat(result.expanded()).isEqualTo(4096);
        assertThat(result.partialRoute().orElseThrow().steps()).isGreaterThan(50);
    }

    @Test
    void anEndOutsideTheWorldIsNoError() {
        Solver solver = meadow.solver();
        assertThat(solver.solve(Query.chase(new Cell(0, 99, 0), at(9, 0), 0)).reason())
                .isEqualTo(Reason.BLOCKED_START);
        assertThat(solver.solve(Query.chase(at(9, 0), new Cell(0, 99, 0), 0))
                        .partialRoute()
                        .map(Route::end))
                .contains(at(0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Query.chase(at(0, 0), at(1, 0), -1));
    }
}
