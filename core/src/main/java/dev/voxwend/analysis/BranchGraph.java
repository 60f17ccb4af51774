package dev.voxwend.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A graph of cells, cut at its ends and junctions into strands. It uses up the links of the graph. */
final class BranchGraph {
    /** How many cells farther apart than their radii two junctions may be, and two forks that are one crossing. */
    private static final double CELLS_TO_MERGE = 0.5;

    private static final double CELLS_TO_CROSS = 2;

    /** The four vessels of a crossing go on for this many times as many cells as lie between its forks. */
    private static final int LONG_ARM = 4;

    /** The strands that begin or end at each node's cell. One that does both is listed twice. */
    final Map<Integer, List<Strand>> nodes = new LinkedHashMap<>();

    final List<Strand> strands = new ArrayList<>();
    private final CellGraph graph;
    private final Thinning thinning;

    /** Takes the cells of the graph in order. */
    BranchGraph(CellGraph graph, Thinning thinning, int[] places) {
        this.graph = graph;
        this.thinning = thinning;
        for (int place : places) {
            if (graph.degree(place) != 2) {
                nodes.put(place, new ArrayList<>());
            }
        }
        for (int place : nodes.keySet()) {
            traceFrom(place);
        }
        // What still has links is a ring with no junction. Its first cell stands in for a node.
        for (int place : places) {
            if (graph.links(place) != 0) {
                nodes.put(place, new ArrayList<>());
                traceFrom(place);
            }
        }
    }

    private void traceFrom(int node) {
        while (graph.links(node) != 0) {
            IntStack places = new IntStack();
            places.push(node);
            int at = node;
            do {
                at = graph.toggle(at, Neighbourhood.first(graph.links(at)));
                places.push(at);
            } while (at != node && graph.degree(at) == 1 && !nodes.containsKey(at));
            Strand strand = new Strand(places.toArray());
            strands.add(strand);
            at(node).add(strand);
            at(at).add(strand);
        }
    }

    List<Strand> at(int node) {
        return Objects.requireNonNull(nodes.get(node));
    }

    /**
     * Makes one junction of two that are nearer than a share of their radii's sum and a little more. Where two vessels cross,
     * the cells nearly always give two forks side by side.
     */
    void mergeJunctions(double share, double cellSize) {
        List<Strand> shortestFirst = new ArrayList<>(strands);
        Collections.sort(shortestFirst);
        for (Strand strand : shortestFirst) {
            int from = strand.first();
            int to = strand.last();
            int middle = strand.places[strand.places.length / 2];
            double slack = (isCrossing(strand) ? CELLS_TO_CROSS : CELLS_TO_MERGE) * cellSize;
            if (from != to
                    && at(from).size() > 2
                    && at(to).size() > 2
                    && (middle == from || middle == to || !nodes.containsKey(middle))
                    && strand.isWithin(share * (thinning.radius(from) + thinning.radius(to) + slack))) {
                contract(strand);
            }
        }
        shortestFirst.clear();
        for (Strand strand : strands) {
            if (strand.places.length > 0) {
                shortestFirst.add(strand);
            }
        }
        strands.clear();
        strands.addAll(shortestFirst);
    }

    private boolean isCrossing(Strand between) {
        return isFork(between.first(), between) && isFork(between.last(), between);
    }

    /** Returns whether just two other strands leave a node, and both are long. */
    private boolean isFork(int node, Strand stem) {
        int arms = 0;
        for (Strand strand : at(node)) {
            arms += strand.places.length >= LONG_ARM * stem.places.length ? 1 : 0;
        }
        return arms == 2 && at(node).size() == 3;
    }

    /** Moves both nodes of a strand to its middle, and lengthens their other strands to there. */
    private void contract(Strand strand) {
        int[] places = strand.places;
        int middle = places.length / 2;
        List<Strand> joined = new ArrayList<>();
        for (int[] way : List.of(
                reversed(Arrays.copyOf(places, middle + 1)), Arrays.copyOfRange(places, middle, places.length))) {
            int node = way[way.length - 1];
            List<Strand> others = at(node);
            others.remove(strand);
            for (Strand other : others) {
                other.leadFrom(way);
            }
            joined.addAll(others);
            nodes.remove(node);
        }
        nodes.put(places[middle], joined);
        strand.places = new int[0];
    }

    private static int[] reversed(int[] places) {
        int[] reversed = new int[places.length];
        for (int i = 0; i < places.length; i++) {
            reversed[i] = places[places.length - 1 - i];
        }
        return reversed;
    }

    /** The cells of one branch, from node to node. */
    final class Strand implements Comparable<Strand> {
        int[] places;

        Strand(int[] places) {
            this.places = places;
        }

        int first() {
            return places[0];
        }

        int last() {
            return places[places.length - 1];
        }

        /** Cells zigzag inside a junction, so the straight distance counts, unless they go a long way round. */
        private boolean isWithin(double distance) {
            return graph.cells.centre(first()).distance(graph.cells.centre(last())) <= distance
                    && length() <= 2 * distance;
        }

        private double length() {
            double length = 0;
            for (int i = 1; i < places.length; i++) {
                length += graph.cells.centre(places[i]).distance(graph.cells.centre(places[i - 1]));
            }
            return length;
        }

        /** Puts a way in front of the end at which that way arrives. */
        private void leadFrom(int[] way) {
            int[] own = first() == way[way.length - 1] ? places : reversed(places);
            places = Arrays.copyOf(way, way.length + own.length - 1);
            System.arraycopy(own, 0, places, way.length - 1, own.length);
        }

        @Override
        public int compareTo(Strand other) {
            return Integer.compare(places.length, other.places.length);
        }
    }
}
