package dev.voxwend.solvers.shape;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.Target;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.collect.NodeHeap;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.shape.EndFinder.End;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the shortest any-angle route on one level, by A* over its {@link CornerGraph}. A node of the search is the number of
 * a corner or, with its bits inverted, the place of a start in the job's list.
 *
 * <p>The lines from a corner are found when it is first expanded, and kept. So later queries are quicker, and get the same
 * routes as they would from a new solver.
 */
public final class CornerSearch extends RouteSearch {
    /** A scan takes about as long as a plain search needs for this many cells, so it counts as that much of a budget. */
    private static final int EFFORT_OF_A_SCAN = 64;

    /** A bend to the wrong side is ruled out only if its tangent is over 1 in this, so that rounding cannot hide the loss. */
    private static final int SLIGHTEST_BEND = 1024;

    /** Cells that are longer than this many times their width can hide even a sharp bend's loss. */
    private static final int LONGEST_CELL = 16;

    private static final int LEFT = 1;
    private static final int RIGHT = 2;

    /** By a corner's blocked quadrants, and the signs of the direction in which a route arrives. */
    private static final int[] SIDES_WITH_WALLS = new int[16 * 9];

    static {
        Arrays.setAll(SIDES_WITH_WALLS, i -> sidesWithWalls(i / 9, i / 3 % 3 - 1, i % 3 - 1));
    }

    private final CornerGraph graph;
    private final CornerTree tree;
    private final NodeHeap queue = new NodeHeap();
    private final int z;
    private final boolean dropsSlackRoutes;

    /** The ends of partial routes that the job has been told of, any of which it may ask for. */
    private final List<End> reported = new ArrayList<>();

    private End nearestReported = EndFinder.NONE;
    private Moves moves;
    private @Nullable EndFinder ends;
    private List<Cell> starts = List.of();
    private int startsEntered;

    /** The goal if it is one cell and no partial route is wanted. Then its own view shows which corners see it. */
    private @Nullable Cell onlyGoal;

    /** Any other goal. */
    private @Nullable Target target;

    private double unitCost;
    private boolean exploresAllWithinCost;
    private boolean reopens;
    private boolean overCost;
    private boolean isGoalMarked;
    private long effort;

    public CornerSearch(Grid grid, Movement movement) {
        super("astar");
        graph = new CornerGraph(grid, movement);
        tree = new CornerTree(graph);
        moves = Moves.on(grid, movement);
        z = grid.bounds().min().z();
        double aspect = graph.length(0, 1);
        dropsSlackRoutes = Math.max(aspect, 1 / aspect) <= LONGEST_CELL;
    }

    @Override
    protected double unitOfCost(Job job) {
        return job.moves().estimate(1, 0, 0);
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job job) {
        job.promiseShortest();
        moves = job.moves();
        unitCost = unitOfCost(job);
        starts = origins;
        startsEntered = 0;
        exploresAllWithinCost = job.wantsPartialRoute();
        onlyGoal = targets.size() == 1 && !exploresAllWithinCost ? targets.get(0) : null;
        target = onlyGoal == null ? job.target() : null;
        reopens = target != null && !target.isConsistent();
        ends = new EndFinder(graph, job);
        overCost = false;
        isGoalMarked = false;
        reported.clear();
        nearestReported = EndFinder.NONE;
        queue.clear();
        tree.clear();
    }

    @Override
    public long advance(long budget) {
        EndFinder best = Objects.requireNonNull(ends);
        long done = 0;
        for (effort = 0; done + effort < budget && !isOver(); ) {
            if (startsEntered < starts.size()) {
                Cell start = starts.get(startsEntered);
                queue.add(~startsEntered++, keyOf(estimate(start.x(), start.y())));
                effort++;
            } else if (exploresAllWithinCost && !best.nearest.equals(nearestReported)) {
                nearestReported = best.nearest;
                reported.add(best.nearest);
                expanded(best.nearest.x(), best.nearest.y(), z, best.nearest.length());
                done++;
            } else if (queue.isEmpty() || (queue.leastKey() >= keyOf(best.goal.length()) && !best.needsNearest())) {
                conclude(best.goal);
            } else if (expand(queue.removeLeast(), best)) {
                done++;
            }
        }
        return done;
    }

    @Override
    public void trace(int x, int y, int level, Trail trail) {
        Polyline route = new Polyline(trail, x, y, z);
        for (int node = endAt(x, y).node(); ; node = tree.parents[node]) {
            route.lineTo(x(node), y(node));
            if (node < 0) {
                route.end();
                return;
            }
        }
    }

    private End endAt(int x, int y) {
        End goal = Objects.requireNonNull(ends).goal;
        End best = goal.x() == x && goal.y() == y ? goal : EndFinder.NONE;
        for (End end : reported) {
            best = end.x() == x && end.y() == y && end.length() < best.length() ? end : best;
        }
        return best;
    }

    private void conclude(End goal) {
        if (goal.length() < Double.POSITIVE_INFINITY && goal.length() <= maxCost()) {
            found(goal.x(), goal.y(), z);
        } else {
            giveUp(overCost || goal.length() < Double.POSITIVE_INFINITY);
        }
    }

