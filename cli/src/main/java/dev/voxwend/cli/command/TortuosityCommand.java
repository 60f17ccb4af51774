package dev.voxwend.cli.command;

import dev.voxwend.analysis.Face;
import dev.voxwend.analysis.Tortuosity;
import dev.voxwend.cli.engine.report.TortuosityReport;
import dev.voxwend.cli.options.GridInput;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.SolverOption;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.grid.Axis;
import dev.voxwend.internal.text.ResultTable;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;

/** Measures geodesic tortuosity along one axis or several. */
@Command(
        name = "tortuosity",
        description = {
            "Measure how winding the routes across a volume are.",
            "Tortuosity is the mean distance from the first slice's open cells to the last slice's reachable ones,"
                    + " divided by the straight distance between the two slices. Fewer moves give a higher value, so"
                    + " compare only values measured with the same moves."
        },
        footer = {
            "  voxwend tortuosity electrode.tiff",
            "  voxwend tortuosity scan.tiff --open 0..89 --corners cut",
            "  voxwend tortuosity scan.tiff --axis x,y,z --spacing 1,1,2.5 --report csv"
        })
public final class TortuosityCommand extends BaseCommand {
    private final Option<Axis> chosen = choice(
                    "--axis",
                    "x|y|z",
                    Axis.class,
                    "The axis to cross, or several, each with a line of its own. Default: z.")
            .split(",");

    private final Option<ResultTable.Style> style =
            choice("--report", "NAME", ResultTable.Style.class, "native (default: a readable line), json or csv.");

    private final OutputOption output = include(new OutputOption());
    private final GridInput input = include(new GridInput());
    private final SolverOption solver = include(new SolverOption());

    @Override
    public int run(Context context) throws IOException {
        SolverProvider provider = solver.provider(context);
        ResultTable.Style wording = output.report(style, ResultTable.Style.NATIVE, context);
        input.options().moveByDefault(read -> 26);
        try (Output out = output.open(context)) {
            InputCase whole = input.read(context);
            TortuosityReport report = new TortuosityReport(wording, out);
            List<Axis> axes = chosen.isGiven() ? chosen.all() : List.of(Axis.Z);
            for (int i = 0; i < axes.size(); i++) {
                Axis axis = axes.get(i);
                InputCase read = whole.through(List.of(Face.of(axis, false), Face.of(axis, true)));
                if (i == 0) {
                    read.warnIfSolid(context);
                }
                Solver measurer = provider.create(read.grid(), read.movement());
                Tortuosity result = read.measure(() -> Tortuosity.along(axis, measurer));
                String name = axis.name().toLowerCase(Locale.ROOT);
                if (result.porosity() > 0 && (result.inletCells() == 0 || result.outletCells() == 0)) {
                    String end = result.inletCells() == 0 ? "first" : "last";
                    context.warn(read.blocked("the " + end + " slice along " + name + " is blocked"));
                }
                report.write(name, result, i == 0);
            }
            out.commit();
        }
        return ExitStatus.OK;
    }
}
