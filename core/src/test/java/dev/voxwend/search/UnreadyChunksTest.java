package dev.voxwend.search;

import static dev.voxwend.search.Meadow.at;
import static dev.voxwend.search.Worlds.ORIGIN;
import static dev.voxwend.search.Worlds.both;
import static dev.voxwend.search.Worlds.helped;
import static dev.voxwend.search.Worlds.plain;
import static dev.voxwend.search.Worlds.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.ChunkNotLoadedException;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class UnreadyChunksTest {
    private static final Box STRIP = Box.between(ORIGIN, new Cell(79, 31, 0));

    static LazyWorld.ChunkLoader emptyBut(Predicate<Box> ready) {
        return new LazyWorld.ChunkLoader() {
            @Override
            public void load(GridBuilder chunk) {
                assertThat(ready).accepts(chunk.bounds());
            }

            @Override
            public boolean isReady(Box chunk) {
                return ready.test(chunk);
            }
        };
    }

    @Test
    void theCallerChoosesBetweenWaitingAndWalls() {
        AtomicBoolean generated = new AtomicBoolean();
        LazyWorld world = LazyWorld.builder(STRIP, emptyBut(chunk -> generated.get() || !chunk.contains(32, 0, 0)))
                .build();
        for (Solver solver : both(world.grid(), Movement.faces())) {
            generated.set(false);
            world.invalidate(STRIP);
            assertThat(solver.solve(to(79, 0, 0).withUnreadyChunksAsWalls())
                            .route()
                            .map(Route::steps))
                    .contains(79 + 32);
            assertThat(solver.solve(to(79, 0, 0).withTimeout(Duration.ofMillis(3)))
                            .reason())
                    .isEqualTo(Reason.TIMEOUT);

            Search search = solver.begin(to(79, 0, 0));
            assertThat(search.advance(Long.MAX_VALUE)).isEmpty();
            assertThat(search.advance(Long.MAX_VALUE)).isEmpty();
            generated.set(true);
            assertThat(search.advance(Long.MAX_VALUE)).isPresent();
            assertThat(search.cancel()).isEqualTo(solver.solve(to(79, 0, 0)));
        }
    }

    @Test
    void aGameLoadsOnItsMainThreadWhileOthersSearchEvenWithATinyCache() throws InterruptedException {
        Thread main = Thread.currentThread();
        BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
        Grid grid = LazyWorld.builder(STRIP, emptyBut(chunk -> {
                    assertThat(Thread.currentThread()).isSameAs(main);
                    return true;
                }))
                .maxChunks(1)
                .loadingOn(tasks::add)
                .build()
                .grid();
        CompletableFuture<Result> result = CompletableFuture.supplyAsync(
                () -> plain(grid, Movement.faces()).solve(to(79, 31, 0)));
        result.whenComplete((value, failure) -> tasks.add(() -> {}));
        while (!result.isDone()) {
            tasks.take().run();
        }
        assertThat(result.join().route().map(Route::steps)).contains(110);
    }

    @Test
    void aFailureOnTheLoadingThreadReachesTheSearch() {
        Queue<Runnable> tasks = new ArrayDeque<>();
        RuntimeException failure = new RuntimeException("damaged");
        Grid grid = LazyWorld.builder(STRIP, chunk -> {
                    throw failure;
                })
                .loadingOn(tasks::add)
                .build()
                .grid();
        Search search = helped(grid, Movement.faces()).begin(to(5, 0, 0));
        assertThat(search.advance(99)).isEmpty();
        tasks.forEach(Runnable::run);
        assertThatThrownBy(() -> search.advance(99)).isSameAs(failure);
    }

    @Test
    void aLoadThatBeganBeforeAnEditIsNotGivenToALaterSearch() {
        Queue<Runnable> tasks = new ArrayDeque<>();
        Queue<Runnable> duringLoad = new ArrayDeque<>();
        AtomicBoolean walled = new AtomicBoolean();
        Box wall = Box.between(new Cell(2, 0, 0), new Cell(2, 2, 0));
        LazyWorld world = LazyWorld.builder(Box.sized(8, 8, 1), chunk -> {
                    if (walled.get()) {
                        chunk.block(wall);
                    }
                    runAll(duringLoad);
                })
                .loadingOn(tasks::add)
                .build();
        Solver solver = helped(world.grid(), Movement.faces());
        AtomicReference<Search> search = new AtomicReference<>();
        // What other threads may do just after the loader has read its cells.
        duringLoad.add(() -> {
            walled.set(true);
            world.invalidate(wall);
            search.set(solver.begin(to(5, 0, 0)));
            assertThat(search.get().advance(99)).isEmpty();
        });
        assertThatThrownBy(() -> world.grid().isOpen(ORIGIN)).isInstanceOf(ChunkNotLoadedException.class);
        runAll(tasks);
        assertThat(search.get().advance(99).flatMap(Result::route).map(Route::steps))
                .contains(11);
    }

    @Test
    void aWaitingWalkerDoesNotSetOutAcrossAChunkThatMayBeAir() {
        AtomicBoolean generated = new AtomicBoolean();
        Box ground = Box.between(new Cell(0, 0, -16), new Cell(15, 0, -1));
        LazyWorld world = LazyWorld.builder(
                        Box.between(ground.min(), new Cell(47, 0, 15)), new LazyWorld.ChunkLoader() {
                            @Override
                            public void load(GridBuilder chunk) {
                                chunk.bounds().intersection(ground).ifPresent(chunk::block);
                            }

                            @Override
                            public boolean isReady(Box chunk) {
                                return generated.get() || chunk.min().z() == 0 || chunk.equals(ground);
                            }
                        })
                .build();
        Solver solver = helped(world.grid(), Movement.faces().withWalking(Axis.Z, 1, 3));
        Search search = solver.begin(to(40, 0, 0).withPartialRoute());
        assertThat(search.advance(9999)).isEmpty();
        assertThat(search.bestSoFar().orElseThrow().end().x()).isBetween(14, 15);
        generated.set(true);
        assertThat(search.advance(9999).map(Result::reason)).contains(Reason.BLOCKED_GOAL);
        assertThat(search.bestSoFar().map(Route::end)).contains(new Cell(15, 0, 0));
    }

    @Test
    void aWalkerGoesOnWhereALateChunkStoppedItAndAsksForManyAtOnce() {
        Meadow meadow = new Meadow(15, true, builder -> builder);
        AtomicInteger heard = new AtomicInteger();
        Query query = Query.between(at(0, 0), at(200, 80)).withListener((x, y, z) -> heard.incrementAndGet());
        Search search = meadow.solver().begin(query);
        int waits = 0;
        for (; search.advance(Long.MAX_VALUE).isEmpty(); waits++) {
            meadow.runMainThread();
        }
        assertThat(heard).hasValue((int) search.cancel().expanded());
        assertThat(search.cancel()).isEqualTo(new Meadow(15).solver().solve(query));
        assertThat(waits).isLessThan(meadow.loads / 3);
    }

    @Test
    void outsideASearchAChunkThatIsNotLoadedIsNeverCalledBlocked() {
        Meadow meadow = new Meadow(0, true, builder -> builder);
        Moves moves = Moves.on(meadow.grid, Meadow.WALKER);
        Box area = Box.between(at(0, 0), new Cell(31, 15, 15));
        assertThatThrownBy(() -> moves.snap(at(5, 5), 2)).isInstanceOf(ChunkNotLoadedException.class);
        assertThatThrownBy(() -> meadow.grid.crop(area)).hasMessageContaining("not loaded");

        CompletableFuture<Boolean> loaded = meadow.world.load(Box.between(at(-1, -1), area.max()));
        assertThat(loaded).isNotDone();
        meadow.runMainThread();
        assertThat(loaded).isCompletedWithValue(true);
        assertThat(meadow.grid.crop(area).countOpen()).isEqualTo(area.cellCount());
        Route route = meadow.solver()
                .solve(Query.between(at(2, 5), at(28, 5)))
                .route()
                .orElseThrow();

        // The cells that an edit did not name are still known.
        meadow.buildPillar(at(10, 12), 3);
        assertThat(route.isLegalFrom(0, moves)).isTrue();
        assertThat(moves.snap(new Cell(5, 1, 5), 2)).contains(at(5, 5));
        meadow.buildPillar(at(10, 5), 3);
        assertThatThrownBy(() -> route.isLegalFrom(0, moves)).isInstanceOf(ChunkNotLoadedException.class);
        meadow.runMainThread();
        assertThat(route.isLegalFrom(0, moves)).isFalse();
        assertThatThrownBy(() -> meadow.world.load(Meadow.BOUNDS)).hasMessageContaining("maxChunks");
    }

    private static void runAll(Queue<Runnable> tasks) {
        while (!tasks.isEmpty()) {
            tasks.poll().run();
        }
    }
}
