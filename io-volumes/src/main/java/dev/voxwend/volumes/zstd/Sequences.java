package dev.voxwend.volumes.zstd;

import com.google.common.primitives.Ints;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Carries out the second section of a block. Each sequence takes some literals, and then copies a match from some way
 * back. The codes of these three numbers, and the last three distances, pass from block to block.
 */
final class Sequences {
    /** For each symbol of a length, the number of bits that are read and added to its least value. */
    private static final int[] LITERAL_BITS =
            afterZeros(16, 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);

    private static final int[] MATCH_BITS =
            afterZeros(32, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
    private static final int[] LEAST_LITERALS = leastValues(0, LITERAL_BITS);
    private static final int[] LEAST_MATCH = leastValues(3, MATCH_BITS);
    private static final int DISTANCE_SYMBOLS = 31;

    private static final EntropyTable USUAL_LITERALS = predefined(6, "43222222222221112222222223211111----");
    private static final EntropyTable USUAL_DISTANCES = predefined(5, "111111222" + "1".repeat(15) + "-----");
    private static final EntropyTable USUAL_MATCHES = predefined(6, "143222222" + "1".repeat(37) + "-------");

    private final int[] recentDistances = {1, 4, 8};
    private @Nullable EntropyTable literalCode;
    private @Nullable EntropyTable distanceCode;
    private @Nullable EntropyTable matchCode;

    void run(Bytes in, Bytes literals, History out) throws IOException {
        int first = in.nextByte();
        int count = first < 128
                ? first
                : first < 255 ? ((first - 128) << Byte.SIZE) + in.nextByte() : 0x7F00 + (int) in.number(2);
        if (count > 0) {
            int modes = in.nextByte();
            literalCode = code(in, modes >> 6, USUAL_LITERALS, literalCode, 9, LITERAL_BITS.length);
            distanceCode = code(in, modes >> 4 & 3, USUAL_DISTANCES, distanceCode, 8, DISTANCE_SYMBOLS);
            matchCode = code(in, modes >> 2 & 3, USUAL_MATCHES, matchCode, 9, MATCH_BITS.length);
            BackwardBits bits = new BackwardBits(in);
            int literal = literalCode.firstState(bits);
            int distance = distanceCode.firstState(bits);
            int match = matchCode.firstState(bits);
            for (int left = count - 1; left >= 0; left--) {
                carryOut(
                        literalCode.symbol(literal),
                        distanceCode.symbol(distance),
                        matchCode.symbol(match),
                        bits,
                        literals,
                        out);
                if (left > 0) {
                    literal = literalCode.nextState(literal, bits);
                    match = matchCode.nextState(match, bits);
                    distance = distanceCode.nextState(distance, bits);
                }
            }
            Bytes.check(bits.left() == 0, "the sequences do not fill their stream");
        }
        out.append(literals, literals.left());
    }

    private void carryOut(int literal, int distance, int match, BackwardBits bits, Bytes literals, History out)
            throws IOException {
        int coded = (1 << distance) + bits.read(distance);
        int matchLength = LEAST_MATCH[match] + bits.read(MATCH_BITS[match]);
        int literalLength = LEAST_LITERALS[literal] + bits.read(LITERAL_BITS[literal]);
        out.append(literals, literalLength);
        out.repeat(distanceOf(coded, literalLength), matchLength);
    }

    /**
     * The numbers 1 to 3 choose a recent distance. Without literals between, the last one would only have made its match
     * longer, so they then choose the second, the third, and the last less one.
     */
    private int distanceOf(int coded, int literalLength) {
        int[] recent = recentDistances;
        int rank = coded > 3 ? 3 : coded - (literalLength == 0 ? 0 : 1);
        int distance = coded > 3 ? coded - 3 : rank == 3 ? recent[0] - 1 : recent[rank];
        for (int i = Math.min(rank, 2); i > 0; i--) {
            recent[i] = recent[i - 1];
        }
        recent[0] = distance;
        return distance;
    }

    private static EntropyTable code(
            Bytes in, int mode, EntropyTable usual, @Nullable EntropyTable last, int mostAccuracy, int symbols)
            throws IOException {
        return switch (mode) {
            case 0 -> usual;
            case 1 -> {
                int symbol = in.nextByte();
                Bytes.check(symbol < symbols, "a code has an unknown symbol");
                yield EntropyTable.only(symbol);
            }
            case 2 -> EntropyTable.read(in, mostAccuracy, symbols);
            default -> {
                if (last == null) {
                    throw new IOException("a block uses the code of an earlier one, and there is none");
                }
                yield last;
            }
        };
    }

    /** Takes a digit for the share of each symbol, or a dash for a rare one. */
    private static EntropyTable predefined(int accuracy, String shares) {
        return new EntropyTable(
                accuracy,
                shares.chars().map(share -> share == '-' ? -1 : share - '0').toArray());
    }

    private static int[] afterZeros(int zeros, int... rest) {
        return Ints.concat(new int[zeros], rest);
    }

    /** Each symbol's values begin where those of the one before end. */
    private static int[] leastValues(int first, int[] bits) {
        int[] least = new int[bits.length];
        least[0] = first;
        for (int i = 1; i < least.length; i++) {
            least[i] = least[i - 1] + (1 << bits[i - 1]);
        }
        return least;
    }
}
