package dev.voxwend.cli.support;

import dev.voxwend.analysis.Centreline;
import dev.voxwend.analysis.Clearance;
import dev.voxwend.analysis.Face;
import dev.voxwend.analysis.VesselTracer;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Problem;
import dev.voxwend.format.VolumeWriter;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One case of an input, with the grid and the movement that the options gave it.
 *
 * @param original the problem as the file states it
 * @param format the name of the format that it was read in
 * @param number its place in the file, from 1
 * @param file the name of its input
 * @param place what to call it in a message
 * @param margin how the grid was narrowed or weighed to keep routes off the walls, if it was
 * @param inWorld whether the user gives positions as points in the file's own space, and not as cells
 */
public record InputCase(
        Problem original,
        String format,
        long number,
        String file,
        String place,
        Grid grid,
        Movement movement,
        Optional<Margin> margin,
        boolean inWorld) {
    /** Makes a case as the file states it. */
    InputCase(Problem original, String format, long number, String file) {
        this(
                original,
                format,
                number,
                file,
                file + ": case " + number,
                original.grid(),
                original.movement(),
                Optional.empty(),
                false);
    }

    /** Returns this case for a user who gives positions as points. */
    public InputCase typedInWorld() {
        return new InputCase(original, format, number, file, place, grid, movement, margin, true);
    }

    /** Returns this case with another way to move. */
    public InputCase withMovement(Movement rules) {
        return new InputCase(original, format, number, file, place, grid, rules, margin, inWorld);
    }

    InputCase calledAfterItsFile() {
        return new InputCase(original, format, number, file, file, grid, movement, margin, inWorld);
    }

    /** Returns this case with the grid and the movement that keep a margin. */
    public InputCase keeping(Margin kept) {
        Clearance room = kept.clearance();
        Grid narrowed = kept.centred() ? room.centred(kept.radius()) : room.openBeyond(kept.radius());
        return new InputCase(
                original,
                format,
                number,
                file,
                place,
                narrowed,
                room.sweeping(kept.radius()),
                Optional.of(kept),
                inWorld);
    }

    /** Returns this case for routes that enter or leave by these faces, from which they then keep no margin. */
    public InputCase through(List<Face> faces) {
        return margin.isEmpty() || faces.isEmpty()
                ? this
                : keeping(new Margin(
                        margin.get().clearance().through(faces),
                        margin.get().radius(),
                        margin.get().centred()));
    }

    /** Returns the clearance of the file's own cells, if an option needed it. */
    public Optional<Clearance> clearance() {
        return margin.isEmpty() ? Optional.empty() : Optional.of(margin.get().clearance());
    }

    /** Returns that clearance in the unit of the {@link #geometry}, which differs if the spacing was replaced. */
    public Optional<Clearance> clearanceInOwnSpace() {
        Geometry own = geometry();
        Movement spaced = movement.withSpacing(own.spacing(Axis.X), own.spacing(Axis.Y), own.spacing(Axis.Z));
        return margin.isEmpty() || spaced.equals(movement)
                ? clearance()
                : Optional.of(Clearance.of(original.grid(), spaced));
    }

    /** Returns what keeps a route to the shortest route's vessels, if routes keep to the middle. */
    public Optional<VesselTracer> tracer(Context context) {
        Margin kept = margin.orElse(null);
        return kept != null && kept.centred()
                ? Optional.of(VesselTracer.of(kept.clearance(), kept.radius(), grid, movement, context.solver("auto")))
                : Optional.empty();
    }

    /** Returns the smooth curve along a route, if routes keep to the middle. */
    public Optional<Centreline> centreline(Optional<Route> route) {
        return route.isPresent() && isCentred()
                ? Optional.of(Centreline.of(
                        route.get(),
                        original.grid(),
                        movement,
                        margin.orElseThrow().radius()))
                : Optional.empty();
    }

    /** Returns whether routes keep to the middle. */
    public boolean isCentred() {
        return margin.isPresent() && margin.get().centred();
    }

    /** Returns whether the grid was made from numbers, of which some are open. */
    public boolean isVolume() {
        return original.valueSummary().isPresent() && !isMinecraft();
    }

    /** Returns the unit of lengths, such as {@code mm}. There is none if the file names none or its spacing was replaced. */
    public String physicalUnit() {
        return isVolume() && followsOwnSpacing() ? geometry().unit() : "";
    }

    /** Refuses a grid whose cells are slanted, since every length but those along its axes would be wrong. */
    public void requireRightAngles() {
        if (followsOwnSpacing() && !geometry().hasRightAngles()) {
            throw new UsageException(
                    file + ": the axes are not at right angles, as in a tilted CT scan, so diagonal lengths"
                            + " would be wrong; resample it, or for routes along the axes alone give --moves 6");
        }
    }

    private boolean followsOwnSpacing() {
        Geometry own = original.geometry().orElse(null);
        return own != null
                && own.spacing(Axis.X) == movement.spacing(Axis.X)
                && own.spacing(Axis.Y) == movement.spacing(Axis.Y)
                && own.spacing(Axis.Z) == movement.spacing(Axis.Z);
    }

    /** Adds the unit to JSON about a volume: the file's own, or {@code cells}, or an empty string if it is not known. */
    public Json withUnit(Json json) {
        String unit = physicalUnit();
        return isVolume() ? json.put("unit", unit.isEmpty() && !movement.hasSpacing() ? "cells" : unit) : json;
    }

    /** Returns the problem with these queries. Published costs stay only if the questions are the file's own. */
    @SuppressWarnings("ReferenceEquality") // Comparing the cells of two grids could take longer than the search.
    public Problem asking(List<Query> queries) {
        Problem posed = Problem.of(grid, movement, queries);
        List<Query> own = original.queries();
        List<Query> asked = posed.queries();
        boolean same = grid == original.grid()
                && queries.size() == original.publishedCosts().size()
                && movement.equals(original.movement())
                && (asked.isEmpty() || !Feature.neededBy(asked.get(0)).contains(Feature.ANY_ANGLE));
        for (int i = 0; same && asked != own && i < own.size(); i++) {
            Query now = asked.get(i);
            Query before = own.get(i);
            same = now.starts().equals(before.starts()) && now.goals().equals(before.goals());
        }
        posed = posed.withCellNames(original.cellNames());
        posed = original.mayHaveMissingCells() ? posed.withMissingCells(original::whyMissing) : posed;
        posed = same ? posed.withPublishedCosts(original.publishedCosts()) : posed;
        posed = original.geometry().isPresent()
                ? posed.withGeometry(original.geometry().get())
                : posed;
        return original.isPlane() ? posed.asPlane() : posed;
    }

    /** Returns whether the cells are Minecraft's blocks, which have names, and among which y is up. */
    public boolean isMinecraft() {
        return format.equals("minecraft");
    }

    /** Returns where the cells lie: as the file says, or else by the movement's spacing from 0,0,0. */
    public Geometry geometry() {
        return geometryOf(original, movement);
    }

    /** Does the same for any problem. */
    public static Geometry geometryOf(Problem problem, Movement movement) {
        return problem.geometry()
                .orElseGet(() ->
                        Geometry.spaced(movement.spacing(Axis.X), movement.spacing(Axis.Y), movement.spacing(Axis.Z)));
    }

    /** Returns whether the grid is loaded as it is searched, so that its cells cannot be counted. */
    public boolean isLazy() {
        return Feature.neededBy(grid, movement).contains(Feature.LAZY_WORLDS);
    }

    private boolean isSolid() {
        return !isLazy() && grid.countOpen() == 0;
    }

    /** Returns a message about blocked cells, with the values that the volume holds. An all-blocked grid says so. */
    public String blocked(String what) {
        Optional<String> values = original.valueSummary();
        return place + ": " + (isSolid() ? "no cell is open" : what)
                + (values.isEmpty()
                        ? ""
                        : "; the volume holds " + values.get() + "; choose the open values with --open");
    }

    /** Warns if no cell is open, which usually means that the wrong values were selected. */
    public void warnIfSolid(Context context) {
        if (isSolid()) {
            context.warn(blocked("no cell is open"));
        }
    }

    /** Runs a measurement, and reports a grid that the library refuses as bad input. */
    public <T> T measure(Supplier<T> measurement) {
        return UsageException.ifRefused(place + ": ", measurement);
    }

    /**
     * The room that routes keep from the walls.
     *
     * @param radius that of the ball that must fit, or 0
     * @param centred whether routes also keep to the middle
     */
    public record Margin(Clearance clearance, double radius, boolean centred) {}

    /** Returns a writer that gives an array as many dimensions as the input had, and its geometry. */
    public VolumeWriter inOwnShape(VolumeWriter writer) {
        VolumeWriter shaped = original.isPlane() ? writer.forPlane() : writer;
        boolean placed = original.geometry().isPresent() || movement.hasSpacing() || isMinecraft();
        return placed ? shaped.withGeometry(geometry()) : shaped;
    }
}
