package dev.voxwend.search;

import static dev.voxwend.search.Meadow.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditsDuringSearchTest {
    private static final Query JOURNEY = Query.between(at(0, 0), at(300, 110));
    private static final int SLICE = 500;
    private static final Result QUIET = new Meadow(15).solver().solve(JOURNEY);
    private static final List<Cell> WAY = QUIET.route().orElseThrow().cells();

    @ParameterizedTest
    @EnumSource
    void anEditBesideTheRouteCostsNoSearchAndIsToldOf(TestSolver kind) {
        Meadow meadow = new Meadow(0);
        Solver solver = kind.create(meadow.grid, Meadow.WALKER);
        Query query = Query.between(at(0, 0), at(40, 0));
        long quiet = solver.solve(query).expanded();

        Search search = solver.begin(query);
        assertThat(search.advance(30)).isEmpty();
        meadow.buildPillar(at(5, 500), 3);
        meadow.world.invalidate(Box.between(at(5, 0), at(6, 0)));
        assertThat(search.advance(999).map(Result::worldChanged)).contains(false);

        search = solver.begin(query);
        assertThat(search.advance(30)).isEmpty();
        meadow.buildPillar(at(5, 1), 3);
        Result result = search.advance(999).orElseThrow();
        assertThat(result.worldChanged()).isTrue();
        assertThat(result.expanded()).isEqualTo(quiet);
        assertThat(result.route().map(Route::cost)).contains(40.0);
    }

    /** On warm land a search holds almost no chunk, so its review must wait for them, and edits come meanwhile. */
    @Test
    void editsWhileTheReviewWaitsForChunksLeaveNoStaleRouteOrMove() {
        Query journey = Query.between(at(0, 0), at(60, 20));
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            Meadow meadow = new Meadow(15, true, builder -> builder.maxChunks(2));
            Solver solver = meadow.solver();
            List<Cell> way = inTicks(meadow, solver.begin(journey), () -> {}).cells();
            int[] pillarsLeft = {2 + random.nextInt(8)};
            Route route = inTicks(meadow, solver.begin(journey), () -> {
                if (random.nextBoolean() && pillarsLeft[0]-- > 0) {
                    meadow.buildPillar(way.get(3 + random.nextInt(way.size() - 6)), 3);
                }
            });
            assertThat(route.isLegalFrom(0, meadow.truth()))
                    .as("round %s", round)
                    .isTrue();
            assertThat(inTicks(meadow, solver.begin(journey), () -> {}).cost())
                    .as("round %s", round)
                    .isCloseTo(meadow.shortest(journey), within(1e-9));
        }
    }

    @ParameterizedTest
    @CsvSource({"false, false", "true, false", "true, true"})
    void aGoalThatIsOpenedAfterItsSideWasReadIsNotCalledUnreachable(boolean gathers, boolean askedBefore) {
        Query across = Query.between(at(0, 0), at(100, 0));
        Query query = gathers ? across.withPartialRoute() : across;
        Meadow meadow = new Meadow(0);
        Box farWall = buildPen(meadow);
        Solver solver = meadow.solver();
        if (askedBefore) {
            solver.solve(query);
        }
        Result sealed = (askedBefore ? solver : meadow.solver()).solve(query);
        assertThat(sealed.reason()).isEqualTo(Reason.NO_ROUTE);
        Search search = solver.begin(query);
        assertThat(search.advance(sealed.expanded() - 1)).isEmpty();
        meadow.demolish(farWall);
        Result result = search.advance(Long.MAX_VALUE).orElseThrow();
        assertThat(result.route().isPresent() || result.worldChanged()).isTrue();
    }

    @Test
    void anEditThatNeitherSideHasReadLeavesASealedGoalAsItIs() {
        Query query = Query.between(at(0, 0), at(100, 0)).withPartialRoute();
        Meadow meadow = new Meadow(0);
        buildPen(meadow);
        Result sealed = meadow.solver().solve(query);
        Search search = meadow.solver().begin(query);
        assertThat(search.advance(sealed.expanded() - 1)).isEmpty();
        meadow.buildPillar(at(100, 500), 3);
        Result result = search.advance(Long.MAX_VALUE).orElseThrow();
        assertThat(result.worldChanged()).isFalse();
        assertThat(result.expanded()).isEqualTo(sealed.expanded());
    }

    /** Walls in the cell at 100, 0, and returns the wall that is farthest from it and from the origin. */
    private static Box buildPen(Meadow meadow) {
        meadow.build(at(98, -2), new Cell(98, 5, 2));
        meadow.build(at(98, -2), new Cell(140, 5, -2));
        meadow.build(at(98, 2), new Cell(140, 5, 2));
        return meadow.build(at(140, -1), new Cell(140, 5, 1));
    }

    private static Route inTicks(Meadow meadow, Search search, Runnable edit) {
        while (search.advance(Long.MAX_VALUE).isEmpty()) {
            edit.run();
            meadow.runMainThread();
        }
        return search.cancel().route().orElseThrow();
    }

    @Test
    void aLongRouteThatIsBrokenOnceIsStillTheShortestAndOftenNeedsLittleMoreSearch() {
        Query journey = Query.between(at(0, 0), at(160, 60));
        Result quiet = new Meadow(33).solver().solve(journey);
        List<Cell> way = quiet.route().orElseThrow().cells();
        List<Double> work = new ArrayList<>();
        for (int step = 5; step < way.size() - 5; step += way.size() / 6) {
            Meadow meadow = new Meadow(33);
            Search search = meadow.solver().begin(journey);
            assertThat(search.advance(quiet.expanded() - 1)).isEmpty();
            meadow.buildPillar(way.get(step), 3);
            Result result = search.advance(Long.MAX_VALUE).orElseThrow();

            assertThat(result.route().orElseThrow().cost()).isCloseTo(meadow.shortest(journey), within(1e-9));
            work.add((double) result.expanded() / quiet.expanded());
        }
        assertThat(work).allMatch(ratio -> ratio < 2.5).anyMatch(ratio -> ratio > 1 && ratio < 1.25);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSearchArrivesThoughItsRouteIsBrokenInEveryTick(boolean loadsOnMainThread) {
        Meadow meadow = new Meadow(15, loadsOnMainThread, builder -> builder);
        meadow.world.load(Box.between(at(-64, -64), at(360, 180)));
        Random random = new Random(1);
        Search search = meadow.solver().begin(JOURNEY);
        int ticks = 0;
        do {
            ticks++;
            meadow.buildPillar(WAY.get(5 + random.nextInt(WAY.size() - 10)), 3);
            meadow.runMainThread();
        } while (search.advance(SLICE).isEmpty());

        Result result = search.cancel();
        assertThat(result.route().orElseThrow().isLegalFrom(0, meadow.truth())).isTrue();
        assertThat(result.bound().orElseThrow())
                .isLessThanOrEqualTo(result.route().orElseThrow().cost());
        // Each edit ahead of the search also costs it a wait for the loading thread.
        assertThat((double) ticks).isLessThan((loadsOnMainThread ? 2 : 1.5) * QUIET.expanded() / SLICE);
    }

    @Test
    void aStoppedSearchsPartialRouteEndsBeforeANewWall() {
        Meadow meadow = new Meadow(0);
        Search search = meadow.solver().begin(Query.between(at(0, 0), at(40, 0)).withPartialRoute());
        assertThat(search.advance(30)).isEmpty();
        meadow.buildPillar(at(10, 0), 3);
        assertThat(search.bestSoFar().map(Route::end)).contains(at(9, 0));
        assertThat(search.cancel().partialRoute().map(Route::end)).contains(at(9, 0));
        assertThat(search.cancel().worldChanged()).isTrue();
    }

    /** On warm land a search reads no chunk, so only the compiled moves can tell it of an edit. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStoppedSearchOnWarmLandSeesANewWall(boolean editedElsewhereBefore) {
        Meadow meadow = new Meadow(0);
        Query query = Query.between(at(0, 0), at(99, 0)).withPartialRoute().withMaxExpanded(60);
        meadow.solver().solve(query);
        if (editedElsewhereBefore) {
            meadow.buildPillar(at(1500, 1500), 3);
        }
        Search search = meadow.solver().begin(query);
        assertThat(search.advance(55)).isEmpty();
        meadow.buildPillar(at(24, 0), 3);
        Result result = search.advance(Long.MAX_VALUE).orElseThrow();
        assertThat(result.partialRoute().map(Route::end)).contains(at(23, 0));
        assertThat(result.worldChanged()).isTrue();
    }

    @Test
    void aStoppedSearchOnColdLandIsNotConcernedByAFarEdit() {
        Meadow meadow = new Meadow(0);
        Search search = meadow.solver().begin(Query.between(at(0, 0), at(99, 0)).withMaxExpanded(60));
        assertThat(search.advance(5)).isEmpty();
        meadow.buildPillar(at(1500, 1500), 3);
        assertThat(search.advance(Long.MAX_VALUE).map(Result::worldChanged)).contains(false);
    }

    @ParameterizedTest
    @EnumSource
    void aFieldIsMeasuredThroughEditsAndCanThenBeRepaired(TestSolver kind) {
        Meadow meadow = new Meadow(0);
        Solver solver = kind.create(meadow.grid, Meadow.WALKER);
        Search search = solver.begin(Query.fieldTo(List.of(at(0, 0))).withMaxCost(12));
        assertThat(search.advance(100)).isEmpty();
        Box wall = meadow.build(new Cell(2, 0, -1), new Cell(2, 2, 1));
        Result result = search.advance(Long.MAX_VALUE).orElseThrow();

        assertThat(result.reason()).isEqualTo(Reason.MEASURED);
        assertThat(result.worldChanged()).isTrue();
        DistanceField stale = result.field().orElseThrow();
        assertThat(stale.nextStep(at(3, 0))).contains(at(2, 0));
        assertThat(stale.isTouchedBy(wall)).isTrue();
        assertThat(stale.isTouchedBy(Box.between(at(20, 0), at(25, 5)))).isFalse();
        assertThat(solver.repair(stale, wall).distance(at(3, 0)))
                .isCloseTo(meadow.shortest(Query.between(at(3, 0), at(0, 0))), within(1e-9));
    }

    @Test
    void aRouteIsTouchedOnlyByEditsThatItsBodyOrItsFloorCanMeet() {
        Route route = new Meadow(0)
                .solver()
                .solve(Query.between(at(0, 0), at(20, 20)))
                .route()
                .orElseThrow();
        assertThat(List.of(new Cell(7, 0, 7), new Cell(7, 1, 8), new Cell(20, -1, 20)))
                .allMatch(cell -> route.isTouchedBy(Box.between(cell, cell)));
        assertThat(List.of(new Cell(7, 0, 9), new Cell(7, 9, 7), new Cell(21, 0, 20)))
                .noneMatch(cell -> route.isTouchedBy(Box.between(cell, cell)));
    }
}
