package dev.voxwend.volumes.tiff;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.Map;

/** Lays out the directory of a little-endian grey page of one strip. Values too long for their entries follow it. */
final class DirectoryWriter {
    private static final int ASCII = 2;
    private static final int SHORT = 3;
    private static final int LONG = 4;
    private static final int RATIONAL = 5;
    private static final int LONG8 = 16;

    private final boolean big;
    private final int wordBytes;
    private final Map<TiffTag, Field> fields = new EnumMap<>(TiffTag.class);

    DirectoryWriter(boolean big, int width, int height, int bitsPerSample) {
        this.big = big;
        wordBytes = big ? Long.BYTES : Integer.BYTES;
        with(TiffTag.IMAGE_WIDTH, width);
        with(TiffTag.IMAGE_LENGTH, height);
        with(TiffTag.BITS_PER_SAMPLE, bitsPerSample);
        with(TiffTag.COMPRESSION, 1);
        with(TiffTag.PHOTOMETRIC_INTERPRETATION, 1);
        with(TiffTag.STRIP_OFFSETS, 0);
        with(TiffTag.SAMPLES_PER_PIXEL, 1);
        with(TiffTag.ROWS_PER_STRIP, height);
        with(TiffTag.STRIP_BYTE_COUNTS, 0);
    }

    DirectoryWriter with(TiffTag tag, long value) {
        int type = switch (tag) {
            case STRIP_OFFSETS, STRIP_BYTE_COUNTS -> big ? LONG8 : LONG;
            case IMAGE_WIDTH, IMAGE_LENGTH, ROWS_PER_STRIP, T4_OPTIONS -> LONG;
            default -> SHORT;
        };
        fields.put(tag, new Field(type, 1, putWord(buffer(wordBytes), value)));
        return this;
    }

    DirectoryWriter withText(TiffTag tag, String ascii) {
        int count = ascii.length() + 1;
        ByteBuffer value =
                buffer(Math.max(wordBytes, count + count % 2)).put(ascii.getBytes(StandardCharsets.US_ASCII));
        fields.put(tag, new Field(ASCII, count, value));
        return this;
    }

    /** Sets a field to 1 / value, as the closest fraction of two 31-bit numbers that a continued fraction reaches. */
    DirectoryWriter withInverse(TiffTag tag, double value) {
        long[] top = {0, 1};
        long[] bottom = {1, 0};
        for (double rest = value; (double) top[1] / bottom[1] != value; rest = 1 / (rest - Math.floor(rest))) {
            double nextTop = Math.floor(rest) * top[1] + top[0];
            double nextBottom = Math.floor(rest) * bottom[1] + bottom[0];
            if (!(Math.max(nextTop, nextBottom) <= Integer.MAX_VALUE)) {
                break;
            }
            top = new long[] {top[1], (long) nextTop};
            bottom = new long[] {bottom[1], (long) nextBottom};
        }
        fields.put(tag, new Field(RATIONAL, 1, buffer(8).putInt((int) bottom[1]).putInt((int) top[1])));
        return this;
    }

    /** Returns the start of a file whose first directory comes next. */
    byte[] header() {
        return big
                ? new byte[] {'I', 'I', '+', 0, 8, 0, 0, 0, 16, 0, 0, 0, 0, 0, 0, 0}
                : new byte[] {'I', 'I', '*', 0, 8, 0, 0, 0};
    }

    /** Returns the number of bytes in the directory and its values, which is even. */
    int length() {
        int length = tableLength();
        for (Field field : fields.values()) {
            length += field.value().capacity() > wordBytes ? field.value().capacity() : 0;
        }
        return length;
    }

    /** Returns the directory to be written at a position in the file. Unless it is the last, another follows at once. */
    byte[] at(long position, long stripOffset, long stripBytes, boolean last) {
        with(TiffTag.STRIP_OFFSETS, stripOffset).with(TiffTag.STRIP_BYTE_COUNTS, stripBytes);
        ByteBuffer out = buffer(length());
        out.putShort((short) fields.size()).position(big ? 8 : 2);
        int overflow = tableLength();
        for (Map.Entry<TiffTag, Field> entry : fields.entrySet()) {
            Field field = entry.getValue();
            byte[] value = field.value().array();
            putWord(out.putShort((short) entry.getKey().code).putShort((short) field.type()), field.count());
            if (value.length > wordBytes) {
                putWord(out, position + overflow).put(overflow, value);
                overflow += value.length;
            } else {
                out.put(value);
            }
        }
        return putWord(out, last ? 0 : position + out.capacity()).array();
    }

    private int tableLength() {
        return big ? 16 + 20 * fields.size() : 6 + 12 * fields.size();
    }

    private ByteBuffer putWord(ByteBuffer out, long value) {
        return big ? out.putLong(value) : out.putInt((int) value);
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private record Field(int type, int count, ByteBuffer value) {}
}
