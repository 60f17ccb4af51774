package dev.voxwend.cli.options;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.io.PositionsFile;
import dev.voxwend.search.Batch;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Starts and goals that replace a file's own. */
public final class EndpointOptions extends OptionGroup {
    private final Option<Position> from = positions("--from", "Replace the file's start; repeat for several.");

    private final Option<Position> to = positions("--to", "Replace the file's goal; repeat for several.");

    private final Option<Path> pairsPath = path("--pairs", "FILE", "Ask a query for each CSV row of start and goal.")
            .under("Endpoints");

    private final Option<Path> landmarksPath = path(
                    "--landmarks", "FILE", "Ask a query from each CSV row of X,Y,Z to each later row.")
            .under("Endpoints");

    private @Nullable PositionsFile table;

    /** Reads any file of pairs or landmarks. Call it before the input is opened, which may take long. */
    public void prepare(Context context) throws IOException {
        landmarksPath.excludes(pairsPath, "either file gives every query");
        for (Option<Path> file : List.of(pairsPath, landmarksPath)) {
            String kind = "a file of " + file.name().substring("--".length());
            file.excludes(from, kind + " gives every start");
            file.excludes(to, kind + " gives every goal");
            if (file.isGiven()) {
                try (Source source = Input.source(context, file.get().toString())) {
                    table = new PositionsFile(source, pairsPath.isGiven() ? 2 : 1);
                }
            }
        }
    }

    /** Returns whether any endpoint replaces the file's own. */
    public boolean areGiven() {
        return from.isGiven() || to.isGiven() || table != null;
    }

    /**
     * Returns the queries of a case under these options: none for a bare volume without them, and only one if both ends
     * are replaced.
     */
    public List<Query> queries(InputCase posed) {
        List<Query> own = posed.original().queries();
        if (table != null) {
            List<Query> asked = pairsPath.isGiven() ? pairs(table, posed) : amongLandmarks(table, posed);
            // The file's own query may carry a setting, such as a judge's greatest cost.
            return own.isEmpty()
                    ? asked
                    : Lists.transform(asked, query -> own.get(0).withEndpoints(query.starts(), query.goals()));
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

    /** Returns the cell of the first or second end of each row, which is found when it is asked for. */
    private static List<Cell> cells(PositionsFile table, int end, String role, InputCase posed) {
        return Lists.transform(ContiguousSet.closedOpen(0, table.size()).asList(), row -> {
            double[] typed = table.position(row, end);
            return new Position(typed[0], typed[1], typed[2]).cellIn(posed, table.place(row) + ": the " + role);
        });
    }

    private static List<Query> pairs(PositionsFile table, InputCase posed) {
        List<Cell> starts = cells(table, 0, "start", posed);
        List<Cell> goals = cells(table, 1, "goal", posed);
        return Lists.transform(
                ContiguousSet.closedOpen(0, starts.size()).asList(),
                row -> Query.between(starts.get(row), goals.get(row)));
    }

    private List<Query> amongLandmarks(PositionsFile table, InputCase posed) {
        List<Cell> landmarks = List.copyOf(cells(table, 0, "landmark", posed));
        if (landmarks.size() == 1) {
            throw new UsageException(landmarksPath.get() + ": it holds only one landmark, and a route needs two");
        }
        return UsageException.ifRefused(
                landmarksPath.get() + ": ",
                () -> Batch.among(landmarks, posed.movement()).queries());
    }

    static UsageException missing(InputCase posed) {
        String cell = posed.grid().bounds().sizeZ() == 1 ? "X,Y" : "X,Y,Z";
        boolean hasStart = !posed.original().markedStarts().isEmpty();
        if (hasStart || !posed.original().markedGoals().isEmpty()) {
            return new UsageException(posed.place() + ": it marks "
                    + (hasStart ? "a start but no goal; give --to " : "a goal but no start; give --from ") + cell);
        }
        // Only a few values can be a wall, a floor and marks.
        int kinds = posed.original().commonestValues().size();
        String values = posed.original()
                .valueSummary()
                .filter(summary ->
                        kinds > 2 && kinds < 7 && posed.original().picture().isEmpty())
                .map(summary -> "; its values are " + summary)
                .orElse("");
        return new UsageException(posed.place() + ": it has no start or goal of its own; give --from " + cell
                + " and --to " + cell + ", or name its marks with --legend KEY=start and KEY=goal" + values);
    }
}
