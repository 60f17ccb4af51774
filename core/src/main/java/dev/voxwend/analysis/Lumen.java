package dev.voxwend.analysis;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;

/** The open space of a grid as a solid, in which a point may lie anywhere and not only at a cell's centre. */
final class Lumen {
    /** A ray that meets two faces this nearly at once passes through their edge, and enters neither cell beside it. */
    private static final double THROUGH_AN_EDGE = 1e-9;

    /** A vessel that meets a face of the grid at over 30 degrees leaves the scan there. */
    private static final double HEADING_OUT = 0.5;

    private static final double RIM = 1e-3;
    private static final double DIAGONAL = Math.sqrt(0.5);

    final Grid grid;
    final Vector spacing;

    /** Of the axes that are over one cell long. */
    final double leastSpacing;

    final double greatestSpacing;

    /** The scale of the staircase: a cell's longest side, unless slices are so thick that it would hide what lies within one. */
    final double cellSize;

    /** The number of axes that are over one cell long, or 1 for a single cell. */
    final int dimensions;

    private final Box box;
    private final boolean[] flat;

    Lumen(Grid grid, Movement movement) {
        this.grid = grid;
        box = grid.bounds();
        spacing = new Vector(movement.spacing(Axis.X), movement.spacing(Axis.Y), movement.spacing(Axis.Z));
        flat = new boolean[] {box.sizeX() == 1 && box.cellCount() > 1, box.sizeY() == 1, box.sizeZ() == 1};
        double least = Double.POSITIVE_INFINITY;
        double greatest = 0;
        for (int axis = 0; axis < 3; axis++) {
            least = flat[axis] ? least : Math.min(least, spacing.along(axis));
            greatest = flat[axis] ? greatest : Math.max(greatest, spacing.along(axis));
        }
        dimensions = (flat[0] ? 0 : 1) + (flat[1] ? 0 : 1) + (flat[2] ? 0 : 1);
        leastSpacing = least;
        greatestSpacing = greatest;
        cellSize = Math.min(greatest, 3 * least);
    }

    Vector centre(Cell cell) {
        return new Vector(cell.x() * spacing.x(), cell.y() * spacing.y(), cell.z() * spacing.z());
    }

    Cell cell(Vector point) {
        return new Cell(index(point.x(), spacing.x()), index(point.y(), spacing.y()), index(point.z(), spacing.z()));
    }

    private static int index(double position, double size) {
        return nearest(position / size);
    }

    /** Rounds as {@link Math#round} does, in a few instructions even under the quick compiler. */
    private static int nearest(double position) {
        int whole = (int) (position + 0.5);
        return whole > position + 0.5 ? whole - 1 : whole;
    }

    /** Returns whether the straight line between two points lies in open cells, and ends {@linkplain #holds inside} them. */
    boolean sees(Vector from, Vector to) {
        double beyond = 1 + 1e-6;
        return cast(from, to.x() - from.x(), to.y() - from.y(), to.z() - from.z(), beyond) >= beyond && holds(to);
    }

    /** Returns whether a point is in open cells, and not on their very rim, where a reader could round it into a wall. */
    boolean holds(Vector point) {
        double x = point.x() / spacing.x();
        double y = point.y() / spacing.y();
        double z = point.z() / spacing.z();
        int lowX = nearest(x - RIM);
        int lowY = nearest(y - RIM);
        int lowZ = nearest(z - RIM);
        int onRim = (x + RIM < lowX + 0.5 ? 0 : 1) | (y + RIM < lowY + 0.5 ? 0 : 2) | (z + RIM < lowZ + 0.5 ? 0 : 4);
        for (int corner = onRim; corner > 0; corner = (corner - 1) & onRim) {
            if (!grid.isOpen(lowX + (corner & 1), lowY + (corner >> 1 & 1), lowZ + (corner >> 2))) {
                return false;
            }
        }
        return grid.isOpen(lowX, lowY, lowZ);
    }

    /** Returns how many times a direction fits between a point and the wall, or the limit if that is less. */
    double cast(Vector from, Vector direction, double limit) {
        return cast(from, direction.x(), direction.y(), direction.z(), limit);
    }

