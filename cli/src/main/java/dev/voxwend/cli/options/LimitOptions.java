package dev.voxwend.cli.options;

import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.engine.solve.SecondSearch;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.internal.text.Json;
import dev.voxwend.search.Query;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Limits on each query. */
@Topic("Limits")
final class LimitOptions implements OptionGroup {
    @Option(names = "--max-expanded", paramLabel = "N", description = "Stop a query after it has expanded N cells.")
    private @Nullable Long maxExpanded;

    @Option(names = "--timeout", paramLabel = "TIME", description = "Stop a query after a time such as 500ms or 2s.")
    private @Nullable Duration timeout;

    @Option(names = "--max-cost", paramLabel = "C", description = "Stop a query once no route can cost C or less.")
    private Converters.@Nullable Amount maxCost;

    @Option(
            names = "--slack",
            paramLabel = "E",
            description = "Accept a route up to 1 + E times the shortest, which is often found far sooner.")
    private Converters.@Nullable Amount slack;

    @Override
    public Query query(Query query, InputCase posed) {
        if (maxExpanded != null && maxExpanded < 0) {
            throw new UsageException("--max-expanded cannot be negative: " + maxExpanded);
        }
        Query limited = maxExpanded == null ? query : query.withMaxExpanded(maxExpanded);
        limited = maxCost == null ? limited : limited.withMaxCost(Math.min(maxCost.value(), query.maxCost()));
        limited = slack == null ? limited : limited.withSlack(slack.value());
        return timeout == null ? limited : limited.withTimeout(timeout);
    }

    @Override
    public void describe(Answer answer, boolean withPath, Json json) {
        if (slack != null) {
            answer.result().bound().ifPresent(bound -> json.put("bound", bound));
        }
    }

    boolean limitsCost() {
        return maxCost != null;
    }

    SecondSearch secondSearch(boolean nearest) {
        return new SecondSearch(maxExpanded != null || timeout != null, nearest, timeout);
    }
}
