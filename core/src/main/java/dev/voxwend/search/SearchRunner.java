package dev.voxwend.search;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Drives an {@link Algorithm} through one query after another. It hands out work in portions of about a tenth of a
 * millisecond and looks at the limits in between, so no algorithm has to.
 *
 * <p>In a lazy world the algorithm reads a {@link Snapshot}, and so needs to know nothing of edits or of chunks that are
 * not ready. It is started again if it has read a cell that changed, or has had to take a chunk for solid.
 */
final class SearchRunner {
    private static final long PORTION_NANOS = 100_000;
    private static final long FIRST_PORTION = 16;
    private static final long LARGEST_PORTION = 16_384;

    /** A world that changes every tick must not keep a mob searching for ever. */
    private static final int MOST_TRIES = 4;

    /** A search that lacks a chunk goes on for twice as far and this much more, to ask for several in one wait. */
    private static final long LOOK_AHEAD = 256;

    private static final long WAIT_NANOS = 200_000;

    private final String solverName;
    private final Grid world;
    private final @Nullable Snapshot snapshot;
    private final Algorithm algorithm;
    private final boolean keepsToBudget;
    private final long firstPortion;
    private final Job job;
    private final Endpoints endpoints;
    private final Conclusion conclusion;

    private boolean screening;
    private boolean waiting;
    private boolean algorithmStarted;

    /** Whether the search has ended, and what it read has been found to be the world as it is. */
    private boolean confirmed;

    private double slack;
    private long revision;
    private int tries;
    private long expanded;
    private long expandedBeforeTry;
    private long lookAheadUntil;
    private long elapsedNanos;
    private long portion;

    SearchRunner(SolverProvider provider, Grid world, Movement movement) {
        this.solverName = provider.name();
        this.world = world;
        snapshot = world instanceof Snapshot.Source lazy ? lazy.newSnapshot() : null;
        Grid grid = snapshot == null ? world : (Grid) snapshot;
        Moves moves = Moves.on(grid, movement);
        algorithm = provider.algorithm(grid, movement.withoutStateRules());
        keepsToBudget = provider.features().contains(Feature.LIMITS);
        // A single cell of a huge agent may take a millisecond.
        long body = (long) movement.agentSize(Axis.X) * movement.agentSize(Axis.Y) * movement.agentSize(Axis.Z);
        firstPortion = body > 64 ? 1 : FIRST_PORTION;
        job = new Job(moves, new RuleKeeper(moves, movement));
        endpoints = new Endpoints(moves, job.rules.movesToGoals());
        conclusion = new Conclusion(solverName, world, snapshot, movement, algorithm, job);
    }

    void begin(Query query, boolean continuesLast) {
        expanded = 0;
        elapsedNanos = 0;
        tries = 0;
        slack = query.slack();
        job.rules.begin(query);
        // A search that ended while it waited has left a question to the loading thread, whose answer would be too old.
        if (continuesLast && algorithmStarted && !waiting) {
            job.continuesLast = true;
            tries = 1;
            start(query);
        } else {
            tryAfresh(query);
        }
    }

    /** Runs the search to its end, and waits for chunks if it must. */
    Result finish(Query query) {
        Result result = run(query, Long.MAX_VALUE, Long.MAX_VALUE);
        while (result == null) {
            long began = System.nanoTime();
            LockSupport.parkNanos(WAIT_NANOS);
            elapsedNanos += System.nanoTime() - began;
            result = run(query, Long.MAX_VALUE, Long.MAX_VALUE);
        }
        return result;
    }

    /** Returns the result, or null if the slice ended before the search did, or the search must wait for a chunk. */
    @Nullable
    Result run(Query query, long sliceCells, long sliceNanos) {
        long cellsLeft = sliceCells;
        long began = System.nanoTime();
        long now = began;
        while (true) {
            Result result = review(query);
            Reason limit = result == null && (waiting || !job.isOver()) ? limitReached(query) : null;
            if (result != null || limit != null) {
                return limit != null ? end(query, limit) : result;
            }
            if (waiting || (!job.isOver() && (cellsLeft <= 0 || now - began >= sliceNanos))) {
                return null;
            }
            if (screening) {
                screenEndpoints(query);
            } else if (!job.isOver()) {
                long budget = Math.min(portion, Math.min(cellsLeft, query.maxExpanded() - expanded));
                budget = keepsToBudget ? budget : Long.MAX_VALUE;
                long done = job.tour != null ? job.tour.advance(budget) : algorithm.advance(budget);
                expanded += done;
                cellsLeft -= done;
            }
            long took = System.nanoTime() - now;
            now += took;
            elapsedNanos += took;
            resizePortion(took);
        }
    }

    /** Ends the search where it stands. */
    Result cancel(Query query) {
        Result result = job.isOver() ? review(query) : null;
        return result != null ? result : end(query, Reason.CANCELLED);
    }

    /** Returns whether the last slice ended early, for want of a chunk. */
    boolean isWaiting() {
        return waiting;
    }

    /** Returns the moves in the world as the present search sees it. */
    Moves moves() {
        return job.forwardMoves;
    }

    boolean wasRefusedChunk() {
        return snapshot != null && snapshot.wasRefusedChunk();
    }

    @Nullable
    Route partialRoute(Query query) {
        return conclusion.partialRoute(query, world.revision() != revision);
    }

    OptionalDouble knownCost(Cell start, Cell goal) {
        Moves moves = job.forwardMoves;
        boolean usable = snapshot == null
                && job.rules.isIdle()
                && moves.canOccupy(start.x(), start.y(), start.z())
                && moves.canOccupy(goal.x(), goal.y(), goal.z());
        return usable ? algorithm.knownCost(start, goal) : OptionalDouble.empty();
    }

