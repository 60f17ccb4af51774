package dev.voxwend.analysis;

import java.util.PriorityQueue;

/** Adds to the loops and roots of a graph the {@linkplain Thinning chains of drains} that are branches, the longest first. */
final class BranchGrowth {
    /**
     * A chain begins at the wall. On its way to the middle the radius grows by 1 a step in a round end, and by 0.7 from the
     * rim of a flat one. Where it grows by less than this, the chain is running along the vessel.
     */
    private static final double LEAST_CLIMB = 0.45;

    /** In a rough wall a chain may creep along before it climbs. A cell this much wider, close to its tip, shows that. */
    private static final double WIDER = 1.4;

    private final Thinning thinning;
    private final CellGraph graph;
    private final OpenCells cells;
    private final Roughness roughness;
    private final double cellSize;
    private final double leastSpacing;
    private final PriorityQueue<Offer> offers = new PriorityQueue<>();
    private final IntStack grown = new IntStack();
    private final long[] inGraph;

    BranchGrowth(Thinning thinning, CellGraph graph, Roughness roughness, Lumen lumen) {
        this.thinning = thinning;
        this.graph = graph;
        this.roughness = roughness;
        cellSize = lumen.cellSize;
        leastSpacing = lumen.leastSpacing;
        cells = graph.cells;
        inGraph = new long[cells.bits.length];
    }

    /** Grows from a core whose widest cells come first, and returns all the cells of the graph, in order. */
    int[] from(int[] core, Progress progress) {
        long[] drained = drainDeadEnds(core);
        for (int place : core) {
            if (!OpenCells.has(drained, cells.rank(place))) {
                add(place);
            }
        }
        for (int done = 0; !offers.isEmpty(); done++) {
            progress.at(done, done + offers.size());
            consider(offers.remove());
        }
        return withoutStubs();
    }

    /**
     * Returns the cells of the graph, less each end that stops within the roughness of its junction. A chain may be long
     * enough only by creeping through a rough wall, and the first cell of a tree may lie beside the branches that came later.
     */
    private int[] withoutStubs() {
        for (int i = grown.size() - 1; i >= 0; i--) {
            if (graph.degree(grown.get(i)) == 1) {
                removeIfStub(grown.get(i));
            }
        }
        return OpenCells.places(inGraph);
    }

    private void removeIfStub(int tip) {
        IntStack branch = new IntStack();
        int junction = tip;
        int back = 0;
        do {
            branch.push(junction);
            int direction = Neighbourhood.first(graph.links(junction) & ~back);
            junction += cells.offsets[direction];
            back = 1 << Neighbourhood.opposite(direction);
        } while (graph.degree(junction) == 2);
        boolean stub = graph.degree(junction) > 2;
        boolean liesAlongside = stub && touchesOtherBranch(tip, branch, junction);
        for (int i = 0; stub && i < branch.size(); i++) {
            stub = liesAlongside
                    ? roughness.covers(junction, cells.centre(branch.get(i)))
                    : roughness.buries(junction, branch.get(i));
        }
        for (int i = 0; stub && i < branch.size(); i++) {
            graph.toggle(branch.get(i), Neighbourhood.first(graph.links(branch.get(i))));
            OpenCells.flip(inGraph, branch.get(i));
        }
    }

    private boolean touchesOtherBranch(int tip, IntStack branch, int junction) {
        int others = Integer.bitCount(cells.around(inGraph, tip)) - (cells.touch(tip, junction) ? 1 : 0);
        for (int i = 0; i < branch.size(); i++) {
            others -= cells.direction(tip, branch.get(i)) >= 0 ? 1 : 0;
        }
        return others > 0;
    }

    /**
     * Goes on thinning where the links have left dead ends: in the shell of a cavity, and at a handle that was opened. They
     * then compete with all other chains. Returns the set of their ranks.
     */
    private long[] drainDeadEnds(int[] core) {
        long[] hadTurn = cells.newSetOfRanks();
        long[] drained = cells.newSetOfRanks();
        for (int i = core.length - 1; i >= 0; i--) {
            OpenCells.flip(hadTurn, cells.rank(core[i]));
            drainFrom(core[i], hadTurn, drained);
        }
        return drained;
    }

