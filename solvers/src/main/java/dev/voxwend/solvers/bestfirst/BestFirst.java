package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.collect.BucketFrontier;
import dev.voxwend.solvers.collect.Frontier;
import dev.voxwend.solvers.collect.HeapFrontier;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.space.DoublePages;
import dev.voxwend.solvers.space.IntPages;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Expands cells in the order of their cost so far plus an estimate of the rest: A*, or without the estimate Dijkstra's
 * algorithm. It takes its moves and its target from core, so it serves every grid, movement and goal. Its
 * {@link Nodes} are cells or, for a route with a memory, cells in some state.
 *
 * <p>With slack the estimate counts {@code 1 + slack} times. That is Pohl's weighted A*, whose route costs at most that
 * factor more than the shortest, even though no cell is expanded twice.
 */
public final class BestFirst extends RouteSearch {
    private static final int NONE = Nodes.NONE;
    private static final int ORIGINS_AT_ONCE = 256;

    /** A cell is not worth expanding again for a gain that may be only rounding. */
    private static final double REAL_GAIN = 1 + Rounding.SHORT_SUM;

    private final Frontier frontier;
    private final boolean guided;
    private final Nodes nodes;
    private final DoublePages costs;
    private final IntPages parents;
    private final IntList waiting = new IntList();

    private List<Cell> origins = List.of();
    private int originsEntered;
    private double estimateFactor;
    private boolean reopens;
    private boolean exploresAllWithinCost;

    /** Whether dear cells stay in the frontier, for a later goal, and the search ends when only those are left. */
    private boolean endsAtMaxCost;

    private int current;
    private double currentCost;
    private int bestEnd;
    private double bestCost;
    private boolean overCost;

    /** In a lazy world the moves of the current node are looked at in a step of their own, which may have to be repeated. */
    private @Nullable Job lazyJob;

    private boolean owesMoves;
    private final Runnable lookAround = this::lookAround;

    private BestFirst(Nodes nodes, Frontier frontier, boolean guided) {
        super(guided ? "astar" : "dijkstra");
        this.frontier = frontier;
        this.guided = guided;
        this.nodes = nodes;
        costs = nodes.costs;
        parents = nodes.parents;
        nodes.search = this;
    }

    public static BestFirst dijkstra(Grid grid, Moves moves) {
        return dijkstra(new CellNodes(grid.bounds()), moves);
    }

    static BestFirst dijkstra(Nodes nodes, Moves moves) {
        return new BestFirst(nodes, BucketFrontier.orHeap(moves.minCost(), moves.maxCost()), false);
    }

    public static BestFirst aStar(Grid grid) {
        return over(new CellNodes(grid.bounds()), true);
    }

    static BestFirst over(Nodes nodes, boolean guided) {
        return new BestFirst(nodes, new HeapFrontier(), guided);
    }

    @Override
    protected double unitOfCost(Job job) {
        return 1;
    }

    @Override
    protected void begin(List<Cell> newOrigins, List<Cell> targets, Job job) {
        Moves forward = job.moves();
        nodes.moves = isBackward() ? forward.reversed() : forward;
        nodes.target = isBackward() ? nodes.moves.toward(Goal.anyOf(targets)) : job.target();
        estimateFactor = guided ? 1 + job.takeSlack() : 0;
        reopens = guided && !nodes.target.isConsistent();
        exploresAllWithinCost = job.wantsPartialRoute();
        endsAtMaxCost = estimateFactor == 1 && !exploresAllWithinCost;
        overCost = false;
        owesMoves = false;
        lazyJob = job.mayWaitForChunks() ? job : null;
        if (job.continuesLast() && endsAtMaxCost && frontier instanceof HeapFrontier heap) {
            turnToward(targets.get(0), heap);
            return;
        }
        origins = newOrigins;
        originsEntered = 0;
        bestEnd = NONE;
        nodes.clear();
        frontier.clear(estimateFactor <= 1 && !reopens);
    }

    /** Begins as a part of a job, from one cell in place of its starts. */
    void startFrom(Cell origin, Job job) {
        startAsPart(job, false);
        origins = List.of(origin);
    }

    boolean leftOutDearCells() {
        return overCost;
    }

    /** The costs of expanded cells hold for any goal. Only the order of the frontier depends on it. */
    private void turnToward(Cell goal, HeapFrontier heap) {
        if (isExpanded(nodes.nodeAt(goal.x(), goal.y(), goal.z()))) {
            found(goal.x(), goal.y(), goal.z());
            return;
        }
        waiting.clear();
        heap.copyTo(waiting);
        heap.clear(true);
        if (bestEnd != NONE) {
            // The last goal's moves were never looked at.
            costs.set(bestEnd, bestCost);
            waiting.add(bestEnd);
            bestEnd = NONE;
        }
        for (int i = 0; i < waiting.size(); i++) {
            int node = waiting.get(i);
            if (!isExpanded(node)) {
                heap.add(node, costs.get(node) + nodes.target.estimate(nodes.x(node), nodes.y(node), nodes.z(node)));
            }
        }
    }

    private boolean isExpanded(int node) {
        return Double.doubleToRawLongBits(costs.get(node)) < 0;
    }

