package dev.voxwend.minecraft;

import dev.voxwend.format.FormatException;
import dev.voxwend.minecraft.BlockTable.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * Reads Litematica's schematic: one or more named boxes, each with a palette of its own. What lies between the boxes is
 * air.
 */
final class Litematic {
    private Litematic() {}

    static Building read(CompoundBinaryTag root, BlockTable table) throws FormatException {
        Building.requireModernNames(root.getInt("MinecraftDataVersion"));
        CompoundBinaryTag regions = root.getCompound("Regions");
        List<Part> parts = new ArrayList<>();
        for (String name : new TreeSet<>(regions.keySet())) {
            CompoundBinaryTag tags = regions.getCompound(name);
            parts.add(new Part(name, tags, Span.of(tags, "x"), Span.of(tags, "y"), Span.of(tags, "z")));
        }
        if (parts.isEmpty()) {
            throw new FormatException("it has no regions");
        }
        Span x = Span.around(parts, Part::x);
        Span y = Span.around(parts, Part::y);
        Span z = Span.around(parts, Part::z);
        Building building = new Building(x.length, y.length, z.length, table);
        for (Part part : parts) {
            try {
                paste(part, part.x.from(x), part.y.from(y), part.z.from(z), building, table);
            } catch (FormatException fault) {
                throw new FormatException("in its region '" + part.name + "', " + fault.getMessage());
            }
        }
        return building;
    }

    /** The blocks' numbers run along x, then z, then y. Unlike a chunk's, one may be split between two longs. */
    private static void paste(Part part, int west, int bottom, int north, Building building, BlockTable table)
            throws FormatException {
        Block[] palette = Palettes.read(part.tags.getList("BlockStatePalette"), table);
        long[] packed = part.tags.getLongArray("BlockStates");
        int bits = Math.max(2, Palettes.bitsFor(palette.length));
        long cells = part.x.length * part.y.length * part.z.length;
        if (palette.length == 0 || packed.length != (cells * bits + Long.SIZE - 1) / Long.SIZE) {
            throw new FormatException("the blocks do not fit its size and its palette of " + palette.length);
        }
        long place = 0;
        for (int y = bottom; y < bottom + part.y.length; y++) {
            for (int z = north; z < north + part.z.length; z++) {
                for (int x = west; x < west + part.x.length; x++) {
                    int number = numberAt(packed, place, bits);
                    if (number >= palette.length) {
                        throw Building.notInPalette(x, y, z);
                    }
                    building.put(x, y, z, palette[number]);
                    place += bits;
                }
            }
        }
    }

    private static int numberAt(long[] packed, long firstBit, int bits) {
        int word = (int) (firstBit / Long.SIZE);
        int shift = (int) (firstBit % Long.SIZE);
        long number = packed[word] >>> shift;
        if (shift + bits > Long.SIZE) {
            number |= packed[word + 1] << (Long.SIZE - shift);
        }
        return (int) (number & ((1L << bits) - 1));
    }

    private record Part(String name, CompoundBinaryTag tags, Span x, Span y, Span z) {}

    /** The blocks that a box takes along one axis. */
    private record Span(long first, long length) {
        /** A box is saved as the corner that the player chose first, so its size is negative if that is the high one. */
        static Span of(CompoundBinaryTag region, String axis) {
            long corner = region.getCompound("Position").getInt(axis);
            long size = region.getCompound("Size").getInt(axis);
            return new Span(size < 0 ? corner + size + 1 : corner, Math.abs(size));
        }

        static Span around(List<Part> parts, Function<Part, Span> axis) {
            long first = Long.MAX_VALUE;
            long end = Long.MIN_VALUE;
            for (Part part : parts) {
                Span span = axis.apply(part);
                first = Math.min(first, span.first);
                end = Math.max(end, span.first + span.length);
            }
            return new Span(first, end - first);
        }

        int from(Span whole) {
            return (int) (first - whole.first);
        }
    }
}
