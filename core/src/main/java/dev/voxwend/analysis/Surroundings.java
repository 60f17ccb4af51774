package dev.voxwend.analysis;

import java.util.Arrays;

/**
 * The cells that a graph's links lead to from a start, nearest first, each with the roughness around it: a ball that stands
 * out of the wall by a factor times the sum of the cell's radius and two cells. One instance serves one start after another.
 */
final class Surroundings {
    static final int NONE = -1;

    /** Even a smooth wall is a staircase of one cell, and noise adds another. */
    private static final double CELLS_OF_NOISE = 2;

    private final Thinning thinning;
    private final CellGraph graph;
    private final Lumen lumen;
    private final double factor;

    /** The ranks of the cells that have been gathered, as a set and in order. */
    private final long[] seen;

    private final IntStack ranks = new IntStack();
    private final IntStack places = new IntStack();
    private final IntStack cameFrom = new IntStack();
    private Vector[] centres = new Vector[16];
    private float[] radii = new float[16];

    /** How many of the cells have had their links followed, and how far from the start those may lead. */
    private int followed;

    private double limit;

    Surroundings(Thinning thinning, CellGraph graph, Lumen lumen, double factor) {
        this.thinning = thinning;
        this.graph = graph;
        this.lumen = lumen;
        this.factor = factor;
        seen = graph.cells.newSetOfRanks();
    }

    /** Returns how far the roughness reaches from a cell of this radius, in a direction in which cells have this size. */
    double extent(double radius, double cellSize) {
        return radius + factor * (radius + CELLS_OF_NOISE * cellSize);
    }

    /** Returns how much farther a point could be from a cell, and still be within its roughness. */
    double slack(Vector centre, double radius, Vector point) {
        double distance = centre.distance(point);
        double cellSize = lumen.cellSize;
        if (lumen.greatestSpacing > cellSize && distance > 0) {
            // Across very thick slices, the staircase is coarser than within them.
            Vector way = point.minus(centre);
            Vector spacing = lumen.spacing;
            double inCells = new Vector(way.x() / spacing.x(), way.y() / spacing.y(), way.z() / spacing.z()).length();
            cellSize = Math.max(cellSize, distance / inCells);
        }
        return extent(radius, cellSize) - distance;
    }

    /**
     * Turns to the cells around a start, as far as a distance or as the roughness of one of them could reach across the start.
     * They are gathered only as they are needed, since the first few settle most questions.
     */
    void begin(int start, double distance) {
        while (ranks.size() > 0) {
            OpenCells.flip(seen, ranks.pop());
        }
        places.clear();
        cameFrom.clear();
        add(start, graph.cells.rank(start), graph.cells.centre(start), NONE);
        followed = 0;
        limit = distance;
    }

    /** Returns the number of a cell, or {@link #NONE} if it is not among them. */
    int find(int place) {
        for (int i = 0; has(i); i++) {
            if (places.get(i) == place) {
                return i;
            }
        }
        return NONE;
    }

    private boolean has(int number) {
        return number < places.size() || gatherMore();
    }

    private boolean gatherMore() {
        int known = places.size();
        while (places.size() == known && followed < known) {
            followLinks(followed++);
        }
        return places.size() > known;
    }

    private void followLinks(int number) {
        int at = places.get(number);
        double across = 2 * extent(radii[number], lumen.greatestSpacing);
        limit = across > limit ? across : limit;
        for (int links = graph.linksOfRank(ranks.get(number)); links != 0; links &= links - 1) {
            int direction = Neighbourhood.first(links);
            int next = at + graph.cells.offsets[direction];
            int rank = graph.cells.rank(next);
            Vector centre = OpenCells.has(seen, rank) ? null : centres[number].plus(graph.cells.ways[direction], 1);
            if (centre != null && centre.distance(centres[0]) <= limit) {
                add(next, rank, centre, number);
            }
        }
    }

    private void add(int place, int rank, Vector centre, int from) {
        int number = places.size();
        if (number == radii.length) {
            centres = Arrays.copyOf(centres, 2 * number);
            radii = Arrays.copyOf(radii, 2 * number);
        }
        OpenCells.flip(seen, rank);
        ranks.push(rank);
        places.push(place);
        cameFrom.push(from);
        centres[number] = centre;
        radii[number] = thinning.radii[rank];
    }

    /** Returns the number of the cell before this one on the way from the start. */
    int before(int number) {
        return cameFrom.get(number);
    }

    Vector centre(int number) {
        return centres[number];
    }

    double radius(int number) {
        return radii[number];
    }

    /** Returns whether a ball lies within the roughness of some cell that has at least a certain radius. */
    boolean cover(Vector point, double ball, double leastRadius) {
        for (int i = 0; has(i); i++) {
            if (radii[i] >= leastRadius && slack(centres[i], radii[i], point) >= ball) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the roughness of one cell holds all of these cells. */
    boolean oneCovers(IntStack numbers) {
        for (int i = 0; has(i); i++) {
            int held = 0;
            while (held < numbers.size() && slack(centres[i], radii[i], centres[numbers.get(held)]) >= 0) {
                held++;
            }
            if (held == numbers.size()) {
                return true;
            }
        }
        return false;
    }
}