    @Override
    public long advance(long budget) {
        if (originsEntered < origins.size() && !enterOrigins()) {
            return 0;
        }
        long done = 0;
        while (done < budget && !isOver()) {
            if (owesMoves) {
                owesMoves = !Objects.requireNonNull(lazyJob).runUnlessChunkIsLate(lookAround);
                if (owesMoves) {
                    break;
                }
                done++;
                continue;
            }
            // Buckets are not sorted inside, so a cheaper end may still wait in the one that is being emptied.
            if (bestEnd != NONE && (frontier.isEmpty() || frontier.floor() >= bestCost)) {
                foundBestEnd();
            } else if (frontier.isEmpty()) {
                giveUp(overCost);
            } else if (endsAtMaxCost && frontier.floor() > maxCost()) {
                giveUp(true);
            } else {
                done += expand(frontier.remove(), lazyJob != null) && !owesMoves ? 1 : 0;
            }
        }
        return done;
    }

    @Override
    public double bound() {
        if (estimateFactor > 1) {
            // With slack the frontier bounds nothing. BothEnds gives the longer turns to the higher bound, so this
            // keeps
            // the search from the goal to short ones, which are enough to show that the goal is sealed in.
            return isBackward() ? 0 : 1;
        }
        return frontier.isEmpty() ? Double.POSITIVE_INFINITY : frontier.floor();
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        nodes.trace(nodes.nodeAt(x, y, z), trail);
    }

    /** Returns the cheapest end that has been expanded, if any has. */
    public @Nullable Cell bestEnd() {
        return bestEnd == NONE ? null : new Cell(nodes.x(bestEnd), nodes.y(bestEnd), nodes.z(bestEnd));
    }

    /** Goes on past the first end until the {@link #bound} is over a limit, and reports the other ends that it meets. */
    public long expandUpTo(double limit, long budget, Consumer<Cell> ends) {
        long done = 0;
        while (done < budget && bound() <= limit) {
            int node = frontier.remove();
            if (expand(node, false)) {
                done++;
                if (nodes.target.isReached(nodes.x(node), nodes.y(node), nodes.z(node))) {
                    ends.accept(new Cell(nodes.x(node), nodes.y(node), nodes.z(node)));
                }
            }
        }
        return done;
    }

    /** Returns the cost of the best route to a cell so far, or infinity. */
    public double costTo(int x, int y, int z) {
        return Math.abs(costs.get(nodes.nodeAt(x, y, z)));
    }

    /** Returns the number of moves in that route, which must exist. */
    public int stepsTo(Cell cell) {
        int steps = 0;
        for (int node = parents.get(nodes.nodeAt(cell.x(), cell.y(), cell.z()));
                node != NONE;
                node = parents.get(node)) {
            steps++;
        }
        return steps;
    }

    /** Enters some more, so that limits are looked at in between, and returns whether those were the last. */
    private boolean enterOrigins() {
        current = NONE;
        currentCost = 0;
        for (int end = Math.min(origins.size(), originsEntered + ORIGINS_AT_ONCE); originsEntered < end; ) {
            Cell origin = origins.get(originsEntered++);
            nodes.enter(origin.x(), origin.y(), origin.z());
        }
        return originsEntered == origins.size();
    }

    /** Returns false for a node that is of no use any more: a stale copy, or one that another has outdone. */
    private boolean expand(int node, boolean defersMoves) {
        if (isExpanded(node)) {
            return false;
        }
        currentCost = costs.get(node);
        costs.set(node, -currentCost);
        if (!nodes.admits(node, currentCost)) {
            return false;
        }
        current = node;
        int x = nodes.x(node);
        int y = nodes.y(node);
        int z = nodes.z(node);
        expanded(x, y, z, currentCost);
        if (!nodes.isEnd(node, x, y, z)) {
            owesMoves = defersMoves;
            if (!defersMoves) {
                nodes.forEachFrom(node, x, y, z);
            }
        } else if (bestEnd == NONE || currentCost < bestCost) {
            bestEnd = node;
            bestCost = currentCost;
            if (frontier.isSorted()) {
                foundBestEnd();
            }
        }
        return true;
    }

    /** Returns the cost of the node that is being expanded. */
    double costSoFar() {
        return currentCost;
    }

    /**
     * Takes a move out of the node that is being expanded, and returns whether it is the best way yet to its far end.
     *
     * @param leastRest what the nodes know that the rest of the route must cost, besides the target's estimate
     */
    boolean reach(int node, int x, int y, int z, double moveCost, double leastRest) {
        double cost = currentCost + moveCost;
        double known = costs.get(node);
        if (cost >= known && !(reopens && cost * REAL_GAIN < -known)) {
            return false;
        }
        double rest = guided ? nodes.target.estimate(x, y, z) : 0;
        if (guided && leastRest > rest) {
            rest = leastRest;
        }
        if (!endsAtMaxCost && cost + (exploresAllWithinCost ? 0 : rest) > maxCost()) {
            overCost = true;
            return false;
        }
        costs.set(node, cost);
        parents.set(node, current);
        frontier.add(node, cost + estimateFactor * rest);
        return true;
    }

    private void lookAround() {
        nodes.forEachFrom(current, nodes.x(current), nodes.y(current), nodes.z(current));
    }

    private void foundBestEnd() {
        found(nodes.x(bestEnd), nodes.y(bestEnd), nodes.z(bestEnd));
    }
}
