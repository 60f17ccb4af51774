package dev.voxwend.internal.atlas;

/**
 * Gives the first 255 different moves of an atlas a code of one byte each, so that a fan of up to eight moves fits into a
 * {@code long}. Rough land has too many different fans for the processor's cache, but they are made of a few dozen moves.
 *
 * <p>It is written under the lock of {@link Atlases}, and a code never changes its meaning.
 */
final class MovePalette {
    /** Stands for a fan that cannot be packed. */
    static final long UNPACKED = 0;

    static final int BYTES = 5200;

    private static final int CODES = 256;

    /** A fan whose moves are those of the codes. Code 0 is none. */
    private final long[] moves = new long[Fans.tail(CODES)];

    /** A hash table of the codes. */
    private final byte[] codes = new byte[4 * CODES];

    private int nextCode = 1;

    /** Returns the codes of a fan's moves, the first in the lowest byte, or {@link #UNPACKED}. */
    long pack(long[] fan) {
        long packed = UNPACKED;
        for (int move = Fans.size(fan) > Long.BYTES ? -1 : Fans.size(fan) - 1; move >= 0; move--) {
            int code = codeOf(Fans.step(fan, move), Fans.cost(fan, move));
            if (code == 0) {
                return UNPACKED;
            }
            packed = packed << Byte.SIZE | code;
        }
        return packed;
    }

    /** Writes a plain fan into an array that has room for eight moves. All are copied, which is quicker than to stop. */
    void unpack(long packed, long[] fan) {
        Fans.setHeader(fan, Long.BYTES - Long.numberOfLeadingZeros(packed) / Byte.SIZE, Fans.PLAIN);
        for (int move = 0; move < Long.BYTES; move++) {
            Fans.copyMove(moves, (int) (packed >>> (Byte.SIZE * move)) & 0xFF, fan, move);
        }
    }

    private int codeOf(int step, double cost) {
        int slot = ((step * 0x85EBCA6B + Double.hashCode(cost)) * 0x9E3779B1) >>> 22;
        for (; codes[slot] != 0; slot = (slot + 1) & (codes.length - 1)) {
            int code = codes[slot] & 0xFF;
            if (Fans.step(moves, code) == step && Fans.cost(moves, code) == cost) {
                return code;
            }
        }
        if (nextCode == CODES) {
            return 0;
        }
        Fans.setMove(moves, nextCode, step, 0, cost);
        codes[slot] = (byte) nextCode;
        return nextCode++;
    }
}