    /** Returns the way across a heading from a point to the middle between the walls. Those past a limit do not count. */
    Vector toMiddle(Vector from, Vector heading, double limit) {
        Vector one = beside(heading);
        if (dimensions < 3) {
            return Vector.ZERO.plus(one, toMiddle(from, one, 1, one, 0, limit));
        }
        Vector other = heading.cross(one);
        double rising = DIAGONAL * toMiddle(from, one, DIAGONAL, other, DIAGONAL, limit);
        double falling = DIAGONAL * toMiddle(from, one, DIAGONAL, other, -DIAGONAL, limit);
        // Four directions in one plane see every offset twice.
        return one.mixed(
                (toMiddle(from, one, 1, other, 0, limit) + rising + falling) / 2,
                other,
                (toMiddle(from, one, 0, other, 1, limit) + rising - falling) / 2);
    }

    /** Does so along one direction, which is a mix of two. */
    private double toMiddle(Vector from, Vector one, double ofOne, Vector other, double ofOther, double limit) {
        double dx = one.x() * ofOne + other.x() * ofOther;
        double dy = one.y() * ofOne + other.y() * ofOther;
        double dz = one.z() * ofOne + other.z() * ofOther;
        double ahead = cast(from, dx, dy, dz, limit);
        double behind = ahead < limit ? cast(from, -dx, -dy, -dz, limit) : limit;
        return behind < limit ? (ahead - behind) / 2 : 0;
    }

    private double cast(Vector from, double dx, double dy, double dz, double limit) {
        int x = index(from.x(), spacing.x());
        int y = index(from.y(), spacing.y());
        int z = index(from.z(), spacing.z());
        double leavesX = leaves(x, from.x(), dx, spacing.x());
        double leavesY = leaves(y, from.y(), dy, spacing.y());
        double leavesZ = leaves(z, from.z(), dz, spacing.z());
        double gone = 0;
        while (gone < limit && grid.isOpen(x, y, z)) {
            gone = leavesX < leavesY ? leavesX : leavesY;
            gone = leavesZ < gone ? leavesZ : gone;
            double tied = gone + THROUGH_AN_EDGE * limit;
            if (leavesX <= tied) {
                x += dx > 0 ? 1 : -1;
                leavesX += spacing.x() / Math.abs(dx);
            }
            if (leavesY <= tied) {
                y += dy > 0 ? 1 : -1;
                leavesY += spacing.y() / Math.abs(dy);
            }
            if (leavesZ <= tied) {
                z += dz > 0 ? 1 : -1;
                leavesZ += spacing.z() / Math.abs(dz);
            }
        }
        return gone < limit ? gone : limit;
    }

    private static double leaves(int index, double position, double speed, double size) {
        return speed == 0 ? Double.POSITIVE_INFINITY : ((index + (speed > 0 ? 0.5 : -0.5)) * size - position) / speed;
    }

    /** Returns directions across a heading, evenly spread over half a turn: four, or one in a flat grid. */
    Vector[] across(Vector heading) {
        Vector one = beside(heading);
        if (dimensions < 3) {
            return new Vector[] {one};
        }
        Vector other = heading.cross(one);
        return new Vector[] {one, other.mixed(DIAGONAL, one, DIAGONAL), other, other.mixed(DIAGONAL, one, -DIAGONAL)};
    }

    /** Returns one direction across a heading, which in a flat grid lies in its plane. */
    private Vector beside(Vector heading) {
        int farthest = 0;
        for (int axis = 1; axis < 3 && !flat[farthest]; axis++) {
            boolean farther = Math.abs(heading.along(axis)) < Math.abs(heading.along(farthest));
            farthest = flat[axis] || farther ? axis : farthest;
        }
        return heading.cross(Vector.axis(farthest)).unit();
    }

    /**
     * Returns the distance from a point to the centre of the nearest blocked cell. The grid's edge is a wall, except across
     * an axis one cell long, and where a vessel with this heading would leave through it.
     */
    double radius(Vector point, Vector heading) {
        boolean[] walled = new boolean[3];
        boolean any = false;
        for (int axis = 0; axis < 3; axis++) {
            walled[axis] = !flat[axis] && Math.abs(heading.along(axis)) <= HEADING_OUT;
            any |= walled[axis];
        }
        for (int axis = 0; !any && axis < 3; axis++) {
            walled[axis] = !flat[axis] && Math.abs(heading.along(axis)) <= leastAlong(heading);
        }
        return nearestWall(point, walled, 0, Double.POSITIVE_INFINITY);
    }

