package dev.voxwend.analysis;

import dev.voxwend.grid.Box;
import java.util.Arrays;

/**
 * The distance from each open cell to the nearest blocked one, by {@linkplain OpenCells rank}. The grid's edge is a wall,
 * except across an axis one cell long. This is {@link DistanceTransform}'s method, for open cells only.
 */
final class OpenCellRadii {
    private final OpenCells cells;
    private final float[] squares;

    /** The ranks of one run of open cells, and the lower envelope of their parabolas and those of the two walls. */
    private final int[] run;

    private final int[] places;
    private final double[] heights;
    private final double[] takesOver;

    private OpenCellRadii(OpenCells cells, int longestRun) {
        this.cells = cells;
        squares = new float[cells.count];
        run = new int[longestRun];
        places = new int[longestRun + 2];
        heights = new double[longestRun + 2];
        takesOver = new double[longestRun + 2];
    }

    static float[] of(OpenCells cells, Box box, Progress progress) {
        int[] sizes = {box.sizeX(), box.sizeY(), box.sizeZ()};
        OpenCellRadii radii = new OpenCellRadii(cells, Math.max(sizes[0], Math.max(sizes[1], sizes[2])));
        float[] squares = radii.squares;
        Arrays.fill(squares, Float.MAX_VALUE);
        for (int axis = 0; axis < 3; axis++) {
            if (sizes[axis] > 1 || box.cellCount() == 1) {
                radii.transform(axis, progress.part(axis / 3.0, (axis + 1) / 3.0));
            }
        }
        for (int rank = 0; rank < squares.length; rank++) {
            squares[rank] = (float) Math.sqrt(squares[rank]);
        }
        return squares;
    }

    private void transform(int axis, Progress progress) {
        int stride = cells.stride(axis);
        double square = cells.spacing.along(axis) * cells.spacing.along(axis);
        long[] bits = cells.bits;
        for (int word = 0; word < bits.length; word++) {
            if (bits[word] != 0) {
                progress.at(word, bits.length);
                int before = (word << 6) - stride;
                long preceding = before < 0 ? bits[0] << -before : OpenCells.from(bits, before);
                for (long starts = bits[word] & ~preceding; starts != 0; starts &= starts - 1) {
                    transformRun((word << 6) + Long.numberOfTrailingZeros(starts), stride, square);
                }
            }
        }
    }

    private void transformRun(int start, int stride, double square) {
        int length = 0;
        int count = addParabola(0, -1, 0);
        for (int place = start; OpenCells.has(cells.bits, place); place += stride, length++) {
            run[length] = cells.rank(place);
            float height = squares[run[length]];
            count = height == Float.MAX_VALUE ? count : addParabola(count, length, height / square);
        }
        count = addParabola(count, length, 0);
        for (int i = length - 1; i >= 0; i--) {
            while (takesOver[count - 1] > i) {
                count--;
            }
            double distance = i - places[count - 1];
            squares[run[i]] = (float) ((heights[count - 1] + distance * distance) * square);
        }
    }

    private int addParabola(int count, int place, double height) {
        int kept = count;
        double crossing = Double.NEGATIVE_INFINITY;
        for (; kept > 0; kept--) {
            int other = places[kept - 1];
            crossing = 0.5 * (place + other + (height - heights[kept - 1]) / (place - other));
            if (crossing > takesOver[kept - 1]) {
                break;
            }
        }
        places[kept] = place;
        heights[kept] = height;
        takesOver[kept] = crossing;
        return kept + 1;
    }
}
