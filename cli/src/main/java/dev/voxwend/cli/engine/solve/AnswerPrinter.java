package dev.voxwend.cli.engine.solve;

import dev.voxwend.analysis.VesselTracer;
import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.engine.report.AnswerReport;
import dev.voxwend.cli.engine.report.Sentences;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.ProgressBar;
import dev.voxwend.format.Problem;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Status;
import java.util.Optional;

/** Hands results to a report as they come, and keeps the progress bar out of their way. */
public final class AnswerPrinter {
    private static final long FLUSH_NANOS = 100_000_000;

    private final Context context;
    private final AnswerReport report;
    private final Output out;
    private final ProgressBar progress;
    private final Hints hints;
    private long flushedAt = System.nanoTime();

    public AnswerPrinter(Context context, AnswerReport report, Output out, ProgressBar progress, Hints hints) {
        this.hints = hints;
        this.context = context;
        this.report = report;
        this.out = out;
        this.progress = progress;
    }

    /** Returns the receiver for the results of a case. */
    public QueryRunner.Receiver expect(Input input, InputCase read, Problem problem) {
        String place = read.place();
        int count = problem.queries().size();
        context.log().debug("{}: {}", place, problem);
        progress.expect(count);
        Optional<VesselTracer> tracer = read.tracer(context);
        return (index, first, nanos) -> {
            Query query = problem.queries().get(index);
            Result result = tracer.isPresent() ? tracer.get().withoutDetour(query, first) : first;
            Optional<Route> route = result.route().or(result::partialRoute);
            if (context.terminal().outIsScreen() || context.log().isDebugEnabled()) {
                progress.hide();
            }
            context.log().debug("{}, query {}: {} in {} ms", place, index + 1, result, nanos / 1e6);
            Answer answer = new Answer(
                    input.name(),
                    input.format(),
                    read.number(),
                    index + 1,
                    problem,
                    query,
                    result,
                    route,
                    read,
                    read.centreline(route));
            if (result.status() != Status.FOUND) {
                hints.explain(read, query, result.reason()).ifPresent(this::warn);
                if (report.showsOnlyRoutes()) {
                    warn(place + ", query " + (index + 1) + ": " + Sentences.describe(answer));
                }
            }
            report.write(answer, out);
            if (index == count - 1 || context.terminal().outIsScreen() || System.nanoTime() - flushedAt > FLUSH_NANOS) {
                out.stream().flush();
                flushedAt = System.nanoTime();
            }
            progress.advance();
        };
    }

    private void warn(String message) {
        progress.hide();
        context.warn(message);
    }
}
