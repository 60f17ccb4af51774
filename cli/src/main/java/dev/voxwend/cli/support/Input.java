package dev.voxwend.cli.support;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The cases of one file or of standard input, read one at a time. */
public final class Input implements Closeable {
    /** The file name that means standard input. */
    public static final String STANDARD = "-";

    private final Context context;
    private final Source source;
    private final FormatProvider format;
    private final boolean guessed;

    private final ProblemReader problems;
    private final UnaryOperator<InputCase> changes;
    private long count;

    private Input(
            Context context,
            Source source,
            Optional<FormatProvider> named,
            Function<FormatProvider, ReadOptions> reading,
            UnaryOperator<InputCase> changes)
            throws IOException {
        this.context = context;
        this.source = source;
        this.changes = changes;
        format = named.isPresent() ? named.get() : context.formats().recognise(source);
        guessed = named.isEmpty() && !source.isFolder() && !format.recognises(source.head(lines -> true));
        context.log().debug("reading {} as {}", source.name(), format.name());
        ReadOptions options = reading.apply(format);

        if (options.map().isPresent()) {
            context.files().reads(options.map().get());
        }
        try {
            problems = format.read(source, options);
        } catch (FormatException fault) {
            throw withGuess(fault);
        }
    }

    /** Begins to read a file in the format that was named, or else recognised. Each case passes through the changes. */
    public static Input open(
            Context context,
            String file,
            Optional<FormatProvider> named,
            Function<FormatProvider, ReadOptions> reading,
            UnaryOperator<InputCase> changes)
            throws IOException {
        Source source = source(context, file);
        try {
            return new Input(context, source, named, reading, changes);
        } catch (IOException | RuntimeException e) {
            source.close();
            throw e;
        }
    }

    /** Opens a file or a folder, or standard input for {@code -}. No output may then replace it. */
    public static Source source(Context context, String file) throws IOException {
        if (file.equals(STANDARD)) {
            // The shell may have redirected a file, which Unix shows under this name.
            context.files().reads(Path.of("/dev/stdin"));
            return Source.of("<stdin>", context.terminal().in());
        }
        Path path = Path.of(file);
        context.files().reads(path);
        return Source.open(path);
    }

    /** Returns whether the next case may be long in coming, as when it has yet to be typed. */
    public boolean mayWait() throws IOException {
        return source.path().isEmpty() && context.terminal().in().available() == 0;
    }

    /** Returns the name to use in messages. */
    public String name() {
        return source.name();
    }

    /** Returns the format that was named or recognised. */
    public FormatProvider format() {
        return format;
    }

    /** Returns the next case, or null after the last. */
    public @Nullable InputCase next() throws IOException {
        Problem problem = read().orElse(null);
        if (problem == null) {
            if (count == 0 && !context.hasWarned()) {
                context.warn(name() + ": read as " + format.name() + ", it holds no case");
            }
            return null;
        }
        count++;

        InputCase read = new InputCase(problem, format.name(), count, name());
        return UsageException.ifRefused(() -> changes.apply(read));
    }

    /** Passes over the cases before the one with this number, and returns that. */
    public InputCase skipTo(long number) throws IOException {

        while (count < number - 1 && read().isPresent()) {
            count++;
        }
        InputCase wanted = count == number - 1 ? next() : null;
        if (wanted == null) {
            throw new UsageException(name() + ": there is no case " + number + ", only " + count);
        }
        return wanted;
    }

    /** Returns the next case of all, or if one is chosen, that and then null. */
    public @Nullable InputCase next(Optional<Integer> chosen) throws IOException {
        return chosen.isEmpty() ? next() : count == 0 ? skipTo(chosen.get()) : null;
    }

    /** Returns the first case, named after the file alone, and refuses a file of several. */
    public InputCase only() throws IOException {
        InputCase first = skipTo(1);
        if (read().isPresent()) {
            throw new UsageException(name() + ": it holds several cases; choose one with --case N");
        }
        return first.calledAfterItsFile();
    }

    private Optional<Problem> read() throws IOException {
        try {
            Optional<Problem> problem = problems.next();
            guardFiles();
            return problem;
        } catch (FormatException fault) {
            throw withGuess(fault);
        }
    }

    /** Keeps every output off the files that the reader has opened, and off those that it may open later. */
    private void guardFiles() throws IOException {
        List<Path> opened = source.filesOpened();
        for (Path file : opened) {
            context.files().reads(file);
        }
        Path path = source.path().orElse(null);
        if (path != null && format.name().equals("minecraft")) {
            // A world is read as it is searched, and a region keeps its largest chunks in files beside it.
            boolean world = Files.isDirectory(path);
            context.files()
                    .readsWithin(
                            world ? path : path.toAbsolutePath().resolveSibling(""),
                            name -> name.matches(world ? ".*\\.(mca|mcc|mcr|dat)" : ".*\\.mcc"));
        } else if (path != null && opened.size() == 1 && Files.isDirectory(path)) {
            // The reader opens the folder's files by itself, so any of them may be an input.
            context.files().readsWithin(path, name -> true);
        }
    }

    private FormatException withGuess(FormatException fault) {
        if (!guessed) {
            return fault;
        }
        FormatException explained = new FormatException(fault.getMessage() + " (read as " + format.name()
                + ", which is a guess; name the format with --format)");
        explained.initCause(fault);
        return explained;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
