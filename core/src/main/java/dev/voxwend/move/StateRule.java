package dev.voxwend.move;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;

/**
 * A rule of your own that remembers something along a route, such as the time or what is left in a tank. What it
 * remembers is its <em>state</em>, a number of zero or more. The same cell in another state is another place to the
 * search, so routes are exactly the cheapest that the rule allows, and may pass through a cell more than once.
 *
 * <pre>{@code
 * StateRule threeWetCells = (grid, from, wet, to) ->
 *         grid.type(to.x(), to.y(), to.z()) != PUDDLE ? wet : wet < 3 ? wet + 1 : StateRule.FORBIDDEN;
 * Movement cat = Movement.faces().withStateRule(threeWetCells);
 * }</pre>
 *
 * <p>A rule must give the same answers whenever the grid is the same, and may be asked from several threads. A search
 * that catches it breaking this contract ends with an {@link IllegalStateException} that says how.
 *
 * @since 2.0
 */
@FunctionalInterface
public interface StateRule {
    /** What {@link #next} returns for a move that is not allowed. */
    long FORBIDDEN = -1;

    /**
     * Returns the state after a move that the rest of the movement allows, or {@link #FORBIDDEN}.
     *
     * @param grid the grid to consult; a search of a lazy world notices edits only to cells that it read through this
     * @param to the same cell as {@code from} if the agent {@linkplain #waitCost waits}
     */
    long next(Grid grid, Cell from, long state, Cell to);

    /** Returns the state in which a route begins: 0 by default. */
    default long start(Grid grid, Cell at) {
        return 0;
    }

    /** Returns what an allowed move costs on top of its usual cost, from 0 to 1e290: nothing by default. */
    default double extraCost(Grid grid, Cell from, long state, Cell to) {
        return 0;
    }

    /** Returns whether a route that has come to its goal in this state may end there: always by default. */
    default boolean mayEnd(Grid grid, Cell at, long state) {
        return true;
    }

    /**
     * Returns whether one state is at least as good as another: it allows every move and every end that the other does,
     * at no greater cost, and is at least as good again after the move. The search then drops a route that comes to a
     * cell in the worse state and is no cheaper, which often saves nearly all of its work. By default no state is as
     * good as another.
     */
    default boolean dominates(long state, long other) {
        return state == other;
    }

    /**
     * Returns the cost of staying in a cell for one step, from 0 to 1e290. The default is infinity: no waiting. If
     * several rules allow it, the dearest counts, and every rule is asked about the step.
     */
    default double waitCost() {
        return Double.POSITIVE_INFINITY;
    }

    /** Returns a word for what the state is, under which {@link States} lists it: {@code state} by default. */
    default String name() {
        return "state";
    }

    /** Returns a few words on a state, for a display: by default the name and the number. */
    default String describe(long state) {
        return name() + " " + state;
    }
}
