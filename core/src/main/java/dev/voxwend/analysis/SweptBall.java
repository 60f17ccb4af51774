package dev.voxwend.analysis;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.MoveRule;
import dev.voxwend.move.Movement;

/**
 * Forbids a diagonal move on which a ball would overlap a wall, although it fits at both ends.
 *
 * <p>A move along an axis needs no such test, because it is nearest to any wall at one of its ends. Nor does a move for
 * which the ball fits in every cell of the bounding box, because the box's nearest point to any wall is one of its
 * corners. That leaves the moves that cut a corner, for which the walls within reach are tried one by one.
 */
final class SweptBall implements MoveRule {
    private final Grid walls;
    private final double leastSquare;
    private final double[] spacing = new double[3];
    private final int[] body = new int[3];
    private final int[] reach = new int[3];

    SweptBall(Grid walls, Movement movement, double leastSquare) {
        this.walls = walls;
        this.leastSquare = leastSquare;
        for (Axis axis : Axis.values()) {
            int i = axis.pick(0, 1, 2);
            spacing[i] = movement.spacing(axis);
            body[i] = movement.agentSize(axis);
            reach[i] = (int) Math.min(1 << 24, Math.ceil(Math.sqrt(leastSquare) / spacing[i]));
        }
    }

    @Override
    public double cost(Grid narrowed, Cell from, Cell to, double usual) {
        Box way = Box.between(
                new Cell(Math.min(from.x(), to.x()), Math.min(from.y(), to.y()), Math.min(from.z(), to.z())),
                new Cell(
                        Math.max(from.x(), to.x()) + body[0] - 1,
                        Math.max(from.y(), to.y()) + body[1] - 1,
                        Math.max(from.z(), to.z()) + body[2] - 1));
        return fitsThroughout(narrowed, way) || !hitsAWall(way, from, to) ? usual : Double.POSITIVE_INFINITY;
    }

    private boolean fitsThroughout(Grid narrowed, Box way) {
        for (int z = way.min().z(); z <= way.max().z(); z++) {
            for (int y = way.min().y(); y <= way.max().y(); y++) {
                for (int x = way.min().x(); x <= way.max().x(); x++) {
                    if (!narrowed.isOpen(x, y, z) || !walls.isOpen(x, y, z)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private boolean hitsAWall(Box way, Cell from, Cell to) {
        Cell min = walls.bounds().min();
        Cell max = walls.bounds().max();
        int lastX = Math.min(max.x(), way.max().x() + reach[0]);
        int lastY = Math.min(max.y(), way.max().y() + reach[1]);
        int lastZ = Math.min(max.z(), way.max().z() + reach[2]);
        for (int z = Math.max(min.z(), way.min().z() - reach[2]); z <= lastZ; z++) {
            for (int y = Math.max(min.y(), way.min().y() - reach[1]); y <= lastY; y++) {
                for (int x = Math.max(min.x(), way.min().x() - reach[0]); x <= lastX; x++) {
                    if (!walls.isOpen(x, y, z)
                            && (halfSquare(from, to, x, y, z) < leastSquare
                                    || halfSquare(to, from, x, y, z) < leastSquare)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /**
     * Returns the least squared distance to a wall on the half of a move that is nearer one end. Along each axis the gap
     * changes evenly there, so this is the distance from the origin to a segment.
     */
    private double halfSquare(Cell end, Cell other, int wallX, int wallY, int wallZ) {
        double x = gap(0, end.x(), wallX);
        double y = gap(1, end.y(), wallY);
        double z = gap(2, end.z(), wallZ);
        double dx = gap(0, 0.5 * (end.x() + other.x()), wallX) - x;
        double dy = gap(1, 0.5 * (end.y() + other.y()), wallY) - y;
        double dz = gap(2, 0.5 * (end.z() + other.z()), wallZ) - z;
        double approach = -(x * dx + y * dy + z * dz);
        double share = approach <= 0 ? 0 : Math.min(1, approach / (dx * dx + dy * dy + dz * dz));
        x += share * dx;
        y += share * dy;
        z += share * dz;
        return x * x + y * y + z * z;
    }

    /** Returns the gap along an axis between a wall's box and the centres of the body's cells. */
    private double gap(int axis, double position, int wall) {
        return spacing[axis] * Math.max(0, Math.max(wall - (position + body[axis] - 1), position - wall) - 0.5);
    }
}
