package dev.voxwend.analysis;

/**
 * How deep each open cell lies, as a small whole number: its radius, less a little for each blocked neighbour. By radius alone,
 * a cell that lines a vessel and one that hangs in the noise outside it are equal. Thinning would take them in any order, and
 * could leave a branch or a loop that creeps through the noise. This way the most exposed go first, and drain inward.
 */
final class Depths extends SharedJobs {
    private static final int UNITS_PER_CELL = 64;

    /** A cell with no open neighbour loses about this share of a cell's shortest side. */
    private static final double GREATEST_LOSS = 0.4;

    private static final int WORDS_OF_JOB = 128;

    /** As with {@link OpenCells#WORDS_AT_ONCE}, short calls are compiled sooner. */
    private static final int AT_ONCE = 32;

    private final OpenCells cells;
    private final float[] radii;
    private final short[] depths;
    private final float scale;

    /** The cells of a 3×3×3 block, or of a flat one in a flat grid. */
    private final int block;

    private final float lossPerWall;

    /** A cell with a greater radius has no blocked neighbour. */
    private final float nearWall;

    private Depths(OpenCells cells, float[] radii, Lumen lumen) {
        super((cells.bits.length - 1) / WORDS_OF_JOB + 1);
        this.cells = cells;
        this.radii = radii;
        depths = new short[radii.length];
        float most = 0;
        for (int first = 0; first < radii.length; first += AT_ONCE) {
            most = greatest(radii, first, Math.min(radii.length, first + AT_ONCE), most);
        }
        scale = (float) Math.min(UNITS_PER_CELL / lumen.leastSpacing, (Short.MAX_VALUE - 2.0) / most);
        block = lumen.dimensions == 3 ? 27 : lumen.dimensions == 2 ? 9 : 3;
        lossPerWall = (float) (GREATEST_LOSS * lumen.leastSpacing / block);
        nearWall = (float) (lumen.spacing.length() + lumen.leastSpacing / UNITS_PER_CELL);
    }

    /** Returns the depths by rank. Each is at least 1. */
    static short[] of(OpenCells cells, float[] radii, Lumen lumen, Progress progress) {
        Depths jobs = new Depths(cells, radii, lumen);
        jobs.performAll(progress);
        return jobs.depths;
    }

    private static float greatest(float[] radii, int first, int end, float soFar) {
        float most = soFar;
        for (int rank = first; rank < end; rank++) {
            most = radii[rank] > most ? radii[rank] : most;
        }
        return most;
    }

    @Override
    void perform(int job) {
        int end = Math.min(cells.bits.length, (job + 1) * WORDS_OF_JOB);
        int rank = cells.rank((job * WORDS_OF_JOB) << 6);
        for (int word = job * WORDS_OF_JOB; word < end; word++) {
            for (long open = cells.bits[word]; open != 0; open &= open - 1, rank++) {
                int walls = radii[rank] < nearWall
                        ? block - Integer.bitCount(cells.around(cells.bits, OpenCells.firstPlace(word, open)))
                        : 0;
                depths[rank] = (short) (1 + (radii[rank] - lossPerWall * walls) * scale);
            }
        }
    }
}
