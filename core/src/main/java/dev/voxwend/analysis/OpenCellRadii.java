package dev.voxwend.analysis;

import dev.voxwend.grid.Box;
import java.util.Arrays;

/**
 * The distance from each open cell to the nearest blocked one, by {@linkplain OpenCells rank}. The grid's edge is a wall,
 * except across an axis one cell long. This is {@link DistanceTransform}'s method, for open cells only.
 */
final class OpenCellRadii extends SharedJobs {
    /** In a run of up to so many cells, looking outward from each is quicker than building the envelope. */
    private static final int SHORT_RUN = 32;

    /** A job takes the runs that begin in so many words. */
    private static final int WORDS_OF_JOB = 128;

    private final OpenCells cells;
    private final float[] squares;
    private final int axis;
    private final int stride;
    private final double spacing;

    /** Along the last axis, the squares give way to their roots. */
    private final boolean isLast;

    private OpenCellRadii(OpenCells cells, float[] squares, int axis, boolean isLast) {
        super(cells.bits.length / WORDS_OF_JOB + 1);
        this.cells = cells;
        this.squares = squares;
        this.axis = axis;
        this.isLast = isLast;
        stride = cells.stride(axis);
        spacing = cells.spacing.along(axis);
    }

    static float[] of(OpenCells cells, Box box, Progress progress) {
        int[] sizes = {box.sizeX(), box.sizeY(), box.sizeZ()};
        float[] squares = new float[cells.count];
        if (sizes[0] == 1) {
            Arrays.fill(squares, Float.POSITIVE_INFINITY);
        }
        int lastAxis = sizes[2] > 1 ? 2 : sizes[1] > 1 ? 1 : 0;
        for (int axis = 0; axis <= lastAxis; axis++) {
            if (sizes[axis] > 1 || axis == lastAxis) {
                new OpenCellRadii(cells, squares, axis, axis == lastAxis)
                        .performAll(progress.part(axis / 3.0, (axis + 1) / 3.0));
            }
        }
        return squares;
    }

    @Override
    void perform(int job) {
        long[] bits = cells.bits;
        int[] ranks = new int[SHORT_RUN];
        float[] heights = new float[SHORT_RUN];
        int end = Math.min(bits.length, (job + 1) * WORDS_OF_JOB);
        for (int word = job * WORDS_OF_JOB; word < end; word++) {
            if (bits[word] != 0) {
                int before = (word << 6) - stride;
                long preceding = before < 0 ? bits[0] << -before : OpenCells.from(bits, before);
                for (long starts = bits[word] & ~preceding; starts != 0; starts &= starts - 1) {
                    int start = OpenCells.firstPlace(word, starts);
                    if (axis == 0) {
                        fillRun(start);
                    } else {
                        transformRun(start, ranks, heights);
                    }
                }
            }
        }
    }

    /** The first axis has only the walls at the two ends of a run, whose ranks follow each other. */
    private void fillRun(int start) {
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

    /** Uses the two arrays as it likes. */
    private void transformRun(int start, int[] ranks, float[] heights) {
        int length = 0;
        for (int place = start; OpenCells.has(cells.bits, place); place += stride, length++) {
            if (length == SHORT_RUN) {
                transformLongRun(start);
                return;
            }
            ranks[length] = cells.rank(place);
            heights[length] = squares[ranks[length]];
        }
        for (int i = 0; i < length; i++) {
            store(ranks[i], lowestAround(i, heights, length));
        }
    }

    private void transformLongRun(int start) {
        int length = SHORT_RUN;
        while (OpenCells.has(cells.bits, start + length * stride)) {
            length++;
        }
        Envelope envelope = new Envelope(length + 2);
        envelope.begin(spacing);
        envelope.add(-1, 0);
        for (int i = 0; i < length; i++) {
            envelope.add(i, squares[cells.rank(start + i * stride)]);
        }
        envelope.add(length, 0);
        for (int i = length - 1; i >= 0; i--) {
            store(cells.rank(start + i * stride), envelope.at(i));
        }
    }

    private void store(int rank, double square) {
        squares[rank] = (float) (isLast ? Math.sqrt((float) square) : square);
    }

    private double lowestAround(int at, float[] heights, int length) {
        double least = heights[at];
        for (int away = 1; ; away++) {
            double square = away * spacing * (away * spacing);
            if (square >= least) {
                return least;
            }
            if (away > at || at + away == length) {
                return square;
            }
            double height =
                    square + (heights[at - away] < heights[at + away] ? heights[at - away] : heights[at + away]);
            least = height < least ? height : least;
        }
    }
}
