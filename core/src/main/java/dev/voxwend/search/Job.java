package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.internal.LateChunk;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StateMoves;
import dev.voxwend.move.Target;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One query as an {@link Algorithm} sees it, and the place where it reports its progress and the outcome. */
public final class Job {
    final Moves forwardMoves;
    final RuleKeeper rules;
    private Moves moves;
    private List<Cell> starts = List.of();
    private List<Cell> goals = List.of();
    private @Nullable Goal askedGoal;
    private @Nullable Target target;

    /** What a partial route is to come near, if the search heads for other cells because that cannot be reached. */
    private @Nullable Target unreachable;

    /** Whether the search may leave out cells, in a way that depends on earlier queries. */
    boolean mayTakeShortcuts;

    boolean backward;

    /** The snapshot of a lazy world, if this job waits for its chunks. */
    @Nullable
    Snapshot awaited;

    private Set<Feature> needs = Set.of();
    private double maxCost;
    private double slack;
    private boolean tookSlack;

    /** Whether an any-angle route is known to be the shortest. */
    boolean isShortestPromised;

    private boolean partialRoute;
    private @Nullable SearchListener listener;
    private double nearestDistance;
    private double nearestCost;

    String solver = "";

    @Nullable
    Reason outcome;

    boolean continuesLast;

    /** The field so far, if the query asks for one. */
    @Nullable
    CubeCosts settled;

    /** The goal that was found, and the expanded cell nearest to one, each as x, y, z. */
    final int[] goal = new int[3];

    final int[] nearest = new int[3];

    /** The legs of a route through waypoints, if that is how it is being searched. */
    @Nullable
    Tour tour;

    Job(Moves moves, RuleKeeper rules) {
        this.rules = rules;
        this.forwardMoves = moves;
        this.moves = moves;
    }

    void reset(Query query, double allowedSlack, String solverName) {
        moves = query.isBackward()
                ? forwardMoves.reversed()
                : query.isAnyAngle() ? forwardMoves.anyAngle() : rules.moves();
        askedGoal = query.goal();
        target = null;
        unreachable = null;
        backward = query.isBackward();
        // Where such a search stops, and how long its route is, must not depend on earlier queries.
        mayTakeShortcuts = !backward && allowedSlack == 0 && query.maxExpanded() == Long.MAX_VALUE;
        needs = rules.needs(query);
        tour = null;
        maxCost = query.maxCost();
        slack = allowedSlack;
        tookSlack = false;
        isShortestPromised = false;
        partialRoute = query.wantsPartialRoute();
        listener = query.listener();
        settled = query.isField() ? new CubeCosts() : null;
        nearestDistance = Double.POSITIVE_INFINITY;
        solver = solverName;
        outcome = null;
    }

    void setEndpoints(List<Cell> usableStarts, List<Cell> usableGoals) {
        starts = usableStarts;
        goals = usableGoals;
    }

    /**
     * Returns the features that the query needs, besides those of the grid and the movement.
     *
     * @since 1.1
     */
    public Set<Feature> needs() {
        return needs;
    }

    /**
     * Returns the moves to search by.
     *
     * @since 1.1
     */
    public Moves moves() {
        return moves;
    }

    /**
     * Returns whether this job differs from the last only in its one goal cell and its limits, in the same grid. An
     * algorithm may then keep the cells that it has expanded, and need only turn toward the new goal.
     *
     * @since 1.1
     */
    public boolean continuesLast() {
        return continuesLast;
    }

    /**
     * Returns the test and the estimate for the goal, whether that is cells or a region.
     *
     * @since 1.1
     */
    public Target target() {
        if (target == null) {
            Goal asked = Objects.requireNonNull(askedGoal);
            // Blocked goals would only lead a search astray.
            boolean someBlocked =
                    !goals.isEmpty() && goals.size() < asked.cells().size();
            target = moves.toward(someBlocked ? Goal.anyOf(goals) : asked);
        }
        return target;
    }

    /**
     * Returns the query's {@linkplain Query#withSlack slack}, often 0. An algorithm that has called this may end with any
     * route within it, and one that has not is taken to be exact.
     *
     * @since 1.1
     */
    public double takeSlack() {
        tookSlack = slack > 0;
        return slack;
    }

    /**
     * Declares that the any-angle route which this search finds is the shortest of its kind. Without this, its {@linkplain
     * Result#bound bound} is the cost of a straight line.
     *
     * @since 2.0
     */
    public void promiseShortest() {
        isShortestPromised = true;
    }

    /**
     * Returns the moves between cells and states, for a job that {@linkplain #needs needs} {@link Feature#STATE_RULES}.
     * Its route ends at a goal only in a state that {@linkplain StateMoves#mayEnd may end}. {@link Algorithm#trace} adds
     * that route's cells, or for a partial route those of the cheapest way to the cell in any state.
     *
     * @since 2.0
     */
    public StateMoves stateMoves() {
        return rules.stateMoves();
    }

