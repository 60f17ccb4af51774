package dev.voxwend.analysis;

/**
 * Finds where the centreline stops in a vessel's end, which is round or was cut off. In a thin or rough vessel the two differ
 * by only a few cells. So each shape is tried in each place, and counts by how likely it makes the cells that are there.
 */
final class CapFit {
    /** The chances of the shapes before any cell is seen. That of a slanting cut allows for its slope being fitted. */
    private static final double ROUND = 0.4;

    private static final double SQUARE_CUT = 0.58;
    private static final double SLANTING_CUT = 0.012;
    private static final double ROUGH_CUT = 0.006;

    /** The stem's heading is about this uncertain, so a square cut is also tried with this slope, in so many directions. */
    private static final double TILT = 0.08;

    private static final int TILTS = 6;
    private static final double FIRST_CHANGE_OF_SLOPE = 0.4;

    /** A shape is tried in so many places, this share of a cell apart, or of the radius if that is more. */
    private static final int PLACES = 25;

    private static final double STEP_OF_CELL = 1 / 8.0;
    private static final double STEP_OF_RADIUS = 1 / 64.0;

    /** Any cell may be wrong with this chance, as in a bump or a speck. */
    private static final double STRAY = 0.005;

    /** Neighbours are often wrong together, so a cell tells a little less than one alone would. */
    private static final double TRUST = 0.8;

    /** The depths from outside a rough wall to inside it are told apart in so many layers. */
    private static final int LAYERS = 16;

    /** By layer, the evidence of an open or a blocked cell: the logarithm of how much likelier it is there than outside. */
    private static final double[] IF_OPEN = new double[LAYERS + 1];

    private static final double[] IF_BLOCKED = new double[LAYERS + 1];

    static {
        for (int layer = 0; layer <= LAYERS; layer++) {
            double depth = (double) layer / LAYERS;
            double open = STRAY + (1 - 2 * STRAY) * depth * depth * (3 - 2 * depth);
            IF_OPEN[layer] = TRUST * Math.log(open / STRAY);
            IF_BLOCKED[layer] = TRUST * Math.log((1 - open) / (1 - STRAY));
        }
    }

    private final CellsAlong cells;
    private final double radius;
    private final double roughness;
    private final double step;

    /** For each cell, its depth below the side wall, and its evidence if it is well before the end. */
    private final double[] depths;

    private final double[] sides;

    /** Where a square cut would leave as many cells open as there are. */
    private final double level;

    /** The sums of the weights so far, and of each times its end, as multiples of the likelihood of the best evidence. */
    private double weights;

    private double weightedEnds;
    private double best = Double.NEGATIVE_INFINITY;

    private CapFit(Lumen lumen, Stem stem, Vector tip) {
        radius = stem.radius();
        roughness = stem.roughness();
        step = Math.max(STEP_OF_CELL * lumen.cellSize, STEP_OF_RADIUS * radius);
        double reach = radius + lumen.cellSize / 2;
        cells = new CellsAlong(lumen, tip, stem.heading(), reach, radius + roughness);
        depths = new double[cells.count];
        sides = new double[cells.count];
        int inside = 0;
        int open = 0;
        for (int i = 0; i < cells.count; i++) {
            depths[i] = radius - Math.sqrt(cells.toRight[i] * cells.toRight[i] + cells.toUp[i] * cells.toUp[i]);
            sides[i] = evidence(i, depths[i]);
            inside += depths[i] > 0 ? 1 : 0;
            open += cells.open[i] ? 1 : 0;
        }
        level = inside == 0 ? 0 : reach * (2.0 * open / inside - 1);
    }

    /** Returns how far ahead of a stem's middle the cut or the centre of the cap is, given about how far the wall is. */
    static double end(Lumen lumen, Stem stem, double tip) {
        CapFit fit = new CapFit(lumen, stem, stem.at(tip));
        // Half a ball holds as much as a cylinder two thirds as long.
        double depthOfCap = stem.radius() * (lumen.dimensions < 3 ? Math.PI / 4 : 2 / 3.0);
        for (int place = 0; place < PLACES; place++) {
            fit.tryCap(fit.at(place) - depthOfCap);
        }
        fit.addCuts(fit.cuts(0, 0), SQUARE_CUT / (TILTS + 1));
        for (int i = 0; i < TILTS; i++) {
            double angle = 2 * Math.PI * i / TILTS;
            fit.addCuts(fit.cuts(TILT * Math.cos(angle), TILT * Math.sin(angle)), SQUARE_CUT / (TILTS + 1));
        }
        fit.trySlantingCuts();
        return tip + fit.weightedEnds / fit.weights;
    }

