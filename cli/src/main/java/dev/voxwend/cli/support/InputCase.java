package dev.voxwend.cli.support;

import dev.voxwend.analysis.Clearance;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Problem;
import dev.voxwend.format.VolumeWriter;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One case of an input, with the grid and the movement that the options gave it.
 *
 * @param original the problem as the file states it
 * @param format the name of the format that it was read in
 * @param number its place in the file, from 1
 * @param place what to call it in a message
 * @param clearance that of the cells before an option narrowed or weighed the grid by it, if one did
 * @param inWorld whether the user gives positions as points in the file's own space, and not as cells
 */
public record InputCase(
        Problem original,
        String format,
        long number,
        String place,
        Grid grid,
        Movement movement,
        Optional<Clearance> clearance,
        boolean inWorld) {
    /** Makes a case whose grid owes nothing to clearance. */
    public InputCase(Problem original, String format, long number, String place, Grid grid, Movement movement) {
        this(original, format, number, place, grid, movement, Optional.empty(), false);
    }

    /** Returns this case for a user who gives positions as points. */
    public InputCase typedInWorld() {
        return new InputCase(original, format, number, place, grid, movement, clearance, true);
    }

    /** Returns this case with another way to move. */
    public InputCase withMovement(Movement rules) {
        return new InputCase(original, format, number, place, grid, rules, clearance, inWorld);
    }

    InputCase called(String name) {
        return new InputCase(original, format, number, name, grid, movement, clearance, inWorld);
    }

    /** Returns this case with a grid that was made from its clearance. */
    public InputCase keepingClear(Grid narrowed, Clearance measured) {
        return new InputCase(original, format, number, place, narrowed, movement, Optional.of(measured), inWorld);
    }

    /** Returns the problem with these queries. Published costs stay only if the questions are the file's own. */
    @SuppressWarnings("ReferenceEquality") // Comparing the cells of two grids could take longer than the search.
    public Problem asking(List<Query> queries) {
        Problem posed = Problem.of(grid, movement, queries);
        List<Query> own = original.queries();
        List<Query> asked = posed.queries();
        boolean same = grid == original.grid()
                && movement.equals(original.movement())
                && queries.size() == original.publishedCosts().size()
                && (asked.isEmpty() || !Feature.neededBy(asked.get(0)).contains(Feature.ANY_ANGLE));
        for (int i = 0; same && i < own.size(); i++) {
            same = asked.get(i).starts().equals(own.get(i).starts())
                    && asked.get(i).goals().equals(own.get(i).goals());
        }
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

    /** Returns a writer that gives an array as many dimensions as the input had, and its geometry. */
    public VolumeWriter inOwnShape(VolumeWriter writer) {
        VolumeWriter shaped = original.isPlane() ? writer.forPlane() : writer;
        boolean placed = original.geometry().isPresent() || movement.hasSpacing() || isMinecraft();
        return placed ? shaped.withGeometry(geometry()) : shaped;
    }
}
