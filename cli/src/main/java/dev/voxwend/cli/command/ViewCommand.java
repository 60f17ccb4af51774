package dev.voxwend.cli.command;

import dev.voxwend.cli.engine.report.Scenes;
import dev.voxwend.cli.engine.solve.Hints;
import dev.voxwend.cli.options.InputFile;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.Position;
import dev.voxwend.cli.options.Purpose;
import dev.voxwend.cli.options.QueryOptions;
import dev.voxwend.cli.options.Selection;
import dev.voxwend.cli.options.SolverOption;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.search.Query;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.viewer.Scene;
import dev.voxwend.viewer.Viewer;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;

/** Writes one offline page that shows grid, route and search. */
@Command(
        name = "view",
        description = "Write a page that shows grid, route and search.",
        footer = {
            "  voxwend view maze.txt --solvers bfs,dfs,astar -o maze.html",
            "  voxwend view Complex.3dmap.3dscen --queries 1..5,9000 -o complex.html",
            "  voxwend view world --mob player --from 0,64,0 --to 90,70,45 -o walk.html",
            "  voxwend view scan.tiff --crop 0,0,0:99,99,49 -o scan.html"
        })
public final class ViewCommand extends BaseCommand {
    private static final int DEFAULT_CASES = 100;
    private static final int DEFAULT_QUERIES = 10;

    private final InputFile file = include(new InputFile(Purpose.ROUTES));
    private final OutputOption output = include(new OutputOption());
    private final SolverOption solver = include(new SolverOption());

    private final Option<String> solverNames = text(
                    "--solvers", "A,B", "Several solvers to compare, in place of --solver.")
            .split(",");

    private final Option<String> caseList =
            text("--cases", "LIST", "The cases to show, such as 3,10..20. Default: the first " + DEFAULT_CASES + ".");

    private final Option<String> queryList =
            text("--queries", "LIST", "The queries of each case to show. Default: the first " + DEFAULT_QUERIES + ".");

    private final Option<Position> corners = option(
                    "--crop",
                    "X,Y,Z:X,Y,Z",
                    Position::parse,
                    "Show only the box between two corners. The search still uses the whole grid.")
            .split(":");

    private final QueryOptions asking = include(new QueryOptions());

    @Override
    public int run(Context context) throws IOException {
        if (output.file().isEmpty() && context.terminal().outIsScreen()) {
            throw new UsageException("a page is too long for a terminal; name a file with -o PAGE.html");
        }
        OutputOption.requireEnding(output.file(), ".html", context);
        Selection cases = new Selection("--cases", caseList.value().orElse(null), DEFAULT_CASES);
        Selection queries = new Selection("--queries", queryList.value().orElse(null), DEFAULT_QUERIES);
        if (corners.isGiven() && corners.all().size() != 2) {
            throw new UsageException("--crop takes two opposite corners, such as 0,0,0:99,99,49");
        }
        List<SolverProvider> solvers = solver.providers(solverNames, context);
        asking.prepare(context);
        file.options().showUp();
        try (Input input = file.open(context);
                Output out = output.open(context)) {
            List<String> names = solvers.stream().map(SolverProvider::name).toList();
            Viewer viewer = new Viewer(new File(input.name()).getName(), context.solvers(), names);
            int count = 0;
            InputCase read;
            while (cases.hasAnyAfter(count) && (read = input.next()) != null) {
                if (cases.contains(++count)) {
                    Scene scene = scene(read, input, queries, note -> note(note, viewer, context));
                    read.tracer(context).ifPresent(scene::tracedBy);
                    Scenes.add(scene, read.place(), viewer);
                }
            }
            if (count == 0) {
                throw new UsageException(input.name() + ": it has no case to show");
            }
            cases.requireWithin(count, input.name());
            if (!cases.isGiven() && !cases.hasAnyAfter(count) && input.next() != null) {
                note("Only the first " + count + " cases are shown; choose others with --cases.", viewer, context);
            }
            out.print(viewer.html());
            out.commit();
        }
        return ExitStatus.OK;
    }

    private Scene scene(InputCase read, Input input, Selection chosen, Consumer<String> notes) {
        List<Query> all = asking.queries(read);
        chosen.requireWithin(all.size(), read.place());
        List<Integer> numbers = IntStream.rangeClosed(1, all.size())
                .filter(chosen::contains)
                .boxed()
                .toList();
        if (!chosen.isGiven() && numbers.size() < all.size()) {
            notes.accept("Only the first " + numbers.size() + " of " + all.size()
                    + " queries are shown; choose others with --queries.");
        }
        Scene scene = Scenes.of(read, read.asking(all)).onlyQueries(numbers);
        if (corners.isGiven()) {
            List<Cell> ends = corners.all().stream()
                    .map(corner -> corner.cellInOrAround(read, read.place() + ": --crop"))
                    .toList();
            scene.crop(UsageException.ifRefused(() -> Box.between(ends.get(0), ends.get(1))));
        }
        file.options().up().ifPresent(scene::up);
        scene.explainingWith(query -> Hints.whyBlocked(read, query));
        if (!asking.limitsCost()) {
            input.format().answerWriter().ifPresent(scene::judgedBy);
        }
        return scene;
    }

    private static void note(String note, Viewer viewer, Context context) {
        context.warn(note);
        viewer.note(note);
    }
}
