package dev.voxwend.volumes.zstd;

import java.io.IOException;
import java.util.Arrays;

/** The latest output of a frame: what matches may still copy, and the block that the reader has yet to take. */
final class History {
    static final int LARGEST_BLOCK = 1 << 17;

    private final int window;
    /** Grows with the output, so that a header's claim alone costs no memory. */
    private byte[] bytes = {};

    private int blockStart;
    private int taken;
    private int end;

    /** Takes the farthest that a match reaches back. */
    History(int window) {
        this.window = window;
    }

    /** Makes room for a block, once the last has been taken. */
    void beginBlock() {
        int largest = Math.min(window, LARGEST_BLOCK);
        if (end + largest > bytes.length && end >= 2 * window) {
            System.arraycopy(bytes, end - window, bytes, 0, window);
            end = window;
        }
        if (end + largest > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.min(2 * end, 2 * window) + largest);
        }
        blockStart = end;
        taken = end;
    }

    void append(Bytes from, int count) throws IOException {
        int start = grow(count);
        System.arraycopy(from.array, from.pass(count), bytes, start, count);
    }

    void fill(byte value, int count) throws IOException {
        int start = grow(count);
        Arrays.fill(bytes, start, end, value);
    }

    /** Copies earlier bytes. A match may run into itself, and what can be copied at once then doubles each time. */
    void repeat(int distance, int count) throws IOException {
        Bytes.check(distance > 0 && distance <= end, "a match lies before the start of the data");
        int from = end - distance;
        for (int to = grow(count); to < end; ) {
            int piece = Math.min(end - to, to - from);
            System.arraycopy(bytes, from, bytes, to, piece);
            to += piece;
        }
    }

    void addBlockTo(Checksum checksum) {
        checksum.add(bytes, blockStart, end);
    }

    boolean isTaken() {
        return taken == end;
    }

    /** Hands over up to so many bytes of the block, and returns how many. */
    int take(byte[] out, int offset, int length) {
        int count = Math.min(length, end - taken);
        System.arraycopy(bytes, taken, out, offset, count);
        taken += count;
        return count;
    }

    /** Adds some bytes to the block, and returns the index of the first. */
    private int grow(int count) throws IOException {
        Bytes.check(end - blockStart + count <= Math.min(window, LARGEST_BLOCK), "a block unpacks to too many bytes");
        end += count;
        return end - count;
    }
}
