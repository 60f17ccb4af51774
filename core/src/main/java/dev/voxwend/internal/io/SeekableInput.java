package dev.voxwend.internal.io;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.ByteStreams;
import com.google.common.math.LongMath;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Source;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A source that can be read in any order, so that a header's claims can be checked before any memory is spent on them.
 * A pipe or a compressed file is copied to a temporary file, but only as far as is asked for.
 */
public final class SeekableInput implements Closeable {
    private static final int COPIED_AT_ONCE = 1 << 16;

    private final String name;
    private final FileChannel channel;
    private long length;
    /** The bytes that are not in the channel yet. */
    private @Nullable InputStream rest;

    private SeekableInput(String name, FileChannel channel, @Nullable InputStream rest) throws IOException {
        this.name = name;
        this.channel = channel;
        this.rest = rest;
        length = channel.size();
    }

    /** Opens a source that has not been read from. */
    public static SeekableInput open(Source source) throws IOException {
        Path file = source.path().orElse(null);
        if (file != null && Files.isRegularFile(file) && beginsWith(file, source.head())) {
            return new SeekableInput(source.name(), FileChannel.open(file), null);
        }
        InputStream all = source.stream();
        FileChannel copy = FileChannel.open(Files.createTempFile("voxwend", null), READ, WRITE, DELETE_ON_CLOSE);
        return new SeekableInput(source.name(), copy, all);
    }

    /** A gzip file or zip archive begins with a header of its own, and not with the bytes that it unpacks to. */
    private static boolean beginsWith(Path file, byte[] head) throws IOException {
        try (InputStream stored = Files.newInputStream(file)) {
            return Arrays.equals(stored.readNBytes(head.length), head);
        }
    }

    /** Returns the number of bytes, or this many if there are more. */
    public long lengthUpTo(long most) throws IOException {
        while (rest != null && length < most) {
            ByteBuffer bytes = ByteBuffer.wrap(rest.readNBytes(COPIED_AT_ONCE));
            rest = bytes.remaining() < COPIED_AT_ONCE ? null : rest;
            while (bytes.hasRemaining()) {
                length += channel.write(bytes, length);
            }
        }
        return Math.min(length, most);
    }

    /** Passes over what was never asked for, so that a compressed file's checksum is tested. No more can be read. */
    public void finish() throws IOException {
        if (rest != null) {
            ByteStreams.exhaust(rest);
        }
    }

    /** Returns a fault in this input. */
    public FormatException fault(String message) {
        return new FormatException(name, message);
    }

    /** Checks that the input holds a stretch of bytes. */
    public void require(long offset, long count, String what) throws IOException {
        if (offset < 0 || count < 0 || count > lengthUpTo(LongMath.saturatedAdd(offset, count)) - offset) {
            String end = rest == null ? ", but the file ends at " + length : "";
            throw fault("the file is truncated: " + what + " needs " + Long.toUnsignedString(count)
                    + " bytes from byte " + Long.toUnsignedString(offset) + " on" + end);
        }
    }

    /** Returns a stretch of bytes as a stream, which needs no closing and is good until the next call. */
    public InputStream stream(long offset, long count, String what) throws IOException {
        require(offset, count, what);
        return ByteStreams.limit(Channels.newInputStream(channel.position(offset)), count);
    }

    /** Returns a stretch of bytes. */
    public byte[] read(long offset, long count, String what) throws IOException {
        InputStream stream = stream(offset, count, what);
        if (count > Integer.MAX_VALUE - 8) {
            throw fault(what + " takes " + count + " bytes, past the limit of 2 GB");
        }
        byte[] bytes = new byte[(int) count];
        ByteStreams.readFully(stream, bytes);
        return bytes;
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
