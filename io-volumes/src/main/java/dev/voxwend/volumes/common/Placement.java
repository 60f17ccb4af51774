package dev.voxwend.volumes.common;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Geometry;
import dev.voxwend.format.Geometry.Point;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.move.Movement;
import java.util.Arrays;
import java.util.function.Supplier;

/** Puts a volume where its header says, and gives it the moves that measure lengths there. */
public final class Placement {
    private final Geometry geometry;
    private final Movement movement;

    private Placement(Geometry geometry) {
        this.geometry = geometry;
        movement = movementIn(geometry);
    }

    /** Builds a geometry from a file's numbers, and reports any that make none as the file's fault. */
    public static Placement of(String source, Supplier<Geometry> numbers) throws FormatException {
        try {
            return new Placement(numbers.get());
        } catch (IllegalArgumentException invalid) {
            throw new FormatException(source, "the header's geometry is unusable: " + invalid.getMessage());
        }
    }

    /**
     * Cells of a physical size sample a smooth world, in which six moves would make a route up to 73% too long, so they
     * get 26. Sheared cells keep six, the only moves whose lengths a spacing gives.
     */
    static Movement movementIn(Geometry place) {
        Movement spaced =
                Movement.faces().withSpacing(place.spacing(Axis.X), place.spacing(Axis.Y), place.spacing(Axis.Z));
        boolean physical =
                spaced.hasSpacing() || !place.unit().isEmpty() || place.space() != Geometry.Space.UNSPECIFIED;
        return physical && place.hasRightAngles() ? spaced.withNeighbours(26) : spaced;
    }

    /** Returns the geometry of a box that is cut out, so that its first cell becomes 0,0,0. */
    public static Geometry cutTo(Box bounds, Geometry place) {
        return place.withOrigin(place.centre(bounds.min()));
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
