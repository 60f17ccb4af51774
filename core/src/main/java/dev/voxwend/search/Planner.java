package dev.voxwend.search;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.PlanRequest.Setting;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers any number of queries, for any grids and movements, within a budget for each tick or on threads of the caller's.
 * Any thread may submit and cancel.
 *
 * <pre>{@code
 * Planner planner = Planner.ticked(Solvers.load().named("auto"));
 * planner.submit(world.grid(), zombie, Query.chase(feet, player, 2)).thenAccept(mob::follow);
 * // every tick:
 * planner.advance(Duration.ofMillis(2));
 * }</pre>
 *
 * <p>A route costs what it would if its query were solved alone. Four or more waiting queries for one goal are answered
 * from one search out of that goal. They may then get another of the equally short routes, or a route where a limit would
 * have stopped them.
 *
 * <p>A short query never waits for a long one to end, and a long one keeps all its work while others pass it.
 *
 * @since 1.1
 */
public final class Planner {
    private static final int IDLE_SOLVERS = 16;

    private final SolverPool pool;
    private final int mostWorkers;
    private final @Nullable Executor threads;
    private final PlanQueue queue;
    private final AtomicInteger workers = new AtomicInteger();
    private final AtomicBoolean alarmSet = new AtomicBoolean();

    private Planner(SolverPool pool, int mostWorkers, @Nullable Executor threads) {
        checkArgument(mostWorkers > 0, "a planner needs at least one solver, not %s", mostWorkers);
        this.pool = pool;
        this.mostWorkers = mostWorkers;
        this.threads = threads;
        queue = new PlanQueue(pool);
    }

    /**
     * Returns a planner that works only within {@link #advance}. Each query names its grid and its movement.
     *
     * @param provider a solver that supports limits, such as {@code auto}
     * @since 2.0
     */
    public static Planner ticked(SolverProvider provider) {
        return new Planner(new SolverPool(null, Objects.requireNonNull(provider), IDLE_SOLVERS), 1, null);
    }

    /**
     * Returns a planner that works only within {@link #advance}, and whose queries need not name a grid and a movement.
     *
     * @param solvers makes a new solver, which must support limits. If its grid is a built one, it is asked again for each
     *     batch of queries, so it can give a solver of the grid as last edited
     * @param mostSolvers how many solvers are kept while they have nothing to do; 4 suits most games
     */
    public static Planner ticked(Supplier<Solver> solvers, int mostSolvers) {
        return new Planner(new SolverPool(Objects.requireNonNull(solvers), null, mostSolvers), mostSolvers, null);
    }

    /**
     * As {@link #ticked(SolverProvider)}, but the planner works by itself, on up to so many of these threads. If the
     * executor refuses it every thread, or is shut down, the queries that wait fail with the executor's exception, by
     * the next {@code submit} at the latest.
     *
     * @since 2.0
     */
    public static Planner pooled(SolverProvider provider, int mostThreads, Executor threads) {
        SolverPool pool = new SolverPool(null, Objects.requireNonNull(provider), IDLE_SOLVERS + mostThreads);
        return new Planner(pool, mostThreads, Objects.requireNonNull(threads));
    }

    /** As {@link #ticked(Supplier, int)}, but the planner works by itself, on up to one of these threads for each solver. */
    public static Planner pooled(Supplier<Solver> solvers, int mostSolvers, Executor threads) {
        SolverPool pool = new SolverPool(Objects.requireNonNull(solvers), null, mostSolvers);
        return new Planner(pool, mostSolvers, Objects.requireNonNull(threads));
    }

    /** Submits a query of priority 0, for the planner's own supplier of solvers. */
    public CompletableFuture<Result> submit(Query query) {
        return submit(query, 0);
    }

    /**
     * As {@link #submit(Grid, Movement, Query, int)}, for the planner's own supplier of solvers.
     *
     * @throws IllegalStateException if it has none
     */
    public CompletableFuture<Result> submit(Query query, int priority) {
        checkState(pool.hasSupplier(), "this planner has no grid of its own; submit a grid and a movement too");
        return submit(new PlanRequest(null, query, priority));
    }

