package dev.voxwend.cli.support;

import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Formats;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** What a running command has at hand: the terminal, the log, and the installed solvers and formats. */
public final class Context {
    private final Terminal terminal;
    private final ClassLoader plugins;
    private final Logger log;
    private final FilesInUse files = new FilesInUse();
    private volatile boolean warned;
    private @Nullable Solvers solvers;
    private @Nullable Formats formats;

    /** Makes a context that looks for solvers and formats in the class loader when they are first needed. */
    public Context(Terminal terminal, ClassLoader plugins, Logger log) {
        this.terminal = terminal;
        this.plugins = plugins;
        this.log = log;
    }

    /** Returns the streams and the environment. Results go through {@code OutputOption} instead. */
    public Terminal terminal() {
        return terminal;
    }

    /** Returns the log, which is silent without {@code --verbose}. */
    public Logger log() {
        return log;
    }

    /** Tells the user of something that does not stop the command. */
    public void warn(String message) {
        warned = true;
        terminal.say("warning: " + message);
    }

    boolean hasWarned() {
        return warned;
    }

    /** Returns the files that this run reads and writes. */
    public FilesInUse files() {
        return files;
    }

    /** Returns the class loader that sees the plugins. Every thread that solves has it as its context loader. */
    public ClassLoader pluginLoader() {
        return plugins;
    }

    /** Returns the installed solvers. */
    public synchronized Solvers solvers() {
        if (solvers == null) {
            solvers = Solvers.load(plugins);
        }
        return solvers;
    }

    /** Returns the installed formats. */
    public synchronized Formats formats() {
        if (formats == null) {
            formats = Formats.load(plugins);
        }
        return formats;
    }

    /** Returns the solver that the user named, or throws a {@link UsageException} that lists the known ones. */
    public SolverProvider solver(String name) {
        return UsageException.ifRefused(() -> solvers().named(name));
    }

    /** Returns the solvers that the user listed, each once. */
    public List<SolverProvider> solvers(List<String> names) {
        return names.stream().map(name -> solver(name.strip())).distinct().toList();
    }

    /** Returns the format that the user named, or throws a {@link UsageException} that lists the known ones. */
    public FormatProvider format(String name) {
        return UsageException.ifRefused(() -> formats().named(name));
    }

    /** Returns a format that has a judge, or throws a {@link UsageException} that lists those that have. */
    public FormatProvider judged(FormatProvider format) {
        if (format.judge().isEmpty()) {
            throw new UsageException("the format " + format.name() + " has no judge's rules; these have: "
                    + formatsWith(FormatProvider::judge));
        }
        return format;
    }

    /** Lists the formats that have a part, such as a writer, for a message. */
    public String formatsWith(Function<FormatProvider, Optional<?>> part) {
        return formats().all().stream()
                .filter(format -> part.apply(format).isPresent())
                .map(FormatProvider::name)
                .collect(Collectors.joining(", "));
    }
}
