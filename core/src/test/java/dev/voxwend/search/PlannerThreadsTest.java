package dev.voxwend.search;

import static dev.voxwend.search.Worlds.MINECRAFT;
import static dev.voxwend.search.Worlds.ORIGIN;
import static dev.voxwend.search.Worlds.helped;
import static dev.voxwend.search.Worlds.to;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Movement;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** No future is lost and none starves, whatever the planner's executor and the world's loading thread do. */
@Timeout(60)
class PlannerThreadsTest {
    private static final Duration NO_HURRY = Duration.ofMinutes(1);
    private static final Box STRIP = Box.between(ORIGIN, new Cell(79, 15, 0));
    private static final Grid OPEN =
            LazyWorld.builder(MINECRAFT, chunk -> {}).build().grid();

    private final Queue<Runnable> tasks = new ArrayDeque<>();

    private static Supplier<Solver> solvers(Grid grid) {
        return () -> helped(grid, Movement.faces());
    }

    private static int steps(CompletableFuture<Result> future) {
        assertThat(future).isCompleted();
        return future.join().route().orElseThrow().steps();
    }

    private void runTasks() {
        while (!tasks.isEmpty()) {
            tasks.poll().run();
        }
    }

    @Test
    void aPoolThatIsShutDownAtOnceFailsTheQueriesThatWereLeft() throws InterruptedException {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        Planner planner = Planner.pooled(solvers(OPEN), 2, pool);
        CountDownLatch began = new CountDownLatch(1);
        CountDownLatch shutDown = new CountDownLatch(1);
        CompletableFuture<Result> running = planner.submit(to(99, 0, 0).withListener((x, y, z) -> {
            began.countDown();
            Uninterruptibles.awaitUninterruptibly(shutDown);
        }));
        began.await();
        CompletableFuture<Result> left = planner.submit(to(9, 0, 0));
        assertThat(pool.shutdownNow()).hasSize(1);
        shutDown.countDown();
        assertThat(pool.awaitTermination(30, SECONDS)).isTrue();

        assertThat(running).isDone();
        assertThat(List.of(left, planner.submit(to(9, 0, 0)))).allSatisfy(future -> {
            assertThat(future).isCompletedExceptionally();
            assertThatThrownBy(future::join).hasCauseInstanceOf(RejectedExecutionException.class);
        });
    }

    @Test
    void aPoolThatDroppedEveryWorkerFailsItsQueriesAtTheNextOne() {
        ExecutorService pool = Executors.newSingleThreadExecutor();
        CountDownLatch shutDown = new CountDownLatch(1);
        pool.execute(() -> Uninterruptibles.awaitUninterruptibly(shutDown));
        Planner planner = Planner.pooled(solvers(OPEN), 1, pool);
        CompletableFuture<Result> dropped = planner.submit(to(9, 0, 0));
        pool.shutdownNow();
        shutDown.countDown();
        assertThat(List.of(dropped, planner.submit(to(9, 0, 0)))).allMatch(CompletableFuture::isCompletedExceptionally);
    }

    @Test
    void anExecutorMayRefuseWithAnyExceptionAndAcceptLater() {
        AtomicBoolean enabled = new AtomicBoolean();
        Planner planner = Planner.pooled(solvers(OPEN), 1, task -> {
            if (!enabled.get()) {
                throw new IllegalStateException("the mod is disabled");
            }
            task.run();
        });
        assertThat(planner.submit(to(9, 0, 0))).isCompletedExceptionally();
        enabled.set(true);
        assertThat(steps(planner.submit(to(9, 0, 0)))).isEqualTo(9);
    }

    @Test
    void aRefusalFreesTheSolverOfASearchUnderWay() {
        AtomicBoolean enabled = new AtomicBoolean(true);
        Planner planner = Planner.pooled(solvers(OPEN), 1, task -> {
            if (!enabled.get()) {
                throw new RejectedExecutionException();
            }
            tasks.add(task);
        });
        CompletableFuture<Result> begun = planner.submit(to(99, 0, 0).withListener((x, y, z) -> runTasks()));
        enabled.set(false);
        planner.advance(Duration.ZERO);
        assertThat(begun).isCompletedExceptionally();

        enabled.set(true);
        CompletableFuture<Result> later = planner.submit(to(9, 0, 0));
        assertThat(planner.advance(NO_HURRY)).isTrue();
        assertThat(steps(later)).isEqualTo(9);
    }

    @Test
    void aPoolLooksForALateChunkUntilItComes() {
        AtomicInteger looks = new AtomicInteger();
        Grid grid = LazyWorld.builder(STRIP, UnreadyChunksTest.emptyBut(chunk -> looks.incrementAndGet() > 20))
                .build()
                .grid();
        CompletableFuture<Result> future =
                Planner.pooled(solvers(grid), 1, Runnable::run).submit(to(9, 0, 0));
        assertThat(future).succeedsWithin(30, SECONDS);
        assertThat(steps(future)).isEqualTo(9);
    }

