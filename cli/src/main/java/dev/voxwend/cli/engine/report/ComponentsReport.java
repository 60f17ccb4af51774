package dev.voxwend.cli.engine.report;

import com.google.common.collect.Comparators;
import dev.voxwend.analysis.Components;
import dev.voxwend.cli.support.Output;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.text.Csv;
import dev.voxwend.internal.text.Json;
import dev.voxwend.internal.text.ResultTable;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Components in words, JSON or CSV. */
public final class ComponentsReport {
    private static final int MOST_LISTED = 10;

    private final Components parts;
    private final long open;
    private final double porosity;

    public ComponentsReport(Components parts, Grid grid) {
        this.parts = parts;
        open = grid.countOpen();
        porosity = (double) open / grid.bounds().cellCount();
    }

    public void write(ResultTable.Style style, Output out) throws IOException {
        switch (style) {
            case NATIVE -> writeSummary(out);
            case JSON -> writeJson(out);
            case CSV -> writeRows(out);
        }
    }

    private void writeSummary(Output out) throws IOException {
        out.println(String.format(
                Locale.ROOT,
                "%s in %s, porosity %.6f",
                Sentences.count(parts.count(), "component"),
                Sentences.count(open, "open cell"),
                porosity));
        if (parts.count() == 0) {
            return;
        }
        List<String> spans = spans(parts.largest());
        out.println("the largest has " + Sentences.count(parts.size(parts.largest()), "cell") + " and spans "
                + (spans.isEmpty() ? "no axis" : String.join(", ", spans)));
        ResultTable table = new ResultTable("label", "cells", "spans");
        Comparator<Integer> rank =
                Comparator.<Integer>comparingLong(parts::size).thenComparing(Comparator.reverseOrder());
        for (int label : labels().boxed().collect(Comparators.greatest(MOST_LISTED, rank))) {
            table.add(label, parts.size(label), spans(label));
        }
        out.print("\n" + table.render(ResultTable.Style.NATIVE));
        if (parts.count() > MOST_LISTED) {
            out.println("and " + (parts.count() - MOST_LISTED) + " more; --report csv lists all");
        }
    }

    private void writeJson(Output out) throws IOException {
        Iterable<Long> sizes = () -> labels().mapToLong(parts::size).iterator();
        out.println(new Json()
                .put("count", parts.count())
                .put("largest", parts.size(parts.largest()))
                .put("largest_label", parts.largest())
                .put("spans", spans(parts.largest()))
                .put("percolating_axes", axes(parts::percolates))
                .put("open", open)
                .put("porosity", porosity)
                .put("sizes", sizes)
                .toString());
    }

    /** A noisy scan has millions of components, so the rows are not gathered in a table. */
    private void writeRows(Output out) throws IOException {
        out.println(Csv.row("label", "cells", "spans_x", "spans_y", "spans_z"));
        for (int label = 1; label <= parts.count(); label++) {
            out.println(Csv.row(
                    label,
                    parts.size(label),
                    parts.spans(label, Axis.X),
                    parts.spans(label, Axis.Y),
                    parts.spans(label, Axis.Z)));
        }
    }

    private IntStream labels() {
        return IntStream.rangeClosed(1, parts.count());
    }

    private List<String> spans(int label) {
        return axes(axis -> parts.spans(label, axis));
    }

    private static List<String> axes(Predicate<Axis> chosen) {
        return Stream.of(Axis.values())
                .filter(chosen)
                .map(axis -> axis.name().toLowerCase(Locale.ROOT))
                .toList();
    }
}
