package dev.voxwend.move;

import dev.voxwend.grid.Cell;
import java.util.List;
import java.util.Optional;

/**
 * One thing that a route remembers: a ready-made rule, or a user's {@link StateRule}. It is immutable and knows no grid.
 * Unlike a {@code StateRule} it sees the whole movement, and takes cells as plain numbers, which is quicker.
 */
interface Tracker {
    /** Returns the name of the state on a route. */
    String name();

    default long start(Mover mover, int x, int y, int z) {
        return 0;
    }

    /** Returns the state after a move, or {@link StateRule#FORBIDDEN}. */
    long next(Mover mover, int x, int y, int z, long state, int toX, int toY, int toZ);

    /** Returns the cost on top of the usual one, for a move that {@link #next} has allowed and gave {@code after}. */
    default double extraCost(Mover mover, int x, int y, int z, long state, int toX, int toY, int toZ, long after) {
        return 0;
    }

    /** Returns false if {@link #extraCost} is always 0 for a mover, which spares going over each route once more. */
    default boolean mayAddCost(Mover mover) {
        return true;
    }

    default boolean mayEnd(Mover mover, int x, int y, int z, long state) {
        return true;
    }

    /** Returns the most that any way onward costs more in one state than in a different one, or infinity. */
    double handicap(long state, long other);

    /** Returns whether this can make any difference to a mover. */
    default boolean matters(Mover mover) {
        return true;
    }

    /**
     * Lists the cells that this minds, if they are known and no more than so many. A move into any other cell is
     * allowed, costs nothing extra and leaves the state as it was.
     */
    default Optional<List<Cell>> mindedCells(Mover mover, int most) {
        return Optional.empty();
    }

    /** Returns the number that users are shown for a state. */
    default long shown(long state) {
        return state;
    }

    /** Returns a few words on a state. */
    String describe(long state);
}
