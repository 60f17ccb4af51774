package dev.voxwend.analysis;

/** Tells the {@linkplain Surroundings roughness} of a wall from a vessel. */
final class Roughness {
    /** A chain this many times as long as the roughness may be high is no bump, however closely it follows another vessel. */
    private static final double SURELY_A_BRANCH = 4;

    private static final double MUCH_WIDER = 2;

    private final Thinning thinning;
    private final CellGraph graph;
    private final Lumen lumen;
    private final Surroundings near;

    Roughness(Thinning thinning, CellGraph graph, Lumen lumen, double factor) {
        this.thinning = thinning;
        this.graph = graph;
        this.lumen = lumen;
        near = new Surroundings(thinning, graph, lumen, factor);
    }

    /** Returns a length that every branch from a cell exceeds. */
    double shortestBranch(int place) {
        return near.extent(thinning.radius(place), lumen.cellSize);
    }

    /** Returns whether a point is within the roughness around a cell. */
    boolean covers(int place, Vector point) {
        return near.slack(graph.cells.centre(place), thinning.radius(place), point) >= 0;
    }

    /** Returns whether the roughness around one cell holds the ball around another, with a cell to spare. */
    boolean buries(int place, int other) {
        double slack = near.slack(graph.cells.centre(place), thinning.radius(place), graph.cells.centre(other));
        return slack > thinning.radius(other) + lumen.cellSize;
    }

    /** Returns whether a chain from a cell is too long to be a bump. */
    boolean isLong(int place, double length) {
        return length > SURELY_A_BRANCH * near.extent(thinning.radius(place), lumen.greatestSpacing);
    }

    /** Returns whether a chain of cells, which begins at a cell of the graph, is only roughness of the vessels near it. */
    boolean isBump(int[] chain, double length) {
        double extent = near.extent(thinning.radius(chain[0]), lumen.greatestSpacing);
        near.begin(chain[0], length + extent);
        for (int i = chain.length - 1; i > 0; i--) {
            // The chain may meet the wall anywhere on the ball around this cell, so the whole ball counts.
            double ball = Math.max(0, thinning.radius(chain[i]) - lumen.cellSize);
            if (!near.cover(graph.cells.centre(chain[i]), ball, 0)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Removes the narrowest link of a loop, if the loop is only a handle on a wall. Leaving aside its thin cells that are
     * roughness of a much wider vessel, all of such a loop is within the roughness around one cell.
     */
    void openIfHandle(int place, int direction) {
        if (thinning.radius(place) > near.extent(0, lumen.cellSize)) {
            // A loop that is wide all the way round, as around a fibre in a large pore, is no work of noise.
            return;
        }
        near.begin(place, 0);
        int other = near.find(graph.toggle(place, direction));
        IntStack trunk = new IntStack();
        for (int at = other; at != Surroundings.NONE; at = near.before(at)) {
            if (!near.cover(near.centre(at), 0, MUCH_WIDER * near.radius(at))) {
                trunk.push(at);
            }
        }
        if (other == Surroundings.NONE || !near.oneCovers(trunk)) {
            graph.toggle(place, direction);
        }
    }
}