    /** Returns the starts: at least one, and the agent can occupy each. */
    public List<Cell> starts() {
        return starts;
    }

    /**
     * Returns the goals: at least one, and the agent can occupy each unless a partial route is wanted. Only with {@link
     * Feature#GOAL_REGIONS} may there be none.
     */
    public List<Cell> goals() {
        return goals;
    }

    /** Returns the cost past which routes are of no use, often infinity. Heeding it only saves work. */
    public double maxCost() {
        return maxCost * (1 + Rounding.LONGEST_SEARCH);
    }

    /** Returns whether {@link Algorithm#trace} may be called for a cell that is not a goal. */
    public boolean wantsPartialRoute() {
        return partialRoute;
    }

    /** Returns whether {@link #expanded} does anything, so that a hot loop can leave it out. */
    public boolean isWatched() {
        return partialRoute || listener != null || settled != null;
    }

    /** Reports a cell as it is expanded, with the cost of the route to it. */
    public void expanded(int x, int y, int z, double cost) {
        if (listener != null) {
            listener.expanded(x, y, z);
        }
        if (settled != null && isAffordable(cost)) {
            settled.put(x, y, z, cost);
        }
        if (partialRoute && isAffordable(cost)) {
            double distance = distanceLeft(x, y, z);
            if (distance < nearestDistance || (distance == nearestDistance && cost < nearestCost)) {
                nearestDistance = distance;
                nearestCost = cost;
                place(nearest, x, y, z);
            }
        }
    }

    /**
     * Returns whether {@link #runUnlessChunkIsLate} can ever say no, so that a hot loop can leave it out.
     *
     * @since 2.0
     */
    public boolean mayWaitForChunks() {
        return awaited != null;
    }

    /**
     * Runs a step that reads the grid, such as looking at a cell's moves, unless it needs a chunk that is not ready. The
     * step is then cut short at that read, and this returns false. The algorithm should return from {@link
     * Algorithm#advance}, and repeat the step in the next call, by when the chunk will have come. An algorithm that reads
     * without this is started over after each wait.
     *
     * @since 2.0
     */
    public boolean runUnlessChunkIsLate(Runnable step) {
        Snapshot snapshot = awaited;
        if (snapshot == null) {
            step.run();
            return true;
        }
        snapshot.stopAtLateChunks(true);
        try {
            step.run();
            return true;
        } catch (LateChunk late) {
            return false;
        } finally {
            snapshot.stopAtLateChunks(false);
        }
    }

    /** Ends the search: this goal is the cheapest to reach. */
    public void found(int x, int y, int z) {
        outcome = Reason.ARRIVED;
        place(goal, x, y, z);
    }

    /** Ends the search: no goal can be reached at any cost. */
    public void exhausted() {
        outcome = Reason.NO_ROUTE;
    }

    /** Ends the search: no goal can be reached within {@link #maxCost}. */
    public void tooCostly() {
        outcome = Reason.MAX_COST;
    }

    /**
     * Ends the search: it has met more states than there is room for.
     *
     * @since 2.0
     */
    public void tooManyStates() {
        outcome = Reason.MAX_MEMORY;
    }

    /** Returns whether the search has been ended, for an algorithm that runs others. */
    public boolean isOver() {
        return outcome != null;
    }

    /** Names the solver that does the work, for an algorithm that runs others. */
    public void delegatedTo(String solverName) {
        solver = solverName;
    }

    /** Has a partial route come near another target than the one that the search heads for. */
    void standInFor(Target real) {
        unreachable = real;
    }

    double distanceLeft(int x, int y, int z) {
        return (unreachable != null ? unreachable : target()).distance(x, y, z);
    }

    boolean hasExpandedAny() {
        return nearestDistance != Double.POSITIVE_INFINITY;
    }

    boolean isAffordable(double cost) {
        return cost <= maxCost * (1 + Rounding.GIVEN_NUMBER);
    }

    double allowedSlack() {
        return slack;
    }

    boolean tookSlack() {
        return tookSlack;
    }

    /** Returns a cost that no route is below, given that of the route which was found. */
    double boundFor(double cost) {
        boolean unproved = needs.contains(Feature.ANY_ANGLE) && !isShortestPromised;
        double least = cost;
        for (int i = 0; (tookSlack || unproved) && i < starts.size(); i++) {
            Cell start = starts.get(i);
            least = Math.min(least, target().estimate(start.x(), start.y(), start.z()));
        }
        return unproved ? least : Math.max(least, cost / (1 + slack));
    }

    private static void place(int[] cell, int x, int y, int z) {
        cell[0] = x;
        cell[1] = y;
        cell[2] = z;
    }
}
