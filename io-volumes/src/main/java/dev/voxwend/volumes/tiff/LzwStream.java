package dev.voxwend.volumes.tiff;

import dev.voxwend.volumes.common.UnpackingStream;
import java.io.IOException;
import java.util.Arrays;

/**
 * Unpacks TIFF's LZW. Each string of the table is a stretch of the output since the last clearing, so a code costs one
 * copy. The library's decoder follows a chain of objects for each, and must hold a whole strip.
 */
final class LzwStream extends UnpackingStream {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int FIRST_STRING = 258;
    private static final int MOST_STRINGS = 4096 - FIRST_STRING;
    private static final int WIDEST_CODE = 12;

    private final byte[] packed;
    private int position;
    private int bits;
    private int bitCount;

    /** Where the output of each code since the last clearing begins. String i is code i's, and one byte more. */
    private final int[] starts = new int[MOST_STRINGS + 2];

    private int codes;
    private byte[] output = new byte[1 << 13];
    private int written;
    private int taken;
    private boolean ended;

    LzwStream(byte[] packed) {
        this.packed = packed;
    }

    /** Before TIFF 6, codes were stored low bit first, which shows in the clearing code that begins a block. */
    static boolean isOldStyle(byte[] packed) {
        return packed.length > 1 && packed[0] == 0 && (packed[1] & 1) == 1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        while (taken == written && !ended) {
            // Only the output that the table refers to is kept.
            written = starts[codes];
            taken = written;
            decode(length);
        }
        int count = Math.min(length, written - taken);
        System.arraycopy(output, taken, bytes, offset, count);
        taken += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    /** Decodes until so many bytes wait to be taken, or the table is cleared. */
    private void decode(int wanted) throws IOException {
        do {
            int code = nextCode();
            if (code == CLEAR || code == END) {
                codes = 0;
                ended = code == END;
                return;
            }
            append(code);
            if (codes <= MOST_STRINGS) {
                starts[++codes] = written;
            }
        } while (written - taken < wanted);
    }

    private void append(int code) throws IOException {
        if (output.length - written <= MOST_STRINGS + 1) {
            output = Arrays.copyOf(output, 2 * output.length);
        }
        int string = code - FIRST_STRING;
        if (string < 0) {
            output[written++] = (byte) code;
        } else if (string < codes) {
            int last = starts[string + 1];
            int length = last - starts[string];
            System.arraycopy(output, starts[string], output, written, length);
            // The newest string ends with the first byte of this very copy.
            output[written + length] = output[last];
            written += length + 1;
        } else {
            throw new IOException("it holds a code that cannot occur");
        }
    }

    private int nextCode() {
        // Codes grow wider one string before they must.
        int width = Math.min(WIDEST_CODE, Integer.SIZE - Integer.numberOfLeadingZeros(FIRST_STRING + codes));
        while (bitCount < width) {
            if (position == packed.length) {
                return END;
            }
            bits = bits << 8 | (packed[position++] & 0xFF);
            bitCount += 8;
        }
        bitCount -= width;
        return bits >>> bitCount & ((1 << width) - 1);
    }
}
