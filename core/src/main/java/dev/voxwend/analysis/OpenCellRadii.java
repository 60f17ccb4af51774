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

    /** The ranks of one run of open cells, and their parabolas with those of the two walls. */
    private final int[] run;

    private final Envelope envelope;

    private OpenCellRadii(OpenCells cells, int longestRun) {
        this.cells = cells;
        squares = new float[cells.count];
        run = new int[longestRun];
        envelope = new Envelope(longestRun + 2);
    }

    static float[] of(OpenCells cells, Box box, Progress progress) {
        int[] sizes = {box.sizeX(), box.sizeY(), box.sizeZ()};
        OpenCellRadii radii = new OpenCellRadii(cells, Math.max(sizes[0], Math.max(sizes[1], sizes[2])));
        float[] squares = radii.squares;
        if (sizes[0] == 1) {
            Arrays.fill(squares, Float.POSITIVE_INFINITY);
        }
        int lastAxis = sizes[2] > 1 ? 2 : sizes[1] > 1 ? 1 : 0;
        for (int axis = 0; axis <= lastAxis; axis++) {
            if (sizes[axis] > 1 || axis == lastAxis) {
                radii.transform(axis, axis == lastAxis, progress.part(axis / 3.0, (axis + 1) / 3.0));
            }
        }
        return squares;
    }

    /** Along the last axis, the squares give way to their roots. */
    private void transform(int axis, boolean isLast, Progress progress) {
        int words = cells.bits.length;
        for (int first = 0; first < words; first += OpenCells.WORDS_AT_ONCE) {
            progress.at(first, words);
            transformWords(first, Math.min(words, first + OpenCells.WORDS_AT_ONCE), axis, isLast);
        }
    }

    private void transformWords(int first, int end, int axis, boolean isLast) {
        long[] bits = cells.bits;
        int stride = cells.stride(axis);
        double spacing = cells.spacing.along(axis);
        for (int word = first; word < end; word++) {
            if (bits[word] != 0) {
                int before = (word << 6) - stride;
                long preceding = before < 0 ? bits[0] << -before : OpenCells.from(bits, before);
                for (long starts = bits[word] & ~preceding; starts != 0; starts &= starts - 1) {
                    int start = (word << 6) + Long.numberOfTrailingZeros(starts);
                    if (axis == 0) {
                        fillRun(start, spacing, isLast);
                    } else {
                        transformRun(start, stride, spacing, isLast);
                    }
                }
            }
        }
    }

    /** The first axis has only the walls at the two ends of a run, whose ranks follow each other. */
    private void fillRun(int start, double spacing, boolean isLast) {
        int length = 1;
        while (OpenCells.has(cells.bits, start + length)) {
            length++;
        }
        int first = cells.rank(start);
        for (int i = 0; i < length; i++) {
            double distance = Math.min(i + 1, length - i) * spacing;
            squares[first + i] = (float) (isLast ? distance : distance * distance);
        }
    }

    private void transformRun(int start, int stride, double spacing, boolean isLast) {
        int length = 0;
        envelope.begin(spacing);
        envelope.add(-1, 0);
        for (int place = start; OpenCells.has(cells.bits, place); place += stride, length++) {
            run[length] = cells.rank(place);
            envelope.add(length, squares[run[length]]);
        }
        envelope.add(length, 0);
        for (int i = length - 1; i >= 0; i--) {
            float square = (float) envelope.at(i);
            squares[run[i]] = isLast ? (float) Math.sqrt(square) : square;
        }
    }
}
