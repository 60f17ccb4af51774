package dev.voxwend.volumes.common;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Axis;
import dev.voxwend.move.Movement;
import java.util.Arrays;
import java.util.function.Supplier;

/** Puts a volume where its header says, and gives its moves that spacing. */
public final class Placement {
    /** The cosine of an angle that differs from a right one by more than the rounding in a header. */
    private static final double SKEW = 1e-3;

    private final Geometry geometry;
    private final Movement movement;

    private Placement(Geometry geometry) {
        this.geometry = geometry;
        movement = Movement.faces()
                .withSpacing(geometry.spacing(Axis.X), geometry.spacing(Axis.Y), geometry.spacing(Axis.Z));
    }

    /** Builds a geometry from a file's numbers, and reports any that make none as the file's fault. */
    public static Placement of(String source, ReadOptions options, Supplier<Geometry> numbers) throws FormatException {
        Placement placement;
        try {
            placement = new Placement(numbers.get());
        } catch (IllegalArgumentException invalid) {
            throw new FormatException(source, "the header's geometry is unusable: " + invalid.getMessage());
        }
        if (!hasRightAngles(placement.geometry)) {
            options.warn(source + ": the axes are not at right angles, but diagonal moves are priced as if they were");
        }
        return placement;
    }

    /**
     * Returns the geometry in which a step along each axis is one of these vectors. A missing coordinate is 0, and a
     * plane gets a third axis of length 1 at right angles to it.
     */
    public static Geometry fromSteps(double[][] steps, double[] origin) {
        Point x = point(steps[0]);
        Point y = point(steps[1]);
        Point z = steps.length > 2 ? point(steps[2]) : cross(x, y);
        return Geometry.spaced(x.length(), y.length(), steps.length > 2 ? z.length() : 1)
                .withDirections(x, y, z)
                .withOrigin(point(origin));
    }

    /** Returns the vector from one cell's centre to the next along an axis. */
    public static double[] step(Geometry geometry, Axis axis) {
        Point way = geometry.direction(axis);
        double length = geometry.spacing(axis);
        return new double[] {way.x() * length, way.y() * length, way.z() * length};
    }

    /** Returns whether the axes are at right angles to each other. */
    public static boolean hasRightAngles(Geometry geometry) {
        Point x = geometry.direction(Axis.X);
        Point y = geometry.direction(Axis.Y);
        Point z = geometry.direction(Axis.Z);
        return Math.abs(dot(x, y)) < SKEW && Math.abs(dot(y, z)) < SKEW && Math.abs(dot(x, z)) < SKEW;
    }

    /** Returns whether the axes turn as the fingers of a right hand do. */
    public static boolean isRightHanded(Geometry geometry) {
        return dot(cross(geometry.direction(Axis.X), geometry.direction(Axis.Y)), geometry.direction(Axis.Z)) > 0;
    }

    /** Adds the geometry and the spacing to a problem. */
    public Problem applyTo(Problem problem) {
        return problem.withGeometry(geometry).withMovement(movement);
    }

    private static Point point(double[] coordinates) {
        double[] three = Arrays.copyOf(coordinates, 3);
        return new Point(three[0], three[1], three[2]);
    }

    private static Point cross(Point a, Point b) {
        return new Point(a.y() * b.z() - a.z() * b.y(), a.z() * b.x() - a.x() * b.z(), a.x() * b.y() - a.y() * b.x());
    }

    private static double dot(Point a, Point b) {
        return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
    }
}
