package dev.voxwend.cli.support;

import dev.voxwend.format.Destination;
import dev.voxwend.internal.text.SafeText;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a command's results go. Files appear only on {@link #commit}, so closing without it leaves the folder as it
 * was. Standard output is flushed either way. A failed write throws {@link FailureException}.
 */
public final class Output implements Destination, Closeable {
    private final Context context;
    private final @Nullable Path file;
    private final List<PendingFile> pending = new ArrayList<>();
    private final OutputStream stream;
    private boolean warned;
    private boolean finished;

    private Output(Context context, @Nullable Path file) throws IOException {
        this.context = context;
        this.file = file;
        this.stream = file == null
                ? new OutputGuard("standard output", context.terminal().out())
                : packed(file, begin(file, true));
    }

    /** Writes to standard output. */
    public static Output standard(Context context) throws IOException {
        return new Output(context, null);
    }

    /** Writes to a file, or to standard output for {@code -}. */
    public static Output to(Context context, Path file) throws IOException {
        return new Output(context, file.toString().equals("-") ? null : file);
    }

    /** Returns the buffered stream, which is closed with this output. */
    @Override
    public OutputStream stream() {
        return stream;
    }

    /** Writes text as UTF-8, exactly as it is. */
    public void print(CharSequence text) throws IOException {
        stream.write(text.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Writes a line that may quote the input, as {@link SafeText}, and a line feed on every platform. */
    public void println(CharSequence line) throws IOException {
        print(SafeText.of(line.toString()));
        stream.write('\n');
    }

    @Override
    public Optional<String> fileName() {
        return Optional.ofNullable(file)
                .map(Path::getFileName)
                .map(Path::toString)
                .map(Output::unpacked);
    }

    /** Returns a name without the ending that asks for gzip. What is left stands for the format. */
    public static String unpacked(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz") ? name.substring(0, name.length() - ".gz".length()) : name;
    }

    private static OutputStream packed(Path file, OutputStream out) throws IOException {
        String name = file.toString();
        return unpacked(name).equals(name)
                ? out
                : new BufferedOutputStream(new GZIPOutputStream(out, 1 << 16), 1 << 16);
    }

    /** The user did not name this file, so a different one in its place is kept under a backup name. */
    @Override
    public OutputStream beside(String fileName) throws IOException {
        return file == null ? Destination.super.beside(fileName) : begin(file.resolveSibling(fileName), false);
    }

    @Override
    public void warn(String message) {
        warned = true;
        context.warn(message);
    }

    /** Returns whether the writer has told of something that it left out. */
    public boolean hasWarned() {
        return warned;
    }

    /** Ends the writing, and returns where the main file can be read back before it is put in place. */
    public Optional<Path> finish() throws IOException {
        if (!finished) {
            finished = true;
            if (file == null) {
                stream.flush();
            } else {
                stream.close();
            }
            for (PendingFile each : pending) {
                each.finishWriting();
            }
        }
        return pending.size() == 1 ? Optional.ofNullable(pending.get(0).draft()) : Optional.empty();
    }

    /** Declares the output complete, and puts its files in place. */
    public void commit() throws IOException {
        finish();
        // The main file goes last, so that it never names a companion that is missing.
        for (int i = pending.size() - 1; i >= 0; i--) {
            pending.get(i).moveIntoPlace();
        }
    }

    @Override
    public void close() throws IOException {
        if (file == null) {
            stream.flush();
        }
        for (PendingFile each : pending) {
            each.discard();
        }
    }

    private OutputStream begin(Path target, boolean named) throws IOException {
        PendingFile begun = new PendingFile(context, target, named);
        pending.add(begun);
        return begun.stream();
    }
}
