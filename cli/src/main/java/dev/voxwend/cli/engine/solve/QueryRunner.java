package dev.voxwend.cli.engine.solve;

import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Futures;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.FailureException;
import dev.voxwend.format.Problem;
import dev.voxwend.search.Batch;
import dev.voxwend.search.Index;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.UnsupportedFeatureException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Answers queries with one {@link Solver} for each thread, and delivers the results on the caller's thread in the
 * order in which they were asked. Queries with one start or goal go to one thread, as a {@link Batch}.
 * With one thread, no other is started.
 */
public final class QueryRunner implements AutoCloseable {
    /** Enough queries in hand that a slow one does not leave the other threads idle. */
    private static final int QUERIES_PER_THREAD = 256;

    private volatile SolverProvider provider;
    private final int threads;
    private final boolean approaches;
    private final @Nullable ExecutorService pool;

    @SuppressWarnings("ThreadLocalUsage") // A solver belongs to one runner, whose threads end with it.
    private final ThreadLocal<Solver> solvers = new ThreadLocal<>();

    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private int gridsInHand;

    /** Prepares to answer on this many threads, and perhaps to give partial routes when searches fail. */
    public QueryRunner(Context context, SolverProvider provider, int threads, boolean approaches) {
        this.approaches = approaches;
        this.provider = provider;
        this.threads = threads;
        this.pool = threads == 1
                ? null
                : Executors.newFixedThreadPool(threads, work -> {
                    Thread thread = new Thread(work, "voxwend-solver");
                    thread.setContextClassLoader(context.pluginLoader());
                    thread.setDaemon(true);
                    return thread;
                });
    }

    /** Answers from an index. Call it before the first problem is submitted; every problem must fit it. */
    public void use(Index index) {
        provider = index;
    }

    /**
     * Asks every query of a problem. The results may come during this call, a later one, or {@link #finish}. After a
     * failure, no more come.
     *
     * @param place what to call the problem if the solver fails
     */
    public void submit(Problem problem, String place, Receiver receiver) throws IOException {
        int count = problem.queries().size();
        SharingWindow sizes = new SharingWindow(SharingWindow.USUAL_STEPS);
        for (int first = 0, size; first < count; first += size) {
            if (first > 0) {
                // The next window's size goes by the routes so far.
                finish();
            }
            size = count == 1 ? 1 : Math.min(count - first, sizes.next(problem.grid()));
            List<Query> window = List.copyOf(problem.queries().subList(first, first + size));
            // The parts of each group that have yet to come up, by their index in the window.
            Map<Integer, Part> later = new HashMap<>();
            Iterator<List<Integer>> groups =
                    (count == 1 ? List.of(List.of(0)) : Batch.of(window).groups()).iterator();
            for (int i = 0; i < window.size(); i++) {
                if (!later.containsKey(i)) {
                    begin(groups.next(), window, problem, place, later);
                }
                boolean last = first + i == count - 1;
                waiting.add(new Waiting(Objects.requireNonNull(later.remove(i)), receiver, sizes, first + i, last));
                gridsInHand += last ? 1 : 0;
                while (waiting.size() > QUERIES_PER_THREAD * threads
                        || gridsInHand > threads
                        || (!waiting.isEmpty()
                                && waiting.element().part().group().isDone())) {
                    deliverNext();
                }
            }
        }
    }

    private void begin(
            List<Integer> group, List<Query> window, Problem problem, String place, Map<Integer, Part> parts) {
        List<Query> queries = Lists.transform(group, window::get);
        Future<Timed> results = pool == null
                ? Futures.immediateFuture(solve(problem, queries, place))
                : pool.submit(() -> solve(problem, queries, place));
        for (int i = 0; i < group.size(); i++) {
            parts.put(group.get(i), new Part(results, i));
        }
    }

    /** Waits for every result that is still owed. */
    public void finish() throws IOException {
        while (!waiting.isEmpty()) {
            deliverNext();
        }
    }

    @Override
    public void close() {
        solvers.remove();
        if (pool != null) {
            pool.shutdownNow();
        }
    }

    private void deliverNext() throws IOException {
        Waiting next = waiting.remove();
        gridsInHand -= next.endsProblem() ? 1 : 0;
        boolean delivered = false;
        try {
            Timed timed = next.part().group().get();
            Result result = timed.results().get(next.part().place());
            next.sizes().note(result);
            next.receiver()
                    .accept(
                            next.index(),
                            result,
                            timed.nanos() / timed.results().size());
            delivered = true;
        } catch (ExecutionException e) {
            Throwables.throwIfUnchecked(Objects.requireNonNull(e.getCause()));
            throw new FailureException("the solver '" + provider.name() + "' failed: " + e.getCause(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new FailureException("interrupted", e);
        } finally {
            if (!delivered) {
                waiting.clear();
            }
        }
    }

    private Timed solve(Problem problem, List<Query> group, String place) {
        long began = System.nanoTime();
        try {
            Solver solver = solverFor(problem);
            List<Result> results = group.size() > 1
                    ? Batch.of(group).solve(solver)
                    : List.of(approaches ? solver.solveOrApproach(group.get(0)) : solver.solve(group.get(0)));
            return new Timed(results, System.nanoTime() - began);
        } catch (UnsupportedFeatureException | UncheckedIOException e) {
            // The second is a fault in a world that is read as it is searched. Neither is the solver's failure.
            throw e;
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            throw new FailureException(place + ": the solver '" + provider.name() + "' failed: " + e, e);
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the cells of two grids could take longer than the search.
    private Solver solverFor(Problem problem) {
        Solver solver = solvers.get();
        if (solver != null
                && solver.grid() == problem.grid()
                && solver.movement().equals(problem.movement())) {
            return solver;
        }
        solvers.remove();
        solver = null; // The old workspace may be needed as room for the new.
        solver = provider.create(problem.grid(), problem.movement());
        solvers.set(solver);
        return solver;
    }

    /** Takes the results of one problem. */
    @FunctionalInterface
    public interface Receiver {
        /** Takes the result of the query at an index, and the time that it took, with any making of a solver. */
        void accept(int index, Result outcome, long nanos) throws IOException;
    }

    private record Timed(List<Result> results, long nanos) {}

    /** One query of a group that shares a search. */
    private record Part(Future<Timed> group, int place) {}

    private record Waiting(Part part, Receiver receiver, SharingWindow sizes, int index, boolean endsProblem) {}
}
