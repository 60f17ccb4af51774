package dev.voxwend.solvers.index;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Reads what a {@link TableWriter} laid out. No length is believed beyond the bytes that are there. */
final class TableReader {
    private final ByteBuffer bytes;

    TableReader(byte[] bytes) {
        this.bytes = ByteBuffer.wrap(bytes);
    }

    static void require(boolean sound, String part) throws IOException {
        if (!sound) {
            throw new IOException("the index is damaged: " + part + " in it is not valid; prepare it again");
        }
    }

    int integer() throws IOException {
        return take(1, Integer.BYTES).getInt();
    }

    int[] ints() throws IOException {
        ByteBuffer part = take(integer(), Integer.BYTES);
        int[] values = new int[part.remaining() / Integer.BYTES];
        part.asIntBuffer().get(values);
        return values;
    }

    long[] longs() throws IOException {
        ByteBuffer part = take(integer(), Long.BYTES);
        long[] values = new long[part.remaining() / Long.BYTES];
        part.asLongBuffer().get(values);
        return values;
    }

    double[] doubles() throws IOException {
        ByteBuffer part = take(integer(), Double.BYTES);
        double[] values = new double[part.remaining() / Double.BYTES];
        part.asDoubleBuffer().get(values);
        return values;
    }

    boolean hasMore() {
        return bytes.hasRemaining();
    }

    void requireEnd() throws IOException {
        require(!bytes.hasRemaining(), "the last table");
    }

    private ByteBuffer take(int count, int size) throws IOException {
        require(count >= 0 && count <= bytes.remaining() / size, "a length");
        int start = bytes.position();
        bytes.position(start + count * size);
        return bytes.slice(start, count * size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
