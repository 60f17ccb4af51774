package dev.voxwend.cli.command;

import dev.voxwend.cli.engine.report.AnswerReport;
import dev.voxwend.cli.engine.report.CsvReport;
import dev.voxwend.cli.engine.report.JsonReport;
import dev.voxwend.cli.engine.report.MapReport;
import dev.voxwend.cli.engine.report.NativeReport;
import dev.voxwend.cli.engine.report.PictureReport;
import dev.voxwend.cli.engine.report.PointsReport;
import dev.voxwend.cli.engine.report.SwcReport;
import dev.voxwend.cli.engine.report.VtkReport;
import dev.voxwend.cli.engine.solve.AnswerPrinter;
import dev.voxwend.cli.engine.solve.Hints;
import dev.voxwend.cli.engine.solve.QueryRunner;
import dev.voxwend.cli.options.GridOptions;
import dev.voxwend.cli.options.IndexOption;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.Purpose;
import dev.voxwend.cli.options.QueryOptions;
import dev.voxwend.cli.options.SolverOption;
import dev.voxwend.cli.options.ThreadsOption;
import dev.voxwend.cli.options.Values;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.ProgressBar;
import dev.voxwend.format.Problem;
import dev.voxwend.search.SolverProvider;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Answers every query of every file. */
@Command(
        name = "solve",
        description = "Answer every query with a shortest route.",
        footer = {
            "  voxwend solve dungeon.txt",
            "  voxwend solve --solver dfs --report map < maze.txt",
            "  voxwend solve scan.tiff --open 0..89 --moves 26 --from 0,0,0 --to 99,99,99"
        })
public final class SolveCommand extends BaseCommand {
    private final Option<String> files =
            operands("FILE", "The inputs; none or - is standard input.").repeated();

    private final SolverOption solver = include(new SolverOption());
    private final IndexOption index = include(new IndexOption());

    private final Option<Style> style = choice(
            "--report",
            "NAME",
            Style.class,
            "native (default: the judge's answer, or a sentence), json, csv, map, points, vtk, swc or png.");

    private final Option<Boolean> withPath = flag("--path", "Include the route.");

    private final Option<Integer> onlyCase = option(
                    "--case", "N", Values::count, "Answer only this case, counted from 1.")
            .under("Reading");

    private final OutputOption output = include(new OutputOption());
    private final GridOptions reading = include(new GridOptions(Purpose.ROUTES));
    private final QueryOptions asking = include(new QueryOptions());
    private final ThreadsOption threads = include(new ThreadsOption());

    @Override
    public int run(Context context) throws IOException {
        SolverProvider provider = solver.provider(context);
        asking.prepare(context);
        try (QueryRunner runner = new QueryRunner(context, provider, threads.count(), true);
                Output out = output.open(context);
                ProgressBar progress = new ProgressBar(context.terminal())) {
            AnswerReport report = report(context);
            AnswerPrinter printer = new AnswerPrinter(context, report, out, progress, new Hints(context));
            try {
                for (String file : files.isGiven() ? files.all() : List.of(Input.STANDARD)) {
                    try (Input input = reading.open(context, file)) {
                        for (InputCase read = input.next(onlyCase.value());
                                read != null;
                                read = input.next(onlyCase.value())) {
                            Problem posed = asking.pose(read);
                            index.open(context, provider, posed, read.place()).ifPresent(runner::use);
                            runner.submit(posed, read.place(), printer.expect(input, read, posed));
                            if (input.mayWait()) {
                                runner.finish();
                            }
                        }
                    }
                }
            } finally {
                // The cases before a faulty one still get their answers.
                runner.finish();
            }
            report.finish(out);
            out.commit();
        }
        return ExitStatus.OK;
    }

    private AnswerReport report(Context context) throws IOException {
        boolean path = withPath.isOn();
        boolean several = files.all().size() > 1;
        return switch (output.report(style, Style.NATIVE, context)) {
            case NATIVE -> new NativeReport(path, several, asking.limitsCost());
            case JSON ->
                new JsonReport(path, several, (answer, json) -> {
                    reading.describe(answer, path, json);
                    asking.describe(answer, path, json);
                });
            case CSV -> new CsvReport(path);
            case POINTS -> new PointsReport(several);
            case VTK -> new VtkReport();
            case SWC -> new SwcReport();
            case PNG ->
                new PictureReport(context.formats().named("image").routeWriter().orElseThrow());
            case MAP ->
                new MapReport(
                        context.terminal(),
                        context.terminal().outIsScreen()
                                ? new UsageMessageSpec().autoWidth(true).width()
                                : UsageMessageSpec.DEFAULT_USAGE_WIDTH);
        };
    }

    enum Style {
        NATIVE,
        JSON,
        CSV,
        MAP,
        POINTS,
        VTK,
        SWC,
        PNG
    }
}
