package dev.voxwend.internal.atlas;

/**
 * Reads and writes fans. A fan is the moves out of a place, or into it, as offsets and costs. It does not say where the
 * place is, so all places with like surroundings share one, and no column refers to another. It never changes.
 *
 * <p>Most fans are stored as the codes of a {@link MovePalette}. Any other is a bare {@code long[]}, which a search waits
 * for once to come from memory, where it would wait twice for an object with arrays. It has a header, two words for each move, and a tail:
 *
 * <table>
 *   <caption>The three sorts of fan</caption>
 *   <tr><th>Sort<th>A move's note<th>The tail
 *   <tr><td>{@link #PLAIN}<td>none<td>none
 *   <tr><td>{@link #DESCRIBED}<td>the number of its kind<td>the height of the feet above the bottom of the cell
 *   <tr><td>{@link #SHORTCUTS}<td>where in the tail its route begins<td>the routes, as {@link Shortcuts} writes them
 * </table>
 */
final class Fans {
    /** A step is stored with this added to its offset along a and along b, which no move or shortcut is as long as. */
    static final int BIAS = 32;

    /** In a step, one cell along b counts as so many along a. */
    static final int ROW = 128;

    static final int PLAIN = 0;

    /** With all that a route says of the moves. That is worked out only once a route has led through the place. */
    static final int DESCRIBED = 1;

    static final int SHORTCUTS = 2;

    /** The fan of a cell that an edit has made unfit to stand in, since a search came to it. */
    static final long[] NO_PLACE = {(long) DESCRIBED << Integer.SIZE, Double.doubleToRawLongBits(Double.NaN)};

    private static final int WORDS_PER_CACHE_LINE = 8;

    private Fans() {}

    static int size(long[] fan) {
        return (int) fan[0];
    }

    static int sort(long[] fan) {
        return (int) (fan[0] >> Integer.SIZE);
    }

    /** Returns a move's offset, packed by {@link #pack}. */
    static int step(long[] fan, int move) {
        return (int) fan[2 * move + 1];
    }

    static int note(long[] fan, int move) {
        return (int) (fan[2 * move + 1] >> Integer.SIZE);
    }

    static double cost(long[] fan, int move) {
        return Double.longBitsToDouble(fan[2 * move + 2]);
    }

    /** Returns the index at which the tail begins in a fan of so many moves. */
    static int tail(int size) {
        return 2 * size + 1;
    }

    /** Returns how many words a plain or described fan has, which may be written in a longer array. */
    static int length(long[] fan) {
        return tail(size(fan)) + (sort(fan) == DESCRIBED ? 1 : 0);
    }

    static double lift(long[] described) {
        return Double.longBitsToDouble(described[tail(size(described))]);
    }

    /** Returns the number of the move that has this offset, or -1. */
    static int find(long[] fan, int step) {
        int move = size(fan) - 1;
        while (move >= 0 && step(fan, move) != step) {
            move--;
        }
        return move;
    }

    static void setHeader(long[] fan, int size, int sort) {
        fan[0] = (long) sort << Integer.SIZE | size;
    }

    static void setMove(long[] fan, int move, int step, int note, double cost) {
        fan[2 * move + 1] = (long) note << Integer.SIZE | Integer.toUnsignedLong(step);
        fan[2 * move + 2] = Double.doubleToRawLongBits(cost);
    }

    static void copyMove(long[] from, int move, long[] to, int toMove) {
        to[2 * toMove + 1] = from[2 * move + 1];
        to[2 * toMove + 2] = from[2 * move + 2];
    }

    /** Reads a word from each cache line of a fan's moves, so that all come from memory at once. Returns their sum. */
    static long fetch(long[] fan) {
        long sum = 0;
        for (int word = tail(size(fan)) - 1; word > 0; word -= WORDS_PER_CACHE_LINE) {
            sum += fan[word];
        }
        return sum;
    }

    /** Returns how much of the heap a fan takes. */
    static int bytes(long[] fan) {
        return 16 + Long.BYTES * fan.length;
    }

    /** Packs an offset of up to 31 cells across, and 32,767 up or down. */
    static int pack(int da, int db, int dh) {
        return (da + BIAS + (db + BIAS) * ROW) | dh << 16;
    }

    static int alongA(int step) {
        return (step & (ROW - 1)) - BIAS;
    }

    static int alongB(int step) {
        return (step & 0xFFFF) / ROW - BIAS;
    }

    static int rise(int step) {
        return step >> 16;
    }
}
