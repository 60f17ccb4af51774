package dev.voxwend.search;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A search that runs a slice at a time, to the same result as one run whole. It uses its solver's workspace, so once
 * that solver is given another query, or a slice has thrown, an unfinished search throws {@link IllegalStateException}.
 * A slice never waits: it ends early if it needs a chunk that is not ready.
 *
 * <pre>{@code
 * Search search = solver.begin(query);
 * // every tick:
 * search.advance(Duration.ofMillis(1)).flatMap(Result::route).ifPresent(mob::follow);
 * }</pre>
 */
public final class Search {
    private final Solver solver;
    private final Query query;

    /** Null once the search is over or abandoned, so that it keeps no workspace alive. */
    private @Nullable SearchRunner runner;

    private @Nullable Result result;

    Search(Solver solver, SearchRunner runner, Query query) {
        this.solver = solver;
        this.runner = runner;
        this.query = query;
    }

    /** Expands at most this many more cells, and returns the result if the search is over. */
    public Optional<Result> advance(long cells) {
        checkArgument(cells > 0, "a slice must be at least one cell, not %s", cells);
        return advance(cells, Long.MAX_VALUE);
    }

    /** Searches for about this much longer, and returns the result if the search is over. */
    public Optional<Result> advance(Duration time) {
        return advance(Long.MAX_VALUE, Math.max(1, TimeUnit.NANOSECONDS.convert(time)));
    }

    /** Ends the search as cancelled unless it is over, and returns the result, with the partial route if asked for. */
    public Result cancel() {
        if (result == null) {
            result = current().cancel();
            end();
        }
        return result;
    }

    /**
     * Returns the route that was found or, until then, the route to the expanded cell nearest the goal, so that an agent
     * can set out. It ends before any step that an edit has broken. There is none if the start is blocked.
     *
     * @throws IllegalStateException unless the query was made {@link Query#withPartialRoute}
     * @since 1.1
     */
    public Optional<Route> bestSoFar() {
        checkState(query.wantsPartialRoute(), "only a query made withPartialRoute keeps its best route so far");
        if (result != null) {
            return result.route().or(result::partialRoute);
        }
        return Optional.ofNullable(current().partialRoute());
    }

    /** Returns whether the last slice ended early, for want of a chunk. */
    boolean isWaiting() {
        return runner != null && runner.isWaiting();
    }

    /** Returns whether it waits for a chunk that may never come. */
    boolean isRefusedAChunk() {
        return runner != null && runner.isRefusedAChunk();
    }

    /** Returns a test of whether the chunk that it waits for has come, which outlasts this search. */
    BooleanSupplier watchChunk() {
        return current().watchChunk();
    }

    /** Returns how many cells it has expanded so far. */
    long expanded() {
        return result != null ? result.expanded() : runner != null ? runner.expanded() : 0;
    }

    void abandon() {
        runner = null;
    }

    Optional<Result> advance(long cells, long nanos) {
        if (result == null) {
            SearchRunner running = current();
            // An exception leaves a cell half expanded, and going on from there could miss a route.
            runner = null;
            result = running.run(cells, nanos);
            runner = running;
            if (result != null) {
                end();
            }
        }
        return Optional.ofNullable(result);
    }

    private void end() {
        runner = null;
        solver.searchEnded();
    }

    private SearchRunner current() {
        if (runner == null) {
            throw new IllegalStateException(
                    "this search cannot go on: a slice failed, or its solver has begun another");
        }
        return runner;
    }
}
