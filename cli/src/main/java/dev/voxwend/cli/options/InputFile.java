package dev.voxwend.cli.options;

import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import java.io.IOException;

/** The input of a command that reads one file. */
public final class InputFile extends Options {
    private final Option<String> file = operands("FILE", "The input; none or - is standard input.");

    private final GridOptions options = include(new GridOptions());

    /** Opens the file. */
    public Input open(Context context) throws IOException {
        return options.open(context, file.or(Input.STANDARD));
    }
}
