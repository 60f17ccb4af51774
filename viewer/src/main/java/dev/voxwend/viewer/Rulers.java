package dev.voxwend.viewer;

import dev.voxwend.format.Geometry;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.text.Json;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Tells the page how to name a position: by the file's cell, and where the file has a unit, in the file's own space. */
final class Rulers {
    /** A grid's axis that leans further than this from the space's own cannot be read off one ruler. */
    private static final double ALIGNED = 0.99999;

    private Rulers() {}

    static void addTo(Json json, Window window, Optional<Geometry> geometry) {
        Optional<Geometry> physical = geometry.filter(place -> !place.unit().isEmpty());
        boolean aligned = physical.filter(Rulers::isAligned).isPresent();
        json.put("axes", window.axisNames())
                .put("origin", window.origin())
                .put("signs", window.perAxis(window::sign))
                .put(
                        "rulers",
                        window.perAxis(
                                axis -> aligned ? inUnits(axis, window, physical.get()) : inCells(axis, window)));
        physical.ifPresent(place -> json.put(
                "world",
                new Json()
                        .put("unit", place.unit())
                        .put("origin", place.centre(window.cell(0, 0, 0)))
                        .put("steps", window.perAxis(axis -> step(axis, window, place)))));
    }

    private static boolean isAligned(Geometry place) {
        return List.of(Axis.values()).stream().allMatch(axis -> {
            Geometry.Point direction = place.direction(axis);
            return Math.abs(along(nearestAxis(direction), direction)) >= ALIGNED;
        });
    }

    private static Json inCells(Axis axis, Window window) {
        Cell first = window.cell(0, 0, 0);
        return ruler(name(axis), axis.pick(first.x(), first.y(), first.z()), window.sign(axis))
                .put("whole", true);
    }

    private static Json inUnits(Axis axis, Window window, Geometry place) {
        Axis own = nearestAxis(place.direction(axis));
        return ruler(
                name(own) + ", " + place.unit(),
                along(own, place.centre(window.cell(0, 0, 0))),
                along(own, step(axis, window, place)));
    }

    private static Json ruler(String name, double start, double step) {
        return new Json().put("name", name).put("start", start).put("step", step);
    }

    /** Returns how far apart in space two neighbouring positions are. */
    private static Geometry.Point step(Axis axis, Window window, Geometry place) {
        Geometry.Point direction = place.direction(axis);
        double length = place.spacing(axis) * window.sign(axis);
        return new Geometry.Point(direction.x() * length, direction.y() * length, direction.z() * length);
    }

    private static Axis nearestAxis(Geometry.Point direction) {
        double most = Math.max(Math.abs(direction.x()), Math.max(Math.abs(direction.y()), Math.abs(direction.z())));
        return most == Math.abs(direction.x()) ? Axis.X : most == Math.abs(direction.y()) ? Axis.Y : Axis.Z;
    }

    private static double along(Axis axis, Geometry.Point point) {
        return axis == Axis.X ? point.x() : axis == Axis.Y ? point.y() : point.z();
    }

    private static String name(Axis axis) {
        return axis.name().toLowerCase(Locale.ROOT);
    }
}
