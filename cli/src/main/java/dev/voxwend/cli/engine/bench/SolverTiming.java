package dev.voxwend.cli.engine.bench;

import dev.voxwend.cli.engine.solve.QueryRunner;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.FailureException;
import dev.voxwend.cli.support.ProgressBar;
import dev.voxwend.format.Problem;
import dev.voxwend.internal.text.ResultTable;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One solver's times and answers over a workload. */
final class SolverTiming {
    private final SolverProvider solver;
    private final double[] costs;
    private final double[] bounds;
    private final long[] nanos;
    private int answered;
    private int stopped;
    private long expanded;
    private @Nullable FailureException failure;

    SolverTiming(SolverProvider solver, int queries) {
        this.solver = solver;
        this.costs = new double[queries];
        this.bounds = new double[queries];
        this.nanos = new long[queries];
        Arrays.fill(costs, Double.NaN);
    }

    /** Warms up and then times every query. A solver that throws keeps the answers that it gave until then. */
    void run(Context context, TimedQueries workload, int threads, Duration warmUp, ProgressBar progress)
            throws IOException {
        try (QueryRunner runner = new QueryRunner(context, solver, threads, false)) {
            warmUp(context, workload, warmUp);
            for (TimedQueries.Case each : workload.cases()) {
                runner.submit(each.problem(), each.place(), (index, result, took) -> {
                    note(result, took);
                    progress.advance();
                });
            }
            runner.finish();
        } catch (FailureException e) {
            failure = e;
        }
    }

    String name() {
        return solver.name();
    }

    /** Returns the cost that was found, infinity for no route, or NaN for no answer. */
    double cost(int query) {
        return costs[query];
    }

    /** Returns the cost that no route was said to be below, which only slack sets apart from the cost found. */
    double bound(int query) {
        return bounds[query];
    }

    Optional<FailureException> failure() {
        return Optional.ofNullable(failure);
    }

    static ResultTable emptyTable() {
        return new ResultTable(
                "solver", "queries", "mean_ms", "median_ms", "p99_ms", "expanded", "stopped", "wrong", "failed");
    }

    void addTo(ResultTable table, int wrong) {
        long[] sorted = Arrays.stream(nanos, 0, answered).sorted().toArray();
        double mean = Arrays.stream(sorted).average().orElse(Double.NaN);
        table.add(
                name(),
                answered,
                Math.rint(mean) / 1e6,
                percentile(sorted, 50) / 1e6,
                percentile(sorted, 99) / 1e6,
                expanded,
                stopped,
                wrong,
                failure != null);
    }

    /** Returns the least value that this percentage of the values do not exceed. */
    static double percentile(long[] sorted, int percent) {
        return sorted.length == 0
                ? Double.NaN
                : (double) sorted[(int) (((long) sorted.length * percent + 99) / 100) - 1];
    }

    /** The warm-up has solvers of its own, so that nothing they learn of a grid shortens the timed run. */
    private void warmUp(Context context, TimedQueries workload, Duration time) throws IOException {
        long began = System.nanoTime();
        try (QueryRunner runner = new QueryRunner(context, solver, 1, false)) {
            while (true) {
                for (TimedQueries.Case each : workload.cases()) {
                    Problem problem = each.problem();
                    for (Query query : problem.queries()) {
                        Duration left = time.minusNanos(System.nanoTime() - began);
                        if (left.isNegative() || left.isZero()) {
                            return;
                        }
                        Query brief = solver.features().contains(Feature.LIMITS) ? query.withTimeout(left) : query;
                        runner.submit(
                                Problem.of(problem.grid(), problem.movement(), List.of(brief)),
                                each.place(),
                                (index, result, took) -> {});
                    }
                }
            }
        }
    }

    private void note(Result result, long took) {
        // A greatest cost is part of the question, so that exceeding it is an answer.
        if (result.status() == Status.STOPPED && !result.reason().equals(Reason.MAX_COST)) {
            stopped++;
        } else {
            costs[answered] = result.route().map(Route::cost).orElse(Double.POSITIVE_INFINITY);
            bounds[answered] = result.bound().orElse(costs[answered]);
        }
        expanded += result.expanded();
        nanos[answered++] = took;
    }
}
