package dev.voxwend.analysis;

/** Sorts the open cells by their {@linkplain Depths depth}, to a fraction of a cell, which takes linear time. */
final class DepthOrder {
    /** Depths that differ only in so many bits share a level. Its cells stay in the order of memory, which is quicker. */
    private static final int IGNORED_BITS = 2;

    /** As with {@link OpenCells#WORDS_AT_ONCE}, short calls are compiled sooner. */
    private static final int AT_ONCE = 32;

    private final short[] depths;

    /** For each level, where its next cell goes. */
    private final int[] next = new int[(Short.MAX_VALUE >> IGNORED_BITS) + 2];

    private DepthOrder(short[] depths) {
        this.depths = depths;
        for (int first = 0; first < depths.length; first += AT_ONCE) {
            count(first, Math.min(depths.length, first + AT_ONCE));
        }
        for (int level = 1; level < next.length; level++) {
            next[level] += next[level - 1];
        }
    }

    /** Writes the places of all the open cells into an array, the shallowest first. */
    static void fill(int[] order, OpenCells cells, short[] depths) {
        DepthOrder levels = new DepthOrder(depths);
        for (int first = 0; first < cells.bits.length; first += AT_ONCE) {
            levels.deal(cells, first, Math.min(cells.bits.length, first + AT_ONCE), order);
        }
    }

    private void count(int first, int end) {
        for (int rank = first; rank < end; rank++) {
            next[(depths[rank] >> IGNORED_BITS) + 1]++;
        }
    }

    private void deal(OpenCells cells, int firstWord, int endWord, int[] order) {
        int rank = cells.rank(firstWord << 6);
        for (int word = firstWord; word < endWord; word++) {
            for (long open = cells.bits[word]; open != 0; open &= open - 1) {
                order[next[depths[rank++] >> IGNORED_BITS]++] = OpenCells.firstPlace(word, open);
            }
        }
    }
}
