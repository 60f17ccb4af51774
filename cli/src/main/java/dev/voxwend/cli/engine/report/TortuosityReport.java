package dev.voxwend.cli.engine.report;

import dev.voxwend.analysis.Tortuosity;
import dev.voxwend.cli.support.Csv;
import dev.voxwend.cli.support.Output;
import dev.voxwend.cli.support.ResultTable;
import dev.voxwend.internal.text.Json;
import java.io.IOException;
import java.util.Locale;

/** A line for each axis, in words, JSON or CSV. */
public record TortuosityReport(ResultTable.Style style, Output out) {
    /** Writes the line of one axis, after any heading if it is the first. */
    public void write(String axis, Tortuosity result, boolean first) throws IOException {
        if (style == ResultTable.Style.CSV && first) {
            out.println("axis,percolates,tortuosity,porosity,inlet,outlet,reached");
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
        return String.format(
                Locale.ROOT,
                "along %s: %s, porosity %.6f, %d of %d outlet cells reached",
                axis,
                outcome,
                result.porosity(),
                result.reachedCells(),
                result.outletCells());
    }

    private static String json(String axis, Tortuosity result) {
        Json json = new Json().put("axis", axis).put("percolates", result.percolates());
        result.value().ifPresent(value -> json.put("tortuosity", value));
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
                result.percolates() ? result.value().orElseThrow() : null,
                result.porosity(),
                result.inletCells(),
                result.outletCells(),
                result.reachedCells());
    }
}
