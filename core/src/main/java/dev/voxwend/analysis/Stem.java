package dev.voxwend.analysis;

import java.util.List;

/**
 * The cylinder that fits a vessel shortly before its end.
 *
 * @param middle the middle of its axis
 * @param roughness how far the wall strays to either side of it
 */
record Stem(Vector middle, Vector heading, double halfLength, double radius, double roughness) {
    /** A stem is longer than half its radius by between these numbers of cells, as far as the branch is straight. */
    private static final double LEAST_CELLS = 8;

    private static final double MOST_CELLS = 24;

    /** A straight stretch may stray from its chord by this share of a cell, or of the radius, as a large bump makes it. */
    private static final double STRAIGHT_OF_CELL = 0.35;

    private static final double STRAIGHT_OF_RADIUS = 0.15;

    /** The stem stops this many radii before the tip, where a round cap is still nearly as wide. */
    private static final double RADII_OF_CAP = 0.8;

    /** In a short branch it begins this many radii nearer to the tip than the branch does, clear of a junction. */
    private static final double RADII_OF_OTHER_END = 2.5;

    /** In cells. Not even a smooth wall is known better. */
    private static final double LEAST_ROUGHNESS = 0.3;

    /** An axis that has moved by more cells than this may have had a part of the vessel out of sight, and is fitted again. */
    private static final double SETTLED = 1;

    private static final int MOST_FITS = 3;

    /** Fits the stem along the last points of a curve, given a rough radius and about where the vessel meets the wall. */
    static Stem before(Lumen lumen, List<Vector> curve, Vector tip, double radius) {
        int front = curve.size() - 1;
        while (front > 1 && curve.get(front).distance(tip) < RADII_OF_CAP * radius + 2 * lumen.cellSize) {
            front--;
        }
        double room = tip.distance(curve.get(0)) - RADII_OF_OTHER_END * radius;
        double longest = Math.min(room, radius / 2 + MOST_CELLS * lumen.cellSize);
        double shortest =
                Math.max(radius / 2 + 2 * lumen.cellSize, Math.min(room, radius / 2 + LEAST_CELLS * lumen.cellSize));
        Vector last = curve.get(front);
        double slack = Math.max(STRAIGHT_OF_CELL * lumen.cellSize, STRAIGHT_OF_RADIUS * radius);
        int back = front - 1;
        for (; back > 0; back--) {
            double length = curve.get(back - 1).distance(last);
            if (length > shortest && (length > longest || !isStraight(curve.subList(back - 1, front + 1), slack))) {
                break;
            }
        }
        double halfLength = Math.max(shortest, curve.get(back).distance(last)) / 2;
        Vector heading = curve.get(back).toward(last);
        double toTip = tip.minus(last).dot(heading);
        Vector middle = last.plus(heading, toTip - RADII_OF_CAP * radius - halfLength);
        Stem stem = new Stem(middle, heading, halfLength, radius, radius);
        for (int fits = 0; fits < MOST_FITS; fits++) {
            Stem before = stem;
            stem = before.refitted(lumen);
            double moved = stem.middle.distance(before.middle) + halfLength * stem.heading.distance(before.heading);
            if (moved < SETTLED * lumen.cellSize) {
                break;
            }
        }
        return stem;
    }

    private static boolean isStraight(List<Vector> points, double slack) {
        Vector first = points.get(0);
        Vector heading = first.toward(points.get(points.size() - 1));
        for (int quarter = 1; quarter < 4; quarter++) {
            Vector point = points.get(points.size() * quarter / 4);
            if (point.minus(first).cross(heading).length() > slack) {
                return false;
            }
        }
        return true;
    }

    /** Returns how far a point is ahead of the middle. */
    double ahead(Vector point) {
        return point.minus(middle).dot(heading);
    }

    /** Returns the point of the axis that is so far ahead of the middle. */
    Vector at(double ahead) {
        return middle.plus(heading, ahead);
    }

    /** Lays the axis through the open cells around this stem by least squares, and takes the radius from their number. */
    private Stem refitted(Lumen lumen) {
        double width = 1.1 * radius + lumen.cellSize;
        CellsAlong cells = new CellsAlong(lumen, middle, heading, halfLength, width);
        int open = 0;
        double right = 0;
        double up = 0;
        double ahead = 0;
        double squares = 0;
        double rightAhead = 0;
        double upAhead = 0;
        for (int i = 0; i < cells.count; i++) {
            if (cells.open[i]) {
                open++;
                ahead += cells.ahead[i];
                right += cells.toRight[i];
                up += cells.toUp[i];
                squares += cells.ahead[i] * cells.ahead[i];
                rightAhead += cells.toRight[i] * cells.ahead[i];
                upAhead += cells.toUp[i] * cells.ahead[i];
            }
        }
        if (open == 0) {
            return this;
        }
        double spread = squares - ahead * ahead / open + lumen.cellSize * lumen.cellSize;
        double toRight = (rightAhead - right * ahead / open) / spread;
        double toUp = (upAhead - up * ahead / open) / spread;
        right = (right - toRight * ahead) / open;
        up = (up - toUp * ahead) / open;
        double share = (double) open / cells.count;
        double fitted = width * (lumen.dimensions < 3 ? share : Math.sqrt(share));
        int wrong = 0;
        for (int i = 0; i < cells.count; i++) {
            double offRight = cells.toRight[i] - right - toRight * cells.ahead[i];
            double offUp = cells.toUp[i] - up - toUp * cells.ahead[i];
            wrong += cells.open[i] == (offRight * offRight + offUp * offUp < fitted * fitted) ? 0 : 1;
        }
        // A wall that strays evenly by up to some depth gets as many cells wrong as lie in a layer of half that depth.
        double strays = fitted * wrong / open * (lumen.dimensions < 3 ? 2 : 1);
        return new Stem(
                middle.plus(cells.right, right).plus(cells.up, up),
                heading.plus(cells.right, toRight).plus(cells.up, toUp).unit(),
                halfLength,
                fitted,
                strays + LEAST_ROUGHNESS * lumen.cellSize);
    }
}
