package dev.voxwend.cli.options;

import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.UsageException;
import dev.voxwend.format.FormatProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Where the results go. */
public final class OutputOption extends Options {
    /** The endings of reports, and of the formats that are only read, which declare none. */
    private static final String PROMISING_ENDINGS =
            ".json .csv .vtk .swc .html .vxi .png .jpg .jpeg .pgm .bmp .npz .mha .mhd .nhdr .yaml .bt .binvox .mca .schem .zip .svg .pdf .xlsx";

    private final Option<Path> file = path("-o --output", "FILE", "Write to FILE, which appears whole or not at all.");

    /** Returns the file, unless the results go to standard output. */
    public Optional<Path> file() {
        return file.isGiven() && file.get().toString().equals("-") ? Optional.empty() : file.value();
    }

    /** Opens the output. The caller commits it once it is complete, and closes it. */
    public Output open(Context context) throws IOException {
        return file.isGiven() ? Output.to(context, file.get()) : Output.standard(context);
    }

    /** Returns the report to write: the one that was typed, or that the file's name stands for, or else the configured one. */
    public <E extends Enum<E>> E report(Option<E> asked, E usual, Context context) throws IOException {
        String ending = file().isEmpty() ? "" : knownEnding(file().get(), context);
        if (ending.isEmpty()) {
            return asked.or(usual);
        }
        // The report of points is a table too.
        if (asked.isGiven() && ending.equals(".csv") && Values.word(asked.get()).equals("points")) {
            return asked.get();
        }
        for (E report : usual.getDeclaringClass().getEnumConstants()) {
            if (ending.equals("." + Values.word(report))) {
                asked.needs(
                        asked.or(report) == report,
                        "another name after -o, since " + file.get() + " stands for " + Values.word(report));
                return report;
            }
        }
        throw notWritten(file.get(), ending, context);
    }

    /** Refuses a name that stands for a report or a format, unless it has this command's own ending. */
    public static void requireEnding(Optional<Path> file, String own, Context context) throws IOException {
        String ending = file.isEmpty() ? "" : knownEnding(file.get(), context);
        if (!ending.isEmpty() && !ending.equals(own)) {
            throw notWritten(file.orElseThrow(), ending, context);
        }
    }

    /** Returns the format that an option names, or else that the file's name stands for. The two may not disagree. */
    public static Optional<FormatProvider> format(Option<String> named, Optional<Path> file, Context context) {
        Optional<FormatProvider> byName =
                file.flatMap(path -> byEnding(context.formats().all(), path.toString()));
        if (!named.isGiven() || (!named.isTyped() && byName.isPresent())) {
            return byName;
        }
        FormatProvider format = context.format(named.get());
        String ending = file.isEmpty() ? "" : knownEnding(file.get(), context);
        // A matrix has commas or spaces between its numbers, so people may well call it a CSV file.
        boolean agrees = ending.isEmpty()
                || format.extensions().contains(ending)
                || (ending.equals(".csv") && format.name().equals("matrix"));
        if (!agrees) {
            throw new UsageException(file.orElseThrow() + ": a name that ends in " + ending
                    + " would mislead about a file of the format " + format.name() + "; change the name or "
                    + named.name());
        }
        return Optional.of(format);
    }

    /** Returns the ending of a name if it promises a certain report or format, and otherwise an empty string. */
    private static String knownEnding(Path file, Context context) {
        String name = Output.unpacked(String.valueOf(file.getFileName())).toLowerCase(Locale.ROOT);
        String ending = name.substring(name.contains(".") ? name.lastIndexOf('.') : name.length());
        boolean known = (" " + PROMISING_ENDINGS + " ").contains(" " + ending + " ");
        for (FormatProvider format : context.formats().all()) {
            known |= format.extensions().contains(ending);
        }
        return known && !ending.equals(".txt") ? ending : "";
    }

    private static UsageException notWritten(Path file, String ending, Context context) throws IOException {
        context.files().requireNoInput(file);
        String writer = switch (ending) {
            case ".html" -> "; 'voxwend view' writes a page";
            case ".npy", ".nii", ".nrrd", ".tif", ".tiff" ->
                "; an array comes from convert, distances, clearance, skeleton or components --labels";
            default -> "";
        };
        return new UsageException(
                file + ": this command writes no " + ending + " file" + writer + "; choose another name");
    }

    /** Returns the format that claims the longest ending of a name, unless another claims the same. */
    private static Optional<FormatProvider> byEnding(List<FormatProvider> formats, String name) {
        String lowerCase = Output.unpacked(name).toLowerCase(Locale.ROOT);
        for (int start = 0; start < lowerCase.length(); start++) {
            String ending = lowerCase.substring(start);
            List<FormatProvider> claims = formats.stream()
                    .filter(format -> format.extensions().contains(ending))
                    .toList();
            if (!claims.isEmpty()) {
                return claims.size() == 1 ? Optional.of(claims.get(0)) : Optional.empty();
            }
        }
        return Optional.empty();
    }
}
