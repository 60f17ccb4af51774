package dev.voxwend.formats.hdu1253;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.GridBuilder;
import java.util.Arrays;

/**
 * Measures the route of a generated case from corner to corner, with no need of an installed solver. Cells are numbered
 * inside a border of walls, so that a step needs no check of bounds.
 */
final class Castle {
    static final int NO_ROUTE = Integer.MAX_VALUE / 4;

    private final GridBuilder grid;
    private final Box box;
    private final int[] strides;
    private final boolean[] open;
    private final int start;
    private final int exit;

    Castle(GridBuilder grid) {
        this.grid = grid;
        box = grid.bounds();
        int row = box.sizeX() + 1;
        int block = row * (box.sizeY() + 1);
        strides = new int[] {1, row, block, -1, -row, -block};
        open = new boolean[block * (box.sizeZ() + 2)];
        start = block;
        exit = start + box.max().z() * block + box.max().y() * row + box.max().x();
        for (int cell = start; cell <= exit; cell++) {
            open[cell] = grid.isOpen(x(cell), y(cell), z(cell));
        }
    }

    /** Returns the steps from the start to the exit, or {@link #NO_ROUTE}. */
    int distance() {
        return stepsFrom(start)[exit];
    }

    /** Opens walls, one at a time, until the route is as long as the limit or one step shorter. Returns its new length. */
    int shortenTo(int limit) {
        int distance = distance();
        while (distance > limit && distance != NO_ROUTE) {
            int[] fromStart = stepsFrom(start);
            int[] fromExit = stepsFrom(exit);
            int best = -1;
            for (int cell = start; cell <= exit; cell++) {
                int through = nearestBeside(cell, fromStart) + 2 + nearestBeside(cell, fromExit);
                if (through >= limit - 1 && through < distance && box.contains(x(cell), y(cell), z(cell))) {
                    distance = through;
                    best = cell;
                }
            }
            if (best < 0) {
                break;
            }
            open[best] = true;
            grid.open(x(best), y(best), z(best));
        }
        return distance;
    }

    private int nearestBeside(int cell, int[] steps) {
        int nearest = NO_ROUTE;
        for (int stride : strides) {
            nearest = Math.min(nearest, steps[cell + stride]);
        }
        return nearest;
    }

    private int[] stepsFrom(int source) {
        int[] steps = new int[open.length];
        Arrays.fill(steps, NO_ROUTE);
        steps[source] = 0;
        int[] queue = new int[open.length];
        queue[0] = source;
        for (int head = 0, tail = 1; head < tail; head++) {
            for (int stride : strides) {
                int next = queue[head] + stride;
                if (open[next] && steps[next] == NO_ROUTE) {
                    steps[next] = steps[queue[head]] + 1;
                    queue[tail++] = next;
                }
            }
        }
        return steps;
    }

    private int x(int cell) {
        return cell % strides[1];
    }

    private int y(int cell) {
        return cell % strides[2] / strides[1];
    }

    private int z(int cell) {
        return cell / strides[2] - 1;
    }
}
