package dev.voxwend.cli.options;

import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.UsageException;
import java.io.IOException;

/** The one grid that a command measures: a volume, or one case of a file of several. */
public final class GridInput extends Options {
    private final InputFile file;

    private final Option<Integer> chosen =
            option("--case", "N", Values::count, "Which case of a file of several, counted from 1.");

    /** Makes the input of a command that measures all the open cells. */
    public GridInput() {
        this(Purpose.MEASUREMENT);
    }

    /** Makes the input of a command that uses its grid in this way. */
    public GridInput(Purpose purpose) {
        file = include(new InputFile(purpose));
    }

    /** Returns how the file is read, and how to move on it. */
    public GridOptions options() {
        return file.options();
    }

    /** Reads the grid. */
    public InputCase read(Context context) throws IOException {
        return read(context, false, "");
    }

    /** Reads the grid, which may be a lazy world if only a bounded part of it will be searched. */
    public InputCase readWithin(Context context, double maxCost) throws IOException {
        return read(context, Double.isFinite(maxCost), "give --max-cost, or ");
    }

    private InputCase read(Context context, boolean mayBeLazy, String remedy) throws IOException {
        try (Input input = file.open(context)) {
            InputCase read = chosen.isGiven() ? input.skipTo(chosen.get()) : input.only();
            if (read.isLazy() && !mayBeLazy) {
                throw new UsageException(
                        read.place() + ": this world is loaded as it is searched, so it cannot be taken whole; "
                                + remedy + "name one of its files");
            }
            context.log().debug("{}: {}", read.place(), read.original());
            return read;
        }
    }
}
