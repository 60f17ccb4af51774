package dev.voxwend.search;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.CRC32C;

/** The frame around a solver's tables, as docs/prepared-maps.md lays it out. Every later release must read it. */
final class IndexFile {
    /** The first byte and the line ends show at once a file that was copied as text. */
    private static final byte[] MAGIC = {(byte) 0x89, 'V', 'X', 'I', '\r', '\n', 0x1A, '\n'};

    /** Version 1 has the same layout. It was written under rules and defaults of which some have since changed. */
    private static final int VERSION = 2;

    private static final int HEADER_BYTES = MAGIC.length + 3 * Integer.BYTES + 2 * Fingerprint.PART_BYTES;

    final String solver;
    final Fingerprint fingerprint;
    final byte[] tables;
    final boolean isOfEarlierRules;

    IndexFile(String solver, Fingerprint fingerprint, byte[] tables) {
        this(solver, fingerprint, tables, VERSION);
    }

    private IndexFile(String solver, Fingerprint fingerprint, byte[] tables, int version) {
        this.isOfEarlierRules = version < VERSION;
        this.solver = solver;
        this.fingerprint = fingerprint;
        this.tables = tables;
    }

    /** Memory is taken only as bytes arrive, so a damaged length cannot claim any. */
    static IndexFile read(InputStream in) throws IOException {
        if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
            throw new IOException("this is not a Voxwend index");
        }
        CRC32C checksum = new CRC32C();
        checksum.update(MAGIC);
        ByteBuffer header = little(take(in, HEADER_BYTES - MAGIC.length, checksum));
        int version = header.getInt();
        if (version < 1 || version > VERSION) {
            throw new IOException("the index is of version " + Integer.toUnsignedString(version)
                    + ", which this release cannot read; it is damaged, or from a later release");
        }
        Fingerprint fingerprint = Fingerprint.read(header);
        int nameLength = header.getInt();
        int tablesLength = header.getInt();
        byte[] name = take(in, nameLength, checksum);
        byte[] tables = take(in, tablesLength, checksum);
        if (little(take(in, Integer.BYTES, new CRC32C())).getInt() != (int) checksum.getValue() || in.read() >= 0) {
            throw new IOException("the index is damaged: its checksum or its length is wrong; prepare it again");
        }
        return new IndexFile(new String(name, StandardCharsets.UTF_8), fingerprint, tables, version);
    }

    void write(OutputStream out) throws IOException {
        byte[] name = solver.getBytes(StandardCharsets.UTF_8);
        byte[] header = new byte[HEADER_BYTES + name.length];
        ByteBuffer fields = little(header).put(MAGIC).putInt(VERSION);
        fingerprint.write(fields);
        fields.putInt(name.length).putInt(tables.length).put(name);
        CRC32C checksum = new CRC32C();
        checksum.update(header);
        checksum.update(tables);
        out.write(header);
        out.write(tables);
        out.write(little(new byte[Integer.BYTES])
                .putInt((int) checksum.getValue())
                .array());
    }

    /** Writes under another name in the same folder, and renames the file once it is on the disk. */
    void save(Path file) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new IOException(file + " is not a regular file");
        }
        Path target = exists ? file.toRealPath() : file;
        Path draft = target.resolveSibling(
                ".voxwend-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                write(Channels.newOutputStream(channel));
                channel.force(true);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static byte[] take(InputStream in, int count, CRC32C checksum) throws IOException {
        byte[] bytes = in.readNBytes(Math.max(0, count));
        if (bytes.length != count) {
            throw new IOException("the index is damaged or cut short; prepare it again");
        }
        checksum.update(bytes);
        return bytes;
    }

    private static ByteBuffer little(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
