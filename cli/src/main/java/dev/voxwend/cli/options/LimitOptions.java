package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.internal.text.Json;
import dev.voxwend.search.Query;
import java.time.Duration;

/** Limits on each query. */
final class LimitOptions extends OptionGroup {
    private final Option<Long> maxExpanded =
            option("--max-expanded", "N", Values::longWhole, "Stop a query after it has expanded N cells.");

    private final Option<Duration> timeout =
            option("--timeout", "TIME", Values::duration, "Stop a query after a time such as 500ms or 2s.");

    private final Option<Double> maxCost = amount("--max-cost", "C", "Stop a query once no route can cost C or less.");

    private final Option<Double> slack =
            amount("--slack", "E", "Accept a route up to 1 + E times the shortest, which is often found far sooner.");

    LimitOptions() {
        super("Limits");
    }

    @Override
    public Query query(Query query, InputCase posed) {
        if (maxExpanded.or(0L) < 0) {
            throw new UsageException("--max-expanded cannot be negative: " + maxExpanded.get());
        }
        Query limited = maxExpanded.isGiven() ? query.withMaxExpanded(maxExpanded.get()) : query;
        limited = maxCost.isGiven() ? limited.withMaxCost(Math.min(maxCost.get(), query.maxCost())) : limited;
        limited = slack.isGiven() ? limited.withSlack(slack.get()) : limited;
        return timeout.isGiven() ? limited.withTimeout(timeout.get()) : limited;
    }

    @Override
    public void describe(Answer answer, boolean withPath, Json json) {
        if (slack.isGiven()) {
            answer.result().bound().ifPresent(bound -> json.put("bound", bound));
        }
    }

    boolean limitsCost() {
        return maxCost.isGiven();
    }
}
