package dev.voxwend.volumes.zstd;

import java.io.IOException;

/** Bits that are read from the last to the first, beginning below the highest 1 of the last byte. */
final class BackwardBits {
    private final byte[] array;
    private final int start;
    /** The index of the byte that was last taken into the window. */
    private int position;

    /** The next bits are the highest. Past the start of the bytes, zeros follow. */
    private long window;

    private int bitsInWindow;

    BackwardBits(Bytes bytes) throws IOException {
        Bytes.check(bytes.left() > 0 && bytes.array[bytes.end - 1] != 0, "a stream of bits has no end mark");
        array = bytes.array;
        start = bytes.position;
        position = bytes.end;
        refill();
        skip(Long.numberOfLeadingZeros(window) + 1);
    }

    /** Returns the next 0 to 31 bits, and leaves them to be read. */
    int peek(int count) {
        if (bitsInWindow < count) {
            refill();
        }
        // Java would take a single shift by 64 for none.
        return (int) (window >>> 1 >>> (Long.SIZE - 1 - count));
    }

    /** Passes bits that have been peeked at. */
    void skip(int count) {
        window <<= count;
        bitsInWindow -= count;
    }

    int read(int count) {
        int bits = peek(count);
        skip(count);
        return bits;
    }

    /** Returns how many bits are unread, which is negative if more have been read than there are. */
    int left() {
        return Byte.SIZE * (position - start) + bitsInWindow;
    }

    private void refill() {
        while (bitsInWindow <= Long.SIZE - Byte.SIZE && position > start) {
            bitsInWindow += Byte.SIZE;
            window |= (array[--position] & 0xFFL) << (Long.SIZE - bitsInWindow);
        }
    }
}
