package dev.voxwend.analysis;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds where the axes of a junction's branches meet. The cells fork later than that, at the widest place of the junction,
 * which would make the parent too long and its daughters too short.
 */
final class JunctionPlace {
    /** A branch's axis is taken from its cells between these distances from the junction, in radii plus cells. */
    private static final double CLEAR_OF_JUNCTION = 1.25;

    private static final double BEFORE_IT_BENDS = 3;

    /**
     * The steps of a thin vessel hide its heading over so short a way. So its axis reaches at least this many cells,
     * but in a short branch at most so many radii plus cells.
     */
    private static final double LEAST_CELLS_OF_AXIS = 15;

    private static final double IN_A_SHORT_BRANCH = 3.5;

    /** Axes that are nearly parallel meet far off, and anywhere. Few rounds leave such a junction near its cell. */
    private static final int ROUNDS = 20;

    private JunctionPlace() {}

    /** Returns the place, which can be seen from the junction's cell. It is that cell's centre if the branches are too short. */
    static Vector of(int node, List<BranchGraph.Strand> strands, Thinning thinning, Lumen lumen) {
        Vector cell = thinning.cells.centre(node);
        double radius = thinning.radius(node);
        List<Vector[]> axes = new ArrayList<>();
        for (BranchGraph.Strand strand : strands) {
            if (strand.first() != strand.last()) {
                double unit = radius + lumen.cellSize;
                boolean isLong = strand.places.length * lumen.leastSpacing > 2 * LEAST_CELLS_OF_AXIS * lumen.cellSize;
                double reach = Math.max(BEFORE_IT_BENDS, LEAST_CELLS_OF_AXIS * lumen.cellSize / unit);
                reach = isLong ? reach : Math.min(reach, IN_A_SHORT_BRANCH);
                addAxis(strand, strand.first() == node, thinning.cells, unit, reach, axes);
            }
        }
        Vector place = cell;
        for (int round = 0; axes.size() > 2 && round < ROUNDS; round++) {
            Vector from = place;
            for (Vector[] axis : axes) {
                Vector toAxis = axis[0].minus(from);
                place = place.plus(toAxis.plus(axis[1], -toAxis.dot(axis[1])), 1.0 / axes.size());
            }
        }
        place = cell.plus(place.minus(cell), Math.min(1, radius / place.distance(cell)));
        return lumen.sees(cell, place) && lumen.radius(place, Vector.ZERO) > radius / 2 ? place : cell;
    }

    /** Adds a point and a direction: the line through the middles of the nearer and the farther half of those cells. */
    private static void addAxis(
            BranchGraph.Strand strand,
            boolean forward,
            OpenCells cells,
            double unit,
            double reach,
            List<Vector[]> axes) {
        int[] places = strand.places;
        Vector origin = cells.centre(forward ? strand.first() : strand.last());
        Vector[] sums = {Vector.ZERO, Vector.ZERO};
        int[] counts = new int[2];
        for (int i = 0; i < places.length; i++) {
            Vector centre = cells.centre(places[forward ? i : places.length - 1 - i]);
            double distance = centre.distance(origin) / unit;
            if (distance > reach) {
                Vector near = Vector.ZERO.plus(sums[0], 1.0 / counts[0]);
                Vector far = Vector.ZERO.plus(sums[1], 1.0 / counts[1]);
                if (counts[0] > 0 && counts[1] > 0) {
                    axes.add(new Vector[] {near, far.minus(near).unit()});
                }
                return;
            }
            if (distance >= CLEAR_OF_JUNCTION) {
                int half = 2 * distance < CLEAR_OF_JUNCTION + reach ? 0 : 1;
                sums[half] = sums[half].plus(centre, 1);
                counts[half]++;
            }
        }
    }
}
