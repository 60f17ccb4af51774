package dev.voxwend.internal.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Source;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Lines and bytes that are read once, in order. It knows the most that the file could hold, so that a header's claim can
 * be refused before any of it is read. Closing it leaves the source open.
 */
public final class VolumeInput extends InputStream {
    /** Deflate, the codec of gzip, zlib and PNG, packs at most this many bytes into one. */
    public static final int DEFLATE_RATIO = 1032;

    private static final long UNKNOWN = Long.MAX_VALUE;
    private static final int LONGEST_LINE = 1 << 24;

    private final String name;
    private final InputStream stream;
    private final long mostBytes;
    private final boolean packed;
    private final byte[] buffer = new byte[1 << 14];
    private int next;
    private int end;
    private long filled;
    private long lineNumber;

    private VolumeInput(String name, InputStream stream, long mostBytes, boolean packed) {
        this.name = name;
        this.stream = stream;
        this.mostBytes = mostBytes;
        this.packed = packed;
    }

    /** Begins a source that has not been read from. */
    public static VolumeInput of(Source source) throws IOException {
        byte[] head = source.head();
        Path file = source.path().filter(Files::isRegularFile).orElse(null);
        if (file == null) {
            return of(source.name(), source.stream());
        }
        byte[] stored;
        // A FileInputStream starts sooner, but knows only the files of the disk.
        boolean onDisk = file.getFileSystem().equals(FileSystems.getDefault());
        try (InputStream in = onDisk ? new FileInputStream(file.toFile()) : Files.newInputStream(file)) {
            stored = in.readNBytes(Source.HEAD_BYTES);
        }
        if (Arrays.equals(stored, head)) {
            return new VolumeInput(source.name(), source.stream(), Files.size(file), false);
        }
        boolean gzip = stored.length > 0 && stored[0] == 0x1F;
        return new VolumeInput(source.name(), source.stream(), gzip ? Files.size(file) * DEFLATE_RATIO : UNKNOWN, true);
    }

    /** Begins a stream of unknown length. */
    public static VolumeInput of(String name, InputStream stream) {
        return new VolumeInput(name, stream, UNKNOWN, false);
    }

    /** Returns the input's name. */
    public String name() {
        return name;
    }

    /** Returns how many bytes have been read. */
    public long position() {
        return filled - (end - next);
    }

    /** Returns the number of the line last read, from 1. */
    public long lineNumber() {
        return lineNumber;
    }

    /** Returns a fault in this input. */
    public FormatException fault(String cause) {
        return new FormatException(name, cause);
    }

    /** Returns a fault in the line last read. */
    public FormatException faultInLine(String cause) {
        return new FormatException(name, lineNumber, 0, cause);
    }

    /** Returns the fault of an input that has ended too soon. */
    public FormatException truncated(String inside) {
        return fault("the file is truncated: it ends inside " + inside);
    }

    /** Refuses a claim of more bytes than can be left. */
    public void require(long count, String what) throws FormatException {
        long left = mostBytes - position();
        if (count > left) {
            throw fault("the file is truncated: " + what + " needs " + count + " bytes, but "
                    + (packed ? "the compressed data can hold at most " + left : "only " + left + " are left"));
        }
    }

    /** Reads exactly so many bytes, a few at most. */
    public byte[] take(int count, String what) throws IOException {
        byte[] bytes = readNBytes(count);
        if (bytes.length < count) {
            throw truncated(what);
        }
        return bytes;
    }

    /** Passes exactly so many bytes. */
    public void pass(long count, String what) throws IOException {
        require(count, what);
        if (skip(count) < count) {
            throw truncated(what);
        }
    }

    /** Passes all but the last bytes of a plain file. */
    public void passAllBut(long count) throws IOException {
        if (packed || mostBytes == UNKNOWN) {
            throw fault("samples that are placed from the end must be in a plain file, not compressed or piped");
        }
        require(count, "the volume");
        pass(mostBytes - position() - count, "what comes before the samples");
    }

    /** Reads a line of UTF-8 without its ending or any byte-order mark, or returns null at the end of the input. */
    public @Nullable String line() throws IOException {
        if (peek() < 0) {
            return null;
        }
        lineNumber++;
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (peek() >= 0 && peek() != '\n' && peek() != '\r') {
            int first = next;
            while (next < end && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            line.write(buffer, first, next - first);
            if (line.size() > LONGEST_LINE) {
                throw faultInLine("the line is past the limit of " + LONGEST_LINE + " bytes");
            }
        }
        if (read() == '\r' && peek() == '\n') {
            next++;
        }
        return line.toString(UTF_8).replace("\uFEFF", "");
    }

    /** Returns the rest of this input, unpacked, if it is gzip data. */
    public Optional<VolumeInput> gunzipped() throws IOException {
        return peek() == 0x1F ? Optional.of(unpackedBy(Source.of(name, this).stream())) : Optional.empty();
    }

    /** Returns the rest of this input, which is zlib data, unpacked. */
    public VolumeInput inflated() {
        return unpackedBy(new InflaterInputStream(this));
    }

    /** Returns whether the bytes are being unpacked from a gzip file, a zip archive or zlib data. */
    public boolean isPacked() {
        return packed;
    }

    /** Checks what follows the last sample, without unpacking it. This also makes a codec verify its checksum. */
    public void finish(String what) throws IOException {
        byte[] rest = readNBytes(3);
        if (rest.length > 0 && packed) {
            throw fault("the compressed data holds more than " + what + ", which the header claims");
        }
        if (rest.length == 3 || !new String(rest, ISO_8859_1).isBlank()) {
            throw fault("there are more bytes after " + what + ", which the header claims; check its size and type");
        }
    }

    /** Returns the next byte without reading it, or -1 at the end. */
    public int peek() throws IOException {
        if (next == end) {
            next = 0;
            end = 0;
            end = fetch(buffer, 0, buffer.length);
        }
        return next < end ? buffer[next] & 0xFF : -1;
    }

    /** Reads from the stream, and returns 0 at its end. */
    private int fetch(byte[] bytes, int offset, int length) throws IOException {
        try {
            int count = Math.max(0, stream.read(bytes, offset, length));
            filled += count;
            return count;
        } catch (EOFException early) {
            throw truncated("the compressed data");
        } catch (ZipException damage) {
            throw fault("the compressed data is damaged: " + damage.getMessage());
        }
    }

    @Override
    public int read() throws IOException {
        return peek() < 0 ? -1 : buffer[next++] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (next == end && length >= buffer.length) {
            int count = fetch(bytes, offset, length);
            return count == 0 ? -1 : count;
        }
        if (length == 0 || peek() < 0) {
            return length == 0 ? 0 : -1;
        }
        int count = Math.min(length, end - next);
        System.arraycopy(buffer, next, bytes, offset, count);
        next += count;
        return count;
    }

    private VolumeInput unpackedBy(InputStream codec) {
        long left = mostBytes - position();
        return new VolumeInput(name, codec, left > UNKNOWN / DEFLATE_RATIO / 2 ? UNKNOWN : left * DEFLATE_RATIO, true);
    }
}
