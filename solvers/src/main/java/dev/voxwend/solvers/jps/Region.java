package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Target;
import dev.voxwend.search.Job;
import dev.voxwend.solvers.space.Directions;

/** A goal region as jumps see it: counted from the grid's lowest corner, and in {@link WholeLengths}. */
final class Region {
    /**
     * An estimate is a sum of the lengths of moves. Rounding gives exactly the sum of their whole lengths, as ties need, up
     * to twice this many moves: as far as the grid is long, and as far again to a region that lies partly outside it.
     */
    static final int LONGEST_SIDE = 1 << 13;

    final Cell gridCorner;

    // The lowest and highest corners of a box around the region.
    final Cell min;
    final Cell max;

    private final Target target;
    private final double wholePerCost;

    Region(Job job, Cell gridCorner) {
        this.gridCorner = gridCorner;
        target = job.target();
        wholePerCost = WholeLengths.STRAIGHT / job.moves().minCost();
        Box bounds = target.bounds().orElseThrow();
        min = fromCorner(bounds.min());
        max = fromCorner(bounds.max());
    }

    boolean contains(int x, int y, int z) {
        return isInBox(x, y, z) && target.isReached(gridCorner.x() + x, gridCorner.y() + y, gridCorner.z() + z);
    }

    /** Returns the length from a cell to the region if there were no walls. */
    long remaining(int x, int y, int z) {
        return Math.round(wholePerCost * target.estimate(gridCorner.x() + x, gridCorner.y() + y, gridCorner.z() + z));
    }

    /** Returns after how many straight steps a run first enters the region, or 0 if it does not within so many. */
    int stepsToEnter(int x, int y, int z, int move, int mostSteps) {
        int dx = Directions.dx(move);
        int dy = Directions.dy(move);
        int dz = Directions.dz(move);
        int toMin = (min.x() - x) * dx + (min.y() - y) * dy + (min.z() - z) * dz;
        int toMax = (max.x() - x) * dx + (max.y() - y) * dy + (max.z() - z) * dz;
        int steps = Math.max(1, Math.min(toMin, toMax));
        for (; steps <= mostSteps && isInBox(x + steps * dx, y + steps * dy, z + steps * dz); steps++) {
            if (contains(x + steps * dx, y + steps * dy, z + steps * dz)) {
                return steps;
            }
        }
        return 0;
    }

    private boolean isInBox(int x, int y, int z) {
        return ((x - min.x()) | (max.x() - x) | (y - min.y()) | (max.y() - y) | (z - min.z()) | (max.z() - z)) >= 0;
    }

    private Cell fromCorner(Cell cell) {
        return new Cell(cell.x() - gridCorner.x(), cell.y() - gridCorner.y(), cell.z() - gridCorner.z());
    }
}
