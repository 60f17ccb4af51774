package dev.voxwend.cli.options;

import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.VolumeWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The choice of format for an array with a number for each cell. */
public final class ArrayFormat extends Options {
    private final Option<String> name = text(
            "--to-format",
            "NAME",
            "The array's format, such as npy, tiff, nifti or nrrd. Default: the one that its file's name stands for.");

    /** Returns the writer for a file, or for standard output, which takes npy unless told otherwise. */
    public VolumeWriter writer(Context context, Optional<Path> file) {
        if (file.isEmpty() && context.terminal().outIsScreen()) {
            throw new UsageException("an array cannot be shown in a terminal; name a file, such as -o field.npy");
        }
        Optional<FormatProvider> format = !name.isGiven() && file.isPresent()
                ? byEnding(context, file.get())
                : Optional.of(context.format(name.or("npy")));
        return format.flatMap(FormatProvider::volumeWriter).orElseThrow(() -> {
            String fault = format.isEmpty()
                    ? file.orElseThrow() + ": the name stands for no format that holds a number for each cell"
                    : "the format '" + format.get().name() + "' cannot hold a number for each cell";
            return new UsageException(
                    fault + "; give --to-format one of " + context.formatsWith(FormatProvider::volumeWriter));
        });
    }

    /** Returns the format of arrays that a file's name stands for. */
    public static Optional<FormatProvider> byEnding(Context context, Path file) {
        return OutputOption.byEnding(candidates(context), file.toString());
    }

    private static List<FormatProvider> candidates(Context context) {
        return context.formats().all().stream()
                .filter(format -> format.volumeWriter().isPresent())
                .toList();
    }
}
