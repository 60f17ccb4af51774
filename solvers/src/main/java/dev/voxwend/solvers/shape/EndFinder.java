package dev.voxwend.solvers.shape;

import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Target;
import dev.voxwend.search.Job;

/**
 * Keeps the best ends of a {@link CornerSearch}: the cheapest goal, and for a partial route the cell nearest to one. Neither
 * need be a corner, so this looks over the cells that each node of the search can see.
 */
final class EndFinder {
    /** The last cell of a route, the node from which it is seen, and the route's length. */
    record End(int x, int y, int node, double length) {}

    static final End NONE = new End(Integer.MIN_VALUE, 0, 0, Double.POSITIVE_INFINITY);

    End goal = NONE;
    End nearest = NONE;

    private final CornerGraph graph;
    private final Job job;
    private final int z;
    private final double unitCost;
    private final double unitDistance;
    private final double longestPartialRoute;
    private double leastDistance = Double.POSITIVE_INFINITY;

    EndFinder(CornerGraph graph, Job job) {
        this.graph = graph;
        this.job = job;
        z = job.starts().get(0).z();
        unitCost = job.moves().estimate(1, 0, 0);
        unitDistance = job.moves().length(1, 0, 0);
        // The job's limit is generous. A cell that core then found too dear would hide the next nearest.
        longestPartialRoute = job.maxCost() / (1 + Rounding.LONGEST_SEARCH) * (1 + Rounding.SHORT_SUM) / unitCost;
    }

    void offerGoal(int x, int y, int node, double length) {
        if (length < goal.length) {
            goal = new End(x, y, node, length);
        }
    }

    /** Returns whether a partial route is wanted and there is no goal yet within the cost, so that any cell may be its end. */
    boolean needsNearest() {
        return job.wantsPartialRoute()
                && (goal.length == Double.POSITIVE_INFINITY || goal.length > longestPartialRoute);
    }

    /** Looks at the cells that a node sees in some quadrants, given its position and the length of the way to it. */
    void lookFrom(int node, int eyeX, int eyeY, int quadrants, double lengthSoFar) {
        graph.scan(eyeX, eyeY, quadrants, (firstX, lastX, y) -> {
            for (int x = firstX; x <= lastX; x++) {
                double toSkip = lookAt(x, y, node, lengthSoFar + graph.length(x - eyeX, y - eyeY));
                x += (int) Math.max(0, Math.min(toSkip - 1, lastX - x));
            }
        });
    }

    /**
     * Offers a cell as either end, and returns how far along its row no cell can be a better one. A length, a consistent
     * estimate and its distance each fall by at most one unit for each cell.
     */
    private double lookAt(int x, int y, int node, double length) {
        Target target = job.target();
        if (length < goal.length && target.isReached(x, y, z)) {
            offerGoal(x, y, node, length);
        }
        double toNearer = needsNearest() ? offerNearest(x, y, node, length) : Double.POSITIVE_INFINITY;
        double toBetterGoal = length - goal.length;
        // The estimate of a large ball is slow, so it is asked only where it may let a cell be skipped.
        if (toBetterGoal < 0 && toNearer >= 2 && target.isConsistent()) {
            toBetterGoal = target.estimate(x, y, z) / unitCost;
        }
        return Math.min(toBetterGoal, toNearer);
    }

    /** Returns how many cells away the next one that is nearer and within the cost must be. */
    private double offerNearest(int x, int y, int node, double length) {
        Target target = job.target();
        double distance = target.distance(x, y, z);
        boolean isBetter = distance < leastDistance || (distance == leastDistance && length < nearest.length);
        if (isBetter && length <= longestPartialRoute) {
            leastDistance = distance;
            nearest = new End(x, y, node, length);
        }
        double farther = target.isConsistent() ? (distance - leastDistance) / unitDistance : 0;
        return Math.max(farther, length - longestPartialRoute);
    }
}