    DistanceField wholeField(List<Cell> sources, boolean towardSources) {
        Moves moves = job.forwardMoves;
        List<Cell> usable = sources.stream()
                .filter(cell -> moves.canOccupy(cell.x(), cell.y(), cell.z()))
                .toList();
        return new DistanceField(
                world.bounds(), moves, algorithm.distances(usable, towardSources), usable, towardSources);
    }

    /** Returns the result if the search is over and holds. Otherwise it may start the search again, or make it wait. */
    private @Nullable Result review(Query query) {
        waiting = false;
        if (snapshot != null && query.waitsForChunks() && snapshot.lacksChunks()) {
            lookAheadUntil = Math.min(lookAheadUntil, 2 * expanded - expandedBeforeTry + LOOK_AHEAD);
            if (job.isOver() || (!screening && expanded >= Math.min(lookAheadUntil, query.maxExpanded()))) {
                waiting = !snapshot.fetchLacking();
                if (!waiting) {
                    // Limits must mean the same, however the chunks come.
                    expanded = expandedBeforeTry;
                    restart(query);
                }
            }
            return null;
        }
        Reason outcome = job.outcome;
        if (outcome == null) {
            return null;
        }
        Snapshot.State state = snapshot == null ? Snapshot.State.CURRENT : snapshot.compare();
        if (state == Snapshot.State.CURRENT) {
            confirmed = true;
            return conclude(query, outcome);
        }
        waiting = state == Snapshot.State.NOT_KNOWN_YET;
        if (!waiting && tries == MOST_TRIES) {
            return end(query, Reason.WORLD_CHANGED);
        }
        if (!waiting) {
            tryAfresh(query);
        }
        return null;
    }

    private @Nullable Result conclude(Query query, Reason outcome) {
        if (query.isField()) {
            return end(query, Reason.MEASURED);
        }
        job.rules.forgetObjection();
        Result arrived = outcome.equals(Reason.ARRIVED) ? conclusion.arrived(query, expanded) : null;
        if (arrived != null) {
            return arrived;
        }
        if (conclusion.callsForStates(query, outcome)) {
            restart(query);
            return null;
        }
        Reason reason = outcome.equals(Reason.ARRIVED) ? Reason.MAX_COST : outcome;
        if (reason.equals(Reason.MAX_COST) && job.tookSlack()) {
            // Only an exact search can show that no route is cheap enough.
            Route soFar = conclusion.partialRoute(query, false);
            slack = 0;
            restart(query);
            conclusion.earlierPartialRoute = soFar;
            return null;
        }
        return end(query, reason.equals(Reason.NO_ROUTE) && areGoalsBlocked(query) ? Reason.BLOCKED_GOAL : reason);
    }

    private Result end(Query query, Reason reason) {
        SettledCosts costs = job.settled;
        if (costs != null
                && !reason.equals(Reason.WORLD_CHANGED)
                && (reason.equals(Reason.MEASURED) || isTrusted(query))) {
            return conclusion.measured(
                    query, reason, expanded, snapshot == null ? world : (Grid) snapshot.freeze(), costs);
        }
        return conclusion.unfinished(query, reason, expanded, !confirmed && world.revision() != revision);
    }

    /** Returns whether what a stopped search has read is the world as it is. */
    private boolean isTrusted(Query query) {
        return snapshot == null
                || (!(query.waitsForChunks() && snapshot.lacksChunks())
                        && snapshot.compare() == Snapshot.State.CURRENT);
    }

    private void tryAfresh(Query query) {
        tries++;
        revision = world.revision();
        if (snapshot != null) {
            snapshot.clear();
        }
        restart(query);
    }

    private void restart(Query query) {
        algorithmStarted = false;
        job.continuesLast = false;
        conclusion.earlierPartialRoute = null;
        start(query);
    }

    private void start(Query query) {
        confirmed = false;
        expandedBeforeTry = expanded;
        lookAheadUntil = Long.MAX_VALUE;
        portion = firstPortion;
        job.reset(query, slack, solverName);
        endpoints.begin(query);
        screenEndpoints(query);
    }

    private void screenEndpoints(Query query) {
        screening = !endpoints.advance();
        job.setEndpoints(endpoints.starts(), query.wantsPartialRoute() ? query.goals() : endpoints.goals());
        if (screening) {
            return;
        }
        if (job.starts().isEmpty()) {
            job.outcome = Reason.BLOCKED_START;
        } else if (areGoalsBlocked(query) && !query.wantsPartialRoute()) {
            job.outcome = Reason.BLOCKED_GOAL;
        } else if (!query.via().isEmpty() && !job.rules.searchesStates()) {
            job.tour = new Tour(algorithm, job, query);
        } else {
            algorithm.start(job);
            algorithmStarted = true;
        }
    }

    private boolean areGoalsBlocked(Query query) {
        return !query.goals().isEmpty() && endpoints.goals().isEmpty();
    }

    /** In a lazy world any cell may cost a chunk, so a portion that was quick says little about the next. */
    private void resizePortion(long tookNanos) {
        if (tookNanos > PORTION_NANOS) {
            portion = Math.max(1, portion / 2);
        } else {
            portion = Math.min(2 * portion, snapshot != null ? FIRST_PORTION : LARGEST_PORTION);
        }
    }

    private @Nullable Reason limitReached(Query query) {
        if (Thread.currentThread().isInterrupted() || query.isCancelled()) {
            return Reason.CANCELLED;
        }
        if (expanded >= query.maxExpanded() && !waiting && !screening) {
            return Reason.MAX_EXPANDED;
        }
        return elapsedNanos >= query.timeoutNanos() ? Reason.TIMEOUT : null;
    }
}
