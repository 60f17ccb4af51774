package dev.voxwend.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes the centreline of each branch from its cells. */
final class BranchCurve extends SharedJobs {
    /** In a vessel of a smaller radius, in cells, the last cell is as good an end as any. */
    private static final double LEAST_TO_REFIT = 1.2;

    /** A cell with less than this share of the vessel's radius is not in its middle. */
    private static final double SURE = 0.75;

    private static final double RADII_OF_JUNCTION = 1.5;

    /** The vessel's radius at an end is the greatest within that radius and so many cells. */
    private static final double CELLS_OF_BUMP = 3;

    private final Lumen lumen;
    private final Thinning thinning;
    private final CurveFit fit;
    private final BranchGraph graph;
    private final Map<Integer, Vector> junctions = new ConcurrentHashMap<>();
    private final Centreline[] curves;

    private BranchCurve(Lumen lumen, Thinning thinning, BranchGraph graph) {
        super(graph.strands.size());
        curves = new Centreline[graph.strands.size()];
        this.graph = graph;
        this.lumen = lumen;
        this.thinning = thinning;
        fit = new CurveFit(lumen, 0);
    }

    /** Returns the centrelines in the order of the graph's strands. */
    static Centreline[] ofAll(Lumen lumen, Thinning thinning, BranchGraph graph, Progress progress) {
        BranchCurve jobs = new BranchCurve(lumen, thinning, graph);
        jobs.performAll(progress);
        return jobs.curves;
    }

    @Override
    void perform(int job) {
        curves[job] = of(graph.strands.get(job));
    }

    /** The last cells before an end wander toward some bump of its cap. They are left out, and the end is found afresh. */
    private Centreline of(BranchGraph.Strand strand) {
        boolean firstIsEnd = graph.at(strand.first()).size() == 1;
        boolean lastIsEnd = graph.at(strand.last()).size() == 1;
        int[] places = withoutDetours(strand.places);
        // A junction lies beside its cell, and so is one more point.
        int lead = firstIsEnd ? 0 : 1;
        int last = lead + places.length - (lastIsEnd ? 1 : 0);
        Vector[] stairs = new Vector[last + 1];
        double[] radii = new double[last + 1];
        for (int i = 0; i <= last; i++) {
            int place = places[Math.max(0, Math.min(i - lead, places.length - 1))];
            stairs[i] = thinning.cells.centre(place);
            radii[i] = thinning.radius(place);
        }
        if (!firstIsEnd) {
            stairs[0] = junction(strand.first());
            straighten(stairs, 0, 1, radii[0]);
        }
        if (!lastIsEnd) {
            stairs[last] = junction(strand.last());
            straighten(stairs, last, -1, radii[last]);
        }
        int from = firstIsEnd ? lastSureCell(stairs, radii, 0, 1) : 0;
        int to = lastIsEnd ? lastSureCell(stairs, radii, last, -1) : last;
        Vector[] curve = fit.through(
                Arrays.copyOfRange(stairs, from, to + 1), Arrays.copyOfRange(radii, from, to + 1), from > 0, to < last);
        return from > 0 || to < last
                ? withEnds(curve, from > 0 ? radii[from] : 0, to < last ? radii[to] : 0)
                : new Centreline(lumen, curve, 0, curve.length - 1);
    }

    /** Takes a curve on to the ends of its vessel, on each side for which a radius is given. */
    private Centreline withEnds(Vector[] curve, double firstRadius, double lastRadius) {
        List<Vector> points = new ArrayList<>(Arrays.asList(curve));
        int before = 0;
        if (firstRadius > 0) {
            Collections.reverse(points);
            VesselEnd.reach(lumen, fit, points, firstRadius);
            Collections.reverse(points);
            before = points.size() - curve.length;
        }
        if (lastRadius > 0) {
            VesselEnd.reach(lumen, fit, points, lastRadius);
        }
        // Near a cut the nearest wall is the cut itself, so only the fitted points tell the width.
        int last = Math.min(points.size(), before + curve.length) - 1;
        return new Centreline(lumen, points.toArray(new Vector[0]), Math.max(0, Math.min(before, last)), last);
    }

    private Vector junction(int node) {
        Vector place = junctions.get(node);
        if (place == null) {
            place = JunctionPlace.of(node, graph.at(node), thinning, lumen);
            junctions.put(node, place);
        }
        return place;
    }

    /** Leaves out each cell whose two neighbours touch each other. The shortest loop has four cells, so none is lost. */
    private int[] withoutDetours(int[] strand) {
        IntStack kept = new IntStack();
        for (int place : strand) {
            while (kept.size() > 1 && thinning.cells.touch(kept.get(kept.size() - 2), place)) {
                kept.pop();
            }
            kept.push(place);
        }
        return kept.toArray();
    }

    /** Inside a junction the cells follow no vessel, so the branch takes the straight way out of it. */
    private void straighten(Vector[] stairs, int node, int inward, double radius) {
        int count = 0;
        while (2 * (count + 1) < stairs.length
                && stairs[node + (count + 1) * inward].distance(stairs[node]) <= RADII_OF_JUNCTION * radius) {
            count++;
        }
        Vector way = stairs[node + count * inward].minus(stairs[node]);
        boolean open = count > 1 && lumen.sees(stairs[node], stairs[node + count * inward]);
        for (int i = 1; open && i < count; i++) {
            open = lumen.holds(stairs[node].plus(way, (double) i / count));
        }
        for (int i = 1; open && i < count; i++) {
            stairs[node + i * inward] = stairs[node].plus(way, (double) i / count);
        }
    }

    /** Returns the index of the cell a radius in from an end, or that of the end if the branch is too thin. */
    private int lastSureCell(Vector[] stairs, double[] radii, int end, int inward) {
        int at = end;
        // The radius at the very end may be that of a bump, so the walk goes on a little to learn the vessel's.
        double radius = 0;
        for (int i = end; 3 * Math.abs(i - end) < stairs.length; i += inward) {
            double gone = stairs[i].distance(stairs[end]);
            if (gone > radius + CELLS_OF_BUMP * lumen.cellSize) {
                break;
            }
            radius = Math.max(radius, radii[i]);
            at = stairs[at].distance(stairs[end]) < radius || radii[at] < SURE * radius ? i : at;
        }
        return radius < LEAST_TO_REFIT * lumen.leastSpacing ? end : at;
    }
}
