package dev.voxwend.solvers.shape;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.solvers.collect.IntList;

/**
 * The corners of a single level, and the straight lines between them that a shortest any-angle route can use.
 *
 * <p>A wall keeps a box-shaped body's position out of a rectangle whose sides pass through cell centres. A shortest route
 * is a taut string among those rectangles, so it bends only at their outer corners, and its lines only touch them there.
 * None of this holds for a point that cuts corners, whose rectangles end halfway between centres.
 *
 * <p>Corners are numbered as they are met, so only the parts of a map that are searched take memory. No route depends on the
 * numbers. Coordinates are the grid's. It is for one thread.
 */
public final class CornerGraph {
    /** One scan may cross the whole level, and cannot be interrupted. For this many cells that is a fraction of a second. */
    private static final long MOST_CELLS = 1 << 26;

    static final int EVERY_QUADRANT = 15;
    private static final int RISING = Floor.quadrant(1, 1) | Floor.quadrant(-1, -1);
    private static final int FALLING = EVERY_QUADRANT ^ RISING;

    private final Floor floor;
    private final SightScan sight;
    private final Cell origin;
    private final double aspect;
    private final SightScan.Runs collector = this::collect;

    /** By row and word: 1 more than the number of the word's first corner, or 0 if its corners have none yet. */
    private final int[][] firstNumbers;

    /** For each corner: x, y and its blocked quadrants. */
    private final IntList corners = new IntList();

    private final IntList found = new IntList();
    private int eyeX;
    private int eyeY;
    private boolean nearestOnly;

    public CornerGraph(Grid grid, Movement movement) {
        floor = new Floor(grid, movement);
        sight = new SightScan(floor);
        origin = grid.bounds().min();
        aspect = movement.spacing(Axis.Y) / movement.spacing(Axis.X);
        firstNumbers = new int[floor.height][];
    }

    /** Returns whether a grid has such a graph: it is built, the body has one level to move on, and it cuts no corners. */
    public static boolean suits(Grid grid, Movement movement) {
        Box bounds = grid.bounds();
        return !grid.isLazy()
                && movement.corners() == Corners.AVOID
                && bounds.sizeZ() == movement.agentSize(Axis.Z)
                && (long) bounds.sizeX() * bounds.sizeY() <= MOST_CELLS;
    }

    /** Returns how many corners have been numbered so far. */
    public int count() {
        return corners.size() / 3;
    }

    /** Numbers all the corners. In a new graph, that is by row and then by column. */
    public void numberAll() {
        for (int y = 0; y < floor.height; y++) {
            for (int word = 0; word < floor.corners(y).length; word++) {
                firstNumber(word, y);
            }
        }
    }

    public int x(int corner) {
        return corners.get(3 * corner);
    }

    public int y(int corner) {
        return corners.get(3 * corner + 1);
    }

    int blockedQuadrants(int corner) {
        return corners.get(3 * corner + 2);
    }

    /** Returns the length of a line, in units of the spacing along x. */
    public double length(int dx, int dy) {
        double across = aspect * dy;
        return Math.sqrt((double) dx * dx + across * across);
    }

    /** Returns the other corners that a route may reach first from a position. The list lasts until the next call. */
    public IntList seenFrom(int x, int y) {
        return find(x, y, EVERY_QUADRANT, false);
    }

    /** Returns the corners that a route may reach next from a corner. The list lasts until the next call. */
    public IntList neighbours(int corner) {
        return find(x(corner), y(corner), touchingQuadrants(corner), true);
    }

    /** Returns the quadrants that hold the lines which touch a corner's wall without pointing into it. */
    int touchingQuadrants(int corner) {
        int blocked = blockedQuadrants(corner);
        return ((blocked & RISING) == 0 ? 0 : FALLING) | ((blocked & FALLING) == 0 ? 0 : RISING);
    }

    /** Gives every position that can be seen in some quadrants, or along an axis. */
    void scan(int x, int y, int quadrants, SightScan.Runs runs) {
        sight.scan(
                x - origin.x(),
                y - origin.y(),
                quadrants,
                (first, last, row) -> runs.accept(origin.x() + first, origin.x() + last, origin.y() + row));
    }

    private IntList find(int x, int y, int quadrants, boolean nearest) {
        found.clear();
        eyeX = x - origin.x();
        eyeY = y - origin.y();
        nearestOnly = nearest;
        sight.scan(eyeX, eyeY, quadrants, collector);
        return found;
    }

    private void collect(int firstX, int lastX, int y) {
        long[] row = floor.corners(y);
        for (int word = firstX >> 6; word <= lastX >> 6; word++) {
            long seen = row[word];
            seen &= word == firstX >> 6 ? -1L << firstX : -1L;
            seen &= word == lastX >> 6 ? -1L >>> ~lastX : -1L;
            for (; seen != 0; seen &= seen - 1) {
                int corner = firstNumber(word, y) + Long.bitCount(row[word] & (Long.lowestOneBit(seen) - 1));
                int dx = (word << 6) + Long.numberOfTrailingZeros(seen) - eyeX;
                if (isOfUse(corner, dx, y - eyeY)) {
                    found.add(corner);
                }
            }
        }
    }

    private boolean isOfUse(int corner, int dx, int dy) {
        boolean touches = (dx == 0 || dy == 0) ? dx != dy : (touchingQuadrants(corner) & Floor.quadrant(dx, dy)) != 0;
        return touches && !(nearestOnly && passesCorner(dx, dy));
    }

    /** A line through a nearer corner is the sum of two others, and a straight wall with many doors would have too many. */
    private boolean passesCorner(int dx, int dy) {
        int parts = Math.abs(dx);
        for (int rest = Math.abs(dy); rest != 0; ) {
            int remainder = parts % rest;
            parts = rest;
            rest = remainder;
        }
        int stepX = dx / parts;
        int stepY = dy / parts;
        for (int part = 1; part < parts; part++) {
            if (floor.isCorner(eyeX + part * stepX, eyeY + part * stepY)) {
                return true;
            }
        }
        return false;
    }

    private int firstNumber(int word, int y) {
        int[] numbers = firstNumbers[y];
        return numbers != null && numbers[word] != 0 ? numbers[word] - 1 : number(word, y);
    }

    private int number(int word, int y) {
        long[] row = floor.corners(y);
        if (firstNumbers[y] == null) {
            firstNumbers[y] = new int[row.length];
        }
        int first = count();
        firstNumbers[y][word] = first + 1;
        for (long rest = row[word]; rest != 0; rest &= rest - 1) {
            int x = (word << 6) + Long.numberOfTrailingZeros(rest);
            corners.add(origin.x() + x);
            corners.add(origin.y() + y);
            corners.add(floor.blockedQuadrants(x, y));
        }
        return first;
    }
}
