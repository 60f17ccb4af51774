package dev.voxwend.internal.maze;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A convex region of a flat grid, as the first and last column that it takes in each row. */
final class Outline {
    /** A wall reaches at least this fraction as far as the longest. Shorter ones are letters, arrows or specks. */
    private static final double LEAST_WALL = 0.25;

    private final int[] first;
    private final int[] last;

    private Outline(int[] first, int[] last) {
        this.first = first;
        this.last = last;
    }

    /** Returns the convex hull of the long walls, if there are any. */
    static Optional<Outline> aroundWalls(Grid grid) {
        int width = grid.bounds().sizeX();
        int height = grid.bounds().sizeY();
        GridBuilder inverse = Grid.builder(grid.bounds());
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x += Long.SIZE) {
                inverse.setOpenBits(x, y, 0, ~grid.openBits(x, y, 0));
            }
        }
        Components walls = Components.of(
                inverse.build(), Movement.faces().withNeighbours(26).withCorners(Corners.CUT));
        if (walls.count() == 0) {
            return Optional.empty();
        }
        int[] reach = reachOf(walls, width, height);
        double least = LEAST_WALL * Arrays.stream(reach).max().orElseThrow();
        int[] first = new int[height];
        int[] negatedLast = new int[height];
        Arrays.fill(first, Integer.MAX_VALUE);
        Arrays.fill(negatedLast, Integer.MAX_VALUE);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (reach[walls.label(x, y, 0)] >= least) {
                    first[y] = Math.min(first[y], x);
                    negatedLast[y] = -x;
                }
            }
        }
        return Optional.of(new Outline(
                convex(first), Arrays.stream(convex(negatedLast)).map(x -> -x).toArray()));
    }

    /** Returns for each label the longer side of the box around its cells. */
    private static int[] reachOf(Components walls, int width, int height) {
        int[] reach = new int[walls.count() + 1];
        int[] top = new int[reach.length];
        int[] left = new int[reach.length];
        int[] right = new int[reach.length];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int wall = walls.label(x, y, 0);
                if (wall != 0) {
                    top[wall] = reach[wall] == 0 ? y : top[wall];
                    left[wall] = reach[wall] == 0 ? x : Math.min(left[wall], x);
                    right[wall] = Math.max(right[wall], x);
                    reach[wall] = 1 + Math.max(y - top[wall], right[wall] - left[wall]);
                }
            }
        }
        return reach;
    }

    /** Pulls a string tight round the left of these columns, by Andrew's monotone chain. An empty row has the maximum. */
    private static int[] convex(int[] columns) {
        int[] corners = new int[columns.length];
        int count = 0;
        for (int y = 0; y < columns.length; y++) {
            if (columns[y] != Integer.MAX_VALUE) {
                while (count >= 2
                        && columns[corners[count - 1]] >= between(columns, corners[count - 2], y, corners[count - 1])) {
                    count--;
                }
                corners[count++] = y;
            }
        }
        int[] tight = columns.clone();
        for (int i = 1; i < count; i++) {
            for (int y = corners[i - 1] + 1; y < corners[i]; y++) {
                tight[y] = (int) Math.ceil(between(columns, corners[i - 1], corners[i], y));
            }
        }
        return tight;
    }

    private static double between(int[] columns, int above, int below, int y) {
        return columns[above] + (double) (columns[below] - columns[above]) * (y - above) / (below - above);
    }

    /** Returns this region without so many cells along each side. */
    Outline inset(int by) {
        int[] firsts = new int[first.length];
        int[] lasts = new int[first.length];
        for (int y = 0; y < first.length; y++) {
            boolean kept = y >= by && y + by < first.length && last[y - by] >= 0 && last[y + by] >= 0;
            firsts[y] = kept ? Math.max(first[y - by], first[y + by]) + by : Integer.MAX_VALUE;
            lasts[y] = kept ? Math.min(last[y - by], last[y + by]) - by : -1;
        }
        return new Outline(firsts, lasts);
    }

    /** Returns the least rectangle around this region. */
    Outline box() {
        int left = Arrays.stream(first).min().orElseThrow();
        int right = Arrays.stream(last).max().orElseThrow();
        return new Outline(
                Arrays.stream(first).map(x -> x == Integer.MAX_VALUE ? x : left).toArray(),
                Arrays.stream(last).map(x -> x < 0 ? x : right).toArray());
    }

    /**
     * Returns the rectangle within this one whose sides are the outermost lines that are mostly wall, so that it leaves
     * out a figure or an arrow that touches them. There is none if a wall runs on past both ends of a side.
     */
    Optional<Outline> tightened(Grid grid) {
        int[] rows = IntStream.range(0, first.length).filter(y -> last[y] >= 0).toArray();
        int[] across = IntStream.rangeClosed(first[rows[0]], last[rows[0]]).toArray();
        int[] ys = Arrays.stream(rows)
                .filter(y -> isMostlyWall(across, x -> grid.isOpen(x, y, 0)))
                .toArray();
        int[] xs = Arrays.stream(across)
                .filter(x -> isMostlyWall(rows, y -> grid.isOpen(x, y, 0)))
                .toArray();
        if (xs.length < 2 || ys.length < 2) {
            return Optional.empty();
        }
        int left = xs[0];
        int right = xs[xs.length - 1];
        int top = ys[0];
        int bottom = ys[ys.length - 1];
        if (runsOn(grid, left, top - 1, right, top - 1)
                || runsOn(grid, left, bottom + 1, right, bottom + 1)
                || runsOn(grid, left - 1, top, left - 1, bottom)
                || runsOn(grid, right + 1, top, right + 1, bottom)) {
            return Optional.empty();
        }
        int[] firsts = new int[first.length];
        int[] lasts = new int[first.length];
        Arrays.setAll(firsts, y -> y >= top && y <= bottom ? left : Integer.MAX_VALUE);
        Arrays.setAll(lasts, y -> y >= top && y <= bottom ? right : -1);
        return Optional.of(new Outline(firsts, lasts));
    }

    private static boolean isMostlyWall(int[] places, IntPredicate isOpen) {
        return 2 * Arrays.stream(places).filter(isOpen).count() < places.length;
    }

    private boolean runsOn(Grid grid, int x, int y, int otherX, int otherY) {
        return contains(x, y) && !grid.isOpen(x, y, 0) && !grid.isOpen(otherX, otherY, 0);
    }

    boolean contains(int x, int y) {
        return y >= 0 && y < first.length && x >= first[y] && x <= last[y];
    }

    boolean isCorner(int x, int y) {
        return contains(x - 1, y) != contains(x + 1, y) && contains(x, y - 1) != contains(x, y + 1);
    }

    /** Returns whether a cell is inside, and beside one that is not. */
    boolean isOnRim(int x, int y) {
        return contains(x, y)
                && !(contains(x - 1, y) && contains(x + 1, y) && contains(x, y - 1) && contains(x, y + 1));
    }
}
