package dev.voxwend.solvers.index;

import dev.voxwend.internal.math.Rounding;
import dev.voxwend.solvers.collect.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Hub labels (Abraham, Delling, Goldberg and Werneck, 2011): for each node of a symmetric hierarchy, what an upward
 * search from it would find. A query then only compares lists. On an open map, where each end sees dozens of subgoals,
 * that is several times as fast as searching. They are worked out when an index is opened, and are immutable.
 */
final class HubLabels {
    /** These keep the labels to some tens of megabytes, and their making to a fraction of a second. */
    private static final int MOST_NODES = 25_000;

    private static final int MOST_HUBS = 2_000_000;

    /** Filling an array clears about this many nodes in the time that it takes to go through one label. */
    private static final int NODES_CLEARED_FOR_A_LABEL = 256;

    private static final double FAR = Double.POSITIVE_INFINITY;

    /** For each node: its hubs in order, the cost of each, and the next node on the way up to it. */
    private final int[][] hubs;

    private final double[][] costs;
    private final int[][] nextNodes;

    private HubLabels(int nodes) {
        hubs = new int[nodes][];
        costs = new double[nodes][];
        nextNodes = new int[nodes][];
    }

    /** Returns the labels, unless they would be too large. */
    static @Nullable HubLabels of(Hierarchy hierarchy) {
        int nodes = hierarchy.places.count();
        if (nodes > MOST_NODES) {
            return null;
        }
        HubLabels labels = new HubLabels(nodes);
        double[] costTo = new double[nodes];
        int[] nextTo = new int[nodes];
        Arrays.fill(costTo, FAR);
        for (int node = nodes - 1, total = 0; node >= 0; node--) {
            labels.label(node, hierarchy.up, costTo, nextTo);
            total += labels.hubs[node].length;
            if (total > MOST_HUBS) {
                return null;
            }
        }
        return labels;
    }

    NodeSearch newSearch() {
        return new Comparing();
    }

    /** Merges the labels of the nodes above, and leaves out each hub that a higher one leads to as cheaply. */
    private void label(int node, UpwardArcs up, double[] costTo, int[] nextTo) {
        IntList found = new IntList();
        found.add(node);
        costTo[node] = 0;
        for (int arc = up.first[node]; arc < up.first[node + 1]; arc++) {
            int above = up.other[arc];
            for (int i = 0; i < hubs[above].length; i++) {
                int hub = hubs[above][i];
                if (costTo[hub] == FAR) {
                    found.add(hub);
                }
                if (up.cost[arc] + costs[above][i] < costTo[hub]) {
                    costTo[hub] = up.cost[arc] + costs[above][i];
                    nextTo[hub] = above;
                }
            }
        }
        int[] kept = new int[found.size()];
        int count = 0;
        for (int i = 0; i < found.size(); i++) {
            if (i == 0 || !isCovered(found.get(i), costTo)) {
                kept[count++] = found.get(i);
            }
        }
        Arrays.sort(kept, 0, count);
        hubs[node] = Arrays.copyOf(kept, count);
        costs[node] = new double[count];
        nextNodes[node] = new int[count];
        for (int i = 0; i < count; i++) {
            costs[node][i] = costTo[kept[i]];
            nextNodes[node][i] = nextTo[kept[i]];
        }
        while (!found.isEmpty()) {
            costTo[found.removeLast()] = FAR;
        }
    }

    private boolean isCovered(int hub, double[] costTo) {
        // A node's first hub is itself.
        for (int i = 1; i < hubs[hub].length; i++) {
            if (costTo[hubs[hub][i]] + costs[hub][i] <= costTo[hub] * (1 + Rounding.SHORT_SUM)) {
                return true;
            }
        }
        return false;
    }

    /** Notes the least cost from a start to each hub, and tries each goal's hubs against those. It expands nothing. */
    private final class Comparing implements NodeSearch {
        private final double[] costTo = new double[hubs.length];
        private final double[] costOfStart = new double[hubs.length];
        private final IntList starts = new IntList();
        private double best;
        private int summit;
        private int goal;

        Comparing() {
            Arrays.fill(costTo, FAR);
        }

        @Override
        public void clear() {
            if (starts.size() * NODES_CLEARED_FOR_A_LABEL > costTo.length) {
                Arrays.fill(costTo, FAR);
                starts.clear();
            }
            while (!starts.isEmpty()) {
                for (int hub : hubs[starts.removeLast()]) {
                    costTo[hub] = FAR;
                }
            }
            best = FAR;
        }

        @Override
        public void addStart(int node, double cost) {
            int[] ownHubs = hubs[node];
            double[] ownCosts = costs[node];
            for (int i = 0; i < ownHubs.length; i++) {
                costTo[ownHubs[i]] = Costs.least(costTo[ownHubs[i]], cost + ownCosts[i]);
            }
            starts.add(node);
            costOfStart[node] = cost;
        }

        @Override
        public void addGoal(int node, double cost) {
            int[] ownHubs = hubs[node];
            double[] ownCosts = costs[node];
            for (int i = 0; i < ownHubs.length; i++) {
                double through = costTo[ownHubs[i]] + ownCosts[i] + cost;
                if (through < best) {
                    best = through;
                    summit = ownHubs[i];
                    goal = node;
                }
            }
        }

        @Override
        public int step() {
            return OVER;
        }

        @Override
        public double cost() {
            return best;
        }

        @Override
        public void addDescent(boolean toStart, IntList nodes) {
            addWayUp(toStart ? bestStart() : goal, nodes);
        }

        private int bestStart() {
            for (int i = 0; ; i++) {
                int start = starts.get(i);
                int place = Arrays.binarySearch(hubs[start], summit);
                if (place >= 0 && costOfStart[start] + costs[start][place] == costTo[summit]) {
                    return start;
                }
            }
        }

        private void addWayUp(int node, IntList nodes) {
            if (node != summit) {
                addWayUp(nextNodes[node][Arrays.binarySearch(hubs[node], summit)], nodes);
            }
            nodes.add(node);
        }
    }
}
