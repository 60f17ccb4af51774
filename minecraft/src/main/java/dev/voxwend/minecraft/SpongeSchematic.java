package dev.voxwend.minecraft;

import dev.voxwend.format.FormatException;
import dev.voxwend.minecraft.BlockTable.Block;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import net.kyori.adventure.nbt.CompoundBinaryTag;

/**
 * Reads a Sponge schematic of version 1, 2 or 3: a palette from block states to numbers, and a variable-length number for
 * each cell, along x, then z, then y.
 */
final class SpongeSchematic {
    private SpongeSchematic() {}

    static Building read(CompoundBinaryTag schematic, BlockTable table) throws FormatException {
        CompoundBinaryTag blocks = schematic.getCompound("Blocks", schematic);
        ByteBuffer numbers = ByteBuffer.wrap(blocks.getByteArray("Data", blocks.getByteArray("BlockData")));
        int sizeX = Short.toUnsignedInt(schematic.getShort("Width"));
        int sizeY = Short.toUnsignedInt(schematic.getShort("Height"));
        int sizeZ = Short.toUnsignedInt(schematic.getShort("Length"));
        String size = sizeX + " x " + sizeY + " x " + sizeZ;
        if ((long) sizeX * sizeY * sizeZ > numbers.remaining()) {
            throw new FormatException("its size is " + size + ", with " + numbers.remaining() + " bytes of blocks");
        }
        Map<Integer, Block> palette = palette(blocks.getCompound("Palette"), table);
        Building building = new Building(sizeX, sizeY, sizeZ, table);
        for (int y = 0; y < sizeY; y++) {
            for (int z = 0; z < sizeZ; z++) {
                for (int x = 0; x < sizeX; x++) {
                    Block block = palette.get(nextNumber(numbers));
                    if (block == null) {
                        throw Building.notInPalette(x, y, z);
                    }
                    building.put(x, y, z, block);
                }
            }
        }
        if (numbers.hasRemaining()) {
            throw new FormatException("it has more blocks than its size of " + size);
        }
        return building;
    }

    private static Map<Integer, Block> palette(CompoundBinaryTag states, BlockTable table) throws FormatException {
        Map<Integer, Block> palette = new HashMap<>();
        for (String state : states.keySet()) {
            palette.put(states.getInt(state), Palettes.parse(state, table));
        }
        return palette;
    }

    /** Seven bits a byte, the lowest first, for as long as the high bit is set. */
    private static int nextNumber(ByteBuffer numbers) throws FormatException {
        int number = 0;
        for (int shift = 0; shift < Integer.SIZE && numbers.hasRemaining(); shift += 7) {
            byte next = numbers.get();
            number |= (next & 0x7F) << shift;
            if (next >= 0) {
                return number;
            }
        }
        throw new FormatException("its blocks are damaged or cut short");
    }
}
