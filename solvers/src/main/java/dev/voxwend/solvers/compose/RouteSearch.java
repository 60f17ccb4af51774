package dev.voxwend.solvers.compose;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Algorithm;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@link Algorithm} that can also be a part of another: run from the goal, raced, or given up. As a part it keeps its
 * outcome to itself.
 */
public abstract class RouteSearch implements Algorithm {
    private final @Nullable String solverName;
    private Ending ending = Ending.NONE;
    private @Nullable Job watcher;

    /** The job, if this search is the whole of its algorithm. */
    private @Nullable Job reportTo;

    private boolean backward;
    private double unit;
    private double maxCost;
    private int endX;
    private int endY;
    private int endZ;

    /** Takes the name that results give for this search's work, or null if its parts do the work. */
    protected RouteSearch(@Nullable String solverName) {
        this.solverName = solverName;
    }

    @Override
    public final void start(Job job) {
        prepare(job, false, job);
        begin(job.starts(), job.goals(), job);
    }

    /** Forgets the last search and prepares one from the starts or, backward, from the goals. */
    public final void startAsPart(Job job, boolean fromGoals) {
        prepare(job, fromGoals, null);
        begin(fromGoals ? job.goals() : job.starts(), fromGoals ? job.starts() : job.goals(), job);
    }

    /** Does the same between other cells than the job's own, for moves that are the same both ways. */
    public final void startAsPart(Job job, List<Cell> origins, List<Cell> targets) {
        prepare(job, false, null);
        begin(origins, targets, job);
    }

    private void prepare(Job job, boolean fromGoals, @Nullable Job listening) {
        ending = Ending.NONE;
        watcher = job.isWatched() ? job : null;
        reportTo = listening;
        backward = fromGoals;
        unit = unitOfCost(job);
        maxCost = job.maxCost() / unit;
        if (solverName != null) {
            job.delegatedTo(solverName);
        }
    }

    protected abstract void begin(List<Cell> origins, List<Cell> targets, Job job);

    /** Returns the cost that this search counts as 1. By default it counts steps across faces, which cost the same. */
    protected double unitOfCost(Job job) {
        return job.moves().minCost();
    }

    /** Returns a cost that no route is below, which rises as the search goes on. */
    public double bound() {
        return 0;
    }

    public final boolean isOver() {
        return ending != Ending.NONE;
    }

    protected final boolean isBackward() {
        return backward;
    }

    protected final double maxCost() {
        return maxCost;
    }

    protected final boolean isWatched() {
        return watcher != null;
    }

    protected final void expanded(int x, int y, int z, double cost) {
        if (watcher != null) {
            watcher.expanded(x, y, z, cost * unit);
        }
    }

    protected final void found(int x, int y, int z) {
        ending = Ending.FOUND;
        endX = x;
        endY = y;
        endZ = z;
        if (reportTo != null) {
            reportTo.found(x, y, z);
        }
    }

    /** Ends without a route, which proves that there is none unless cells were left out for their cost. */
    protected final void giveUp(boolean overCost) {
        ending = overCost ? Ending.TOO_COSTLY : Ending.EXHAUSTED;
        if (reportTo != null && overCost) {
            reportTo.tooCostly();
        } else if (reportTo != null) {
            reportTo.exhausted();
        }
    }

    /** Takes over a part's outcome, if it has one. */
    protected final void endAs(RouteSearch part) {
        if (part.hasFound()) {
            found(part.endX, part.endY, part.endZ);
        } else if (part.isOver()) {
            giveUp(part.ending == Ending.TOO_COSTLY);
        }
    }

    /** Returns whether this search would rather that a {@link Handover} went on with another. */
    public boolean withdraws() {
        return false;
    }

    public final boolean hasFound() {
        return ending == Ending.FOUND;
    }

    /** Returns the goal at which the route of a backward search began. One that begins at several must override this. */
    protected Cell goalOfBackwardRoute(Job job) {
        return job.goals().get(0);
    }

    /** Adds the route that was found, from its origin to its end. */
    final void traceReversed(Trail trail) {
        trace(endX, endY, endZ, trail);
        trail.reverse();
    }

    private enum Ending {
        NONE,
        FOUND,
        EXHAUSTED,
        TOO_COSTLY
    }
}
