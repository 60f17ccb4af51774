package dev.voxwend.volumes.vox;

import dev.voxwend.format.FormatException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The content of a chunk, read from front to back. Nothing is allocated for a count until its bytes are known to exist. */
final class ChunkReader {
    final String id;

    private final String source;
    private final long offset;
    private final ByteBuffer content;

    /** Takes the offset in the file of the chunk's 12-byte header, which the content follows. */
    ChunkReader(String source, String id, long offset, ByteBuffer content) {
        this.source = source;
        this.id = id;
        this.offset = offset;
        this.content = content.order(ByteOrder.LITTLE_ENDIAN);
    }

    boolean hasMore() {
        return content.hasRemaining();
    }

    /** Reads a chunk that lies inside this one, and passes over any inside that. */
    ChunkReader nextChunk() throws FormatException {
        long start = offset + 12 + content.position();
        String name = text(4).replaceAll("[^!-~]", "?");
        long size = Integer.toUnsignedLong(nextInt());
        long childrenSize = Integer.toUnsignedLong(nextInt());
        if (size + childrenSize > content.remaining()) {
            throw new FormatException(
                    source,
                    "the " + name + " chunk at byte " + start + " claims " + (size + childrenSize)
                            + " bytes, but the file holds only " + content.remaining() + " more");
        }
        ChunkReader chunk = new ChunkReader(source, name, start, nextBytes(size));
        content.position(content.position() + (int) childrenSize);
        return chunk;
    }

    int nextInt() throws FormatException {
        return nextBytes(Integer.BYTES).getInt();
    }

    /** Reads the number of some items that follow, each of at least four bytes. */
    int nextCount(String items) throws FormatException {
        long count = Integer.toUnsignedLong(nextInt());
        if (count * Integer.BYTES > content.remaining()) {
            throw fault("claims " + count + " " + items + ", more than its " + content.limit() + " bytes hold");
        }
        return (int) count;
    }

    Map<String, String> nextDictionary() throws FormatException {
        Map<String, String> entries = new HashMap<>();
        for (int left = nextCount("attributes"); left > 0; left--) {
            String key = text(nextInt());
            entries.put(key, text(nextInt()));
        }
        return entries;
    }

    ByteBuffer nextBytes(long count) throws FormatException {
        if (count < 0 || count > content.remaining()) {
            throw fault("is truncated: its content runs past its " + content.limit() + " bytes");
        }
        ByteBuffer bytes = content.slice(content.position(), (int) count);
        content.position(content.position() + (int) count);
        return bytes.order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns the whole numbers of an attribute's value, which must have this many. */
    int[] numbers(String key, String value, int count) throws FormatException {
        String[] words = value.strip().split(" +", -1);
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            if (words.length != count || !words[i].matches("-?\\d{1,9}")) {
                throw fault("has a faulty " + key + "; expected " + count + " whole number(s) of up to nine digits");
            }
            numbers[i] = Integer.parseInt(words[i]);
        }
        return numbers;
    }

    /** Returns a fault, in words that follow the chunk's name. */
    FormatException fault(String predicate) {
        return new FormatException(source, "the " + id + " chunk at byte " + offset + " " + predicate);
    }

    private String text(int length) throws FormatException {
        return StandardCharsets.ISO_8859_1.decode(nextBytes(length)).toString();
    }
}