    /**
     * Submits a query of priority 0.
     *
     * @since 2.0
     */
    public CompletableFuture<Result> submit(Grid grid, Movement movement, Query query) {
        return submit(grid, movement, query, 0);
    }

    /**
     * Submits a query. The future can be polled or cancelled. It is completed on the thread that did the work, and
     * exceptionally with whatever {@link Solver#solve} would have thrown.
     *
     * @param priority each point lets it begin before a thousand queries that came earlier; it may be negative
     * @since 2.0
     */
    public CompletableFuture<Result> submit(Grid grid, Movement movement, Query query, int priority) {
        Setting setting = new Setting(Objects.requireNonNull(grid), Objects.requireNonNull(movement));
        return submit(new PlanRequest(setting, query, priority));
    }

    private CompletableFuture<Result> submit(PlanRequest request) {
        queue.add(request);
        startWorker();
        return request.future;
    }

    /** Searches for about this long, or until no query can go on, and returns whether all are answered. */
    public boolean advance(Duration budget) {
        return advance(Long.MAX_VALUE, Math.max(1, TimeUnit.NANOSECONDS.convert(budget)));
    }

    /**
     * Expands about this many cells, or searches until no query can go on, and returns whether all are answered. No clock
     * plays a part, so the same calls give the same routes in the same ticks, as a game in lockstep needs.
     *
     * @since 2.0
     */
    public boolean advance(long cells) {
        checkArgument(cells > 0, "a budget must be at least one cell, not %s", cells);
        return advance(cells, Long.MAX_VALUE);
    }

    private boolean advance(long cells, long nanos) {
        long began = System.nanoTime();
        queue.wakeAll();
        long cellsLeft = cells;
        for (long left = nanos; left > 0 && cellsLeft > 0; left = nanos - (System.nanoTime() - began)) {
            long done = takeTurn(cellsLeft, left);
            cellsLeft = done < 0 ? 0 : cellsLeft - done;
        }
        if (!queue.isEmpty()) {
            // A pool's workers may have left while this thread held the last search.
            startWorker();
        }
        return queue.isEmpty();
    }

    /** Returns the turn's cells, or -1 if there was nothing to do. An interrupt leaves the queries for later, and stays set. */
    private long takeTurn(long cells, long nanos) {
        PlanTask task = Thread.currentThread().isInterrupted() ? null : queue.next();
        if (task == null) {
            return -1;
        }
        task.takeTurn(pool, cells, nanos);
        long done = task.cells;
        List<Runnable> deliveries = task.takeDeliveries();
        queue.afterTurn(task);
        deliveries.forEach(Runnable::run);
        return done;
    }

    private void startWorker() {
        if (threads == null) {
            return;
        }
        // A pool that was shut down may have dropped workers that are still counted, so it is asked all the same.
        int most = isShutDown() ? Integer.MAX_VALUE : mostWorkers;
        if (workers.getAndUpdate(count -> count < most ? count + 1 : count) >= most) {
            return;
        }
        try {
            threads.execute(this::work);
        } catch (RuntimeException refusal) {
            if (workers.decrementAndGet() == 0 || isShutDown()) {
                queue.drain().forEach(request -> request.future.completeExceptionally(refusal));
            }
        }
    }

    private boolean isShutDown() {
        return threads instanceof ExecutorService service && service.isShutdown();
    }

    private void work() {
        while (takeTurn(Long.MAX_VALUE, Long.MAX_VALUE) >= 0) {
            setAlarm();
        }
        workers.decrementAndGet();
        setAlarm();
        // A query that came just now may have found this worker still counted. If an interrupt ended this one, the next
        // must not see it, for an executor may run that on the same thread.
        boolean interrupted = Thread.interrupted();
        if (queue.hasWork()) {
            startWorker();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Nothing says when a chunk becomes ready, so the queries that wait for one look again each millisecond. */
    private void setAlarm() {
        if (queue.hasSleepers() && alarmSet.compareAndSet(false, true)) {
            CompletableFuture.delayedExecutor(1, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(() -> {
                        alarmSet.set(false);
                        for (int woken = Math.min(queue.wakeAll(), mostWorkers); woken > 0; woken--) {
                            startWorker();
                        }
                    });
        }
    }
}
