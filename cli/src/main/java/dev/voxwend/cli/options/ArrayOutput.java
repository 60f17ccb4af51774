package dev.voxwend.cli.options;

import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.VolumeWriter;
import dev.voxwend.grid.Box;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An array with a number for each cell, in the input's shape and place: its format, and the writing of it. */
public final class ArrayOutput extends Options {
    private final Option<String> format = text(
            "--to-format",
            "NAME",
            "The array's format, such as npy, tiff, nifti or nrrd. Default: the one that its file's name stands for.");

    /** Returns whether the format or the file's name is that of an array, for a command that could also write a report. */
    public boolean isAskedFor(Context context, Optional<Path> file) {
        return format.isTyped()
                || (file.isPresent()
                        && OutputOption.format(format, file, context)
                                .flatMap(FormatProvider::volumeWriter)
                                .isPresent());
    }

    /** Begins the array, in a file or else on standard output. Call it before the input is read, which may take long. */
    public Pending open(Context context, Optional<Path> file) throws IOException {
        if (file.isEmpty() && context.terminal().outIsScreen()) {
            throw new UsageException("an array cannot be shown in a terminal; name a file, such as -o field.npy");
        }
        Optional<FormatProvider> chosen = file.isEmpty()
                ? Optional.of(context.format(format.or("npy")))
                : OutputOption.format(format, file, context);
        VolumeWriter writer = chosen.flatMap(FormatProvider::volumeWriter).orElseThrow(() -> {
            String fault = format.isGiven() && chosen.isPresent()
                    ? "the format '" + chosen.get().name() + "' cannot hold a number for each cell"
                    : file.orElseThrow() + ": the name stands for no format that holds a number for each cell";
            return new UsageException(
                    fault + "; give --to-format one of " + context.formatsWith(FormatProvider::volumeWriter));
        });
        return new Pending(writer, file.isEmpty() ? Output.standard(context) : Output.to(context, file.get()));
    }

    /** Does the same for an array that is written only if an option names its file, and otherwise returns null. */
    public @Nullable Pending openIfNamed(Context context, Option<Path> file) throws IOException {
        format.needs(file.isGiven(), file.name() + " " + file.label());
        if (file.isGiven() && file.get().toString().equals("-")) {
            throw new UsageException(file.name() + " takes a file, since standard output is for the report");
        }
        return file.isGiven() ? open(context, file.value()) : null;
    }

    /** An array that appears once it is written, and not at all if it is closed before. */
    public record Pending(VolumeWriter writer, Output out) implements Closeable {
        /** Writes lengths or costs for the cells of a box. */
        public void writeFloats(InputCase read, Box box, VolumeWriter.Values values) throws IOException {
            read.inOwnShape(writer).writeFloats(box, values, out.stream());
            out.commit();
        }

        /** Writes a label for every cell. */
        public void writeLabels(InputCase read, VolumeWriter.Values labels) throws IOException {
            read.inOwnShape(writer).writeIntegers(read.grid().bounds(), labels, out.stream());
            out.commit();
        }

        @Override
        public void close() throws IOException {
            out.close();
        }
    }
}