    private double leastAlong(Vector heading) {
        double least = 1;
        for (int axis = 0; axis < 3; axis++) {
            least = flat[axis] ? least : Math.min(least, Math.abs(heading.along(axis)));
        }
        return least;
    }

    /** Returns whether a ball overlaps no blocked cell, and stays inside the grid. */
    boolean fits(Vector point, double radius) {
        return nearestWall(point, new boolean[] {!flat[0], !flat[1], !flat[2]}, 0.5, radius * radius) >= radius;
    }

    /**
     * Looks through the rows around a point, the nearer first, until the rest are farther than a wall that has been found.
     *
     * @param bulk how far a blocked cell reaches from its centre, in cells
     */
    private double nearestWall(Vector point, boolean[] walled, double bulk, double greatestSquare) {
        Cell own = cell(point);
        double least = greatestSquare;
        for (int side = 1; side >= -1; side -= 2) {
            for (int z = side > 0 ? own.z() : own.z() - 1;
                    walled[2] || (z >= box.min().z() && z <= box.max().z());
                    z += side) {
                double height = gap(z, point.z(), spacing.z(), bulk);
                if (height * height >= least) {
                    break;
                }
                least = height * height + nearestInLevel(point, own, z, walled, bulk, least - height * height);
            }
        }
        return least >= greatestSquare * (1 - THROUGH_AN_EDGE) ? Double.POSITIVE_INFINITY : Math.sqrt(least);
    }

    private double nearestInLevel(Vector point, Cell own, int z, boolean[] walled, double bulk, double greatestSquare) {
        double least = greatestSquare;
        for (int side = 1; side >= -1; side -= 2) {
            for (int y = side > 0 ? own.y() : own.y() - 1;
                    walled[1] || (y >= box.min().y() && y <= box.max().y());
                    y += side) {
                double depth = gap(y, point.y(), spacing.y(), bulk);
                if (depth * depth >= least) {
                    break;
                }
                double width = nearestInRow(point.x(), own.x(), y, z, walled[0], bulk);
                double square = depth * depth + width * width;
                least = square < least ? square : least;
            }
        }
        return least;
    }

    private double nearestInRow(double position, int x, int y, int z, boolean walled, double bulk) {
        int after = x;
        int before = x;
        // One word nearly always holds the walls on both sides.
        long blocked = ~grid.openBits(x - Integer.SIZE, y, z);
        int ahead = (int) (blocked >>> Integer.SIZE);
        if ((ahead & 1) == 0) {
            after = ahead != 0 ? x + Neighbourhood.first(ahead) : firstBlocked(x, y, z);
            before = (int) blocked != 0 ? x - 1 - Integer.numberOfLeadingZeros((int) blocked) : lastBlocked(x, y, z);
        }
        double right =
                walled || after <= box.max().x() ? gap(after, position, spacing.x(), bulk) : Double.POSITIVE_INFINITY;
        double left =
                walled || before >= box.min().x() ? gap(before, position, spacing.x(), bulk) : Double.POSITIVE_INFINITY;
        return left < right ? left : right;
    }

    private int firstBlocked(int from, int y, int z) {
        int x = from;
        for (int run = Long.SIZE; run == Long.SIZE; x += run) {
            run = Long.numberOfTrailingZeros(~grid.openBits(x, y, z));
        }
        return x;
    }

    private int lastBlocked(int upTo, int y, int z) {
        int x = upTo;
        for (int run = Long.SIZE; run == Long.SIZE; x -= run) {
            run = Long.numberOfLeadingZeros(~grid.openBits(x - 63, y, z));
        }
        return x;
    }

    private static double gap(int index, double position, double size, double bulk) {
        double gap = Math.abs(index * size - position) - bulk * size;
        return gap > 0 ? gap : 0;
    }
}
