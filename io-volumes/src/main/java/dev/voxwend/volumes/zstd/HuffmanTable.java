package dev.voxwend.volumes.zstd;

import java.io.IOException;
import java.util.Arrays;

/** The prefix code of a block's literal bytes, as a table that is looked up with the next bits. */
final class HuffmanTable {
    private static final int LONGEST_CODE = 11;
    private static final int SYMBOLS = 256;
    /** A first byte from here on counts weights of four bits each. A lower one is the size of compressed weights. */
    private static final int PLAIN_WEIGHTS = 128;

    private static final int WEIGHT_ACCURACY = 6;

    private final int width;
    private final byte[] symbols;
    private final byte[] lengths;

    /** Reads the weights of the symbols. One more in weight is one bit less in length, and 0 means unused. */
    HuffmanTable(Bytes in) throws IOException {
        int[] weights = new int[SYMBOLS];
        int first = in.nextByte();
        int count = first >= PLAIN_WEIGHTS
                ? readPlain(in, first - PLAIN_WEIGHTS + 1, weights)
                : readCompressed(in.take(first), weights);
        int total = 0;
        for (int weight : weights) {
            total += (1 << weight) >> 1;
        }
        // The last weight is left out, since it must bring the total to a power of two.
        width = EntropyTable.highestBit(total) + 1;
        int rest = (1 << width) - total;
        Bytes.check(total > 0 && width <= LONGEST_CODE && Integer.bitCount(rest) == 1, "a prefix code is incomplete");
        weights[count] = EntropyTable.highestBit(rest) + 1;
        symbols = new byte[1 << width];
        lengths = new byte[1 << width];
        int next = 0;
        for (int weight = 1; weight <= width; weight++) {
            for (int symbol = 0; symbol <= count; symbol++) {
                if (weights[symbol] == weight) {
                    int end = next + (1 << (weight - 1));
                    Arrays.fill(symbols, next, end, (byte) symbol);
                    Arrays.fill(lengths, next, end, (byte) (width + 1 - weight));
                    next = end;
                }
            }
        }
    }

    /** Decodes a stream that holds exactly the bytes of a range. */
    void decode(Bytes stream, byte[] out, int from, int to) throws IOException {
        BackwardBits bits = new BackwardBits(stream);
        for (int i = from; i < to; i++) {
            int entry = bits.peek(width);
            out[i] = symbols[entry];
            bits.skip(lengths[entry]);
        }
        Bytes.check(bits.left() == 0, "the literals do not fill their stream");
    }

    private static int readPlain(Bytes in, int count, int[] weights) throws IOException {
        for (int i = 0; i < count; i += 2) {
            int pair = in.nextByte();
            weights[i] = pair >> 4;
            weights[i + 1] = i + 1 < count ? pair & 15 : 0;
        }
        return count;
    }

    /** Two states take turns until one runs out of bits, and the other then gives the last weight. */
    private static int readCompressed(Bytes in, int[] weights) throws IOException {
        EntropyTable table = EntropyTable.read(in, WEIGHT_ACCURACY, LONGEST_CODE + 1);
        BackwardBits bits = new BackwardBits(in);
        int[] states = {table.firstState(bits), table.firstState(bits)};
        int count = 0;
        do {
            Bytes.check(count < SYMBOLS - 2, "a prefix code has too many symbols");
            weights[count] = table.symbol(states[count % 2]);
            states[count % 2] = table.nextState(states[count % 2], bits);
            count++;
        } while (bits.left() >= 0);
        weights[count] = table.symbol(states[count % 2]);
        return count + 1;
    }
}