    private void drainFrom(int place, long[] hadTurn, long[] drained) {
        for (int at = place; OpenCells.has(hadTurn, cells.rank(at)) && graph.degree(at) == 1; ) {
            int direction = Neighbourhood.first(graph.links(at));
            thinning.drain(at, direction);
            OpenCells.flip(drained, cells.rank(at));
            at = graph.toggle(at, direction);
        }
    }

    private void add(int place) {
        grown.push(place);
        OpenCells.flip(inGraph, place);
        offerTributaries(place, graph.links(place), graph.degree(place) < 2);
    }

    private void offerTributaries(int place, int except, boolean atAnEnd) {
        // In a thin vessel, the last step to the tip is exactly as long as the radius.
        double shortest = atAnEnd ? Math.nextDown(thinning.radius(place)) : roughness.shortestBranch(place);
        if (thinning.reach(place) <= shortest) {
            return;
        }
        for (int rest = thinning.tributaries(place) & ~except; rest != 0; rest &= rest - 1) {
            int direction = Neighbourhood.first(rest);
            float length = thinning.reachThrough(place, direction);
            if (length > shortest) {
                offers.add(new Offer(place, direction, length));
            }
        }
    }

    private void consider(Offer offer) {
        if (OpenCells.has(inGraph, offer.place + cells.offsets[offer.direction])) {
            // It was offered twice: when a chain passed beside the graph, and when that cell was added.
            return;
        }
        int[] chain = chainOf(offer);
        int last = beforeTurningBack(chain, lastInTheMiddle(chain));
        boolean wanted = graph.degree(chain[0]) == 1 ? lengthens(chain, last) : last > 0 && isBranch(chain, last);
        for (int i = 0; wanted && i < last; i++) {
            graph.toggle(chain[i], cells.direction(chain[i], chain[i + 1]));
        }
        for (int i = 1; wanted && i <= last; i++) {
            add(chain[i]);
        }
    }

    /** A chain from an end cannot be a bump on its branch, unless it turns back and stops beside the graph. */
    private boolean lengthens(int[] chain, int last) {
        double distance = cells.centre(chain[last]).distance(cells.centre(chain[0]));
        int beforeEnd = chain[0] + cells.offsets[Neighbourhood.first(graph.links(chain[0]))];
        return distance >= thinning.radius(chain[0])
                && !cells.touch(beforeEnd, chain[last])
                && (distance <= roughness.shortestBranch(chain[0]) || !seesGraph(chain[last]) || isBranch(chain, last));
    }

    /** Along an axis, a second chain may run a long way inside a vessel that the graph already has. */
    private boolean isBranch(int[] chain, int last) {
        double length = thinning.reachThrough(chain[0], cells.direction(chain[0], chain[1]));
        return (roughness.isLong(chain[0], length) && !seesGraph(chain[last])) || !roughness.isBump(chain, length);
    }

    /** Returns whether the graph is within a cell's radius and one more cell, through open cells in some direction. */
    private boolean seesGraph(int place) {
        double reach = thinning.radius(place) + cellSize;
        for (int rest = Neighbourhood.AROUND; rest != 0; rest &= rest - 1) {
            int direction = Neighbourhood.first(rest);
            int at = place + cells.offsets[direction];
            for (int steps = 1; steps * cells.steps[direction] <= reach && OpenCells.has(cells.bits, at); steps++) {
                if (cells.around(inGraph, at) != 0) {
                    return true;
                }
                at += cells.offsets[direction];
            }
        }
        return false;
    }

    /**
     * Returns an offer's cells, from one of the graph to the wall. Where the middle of a vessel is two cells wide, chains run
     * side by side, so this one begins only where it parts from the graph.
     */
    private int[] chainOf(Offer offer) {
        int at = offer.place;
        int direction = offer.direction;
        while (direction >= 0 && cells.around(inGraph, at + cells.offsets[direction]) != 0) {
            at += cells.offsets[direction];
            direction = longestTributary(at);
            offerTributaries(at, direction < 0 ? 0 : 1 << direction, false);
        }
        IntStack chain = new IntStack();
        if (!OpenCells.has(inGraph, at)) {
            chain.push(widestNeighbourInGraph(at));
        }
        for (chain.push(at); direction >= 0; direction = longestTributary(at)) {
            at += cells.offsets[direction];
            chain.push(at);
        }
        return chain.toArray();
    }

