package dev.voxwend.viewer;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;

/** Bulk data as compact text, which the page's data.js reads back. */
final class Packed {
    private Packed() {}

    static String bytes(byte[] bytes) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (OutputStream zip = new DeflaterOutputStream(Base64.getEncoder().wrap(text))) {
            zip.write(bytes);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString(StandardCharsets.US_ASCII);
    }

    /** Packs doubles in the byte order of every browser's Float64Array. */
    static String doubles(double[] numbers) {
        ByteBuffer buffer = ByteBuffer.allocate(Double.BYTES * numbers.length).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asDoubleBuffer().put(numbers);
        return bytes(buffer.array());
    }

    /** Packs each number's difference from the one {@code lag} places before it, as a zigzag varint. */
    static String ints(int[] numbers, int lag) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int i = 0; i < numbers.length; i++) {
            int difference = numbers[i] - (i < lag ? 0 : numbers[i - lag]);
            int rest = (difference << 1) ^ (difference >> 31);
            while ((rest & ~0x7f) != 0) {
                bytes.write(rest | 0x80);
                rest >>>= 7;
            }
            bytes.write(rest);
        }
        return bytes(bytes.toByteArray());
    }
}
