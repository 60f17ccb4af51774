package dev.voxwend.format;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where the cells of a grid lie in a file's own space. The centre of the cell {@code x,y,z} is the origin plus, for each
 * axis, the coordinate times the spacing times the direction. Instances are immutable.
 *
 * <pre>{@code
 * Geometry geometry = Geometry.spaced(0.5, 0.5, 2).withOrigin(new Point(-10, -10, 0)).withUnit("mm");
 * Cell cell = geometry.nearestCell(new Point(-8.9, -10, 4)); // 2,0,2
 * }</pre>
 *
 * @since 1.1
 */
public final class Geometry {
    private static final Point ZERO = new Point(0, 0, 0);
    private static final List<Point> ALIGNED = List.of(new Point(1, 0, 0), new Point(0, 1, 0), new Point(0, 0, 1));
    private static final double LEAST_VOLUME = 1e-6;
    private static final double FARTHEST_CELL = 1e9;
    /** The cosine of an angle that differs from a right one by more than the rounding in a header. */
    private static final double SKEW = 1e-3;

    private final Point spacing;
    private final Point origin;
    private final List<Point> directions;
    private final String unit;
    private final Space space;
    private final @Nullable Object detail;

    private Geometry(Point spacing, Point origin, List<Point> directions, String unit, Space space) {
        this(spacing, origin, directions, unit, space, null);
    }

    private Geometry(
            Point spacing, Point origin, List<Point> directions, String unit, Space space, @Nullable Object detail) {
        this.detail = detail;
        this.spacing = spacing;
        this.origin = origin;
        this.directions = directions;
        this.unit = unit;
        this.space = space;
    }

    /**
     * Returns cells of this size along the axes of space, with the cell 0,0,0 centred on the point 0,0,0, and no unit.
     *
     * @throws IllegalArgumentException unless each size is positive and finite
     */
    public static Geometry spaced(double x, double y, double z) {
        return new Geometry(ZERO, ZERO, ALIGNED, "", Space.UNSPECIFIED).withSpacing(x, y, z);
    }

    /**
     * Sets the distance between neighbouring centres along each axis of the grid.
     *
     * @throws IllegalArgumentException unless each is positive and finite
     */
    public Geometry withSpacing(double x, double y, double z) {
        checkArgument(x > 0 && y > 0 && z > 0, "a spacing must be positive, not %s,%s,%s", x, y, z);
        return new Geometry(new Point(x, y, z), origin, directions, unit, space);
    }

    /** Sets the centre of the cell 0,0,0. */
    public Geometry withOrigin(Point centre) {
        return new Geometry(spacing, centre, directions, unit, space);
    }

    /**
     * Sets the way in which each axis of the grid runs. The lengths of the vectors do not matter.
     *
     * @throws IllegalArgumentException if one has no length, or the three lie in one plane
     */
    public Geometry withDirections(Point x, Point y, Point z) {
        List<Point> units = List.of(normalised(x), normalised(y), normalised(z));
        checkArgument(
                Math.abs(volume(units.get(0), units.get(1), units.get(2))) > LEAST_VOLUME,
                "the directions of the axes lie in one plane");
        return new Geometry(spacing, origin, units, unit, space);
    }

    /** Sets the unit of length, such as {@code m}, {@code mm} or {@code um}. */
    public Geometry withUnit(String name) {
        return new Geometry(spacing, origin, directions, name, space);
    }

    /** Says what the axes of space mean, and changes no number. */
    public Geometry withSpace(Space meaning) {
        return new Geometry(spacing, origin, directions, unit, meaning);
    }

    /**
     * Returns the same place in a patient in another convention's numbers. Axes without an anatomical meaning count as
     * LPS, as they do in ITK and 3D Slicer.
     *
     * @since 2.0
     */
    public Geometry inSpace(Space other) {
        double x = (space == Space.RAS) == (other == Space.RAS) ? 1 : -1;
        double y = isAnterior(space) == isAnterior(other) ? 1 : -1;
        List<Point> mirrored =
                directions.stream().map(way -> way.mirrored(x, y)).toList();
        return new Geometry(spacing, origin.mirrored(x, y), mirrored, unit, other);
    }

    private static boolean isAnterior(Space space) {
        return space == Space.RAS || space == Space.LAS;
    }

    /**
     * Attaches what else a format's reader knows of the place, for a writer to carry over. Every other change drops
     * it, and {@link #equals} ignores it.
     *
     * @param fromReader an immutable object
     * @since 2.0
     */
    public Geometry withDetail(Object fromReader) {
        return new Geometry(spacing, origin, directions, unit, space, fromReader);
    }

    /**
     * Returns what the reader attached, if it is of this type.
     *
     * @since 2.0
     */
    public <T> Optional<T> detail(Class<T> type) {
        return Optional.ofNullable(detail).filter(type::isInstance).map(type::cast);
    }

    /**
     * Returns whether the axes are at right angles to each other. In a tilted CT scan they are not, and a movement's
     * spacing then gives true lengths only along the axes.
     *
     * @since 2.0
     */
    public boolean hasRightAngles() {
        for (int i = 0; i < 3; i++) {
            Point a = directions.get(i);
            Point b = directions.get((i + 1) % 3);
            if (Math.abs(a.x * b.x + a.y * b.y + a.z * b.z) >= SKEW) {
                return false;
            }
        }
        return true;
    }

