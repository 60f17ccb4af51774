package dev.voxwend.solvers.shape;

import dev.voxwend.solvers.collect.Capacity;
import dev.voxwend.solvers.collect.IntList;
import java.util.Arrays;

/** What a {@link CornerSearch} knows of each corner: the best way to it so far and, from any search, its neighbours. */
final class CornerTree {
    /** Past this many lines, which take 48 MB, all are forgotten and found again as they are needed. */
    private static final int MOST_LINES = 1 << 22;

    /** By corner: the length of the best way to it, or infinity, and the node before it on that way. */
    double[] lengths = {};

    int[] parents = {};
    boolean[] expanded = {};
    boolean[] seesGoal = {};

    /** The lines from each corner lie together. A line has the corner at its far end, and a length. */
    int[] lineEnds = new int[64];

    double[] lineLengths = new double[64];

    private final CornerGraph graph;
    private final IntList touched = new IntList();

    /** By corner: where its lines begin, and where they end, which is 0 until they have been found. */
    private int[] lineRanges = {};

    private int lines = 1;

    CornerTree(CornerGraph graph) {
        this.graph = graph;
    }

    /** Forgets the last search, and keeps the lines. */
    void clear() {
        while (!touched.isEmpty()) {
            int corner = touched.removeLast();
            lengths[corner] = Double.POSITIVE_INFINITY;
            expanded[corner] = false;
            seesGoal[corner] = false;
        }
    }

    /** As {@link CornerGraph#seenFrom}, and makes room for those corners. */
    IntList seenFrom(int x, int y) {
        return withRoom(graph.seenFrom(x, y));
    }

    void markGoal(int x, int y) {
        IntList seen = seenFrom(x, y);
        for (int i = 0; i < seen.size(); i++) {
            seesGoal[seen.get(i)] = true;
            touched.add(seen.get(i));
        }
    }

    void reach(int corner, int parent, double length) {
        if (lengths[corner] == Double.POSITIVE_INFINITY) {
            touched.add(corner);
        }
        lengths[corner] = length;
        parents[corner] = parent;
        expanded[corner] = false;
    }

    boolean hasLines(int corner) {
        return endOfLines(corner) != 0;
    }

    int firstLine(int corner) {
        return lineRanges[2 * corner];
    }

    int endOfLines(int corner) {
        return lineRanges[2 * corner + 1];
    }

    /** This may replace every array. */
    void findLines(int corner) {
        IntList neighbours = withRoom(graph.neighbours(corner));
        if (lines + neighbours.size() > MOST_LINES) {
            Arrays.fill(lineRanges, 0);
            lines = 1;
        }
        while (lines + neighbours.size() > lineEnds.length) {
            lineEnds = Arrays.copyOf(lineEnds, Capacity.doubled(lineEnds.length));
            lineLengths = Arrays.copyOf(lineLengths, lineEnds.length);
        }
        lineRanges[2 * corner] = lines;
        for (int i = 0; i < neighbours.size(); i++) {
            int far = neighbours.get(i);
            lineEnds[lines] = far;
            lineLengths[lines++] = graph.length(graph.x(far) - graph.x(corner), graph.y(far) - graph.y(corner));
        }
        lineRanges[2 * corner + 1] = lines;
    }

    private IntList withRoom(IntList corners) {
        int old = lengths.length;
        if (graph.count() > old) {
            int room = Capacity.doubled(graph.count());
            lengths = Arrays.copyOf(lengths, room);
            Arrays.fill(lengths, old, room, Double.POSITIVE_INFINITY);
            parents = Arrays.copyOf(parents, room);
            expanded = Arrays.copyOf(expanded, room);
            seesGoal = Arrays.copyOf(seesGoal, room);
            lineRanges = Arrays.copyOf(lineRanges, 2 * room);
        }
        return corners;
    }
}
