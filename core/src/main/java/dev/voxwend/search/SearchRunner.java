package dev.voxwend.search;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.LateChunk;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Drives one query after another. It hands an {@link Attempt} its work in portions of about a tenth of a millisecond and
 * looks at the limits in between, so no algorithm has to.
 *
 * <p>In a lazy world an algorithm reads a {@link Snapshot}, and needs to know nothing of edits or of chunks that are not
 * ready. {@link ChunkWait} deals with those chunks, and {@link EditReview} with the edits.
 */
final class SearchRunner {
    private static final long PORTION_NANOS = 100_000;
    private static final long FIRST_PORTION = 16;
    private static final long LARGEST_PORTION = 16_384;
    private static final long WAIT_NANOS = 200_000;

    /** A lazy world has no end, so a search without a limit on its cells needs this one. */
    static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 4;

    /** A cell takes some thirty times as long to repair as to measure, but so many are always worth repairing. */
    private static final long MOST_REPAIRED = 4096;

    private final Workspace space;
    private final Job job;
    private final Conclusion conclusion;
    private final Attempt attempt;
    private final @Nullable ChunkWait chunks;
    private final @Nullable EditReview edits;
    private final long firstPortion;

    /** The result for the cells as they were read, while it is being held to the edits. */
    private @Nullable Result unreviewed;

    /** A search that is run whole and waits for no chunk may be on the loading thread, which then cannot help it. */
    private boolean mayWait;

    private boolean waiting;
    private long elapsedNanos;
    private long portion;

    SearchRunner(SolverProvider provider, Grid world, Movement movement) {
        space = new Workspace(provider, world, movement);
        job = space.job;
        conclusion = new Conclusion(space);
        attempt = new Attempt(space, conclusion, provider.features().contains(Feature.LIMITS));
        Snapshot snapshot = space.snapshot;
        chunks = snapshot == null ? null : new ChunkWait(snapshot, movement);
        edits = snapshot == null ? null : new EditReview(space, snapshot, conclusion);
        // A single cell of a huge agent may take a millisecond.
        long body = (long) movement.agentSize(Axis.X) * movement.agentSize(Axis.Y) * movement.agentSize(Axis.Z);
        firstPortion = body > 64 ? 1 : FIRST_PORTION;
    }

    void begin(Query query) {
        beginAtGoal(query, -1, false);
    }

    /** As {@link Solver#beginAtGoal}. With a negative number of cells it begins at the start. */
    void beginAtGoal(Query query, long cells, boolean continuesLast) {
        boolean continues = continuesLast
                && attempt.canBeContinued()
                && !waiting
                && !space.isSpoilt(query)
                && (edits == null || !edits.hasSeenChange());
        if (space.snapshot != null && !continues) {
            space.snapshot.clear();
        }
        if (chunks != null && edits != null) {
            chunks.begin();
            edits.begin();
        }
        unreviewed = null;
        mayWait = true;
        waiting = false;
        elapsedNanos = 0;
        portion = firstPortion;
        attempt.begin(query, cells, continues);
    }

    /** Runs the search to its end, and waits for chunks if it must. */
    Result finish() {
        mayWait = attempt.query().waitsForChunks();
        Result result = run(Long.MAX_VALUE, Long.MAX_VALUE);
        while (result == null) {
            long began = System.nanoTime();
            LockSupport.parkNanos(WAIT_NANOS);
            elapsedNanos += System.nanoTime() - began;
            result = run(Long.MAX_VALUE, Long.MAX_VALUE);
        }
        return result;
    }

    /** Returns the result, or null if the slice ended before the search did, or the search must wait for a chunk. */
    @Nullable
    Result run(long sliceCells, long sliceNanos) {
        long cellsLeft = sliceCells;
        long began = System.nanoTime();
        long now = began;
        while (true) {
            Result result = review();
            Reason limit = result == null && (waiting || !job.isOver()) ? limitReached() : null;
            if (result != null || limit != null) {
                return limit != null ? stop(limit) : result;
            }
            if (waiting || (!job.isOver() && (cellsLeft <= 0 || now - began >= sliceNanos))) {
                return null;
            }
            if (!job.isOver()) {
                long allowed = attempt.query().maxExpanded() - attempt.expanded();
                cellsLeft -= attempt.advance(Math.min(portion, Math.min(cellsLeft, allowed)));
            }
            long took = System.nanoTime() - now;
            now += took;
            elapsedNanos += took;
            resizePortion(took);
        }
    }

    /** Ends the search where it stands. */
    Result cancel() {
        Result result = job.isOver() ? review() : null;
        return result != null ? result : stop(Reason.CANCELLED);
    }

    /** Returns whether the last slice ended early, for want of a chunk. */
    boolean isWaiting() {
        return waiting;
    }

    /** Returns whether it waits for a chunk that may never come. */
    boolean isRefusedAChunk() {
        return waiting && space.snapshot != null && space.snapshot.lacksRefusedChunk();
    }

    /** Returns a test of whether the chunk that it waits for has come. */
    BooleanSupplier watchChunk() {
        return Objects.requireNonNull(space.snapshot).watchLacking();
    }

    Moves moves() {
        return space.moves;
    }

    long expanded() {
        return attempt.expanded();
    }

