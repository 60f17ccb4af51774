package dev.voxwend.analysis;

import java.util.ArrayList;
import java.util.List;

/**
 * Takes a curve on to where its vessel ends. A round end's centreline stops at the centre of its cap. A vessel that was cut
 * off, by the edge of the scan or by a plane, has its centreline run up to the cut.
 */
final class VesselEnd {
    /** Strides toward an end stop this many radii before the wall ahead. */
    private static final double RADII_OF_CAP = 1.25;

    private static final int MOST_STRIDES = 3;

    /** Rays run ahead on two rings, at these shares of the way to the wall: to find the tip, and the grid's edge. */
    private static final double INNER = 0.25;

    private static final double OUTER = 0.75;

    /** How deep a round cap of radius 1 is on the inner ring. */
    private static final double INNER_DEPTH = Math.sqrt(1 - INNER * INNER);

    /** In a vessel of a smaller radius, in cells, a flat end and a round one differ by less than a cell. */
    private static final double LEAST_TO_TELL = 1.3;

    /** A wall that strays by more than this share of the radius is no cylinder, and has no axis to follow. */
    private static final double MOST_ROUGHNESS = 0.7;

    /** The curve comes onto the axis over so many cells and half the radius. */
    private static final double CELLS_OF_EASING = 4;

    private static final double RADII_AHEAD = 5;

    /** Two rays that meet the same rough cap may differ by so many cells. */
    private static final double CELLS_OF_CAP_NOISE = 1.5;

    private final Lumen lumen;
    private final List<Vector> points;
    private final double roughRadius;

    private VesselEnd(Lumen lumen, List<Vector> points, double roughRadius) {
        this.lumen = lumen;
        this.points = points;
        this.roughRadius = roughRadius;
    }

    /** Goes on from the last of some points, with more about a cell apart. The last few may be moved or dropped. */
    static void reach(Lumen lumen, CurveFit fit, List<Vector> points, double radius) {
        VesselEnd end = new VesselEnd(lumen, points, radius);
        end.finish(end.stride(fit));
    }

    private Vector last() {
        return points.get(points.size() - 1);
    }

    /** A straight line would leave the middle of a bend, so the way is gone in strides. Returns the last heading. */
    private Vector stride(CurveFit fit) {
        // A heading that is taken over less would follow the steps of the wall.
        double baseline = roughRadius + 2 * lumen.greatestSpacing;
        Vector at = last();
        int back = points.size() - 2;
        while (back > 0 && points.get(back).distance(at) < baseline) {
            back--;
        }
        Vector heading = points.get(back).toward(at);
        double cap = RADII_OF_CAP * roughRadius;
        for (int strides = 0; strides < MOST_STRIDES; strides++) {
            double stride = lumen.cast(at, heading, cap + baseline) - cap;
            Vector ahead =
                    stride < lumen.cellSize ? at : fit.middleOfSection(at.plus(heading, stride), heading, roughRadius);
            if (stride < lumen.cellSize || !lumen.sees(at, ahead)) {
                break;
            }
            addLine(at.toward(ahead), ahead.distance(at));
            heading = at.plus(heading, stride - baseline).toward(ahead);
            at = last();
        }
        return heading;
    }

    private void finish(Vector heading) {
        Vector point = last();
        Vector[] across = lumen.across(heading);
        double limit = RADII_AHEAD * roughRadius + lumen.greatestSpacing;
        double[] widths = new double[2 * across.length];
        double[] inner = new double[widths.length];
        int leavingGrid = 0;
        for (int i = 0; i < widths.length; i++) {
            Vector side = Vector.ZERO.plus(across[i / 2], i % 2 == 0 ? 1 : -1);
            widths[i] = lumen.cast(point, side, 2 * roughRadius);
            inner[i] = lumen.cast(point.plus(side, INNER * widths[i]), heading, limit);
            Vector start = point.plus(side, OUTER * widths[i]);
            Vector past = start.plus(heading, lumen.cast(start, heading, limit) + lumen.leastSpacing / 100);
            leavingGrid += lumen.grid.bounds().contains(lumen.cell(past)) ? 0 : 1;
        }
        double radius = median(widths);
        double depth = median(inner);
        if (2 * leavingGrid >= widths.length) {
            addLine(heading, depth);
        } else if (Math.max(radius, roughRadius) < LEAST_TO_TELL * lumen.greatestSpacing) {
            addLine(heading, depth - INNER_DEPTH * radius);
        } else {
            Vector tip = point.plus(heading, depth);
            Stem stem = Stem.before(lumen, points, tip, Math.max(radius, roughRadius));
            boolean isCylinder = stem.roughness() < MOST_ROUGHNESS * stem.radius();
            double toTip = stem.ahead(tip);
            // A curve that veers into a rough wall stops short, and the stem's axis then shows the way on.
            double alongAxis = isCylinder ? lumen.cast(stem.middle(), stem.heading(), toTip + limit) : 0;
            double end = CapFit.end(
                    lumen, stem, alongAxis > toTip + CELLS_OF_CAP_NOISE * lumen.cellSize ? alongAxis : toTip);
            if (isCylinder && moveOnto(stem, end)) {
                addLine(stem.heading(), end - stem.ahead(last()));
            } else {
                addLine(heading, stem.at(end).minus(point).dot(heading));
            }
        }
    }

    /**
     * The last cells lean toward the rim of a cut or a bump of a cap, and the curve with them. This eases it onto the stem's
     * axis and drops what is past the end, unless it would then leave the open cells.
     */
    private boolean moveOnto(Stem stem, double end) {
        int kept = points.size();
        double easing = stem.radius() / 2 + CELLS_OF_EASING * lumen.cellSize;
        // The curve is on the axis from where the stem stops.
        double begins = stem.halfLength() - easing;
        double within = easing + 2 * stem.radius();
        while (kept > 1
                && stem.ahead(points.get(kept - 1)) > begins
                && points.get(kept - 1).distance(stem.at(stem.halfLength())) < within) {
            kept--;
        }
        List<Vector> moved = new ArrayList<>();
        Vector before = points.get(kept - 1);
        for (Vector point : points.subList(kept, points.size())) {
            double ahead = stem.ahead(point);
            double share = Math.min(1, (ahead - begins) / easing);
            Vector eased = point.mixed(1 - share, stem.at(ahead), share);
            if (ahead < end && ahead > stem.ahead(before)) {
                if (!lumen.sees(before, eased)) {
                    return false;
                }
                moved.add(eased);
                before = eased;
            }
        }
        if (moved.isEmpty()) {
            return false;
        }
        points.subList(kept, points.size()).clear();
        points.addAll(moved);
        return true;
    }

    /** Goes straight on for a distance, or up to a wall. */
    private void addLine(Vector heading, double distance) {
        Vector from = last();
        double margin = lumen.leastSpacing / 100;
        double open = distance <= 0 ? 0 : lumen.cast(from, heading, distance + margin) - margin;
        int count = (int) Math.ceil(open / lumen.leastSpacing);
        for (int i = 1; i <= count; i++) {
            Vector point = from.plus(heading, open * i / count);
            if (lumen.holds(point)) {
                points.add(point);
            }
        }
    }

    /** Sorts by insertion, since the library's sort would cost more to compile than these few values do to sort. */
    private static double median(double[] values) {
        for (int i = 1; i < values.length; i++) {
            double value = values[i];
            int at = i;
            for (; at > 0 && values[at - 1] > value; at--) {
                values[at] = values[at - 1];
            }
            values[at] = value;
        }
        return (values[values.length / 2 - 1] + values[values.length / 2]) / 2;
    }
}
