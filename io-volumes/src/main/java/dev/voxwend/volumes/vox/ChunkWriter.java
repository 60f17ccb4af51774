package dev.voxwend.volumes.vox;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Collects the little-endian numbers, strings and chunks of which a file is made. */
final class ChunkWriter {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    ChunkWriter id(String id) {
        bytes.writeBytes(id.getBytes(StandardCharsets.US_ASCII));
        return this;
    }

    ChunkWriter ints(int... numbers) {
        for (int number : numbers) {
            for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                bytes.write(number >> shift);
            }
        }
        return this;
    }

    ChunkWriter dictionary(String... keysAndValues) {
        ints(keysAndValues.length / 2);
        for (String text : keysAndValues) {
            ints(text.length()).id(text);
        }
        return this;
    }

    ChunkWriter chunk(String id, ChunkWriter content) {
        id(id).ints(content.bytes.size(), 0);
        bytes.writeBytes(content.toBytes());
        return this;
    }

    byte[] toBytes() {
        return bytes.toByteArray();
    }
}
