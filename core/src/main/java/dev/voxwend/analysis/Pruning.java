package dev.voxwend.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells the roughness of a wall from a vessel. Around each cell of a centreline is a ball that just touches the wall. What
 * stands out of it by no more than {@code factor} times its radius plus two cells is roughness.
 */
final class Pruning {
    /** Even a smooth wall is a staircase of one cell, and noise adds another. */
    private static final double CELLS_OF_NOISE = 2;

    /** A chain this many times as long as the roughness may be high is a branch, however closely it follows another. */
    private static final double SURELY_A_BRANCH = 4;

    private static final double MUCH_WIDER = 2;
    private static final int NOWHERE = -1;

    private final Thinning thinning;
    private final CellGraph graph;
    private final OpenCells cells;
    private final double factor;
    private final double cellSize;
    private final double greatestSpacing;

    Pruning(Thinning thinning, CellGraph graph, Lumen lumen, double factor) {
        this.thinning = thinning;
        this.graph = graph;
        this.factor = factor;
        cells = graph.cells;
        cellSize = lumen.cellSize;
        greatestSpacing = lumen.greatestSpacing;
    }

    /** Returns a length that every branch from a cell exceeds. */
    double shortestBranch(int place) {
        return extent(thinning.radius(place), cellSize);
    }

    /** Returns whether a chain of cells, which begins at a cell of the graph, is only roughness of the vessels near it. */
    boolean isBump(int[] chain, double length) {
        double extent = extent(thinning.radius(chain[0]), greatestSpacing);
        if (length > SURELY_A_BRANCH * extent) {
            return false;
        }
        IntStack near = new IntStack();
        explore(chain[0], length + extent, near);
        for (int i = chain.length - 1; i > 0; i--) {
            Vector point = cells.centre(chain[i]);
            // The chain may meet the wall anywhere on the ball around this cell, so the whole ball counts.
            double ball = Math.max(0, thinning.radius(chain[i]) - cellSize);
            int cover = 0;
            while (cover < near.size() && slack(near.get(cover), point) < ball) {
                cover++;
            }
            if (cover == near.size()) {
                return false;
            }
        }
        return true;
    }

    /**
     * Removes a link if its loop is only a handle on a wall. Leaving aside its thin cells that are roughness of a much wider
     * vessel, all of such a loop is within the roughness around one cell.
     */
    void openIfHandle(int place, int direction) {
        if (thinning.radius(place) > factor * CELLS_OF_NOISE * cellSize) {
            // A loop that is wide all the way round, as around a fibre in a large pore, is no work of noise.
            return;
        }
        int other = graph.toggle(place, direction);
        IntStack near = new IntStack();
        Map<Integer, Integer> cameFrom = explore(place, 0, near);
        if (cameFrom.containsKey(other)) {
            List<Vector> trunk = new ArrayList<>();
            for (int at = other; at != NOWHERE; at = cameFrom.getOrDefault(at, NOWHERE)) {
                Vector point = cells.centre(at);
                if (!anyCovers(near, MUCH_WIDER * thinning.radius(at), List.of(point))) {
                    trunk.add(point);
                }
            }
            if (anyCovers(near, 0, trunk)) {
                return;
            }
        }
        graph.toggle(place, direction);
    }

    private boolean anyCovers(IntStack places, double leastRadius, List<Vector> points) {
        for (int i = 0; i < places.size(); i++) {
            boolean all = thinning.radius(places.get(i)) >= leastRadius;
            for (int j = 0; all && j < points.size(); j++) {
                all = covers(places.get(i), points.get(j));
            }
            if (all) {
                return true;
            }
        }
        return false;
    }

    /**
     * Lists the cells that links lead to from a start, as far as a distance or as their own roughness could reach across the
     * start, and returns the cell before each.
     */
    private Map<Integer, Integer> explore(int start, double distance, IntStack found) {
        Vector origin = cells.centre(start);
        Map<Integer, Integer> cameFrom = new HashMap<>();
        cameFrom.put(start, NOWHERE);
        found.push(start);
        double limit = distance;
        for (int i = 0; i < found.size(); i++) {
            int at = found.get(i);
            limit = Math.max(limit, 2 * extent(thinning.radius(at), greatestSpacing));
            for (int links = graph.links(at); links != 0; links &= links - 1) {
                int next = at + cells.offsets[Neighbourhood.first(links)];
                if (cells.centre(next).distance(origin) <= limit && cameFrom.putIfAbsent(next, at) == null) {
                    found.push(next);
                }
            }
        }
        return cameFrom;
    }

    /** Returns whether a point is within the roughness around a cell. */
    boolean covers(int place, Vector point) {
        return slack(place, point) >= 0;
    }

    /** Returns how much farther from a cell a point could be, and still be within its roughness. */
    private double slack(int place, Vector point) {
        Vector way = point.minus(cells.centre(place));
        Vector spacing = cells.spacing;
        double distance = way.length();
        double inCells = new Vector(way.x() / spacing.x(), way.y() / spacing.y(), way.z() / spacing.z()).length();
        double cell = distance == 0 ? cellSize : Math.max(cellSize, distance / inCells);
        return extent(thinning.radius(place), cell) - distance;
    }

    private double extent(double radius, double cell) {
        return radius + factor * (radius + CELLS_OF_NOISE * cell);
    }
}
