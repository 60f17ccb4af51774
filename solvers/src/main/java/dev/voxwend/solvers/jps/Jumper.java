package dev.voxwend.solvers.jps;

import dev.voxwend.solvers.space.Directions;
import org.jspecify.annotations.Nullable;

/** Follows the canonical routes out of a jump point, and offers the points where they end. */
abstract class Jumper {
    final JumpPoints points;

    // As everywhere in this package, counted from the grid's lowest corner.
    int targetX;
    int targetY;
    int targetZ;

    /** Takes the place of the target cell, if there is one. */
    @Nullable
    Region region;

    final boolean diagonals;

    Jumper(JumpPoints points, boolean diagonals) {
        this.points = points;
        this.diagonals = diagonals;
    }

    void aimAt(int x, int y, int z) {
        targetX = x;
        targetY = y;
        targetZ = z;
        region = null;
    }

    final void aimAt(Region goal) {
        region = goal;
    }

    final void beginAt(int x, int y, int z) {
        offer(x, y, z, Directions.CENTRE, 0, JumpPoints.NONE);
    }

    final boolean isTarget(int x, int y, int z) {
        return region != null ? region.contains(x, y, z) : x == targetX && y == targetY && z == targetZ;
    }

    /** Makes the moves that a point's arrivals allow, each at most once. */
    final void expand(int point, int x, int y, int z) {
        int open = openAround(x, y, z);
        assert (open >> Directions.CENTRE & 1) != 0 : "a jump ended in a wall";
        assert points.length(point) + remaining(x, y, z) == points.currentTotal() : "a point is expanded out of turn";
        int moves = 0;
        for (int arrivals = points.arrivals(point); arrivals != 0; arrivals &= arrivals - 1) {
            moves |= successors(Integer.numberOfTrailingZeros(arrivals), open);
        }
        jump(x, y, z, points.claim(point, moves), points.length(point), point);
    }

    /** Returns the open cells of the 3×3×3 block around a cell. */
    abstract int openAround(int x, int y, int z);

    /** Returns the same as {@link Pruning#successors}, sooner. */
    abstract int successors(int in, int open);

    /** Follows each of a set of legal moves from a point. */
    abstract void jump(int x, int y, int z, int moves, long length, int point);

    /**
     * The invariant of a straight run, checked cell by cell: it passes neither a wall, nor the target, nor a cell where
     * a turn is forced.
     *
     * @param steps how far the run went to the point that it offers, or 0 if it came to nothing
     */
    final boolean skipsNothing(int fromX, int fromY, int fromZ, int move, int steps) {
        int onward = successors(Directions.CENTRE, openAround(fromX, fromY, fromZ)) & 1 << move;
        for (int step = 1; onward == 1 << move; step++) {
            int x = fromX + step * Directions.dx(move);
            int y = fromY + step * Directions.dy(move);
            int z = fromZ + step * Directions.dz(move);
            if (step == steps || isTarget(x, y, z)) {
                return step == steps;
            }
            onward = successors(move, openAround(x, y, z));
        }
        return onward == 0 && steps == 0;
    }

    final void offer(int x, int y, int z, int move, long length, int parent) {
        int point = points.arrive(x, y, z, move, length, parent);
        if (point != JumpPoints.NONE) {
            points.queue(point, length + remaining(x, y, z));
        }
    }

    /** Returns the last move of a jump across an offset. Diagonals come before straight moves, and y before x. */
    final int lastMove(int dx, int dy, int dz) {
        if (!diagonals && dx != 0) {
            return Directions.of(Integer.signum(dx), 0, 0);
        }
        int most = Math.max(Math.abs(dx), Math.max(Math.abs(dy), Math.abs(dz)));
        return Directions.of(stepIfLongest(dx, most), stepIfLongest(dy, most), stepIfLongest(dz, most));
    }

    private static int stepIfLongest(int offset, int most) {
        return Math.abs(offset) == most ? Integer.signum(offset) : 0;
    }

    /** Returns the length from a cell to the target if there were no walls. */
    final long remaining(int x, int y, int z) {
        if (region != null) {
            return region.remaining(x, y, z);
        }
        return diagonals
                ? WholeLengths.withDiagonals(targetX - x, targetY - y, targetZ - z)
                : WholeLengths.withoutDiagonals(targetX - x, targetY - y, targetZ - z);
    }
}
