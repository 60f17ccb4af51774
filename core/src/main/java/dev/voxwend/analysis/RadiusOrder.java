package dev.voxwend.analysis;

/** Sorts the open cells by their radius, to a fraction of a cell, which takes linear time. */
final class RadiusOrder {
    private static final int LEVELS_PER_CELL = 16;
    private static final int MOST_LEVELS = 1 << 16;

    /** As with {@link OpenCells#WORDS_AT_ONCE}, short calls are compiled sooner. */
    private static final int AT_ONCE = 32;

    private final float[] radii;
    private float least = Float.MAX_VALUE;
    private float most;
    private final float scale;

    /** For each level of radius, where its next cell goes. */
    private final int[] next;

    private RadiusOrder(float[] radii) {
        this.radii = radii;
        for (int first = 0; first < radii.length; first += AT_ONCE) {
            widenRange(first, Math.min(radii.length, first + AT_ONCE));
        }
        scale = Math.min(LEVELS_PER_CELL / least, MOST_LEVELS / most);
        next = new int[(int) (most * scale) + 2];
        for (int first = 0; first < radii.length; first += AT_ONCE) {
            count(first, Math.min(radii.length, first + AT_ONCE));
        }
        for (int level = 1; level < next.length; level++) {
            next[level] += next[level - 1];
        }
    }

    /** Writes the places of all the open cells into an array, the narrowest first. */
    static void fill(int[] order, OpenCells cells, float[] radii) {
        RadiusOrder levels = new RadiusOrder(radii);
        for (int first = 0; first < cells.bits.length; first += AT_ONCE) {
            levels.deal(cells, first, Math.min(cells.bits.length, first + AT_ONCE), order);
        }
    }

    private void widenRange(int first, int end) {
        for (int rank = first; rank < end; rank++) {
            least = radii[rank] < least ? radii[rank] : least;
            most = radii[rank] > most ? radii[rank] : most;
        }
    }

    private void count(int first, int end) {
        for (int rank = first; rank < end; rank++) {
            next[(int) (radii[rank] * scale) + 1]++;
        }
    }

    private void deal(OpenCells cells, int firstWord, int endWord, int[] order) {
        int rank = cells.rank(firstWord << 6);
        for (int word = firstWord; word < endWord; word++) {
            for (long open = cells.bits[word]; open != 0; open &= open - 1) {
                order[next[(int) (radii[rank++] * scale)]++] = OpenCells.firstPlace(word, open);
            }
        }
    }
}
