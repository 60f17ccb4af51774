package dev.voxwend.cli.command;

import dev.voxwend.cli.options.Option;
import dev.voxwend.cli.options.Options;
import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.ExitStatus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;

/** A command, with the options that all of them have. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = "%nExamples:%n")
public abstract class BaseCommand extends Options {
    /** The heading of these options, which the help lists last. */
    public static final String SET_UP = "Set-up";

    private final Option<Path> plugins =
            path("--plugins", "DIR", "Also load the jars in DIR.").repeated().under(SET_UP);
    private final Option<Path> config = path(
                    "--config", "FILE", "A properties file whose keys are the long option names.")
            .under(SET_UP);
    private final Option<Boolean> verbose =
            flag("-v --verbose", "Log to standard error.").under(SET_UP);

    /** Does the work and returns an {@link ExitStatus}. Failures are thrown, and the caller reports them. */
    public abstract int run(Context context) throws IOException;

    /** Returns the folders and jars of {@code --plugins}. */
    public final List<Path> plugins() {
        return plugins.all();
    }

    /** Returns the file of {@code --config}. */
    public final Optional<Path> config() {
        return config.value();
    }

    /** Returns whether {@code --verbose} is on. */
    public final boolean isVerbose() {
        return verbose.isOn();
    }
}
