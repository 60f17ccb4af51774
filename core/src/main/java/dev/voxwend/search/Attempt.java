package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.internal.LateChunk;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.move.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes one query from its ends to a {@link Result} for the cells as they were read. It snaps and screens the ends, gives
 * the job to an algorithm, watches the goal's side, and starts a further pass where one is called for: without slack, with
 * states, or toward the nearest cells to a goal that is sealed off.
 */
final class Attempt {
    /** A shared search begins at every cell of its goal, so a larger region is searched for alone. */
    private static final int MOST_SHARED_CELLS = 4096;

    private static final int LARGEST_PIT = 32;
    private static final Query NONE_YET = Query.between(new Cell(0, 0, 0), new Cell(0, 0, 0));

    private final Workspace space;
    private final Job job;
    private final Conclusion conclusion;
    private final Endpoints endpoints;
    private final GoalSide goalSide;
    private final boolean keepsToBudget;

    /** The query as it was asked, and as it is being searched. */
    private Query asked = NONE_YET;

    private Query query = NONE_YET;

    /** For a search that begins at the goal, the most cells to expand; otherwise negative. */
    private long cellsFromGoal;

    /** If the goal is sealed off: where the search heads for in its place, and the goal's own target. */
    private @Nullable Gathering gathering;

    private @Nullable Target sealedGoal;

    /** The last stage of a field for a mover that breathes, once its cells have been measured without breath. */
    private @Nullable BreathCount breath;

    private double slack;
    private boolean screening;
    private boolean algorithmStarted;
    private boolean trustsCompiledMoves;
    private long expanded;
    private long expandedBeforePass;

    Attempt(Workspace space, Conclusion conclusion, boolean keepsToBudget) {
        this.space = space;
        this.conclusion = conclusion;
        this.keepsToBudget = keepsToBudget;
        job = space.job;
        endpoints = new Endpoints(space.moves, job.rules.movesToGoals());
        goalSide = new GoalSide(space.moves);
    }

    /** Takes a new query. One that begins at its goal may keep the cells that the last has expanded. */
    void begin(Query newQuery, long newCellsFromGoal, boolean continuesLast) {
        asked = newQuery;
        cellsFromGoal = newCellsFromGoal;
        expanded = 0;
        trustsCompiledMoves = true;
        slack = newQuery.slack();
        gathering = null;
        sealedGoal = null;
        beginPass(continuesLast, true);
    }

    /** Starts the query over in a world that has changed, or that has a chunk more. */
    void startOver() {
        trustsCompiledMoves &= !conclusion.isKnownBroken;
        slack = asked.slack();
        gathering = null;
        sealedGoal = null;
        beginPass(false, true);
    }

    /** Starts the present pass over without counting its cells, since limits must mean the same however chunks come. */
    void repeatPass() {
        expanded = expandedBeforePass;
        beginPassAfter(conclusion.earlierPartialRoute);
    }

    /** Searches for another route than the broken one from what is known already, and returns false if it cannot. */
    boolean searchOn() {
        CompiledSearch compiled = space.runningCompiled();
        boolean goesOn = compiled != null
                && sealedGoal == null
                && job.starts().stream().allMatch(this::canOccupy)
                && job.goals().stream().allMatch(this::canOccupy)
                && compiled.searchOn();
        conclusion.isKnownBroken &= !goesOn;
        return goesOn;
    }

    private boolean canOccupy(Cell cell) {
        return space.moves.canOccupy(cell.x(), cell.y(), cell.z());
    }

    Query query() {
        return query;
    }

    long expanded() {
        return expanded;
    }

    /** Returns what the last search found out about its goal, if that was sealed off. */
    @Nullable
    Gathering gathering() {
        return gathering;
    }

    long expandedInPass() {
        return expanded - expandedBeforePass;
    }

    /** Returns whether the next step expands no cell, and so is not held back by a limit on cells. */
    boolean isPreparing() {
        return screening || (breath != null && breath.isChecking());
    }

    /** Returns whether a search from the goal has cells that the next one could keep. */
    boolean canBeContinued() {
        return algorithmStarted && query.isBackward();
    }

