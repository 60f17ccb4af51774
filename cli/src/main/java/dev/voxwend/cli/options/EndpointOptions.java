package dev.voxwend.cli.options;

import com.google.common.collect.Lists;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Cell;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts and goals that replace a file's own. */
public final class EndpointOptions extends OptionGroup {
    private final Option<Position> from = option(
                    "--from", "X,Y[,Z]", Position::parse, "Replace the file's start; repeat for several.")
            .repeated();

    private final Option<Position> to = option(
                    "--to", "X,Y[,Z]", Position::parse, "Replace the file's goal; repeat for several.")
            .repeated();

    private final Option<Path> pairsPath = path("--pairs", "FILE", "Ask a query for each CSV row of start and goal.")
            .under("Endpoints");

    private @Nullable PairsFile pairs;

    /** Reads any file of pairs. Call it before the input is opened, which may take long. */
    public void prepare(Context context) throws IOException {
        pairsPath.excludes(from, "a file of pairs gives every start");
        pairsPath.excludes(to, "a file of pairs gives every goal");
        if (!pairsPath.isGiven()) {
            return;
        }

        try (Source source = Input.source(context, pairsPath.get().toString())) {
            pairs = new PairsFile(source);
        }
    }

    /** Returns whether any endpoint replaces the file's own. */
    public boolean areGiven() {
        return from.isGiven() || to.isGiven() || pairs != null;
    }

    /**
     * Returns the queries of a case under these options: none for a bare volume without them, and only one if both ends
     * are replaced.
     */
    public List<Query> queries(InputCase posed) {
        List<Query> own = posed.original().queries();
        if (pairs != null) {
            Cell corner = posed.grid().bounds().min();
            return pairs.queries(own.isEmpty() ? Query.between(corner, corner) : own.get(0), posed);
        }
        if (!from.isGiven() && !to.isGiven()) {
            return own;
        }
        List<Cell> starts = from.isGiven() || !own.isEmpty()
                ? Position.cells(from, posed)
                : posed.original().markedStarts();
        List<Cell> goals = to.isGiven() || !own.isEmpty()
                ? Position.cells(to, posed)
                : posed.original().markedGoals();
        if (!starts.isEmpty() && !goals.isEmpty()) {
            return List.of(
                    own.isEmpty() ? Query.between(starts, goals) : own.get(0).withEndpoints(starts, goals));
        }
        if (own.isEmpty()) {
            throw missing(posed);
        }
        return Lists.transform(
                own,
                query -> query.withEndpoints(
                        starts.isEmpty() ? query.starts() : starts, goals.isEmpty() ? query.goals() : goals));
    }

    static UsageException missing(InputCase posed) {
        String cell = posed.grid().bounds().sizeZ() == 1 ? "X,Y" : "X,Y,Z";
        boolean hasStart = !posed.original().markedStarts().isEmpty();
        if (hasStart || !posed.original().markedGoals().isEmpty()) {
            return new UsageException(posed.place() + ": it marks "
                    + (hasStart ? "a start but no goal; give --to " : "a goal but no start; give --from ") + cell);
        }
        return new UsageException(posed.place() + ": it has no start or goal of its own; give --from " + cell
                + " and --to " + cell + ", or name its marks with --legend KEY=start and KEY=goal");
    }
}
