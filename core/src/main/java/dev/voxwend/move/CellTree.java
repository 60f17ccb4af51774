package dev.voxwend.move;

import dev.voxwend.grid.Cell;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nearest of some cells: a k-d tree whose boxes are halved only when a question first reaches them, so that
 * a short search pays little for many goals.
 */
final class CellTree {
    private static final int LEAF = 4;

    private final Cell[] cells;
    private final double[] tolls;
    private final Node root;

    /** Takes for each cell a toll, which is added to every distance to it. */
    CellTree(List<Cell> cells, double[] tolls) {
        this.cells = cells.toArray(new Cell[0]);
        this.tolls = tolls;
        root = new Node(0, tolls.length);
    }

    /** Returns the least distance and toll from a place to any of the cells, or the limit if none is below that. */
    double least(int x, int y, int z, Metric metric, double limit) {
        boolean isOutOfReach = cells.length == 0 || (cells.length > LEAF && root.bound(x, y, z, metric) >= limit);
        return isOutOfReach ? limit : root.least(x, y, z, metric, limit);
    }

    /** Returns how far a coordinate must move to lie between two others. */
    static int gap(int from, int low, int high) {
        return Math.max(low, Math.min(high, from)) - from;
    }

    /** A measure of offsets, which does not shrink as any part of one moves away from zero. */
    interface Metric {
        double across(int dx, int dy, int dz);
    }

    private final class Node {
        private final int first;
        private final int end;
        private final int[] low = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
        private final int[] high = {Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};
        private double leastToll = Double.POSITIVE_INFINITY;
        private Node @Nullable [] halves;

        Node(int first, int end) {
            this.first = first;
            this.end = end;
            for (int i = first; i < end; i++) {
                for (int axis = 0; axis < 3; axis++) {
                    low[axis] = Math.min(low[axis], coordinate(i, axis));
                    high[axis] = Math.max(high[axis], coordinate(i, axis));
                }
                leastToll = Math.min(leastToll, tolls[i]);
            }
        }

        double bound(int x, int y, int z, Metric metric) {
            return leastToll + metric.across(gap(x, low[0], high[0]), gap(y, low[1], high[1]), gap(z, low[2], high[2]));
        }

        double least(int x, int y, int z, Metric metric, double limit) {
            double best = limit;
            if (end - first <= LEAF || Arrays.equals(low, high)) {
                for (int i = first; i < end; i++) {
                    best = Math.min(
                            best, tolls[i] + metric.across(cells[i].x() - x, cells[i].y() - y, cells[i].z() - z));
                }
                return best;
            }
            if (halves == null) {
                halves = halve();
            }
            double toLower = halves[0].bound(x, y, z, metric);
            double toUpper = halves[1].bound(x, y, z, metric);
            int nearer = toLower <= toUpper ? 0 : 1;
            if (Math.min(toLower, toUpper) < best) {
                best = halves[nearer].least(x, y, z, metric, best);
            }
            return Math.max(toLower, toUpper) < best ? halves[1 - nearer].least(x, y, z, metric, best) : best;
        }

        private Node[] halve() {
            int longest = 0;
            for (int axis = 1; axis < 3; axis++) {
                longest = (long) high[axis] - low[axis] > (long) high[longest] - low[longest] ? axis : longest;
            }
            long middle = ((long) low[longest] + high[longest]) >> 1;
            int split = first;
            for (int i = first; i < end; i++) {
                if (coordinate(i, longest) <= middle) {
                    swap(i, split++);
                }
            }
            return new Node[] {new Node(first, split), new Node(split, end)};
        }
    }

    private int coordinate(int index, int axis) {
        return axis == 0 ? cells[index].x() : axis == 1 ? cells[index].y() : cells[index].z();
    }

    private void swap(int one, int other) {
        Cell cell = cells[one];
        cells[one] = cells[other];
        cells[other] = cell;
        double toll = tolls[one];
        tolls[one] = tolls[other];
        tolls[other] = toll;
    }
}
