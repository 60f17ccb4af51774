package dev.voxwend.analysis;

/** The lower envelope of some parabolas along a line of cells, for {@link DistanceTransform}'s method. */
final class Envelope {
    /** The parabolas in order: where each is lowest, its value there, and where it takes over. */
    private final double[] places;

    private final double[] heights;
    private final double[] takesOver;
    private int count;
    private double spacing;

    Envelope(int mostParabolas) {
        places = new double[mostParabolas];
        heights = new double[mostParabolas];
        takesOver = new double[mostParabolas];
    }

    /** Begins a line whose cells are this far apart. */
    void begin(double lineSpacing) {
        spacing = lineSpacing;
        count = 0;
    }

    boolean isEmpty() {
        return count == 0;
    }

    /** Adds a parabola after the others, and drops those that it hides. One that is infinitely high is left out. */
    void add(double place, double height) {
        if (height == Double.POSITIVE_INFINITY) {
            return;
        }
        int kept = count;
        double crossing = Double.NEGATIVE_INFINITY;
        for (; kept > 0; kept--) {
            double other = places[kept - 1];
            crossing = 0.5 * (place + other + (height - heights[kept - 1]) / (spacing * spacing * (place - other)));
            if (crossing > takesOver[kept - 1]) {
                break;
            }
        }
        places[kept] = place;
        heights[kept] = height;
        takesOver[kept] = crossing;
        count = kept + 1;
    }

    /** Returns the height at a place. Places must be asked for from the last to the first. */
    double at(int place) {
        while (takesOver[count - 1] > place) {
            count--;
        }
        double distance = (place - places[count - 1]) * spacing;
        return heights[count - 1] + distance * distance;
    }
}
