package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.collect.Capacity;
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

    /** The lists may take 16 MB. Any further ones are scanned each time. */
    static final int MOST_KEPT = 1 << 22;

    /** Lists of arrivals. Asking for a list may replace the array. */
    int[] ends = new int[256];

    int cornerCount;

    /** Set once a scan has been cut short for its length. The graph is of no use from then on. */
    boolean isAbandoned;

    private final int mostKept;
    private final int straightMoves;

    /** The x, y and z of each corner. */
    private int[] places;

    /** By corner and move: where the list begins in {@link #ends}, or 0 if it is not kept. */
    private int[] lists;

    private int kept = 1;
    private int used;

    JumpCorners(int straightMoves, int expectedCorners, int mostKept) {
        this.straightMoves = straightMoves;
        this.mostKept = mostKept;
        places = new int[3 * expectedCorners];
        lists = new int[straightMoves * expectedCorners];
    }

    final int x(int corner) {
        return places[3 * corner];
    }

    final int y(int corner) {
        return places[3 * corner + 1];
    }

    final int z(int corner) {
        return places[3 * corner + 2];
    }

    /** Returns where in {@link #ends} the jumps that follow a move into a corner are, until the next list is asked for. */
    final int jumpsAfter(int corner, int move) {
        int list = lists[corner * straightMoves + move];
        if (list != 0) {
            return list;
        }
        list = jumpsFrom(x(corner), y(corner), z(corner), direction(move));
        if (used <= mostKept) {
            lists[corner * straightMoves + move] = list;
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
        if (3 * cornerCount == places.length) {
            places = Arrays.copyOf(places, Capacity.doubled(places.length));
            lists = Arrays.copyOf(lists, Capacity.doubled(lists.length));
        }
        places[3 * cornerCount] = x;
        places[3 * cornerCount + 1] = y;
        places[3 * cornerCount + 2] = z;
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
