package dev.voxwend.cli.options;

import com.google.common.collect.Lists;
import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.Problem;
import dev.voxwend.internal.text.Json;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.List;

/** What to ask of a grid: the endpoints, and all that changes a query. */
public final class QueryOptions extends Options {
    private final EndpointOptions endpoints = include(new EndpointOptions());
    private final GoalOptions goals = include(new GoalOptions());
    private final ShapeOptions shapes = include(new ShapeOptions());
    private final LimitOptions limits = include(new LimitOptions());

    private List<OptionGroup> groups() {
        return List.of(endpoints, goals, shapes, limits);
    }

    /** Reads any file that the options name. Call it before the input is opened, which may take long. */
    public void prepare(Context context) throws IOException {
        endpoints.prepare(context);
    }

    /** Returns the queries of a case under these options. A bare volume may be left without any. */
    public List<Query> queries(InputCase posed) {
        boolean isAnyGiven = false;
        for (Option<?> option : declared()) {
            isAnyGiven |= option.isGiven();
        }
        if (!isAnyGiven) {
            return endpoints.queries(posed);
        }
        // A view, since a scenario may have millions of queries, which a problem packs as it takes them.
        return Lists.transform(endpoints.queries(posed), query -> UsageException.ifRefused(() -> change(query, posed)));
    }

    private Query change(Query own, InputCase posed) {
        Query query = own;
        for (OptionGroup group : groups()) {
            query = group.query(query, posed);
        }
        return query;
    }

    /** Returns the problem to solve, and refuses a case that is left without a query. */
    public Problem pose(InputCase posed) {
        List<Query> queries = queries(posed);
        if (queries.isEmpty()) {
            throw EndpointOptions.missing(posed);
        }
        return posed.asking(queries);
    }

    /** Adds the JSON keys that these options ask for. */
    public void describe(Answer answer, boolean withPath, Json json) {
        groups().forEach(group -> group.describe(answer, withPath, json));
    }

    /** Returns whether the user, and not only the file, has set a greatest cost. */
    public boolean limitsCost() {
        return limits.limitsCost();
    }
}
