package dev.voxwend.search;

import static dev.voxwend.search.Worlds.MINECRAFT;
import static dev.voxwend.search.Worlds.ORIGIN;
import static dev.voxwend.search.Worlds.helped;
import static dev.voxwend.search.Worlds.openCell;
import static dev.voxwend.search.Worlds.plain;
import static dev.voxwend.search.Worlds.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Link;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class PlannerTest {
    private static final Duration NO_HURRY = Duration.ofMinutes(1);
    private static final Movement WALKER = Movement.neighbours(26).withWalking(Axis.Z, 1, 3);
    private static final Grid OPEN =
            LazyWorld.builder(MINECRAFT, chunk -> {}).build().grid();

    /** It has no estimate and no end. */
    private static final Query ENDLESS = Query.toward(ORIGIN, Goal.where(cell -> false, cell -> 0));

    private final AtomicInteger made = new AtomicInteger();

    private Supplier<Solver> solvers(Grid grid, Movement movement) {
        return () -> {
            made.incrementAndGet();
            return helped(grid, movement);
        };
    }

    /** Weighted, with pits that can be entered and not left. */
    private static Grid hills(Random random) {
        GridBuilder grid = Grid.builder(40, 40, 6);
        for (int x = 0; x < 40; x++) {
            for (int y = 0; y < 40; y++) {
                int top = random.nextInt(4);
                grid.block(Box.between(new Cell(x, y, 0), new Cell(x, y, top)))
                        .weight(x, y, top + 1, 1 + random.nextInt(3));
            }
        }
        return grid.build();
    }

    @Test
    void everyAnswerCostsWhatItWouldAlone() {
        Random random = new Random(1);
        Grid grid = hills(random);
        Moves moves = Moves.on(grid, WALKER);
        Solver alone = plain(grid, WALKER);
        ExecutorService pool = Executors.newFixedThreadPool(3);
        Planner ticked = Planner.ticked(solvers(grid, WALKER), 3);
        Planner pooled = Planner.pooled(solvers(grid, WALKER), 3, pool);
        Map<Query, List<CompletableFuture<Result>>> futures = new HashMap<>();
        for (int tick = 0; tick < 6; tick++) {
            Cell goal = moves.snap(openCell(grid, random), 9).orElseThrow();
            for (int mob = 0; mob < 60; mob++) {
                Cell start = openCell(grid, random);
                Query query = Query.between(
                                mob % 9 == 0 ? start : moves.snap(start, 9).orElseThrow(), goal)
                        .withMaxCost(mob % 7 == 0 ? 30 : 1000);
                futures.put(query, List.of(ticked.submit(query, mob % 3), pooled.submit(query)));
            }
            ticked.advance(tick % 2 == 0 ? Duration.ZERO : NO_HURRY);
        }
        List<Result> results = new ArrayList<>();
        futures.forEach((query, both) -> both.forEach(future -> {
            Result expected = alone.solve(query);
            Result actual = future.join();
            results.add(actual);
            assertSameCost(actual, expected);
            actual.route().ifPresent(route -> assertThat(List.of(route.start())).isEqualTo(query.starts()));
        }));
        pool.shutdown();
        assertThat(results).extracting(Result::reason).contains(Reason.ARRIVED, Reason.MAX_COST, Reason.BLOCKED_START);
    }

    @Test
    void aCrowdSharesOneSearchOutOfItsGoalAndStaysExact() {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            Grid built = hills(random);
            Grid grid = seed % 2 == 0 ? built : lazyCopy(built);
            Movement movement = seed % 3 > 0
                    ? WALKER
                    : WALKER.withLinks(List.of(new Link(surface(built, random), surface(built, random), 0)));
            Solver alone = plain(grid, movement);
            Planner planner = Planner.ticked(solvers(grid, movement), 1);
            Cell goal = surface(built, random);
            List<Query> queries = Stream.generate(
                            () -> Query.between(surface(built, random), goal).withMaxCost(20 + random.nextInt(99)))
                    .limit(60)
                    .toList();
            List<CompletableFuture<Result>> futures =
                    queries.stream().map(planner::submit).toList();
            assertThat(planner.advance(NO_HURRY)).isTrue();
            long saved = 0;
            long found = 0;
            for (int i = 0; i < queries.size(); i++) {
                Result expected = alone.solve(queries.get(i));
                Result actual = futures.get(i).join();
                assertSameCost(actual, expected);
                assertThat(actual.route().map(Route::start))
                        .isEqualTo(expected.route().map(Route::start));
                saved += expected.route().isPresent() ? expected.expanded() - actual.expanded() : 0;
                found += expected.route().isPresent() ? expected.expanded() : 0;
            }
            assertThat(saved).as("seed %s", seed).isGreaterThanOrEqualTo(found / 2);
        }
    }

    @Test
    void crowdsWithDifferentGoalsEachReachTheirOwnExactly() {
        Random random = new Random(2);
        Grid grid = hills(random);
        List<Cell> goals = Stream.generate(() -> surface(grid, random)).limit(5).toList();
        Planner planner = Planner.ticked(solvers(grid, WALKER), 1);
        Map<Query, CompletableFuture<Result>> futures = new HashMap<>();
        for (int mob = 0; mob < 100; mob++) {
            futures.computeIfAbsent(Query.between(surface(grid, random), goals.get(mob % 5)), planner::submit);
        }
        assertThat(planner.advance(NO_HURRY)).isTrue();
        Solver alone = plain(grid, WALKER);
        futures.forEach((query, future) -> {
            assertSameCost(future.join(), alone.solve(query));
            future.join()
                    .route()
                    .ifPresent(route -> assertThat(List.of(route.end())).isEqualTo(query.goals()));
        });
    }

    /** Among so many walls, starts lie in sealed pockets of every size, and the others at the ends of long detours. */
    @Test
    void sharingIsExactForStartsThatAreSealedInOrHardToComeTo() {
        for (int seed = 0; seed < 4; seed++) {
            Random random = new Random(seed);
            GridBuilder builder = Grid.builder(130, 130, 1);
            for (int cell = 0; cell < 130 * 130; cell++) {
                if (random.nextDouble() < 0.39) {
                    builder.block(cell % 130, cell / 130, 0);
                }
            }
            Grid built = builder.build();
            Grid grid = seed % 2 == 0 ? built : lazyCopy(built);
            Solver alone = plain(built, Movement.faces());
            Planner planner = Planner.ticked(solvers(grid, Movement.faces()), 1);
            Cell goal = openCell(built, random);
            Map<Query, CompletableFuture<Result>> futures = new HashMap<>();
            for (int mob = 0; mob < 40; mob++) {
                futures.computeIfAbsent(Query.between(openCell(built, random), goal), planner::submit);
            }
            assertThat(planner.advance(NO_HURRY)).isTrue();
            futures.forEach((query, future) -> {
                Result expected = alone.solve(query);
                assertThat(future.join().reason()).isEqualTo(expected.reason());
                assertThat(future.join().route().map(Route::cost))
                        .isEqualTo(expected.route().map(Route::cost));
            });
        }
    }

    private static void assertSameCost(Result actual, Result expected) {
        assertThat(actual.route().map(Route::cost).orElse(-1.0))
                .isCloseTo(expected.route().map(Route::cost).orElse(-1.0), within(1e-9));
    }

    private static Cell surface(Grid grid, Random random) {
        return Moves.on(grid, WALKER).snap(openCell(grid, random), 9).orElseThrow();
    }

    private static Grid lazyCopy(Grid grid) {
        return LazyWorld.builder(grid.bounds(), chunk -> {
                    Box box = chunk.bounds();
                    for (int i = 0; i < box.cellCount(); i++) {
                        int x = box.min().x() + i % box.sizeX();
                        int y = box.min().y() + i / box.sizeX() % box.sizeY();
                        int z = box.min().z() + i / box.sizeX() / box.sizeY();
                        if (grid.isOpen(x, y, z)) {
                            chunk.weight(x, y, z, grid.weight(x, y, z));
                        } else {
                            chunk.block(x, y, z);
                        }
                    }
                })
                .weightsBetween(1, 3)
                .build()
                .grid();
    }

    @Test
    void higherPrioritiesBeginFirstAndCannotStarveALowOne() {
        Planner planner = Planner.ticked(solvers(OPEN, Movement.faces()), 1);
        CompletableFuture<Result> low = planner.submit(to(0, 0, 0));
        int overtaken = 0;
        for (; !low.isDone(); overtaken++) {
            planner.submit(Query.between(new Cell(overtaken, 0, 0), new Cell(overtaken, 0, 0)), 1);
            planner.advance(Duration.ZERO);
        }
        assertThat(overtaken).isBetween(1000, 4000);
    }

    @Test
    void aPriorityThatBringsAQueryLevelWithAnotherLosesNeither() {
        Planner planner = Planner.ticked(solvers(OPEN, Movement.faces()), 1);
        List<CompletableFuture<Result>> futures = new ArrayList<>();
        for (int i = 0; i < 1010; i++) {
            futures.add(planner.submit(Query.between(new Cell(i, 0, 0), new Cell(i, 1, 0)), i / 1000));
        }
        assertThat(planner.advance(NO_HURRY)).isTrue();
        assertThat(futures).allMatch(CompletableFuture::isDone);
    }

    @Test
    void oneBudgetServesSeveralGridsAndMovements() {
        Planner planner = Planner.ticked(TestSolver.HELPED);
        Grid open = Grid.builder(9, 9, 1).build();
        Grid walled = open.toBuilder()
                .block(Box.between(new Cell(4, 0, 0), new Cell(4, 7, 0)))
                .build();
        List<CompletableFuture<Result>> futures = new ArrayList<>();
        for (int mob = 0; mob < 5; mob++) {
            futures.add(planner.submit(open, Movement.faces(), to(8, 4, 0)));
            futures.add(planner.submit(walled, Movement.faces(), to(8, 4, 0)));
            futures.add(planner.submit(open, Movement.neighbours(26), to(8, 4, 0)));
        }
        assertThat(planner.advance(NO_HURRY)).isTrue();
        for (int i = 0; i < futures.size(); i++) {
            assertThat(futures.get(i).join().route().map(Route::steps))
                    .contains(List.of(12, 20, 8).get(i % 3));
        }
        assertThatThrownBy(() -> planner.submit(to(1, 0, 0))).hasMessageContaining("a grid and a movement");
    }

    @Test
    void aSupplierIsAskedAgainWhenItsBuiltGridMayHaveBeenEdited() {
        Grid[] grid = {Grid.builder(9, 9, 1).build()};
        Planner planner = Planner.ticked(() -> helped(grid[0], Movement.faces()), 2);
        for (int steps : new int[] {8, 10}) {
            CompletableFuture<Result> future = planner.submit(to(8, 0, 0));
            assertThat(planner.advance(NO_HURRY)).isTrue();
            assertThat(future.join().route().map(Route::steps)).contains(steps);
            grid[0] = grid[0].toBuilder().block(4, 0, 0).build();
        }
    }

    @Test
    void longQueriesLoseNoWorkAndShortOnesPassThem() {
        Planner planner = Planner.ticked(solvers(OPEN, Movement.faces()), 4);
        AtomicInteger cells = new AtomicInteger();
        Query watched = ENDLESS.withMaxExpanded(10_000).withListener((x, y, z) -> cells.incrementAndGet());
        List<CompletableFuture<Result>> longs =
                Stream.generate(() -> planner.submit(watched)).limit(9).toList();
        planner.advance(20_000);
        while (!longs.stream().allMatch(CompletableFuture::isDone)) {
            CompletableFuture<Result> quick = planner.submit(to(5, 5, 5));
            planner.advance(2000);
            assertThat(quick).isDone();
        }
        assertThat(cells).hasValue(9 * 10_000);
    }

    @Test
    void moreLongQueriesThanThereIsRoomForAreAllAnswered() {
        Planner planner = Planner.ticked(solvers(OPEN, Movement.faces()), 4);
        List<CompletableFuture<Result>> futures = IntStream.range(0, 150)
                .mapToObj(y -> planner.submit(to(7000, y, 0).withMaxExpanded(y < 140 ? 1100 : 9000)))
                .toList();
        assertThat(planner.advance(NO_HURRY)).isTrue();
        assertThat(futures).allMatch(future -> future.join().expanded() >= 1100);
    }

    @Test
    void aBudgetOfCellsGivesTheSameRoutesInTheSameTicks() {
        assertThat(chaseInLockstep()).hasSize(60).isEqualTo(chaseInLockstep());
    }

    private static List<String> chaseInLockstep() {
        Meadow meadow = new Meadow(15);
        Planner planner = Planner.ticked(TestSolver.HELPED);
        List<String> log = new ArrayList<>();
        AtomicInteger tick = new AtomicInteger();
        for (int mob = 0; mob < 60; mob++) {
            Query chase = Query.chase(Meadow.at(10 * (mob % 8), 10 * (mob / 8)), Meadow.at(-20, 10 * (mob % 2)), 2);
            planner.submit(meadow.grid, Meadow.WALKER, chase)
                    .thenAccept(result ->
                            log.add(tick + ": " + result.route().orElseThrow().cells()));
        }
        while (!planner.advance(300)) {
            meadow.buildPillar(Meadow.at(-5, tick.incrementAndGet() % 7), 3);
        }
        return log;
    }

    @Test
    void aPlannerNeedsASolver() {
        assertThatThrownBy(() -> Planner.ticked(solvers(OPEN, Movement.faces()), 0))
                .hasMessageContaining("at least one solver");
    }

    @Test
    void endlessSearchesKeepNobodyWaitingAndCanBeCancelled() {
        Planner planner = Planner.ticked(solvers(OPEN, Movement.faces()), 2);
        List<CompletableFuture<Result>> endless =
                Stream.generate(() -> planner.submit(ENDLESS, 5)).limit(3).toList();
        CompletableFuture<Result> modest = planner.submit(ENDLESS.withMaxExpanded(30_000), 5);
        CompletableFuture<Result> quick = planner.submit(to(5, 5, 5), 5);
        while (!quick.isDone() || !modest.isDone()) {
            assertThat(planner.advance(Duration.ofMillis(5))).isFalse();
        }
        assertThat(quick.join().route().map(Route::steps)).contains(15);
        assertThat(modest.join().expanded()).isEqualTo(30_000);
        endless.forEach(future -> future.cancel(false));
        assertThat(planner.advance(NO_HURRY)).isTrue();
    }

    @Test
    void aQueryThatLacksAChunkLetsOthersPass() {
        AtomicBoolean generated = new AtomicBoolean();
        Grid grid = LazyWorld.builder(
                        MINECRAFT,
                        UnreadyChunksTest.emptyBut(chunk -> chunk.min().x() < 32 || generated.get()))
                .build()
                .grid();
        ExecutorService pool = Executors.newSingleThreadExecutor();
        Planner ticked = Planner.ticked(solvers(grid, Movement.faces()), 1);
        Planner pooled = Planner.pooled(solvers(grid, Movement.faces()), 1, pool);
        List<CompletableFuture<Result>> far = List.of(ticked.submit(to(40, 0, 0)), pooled.submit(to(40, 0, 0)));
        List<CompletableFuture<Result>> near = List.of(ticked.submit(to(9, 0, 0)), pooled.submit(to(9, 0, 0)));

        assertThat(ticked.advance(NO_HURRY)).isFalse();
        assertThat(near).allMatch(future -> future.join().route().orElseThrow().steps() == 9);
        assertThat(far).noneMatch(CompletableFuture::isDone);

        generated.set(true);
        assertThat(ticked.advance(NO_HURRY)).isTrue();
        assertThat(far).allMatch(future -> future.join().route().orElseThrow().steps() == 40);
        pool.shutdown();
    }

    @Test
    void failuresGoToTheirFuturesAlone() {
        Planner planner = Planner.ticked(solvers(OPEN, Movement.faces()), 1);
        CompletableFuture<Result> outside = planner.submit(to(0, 999, 0));
        CompletableFuture<Result> inside = planner.submit(to(0, 9, 0));
        assertThat(planner.advance(NO_HURRY)).isTrue();
        assertThatThrownBy(outside::join).hasCauseInstanceOf(IllegalArgumentException.class);
        assertThat(inside.join().status()).isEqualTo(Status.FOUND);

        ExecutorService closed = Executors.newSingleThreadExecutor();
        closed.shutdown();
        assertThatThrownBy(Planner.pooled(solvers(OPEN, Movement.faces()), 1, closed)
                        .submit(to(1, 0, 0))::join)
                .hasCauseInstanceOf(RejectedExecutionException.class);
    }
}
