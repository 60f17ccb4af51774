package dev.voxwend.cli.command;

import dev.voxwend.cli.engine.bench.Comparison;
import dev.voxwend.cli.engine.bench.TimedQueries;
import dev.voxwend.cli.options.IndexOption;
import dev.voxwend.cli.options.InputFile;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.Purpose;
import dev.voxwend.cli.options.QueryOptions;
import dev.voxwend.cli.options.ThreadsOption;
import dev.voxwend.cli.options.Values;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.internal.text.ResultTable;
import dev.voxwend.search.Index;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;

/** Times solvers side by side and checks their answers. */
@Command(
        name = "bench",
        description = {
            "Time solvers side by side and check their answers.",
            "Answers are held to the file's published lengths, or else to each other. The exit status is 1 if any is wrong."
        },
        footer = {
            "  voxwend bench Simple.3dmap.3dscen --sample 500",
            "  voxwend bench dungeons.txt --solvers bfs,sweep --report csv",
            "  voxwend bench arena.map.scen --plugins my-jars --solvers mine,jps"
        })
public final class BenchCommand extends BaseCommand {
    private final Option<String> names = text(
                    "--solvers", "NAME", "The solvers to compare. Default: all that support the problem.")
            .split(",");

    private final IndexOption index = include(new IndexOption());

    private final Option<Integer> sample =
            option("--sample", "N", Values::count, "Use only N queries, spread evenly over the file.");

    private final Option<Duration> warmUp = option(
            "--warmup", "TIME", Values::duration, "How long each solver runs before it is timed. Default: 500ms.");

    private final Option<ResultTable.Style> style =
            choice("--report", "NAME", ResultTable.Style.class, "native (default: a table), json or csv.");

    private final OutputOption output = include(new OutputOption());
    private final InputFile file = include(new InputFile(Purpose.ROUTES));
    private final QueryOptions asking = include(new QueryOptions());
    private final ThreadsOption threads = include(new ThreadsOption());

    @Override
    public int run(Context context) throws IOException {

        ResultTable.Style chosen = output.report(style, ResultTable.Style.NATIVE, context);
        List<TimedQueries.Case> cases = new ArrayList<>();
        asking.prepare(context);
        try (Input input = file.open(context)) {
            for (InputCase read = input.next(); read != null; read = input.next()) {
                cases.add(new TimedQueries.Case(read.place(), asking.pose(read)));
            }
            if (cases.isEmpty()) {
                throw new UsageException(input.name() + ": it has no cases to time");
            }
        }
        Optional<Index> indexed = Optional.empty();
        for (TimedQueries.Case each : cases) {
            indexed = index.open(context, context.solver("auto"), each.problem(), each.place());
        }
        Comparison comparison = new Comparison(
                context, new TimedQueries(cases).sample(sample.or(Integer.MAX_VALUE)), names.all(), indexed);
        try (Output out = output.open(context)) {
            comparison.time(threads.count(), warmUp.or(Duration.ofMillis(500)));
            int status = comparison.report(chosen, out);
            out.commit();
            return status;
        }
    }
}
