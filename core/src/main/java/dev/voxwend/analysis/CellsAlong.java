package dev.voxwend.analysis;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.Arrays;

/** The cells in a cylinder, open or not, each by how far it is ahead of the middle and its two offsets from the axis. */
final class CellsAlong {
    /** In a cylinder with a radius of more cells, only some are looked at. */
    private static final int MOST_CELLS_OF_RADIUS = 8;

    private static final int FIRST_ROOM = 512;

    private final Vector middle;
    private final Vector heading;

    /** The directions of the two offsets. In a flat grid the second is zero. */
    final Vector right;

    final Vector up;
    double[] ahead = new double[FIRST_ROOM];
    double[] toRight = new double[FIRST_ROOM];
    double[] toUp = new double[FIRST_ROOM];
    boolean[] open = new boolean[FIRST_ROOM];
    int count;

    CellsAlong(Lumen lumen, Vector middle, Vector heading, double halfLength, double width) {
        this.middle = middle;
        this.heading = heading;
        Vector[] across = lumen.across(heading);
        right = across[0];
        up = across.length > 1 ? across[2] : Vector.ZERO;
        Box bounds = lumen.grid.bounds();
        Vector corner = new Vector(
                bounds.sizeX() > 1 ? extent(heading.x(), halfLength, width) : 0,
                bounds.sizeY() > 1 ? extent(heading.y(), halfLength, width) : 0,
                bounds.sizeZ() > 1 ? extent(heading.z(), halfLength, width) : 0);
        Cell low = lumen.cell(middle.minus(corner));
        Cell high = lumen.cell(middle.plus(corner, 1));
        int strideX = stride(width, lumen.spacing.x());
        int strideY = stride(width, lumen.spacing.y());
        int strideZ = stride(width, lumen.spacing.z());
        for (int z = low.z(); z <= high.z(); z += strideZ) {
            for (int y = low.y(); y <= high.y(); y += strideY) {
                addRow(lumen, low.x(), high.x(), strideX, y, z, halfLength, width);
            }
        }
    }

    private static double extent(double share, double halfLength, double width) {
        return halfLength * Math.abs(share) + width * Math.sqrt(Math.abs(1 - share * share));
    }

    private static int stride(double width, double spacing) {
        return 1 + (int) (width / spacing / MOST_CELLS_OF_RADIUS);
    }

    private void addRow(Lumen lumen, int first, int last, int stride, int y, int z, double halfLength, double width) {
        double dy = y * lumen.spacing.y() - middle.y();
        double dz = z * lumen.spacing.z() - middle.z();
        double alongAtMiddle = dy * heading.y() + dz * heading.z();
        // The squared distance from the axis is a parabola along the row. Most rows miss the cylinder even at its
        // lowest.
        double lean = heading.x() * alongAtMiddle;
        double spare = width * width - (dy * dy + dz * dz - alongAtMiddle * alongAtMiddle);
        if (lean * lean + (1 - heading.x() * heading.x()) * spare < 0) {
            return;
        }
        for (int x = first; x <= last; x += stride) {
            double dx = x * lumen.spacing.x() - middle.x();
            double along = dx * heading.x() + alongAtMiddle;
            if (Math.abs(along) < halfLength && dx * dx + dy * dy + dz * dz - along * along < width * width) {
                if (count == open.length) {
                    grow();
                }
                ahead[count] = along;
                toRight[count] = dx * right.x() + dy * right.y() + dz * right.z();
                toUp[count] = dx * up.x() + dy * up.y() + dz * up.z();
                open[count++] = lumen.grid.isOpen(x, y, z);
            }
        }
    }

    private void grow() {
        ahead = Arrays.copyOf(ahead, 2 * count);
        toRight = Arrays.copyOf(toRight, 2 * count);
        toUp = Arrays.copyOf(toUp, 2 * count);
        open = Arrays.copyOf(open, 2 * count);
    }
}
