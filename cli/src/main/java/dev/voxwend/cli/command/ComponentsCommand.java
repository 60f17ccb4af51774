package dev.voxwend.cli.command;

import dev.voxwend.analysis.Components;
import dev.voxwend.cli.engine.report.ComponentsReport;
import dev.voxwend.cli.options.ArrayFormat;
import dev.voxwend.cli.options.GridInput;
import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.ResultTable;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.VolumeWriter;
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

    private final ArrayFormat format = include(new ArrayFormat());
    private final GridInput input = include(new GridInput());

    @Override
    public int run(Context context) throws IOException {
        checkOutputs(context);
        VolumeWriter writer = labels.isGiven() ? format.writer(context, labels.value()) : null;
        try (Output out = output.open(context);
                Output array = labels.isGiven() ? Output.to(context, labels.get()) : null) {
            InputCase read = input.read(context);
            Movement rules = rules(read, context);
            Components parts = read.measure(() -> Components.of(read.grid(), rules));
            read.warnIfSolid(context);
            if (writer != null && array != null) {
                read.inOwnShape(writer).writeIntegers(read.grid().bounds(), parts::label, array.stream());
                array.commit();
            }
            new ComponentsReport(parts, read.grid()).write(style.or(ResultTable.Style.NATIVE), out);
            out.commit();
        }
        return ExitStatus.OK;
    }

    private void checkOutputs(Context context) {
        Path report = output.file().orElse(null);
        if (report != null && ArrayFormat.byEnding(context, report).isPresent()) {
            throw new UsageException("-o takes the report, which is text; for the array, give --labels " + report);
        }
        if (labels.isGiven() && labels.get().toString().equals("-")) {
            throw new UsageException("--labels takes a file, since standard output is for the report");
        }
    }

    private Movement rules(InputCase read, Context context) {
        Movement own = read.original().movement();
        Movement rules = read.movement();
        // Other tools' 18- and 26-connectivity cuts corners, so their users would get a surprising count.
        if (rules.neighbourCount() > own.neighbourCount() && rules.corners() == Corners.AVOID) {
            boolean flat = read.grid().bounds().sizeZ() == 1;
            context.warn("moves that avoid corners join no more cells than " + (flat ? 4 : 6) + " moves do; for "
                    + (flat ? 8 : rules.neighbourCount()) + "-connectivity, add --corners cut");
        }
        return rules;
    }
}
