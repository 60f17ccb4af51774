package dev.voxwend.analysis;

import java.util.Arrays;

/**
 * Turns a staircase of cells into the smooth curve down the middle of its vessel, with one point for each cell. The
 * staircase is smoothed to learn its heading, each point is moved to the middle of the cross-section there, and the result is
 * smoothed again. The curve never leaves the open cells: where it would, it keeps nearer to the staircase.
 */
final class CurveFit {
    /** Smoothing looks this far each way: enough cells to hide their steps, or radii to hide the roughness of a wall. */
    private static final double CELLS_OF_WINDOW = 6;

    private static final double RADII_OF_WINDOW = 2;

    /** A ray across the vessel that goes this many radii without meeting the wall has found a side branch. */
    private static final double RADII_TO_THE_WALL = 1.6;

    /** In a nearly straight vessel the last smoothing looks farther: this share of the radius of its tightest bend. */
    private static final double SHARE_OF_BEND = 0.7;

    private static final double MOST_CELLS_OF_WINDOW = 14;

    /** That may move a point by this share of a cell. A larger wave is the vessel's own. */
    private static final double MOST_STRAIGHTENING = 0.3;

    private static final int ROUNDS_OF_PULLING = 3;
    private static final double LEAST_PULL = 0.2;

    /** A bridge may begin and end this many points outside the stretch that it replaces. */
    private static final int MOST_MARGIN = 4;

    private final Lumen lumen;
    private final double bodyRadius;

    /** @param bodyRadius that of a ball that must fit wherever the curve leaves the staircase, or 0 */
    CurveFit(Lumen lumen, double bodyRadius) {
        this.lumen = lumen;
        this.bodyRadius = bodyRadius;
    }

    /** Returns the curve. Its first and last points stay where they are, unless they are said to be free. */
    Vector[] through(Vector[] stairs, double[] radii, boolean firstIsFree, boolean lastIsFree) {
        if (stairs.length < 3) {
            return stairs;
        }
        Vector[] rough = smoothed(stairs, radii, CELLS_OF_WINDOW);
        Vector[] centred = rough.clone();
        for (int i = firstIsFree ? 0 : 1; i < stairs.length - (lastIsFree ? 0 : 1); i++) {
            centred[i] = middleOfSection(rough[i], heading(rough, i), radii[i]);
        }
        if (firstIsFree) {
            centred[0] = steadied(centred, 0, 1);
        }
        if (lastIsFree) {
            centred[centred.length - 1] = steadied(centred, centred.length - 1, -1);
        }
        Vector[] aim = smoothed(centred, radii, CELLS_OF_WINDOW);
        double longer = cellsOfWindow(rough);
        if (longer > CELLS_OF_WINDOW) {
            Vector[] straighter = smoothed(centred, radii, longer);
            for (int i = 0; i < aim.length; i++) {
                double share = MOST_STRAIGHTENING * lumen.leastSpacing / aim[i].distance(straighter[i]);
                aim[i] = share < 1 ? aim[i].mixed(1 - share, straighter[i], share) : straighter[i];
            }
        }
        return approach(stairs, aim);
    }

    /**
     * Smoothing leaves an end where it is, with all the noise of one cross-section. So a free end is moved sideways, onto the
     * straight line that fits the points near it best.
     */
    private Vector steadied(Vector[] curve, int end, int inward) {
        int count = 1;
        while (count < curve.length
                && curve[end + count * inward].distance(curve[end]) < CELLS_OF_WINDOW * lumen.cellSize) {
            count++;
        }
        if (count < 3) {
            return curve[end];
        }
        Vector mean = Vector.ZERO;
        Vector way = Vector.ZERO;
        for (int i = 0; i < count; i++) {
            mean = mean.plus(curve[end + i * inward], 1.0 / count);
            way = way.plus(curve[end + i * inward], 2 * i + 1 - count);
        }
        way = way.unit();
        return mean.plus(way, curve[end].minus(mean).dot(way));
    }

    static Vector heading(Vector[] curve, int i) {
        return curve[Math.max(i - 1, 0)].toward(curve[Math.min(i + 1, curve.length - 1)]);
    }

    /** Returns the distance along a curve to each of its points. */
    static double[] distances(Vector[] curve) {
        double[] distances = new double[curve.length];
        for (int i = 1; i < curve.length; i++) {
            distances[i] = distances[i - 1] + curve[i].distance(curve[i - 1]);
        }
        return distances;
    }

    /**
     * An average pulls a bend toward its inside, and so shortens it. Averaging what the first average took away, and giving
     * that back, undoes this but leaves the steps out. Tukey called it twicing.
     */
    private Vector[] smoothed(Vector[] curve, double[] radii, double cells) {
        double[] distances = distances(curve);
        Vector[] smooth = new Vector[curve.length];
        Vector[] lost = new Vector[curve.length];
        for (int i = 0; i < curve.length; i++) {
            smooth[i] = average(curve, distances, i, window(radii[i], cells));
            lost[i] = curve[i].minus(smooth[i]);
        }
        for (int i = 0; i < curve.length; i++) {
            smooth[i] = smooth[i].plus(average(lost, distances, i, window(radii[i], cells)), 1);
        }
        return smooth;
    }

    private double window(double radius, double cells) {
        return cells * lumen.cellSize > RADII_OF_WINDOW * radius ? cells * lumen.cellSize : RADII_OF_WINDOW * radius;
    }

