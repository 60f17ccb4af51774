package dev.voxwend.cli.engine.bench;

import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.ProgressBar;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.internal.text.ResultTable;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Index;
import dev.voxwend.search.SolverProvider;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Several solvers on the same queries. */
public final class Comparison {
    private static final int MISTAKES_SHOWN = 3;

    private final Context context;
    private final TimedQueries workload;
    private final List<SolverTiming> timings;

    /** Compares the solvers with these names, or with none, all that support the queries. An index comes last. */
    public Comparison(Context context, TimedQueries workload, List<String> names, Optional<Index> index) {
        this.context = context;
        this.workload = workload;
        this.timings = Stream.concat(solvers(context, names, workload.neededFeatures()).stream(), index.stream())
                .map(solver -> new SolverTiming(solver, workload.size()))
                .toList();
        if (timings.size() == 1
                && workload.cases().get(0).problem().publishedCosts().isEmpty()) {
            context.warn("with one solver and no published lengths, there is nothing to check the answers against");
        }
    }

    /** Runs each solver in turn. */
    public void time(int threads, Duration warmUp) throws IOException {
        try (ProgressBar progress = new ProgressBar(context.terminal())) {
            progress.expect((long) timings.size() * workload.size());
            for (SolverTiming timing : timings) {
                context.log().debug("timing {} on {} queries", timing.name(), workload.size());
                timing.run(context, workload, threads, warmUp, progress);
            }
        }
    }

    /** Writes the table and the first mistakes, and returns an {@link ExitStatus}. */
    public int report(ResultTable.Style style, Output out) throws IOException {
        Referee referee = new Referee(workload, timings);
        ResultTable table = SolverTiming.emptyTable();
        boolean differs = false;
        boolean failed = false;
        for (SolverTiming timing : timings) {
            List<String> mistakes = referee.mistakes(timing);
            mistakes.stream().limit(MISTAKES_SHOWN).forEach(context.terminal()::say);
            timing.failure().ifPresent(failure -> {
                context.terminal().say(String.valueOf(failure.getMessage()));
                context.log().debug("{} failed", timing.name(), failure);
            });
            timing.addTo(table, mistakes.size());
            differs |= !mistakes.isEmpty();
            failed |= timing.failure().isPresent();
        }
        out.print(table.render(style));
        return differs ? ExitStatus.DIFFERENCE : failed ? ExitStatus.FAILURE : ExitStatus.OK;
    }

    private static List<SolverProvider> solvers(Context context, List<String> names, Set<Feature> needed) {
        List<SolverProvider> able = context.solvers().all().stream()
                .filter(solver -> solver.features().containsAll(needed))
                .toList();
        List<SolverProvider> chosen = names.isEmpty() ? able : context.solvers(names);
        for (SolverProvider solver : chosen) {
            if (!able.contains(solver)) {
                throw new UsageException("the solver '" + solver.name() + "' does not support "
                        + needed.stream()
                                .filter(feature -> !solver.features().contains(feature))
                                .map(Feature::toString)
                                .sorted()
                                .collect(Collectors.joining(", "))
                        + "; these can: "
                        + able.stream().map(SolverProvider::name).collect(Collectors.joining(", ")));
            }
        }
        return chosen;
    }
}
