package dev.voxwend.minecraft;

import dev.voxwend.format.FormatException;
import dev.voxwend.grid.Cell;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import net.jpountz.lz4.LZ4BlockInputStream;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.xxhash.XXHashFactory;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.jspecify.annotations.Nullable;

/**
 * An Anvil file of 32 × 32 chunks. It begins with a table that gives each chunk's first sector and its number of
 * sectors, and a table of dates. A chunk is its length, a byte for its compression, and its NBT.
 */
final class RegionFile {
    static final int SIDE = 32;
    static final int SLOTS = SIDE * SIDE;
    static final int SECTOR = 4096;
    static final int HEADER = 2 * SECTOR;

    /** No chunk takes more than 255 sectors. Twice that leaves room for the gaps that saving leaves. */
    static final int MOST_SECTORS = 2 * 255 * SLOTS;

    private static final int IN_ITS_OWN_FILE = 0x80;
    private static final int MOST_CHUNK_MEGABYTES = 64;
    private static final int LZ4_CHECKSUM_SEED = 0x9747b28c;

    private final Bytes bytes;
    private final @Nullable Path path;

    RegionFile(Bytes bytes, @Nullable Path path) {
        this.bytes = bytes;
        this.path = path;
    }

    /** Reads from an open file, which the caller closes. */
    static RegionFile onDisk(RandomAccessFile open, Path path) {
        Bytes bytes = (start, length) -> {
            byte[] read = new byte[(int) Math.max(0, Math.min(length, open.length() - start))];
            open.seek(start);
            open.readFully(read);
            return read;
        };
        return new RegionFile(bytes, path);
    }

    /** Returns the place of a chunk in its region's tables. */
    static int slotOf(Cell chunk) {
        return Math.floorMod(chunk.z(), SIDE) * SIDE + Math.floorMod(chunk.x(), SIDE);
    }

    /** Returns whether a file begins with a table of chunks, of which a few entries may be damaged. */
    static boolean hasTable(byte[] head) {
        if (head.length < HEADER) {
            return false;
        }
        Set<Integer> sound = new HashSet<>();
        int[] entries = new int[SLOTS];
        ByteBuffer.wrap(head).asIntBuffer().get(entries);
        int used = 0;
        for (int entry : entries) {
            used += entry == 0 ? 0 : 1;
            if (entry >>> 8 >= 2 && entry >>> 8 < MOST_SECTORS && (entry & 0xFF) > 0) {
                sound.add(entry >>> 8);
            }
        }
        return used > 0 && sound.size() > 0.9 * used;
    }

    /**
     * Returns the tags of the chunk in a slot, if there is one.
     *
     * @throws IOException whose message says what is wrong with the chunk, but not where it is
     */
    Optional<CompoundBinaryTag> chunk(int slot) throws IOException {
        int entry = whole((long) Integer.BYTES * slot, Integer.BYTES).getInt();
        if (entry == 0) {
            return Optional.empty();
        }
        long start = (long) (entry >>> 8) * SECTOR;
        if (start < HEADER) {
            throw new FormatException("the table puts it inside the file's header");
        }
        ByteBuffer head = whole(start, Integer.BYTES + 1);
        int length = head.getInt() - 1;
        int compression = head.get() & 0xFF;
        if (length < 0 || length > (entry & 0xFF) * SECTOR) {
            throw new FormatException("its length does not fit its place in the file");
        }
        try (InputStream packed = compression >= IN_ITS_OWN_FILE
                        ? Files.newInputStream(ownFile(slot))
                        : new ByteArrayInputStream(
                                whole(start + head.limit(), length).array());
                InputStream unpacked = unpack(compression % IN_ITS_OWN_FILE, packed)) {
            return Optional.of(Nbt.read(unpacked, MOST_CHUNK_MEGABYTES));
        }
    }

    /** Returns the tags of the chunk in a slot, unless it is missing or damaged. */
    Optional<CompoundBinaryTag> soundChunk(int slot) {
        try {
            return chunk(slot);
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    /** Returns the slots that hold a chunk, beginning with the one that was saved last. */
    List<Integer> slotsNewestFirst() throws IOException {
        IntBuffer tables = whole(0, HEADER).asIntBuffer();
        return IntStream.range(0, SLOTS)
                .filter(slot -> tables.get(slot) != 0)
                .boxed()
                .sorted(Comparator.comparingLong(slot -> -Integer.toUnsignedLong(tables.get(SLOTS + slot))))
                .toList();
    }

    private ByteBuffer whole(long start, int length) throws IOException {
        byte[] read = bytes.read(start, length);
        if (read.length < length) {
            throw new FormatException("the file ends before it does");
        }
        return ByteBuffer.wrap(read);
    }

    /** A chunk of over 1 MB is kept beside its region. */
    private Path ownFile(int slot) throws FormatException {
        Position region = path == null ? null : Position.inNameOf(path).orElse(null);
        if (path == null || region == null) {
            throw new FormatException("it is kept in a file beside the region, which must be named r.X.Z.mca");
        }
        Path file = path.resolveSibling("c." + region.chunkX(slot) + "." + region.chunkZ(slot) + ".mcc");
        if (!Files.isRegularFile(file)) {
            throw new FormatException("it is kept in " + file + ", which is missing");
        }
        return file;
    }

    private static InputStream unpack(int compression, InputStream packed) throws IOException {
        return switch (compression) {
            case 1 -> new GZIPInputStream(packed);
            case 2 -> new InflaterInputStream(packed);
            case 3 -> packed;
            case 4 ->
                LZ4BlockInputStream.newBuilder()
                        .withDecompressor(LZ4Factory.safeInstance().safeDecompressor())
                        .withChecksum(XXHashFactory.safeInstance()
                                .newStreamingHash32(LZ4_CHECKSUM_SEED)
                                .asChecksum())
                        .build(packed);
            default -> throw new FormatException("its compression, " + compression + ", is none that the game writes");
        };
    }

    /** The contents of the file. */
    interface Bytes {
        /** Returns fewer bytes than asked for only at the end. */
        byte[] read(long start, int length) throws IOException;
    }

    /** Where a region lies, in regions. */
    record Position(int x, int z) {
        private static final Pattern NAME = Pattern.compile("r\\.(-?\\d{1,5})\\.(-?\\d{1,5})\\.mca");

        static Optional<Position> inNameOf(Path file) {
            Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
            return name.matches()
                    ? Optional.of(new Position(Integer.parseInt(name.group(1)), Integer.parseInt(name.group(2))))
                    : Optional.empty();
        }

        static Position ofChunk(int chunkX, int chunkZ) {
            return new Position(Math.floorDiv(chunkX, SIDE), Math.floorDiv(chunkZ, SIDE));
        }

        int chunkX(int slot) {
            return x * SIDE + slot % SIDE;
        }

        int chunkZ(int slot) {
            return z * SIDE + slot / SIDE;
        }

        /** Reports a fault in a chunk, by its coordinates as a chunk and in blocks. */
        FormatException fault(String sourceName, int slot, IOException cause) {
            int blockX = chunkX(slot) * ChunkColumn.SIDE;
            int blockZ = chunkZ(slot) * ChunkColumn.SIDE;
            return new FormatException(
                    sourceName,
                    "cannot read chunk " + chunkX(slot) + "," + chunkZ(slot) + " (x " + blockX + " to " + (blockX + 15)
                            + ", z " + blockZ + " to " + (blockZ + 15) + "): "
                            + (cause instanceof FormatException ? "" : "its data is damaged: ") + cause.getMessage());
        }
    }
}