    /** Returns the distance between neighbouring centres along an axis of the grid. */
    public double spacing(Axis axis) {
        return switch (axis) {
            case X -> spacing.x;
            case Y -> spacing.y;
            case Z -> spacing.z;
        };
    }

    /** Returns the centre of the cell 0,0,0. */
    public Point origin() {
        return origin;
    }

    /** Returns the vector of length 1 along which an axis of the grid runs. */
    public Point direction(Axis axis) {
        return switch (axis) {
            case X -> directions.get(0);
            case Y -> directions.get(1);
            case Z -> directions.get(2);
        };
    }

    /** Returns the unit of length, or an empty string if the file names none. */
    public String unit() {
        return unit;
    }

    /** Returns what the axes of space mean. */
    public Space space() {
        return space;
    }

    /** Returns the centre of a cell. */
    public Point centre(Cell cell) {
        return origin.plus(directions.get(0), cell.x() * spacing.x)
                .plus(directions.get(1), cell.y() * spacing.y)
                .plus(directions.get(2), cell.z() * spacing.z);
    }

    /**
     * Returns the cell whose centre is nearest to a point. It may be outside the grid.
     *
     * @throws IllegalArgumentException if the point is over a billion cells away
     */
    public Cell nearestCell(Point point) {
        Point offset = point.plus(origin, -1);
        Point x = directions.get(0);
        Point y = directions.get(1);
        Point z = directions.get(2);
        double whole = volume(x, y, z);
        Cell nearest = new Cell(
                rounded(volume(offset, y, z) / whole / spacing.x, point),
                rounded(volume(x, offset, z) / whole / spacing.y, point),
                rounded(volume(x, y, offset) / whole / spacing.z, point));
        // Where the axes are not at right angles, as in a tilted CT scan, rounding alone may miss the nearest centre.
        for (Cell last = null; !nearest.equals(last); ) {
            last = nearest;
            nearest = nearestAround(last, point);
        }
        return nearest;
    }

    private Cell nearestAround(Cell middle, Point point) {
        Cell nearest = middle;
        double least = centre(middle).plus(point, -1).length();
        for (int i = 0; i < 27; i++) {
            Cell cell = new Cell(middle.x() + i % 3 - 1, middle.y() + i / 3 % 3 - 1, middle.z() + i / 9 - 1);
            double distance = centre(cell).plus(point, -1).length();
            if (distance < least) {
                least = distance;
                nearest = cell;
            }
        }
        return nearest;
    }

    private static int rounded(double coordinate, Point point) {
        checkArgument(Math.abs(coordinate) <= FARTHEST_CELL, "the point %s is far outside the grid", point);
        return (int) Math.round(coordinate);
    }

    private static Point normalised(Point vector) {
        double length = vector.length();
        checkArgument(length > 0, "the direction of an axis has no length");
        return new Point(vector.x / length, vector.y / length, vector.z / length);
    }

    /** Returns the signed volume of the box that three vectors span. */
    private static double volume(Point a, Point b, Point c) {
        return a.x * (b.y * c.z - b.z * c.y) - a.y * (b.x * c.z - b.z * c.x) + a.z * (b.x * c.y - b.y * c.x);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Geometry that
                && spacing.equals(that.spacing)
                && origin.equals(that.origin)
                && directions.equals(that.directions)
                && unit.equals(that.unit)
                && space == that.space;
    }

    @Override
    public int hashCode() {
        return Objects.hash(spacing, origin, directions, unit, space);
    }

    @Override
    public String toString() {
        return "spacing " + spacing + (unit.isEmpty() ? "" : " " + unit) + ", origin " + origin + ", directions "
                + directions + (space == Space.UNSPECIFIED ? "" : " in " + space);
    }

    /** The sides of a patient toward which x, y and z grow. Medical formats differ in this. */
    public enum Space {
        /** The axes have no anatomical meaning. */
        UNSPECIFIED,
        /** Right, anterior, superior, as in NIfTI. */
        RAS,
        /** Left, anterior, superior, as in Analyze. */
        LAS,
        /** Left, posterior, superior, as in DICOM and ITK. */
        LPS
    }

    /**
     * A position or a vector in space. Its coordinates are finite.
     *
     * @param x the first coordinate
     * @param y the second
     * @param z the third
     */
    public record Point(double x, double y, double z) {
        /** Refuses infinity and NaN with an {@link IllegalArgumentException}. */
        public Point {
            if (!(Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z))) {
                throw new IllegalArgumentException("expected finite numbers, not " + x + "," + y + "," + z);
            }
            // Adding zero turns -0.0 into 0.0, so that equal points compare and print alike.
            x += 0.0;
            y += 0.0;
            z += 0.0;
        }

        /** Returns the distance from 0,0,0. */
        public double length() {
            return Math.sqrt(x * x + y * y + z * z);
        }

        private Point mirrored(double signX, double signY) {
            return new Point(x * signX, y * signY, z);
        }

        private Point plus(Point vector, double times) {
            return new Point(x + vector.x * times, y + vector.y * times, z + vector.z * times);
        }

        /** Returns {@code x,y,z}, as the command line writes a point. */
        @Override
        public String toString() {
            return x + "," + y + "," + z;
        }
    }
}
