package dev.voxwend.cli.engine.report;

import dev.voxwend.cli.support.InputCase;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.text.Json;
import dev.voxwend.internal.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What was read of a case, in words or as JSON. */
public record CaseSummary(String format, InputCase read) {
    /** Returns one JSON object. */
    public String json() {
        Problem original = read.original();
        Json json = new Json().put("case", read.number()).put("format", format).put("size", size());
        json.put("min", read.grid().bounds().min()).put("spacing", spacing(read.movement()::spacing));
        original.geometry()
                .ifPresent(geometry -> json.put("file_spacing", spacing(geometry::spacing))
                        .put("unit", geometry.unit())
                        .put(
                                "space",
                                geometry.space() == Geometry.Space.UNSPECIFIED
                                        ? null
                                        : geometry.space().name())
                        .put("origin", geometry.origin())
                        .put(
                                "directions",
                                Stream.of(Axis.values())
                                        .map(geometry::direction)
                                        .toList()));
        List<Json> values = new ArrayList<>();
        original.commonestValues()
                .forEach((value, count) ->
                        values.add(new Json().put("value", value).put("count", count)));
        return json.put("open", read.isLazy() ? null : read.grid().countOpen())
                .put("queries", original.queries().size())
                .put("values", values)
                .toString();
    }

    /** Returns a few labelled lines. */
    public List<String> lines() {
        Grid grid = read.grid();
        Problem original = read.original();
        List<String> lines = new ArrayList<>(List.of(read.place()));
        BiConsumer<String, Object> line = (label, value) -> lines.add(String.format("  %-9s%s", label, value));
        line.accept("format", format);
        line.accept("size", size() + " (cells " + grid.bounds() + ")");
        line.accept("spacing", Sentences.point(spacing(read.movement()::spacing), ","));
        original.geometry().ifPresent(geometry -> line.accept("geometry", describe(geometry)));
        if (!read.isLazy()) {
            long open = grid.countOpen();
            line.accept(
                    "open",
                    String.format(
                            Locale.ROOT,
                            "%d (%.1f%%)",
                            open,
                            100.0 * open / grid.bounds().cellCount()));
        }
        if (grid.isWeighted()) {
            line.accept("weights", Sentences.cost(grid.minWeight()) + " to " + Sentences.cost(grid.maxWeight()));
        }
        original.valueSummary().ifPresent(values -> line.accept("values", values));
        line.accept("movement", Wording.movement(read.movement(), read.grid().bounds()));
        line.accept("queries", original.queries().size());
        return lines;
    }

    private static String describe(Geometry geometry) {
        StringJoiner axes = new StringJoiner(" ");
        for (Axis axis : Axis.values()) {
            axes.add(Sentences.point(geometry.direction(axis), ","));
        }
        return ("cells of " + Sentences.point(spacing(geometry::spacing), ",") + " " + geometry.unit()).strip()
                + "; the centre of 0,0,0 at " + Sentences.point(geometry.origin(), ",") + "; axes along " + axes
                + (geometry.space() == Geometry.Space.UNSPECIFIED
                        ? " in no anatomical space"
                        : " in " + geometry.space());
    }

    private Cell size() {
        Box bounds = read.grid().bounds();
        return new Cell(bounds.sizeX(), bounds.sizeY(), bounds.sizeZ());
    }

    private static Geometry.Point spacing(ToDoubleFunction<Axis> along) {
        return new Geometry.Point(
                along.applyAsDouble(Axis.X), along.applyAsDouble(Axis.Y), along.applyAsDouble(Axis.Z));
    }
}
