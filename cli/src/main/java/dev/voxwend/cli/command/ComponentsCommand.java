package dev.voxwend.cli.command;

import dev.voxwend.analysis.Components;
import dev.voxwend.cli.engine.report.ComponentsReport;
import dev.voxwend.cli.options.ArrayOutput;
import dev.voxwend.cli.options.GridInput;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.Purpose;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.internal.text.ResultTable;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;

/** Counts and labels the connected parts of a grid. */
@Command(
        name = "components",
        description = {
            "Count the connected parts.",
            "Two cells are in one part if a route joins them. Diagonal moves join more cells only with --corners cut."
                    + " --walk is refused, because a drop may be one-way."
        },
        footer = {
            "  voxwend components scan.tiff --open 0..89",
            "  voxwend components scan.tiff --moves 26 --corners cut --report json",
            "  voxwend components model.vox --open 1.. --labels labels.npy"
        })
public final class ComponentsCommand extends BaseCommand {
    private final Option<ResultTable.Style> style = choice(
            "--report",
            "NAME",
            ResultTable.Style.class,
            "native (default: a summary and the ten largest), json, or csv (a row for each part).");

    private final OutputOption output = include(new OutputOption());

    private final Option<Path> labels =
            path("--labels", "FILE", "Also write each cell's label, from 1, as 32-bit integers; a blocked cell has 0.");

    private final ArrayOutput array = include(new ArrayOutput());
    private final GridInput input = include(new GridInput(Purpose.COUNTS));

    @Override
    public int run(Context context) throws IOException {
        ResultTable.Style chosen = output.report(style, ResultTable.Style.NATIVE, context);
        try (Output out = output.open(context);
                ArrayOutput.Pending labelled = array.openIfNamed(context, labels)) {
            InputCase read = input.read(context);
            explainCorners(read, context);
            Components parts = read.measure(() -> Components.of(read.grid(), read.movement()));
            read.warnIfSolid(context);
            if (labelled != null) {
                labelled.writeLabels(read, parts::label);
            }
            new ComponentsReport(parts, read.grid()).write(chosen, out);
            out.commit();
        }
        return ExitStatus.OK;
    }

    private void explainCorners(InputCase read, Context context) {
        Movement rules = read.movement();
        // Other tools' 18- and 26-connectivity cuts corners, so their users would get a surprising count.
        if (input.options().movesAreGiven() && rules.neighbourCount() > 6 && rules.corners() == Corners.AVOID) {
            boolean flat = read.grid().bounds().sizeZ() == 1;
            context.warn("moves that avoid corners join no more cells than " + (flat ? 4 : 6) + " moves do; for "
                    + (flat ? 8 : rules.neighbourCount()) + "-connectivity, add --corners cut");
        }
    }
}
