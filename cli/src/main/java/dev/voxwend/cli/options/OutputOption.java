package dev.voxwend.cli.options;

import dev.voxwend.cli.support.Context;
import dev.voxwend.cli.support.Output;
import dev.voxwend.format.FormatProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Where the results go. */
public final class OutputOption extends Options {
    private final Option<Path> file = path("-o --output", "FILE", "Write to FILE, which appears whole or not at all.");

    /** Returns the file, unless the results go to standard output. */
    public Optional<Path> file() {
        return file.isGiven() && file.get().toString().equals("-") ? Optional.empty() : file.value();
    }

    /** Opens the output. The caller commits it once it is complete, and closes it. */
    public Output open(Context context) throws IOException {
        return file.isGiven() ? Output.to(context, file.get()) : Output.standard(context);
    }

    /** Returns the format that the file's name stands for. */
    public Optional<FormatProvider> formatByName(Context context) {
        return byEnding(context.formats().all(), file.or(Path.of("")).toString());
    }

    /** Returns the format that claims the longest ending of a name, unless another claims the same. */
    static Optional<FormatProvider> byEnding(List<FormatProvider> formats, String name) {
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
