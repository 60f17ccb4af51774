package dev.voxwend.cli.options;

import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The input of a command that reads one file. */
public final class InputFile extends Options {
    private final Option<String> file = operands("FILE", "The input; none or - is standard input.");

    private final GridOptions options;

    /** Makes the input of a command that uses its grids in this way. */
    public InputFile(Purpose purpose) {
        options = include(new GridOptions(purpose));
    }

    /** Returns how the file is read, and how to move on it. */
    public GridOptions options() {
        return options;
    }

    /** Returns this file if an output would replace it. */
    public Optional<Path> replacedBy(Optional<Path> output) throws IOException {
        Path input = Path.of(file.or(Input.STANDARD));
        boolean same = output.isPresent()
                && Files.isRegularFile(input)
                && Files.exists(output.get())
                && Files.isSameFile(input, output.get());
        return same ? Optional.of(input) : Optional.empty();
    }

    /** Opens the file. */
    public Input open(Context context) throws IOException {
        return options.open(context, file.or(Input.STANDARD));
    }
}
