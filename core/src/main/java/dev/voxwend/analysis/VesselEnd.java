package dev.voxwend.analysis;

import java.util.Arrays;

/**
 * Finds where a vessel ends, by looking ahead from a point shortly before. A round end's centreline stops at the centre of
 * its cap. A vessel that was cut off, by the edge of the scan or by a plane, has its centreline run up to the cut.
 */
final class VesselEnd {
    /** Rays run ahead on two rings, at these shares of the way to the wall: to find the tip, and the grid's edge. */
    private static final double INNER = 0.25;

    private static final double OUTER = 0.75;

    /** How deep a round cap of radius 1 is on the inner ring. */
    private static final double INNER_DEPTH = Math.sqrt(1 - INNER * INNER);

    /** In a vessel of a smaller radius, in cells, a flat end and a round one differ by less than a cell. */
    private static final double LEAST_TO_TELL = 1.5;

    private static final double RADII_AHEAD = 5;

    private VesselEnd() {}

    /** Returns how far the centreline goes on from a point. All of that way is in open cells. */
    static double distance(Lumen lumen, Vector point, Vector heading, double roughRadius) {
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
        double end = depth - INNER_DEPTH * radius;
        if (2 * leavingGrid >= widths.length) {
            end = depth;
        } else if (radius >= LEAST_TO_TELL * lumen.greatestSpacing) {
            end = depth + new CapFit(lumen, point.plus(heading, depth), heading, radius).end();
        }
        return Math.max(0, Math.min(lumen.cast(point, heading, limit) - lumen.leastSpacing / 100, end));
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return (values[values.length / 2 - 1] + values[values.length / 2]) / 2;
    }
}