    /** A longer window hides more of a rough wall, which would pass for length. It must stay well within the tightest bend. */
    private double cellsOfWindow(Vector[] curve) {
        int span = (int) (CELLS_OF_WINDOW * lumen.cellSize / lumen.leastSpacing);
        double cells = curve.length > 2 * span ? MOST_CELLS_OF_WINDOW : CELLS_OF_WINDOW;
        for (int i = span; i < curve.length - span && cells > CELLS_OF_WINDOW; i += 2) {
            Vector before = curve[i - span];
            Vector after = curve[i + span];
            double turn = before.toward(curve[i]).distance(curve[i].toward(after));
            double radiusOfBend = before.distance(after) / 2 / turn / lumen.cellSize;
            cells = SHARE_OF_BEND * radiusOfBend < cells ? SHARE_OF_BEND * radiusOfBend : cells;
        }
        return Math.max(cells, CELLS_OF_WINDOW);
    }

    /** Past an end the values go on as their mirror image through that end, so the end stays put and a line stays straight. */
    private Vector average(Vector[] values, double[] distances, int middle, double wanted) {
        int last = values.length - 1;
        double window = wanted < distances[last] ? wanted : distances[last];
        if (middle == 0 || middle == last || window == 0) {
            return values[middle];
        }
        double x = 0;
        double y = 0;
        double z = 0;
        double total = 0;
        for (int side = 1; side >= -1; side -= 2) {
            int end = side > 0 ? last : 0;
            double ofEnd = 0;
            for (int i = side > 0 ? middle : middle - 1; i >= -last && i <= 2 * last; i += side) {
                boolean mirrored = i < 0 || i > last;
                int at = mirrored ? 2 * end - i : i;
                double away =
                        ((mirrored ? 2 * distances[end] - distances[at] : distances[at]) - distances[middle]) / window;
                if (away * away >= 1) {
                    break;
                }
                double weight = (1 - away * away) * (1 - away * away);
                // A mirror image is twice the end less the value, so the end's share is added once, after the loop.
                double signed = mirrored ? -weight : weight;
                x += signed * values[at].x();
                y += signed * values[at].y();
                z += signed * values[at].z();
                ofEnd += weight - signed;
                total += weight;
            }
            x += ofEnd * values[end].x();
            y += ofEnd * values[end].y();
            z += ofEnd * values[end].z();
        }
        return new Vector(x / total, y / total, z / total);
    }

    /** Returns a point moved across a heading, toward the middle between the walls. */
    Vector middleOfSection(Vector point, Vector heading, double radius) {
        double limit = RADII_TO_THE_WALL * radius + 2 * lumen.greatestSpacing;
        Vector shift = lumen.toMiddle(point, heading, limit);
        // The cells were already about right. A larger shift would drag a route's approach to its own end off its
        // course.
        double most = Math.max(lumen.greatestSpacing, radius / 4);
        return point.plus(shift, Math.min(1, most / shift.length()));
    }

    /**
     * Returns the aim, but for the stretches where it would leave the open cells. Those go back to the staircase, which is
     * then pulled as straight as the walls allow.
     */
    private Vector[] approach(Vector[] stairs, Vector[] aim) {
        Vector[] curve = aim.clone();
        boolean[] held = new boolean[curve.length];
        for (int i = 1; i < curve.length; i++) {
            for (int at = i; at > 0 && !(held[at - 1] && held[at]) && !isClear(curve[at - 1], curve[at]); at--) {
                held[at] = true;
                curve[at] = stairs[at];
                if (held[at - 1] || isClear(curve[at - 1], curve[at])) {
                    break;
                }
                held[at - 1] = true;
                curve[at - 1] = stairs[at - 1];
            }
        }
        for (int first = 1; first < curve.length - 1; first++) {
            if (held[first] && !held[first - 1]) {
                bridge(curve, held, first);
            }
        }
        for (int round = 0; round < ROUNDS_OF_PULLING; round++) {
            for (int i = 1; i < curve.length - 1; i++) {
                if (held[i - 1] || held[i] || held[i + 1]) {
                    pullStraight(curve, i);
                }
            }
        }
        return curve;
    }

    /** Cells may pass a speck in a rough vessel on its narrow side, where no pulling frees them. A straight line does. */
    private void bridge(Vector[] curve, boolean[] held, int first) {
        int last = first;
        while (last + 1 < curve.length && held[last + 1]) {
            last++;
        }
        for (int margin = 1; margin <= MOST_MARGIN && first >= margin && last + margin < curve.length; margin++) {
            Vector[] line = Arrays.copyOfRange(curve, first - margin, last + margin + 1);
            Vector way = line[line.length - 1].minus(line[0]);
            boolean clear = true;
            for (int i = 1; clear && i < line.length; i++) {
                line[i] = i == line.length - 1 ? line[i] : line[0].plus(way, (double) i / (line.length - 1));
                clear = isClear(line[i - 1], line[i]);
            }
            if (clear) {
                System.arraycopy(line, 0, curve, first - margin, line.length);
                return;
            }
        }
    }

    private void pullStraight(Vector[] curve, int i) {
        Vector pull = curve[i - 1].plus(curve[i + 1].minus(curve[i - 1]), 0.5).minus(curve[i]);
        for (double share = 1; share > LEAST_PULL; share /= 2) {
            Vector point = curve[i].plus(pull, share);
            if (isClear(curve[i - 1], point) && isClear(point, curve[i + 1])) {
                curve[i] = point;
                return;
            }
        }
    }

    private boolean isClear(Vector from, Vector to) {
        if (!lumen.sees(from, to) || !lumen.holds(from)) {
            return false;
        }
        // Every ball on a segment lies within the balls at its ends, if those are this much larger.
        double half = from.distance(to) / 2;
        double covering = Math.sqrt(bodyRadius * bodyRadius + half * half);
        return bodyRadius == 0 || (lumen.fits(from, covering) && lumen.fits(to, covering));
    }
}
