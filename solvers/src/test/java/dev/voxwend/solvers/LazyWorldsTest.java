package dev.voxwend.solvers;

import static dev.voxwend.solvers.Fixtures.MINECRAFT;
import static dev.voxwend.solvers.Fixtures.able;
import static dev.voxwend.solvers.Fixtures.openCell;
import static dev.voxwend.solvers.Fixtures.solid;
import static dev.voxwend.solvers.Fixtures.solver;
import static dev.voxwend.solvers.Fixtures.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Link;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Planner;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** What the built-in solvers must each do in a lazy world. The rest is core's work, and is tested there. */
class LazyWorldsTest {
    private static final Box ENDLESS_WALL = Box.between(new Cell(5, -64, -30_000_000), new Cell(5, 320, 30_000_000));

    private final Grid divided = LazyWorld.builder(MINECRAFT, solid(ENDLESS_WALL))
            .maxChunks(64)
            .build()
            .grid();

    @Test
    void aLimitStopsASearchBehindAnEndlessWall() {
        for (Solver solver : able(divided, Movement.faces())) {
            assertThat(solver.solve(to(9, 0, 0).withMaxExpanded(20_000)).reason())
                    .isEqualTo(Reason.MAX_EXPANDED);
            assertThat(solver.solve(to(9, 0, 0).withMaxCost(25)).reason()).isEqualTo(Reason.MAX_COST);
            assertThat(solver.solve(to(9, 0, 0).withTimeout(Duration.ofMillis(5)))
                            .reason())
                    .isEqualTo(Reason.TIMEOUT);
        }
    }

    @Test
    void autoSeesThatASealedGoalIsUnreachableInAnEndlessWorld() {
        Box shell = Box.between(new Cell(20, 0, 0), new Cell(26, 6, 6));
        Box inside = Box.between(new Cell(21, 1, 1), new Cell(25, 5, 5));
        Grid grid = LazyWorld.builder(MINECRAFT, chunk -> chunk.block(shell).open(inside))
                .build()
                .grid();
        Query query = to(23, 3, 3).withMaxExpanded(100_000);
        assertThat(solver("auto", grid, Movement.neighbours(26)).solve(query).reason())
                .isEqualTo(Reason.NO_ROUTE);
    }

    @Test
    void anExceptionFromTheLoaderReachesTheCallerAndLeavesTheSolverUsable() {
        AtomicBoolean failing = new AtomicBoolean();
        RuntimeException failure = new RuntimeException("not generated yet");
        LazyWorld world = LazyWorld.builder(MINECRAFT, chunk -> {
                    if (failing.get() && chunk.bounds().min().x() == 16) {
                        throw failure;
                    }
                })
                .build();
        for (Solver solver : able(world.grid(), Movement.faces())) {
            world.invalidate(MINECRAFT);
            failing.set(true);
            assertThatThrownBy(() -> solver.solve(to(33, 0, 0))).isSameAs(failure);
            Search search = solver.begin(to(33, 0, 0));
            assertThatThrownBy(() -> search.advance(Long.MAX_VALUE)).isSameAs(failure);
            assertThatThrownBy(() -> search.advance(1)).isInstanceOf(IllegalStateException.class);
            failing.set(false);
            assertThat(solver.solve(to(33, 0, 0)).route().map(Route::steps)).contains(33);
        }
    }

    @Test
    void aTunnelOfLateChunksIsSearchedOnce() {
        Queue<Runnable> mainThread = new ArrayDeque<>();
        for (String name : List.of("auto", "astar", "dijkstra")) {
            Grid tunnel = LazyWorld.builder(Box.sized(800, 1, 1), chunk -> {})
                    .loadingOn(mainThread::add)
                    .build()
                    .grid();
            AtomicInteger heard = new AtomicInteger();
            Search search = solver(name, tunnel, Movement.faces())
                    .begin(to(799, 0, 0).withListener((x, y, z) -> heard.incrementAndGet()));
            while (search.advance(Long.MAX_VALUE).isEmpty()) {
                mainThread.remove().run();
            }
            assertThat(search.cancel().route().map(Route::steps)).contains(799);
            assertThat(heard).hasValue(800);
        }
    }

    /** Links of no cost make Dijkstra's algorithm use a heap, as A* does, but it must not be resumed as A* is. */
    @Test
    void aCrowdsSharedSearchIsExactWithEverySolver() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            Grid grid = Fixtures.randomGrid(60, random);
            Link link = new Link(openCell(grid, random), openCell(grid, random), 0);
            Movement movement = Movement.neighbours(18).withLinks(List.of(link));
            Solver alone = solver("dijkstra", grid, movement);
            Planner planner = Planner.ticked(
                    Solvers.load().named(List.of("dijkstra", "astar", "auto").get(seed % 3)));
            Cell goal = openCell(grid, random);
            Map<Query, CompletableFuture<Result>> futures = new HashMap<>();
            for (int mob = 0; mob < 40; mob++) {
                Query query = Query.between(openCell(grid, random), goal).withMaxCost(5 + random.nextInt(60));
                futures.put(query, planner.submit(grid, movement, query));
            }
            assertThat(planner.advance(Long.MAX_VALUE)).isTrue();
            futures.forEach((query, future) -> assertThat(
                            future.join().route().map(Route::cost).orElse(-1.0))
                    .isCloseTo(alone.solve(query).route().map(Route::cost).orElse(-1.0), within(1e-9)));
        }
    }
}
