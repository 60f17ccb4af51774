package dev.voxwend.move;

import dev.voxwend.grid.Box;
import java.util.Optional;

/**
 * A {@link Goal} as a search under some {@link Moves} sees it. It is for one thread at a time.
 *
 * @since 1.1
 */
public abstract class Target {
    Target() {}

    /** Returns whether a route may end at a cell that the agent can occupy. */
    public abstract boolean isReached(int x, int y, int z);

    /** Returns a cost that no route from this cell to the goal is below. */
    public abstract double estimate(int x, int y, int z);

    /** Returns the straight distance to the goal, after spacing, by which a partial route's end is chosen. */
    public abstract double distance(int x, int y, int z);

    /** Returns whether no move lowers the estimate by more than its cost, so that A* need not expand a cell twice. */
    public boolean isConsistent() {
        return true;
    }

    /**
     * Returns a box in the grid that holds all of the goal's cells there. There is none for a goal that is a test, or that
     * lies outside the grid.
     *
     * @since 2.0
     */
    public Optional<Box> bounds() {
        return Optional.empty();
    }
}
