package dev.voxwend.analysis;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;

/**
 * Joins the runs that touch, by union-find. A run's parent never comes after it, so the root of a component is its
 * first run, and one pass in order turns parents into labels.
 */
final class RunForest {
    private final OpenRuns runs;
    private final int[] parents;

    private RunForest(OpenRuns runs) {
        this.runs = runs;
        parents = new int[runs.count];
        for (int run = 0; run < parents.length; run++) {
            parents[run] = run;
        }
    }

    /** Returns the label of each run, from 1, in the order in which the components begin. */
    static int[] label(OpenRuns runs, Movement movement) {
        // A diagonal that avoids corners can be made of face moves, so it connects nothing more.
        int neighbours = movement.corners() == Corners.CUT ? movement.neighbourCount() : 6;
        return joining(runs, neighbours).labels();
    }

    /** Does the same for moves that cross every face, but of the diagonals only some, each of which goes both ways. */
    static int[] label(OpenRuns runs, Moves moves, Cell origin) {
        RunForest forest = joining(runs, 6);
        for (int z = 0; z < runs.sizeZ; z++) {
            for (int y = 0; y < runs.sizeY; y++) {
                for (int x = 0; x < runs.sizeX; x++) {
                    forest.joinDiagonals(x, y, z, moves, origin);
                }
            }
        }
        return forest.labels();
    }

    private void joinDiagonals(int x, int y, int z, Moves moves, Cell origin) {
        int run = runs.runAt(x, y, z);
        // The first 13 of the 27 cells around this one come before it.
        for (int i = 0; run >= 0 && i < 13; i++) {
            int toX = x + i % 3 - 1;
            int toY = y + i / 3 % 3 - 1;
            int toZ = z + i / 9 - 1;
            int other = runs.runAt(toX, toY, toZ);
            if (other >= 0 && root(other) != root(run)) {
                double cost = moves.cost(
                        origin.x() + x,
                        origin.y() + y,
                        origin.z() + z,
                        origin.x() + toX,
                        origin.y() + toY,
                        origin.z() + toZ);
                if (cost < Double.POSITIVE_INFINITY) {
                    join(run, other);
                }
            }
        }
    }

    private static RunForest joining(OpenRuns runs, int neighbours) {
        RunForest forest = new RunForest(runs);
        for (int z = 0; z < runs.sizeZ; z++) {
            for (int y = 0; y < runs.sizeY; y++) {
                int row = runs.row(y, z);
                forest.joinRows(row, y - 1, z, neighbours > 6);
                forest.joinRows(row, y, z - 1, neighbours > 6);
                if (neighbours > 6) {
                    forest.joinRows(row, y - 1, z - 1, neighbours > 18);
                    forest.joinRows(row, y + 1, z - 1, neighbours > 18);
                }
            }
        }
        return forest;
    }

    private int[] labels() {
        int[] labels = parents;
        int count = 0;
        for (int run = 0; run < labels.length; run++) {
            labels[run] = labels[run] == run ? ++count : labels[labels[run]];
        }
        return labels;
    }

    private void joinRows(int row, int otherY, int otherZ, boolean alsoOneColumnApart) {
        if (otherY < 0 || otherY >= runs.sizeY || otherZ < 0) {
            return;
        }
        int other = runs.row(otherY, otherZ);
        for (int i = 0; i < runs.wordsPerRow; i++) {
            long contacts = OpenRuns.starts(runs.words[row + i] & runs.words[other + i]);
            for (; contacts != 0; contacts &= contacts - 1) {
                int bit = Long.numberOfTrailingZeros(contacts);
                join(runs.runAt(row + i, bit), runs.runAt(other + i, bit));
            }
        }
        if (alsoOneColumnApart) {
            joinEndsToStarts(row, other);
            joinEndsToStarts(other, row);
        }
    }

    /** Joins each run of one row to any run of the other that starts in the column after its end. */
    private void joinEndsToStarts(int ending, int starting) {
        long carry = 0;
        for (int i = 0; i < runs.wordsPerRow; i++) {
            long aloneEnding = runs.words[ending + i] & ~runs.words[starting + i];
            long aloneStarting = runs.words[starting + i] & ~runs.words[ending + i];
            for (long contacts = (aloneEnding << 1 | carry) & aloneStarting; contacts != 0; contacts &= contacts - 1) {
                int bit = Long.numberOfTrailingZeros(contacts);
                join(runs.runAt(ending + i + ((bit - 1) >> 6), (bit - 1) & 63), runs.runAt(starting + i, bit));
            }
            carry = aloneEnding >>> 63;
        }
    }

    private void join(int a, int b) {
        int rootA = root(a);
        int rootB = root(b);
        parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
    }

    private int root(int run) {
        int at = run;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
