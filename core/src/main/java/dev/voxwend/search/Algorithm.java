package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The search itself, as a plugin writes it: a workspace for one grid and one thread, run a few cells at a time. The
 * {@link Solver} around it deals with blocked endpoints, limits, cancellation and slices, and checks and prices the
 * route.
 */
public interface Algorithm {
    /** Forgets the last search, which may have been abandoned at any point, and prepares this one. */
    void start(Job job);

    /**
     * Searches on until the job has been told the outcome or the budget is spent. The outcome must not depend on how
     * the work is divided. Without {@link Feature#LIMITS} the budget is {@link Long#MAX_VALUE}.
     *
     * @param budget the most cells to expand, at least 1
     * @return how many were expanded; 0 is allowed for a short spell of other work
     */
    long advance(long budget);

    /**
     * Adds to the trail a shortest route to a cell, backwards: that cell first and a start last. The cell is the one
     * given to {@link Job#found} or, with {@link Feature#PARTIAL_ROUTES}, any given to {@link Job#expanded}.
     */
    void trace(int x, int y, int z, Trail trail);

    /**
     * Measures the cost between the sources and every cell of a built grid, for {@link Feature#DISTANCE_FIELDS}. Later
     * searches must not change the answer.
     *
     * @param sources cells that the agent can occupy, possibly none
     * @param towardSources whether routes end at the sources rather than begin there
     */
    default Distances distances(List<Cell> sources, boolean towardSources) {
        throw new UnsupportedOperationException("declared distance fields without overriding Algorithm.distances");
    }

    /**
     * Returns the cost of a shortest route between two cells that the agent can occupy, or infinity if there is none,
     * provided that it is known without a search, as from an {@link Index}. The last search may be forgotten.
     *
     * @since 1.1
     */
    default OptionalDouble knownCost(Cell start, Cell goal) {
        return OptionalDouble.empty();
    }

    /**
     * Returns whether core may use methods of its own where they are quicker, as it does for {@code auto}. It then
     * searches for a walker in a lazy world by itself, on compiled moves, and looks from the goal's side for a goal that
     * cannot be reached. By default it may not, so that a solver that is chosen by name does all of its own work.
     *
     * @since 2.0
     */
    default boolean allowsCoreMethods() {
        return false;
    }

    /** The numbers behind a {@link DistanceField}. */
    @FunctionalInterface
    interface Distances {
        /** Returns the cost for a cell inside the grid, or infinity if it has no route. */
        double at(int x, int y, int z);
    }
}
