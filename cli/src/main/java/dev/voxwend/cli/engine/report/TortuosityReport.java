package dev.voxwend.cli.engine.report;

import dev.voxwend.analysis.Tortuosity;
import dev.voxwend.cli.support.Output;
import dev.voxwend.internal.text.Csv;
import dev.voxwend.internal.text.Json;
import dev.voxwend.internal.text.ResultTable;
import java.io.IOException;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** A line for each axis, in words, JSON or CSV. */
public record TortuosityReport(ResultTable.Style style, Output out) {
    /** Writes the line of one axis, after any heading if it is the first. */
    public void write(String axis, Tortuosity result, boolean first) throws IOException {
        if (style == ResultTable.Style.CSV && first) {
            out.println("axis,percolates,tortuosity,porosity,inlet,outlet,reached,deviation,least,greatest");
        }
        out.println(
                switch (style) {
                    case NATIVE -> sentence(axis, result);
                    case JSON -> json(axis, result);
                    case CSV -> row(axis, result);
                });
    }

    private static String sentence(String axis, Tortuosity result) {
        String outcome = result.percolates()
                ? String.format(Locale.ROOT, "tortuosity %.6f", result.value().orElseThrow())
                : "does not percolate";
        String spread = result.percolates()
                ? String.format(
                        Locale.ROOT,
                        "; deviation %.6f, from %.6f to %.6f",
                        result.deviation().orElseThrow(),
                        result.least().orElseThrow(),
                        result.greatest().orElseThrow())
                : "";
        return String.format(
                Locale.ROOT,
                "along %s: %s, porosity %.6f, %d of %d outlet cells reached%s",
                axis,
                outcome,
                result.porosity(),
                result.reachedCells(),
                result.outletCells(),
                spread);
    }

    private static String json(String axis, Tortuosity result) {
        Json json = new Json().put("axis", axis).put("percolates", result.percolates());
        result.value().ifPresent(value -> json.put("tortuosity", value));
        result.deviation().ifPresent(value -> json.put("deviation", value));
        result.least().ifPresent(value -> json.put("least", value));
        result.greatest().ifPresent(value -> json.put("greatest", value));
        return json.put("porosity", result.porosity())
                .put("inlet", result.inletCells())
                .put("outlet", result.outletCells())
                .put("reached", result.reachedCells())
                .toString();
    }

    private static String row(String axis, Tortuosity result) {
        return Csv.row(
                axis,
                result.percolates(),
                orNull(result.value()),
                result.porosity(),
                result.inletCells(),
                result.outletCells(),
                result.reachedCells(),
                orNull(result.deviation()),
                orNull(result.least()),
                orNull(result.greatest()));
    }

    private static @Nullable Double orNull(OptionalDouble value) {
        return value.isPresent() ? value.getAsDouble() : null;
    }
}
