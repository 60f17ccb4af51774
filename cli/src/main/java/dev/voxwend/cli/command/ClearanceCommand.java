package dev.voxwend.cli.command;

import dev.voxwend.analysis.Clearance;
import dev.voxwend.cli.options.ArrayOutput;
import dev.voxwend.cli.options.GridInput;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.InputCase;
import java.io.IOException;
import picocli.CommandLine.Command;

/** Writes each cell's distance from the walls as an array. */
@Command(
        name = "clearance",
        description = {
            "Write each cell's distance from the walls.",
            "That is the straight distance, after spacing, from its centre to the nearest blocked cell's. The grid's edge"
                    + " is no wall. The array has the input's shape and geometry, and holds 32-bit floats."
        },
        footer = {
            "  voxwend clearance scan.tiff --open 0..89 -o pores.tif",
            "  voxwend clearance vessels.nii.gz --open 100.. -o radii.nii.gz"
        })
public final class ClearanceCommand extends BaseCommand {
    private final OutputOption output = include(new OutputOption());
    private final ArrayOutput array = include(new ArrayOutput());
    private final GridInput input = include(new GridInput());

    @Override
    public int run(Context context) throws IOException {

        try (ArrayOutput.Pending out = array.open(context, output.file())) {
            InputCase read = input.read(context);
            read.warnIfSolid(context);
            Clearance clearance =
                    read.clearance().orElseGet(() -> read.measure(() -> Clearance.of(read.grid(), read.movement())));
            if (Double.isInfinite(clearance.at(read.grid().bounds().min()))) {
                context.warn(read.place() + ": no cell is blocked, so every clearance is infinite");
            }
            out.writeFloats(read, read.grid().bounds(), clearance::at);
        }
        return ExitStatus.OK;
    }
}