    boolean isStartTrapped() {
        return attempt.isStartTrapped();
    }

    @Nullable
    Gathering gathering() {
        return attempt.gathering();
    }

    long bytes() {
        return attempt.bytes();
    }

    @Nullable
    Route partialRoute() {
        Route route = conclusion.partialRoute(attempt.query());
        return edits != null && edits.mayBeOutdated() ? edits.legalPartNow(attempt.query(), route) : route;
    }

    OptionalDouble knownCost(Cell start, Cell goal) {
        Moves moves = space.moves;
        boolean usable = space.snapshot == null
                && job.rules.isIdle()
                && moves.canOccupy(start.x(), start.y(), start.z())
                && moves.canOccupy(goal.x(), goal.y(), goal.z());
        return usable ? space.own.knownCost(start, goal) : OptionalDouble.empty();
    }

    DistanceField wholeField(List<Cell> sources, boolean towardSources) {
        FieldRules rules = new FieldRules(
                space.world,
                space.movement,
                sources,
                towardSources,
                Double.POSITIVE_INFINITY,
                FieldRules.Unready.AWAITED);
        return BreathCount.of(
                new DistanceField(rules, space.own.distances(rules.usableSources(), towardSources), true));
    }

    /** Returns a repaired field, or null if it is to be measured again: that is quicker, or unready chunks are its walls. */
    @Nullable
    DistanceField repair(DistanceField old, Box changed, boolean canMeasure) {
        if (space.snapshot != null) {
            return LazyRepair.repair(old, space.snapshot, space.moves);
        }
        long most = canMeasure ? MOST_REPAIRED + space.world.bounds().cellCount() / 32 : Long.MAX_VALUE;
        CubeCosts costs = FieldRepair.repair(old.rules, old.distances, space.moves, List.of(changed), most);
        return costs == null ? null : BreathCount.ofRepaired(old, old.rules.on(space.world), costs, List.of(changed));
    }

    /** Returns the result if the search is over and holds. Otherwise it may have the search go on, or wait. */
    private @Nullable Result review() {
        waiting = false;
        if (edits != null) {
            edits.watch();
        }
        if (chunks != null && attempt.query().waitsForChunks() && !haveChunksCome(chunks)) {
            return null;
        }
        Reason outcome = job.outcome;
        if (outcome == null) {
            return null;
        }
        space.stopAtLateChunks(attempt.query().waitsForChunks());
        try {
            Result result = unreviewed != null ? unreviewed : attempt.conclude(outcome);
            unreviewed = result;
            return result == null || edits == null ? result : afterEdits(edits, result);
        } catch (LateChunk late) {
            return null;
        } finally {
            space.stopAtLateChunks(false);
        }
    }

    private boolean haveChunksCome(ChunkWait wait) {
        boolean mayRunOn = !job.isOver()
                && (attempt.isPreparing()
                        || attempt.expanded() < attempt.query().maxExpanded());
        ChunkWait.Next next = wait.decide(attempt.isPreparing() ? 0 : attempt.expandedInPass(), mayRunOn);
        waiting = next == ChunkWait.Next.WAIT;
        if (next == ChunkWait.Next.START_OVER) {
            unreviewed = null;
            attempt.repeatPass();
        }
        return next == ChunkWait.Next.NONE_LACKING;
    }

    private @Nullable Result afterEdits(EditReview review, Result asRead) {
        EditReview.Next next = review.review(attempt.query(), asRead, mayWait);
        waiting = next == EditReview.Next.WAIT;
        if (next == EditReview.Next.SEARCH_ON && attempt.searchOn()) {
            unreviewed = null;
        } else if (next == EditReview.Next.START_OVER) {
            unreviewed = null;
            review.startOver();
            attempt.startOver();
        }
        return next == EditReview.Next.DELIVER ? review.verdict() : null;
    }

    private Result stop(Reason reason) {
        // A field's costs belong to the chunks as they were before the review.
        Result measured = attempt.query().isField() ? unreviewed : null;
        Result result = measured != null ? measured : attempt.stop(reason);
        return edits == null ? result : edits.withoutWaiting(attempt.query(), result);
    }

    /** In a lazy world any cell may cost a chunk, so a quick portion says little of the next. A compiled search knows. */
    private void resizePortion(long tookNanos) {
        boolean mayLoad = space.snapshot != null && space.runningCompiled() == null;
        portion = tookNanos > PORTION_NANOS
                ? Math.max(1, portion / 2)
                : Math.min(2 * portion, mayLoad ? FIRST_PORTION : LARGEST_PORTION);
    }

    private @Nullable Reason limitReached() {
        Query query = attempt.query();
        if (Thread.currentThread().isInterrupted() || query.isCancelled()) {
            return Reason.CANCELLED;
        }
        if (attempt.expanded() >= query.maxExpanded() && !waiting && !attempt.isPreparing()) {
            return Reason.MAX_EXPANDED;
        }
        if (space.snapshot != null && query.maxExpanded() == Long.MAX_VALUE && attempt.bytes() > MOST_BYTES) {
            return Reason.MAX_MEMORY;
        }
        return elapsedNanos >= query.timeoutNanos() ? Reason.TIMEOUT : null;
    }
}