    /** Returns false for an entry of the queue that a cheaper one has overtaken. */
    private boolean expand(int node, EndFinder best) {
        if (node >= 0) {
            if (tree.expanded[node]) {
                return false;
            }
            tree.expanded[node] = true;
        }
        int x = x(node);
        int y = y(node);
        double length = node < 0 ? 0 : tree.lengths[node];
        if (exploresAllWithinCost) {
            reported.add(new End(x, y, node, length));
        }
        expanded(x, y, z, length);
        Cell goal = onlyGoal;
        if (goal == null) {
            best.lookFrom(node, x, y, node < 0 ? CornerGraph.EVERY_QUADRANT : graph.touchingQuadrants(node), length);
            effort += EFFORT_OF_A_SCAN;
        } else if (node < 0 ? sees(x, y, goal) : tree.seesGoal[node]) {
            best.offerGoal(goal.x(), goal.y(), node, length + graph.length(goal.x() - x, goal.y() - y));
            return true;
        }
        if (node < 0) {
            leaveStart(node, x, y);
        } else {
            leaveCorner(node, x, y, length);
        }
        return true;
    }

    private boolean sees(int x, int y, Cell goal) {
        return (x == goal.x() && y == goal.y())
                || moves.cost(x, y, z, goal.x(), goal.y(), z) < Double.POSITIVE_INFINITY;
    }

    private void leaveStart(int node, int x, int y) {
        if (onlyGoal != null && !isGoalMarked) {
            tree.markGoal(onlyGoal.x(), onlyGoal.y());
            isGoalMarked = true;
        }
        IntList seen = tree.seenFrom(x, y);
        for (int i = 0; i < seen.size(); i++) {
            int corner = seen.get(i);
            double length = graph.length(graph.x(corner) - x, graph.y(corner) - y);
            if (length < tree.lengths[corner]) {
                reach(corner, node, length);
            }
        }
        effort += EFFORT_OF_A_SCAN;
    }

    private void leaveCorner(int corner, int x, int y, double lengthSoFar) {
        int inX = x - x(tree.parents[corner]);
        int inY = y - y(tree.parents[corner]);
        int sides = SIDES_WITH_WALLS[
                9 * graph.blockedQuadrants(corner) + 3 * Integer.signum(inX) + Integer.signum(inY) + 4];
        if (!tree.hasLines(corner)) {
            tree.findLines(corner);
            effort += EFFORT_OF_A_SCAN;
        }
        for (int line = tree.firstLine(corner), end = tree.endOfLines(corner); line < end; line++) {
            int far = tree.lineEnds[line];
            double length = lengthSoFar + tree.lineLengths[line];
            if (length < tree.lengths[far]
                    && (!dropsSlackRoutes || mayBeTaut(sides, inX, inY, graph.x(far) - x, graph.y(far) - y))) {
                reach(far, corner, length);
            }
        }
    }

    /** Returns the sides to which a route that arrives in some direction can bend around a wall. */
    private static int sidesWithWalls(int blockedQuadrants, int inX, int inY) {
        int sides = 0;
        for (int rest = blockedQuadrants; rest != 0; rest &= rest - 1) {
            int quadrant = Integer.numberOfTrailingZeros(rest);
            int signX = (quadrant & 1) * 2 - 1;
            int signY = (quadrant & 2) - 1;
            // Only a wall that reaches back beside the route can lie inside a bend.
            if (inX * signX < 0 || inY * signY < 0) {
                sides |= inX * signY - inY * signX > 0 ? LEFT : RIGHT;
            }
        }
        return sides;
    }

    /** A route that bends away from the wall at a corner could be cut short there, so it is part of no shortest route. */
    private static boolean mayBeTaut(int sides, long inX, long inY, long outX, long outY) {
        long bend = inX * outY - inY * outX;
        return (sides & (bend > 0 ? LEFT : RIGHT)) != 0 || Math.abs(bend) * SLIGHTEST_BEND <= inX * outX + inY * outY;
    }

    private void reach(int corner, int parent, double length) {
        if (tree.expanded[corner] && !reopens) {
            return;
        }
        double whole = length + estimate(graph.x(corner), graph.y(corner));
        if ((exploresAllWithinCost ? length : whole) > maxCost()) {
            overCost = true;
        } else {
            tree.reach(corner, parent, length);
            queue.add(corner, keyOf(whole));
        }
    }

    private double estimate(int x, int y) {
        Cell goal = onlyGoal;
        return goal != null
                ? graph.length(goal.x() - x, goal.y() - y)
                : Objects.requireNonNull(target).estimate(x, y, z) / unitCost;
    }

    private int x(int node) {
        return node < 0 ? starts.get(~node).x() : graph.x(node);
    }

    private int y(int node) {
        return node < 0 ? starts.get(~node).y() : graph.y(node);
    }

    private static long keyOf(double length) {
        return Double.doubleToRawLongBits(length);
    }
}