    /** An end comes first, since to join beside it would leave it as a stub. */
    private int widestNeighbourInGraph(int place) {
        int best = place;
        double greatest = 0;
        for (int rest = cells.around(inGraph, place); rest != 0; rest &= rest - 1) {
            int neighbour = place + cells.offsets[Neighbourhood.first(rest)];
            double radius = graph.degree(neighbour) == 1 ? Double.POSITIVE_INFINITY : thinning.radius(neighbour);
            best = radius > greatest ? neighbour : best;
            greatest = Math.max(greatest, radius);
        }
        return best;
    }

    /** Returns the direction of the longest chain that comes from outside the graph, or -1 if there is none. */
    private int longestTributary(int place) {
        int source = thinning.source(place);
        if (source < 0 || !OpenCells.has(inGraph, place + cells.offsets[source])) {
            return source;
        }
        int longest = -1;
        float greatest = 0;
        for (int rest = thinning.tributaries(place) & ~cells.around(inGraph, place); rest != 0; rest &= rest - 1) {
            float length = thinning.reachThrough(place, Neighbourhood.first(rest));
            if (length > greatest) {
                greatest = length;
                longest = Neighbourhood.first(rest);
            }
        }
        return longest;
    }

    /**
     * Where the middle of a vessel is a ridge of equally wide cells, a chain may run out along one side of it and back along
     * the other. Returns the index of that turn, or the last if there is none. A vessel that really turns back has a wall
     * between its two arms, so they are more than a radius apart.
     */
    private int beforeTurningBack(int[] chain, int last) {
        for (int middle = 1; middle < last; middle++) {
            double radius = thinning.radius(chain[middle]);
            int arm = (int) Math.ceil((radius + 2 * cellSize) / leastSpacing);
            if (arm <= middle && middle + arm <= last) {
                Vector before = cells.centre(chain[middle - arm]);
                if (before.distance(cells.centre(chain[middle + arm])) < thinning.radius(chain[middle - arm])) {
                    return farthest(chain, middle - arm, middle + arm);
                }
            }
        }
        return last;
    }

    private int farthest(int[] chain, int first, int last) {
        Vector from = cells.centre(chain[first]);
        int farthest = first;
        for (int i = first + 1; i <= last; i++) {
            farthest =
                    from.distance(cells.centre(chain[i])) > from.distance(cells.centre(chain[farthest])) ? i : farthest;
        }
        return farthest;
    }

    /** Returns the index at which a chain leaves the middle of its vessel for the wall. */
    private int lastInTheMiddle(int[] chain) {
        int last = chain.length - 1;
        Vector wall = cells.centre(chain[last]);
        for (int ahead = last - 1; ahead >= 0; ahead--) {
            double radius = thinning.radius(chain[last]);
            double climb = thinning.radius(chain[ahead]) - radius;
            if (climb > 0) {
                Vector tip = cells.centre(chain[last]);
                double distance = cells.centre(chain[ahead]).distance(tip);
                // A short, thin vessel that leaves a wide one climbs as steeply, but is more than its roughness.
                boolean near = distance <= radius + 2 * cellSize || roughness.covers(chain[ahead], tip);
                boolean alongTheWall =
                        thinning.radius(chain[ahead]) >= WIDER * radius && roughness.covers(chain[ahead], wall);
                last = (near && climb > LEAST_CLIMB * distance) || alongTheWall ? ahead : last;
            }
        }
        return last;
    }

    /** A chain that could be added: where it would leave the graph, and its length to the wall. */
    private record Offer(int place, int direction, float length) implements Comparable<Offer> {
        @Override
        public int compareTo(Offer other) {
            return Float.compare(other.length, length);
        }
    }
}