    private double at(int place) {
        return level + (place - (PLACES - 1) / 2.0) * step;
    }

    private double evidence(int cell, double depth) {
        int layer = (int) (LAYERS / 2.0 * (depth / roughness + 1) + 0.5);
        return (cells.open[cell] ? IF_OPEN : IF_BLOCKED)[layer < 0 ? 0 : layer > LAYERS ? LAYERS : layer];
    }

    private void tryCap(double centre) {
        double outermost = (radius + roughness) * (radius + roughness);
        double evidence = 0;
        for (int i = 0; i < cells.count; i++) {
            double past = cells.ahead[i] - centre;
            double square = (radius - depths[i]) * (radius - depths[i]) + past * past;
            evidence += past <= 0 ? sides[i] : square < outermost ? evidence(i, radius - Math.sqrt(square)) : 0;
        }
        add(centre, evidence, ROUND);
    }

    /** Returns the evidence for a clean cut with these slopes, in each place. */
    private double[] cuts(double toRight, double toUp) {
        // A cell is held by the cuts from some place on, so each cut adds a few cells to those of the one before.
        double[] evidence = new double[PLACES + 1];
        double first = at(0);
        for (int i = 0; i < cells.count; i++) {
            int place = (int) ((cells.ahead[i] - toRight * cells.toRight[i] - toUp * cells.toUp[i] - first) / step + 1);
            evidence[place < 0 ? 0 : place > PLACES ? PLACES : place] += sides[i];
        }
        for (int place = 1; place < PLACES; place++) {
            evidence[place] += evidence[place - 1];
        }
        return evidence;
    }

    private void addCuts(double[] evidence, double chance) {
        for (int place = 0; place < PLACES; place++) {
            add(at(place), evidence[place], chance);
        }
    }

    /** Tries the cuts of the likeliest slope, which is found in ever smaller changes. */
    private void trySlantingCuts() {
        double toRight = 0;
        double toUp = 0;
        double[] likeliest = cuts(0, 0);
        for (double change = FIRST_CHANGE_OF_SLOPE; change * radius > step; ) {
            boolean moved = false;
            for (int way = 0; way < 4; way++) {
                double right = toRight + (way == 0 ? change : way == 1 ? -change : 0);
                double up = toUp + (way == 2 ? change : way == 3 ? -change : 0);
                double[] tried = cuts(right, up);
                if (greatest(tried) > greatest(likeliest)) {
                    likeliest = tried;
                    toRight = right;
                    toUp = up;
                    moved = true;
                }
            }
            change /= moved ? 1 : 2;
        }
        addCuts(likeliest, SLANTING_CUT);
        for (int place = 0; place < PLACES; place += 2) {
            tryRoughCut(at(place), toRight, toUp);
        }
    }

    private static double greatest(double[] evidence) {
        double greatest = evidence[0];
        for (int place = 1; place < PLACES; place++) {
            greatest = evidence[place] > greatest ? evidence[place] : greatest;
        }
        return greatest;
    }

    /** A flat end may be as rough as the wall. Each try stands for two places. */
    private void tryRoughCut(double cut, double toRight, double toUp) {
        double evidence = 0;
        for (int i = 0; i < cells.count; i++) {
            double depth = cut - cells.ahead[i] + toRight * cells.toRight[i] + toUp * cells.toUp[i];
            evidence += depth >= depths[i] ? sides[i] : depth > -roughness ? evidence(i, depth) : 0;
        }
        add(cut, evidence, 2 * ROUGH_CUT);
    }

    private void add(double end, double evidence, double chance) {
        if (evidence > best) {
            double shrinking = Math.exp(best - evidence);
            weights *= shrinking;
            weightedEnds *= shrinking;
            best = evidence;
        }
        double weight = chance * Math.exp(evidence - best);
        weights += weight;
        weightedEnds += weight * end;
    }
}