    /** Returns whether the start of the last search from the goal leads to only a few cells. */
    boolean isStartTrapped() {
        CompiledSearch compiled = space.runningCompiled();
        Pocket.Neighbours onward = compiled != null ? compiled.reader::forEachFrom : space.moves::forEachFrom;
        return query.isBackward() && new Pocket(job.goals(), onward).isSealedWithin(LARGEST_PIT);
    }

    long bytes() {
        return space.bytes(expandedInPass())
                + goalSide.bytes()
                + (breath == null ? 0 : breath.bytes())
                + (job.settled == null ? 0 : job.settled.bytes());
    }

    /** Does some more of the work, and returns how many cells that expanded, which are at most so many. */
    long advance(long cells) {
        if (screening) {
            screenEndpoints();
            return 0;
        }
        if (breath != null) {
            long ways = breath.advance(cells);
            job.outcome = breath.isOver() ? Reason.MEASURED : null;
            expanded += ways;
            return ways;
        }
        if (expanded >= goalSide.due()) {
            watchGoalSide();
            return 0;
        }
        long budget = keepsToBudget ? Math.min(cells, goalSide.due() - expanded) : Long.MAX_VALUE;
        space.stopAtLateChunks(query.waitsForChunks() && space.runningCompiled() != null);
        long done = job.tour != null ? job.tour.advance(budget) : space.algorithm.advance(budget);
        space.stopAtLateChunks(false);
        expanded += done;
        return done;
    }

    /** Returns the result of a job that is over, or null if it has begun another pass. It may be repeated after a throw. */
    @Nullable
    Result conclude(Reason outcome) {
        conclusion.isKnownBroken = false;
        if (query.isField()) {
            return concludeField();
        }
        job.rules.forgetObjection();
        Result arrived = outcome.equals(Reason.ARRIVED) ? conclusion.arrived(query, expanded) : null;
        if (arrived != null) {
            return gathering == null
                    ? arrived
                    : new Result(gathering.why(), arrived.anyRoute(), 0, null, expanded, job.solver);
        }
        if (conclusion.callsForStates(query, outcome)) {
            beginPass(false, false);
            return null;
        }
        Reason reason = outcome.equals(Reason.ARRIVED) ? Reason.MAX_COST : outcome;
        if (reason.equals(Reason.MAX_COST) && job.tookSlack()) {
            // Only an exact search can show that no route is cheap enough.
            Route soFar = conclusion.partialRoute(query);
            slack = 0;
            beginPassAfter(soFar);
            return null;
        }
        return stop(reason.equals(Reason.NO_ROUTE) ? whyNoRoute() : reason);
    }

    private @Nullable Result concludeField() {
        if (breath != null) {
            return stop(Reason.MEASURED);
        }
        Result plain = conclusion.unfinished(query, Reason.MEASURED, expanded);
        breath = BreathCount.neededBy(plain);
        job.outcome = breath == null ? job.outcome : null;
        return breath == null ? plain : null;
    }

    /** Returns the result of the search as far as it has come. */
    Result stop(Reason reason) {
        if (breath != null) {
            return new Result(reason, null, 0, breath.field(), expanded, job.solver);
        }
        Result plain = conclusion.unfinished(query, reason, expanded);
        BreathCount count = BreathCount.neededBy(plain);
        return count == null ? plain : new Result(reason, null, 0, count.field(), expanded, job.solver);
    }

    private Reason whyNoRoute() {
        return gathering != null ? gathering.why() : areGoalsBlocked() ? Reason.BLOCKED_GOAL : Reason.NO_ROUTE;
    }

    private void beginPassAfter(@Nullable Route partialSoFar) {
        beginPass(false, false);
        conclusion.earlierPartialRoute = partialSoFar;
        if (partialSoFar != null) {
            space.restOn(partialSoFar.cells());
        }
    }