    @Test
    void anExecutorMayRunItsTasksOnAnInterruptedCaller() {
        Planner planner = Planner.pooled(solvers(OPEN), 2, Runnable::run);
        CompletableFuture<Result> future;
        Thread.currentThread().interrupt();
        try {
            future = planner.submit(to(9, 0, 0));
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
        assertThat(steps(future)).isEqualTo(9);
    }

    @Test
    void aPoolFinishesWhatAdvanceBegan() {
        Planner planner = Planner.pooled(solvers(OPEN), 1, tasks::add);
        // The worker comes and goes while advance holds the only search.
        AtomicBoolean first = new AtomicBoolean(true);
        CompletableFuture<Result> future = planner.submit(to(99, 0, 0).withListener((x, y, z) -> {
            if (first.getAndSet(false)) {
                runTasks();
            }
        }));
        assertThat(planner.advance(Duration.ZERO)).isFalse();
        runTasks();
        assertThat(steps(future)).isEqualTo(99);
    }

    @Test
    void queriesThatWakeTogetherGetAThreadEach() throws InterruptedException {
        Grid grid = LazyWorld.builder(STRIP, UnreadyChunksTest.emptyBut(chunk -> false))
                .build()
                .grid();
        BlockingQueue<Runnable> workers = new LinkedBlockingQueue<>();
        Planner planner = Planner.pooled(solvers(grid), 2, workers::add);
        planner.submit(to(1, 0, 0));
        planner.submit(to(2, 0, 0));
        workers.take().run();
        workers.take().run();
        // Both queries now wait for a chunk. A wake-up may find a worker that has yet to leave, but not every time.
        Runnable second = null;
        for (int round = 0; round < 5 && second == null; round++) {
            Runnable worker = workers.take();
            second = workers.poll(1, SECONDS);
            worker.run();
        }
        assertThat(second).isNotNull();
    }

    @Test
    void aSolverThatFilledTheHeapIsLetGo() {
        AtomicInteger made = new AtomicInteger();
        Planner planner = Planner.ticked(
                () -> {
                    made.incrementAndGet();
                    return solvers(OPEN).get();
                },
                1);
        CompletableFuture<Result> greedy = planner.submit(Query.toward(
                ORIGIN,
                Goal.where(
                        cell -> {
                            throw new OutOfMemoryError();
                        },
                        cell -> 0)));
        CompletableFuture<Result> modest = planner.submit(to(9, 0, 0));
        assertThat(planner.advance(NO_HURRY)).isTrue();
        assertThat(greedy).isCompletedExceptionally();
        assertThat(steps(modest)).isEqualTo(9);
        assertThat(made).hasValue(2);
    }

    @Test
    void noQueryStarvesWhenTheCacheIsTooSmallForThem() {
        assertAllAreAnswered(
                LazyWorld.builder(STRIP, chunk -> {})
                        .maxChunks(2)
                        .loadingOn(tasks::add)
                        .build(),
                false);
    }

    @Test
    void noQueryStarvesWhenItsChunksAreInvalidatedEveryTick() {
        assertAllAreAnswered(
                LazyWorld.builder(STRIP, chunk -> {}).loadingOn(tasks::add).build(), true);
    }

    private void assertAllAreAnswered(LazyWorld world, boolean invalidates) {
        for (int mostSolvers = 1; mostSolvers <= 2; mostSolvers++) {
            Planner planner = Planner.ticked(solvers(world.grid()), mostSolvers);
            List<CompletableFuture<Result>> futures = IntStream.range(0, 6)
                    .mapToObj(y -> planner.submit(to(79, y, 0)))
                    .toList();
            for (int tick = 0; tick < 1000 && !planner.advance(NO_HURRY); tick++) {
                runTasks();
                if (invalidates) {
                    world.invalidate(STRIP);
                }
            }
            assertThat(futures).map(PlannerThreadsTest::steps).containsExactly(79, 80, 81, 82, 83, 84);
        }
    }

    @Test
    void queriesWhoseChunksNeverComeDoNotHoldUpTheRest() {
        Grid grid = LazyWorld.builder(
                        STRIP, UnreadyChunksTest.emptyBut(chunk -> chunk.min().x() < 64))
                .loadingOn(tasks::add)
                .build()
                .grid();
        Planner planner = Planner.ticked(solvers(grid), 1);
        IntStream.range(0, 10).forEach(y -> planner.submit(to(79, y, 0)));
        for (int mob = 0; mob < 100; mob++) {
            CompletableFuture<Result> near = planner.submit(to(9, 0, 0));
            for (int tick = 0; tick < 3 && !near.isDone(); tick++) {
                planner.advance(NO_HURRY);
                runTasks();
            }
            assertThat(steps(near)).isEqualTo(9);
        }
    }
}
