package dev.voxwend.minecraft;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import net.jpountz.lz4.LZ4BlockOutputStream;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;

/** Writes small saves as the game lays them out, and reads any as a user would. */
final class Saves {
    static final int GZIP = 1;
    static final int ZLIB = 2;
    static final int PLAIN = 3;
    static final int LZ4 = 4;

    private Saves() {}

    static Problem read(Path file, ReadOptions options) throws IOException {
        try (Source source = Source.open(file)) {
            return Formats.load().recognise(source).read(source, options).next().orElseThrow();
        }
    }

    static Path publicFile(String name) {
        return present(
                Path.of(System.getProperty("voxwend.data", ""), "minecraft", name),
                "name its folder with -Dvoxwend.data");
    }

    static Path present(Path file, String remedy) {
        if (!Files.exists(file)) {
            System.err.println("Skipping a test of " + file + ": " + remedy);
        }
        assumeTrue(Files.exists(file));
        return file;
    }

    /** Makes a finished chunk that has these sections. */
    static CompoundBinaryTag chunk(int x, int z, boolean before118, Blocks blocks, int... sectionYs) {
        ListBinaryTag.Builder<CompoundBinaryTag> sections =
                ListBinaryTag.builder(CompoundBinaryTag.empty().type());
        for (int y : sectionYs) {
            List<String> palette = new ArrayList<>();
            int[] indices = new int[4096];
            for (int i = 0; i < indices.length; i++) {
                indices[i] = indexOf(blocks.at(16 * x + i % 16, 16 * y + i / 256, 16 * z + i / 16 % 16), palette);
            }
            ListBinaryTag states =
                    ListBinaryTag.from(palette.stream().map(Saves::state).toList());
            CompoundBinaryTag.Builder section = CompoundBinaryTag.builder().putByte("Y", (byte) y);
            long[] packed = pack(indices, palette.size());
            if (before118) {
                section.put("Palette", states).putLongArray("BlockStates", packed);
            } else {
                CompoundBinaryTag inner = CompoundBinaryTag.empty().put("palette", states);
                section.put("block_states", palette.size() == 1 ? inner : inner.putLongArray("data", packed));
            }
            sections.add(section.build());
        }
        CompoundBinaryTag chunk = CompoundBinaryTag.builder()
                .putInt("xPos", x)
                .putInt("zPos", z)
                .putString("Status", before118 ? "full" : "minecraft:full")
                .put(before118 ? "Sections" : "sections", sections.build())
                .build();
        return before118
                ? CompoundBinaryTag.empty().put("Level", chunk).putInt("DataVersion", 2586)
                : chunk.putInt("yPos", -4).putInt("DataVersion", 3953);
    }

    static int indexOf(String state, List<String> palette) {
        if (!palette.contains(state)) {
            palette.add(state);
        }
        return palette.indexOf(state);
    }

    static CompoundBinaryTag state(String text) {
        String[] words = text.split("[\\[=,\\]]");
        CompoundBinaryTag properties = CompoundBinaryTag.empty();
        for (int i = 1; i < words.length; i += 2) {
            properties = properties.putString(words[i], words[i + 1]);
        }
        return CompoundBinaryTag.empty().putString("Name", qualified(words[0])).put("Properties", properties);
    }

    private static String qualified(String name) {
        return name.contains(":") ? name : "minecraft:" + name;
    }

    private static long[] pack(int[] indices, int paletteSize) {
        int bits = 4;
        while (1 << bits < paletteSize) {
            bits++;
        }
        int perLong = 64 / bits;
        long[] packed = new long[(indices.length + perLong - 1) / perLong];
        for (int i = 0; i < indices.length; i++) {
            packed[i / perLong] |= (long) indices[i] << i % perLong * bits;
        }
        return packed;
    }

    static byte[] region(int compression, CompoundBinaryTag... chunks) throws IOException {
        Map<Integer, byte[]> slots = new LinkedHashMap<>();
        for (CompoundBinaryTag root : chunks) {
            CompoundBinaryTag chunk = root.getCompound("Level", root);
            slots.put((chunk.getInt("zPos") & 31) * 32 + (chunk.getInt("xPos") & 31), packed(compression, root));
        }
        return region(compression, slots);
    }

    static byte[] region(int compression, Map<Integer, byte[]> slots) {
        int sectors = 2 + slots.values().stream().mapToInt(Saves::sectorsFor).sum();
        ByteBuffer file = ByteBuffer.allocate(4096 * sectors);
        int sector = 2;
        for (Map.Entry<Integer, byte[]> slot : slots.entrySet()) {
            byte[] data = slot.getValue();
            file.putInt(4 * slot.getKey(), sector << 8 | sectorsFor(data));
            file.position(4096 * sector)
                    .putInt(data.length + 1)
                    .put((byte) compression)
                    .put(data);
            sector += sectorsFor(data);
        }
        return file.array();
    }

    private static int sectorsFor(byte[] data) {
        return (data.length + 5 + 4095) / 4096;
    }

    static byte[] packed(int compression, CompoundBinaryTag root) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case GZIP -> new GZIPOutputStream(bytes);
            case ZLIB -> new DeflaterOutputStream(bytes);
            case LZ4 -> new LZ4BlockOutputStream(bytes);
            default -> bytes;
        }) {
            BinaryTagIO.writer().write(root, out);
        }
        return bytes.toByteArray();
    }

    /** Makes a schematic, before its gzip. */
    static byte[] schematic(int version, int sizeX, int sizeY, int sizeZ, Blocks blocks) throws IOException {
        List<String> names = new ArrayList<>();
        ByteArrayOutputStream numbers = new ByteArrayOutputStream();
        for (int i = 0; i < sizeX * sizeY * sizeZ; i++) {
            int number = indexOf(qualified(blocks.at(i % sizeX, i / sizeX / sizeZ, i / sizeX % sizeZ)), names);
            for (; number >= 128; number >>= 7) {
                numbers.write(number | 128);
            }
            numbers.write(number);
        }
        CompoundBinaryTag.Builder palette = CompoundBinaryTag.builder();
        names.forEach(name -> palette.putInt(name, names.indexOf(name)));
        CompoundBinaryTag cells = CompoundBinaryTag.empty()
                .put("Palette", palette.build())
                .putByteArray(version == 3 ? "Data" : "BlockData", numbers.toByteArray());
        CompoundBinaryTag schematic = (version == 3 ? CompoundBinaryTag.empty().put("Blocks", cells) : cells)
                .putInt("Version", version)
                .putShort("Width", (short) sizeX)
                .putShort("Height", (short) sizeY)
                .putShort("Length", (short) sizeZ);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BinaryTagIO.writer()
                .writeNamed(
                        version == 3
                                ? Map.entry("", CompoundBinaryTag.empty().put("Schematic", schematic))
                                : Map.entry("Schematic", schematic),
                        bytes);
        return bytes.toByteArray();
    }

    interface Blocks {
        String at(int x, int y, int z);
    }
}
