package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import java.util.List;

/**
 * Measures the legs of a {@link PlaceSearch}, and lists the cells of those that it chooses. A place's <em>room</em> is the
 * cells that can be reached from it without entering another, and its legs are the ways out.
 */
interface MeasuredRooms {
    /** Begins to measure the legs between a job's starts, its goals, and the cells that its rules mind. */
    void beginMeasuring(Job job, List<Cell> minded);

    /** Begins to list the cells of some legs, which are given from the end of the route backwards. */
    void beginListing(List<Leg> chosen);

    /** Measures or lists some more, and returns how many cells that expanded, which are at most so many. */
    long advance(long budget);

    /** Returns whether the measuring or the listing is over. */
    boolean isDone();

    List<Leg> legsFrom(Cell place);

    /** Returns whether cells were left out for their cost, so that having no route proves only that none is cheap. */
    boolean leftOutDearCells();

    /** Adds the cells of the chosen legs backwards, all but the start. */
    void trace(Trail trail);

    /**
     * The cheapest way from one place into another by a certain last move, which is the only one that a rule can mind.
     *
     * @param last the cell that the last move leaves
     */
    record Leg(Cell from, Cell last, Cell place, double cost) {}
}
