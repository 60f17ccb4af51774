package dev.voxwend.volumes.zstd;

import java.io.IOException;

/** A stretch of a block that is read from its start. Reading past its end means that the block is damaged. */
final class Bytes {
    final byte[] array;
    final int end;
    int position;

    Bytes(byte[] array, int start, int end) {
        this.array = array;
        this.position = start;
        this.end = end;
    }

    static void check(boolean sound, String otherwise) throws IOException {
        if (!sound) {
            throw new IOException(otherwise);
        }
    }

    /** Reads a little-endian number of up to eight bytes. */
    long number(int size) throws IOException {
        int start = pass(size);
        long number = 0;
        for (int i = 0; i < size; i++) {
            number |= (array[start + i] & 0xFFL) << (Byte.SIZE * i);
        }
        return number;
    }

    int nextByte() throws IOException {
        return array[pass(1)] & 0xFF;
    }

    /** Cuts the next bytes off as a stretch of their own. */
    Bytes take(int size) throws IOException {
        int start = pass(size);
        return new Bytes(array, start, position);
    }

    int left() {
        return end - position;
    }

    /** Passes some bytes, and returns the index of the first. */
    int pass(int size) throws IOException {
        check(size <= left(), "a part of a block runs past its end");
        position += size;
        return position - size;
    }
}
