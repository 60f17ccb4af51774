package dev.voxwend.cli.options;

import com.google.common.base.Splitter;
import dev.voxwend.cli.support.Context;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The problem whose test files are made or checked: a format, or a layout. */
public final class ProblemOptions extends Options {
    public final Option<String> format;
    private final Option<Path> layout;

    /** Takes the help for {@code --format}, which differs from command to command. */
    public ProblemOptions(String formatHelp) {
        format = text("-f --format", "NAME", formatHelp);
        layout = path("--layout", "FILE", "A properties file that describes the input of any grid problem.");
    }

    /** Returns the layout, if the problem is given by one. No output may then replace it. */
    public Optional<Path> layout(Context context) throws IOException {
        layout.excludes(format, "a layout takes the place of a format");
        if (layout.isGiven()) {
            context.files().reads(layout.get());
        }
        return layout.value();
    }

    /** Splits a command at its blanks, as {@code --reference} is. */
    public static List<String> words(String command) {
        return Splitter.on(' ').omitEmptyStrings().splitToList(command);
    }
}
