package dev.voxwend.solvers.compose;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Searches from the start and from the one goal by turns, until either is over. A* floods the open space around a
 * sheltered goal but leaves a sheltered start quickly, so one direction is often far cheaper, and a sealed goal ends
 * the query at once. Both must raise their bound to the same cost, so the one that is ahead gets the longer turns.
 */
public final class BothEnds extends RouteSearch {
    private static final int SHORT_TURN = 8;
    private static final int LONG_TURN = 16 * SHORT_TURN;

    private final RouteSearch forward;
    private final RouteSearch backward;
    private final ToLongFunction<Job> headStart;
    private @Nullable Job job;
    private RouteSearch running;
    private boolean backwardStarted;
    private long leftInTurn;

    public BothEnds(RouteSearch forward, RouteSearch backward) {
        this(forward, backward, LONG_TURN);
    }

    /** The forward search first expands this many cells alone. */
    public BothEnds(RouteSearch forward, RouteSearch backward, int headStart) {
        this(forward, backward, job -> headStart);
    }

    /** As above, with a head start of at least one cell that depends on the job. */
    public BothEnds(RouteSearch forward, RouteSearch backward, ToLongFunction<Job> headStart) {
        super(null);
        this.headStart = headStart;
        this.forward = forward;
        this.backward = backward;
        this.running = forward;
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job newJob) {
        job = newJob;
        forward.startAsPart(newJob, false);
        running = forward;
        backwardStarted = false;
        leftInTurn = headStart.applyAsLong(newJob);
    }

    @Override
    public long advance(long budget) {
        long done = 0;
        long inTurn;
        do {
            if (leftInTurn == 0) {
                changeTurn();
            }
            inTurn = running.advance(Math.min(budget - done, leftInTurn));
            leftInTurn -= inTurn;
            done += inTurn;
        } while (inTurn > 0 && done < budget && !running.isOver());
        if (running == backward && backward.hasFound()) {
            Cell goal = backward.goalOfBackwardRoute(Objects.requireNonNull(job));
            found(goal.x(), goal.y(), goal.z());
        } else {
            endAs(running);
        }
        return done;
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        if (running == forward) {
            forward.trace(x, y, z, trail);
        } else {
            backward.traceReversed(trail);
        }
    }

    private void changeTurn() {
        RouteSearch waiting = running;
        running = running == forward ? backward : forward;
        leftInTurn = !backwardStarted || running.bound() > waiting.bound() ? LONG_TURN : SHORT_TURN;
        if (!backwardStarted) {
            backward.startAsPart(Objects.requireNonNull(job), true);
            backwardStarted = true;
        }
    }
}
