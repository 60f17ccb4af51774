package dev.voxwend.volumes.zstd;

import com.google.common.io.ByteStreams;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A header and the blocks after it, which are unpacked one at a time. */
final class Frame {
    /** The most that the reference decoder accepts by default. */
    private static final int LARGEST_WINDOW = 1 << 27;

    private static final int RAW = 0;
    private static final int REPEATED = 1;
    private static final int COMPRESSED = 2;

    private final InputStream in;
    private final History history;
    private final Literals literals = new Literals();
    private final Sequences sequences = new Sequences();
    private final @Nullable Checksum checksum;
    private boolean ended;

    /** Reads the header, whose magic number has been read. */
    Frame(InputStream in) throws IOException {
        this.in = in;
        int flags = next(in, 1).nextByte();
        boolean windowIsContent = (flags & 0x20) != 0;
        checksum = (flags & 0x04) != 0 ? new Checksum() : null;
        int scale = windowIsContent ? 0 : next(in, 1).nextByte();
        Bytes.check(number(in, (1 << (flags & 3)) >> 1) == 0, "it needs a dictionary");
        int sizeBytes = flags >> 6 > 0 || windowIsContent ? 1 << (flags >> 6) : 0;
        long content = number(in, sizeBytes) + (sizeBytes == 2 ? 256 : 0);
        long window = windowIsContent ? content : (8L + (scale & 7)) << (7 + (scale >> 3));
        Bytes.check(window >= 0 && window <= LARGEST_WINDOW, "its window is past the limit of 128 MB");
        history = new History((int) window);
    }

    /** Reads a little-endian number. */
    static long number(InputStream in, int size) throws IOException {
        return next(in, size).number(size);
    }

    /** Unpacks one or more bytes, or returns -1 at the end of the frame. */
    int read(byte[] out, int offset, int length) throws IOException {
        while (history.isTaken()) {
            if (ended) {
                return -1;
            }
            readBlock();
        }
        return history.take(out, offset, length);
    }

    private void readBlock() throws IOException {
        int header = (int) number(in, 3);
        ended = (header & 1) != 0;
        int size = header >> 3;
        Bytes.check(size <= History.LARGEST_BLOCK, "a block is too large");
        history.beginBlock();
        switch (header >> 1 & 3) {
            case RAW -> history.append(next(in, size), size);
            case REPEATED -> history.fill((byte) number(in, 1), size);
            case COMPRESSED -> {
                Bytes block = next(in, size);
                sequences.run(block, literals.read(block), history);
            }
            default -> throw new IOException("a block is of no known kind");
        }
        if (checksum != null) {
            history.addBlockTo(checksum);
            Bytes.check(!ended || checksum.finish() == (int) number(in, Integer.BYTES), "the checksum is wrong");
        }
    }

    private static Bytes next(InputStream in, int size) throws IOException {
        byte[] bytes = new byte[size];
        ByteStreams.readFully(in, bytes);
        return new Bytes(bytes, 0, size);
    }
}
