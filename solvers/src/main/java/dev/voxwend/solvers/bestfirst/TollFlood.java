package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.space.Faces;
import dev.voxwend.solvers.space.PaddedBox;
import java.util.List;

/**
 * Measures the cost from each cell to some goals by six unit moves, if any number of walls may be entered at a toll each.
 * It works a little at a time.
 *
 * <p>It is breadth-first search with two queues. An open cell passes the flood on one step after it was reached, and a wall
 * does so a toll later still, so each queue stays in order by itself.
 */
final class TollFlood {
    static final int GREATEST_TOLL = 4095;
    static final int BYTES_PER_CELL = 2 + Integer.BYTES;

    /** Readying a larger field would take too long for one step of a sliced search. */
    private static final long MOST_CELLS = 1 << 23;

    private static final int CELLS_AT_ONCE = 8192;

    // What a cell is until it is reached. After that it is 0, as the border is.
    private static final int OPEN = 1;
    private static final int WALL = 2;

    final PaddedBox box;

    private final byte[] kinds;
    private final byte[] unreached;

    /** The open cells from the beginning, and the walls from {@link #firstWall}. Each part has one place to spare. */
    private final int[] queue;

    private final int firstWall;

    /** The walls that were reached at one cost form a group. These are its cost, and where it ends in the queue. */
    private final IntList groupCosts = new IntList();

    private final IntList groupEnds = new IntList();

    private int[] costs = {};
    private int toll;
    private int now;
    private int openHead;
    private int openTail;
    private int wallHead;
    private int wallTail;
    private int groupedUpTo;
    private int nextGroup;

    TollFlood(Grid grid) {
        Box bounds = grid.bounds();
        box = new PaddedBox(bounds);
        kinds = new byte[box.length()];
        unreached = new byte[box.length()];
        queue = new int[(int) bounds.cellCount() + 2];
        firstWall = (int) grid.countOpen() + 1;
        for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
            for (int y = bounds.min().y(); y <= bounds.max().y(); y++) {
                for (int x = bounds.min().x(); x <= bounds.max().x(); x += Long.SIZE) {
                    long open = grid.openBits(x, y, z);
                    int cell = box.index(x, y, z);
                    for (int left = Math.min(Long.SIZE, bounds.max().x() - x + 1); left > 0; left--, open >>>= 1) {
                        kinds[cell++] = (byte) (WALL - (open & 1));
                    }
                }
            }
        }
    }

    /** Returns whether a grid is small enough, and no cost in it can outgrow an int. */
    static boolean suits(Box bounds) {
        long longestWay = (long) bounds.sizeX() + bounds.sizeY() + bounds.sizeZ();
        return bounds.cellCount() <= MOST_CELLS && longestWay * (1 + GREATEST_TOLL) < Integer.MAX_VALUE / 2;
    }

    /** Begins to overwrite the costs of all cells of the {@link #box}, for a toll up to {@link #GREATEST_TOLL}. */
    void begin(int newToll, List<Cell> goals, int[] newCosts) {
        toll = newToll;
        costs = newCosts;
        System.arraycopy(kinds, 0, unreached, 0, kinds.length);
        groupCosts.clear();
        groupEnds.clear();
        now = 0;
        nextGroup = 0;
        openHead = 0;
        openTail = 0;
        wallHead = firstWall;
        wallTail = firstWall;
        groupedUpTo = firstWall;
        for (Cell goal : goals) {
            int cell = box.index(goal);
            reach(cell, unreached[cell]);
        }
    }

    /** Measures some more, and returns whether the field is complete. */
    boolean advance() {
        for (int before = openHead + wallHead; openHead + wallHead - before < CELLS_AT_ONCE; ) {
            if (wallTail > groupedUpTo) {
                groupCosts.add(now);
                groupEnds.add(wallTail);
                groupedUpTo = wallTail;
            }
            int wallsDue = wallHead < wallTail ? groupCosts.get(nextGroup) + 1 + toll : Integer.MAX_VALUE;
            if (openHead == openTail && wallHead == wallTail) {
                return true;
            }
            now = openHead < openTail ? now + 1 : wallsDue;
            openHead = expand(openHead, openTail, now - 1);
            if (wallsDue == now) {
                wallHead = expand(wallHead, groupEnds.get(nextGroup++), now - 1 - toll);
            }
        }
        return false;
    }

    /** Returns how many walls are on a cheapest way from a cell, in the field that was last completed. */
    int wallsFrom(Cell start) {
        int walls = 0;
        for (int here = box.index(start), face = 0; costs[here] > 0; face = (face + 1) % Faces.COUNT) {
            int next = here + box.offset(Faces.dx(face), Faces.dy(face), Faces.dz(face));
            int wall = kinds[next] / WALL;
            if (kinds[next] != 0 && costs[next] + 1 + wall * toll == costs[here]) {
                walls += wall;
                here = next;
            }
        }
        return walls;
    }

    private int expand(int first, int end, int cost) {
        int row = box.offset(0, 1, 0);
        int level = box.offset(0, 0, 1);
        byte[] waiting = unreached;
        for (int i = first; i < end; i++) {
            int cell = queue[i];
            // Reading these before any is written lets the processor fetch them all at once.
            int north = waiting[cell - row];
            int west = waiting[cell - 1];
            int east = waiting[cell + 1];
            int south = waiting[cell + row];
            costs[cell] = cost;
            reach(cell - row, north);
            reach(cell - 1, west);
            reach(cell + 1, east);
            reach(cell + row, south);
            if (level != 0) {
                reach(cell - level, waiting[cell - level]);
                reach(cell + level, waiting[cell + level]);
            }
        }
        return end;
    }

    /** Lists the cell in both queues, and keeps it only in the one of its kind: there is no branch to mispredict. */
    private void reach(int cell, int kind) {
        unreached[cell] = 0;
        queue[openTail] = cell;
        queue[wallTail] = cell;
        openTail += kind & OPEN;
        wallTail += kind >> 1;
    }
}
