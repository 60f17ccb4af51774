package dev.voxwend.analysis;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;

/** Tubes of known shape, turned to a random slant and drawn in cells. Shapes are given in units of the longest cell side. */
final class Phantom {
    private static final double[][] SPACINGS = {{1, 1, 1}, {0.7, 0.7, 1}, {0.5, 0.5, 1}, {1, 0.6, 0.8}};

    final double radius;
    final Movement movement;
    private final int seed;
    private final Random random;
    private final Vector spacing;
    private final Vector[] frame;
    private final Vector offset;

    /** For each cell near a tube, how far inside the wall it is. */
    private final Map<Cell, Double> depths = new HashMap<>();

    private final List<Vector> onWall = new ArrayList<>();
    private final List<Predicate<Cell>> cuts = new ArrayList<>();
    private double length;

    /** The seed also picks the radius, from 2 to 8, and the spacing. */
    Phantom(int seed) {
        this.seed = seed;
        random = new Random(seed * 7919L);
        random.nextDouble();
        radius = seed % 3 == 0 ? 2 : seed % 7 == 1 ? 8 : 2 + 6 * random.nextDouble();
        double[] sides = SPACINGS[seed % SPACINGS.length];
        spacing = new Vector(sides[0], sides[1], sides[2]);
        movement = Movement.neighbours(26).withSpacing(sides[0], sides[1], sides[2]);
        // One in five lies nearly along an axis, where the steps are long and hardest to smooth away.
        Vector first =
                seed % 5 == 0 ? Vector.axis(seed % 3).plus(anyDirection(), 0.08).unit() : anyDirection();
        Vector second = first.cross(anyDirection()).unit();
        frame = new Vector[] {first, second, first.cross(second)};
        offset = anyDirection();
    }

    private Vector anyDirection() {
        return new Vector(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
    }

    private Vector placed(Vector point) {
        return offset.plus(frame[0], point.x()).plus(frame[1], point.y()).plus(frame[2], point.z());
    }

    Cell cell(Vector point) {
        return nearest(placed(point));
    }

    private Cell nearest(Vector at) {
        return new Cell((int) Math.round(at.x() / spacing.x()), (int) Math.round(at.y() / spacing.y()), (int)
                Math.round(at.z() / spacing.z()));
    }

    private Vector centre(Cell cell) {
        return new Vector(cell.x() * spacing.x(), cell.y() * spacing.y(), cell.z() * spacing.z());
    }

    double length() {
        return length;
    }

    Phantom line(Vector from, Vector to) {
        return curve(t -> from.plus(to.minus(from), t), from.distance(to));
    }

    static Vector onHelix(double share) {
        return new Vector(30 * Math.cos(7 * share), 30 * Math.sin(7 * share), 70 * share);
    }

    Phantom helix() {
        return curve(Phantom::onHelix, Math.hypot(7 * 30, 70));
    }

    Phantom ring() {
        return curve(t -> new Vector(30 * Math.cos(2 * Math.PI * t), 30 * Math.sin(2 * Math.PI * t), 0), 60 * Math.PI);
    }

    /** Adds a tube with round ends along a curve, for t from 0 to 1, whose exact length is given. */
    Phantom curve(DoubleFunction<Vector> curve, double exactLength) {
        length += exactLength;
        int pieces = (int) (exactLength / 4);
        for (int i = 0; i < pieces; i++) {
            Vector from = placed(curve.apply((double) i / pieces));
            Vector to = placed(curve.apply((i + 1.0) / pieces));
            draw(from, to, radius);
            if (random.nextInt(5) == 0) {
                onWall.add(from.plus(to.minus(from).cross(anyDirection()).unit(), radius));
            }
        }
        return this;
    }

    /** Cuts off what lies beyond a plane, warts too. */
    Phantom cut(Vector point, Vector outward) {
        Vector normal = placed(outward).minus(offset);
        cuts.add(cell -> centre(cell).minus(placed(point)).dot(normal) > 0);
        return this;
    }

    private void draw(Vector from, Vector to, double width) {
        Vector margin = new Vector(width + 3, width + 3, width + 3);
        Vector middle = from.plus(to.minus(from), 0.5);
        Cell low = nearest(middle.minus(margin));
        Cell high = nearest(middle.plus(margin, 1));
        Vector way = to.minus(from);
        for (int z = low.z(); z <= high.z(); z++) {
            for (int y = low.y(); y <= high.y(); y++) {
                for (int x = low.x(); x <= high.x(); x++) {
                    Vector at = new Vector(x * spacing.x(), y * spacing.y(), z * spacing.z());
                    double share = Math.max(0, Math.min(1, at.minus(from).dot(way) / (way.dot(way) + 1e-12)));
                    double depth = width - at.distance(from.plus(way, share));
                    if (depth > -1) {
                        depths.merge(new Cell(x, y, z), depth, Math::max);
                    }
                }
            }
        }
    }

    /** A rough wall has warts of half the tube's radius, and each cell sees it up to 0.7 cells nearer or farther. */
    Grid grid(boolean rough) {
        if (rough) {
            onWall.forEach(wart -> draw(wart, wart, radius / 2));
        }
        cuts.forEach(depths.keySet()::removeIf);
        int[] low = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
        int[] high = {Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};
        for (Cell cell : depths.keySet()) {
            int[] at = {cell.x(), cell.y(), cell.z()};
            for (int axis = 0; axis < 3; axis++) {
                low[axis] = Math.min(low[axis], at[axis] - 1);
                high[axis] = Math.max(high[axis], at[axis] + 1);
            }
        }
        Box box = Box.between(new Cell(low[0], low[1], low[2]), new Cell(high[0], high[1], high[2]));
        GridBuilder grid = Grid.builder(box).block(box);
        double finest = Math.min(spacing.x(), Math.min(spacing.y(), spacing.z()));
        depths.forEach((cell, depth) -> {
            if (depth > (rough ? 1.4 * finest * (random.nextDouble() - 0.5) : 0)) {
                grid.open(cell.x(), cell.y(), cell.z());
            }
        });
        return grid.build();
    }

    @Override
    public String toString() {
        return "seed " + seed + ", radius " + radius + ", spacing " + spacing;
    }
}
