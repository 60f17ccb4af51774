package dev.voxwend.analysis;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.format.Geometry;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Route;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A smooth curve down the middle of a vessel, which stays in the open cells. A route of cells is a staircase, about a tenth
 * longer than the vessel that it follows; this curve has the vessel's own length. Lengths and radii are after spacing.
 * Instances are immutable.
 *
 * <pre>{@code
 * Solver tracer = auto.create(Clearance.of(grid, movement).centred(0), movement.withWeightRule(WeightRule.MEAN));
 * Route route = tracer.solve(Query.between(inlet, outlet)).route().orElseThrow();
 * double length = Centreline.of(route, grid, movement).length();
 * }</pre>
 *
 * @since 2.0
 */
public final class Centreline {
    /** On the way from a wall to the middle the radius grows by more than this share of the way; along a vessel, by less. */
    private static final double LEAST_CLIMB = 0.45;

    private final Lumen lumen;
    private final Vector[] points;
    private final double[] radii;
    private final int firstMeasured;
    private final int lastMeasured;
    private final double length;
    private final double meanRadius;

    /** Radii are measured from one point to another. Those before and after take the nearest that was measured. */
    Centreline(Lumen lumen, Vector[] points, int firstMeasured, int lastMeasured) {
        this.points = points;
        this.lumen = lumen;
        this.firstMeasured = firstMeasured;
        this.lastMeasured = lastMeasured;
        radii = new double[points.length];
        for (int i = firstMeasured; i <= lastMeasured; i++) {
            radii[i] = lumen.radius(points[i], CurveFit.heading(points, i));
        }
        double sum = 0;
        double weightedRadii = 0;
        for (int i = 0; i < points.length; i++) {
            radii[i] = radii[Math.max(firstMeasured, Math.min(i, lastMeasured))];
            double step = i == 0 ? 0 : points[i].distance(points[i - 1]);
            sum += step;
            weightedRadii += i == 0 ? 0 : step * (radii[i] + radii[i - 1]) / 2;
        }
        length = sum;
        meanRadius = sum == 0 ? radii[0] : weightedRadii / sum;
    }

    /**
     * Fits the curve to a route that keeps to the middle, as those of {@link Clearance#centred} do. It begins and ends at
     * the centres of the route's first and last cells.
     *
     * @param grid the grid with the real walls, before any narrowing
     * @throws IllegalArgumentException if the grid is lazy
     */
    public static Centreline of(Route route, Grid grid, Movement movement) {
        return of(route, grid, movement, 0);
    }

    /** As {@link #of(Route, Grid, Movement)}, for a ball of a radius: smoothing never takes it into a wall. */
    public static Centreline of(Route route, Grid grid, Movement movement, double radius) {
        checkArgument(!grid.isLazy(), "a lazy world has no centrelines; crop a part of it first");
        checkArgument(radius >= 0 && Double.isFinite(radius), "a radius must be a number from 0 up, not %s", radius);
        Lumen lumen = new Lumen(Clearance.asMoverSeesIt(grid, movement), movement);
        List<Cell> cells = route.cells();
        Vector[] stairs = new Vector[cells.size()];
        double[] radii = new double[stairs.length];
        for (int i = 0; i < stairs.length; i++) {
            stairs[i] = lumen.centre(cells.get(i));
            radii[i] = lumen.radius(stairs[i], Vector.ZERO);
        }
        Vector[] curve = new CurveFit(lumen, radius).through(stairs, radii, false, false);
        int first = clearOfEnd(lumen, curve, 0, curve.length - 1);
        return new Centreline(lumen, curve, first, clearOfEnd(lumen, curve, curve.length - 1, first));
    }

    /**
     * A curve may end against a wall, as where a vessel was cut off, and the distance to that says nothing of the vessel's
     * width. Returns the index at which the radius has stopped climbing away from such a wall, or else that of the end.
     */
    private static int clearOfEnd(Lumen lumen, Vector[] curve, int end, int otherEnd) {
        int inward = end < otherEnd ? 1 : -1;
        double atEnd = lumen.radius(curve[end], CurveFit.heading(curve, end));
        double greatest = atEnd;
        int clear = end;
        for (int i = end + inward; i * inward <= otherEnd * inward; i += inward) {
            double radius = lumen.radius(curve[i], CurveFit.heading(curve, i));
            double gone = curve[i].distance(curve[end]);
            if (radius < greatest - lumen.leastSpacing / 2 || gone > radius / LEAST_CLIMB) {
                break;
            }
            // A vessel that narrows as steeply goes on past the end, and its radii are its own.
            double reach = radius / LEAST_CLIMB;
            boolean facesWall = lumen.cast(curve[i], curve[i].toward(curve[end]), reach) < reach;
            clear = facesWall && radius > greatest && radius - atEnd > LEAST_CLIMB * gone ? i : clear;
            greatest = Math.max(greatest, radius);
        }
        return clear;
    }

