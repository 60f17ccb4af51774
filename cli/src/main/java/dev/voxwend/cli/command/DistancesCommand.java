package dev.voxwend.cli.command;

import dev.voxwend.cli.options.ArrayOutput;
import dev.voxwend.cli.options.GridInput;
import dev.voxwend.cli.options.OutputOption;
import dev.voxwend.cli.options.Purpose;
import dev.voxwend.cli.options.SolverOption;
import dev.voxwend.cli.options.SourceOptions;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.internal.field.FieldMeasurement;
import dev.voxwend.search.SolverProvider;
import java.io.IOException;
import picocli.CommandLine.Command;

/** Writes a distance field as an array. */
@Command(
        name = "distances",
        description = {
            "Write the distance to every cell.",
            "The array has the input's shape and holds 32-bit floats, with infinity where a cell is blocked or has no"
                    + " route. Without --from or --to, distances are from the file's own start."
        },
        footer = {
            "  voxwend distances mask.npy --from 10,10,0 -o field.npy",
            "  voxwend distances scan.tiff --open 0..89 --from-face z-min -o depth.tif",
            "  voxwend distances costs.npy --weights --moves 26 --to 5,5,5 -o to-goal.npy"
        })
public final class DistancesCommand extends BaseCommand {
    private final SourceOptions sources = include(new SourceOptions());
    private final OutputOption output = include(new OutputOption());
    private final ArrayOutput array = include(new ArrayOutput());
    private final GridInput input = include(new GridInput(Purpose.ROUTES));
    private final SolverOption solver = include(new SolverOption());

    @Override
    public int run(Context context) throws IOException {
        // Whatever can be refused without the volume comes first, since reading may take a while.

        SolverProvider provider = solver.provider(context);
        boolean toward = sources.areGoals();
        try (ArrayOutput.Pending out = array.open(context, output.file())) {
            InputCase read = input.readWithin(context, sources.maxCost()).through(sources.faces());
            FieldMeasurement field = new FieldMeasurement(sources.cells(read, context), toward, sources.maxCost());
            FieldMeasurement.Measured measured =
                    read.measure(() -> field.measure(provider, read.grid(), read.movement()));
            if (read.isLazy()) {
                context.warn(read.place() + ": the array holds only the cells from " + measured.box());
            }
            out.writeFloats(read, measured.box(), measured.distances());
        }
        return ExitStatus.OK;
    }
}