    private void beginPass(boolean continuesLast, boolean isFirst) {
        space.stopAtLateChunks(false);
        query = gathering != null ? query.withGoal(gathering.place()) : asked.snapped(space.moves);
        List<Cell> goalCells = cellsFromGoal < 0
                ? null
                : continuesLast ? job.starts() : GoalSide.cellsOf(query.goal(), space.moves, MOST_SHARED_CELLS);
        if (goalCells != null && !goalCells.isEmpty()) {
            query = query.fromGoal(goalCells, cellsFromGoal);
        }
        if (isFirst) {
            job.rules.begin(query);
            space.restsOnEarlierQuery = false;
        }
        algorithmStarted = false;
        expandedBeforePass = expanded;
        conclusion.earlierPartialRoute = null;
        breath = null;
        conclusion.isKnownBroken = false;
        goalSide.stop();
        job.continuesLast = continuesLast;
        job.awaited = query.waitsForChunks() ? space.snapshot : null;
        job.reset(query, slack, space.solverName);
        if (sealedGoal != null) {
            job.standInFor(sealedGoal);
        }
        chooseAlgorithm(continuesLast || (!isFirst && query.wantsPartialRoute()));
        endpoints.begin(query);
        screenEndpoints();
    }

    private void chooseAlgorithm(boolean keepsReads) {
        CompiledSearch compiled = space.compiled;
        space.algorithm = compiled != null && CompiledSearch.handles(job.needs()) ? compiled : space.own;
        if (compiled != null && !keepsReads) {
            // A field keeps the snapshot's chunks, to find its steps in. Walls for late chunks are the snapshot's too.
            compiled.forgetReads(query.isField() || !query.waitsForChunks() || !trustsCompiledMoves);
        }
    }

    private void screenEndpoints() {
        screening = !endpoints.advance();
        job.setEndpoints(endpoints.starts(), query.wantsPartialRoute() ? query.goals() : endpoints.goals());
        if (screening) {
            return;
        }
        if (job.starts().isEmpty()) {
            job.outcome = Reason.BLOCKED_START;
        } else if ((areGoalsBlocked() && !query.wantsPartialRoute()) || (cellsFromGoal >= 0 && !query.isBackward())) {
            job.outcome = Reason.BLOCKED_GOAL;
        } else if (!query.via().isEmpty() && !job.rules.searchesStates()) {
            job.tour = new Tour(space.own, job, query);
        } else {
            space.algorithm.start(job);
            algorithmStarted = true;
            beginGoalSide();
        }
    }

    private boolean areGoalsBlocked() {
        return !query.goals().isEmpty() && endpoints.goals().isEmpty();
    }

    /** For a whole route to one cell the solver's own methods search from both ends, and in a maze they are quicker. */
    private void beginGoalSide() {
        CompiledSearch compiled = space.runningCompiled();
        boolean isAlone = query.wantsPartialRoute() || query.goals().size() != 1;
        boolean isSlow =
                space.snapshot != null || asked.isChase() || space.movement.up().isPresent();
        if ((compiled != null || (isAlone && isSlow && space.own.allowsCoreMethods()))
                && sealedGoal == null
                && !query.isField()
                && !query.isBackward()
                && CompiledSearch.handles(job.needs())
                && space.movement.stateRules().isAtMostBreath()) {
            Snapshot snapshot = space.snapshot;
            long revision = snapshot == null ? 0 : query.waitsForChunks() ? snapshot.asOf() : -1;
            Pocket.Neighbours into = compiled != null ? compiled.reader::forEachInto : space.moves::forEachInto;
            goalSide.begin(query, job.target(), into, expanded, revision);
        }
    }

    private void watchGoalSide() {
        Snapshot snapshot = space.snapshot;
        if (space.isSpoilt(query)) {
            goalSide.stop();
            return;
        }
        boolean sealed = false;
        space.stopAtLateChunks(query.waitsForChunks());
        try {
            sealed = goalSide.takeTurn(expanded, job.starts());
        } catch (LateChunk late) {
            // The search may never need this chunk, so it does not wait for it.
            if (snapshot != null) {
                snapshot.forgetLacking();
            }
            goalSide.skipTurn(expanded);
        }
        space.stopAtLateChunks(false);
        if (sealed) {
            giveUpSealedGoal();
        }
    }

    private void giveUpSealedGoal() {
        space.restOn(goalSide.sealedPlaces());
        if (!query.wantsPartialRoute()) {
            job.exhausted();
            return;
        }
        space.restsOnEarlierQuery = goalSide.isApproachRemembered();
        sealedGoal = job.target();
        gathering = goalSide.gathering(whyNoRoute());
        Route soFar = conclusion.partialRoute(query);
        job.rules.forgetObjection();
        beginPassAfter(soFar);
    }
}
