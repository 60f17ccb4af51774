package dev.voxwend.analysis;

import java.util.ArrayList;
import java.util.Arrays;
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

    /** Strides toward an end stop this far before the wall ahead. */
    private static final double RADII_OF_CAP = 1.25;

    private static final int MOST_STRIDES = 3;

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
        Vector[] before = from > 0 ? onward(curve, 0, 1, radii[from]) : new Vector[0];
        Vector[] after = to < last ? onward(curve, curve.length - 1, -1, radii[to]) : new Vector[0];
        Vector[] whole = new Vector[before.length + curve.length + after.length];
        for (int i = 0; i < before.length; i++) {
            whole[i] = before[before.length - 1 - i];
        }
        System.arraycopy(curve, 0, whole, before.length, curve.length);
        System.arraycopy(after, 0, whole, before.length + curve.length, after.length);
        // Near a cut the nearest wall is the cut itself, which says nothing of the vessel's width.
        return new Centreline(lumen, whole, before.length, before.length + curve.length - 1);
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
            if (gone > radius + 2 * lumen.cellSize) {
                break;
            }
            radius = Math.max(radius, radii[i]);
            at = stairs[at].distance(stairs[end]) < radius || radii[at] < SURE * radius ? i : at;
        }
        return radius < LEAST_TO_REFIT * lumen.leastSpacing ? end : at;
    }

    /** Returns points about a cell apart, from past one end of a curve to the end of its vessel. */
    private Vector[] onward(Vector[] curve, int end, int inward, double radius) {
        // A heading that is taken over less would follow the steps of the wall.
        double baseline = radius + 2 * lumen.greatestSpacing;
        int back = end + inward;
        while (back > 0 && back < curve.length - 1 && curve[back].distance(curve[end]) < baseline) {
            back += inward;
        }
        Vector at = curve[end];
        Vector heading = at.minus(curve[back]).unit();
        List<Vector> points = new ArrayList<>();
        // A straight line would leave the middle of a bend, so the way is gone in strides while the vessel has its full
        // width.
        for (int strides = 0; strides < MOST_STRIDES; strides++) {
            double stride = lumen.cast(at, heading, RADII_OF_CAP * radius + baseline) - RADII_OF_CAP * radius;
            Vector ahead =
                    stride < lumen.cellSize ? at : fit.middleOfSection(at.plus(heading, stride), heading, radius);
            if (stride < lumen.cellSize || !lumen.sees(at, ahead)) {
                break;
            }
            addLine(at, ahead.minus(at).unit(), ahead.distance(at), points);
            heading = ahead.minus(at.plus(heading, stride - baseline)).unit();
            at = ahead;
        }
        addLine(at, heading, VesselEnd.distance(lumen, at, heading, radius), points);
        return points.toArray(new Vector[0]);
    }

    private void addLine(Vector from, Vector heading, double distance, List<Vector> points) {
        int count = (int) Math.ceil(distance / lumen.leastSpacing);
        for (int i = 1; i <= count; i++) {
            Vector point = from.plus(heading, distance * i / count);
            if (lumen.holds(point)) {
                points.add(point);
            }
        }
    }
}
