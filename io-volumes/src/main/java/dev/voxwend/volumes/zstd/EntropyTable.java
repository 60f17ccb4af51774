package dev.voxwend.volumes.zstd;

import java.io.IOException;

/**
 * The states of a finite state entropy code. Each stands for a symbol, and says how many bits to read to find the next.
 * A symbol has states in proportion to how common it is.
 */
final class EntropyTable {
    /** The share of a symbol that is rarer than one state in the table. It gets one all the same. */
    private static final int RARE = -1;

    private static final int LEAST_ACCURACY = 5;

    private final int accuracy;
    private final int[] symbols;
    private final int[] bitCounts;
    private final int[] baselines;

    /** Takes the number of states of each symbol, which add up to 2 to the power of the accuracy. */
    EntropyTable(int accuracy, int... shares) {
        this.accuracy = accuracy;
        int size = 1 << accuracy;
        symbols = new int[size];
        bitCounts = new int[size];
        baselines = new int[size];
        int firstRare = size;
        for (int symbol = 0; symbol < shares.length; symbol++) {
            if (shares[symbol] == RARE) {
                symbols[--firstRare] = symbol;
            }
        }
        int state = 0;
        for (int symbol = 0; symbol < shares.length; symbol++) {
            for (int i = 0; i < shares[symbol]; i++) {
                symbols[state] = symbol;
                do {
                    state = (state + size / 2 + size / 8 + 3) & (size - 1);
                } while (state >= firstRare);
            }
        }
        int[] seen = new int[shares.length];
        for (int i = 0; i < size; i++) {
            int rank = Math.abs(shares[symbols[i]]) + seen[symbols[i]]++;
            bitCounts[i] = accuracy - highestBit(rank);
            baselines[i] = (rank << bitCounts[i]) - size;
        }
    }

    /** Returns the table that gives one symbol for ever. */
    static EntropyTable only(int symbol) {
        int[] shares = new int[symbol + 1];
        shares[symbol] = RARE;
        return new EntropyTable(0, shares);
    }

    /** Reads the description of a table, in which each share takes just enough bits for the states that are left. */
    static EntropyTable read(Bytes in, int mostAccuracy, int symbolCount) throws IOException {
        int accuracy = LEAST_ACCURACY + bitsAt(in, 0, 4);
        Bytes.check(accuracy <= mostAccuracy, "a code has too many states");
        int[] shares = new int[symbolCount];
        int bit = 4;
        int symbol = 0;
        for (int left = 1 << accuracy; left > 0; ) {
            Bytes.check(symbol < symbolCount, "a code has too many symbols");
            int width = highestBit(left + 1) + 1;
            // The numbers that this width has to spare let the smallest values do with a bit less.
            int spare = (1 << width) - (left + 2);
            int value = bitsAt(in, bit, width - 1);
            if (value < spare) {
                bit += width - 1;
            } else {
                int whole = bitsAt(in, bit, width);
                value = whole == value ? value : whole - spare;
                bit += width;
            }
            shares[symbol++] = value - 1;
            left -= Math.abs(value - 1);
            // After a share of 0 comes the number of further ones, in pieces of two bits.
            for (int zeros = 3; value == 1 && zeros == 3; bit += 2) {
                zeros = bitsAt(in, bit, 2);
                symbol += zeros;
            }
        }
        in.pass((bit + Byte.SIZE - 1) / Byte.SIZE);
        return new EntropyTable(accuracy, shares);
    }

    static int highestBit(int number) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(number);
    }

    int firstState(BackwardBits bits) {
        return bits.read(accuracy);
    }

    int symbol(int state) {
        return symbols[state];
    }

    int nextState(int state, BackwardBits bits) {
        return baselines[state] + bits.read(bitCounts[state]);
    }

    /** Returns up to 16 bits, lowest first, with zeros past the end. */
    private static int bitsAt(Bytes in, int bit, int count) {
        int first = in.position + bit / Byte.SIZE;
        int bits = 0;
        for (int i = 0; i < 3 && first + i < in.end; i++) {
            bits |= (in.array[first + i] & 0xFF) << (Byte.SIZE * i);
        }
        return (bits >> (bit % Byte.SIZE)) & ((1 << count) - 1);
    }
}
