package dev.voxwend.analysis;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Tells a round end from one that was cut off, by which shape gets fewer cells wrong. A few rays cannot: in a thin or rough
 * vessel, one cell more or less in their way is as much as the two shapes differ. Only cells within the vessel's radius of
 * its axis count, so bumps on its side do not.
 */
final class CapFit {
    /**
     * The two shapes' errors differ by chance by about the root of their number, and a cut is free to slant. It must win by
     * the first multiple of that root to count at all, and by the second to count fully. In between, so is the end.
     */
    private static final double MAYBE_CUT = 1;

    private static final double SURELY_CUT = 3;

    /** Cells beyond this share of the radius say more of the side wall than of the end. */
    private static final double CLEAR_OF_WALL = 0.92;

    /** In a vessel with a radius of more cells, only some are looked at. */
    private static final int MOST_CELLS_OF_RADIUS = 8;

    private final Lumen lumen;
    private final Vector heading;
    private final int axesAcross;
    private final double radius;

    /** The cells that count, which are up to the reach before and after the tip. */
    private final List<Sample> samples;

    private final double reach;

    /** Takes a tip, which is about where the axis meets the wall. The cells before the cap correct the axis and the radius. */
    CapFit(Lumen lumen, Vector tip, Vector heading, double roughRadius) {
        this.lumen = lumen;
        this.heading = heading;
        axesAcross = Math.min(2, lumen.across(heading).length);
        double halfLength = roughRadius / 4 + lumen.cellSize;
        double width = 1.1 * roughRadius + lumen.cellSize;
        List<Sample> stem = cylinder(tip.plus(heading, -0.8 * roughRadius - halfLength), halfLength, width);
        Vector sum = Vector.ZERO;
        int open = 0;
        for (Sample sample : stem) {
            sum = sum.plus(sample.aside, sample.open ? 1 : 0);
            open += sample.open ? 1 : 0;
        }
        radius = open == 0 ? roughRadius : width * Math.pow((double) open / stem.size(), 1.0 / axesAcross);
        reach = radius + lumen.cellSize / 2;
        samples = cylinder(tip.plus(sum, 1.0 / Math.max(1, open)), reach, CLEAR_OF_WALL * radius);
    }

    private List<Sample> cylinder(Vector middle, double halfLength, double width) {
        double half = Math.hypot(halfLength, width);
        Box bounds = lumen.grid.bounds();
        Vector corner =
                new Vector(bounds.sizeX() > 1 ? half : 0, bounds.sizeY() > 1 ? half : 0, bounds.sizeZ() > 1 ? half : 0);
        Cell low = lumen.cell(middle.minus(corner));
        Cell high = lumen.cell(middle.plus(corner, 1));
        Vector spacing = lumen.spacing;
        List<Sample> inside = new ArrayList<>();
        for (int z = low.z(); z <= high.z(); z += stride(width, spacing.z())) {
            double dz = z * spacing.z() - middle.z();
            for (int y = low.y(); y <= high.y(); y += stride(width, spacing.y())) {
                double dy = y * spacing.y() - middle.y();
                for (int x = low.x(); x <= high.x(); x += stride(width, spacing.x())) {
                    Vector offset = new Vector(x * spacing.x() - middle.x(), dy, dz);
                    double ahead = offset.dot(heading);
                    if (Math.abs(ahead) < halfLength && offset.dot(offset) - ahead * ahead < width * width) {
                        inside.add(new Sample(ahead, offset.plus(heading, -ahead), lumen.grid.isOpen(x, y, z)));
                    }
                }
            }
        }
        return inside;
    }

    private static int stride(double width, double spacing) {
        return 1 + (int) (width / spacing / MOST_CELLS_OF_RADIUS);
    }

    /** Returns how far past the tip the centreline ends: about 0 at a cut, and about a radius short of it in a round end. */
    double end() {
        double[] centres = new double[samples.size()];
        for (int i = 0; i < centres.length; i++) {
            // A round cap holds this cell if its centre is at least this far on.
            Vector aside = samples.get(i).aside;
            centres[i] = samples.get(i).ahead - Math.sqrt(Math.max(0, radius * radius - aside.dot(aside)));
        }
        Fit round = best(centres);
        Fit square = cut(Vector.ZERO);
        Fit slanting = cut(slope(square.place));
        Fit cut = slanting.errors < square.errors ? slanting : square;
        double lead = (round.errors - cut.errors) / Math.sqrt(cut.errors + 0.5);
        double share = Math.max(0, Math.min(1, (lead - MAYBE_CUT) / (SURELY_CUT - MAYBE_CUT)));
        return round.place + share * (cut.place - round.place);
    }

    private Fit cut(Vector slope) {
        double[] places = new double[samples.size()];
        for (int i = 0; i < places.length; i++) {
            places[i] = samples.get(i).ahead - samples.get(i).aside.dot(slope);
        }
        return best(places);
    }

    /** Returns the slope by least squares, from the side on which a square cut leaves open cells over. */
    private Vector slope(double cut) {
        Vector surplus = Vector.ZERO;
        double squares = 0;
        for (Sample sample : samples) {
            surplus = surplus.plus(sample.aside, (sample.open ? 1 : 0) - (sample.ahead < cut ? 1 : 0));
            squares += sample.aside.dot(sample.aside);
        }
        return squares == 0 ? Vector.ZERO : Vector.ZERO.plus(surplus, 2 * reach * axesAcross / squares);
    }

    /** Places a shape so that it gets the fewest cells wrong, given for each cell the place from which it holds it. */
    private Fit best(double[] places) {
        double[] open = sorted(places, true);
        double[] blocked = sorted(places, false);
        int fewest = Integer.MAX_VALUE;
        double first = -radius;
        double last = -radius;
        int heldBlocked = 0;
        // The best places lie between an open cell and the next blocked one.
        for (int heldOpen = 1; heldOpen <= open.length; heldOpen++) {
            double place = open[heldOpen - 1];
            while (heldBlocked < blocked.length && blocked[heldBlocked] < place) {
                heldBlocked++;
            }
            int errors = open.length - heldOpen + heldBlocked;
            if (errors <= fewest) {
                first = errors < fewest ? place : first;
                last = heldBlocked < blocked.length ? blocked[heldBlocked] : place;
                fewest = errors;
            }
        }
        return new Fit((first + last) / 2, fewest);
    }

    private double[] sorted(double[] places, boolean open) {
        double[] chosen = new double[places.length];
        int count = 0;
        for (int i = 0; i < places.length; i++) {
            chosen[count] = places[i];
            count += samples.get(i).open == open ? 1 : 0;
        }
        Arrays.sort(chosen, 0, count);
        return Arrays.copyOf(chosen, count);
    }

    /** A cell, by how far it is past the tip and its offset from the axis. */
    private record Sample(double ahead, Vector aside, boolean open) {}

    private record Fit(double place, int errors) {}
}
