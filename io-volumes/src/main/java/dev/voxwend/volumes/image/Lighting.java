package dev.voxwend.volumes.image;

import java.util.Arrays;

/**
 * How bright the bare paper is at each place of a photograph. Light changes slowly across a page and ink at once, so the
 * paper is taken to be as bright as anything near by, less a little for the distance.
 */
final class Lighting {
    /** The light is measured in so many blocks along the longer side. */
    private static final int BLOCKS = 512;

    /** The light may halve over this fraction of the longer side. A steeper fall is a wall. */
    private static final double HALVING = 0.25;

    /** The brightest blocks, up to this fraction of all, may be glare. */
    private static final double MOST_GLARE = 0.05;

    /** What gets less than this fraction of the best light is no paper. */
    private static final double DEEPEST_SHADE = 1 / 3.0;

    private final int block;
    private final double[][] paper;

    Lighting(Appearance picture) {
        int side = Math.max(picture.width(), picture.height());
        block = (side - 1) / BLOCKS + 1;
        paper = new double[(picture.height() - 1) / block + 1][(picture.width() - 1) / block + 1];
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int pixels = Math.min(block, picture.width() - x / block * block)
                        * Math.min(block, picture.height() - y / block * block);
                paper[y / block][x / block] += (double) picture.grey(x, y) / pixels;
            }
        }
        double[] sorted =
                Arrays.stream(paper).flatMapToDouble(Arrays::stream).sorted().toArray();
        double best = Math.max(1, sorted[(int) (sorted.length * (1 - MOST_GLARE))]);
        for (double[] row : paper) {
            Arrays.setAll(row, x -> Math.max(DEEPEST_SHADE * best, Math.min(best, row[x])));
        }
        double kept = Math.pow(0.5, block / (HALVING * side));
        spread(1, kept);
        spread(-1, kept);
    }

    /** Carries the light to the right and down, or with -1 the other way. */
    private void spread(int way, double kept) {
        int rows = paper.length;
        int columns = paper[0].length;
        for (int i = 0; i < rows; i++) {
            int y = way > 0 ? i : rows - 1 - i;
            for (int j = 0; j < columns; j++) {
                int x = way > 0 ? j : columns - 1 - j;
                double before = Math.max(i > 0 ? paper[y - way][x] : 0, j > 0 ? paper[y][x - way] : 0);
                paper[y][x] = Math.max(paper[y][x], kept * before);
            }
        }
    }

    /** Returns the grey level that bare paper has at a pixel, which is above 0. */
    double paperAt(int x, int y) {
        return paper[y / block][x / block];
    }
}
