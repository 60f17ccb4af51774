package dev.voxwend.solvers.index;

import dev.voxwend.internal.math.Rounding;
import dev.voxwend.solvers.collect.IntList;
import java.util.Arrays;

/**
 * Finds the shortcuts that taking a node out of a graph needs. Two of its neighbours need one unless a witness joins
 * them: a way round the node that costs no more. The search goes out an arc a round, with no heap, and looks one arc back
 * from each target. It may miss a witness, since a shortcut too many costs only time.
 */
final class WitnessSearch {
    /** On hilly terrain, eight rounds leave under 1% fewer arcs. */
    private static final int ROUNDS = 5;

    /**
     * A witness is followed only while it could arrive in time at this share of the cost per cell of the way through the
     * node. On hilly terrain that halves the work and adds no arcs; at 1 it adds a fifth.
     */
    private static final double HOPE = 0.85;

    private static final double FAR = Double.POSITIVE_INFINITY;

    /** The shortcuts, each as a position among the arcs into the node, then one among the arcs out of it. */
    final IntList shortcuts = new IntList();

    /** How many arcs all searches have looked at. */
    long work;

    private final Places places;
    private final ArcLists out;
    private final ArcLists in;
    private final double[] distance;
    private final int[] reached;
    private int reachedCount;

    /** The first few lack a witness. */
    private Target[] targets = new Target[0];

    private int lacking;

    WitnessSearch(Places places, ArcLists out, ArcLists in) {
        this.places = places;
        this.out = out;
        this.in = in;
        distance = new double[out.nodes()];
        reached = new int[out.nodes() + 1];
        Arrays.fill(distance, FAR);
    }

    /** Fills {@link #shortcuts}. In a symmetric graph each stands for both directions. */
    void findShortcuts(int node) {
        shortcuts.clear();
        if (targets.length < out.size[node]) {
            targets = new Target[2 * out.size[node]];
            Arrays.setAll(targets, i -> new Target());
        }
        for (int entry = 0; entry < in.size[node]; entry++) {
            int source = in.other[in.first[node] + entry];
            lacking = 0;
            for (int exit = in == out ? entry + 1 : 0; exit < out.size[node]; exit++) {
                Target target = targets[lacking];
                target.exit = exit;
                target.node = out.other[out.first[node] + exit];
                target.allowed =
                        (in.cost[in.first[node] + entry] + out.cost[out.first[node] + exit]) * (1 + Rounding.FEW_MOVES);
                lacking += target.node == source ? 0 : 1;
            }
            if (lacking > 0) {
                search(source, node);
            }
            for (int i = 0; i < lacking; i++) {
                shortcuts.add(entry);
                shortcuts.add(targets[i].exit);
            }
        }
    }

    private void search(int source, int avoided) {
        distance[source] = 0;
        reached[0] = source;
        reachedCount = 1;
        for (int round = 0, next = 0; round < ROUNDS && lacking > 0 && next < reachedCount; round++) {
            // At no distance the avoided node is never reached, and at an infinite one no target is reached from it.
            distance[avoided] = 0;
            for (int end = reachedCount; next < end; next++) {
                if (round == 0 || isHopeful(reached[next])) {
                    relaxArcsOf(reached[next]);
                }
            }
            distance[avoided] = FAR;
            dropWitnessed(source);
        }
        dropBeatenArcs(source);
        for (int i = 0; i < reachedCount; i++) {
            distance[reached[i]] = FAR;
        }
    }

    private boolean isHopeful(int node) {
        for (int i = 0; i < lacking; i++) {
            Target target = targets[i];
            double left = target.allowed - distance[node];
            if (left * Math.abs(left) >= target.squaredPace * places.squaredDistance(node, target.node)) {
                return true;
            }
        }
        return false;
    }

    private void relaxArcsOf(int node) {
        int[] other = out.other;
        double[] cost = out.cost;
        double soFar = distance[node];
        int count = reachedCount;
        for (int arc = out.first[node], end = out.end(node); arc < end; arc++) {
            int far = other[arc];
            double old = distance[far];
            distance[far] = Costs.least(old, soFar + cost[arc]);
            reached[count] = far;
            count += Costs.oneIfInfinite(old);
        }
        reachedCount = count;
        work += out.size[node];
    }

    private void dropWitnessed(int source) {
        for (int i = lacking - 1; i >= 0; i--) {
            Target target = targets[i];
            if (hasWitness(target)) {
                targets[i] = targets[--lacking];
                targets[lacking] = target;
            } else {
                double hoped = HOPE * target.allowed;
                target.squaredPace = hoped * hoped / places.squaredDistance(source, target.node);
            }
        }
    }

    private boolean hasWitness(Target target) {
        double allowed = target.allowed;
        if (distance[target.node] <= allowed) {
            return true;
        }
        int[] other = in.other;
        double[] cost = in.cost;
        work += in.size[target.node];
        for (int arc = in.first[target.node], end = in.end(target.node); arc < end; arc++) {
            if (distance[other[arc]] + cost[arc] <= allowed) {
                return true;
            }
        }
        return false;
    }

    /** An arc that the search has beaten lies on no shortest route. This undoes the shortcuts of missed witnesses. */
    private void dropBeatenArcs(int source) {
        for (int arc = out.end(source) - 1; arc >= out.first[source]; arc--) {
            int far = out.other[arc];
            if (distance[far] * (1 + Rounding.FEW_MOVES) < out.cost[arc]) {
                out.remove(source, far);
                in.remove(far, source);
            }
        }
    }

    /** A neighbour that the node leads to, and the most that a witness to it may cost. */
    private static final class Target {
        int exit;
        int node;
        double allowed;
        double squaredPace;
    }
}
