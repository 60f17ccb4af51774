package dev.voxwend.analysis;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;

/**
 * Squared distances to the nearest blocked cell, an axis at a time, after Felzenszwalb and Huttenlocher's "Distance
 * Transforms of Sampled Functions". Along a line, each cell's square so far is the lowest point of a parabola, and the new
 * squares are the lower envelope of those parabolas.
 *
 * <p>The distance is either to the blocked cell's centre, or to the nearest point of its box. For the second, a cell
 * counts from its two faces, so the parabolas stand between the cells, each as low as the lower of its two neighbours.
 */
final class DistanceTransform {
    private static final double FAR = Double.POSITIVE_INFINITY;

    /** Short of the longest array by what the padding of rows and levels may add. */
    private static final long MOST_CELLS = 1_800_000_000;

    private final Box bounds;
    private final boolean toBoxes;
    private final int rowStride;
    private final int levelStride;
    private final double[] squares;

    private final Envelope envelope;

    /** Measures to the centres of the blocked cells. */
    DistanceTransform(Grid grid, Movement movement) {
        this(grid, movement, false);
    }

    DistanceTransform(Grid grid, Movement movement, boolean toBoxes) {
        this.toBoxes = toBoxes;
        bounds = grid.bounds();
        rowStride = padded(bounds.sizeX());
        levelStride = padded(rowStride * bounds.sizeY());
        squares = new double[levelStride * bounds.sizeZ()];
        envelope = new Envelope(Math.max(bounds.sizeY(), bounds.sizeZ()));
        for (int z = 0; z < bounds.sizeZ(); z++) {
            for (int y = 0; y < bounds.sizeY(); y++) {
                alongRow(grid, y, z, movement.spacing(Axis.X));
            }
            acrossRows(z * levelStride, rowStride, bounds.sizeY(), movement.spacing(Axis.Y));
        }
        for (int y = 0; y < bounds.sizeY(); y++) {
            acrossRows(y * rowStride, levelStride, bounds.sizeZ(), movement.spacing(Axis.Z));
        }
    }

    static void checkSize(Box bounds) {
        checkArgument(
                bounds.cellCount() <= MOST_CELLS,
                "clearance is for at most %s cells, and the grid has %s; crop it",
                MOST_CELLS,
                bounds.cellCount());
    }

    /** With a stride that is a round number, all the cells of a line would compete for one place in the cache. */
    private static int padded(int stride) {
        return stride % 128 == 0 ? stride + 8 : stride;
    }

    /** Returns the square of a cell inside the grid. */
    double square(int x, int y, int z) {
        Cell min = bounds.min();
        return squares[(z - min.z()) * levelStride + (y - min.y()) * rowStride + (x - min.x())];
    }

    private void alongRow(Grid grid, int y, int z, double spacing) {
        Cell min = bounds.min();
        int runStart = 0;
        long wasOpen = 0;
        // A word past the row's end reads as blocked, and so ends the last run.
        for (int first = 0; first <= bounds.sizeX(); first += Long.SIZE) {
            long open = grid.openBits(min.x() + first, min.y() + y, min.z() + z);
            for (long changes = open ^ (open << 1 | wasOpen); changes != 0; changes &= changes - 1) {
                int bit = Long.numberOfTrailingZeros(changes);
                if ((open >>> bit & 1) != 0) {
                    runStart = first + bit;
                } else {
                    fillRun(z * levelStride + y * rowStride, runStart, first + bit, spacing);
                }
            }
            wasOpen = open >>> 63;
        }
    }

    private void fillRun(int row, int start, int end, double spacing) {
        int width = bounds.sizeX();
        int wallBefore = start == 0 ? -width : start - 1;
        int wallAfter = end == width ? 2 * width : end;
        double unit = end - start == width ? FAR : spacing;
        for (int x = start; x < end; x++) {
            double distance = (Math.min(x - wallBefore, wallAfter - x) - (toBoxes ? 0.5 : 0)) * unit;
            squares[row + x] = distance * distance;
        }
    }

    /** Transforms each line that begins in a row and crosses others. */
    private void acrossRows(int row, int stride, int length, double spacing) {
        for (int x = 0; length > 1 && x < bounds.sizeX(); x++) {
            for (int place = 0; place < length; place++) {
                if (squares[row + x + place * stride] != 0) {
                    place = transformRun(row + x, stride, length, place, spacing);
                }
            }
        }
    }

    /**
     * Transforms a run of open cells in a line, and returns where it ends. No parabola counts beyond a blocked cell, so the
     * walls at its two ends are all that it needs of the rest.
     */
    private int transformRun(int line, int stride, int length, int start, double spacing) {
        envelope.begin(spacing);
        int end = Math.max(0, start - 1);
        for (int first = end; end < length; end++) {
            double height = squares[line + end * stride];
            if (!toBoxes) {
                envelope.add(end, height);
            } else if (end > first) {
                envelope.add(end - 0.5, Math.min(height, squares[line + (end - 1) * stride]));
            }
            if (height == 0 && end > start) {
                break;
            }
        }
        for (int place = end - 1; !envelope.isEmpty() && place >= start; place--) {
            double square = envelope.at(place);
            int at = line + place * stride;
            squares[at] = toBoxes ? Math.min(squares[at], square) : square;
        }
        return end;
    }
}
