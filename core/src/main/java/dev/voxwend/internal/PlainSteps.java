package dev.voxwend.internal;

/** Moves that can check a whole route in one tight loop. In a maze or on a game's map, that is much of a query's time. */
public interface PlainSteps {
    /**
     * Returns the cost of a route from a cell that the agent can occupy, if every step is a plain legal move that costs
     * its length. Otherwise it returns NaN, and the route must be checked move by move.
     *
     * @param at x, y and z of each cell
     */
    double costOfPlainSteps(int[] at);
}
