package dev.voxwend.internal.io;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Decides which samples are open, 64 at a time, and counts their values on the way. */
final class Classifier {
    private final SampleType type;
    private final CellRule rule;
    private final ValueCensus census = new ValueCensus();
    private long missing;
    private long badWeights;
    private boolean runIsOpen;

    // Samples of one or two bytes are looked up and counted by their bits.
    private final byte[] openByBits;
    private final long[] countByBits;
    private final long[] otherCountByByte = new long[1 << Byte.SIZE];

    // Wider ones are judged once for each stretch of equal samples.
    private long stretchBits;
    private long stretchLength;
    private double stretchStored;
    private long stretchOpen;

    Classifier(SampleType type, CellRule rule) {
        this.type = type;
        this.rule = rule;
        openByBits = new byte[type.bytes() > 2 ? 0 : 1 << (8 * type.bytes())];
        countByBits = new long[openByBits.length];
        for (int bits = 0; bits < openByBits.length; bits++) {
            openByBits[bits] = (byte) (rule.isOpen(type, type.decode(bits)) ? 1 : 0);
        }
        beginStretch(0);
    }

    /** Returns a bit for each of up to 64 samples from an index on, set if the sample is open. */
    long openBits(ByteBuffer samples, int index, int count) {
        return switch (type.bytes()) {
            case 1 -> openBytes(samples.array(), samples.arrayOffset() + index, count);
            case 2 -> openShorts(samples, index, count);
            default -> openWide(samples, index, count);
        };
    }

    /**
     * Counts the whole words of equal samples that begin at an index, as in the background of a scan.
     *
     * @return how many samples that is, which is 0 if one of the first 64 differs
     */
    int takeRun(ByteBuffer samples, int index, int count) {
        int size = type.bytes();
        byte[] bytes = samples.array();
        int first = samples.arrayOffset() + index;
        int end = first + count * size;
        if (count < Long.SIZE || bytes[first] != bytes[first + (Long.SIZE - 1) * size]) {
            return 0;
        }
        int sameAsNext = Arrays.mismatch(bytes, first, end - size, bytes, first + size, end);
        int run = (sameAsNext < 0 ? count : sameAsNext / size + 1) & -Long.SIZE;
        if (run > 0) {
            long bits = type.bitsAt(samples, index);
            if (size <= 2) {
                countByBits[(int) bits] += run;
                runIsOpen = openByBits[(int) bits] != 0;
            } else {
                if (bits != stretchBits) {
                    beginStretch(bits);
                }
                stretchLength += run;
                runIsOpen = stretchOpen != 0;
            }
        }
        return run;
    }

    /** Returns whether the samples of the last run that was taken are open. */
    boolean runIsOpen() {
        return runIsOpen;
    }

    /** Counts some cells of one sample, apart from any line. */
    void countAlike(long bits, long cells) {
        count(type.decode(bits), cells);
    }

    /** Ends the counting, and returns the values seen. */
    ValueCensus census() {
        beginStretch(0);
        for (int bits = 0; bits < countByBits.length; bits++) {
            long cells = countByBits[bits] + (type.bytes() == 1 ? otherCountByByte[bits] : 0);
            if (cells > 0) {
                count(type.decode(bits), cells);
            }
        }
        return census;
    }

    /** Returns how many of the samples counted are marked as missing. */
    long missing() {
        return missing;
    }

    /** Returns how many of the samples counted are negative or NaN where a weight is expected. */
    long badWeights() {
        return badWeights;
    }

    private void count(double stored, long cells) {
        if (cells > 0) {
            census.add(rule.value(type, stored), cells);
            missing += rule.isMissing(type, stored) ? cells : 0;
            badWeights += rule.isBadWeight(type, stored) ? cells : 0;
        }
    }

    private long openBytes(byte[] samples, int index, int count) {
        long open = 0;
        int i = index + count - 1;
        // Neighbours are often equal, and with one counter each would wait for the last to be counted.
        for (; i > index; i -= 2) {
            int high = samples[i] & 0xFF;
            int low = samples[i - 1] & 0xFF;
            countByBits[high]++;
            otherCountByByte[low]++;
            open = 4 * open + (2 * openByBits[high] + openByBits[low]);
        }
        if (i == index) {
            countByBits[samples[i] & 0xFF]++;
            open = 2 * open + openByBits[samples[i] & 0xFF];
        }
        return open;
    }

    private long openShorts(ByteBuffer samples, int index, int count) {
        long open = 0;
        for (int i = count - 1; i >= 0; i--) {
            int bits = samples.getChar(index + 2 * i);
            countByBits[bits]++;
            open = 2 * open + openByBits[bits];
        }
        return open;
    }

    private long openWide(ByteBuffer samples, int index, int count) {
        long open = 0;
        for (int i = 0; i < count; i++) {
            long bits = type.bitsAt(samples, index + i * type.bytes());
            if (bits != stretchBits) {
                beginStretch(bits);
            }
            stretchLength++;
            open |= stretchOpen << i;
        }
        return open;
    }

    private void beginStretch(long bits) {
        count(stretchStored, stretchLength);
        stretchBits = bits;
        stretchLength = 0;
        stretchStored = type.decode(bits);
        stretchOpen = rule.isOpen(type, stretchStored) ? 1 : 0;
    }
}
