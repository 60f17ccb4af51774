package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.collect.Capacity;
import dev.voxwend.solvers.space.HeapShare;
import java.util.Arrays;

/**
 * The jumps of a grid, each worked out when it is first needed and then kept. Apart from the target, a jump can only end at
 * a <em>corner</em>: a cell where a wall forces a turn. Where the jumps from a corner end depends on the move that arrived
 * there and not on the query, so it need only be scanned once.
 *
 * <p>An <em>arrival</em> is a corner's number, above three bits that number a straight move.
 */
abstract class JumpCorners {
    static final int MOVE_BITS = 3;

    /** Ends each list in {@link #ends}. */
    static final int END = -1;

    /** The lists may take 16 MB, or a sixteenth of a small heap. Any further ones are scanned each time. */
    static final int MOST_KEPT = (int) Math.min(1 << 22, HeapShare.MOST / 16);

    private static final int LISTS = 3;

    /** Lists of arrivals. Asking for a list may replace the array. */
    int[] ends = new int[256];

    int cornerCount;

    /** Set once the graph is of no use, as when a scan has been cut short for its length. */
    boolean isAbandoned;

    private final int mostKept;
    private final int record;

    /**
     * A record for each corner: its x, y and z, and by move where the list begins in {@link #ends}, or 0 if it is not kept.
     * A search reads them one after the other, so they lie together.
     */
    private int[] corners;

    private int kept = 1;
    private int used;

    JumpCorners(int straightMoves, int expectedCorners, int mostKept) {
        record = LISTS + straightMoves;
        this.mostKept = mostKept;
        corners = new int[record * expectedCorners];
    }

    final int x(int corner) {
        return corners[record * corner];
    }

    final int y(int corner) {
        return corners[record * corner + 1];
    }

    final int z(int corner) {
        return corners[record * corner + 2];
    }

    /** Returns where in {@link #ends} the jumps that follow a move into a corner are, until the next list is asked for. */
    final int jumpsAfter(int corner, int move) {
        int list = corners[record * corner + LISTS + move];
        if (list != 0) {
            return list;
        }
        list = jumpsFrom(x(corner), y(corner), z(corner), direction(move));
        if (used <= mostKept) {
            corners[record * corner + LISTS + move] = list;
            kept = used;
        }
        return list;
    }

    /** Does the same for a direction into any open cell, and keeps nothing. */
    final int jumpsFrom(int x, int y, int z, int in) {
        used = kept;
        scan(x, y, z, in);
        add(END);
        return kept;
    }

    /** Returns the direction that a straight move's number stands for. */
    abstract int direction(int move);

    /** Adds the arrivals of the jumps that follow a direction into a cell. */
    abstract void scan(int x, int y, int z, int in);

    /** Returns the length across an offset if there were no walls, which is also that of a jump. */
    abstract long length(int dx, int dy, int dz);

    /** Returns the test of whether a single jump from a cell reaches a target. */
    abstract Sight sightOf(Cell target);

    /** Adds the cells of a jump backward, from the one before its end to the one at an offset from its end. */
    abstract void traceBack(int dx, int dy, int dz, Trail trail);

    /** Returns the new corner's number. */
    final int addCorner(int x, int y, int z) {
        if (record * cornerCount == corners.length) {
            corners = Arrays.copyOf(corners, Capacity.doubled(corners.length));
        }
        corners[record * cornerCount] = x;
        corners[record * cornerCount + 1] = y;
        corners[record * cornerCount + 2] = z;
        return cornerCount++;
    }

    final void add(int arrival) {
        if (used == ends.length) {
            ends = Arrays.copyOf(ends, Capacity.doubled(used));
        }
        ends[used++] = arrival;
    }

    /** The cells from which one jump reaches a target. */
    interface Sight {
        boolean includes(int x, int y, int z);
    }
}
