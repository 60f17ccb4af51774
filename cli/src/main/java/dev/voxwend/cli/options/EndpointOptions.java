package dev.voxwend.cli.options;

import com.google.common.collect.Lists;
import dev.voxwend.cli.engine.report.Answer;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.text.Json;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Starts and goals that replace a file's own. */
public final class EndpointOptions implements OptionGroup {
    @Option(names = "--from", paramLabel = "X,Y[,Z]", description = "Replace the file's start; repeat for several.")
    private List<Position> from = new ArrayList<>();

    @Option(names = "--to", paramLabel = "X,Y[,Z]", description = "Replace the file's goal; repeat for several.")
    private List<Position> to = new ArrayList<>();

    @Topic("Endpoints")
    @Option(names = "--pairs", paramLabel = "FILE", description = "Ask a query for each CSV row of start and goal.")
    private @Nullable Path pairsPath;

    @Mixin
    private CoordinateOptions coordinates = new CoordinateOptions();

    private @Nullable PairsFile pairs;

    /** Reads any file of pairs. Call it before the input is opened, which may take long. */
    public void prepare(Context context) throws IOException {
        if (pairsPath == null) {
            return;
        }
        if (!from.isEmpty() || !to.isEmpty()) {
            throw new UsageException("--pairs gives every start and goal, so leave out --from and --to");
        }
        context.files().reads(pairsPath);
        try (Source source = Input.source(context, pairsPath.toString())) {
            pairs = new PairsFile(source);
        }
    }

    /**
     * Returns the queries of a case under these options: none for a bare volume without them, and only one if both ends
     * are replaced.
     */
    public List<Query> queries(InputCase posed) {
        List<Query> own = posed.original().queries();
        if (pairs != null) {
            Cell corner = posed.grid().bounds().min();
            return pairs.queries(own.isEmpty() ? Query.between(corner, corner) : own.get(0), coordinates, posed);
        }
        if (from.isEmpty() && to.isEmpty()) {
            return own;
        }
        List<Cell> starts = coordinates.cells(from, posed, "--from");
        List<Cell> goals = coordinates.cells(to, posed, "--to");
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

    @Override
    public void describe(Answer answer, boolean withPath, Json json) {
        if (coordinates.areWorld() && withPath && answer.route().isPresent()) {
            json.put("points", answer.points());
        }
    }

    static UsageException missing(InputCase posed) {
        String cell = posed.grid().bounds().sizeZ() == 1 ? "X,Y" : "X,Y,Z";
        return new UsageException(
                posed.place() + ": it has no start or goal of its own; give --from " + cell + " and --to " + cell);
    }
}
