package dev.voxwend.solvers.shape;

import dev.voxwend.solvers.collect.Capacity;
import java.util.Arrays;

/**
 * Finds all that can be seen from one position of a {@link Floor}, as runs along its rows.
 *
 * <p>The scan follows wedges of rays away from the eye, a row at a time. Between two rows, the body is free wherever it fits
 * in both, and a ray gets through only if it stays within one such gap. So each gap narrows a wedge, and a wall between two
 * gaps splits it.
 *
 * <p>A ray is known by its slope: the columns that it moves for each row. Slopes are quotients of whole numbers up to
 * 2<sup>20</sup>, so as doubles they are equal, or in order, exactly when the fractions are.
 */
final class SightScan {
    /** Where a ray crosses a row is kept as a whole number, with this many bits for the fraction of a cell. */
    private static final int FRACTION = 41;

    private static final long ONE = 1L << FRACTION;

    /** A ray crosses a row on a position, or at least 2<sup>-20</sup> from one. Rounding moves it less than half of that. */
    private static final long NEAR = ONE >> 21;

    private final Floor floor;

    /** The wedges that wait their turn, each as its least slope, its greatest, and the rows that it has come. */
    private double[] wedges = new double[48];

    private int waiting;
    private int eyeX;
    private int eyeY;

    SightScan(Floor floor) {
        this.floor = floor;
    }

    /**
     * Gives each position in sight once, but for those that lie strictly inside a quadrant that is not wanted.
     *
     * @param quadrants a sum of {@link Floor#quadrant} bits, with at least one of each sign of y
     */
    void scan(int x, int y, int quadrants, Runs runs) {
        eyeX = x;
        eyeY = y;
        long[] own = floor.fitting(y);
        runs.accept(startOfGap(own, own, x), endOfGap(own, own, x, floor.width), y);
        for (int step = -1; step <= 1; step += 2) {
            if (floor.fits(x, y + step)) {
                long[] next = floor.fitting(y + step);
                int first = (quadrants & Floor.quadrant(-1, step)) == 0 ? x : startOfGap(own, next, x);
                int last = (quadrants & Floor.quadrant(1, step)) == 0 ? x : endOfGap(own, next, x, floor.width);
                put(first - x, last - x, 1);
            }
            while (waiting > 0) {
                waiting -= 3;
                follow(wedges[waiting], wedges[waiting + 1], (int) wedges[waiting + 2], step, runs);
            }
        }
    }

    /** Follows a wedge that has reached a row, for as long as no wall touches it. What gets past that wall is left waiting. */
    private void follow(double least, double greatest, int rowsSoFar, int step, Runs runs) {
        long leftStep = (long) Math.rint(least * ONE);
        long rightStep = (long) Math.rint(greatest * ONE);
        long leftRay = eyeX * ONE + leftStep * rowsSoFar;
        long rightRay = eyeX * ONE + rightStep * rowsSoFar;
        long[] near = floor.fitting(eyeY + step * rowsSoFar);
        for (int rows = rowsSoFar; ; rows++) {
            int y = eyeY + step * rows;
            if (roundUp(leftRay) <= roundDown(rightRay)) {
                runs.accept(roundUp(leftRay), roundDown(rightRay), y);
            }
            long[] far = floor.fitting(y + step);
            int left = roundDown(leftRay + Math.min(0, leftStep));
            int right = roundUp(rightRay + Math.max(0, rightStep));
            if (left < 0 || right >= floor.width || !isAllGap(near, far, left, right)) {
                split(least, greatest, rows, near, far, Math.max(0, left), Math.min(floor.width - 1, right));
                return;
            }
            leftRay += leftStep;
            rightRay += rightStep;
            near = far;
        }
    }

    /** Keeps the part of a wedge that passes through each gap between two rows, from one column to another. */
    private void split(double least, double greatest, int rows, long[] near, long[] far, int left, int right) {
        for (int first = nextGap(near, far, left, right); first <= right; ) {
            int last = endOfGap(near, far, first, right);
            // A ray must be inside the gap in both rows. It is nearer the eye's column in the first of them.
            double from = (double) (first - eyeX) / (first > eyeX ? rows : rows + 1);
            double to = (double) (last - eyeX) / (last < eyeX ? rows : rows + 1);
            from = from > least ? from : least;
            to = to < greatest ? to : greatest;
            if (from <= to) {
                put(from, to, rows + 1);
            }
            first = last == right ? right + 1 : nextGap(near, far, last + 1, right);
        }
    }

    private void put(double least, double greatest, int rows) {
        if (waiting == wedges.length) {
            wedges = Arrays.copyOf(wedges, Capacity.doubled(waiting));
        }
        wedges[waiting] = least;
        wedges[waiting + 1] = greatest;
        wedges[waiting + 2] = rows;
        waiting += 3;
    }

    private static int roundDown(long column) {
        return (int) ((column + NEAR) >> FRACTION);
    }

    private static int roundUp(long column) {
        return (int) ((column + ONE - NEAR) >> FRACTION);
    }

    private static boolean isAllGap(long[] near, long[] far, int first, int last) {
        int word = first >> 6;
        long walls = ~(near[word] & far[word]) & (-1L << first);
        while (word < last >> 6) {
            if (walls != 0) {
                return false;
            }
            word++;
            walls = ~(near[word] & far[word]);
        }
        return walls << ~last == 0;
    }

    /** Returns the first position from {@code x} on that is set in both rows, or any past the limit if there is none. */
    private static int nextGap(long[] near, long[] far, int x, int limit) {
        int word = x >> 6;
        long both = near[word] & far[word] & (-1L << x);
        while (both == 0 && word < limit >> 6) {
            word++;
            both = near[word] & far[word];
        }
        return (word << 6) + Long.numberOfTrailingZeros(both);
    }

    /** Returns the last position of the gap that holds {@code x}, or the limit if that comes first. */
    private static int endOfGap(long[] near, long[] far, int x, int limit) {
        int word = x >> 6;
        long walls = ~(near[word] & far[word]) & (-1L << x);
        while (walls == 0 && word < limit >> 6) {
            word++;
            walls = ~(near[word] & far[word]);
        }
        return Math.min(limit, (word << 6) + Long.numberOfTrailingZeros(walls) - 1);
    }

    private static int startOfGap(long[] near, long[] far, int x) {
        int word = x >> 6;
        long walls = ~(near[word] & far[word]) & (-1L >>> ~x);
        while (walls == 0 && word > 0) {
            word--;
            walls = ~(near[word] & far[word]);
        }
        return (word << 6) + Long.SIZE - Long.numberOfLeadingZeros(walls);
    }

    /** Takes positions in sight. */
    @FunctionalInterface
    interface Runs {
        void accept(int firstX, int lastX, int y);
    }
}