    /** Returns the length along the curve. */
    public double length() {
        return length;
    }

    /** Returns the straight distance between its ends. */
    public double chord() {
        return points[0].distance(points[points.length - 1]);
    }

    /** Returns the length divided by the chord, the usual measure of a vessel's tortuosity, unless the ends coincide. */
    public OptionalDouble lengthOverChord() {
        return chord() == 0 ? OptionalDouble.empty() : OptionalDouble.of(length / chord());
    }

    /** Returns the least of the {@linkplain #radii radii}. */
    public double leastRadius() {
        double least = radii[0];
        for (double radius : radii) {
            least = Math.min(least, radius);
        }
        return least;
    }

    /** Returns the mean of the {@linkplain #radii radii} over the curve's length. */
    public double meanRadius() {
        return meanRadius;
    }

    /**
     * Returns, for each point, the distance to the centre of the nearest blocked cell. The grid's edge is a wall too, except
     * where the curve heads out through it. Where it ends against a wall, the last points have the radius of the vessel before
     * them. They are in the unit of the same geometry's {@link #points}.
     */
    public List<Double> radii(Geometry geometry) {
        Vector own = lumen.spacing;
        Vector other = new Vector(geometry.spacing(Axis.X), geometry.spacing(Axis.Y), geometry.spacing(Axis.Z));
        if (own.distance(other) > 0) {
            Vector[] stretched = new Vector[points.length];
            for (int i = 0; i < points.length; i++) {
                Vector point = points[i];
                stretched[i] = new Vector(
                        point.x() / own.x() * other.x(),
                        point.y() / own.y() * other.y(),
                        point.z() / own.z() * other.z());
            }
            Lumen same = new Lumen(lumen.grid, Movement.faces().withSpacing(other.x(), other.y(), other.z()));
            return new Centreline(same, stretched, firstMeasured, lastMeasured).radii(geometry);
        }
        List<Double> list = new ArrayList<>(radii.length);
        for (double radius : radii) {
            list.add(radius);
        }
        return Collections.unmodifiableList(list);
    }

    /**
     * Returns the points of the curve, about a cell apart, in the space of a file. With {@code Geometry.spaced(1, 1, 1)} they
     * are the grid's own coordinates, with fractions.
     */
    public List<Geometry.Point> points(Geometry geometry) {
        List<Geometry.Point> list = new ArrayList<>(points.length);
        for (Vector point : points) {
            Vector placed = vector(geometry.origin());
            for (Axis axis : Axis.values()) {
                int index = axis.pick(0, 1, 2);
                double cells = point.along(index) / lumen.spacing.along(index);
                placed = placed.plus(vector(geometry.direction(axis)), cells * geometry.spacing(axis));
            }
            list.add(new Geometry.Point(placed.x(), placed.y(), placed.z()));
        }
        return Collections.unmodifiableList(list);
    }

    private static Vector vector(Geometry.Point point) {
        return new Vector(point.x(), point.y(), point.z());
    }

    /** Returns the cells that the curve runs through, each touching the next. */
    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>(List.of(lumen.cell(points[0])));
        for (int i = 1; i < points.length; i++) {
            Vector step = points[i].minus(points[i - 1]);
            Cell from = lumen.cell(points[i - 1]);
            Cell to = lumen.cell(points[i]);
            boolean touch = Math.abs(to.x() - from.x()) < 2
                    && Math.abs(to.y() - from.y()) < 2
                    && Math.abs(to.z() - from.z()) < 2;
            int parts = touch ? 1 : (int) (step.length() / lumen.leastSpacing) + 1;
            for (int part = 1; part <= parts; part++) {
                cells.add(lumen.cell(points[i - 1].plus(step, (double) part / parts)));
            }
        }
        return cells;
    }

    @Override
    public String toString() {
        return "Centreline of length " + length;
    }
}
