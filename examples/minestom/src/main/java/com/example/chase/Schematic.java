package com.example.chase;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.NetworkBuffer;

/** Reads a Sponge schematic of version 2 into Minestom's blocks, without Voxwend, so that the two can be compared. */
final class Schematic {
    /** Blocks that have been renamed since 1.16. */
    private static final Map<String, String> RENAMED = Map.of(
            "minecraft:grass", "minecraft:short_grass",
            "minecraft:grass_path", "minecraft:dirt_path",
            "minecraft:chain", "minecraft:iron_chain");

    private Schematic() {}

    static Map<BlockVec, Block> read(Path file, BlockVec corner) throws IOException {
        CompoundBinaryTag root = BinaryTagIO.unlimitedReader().read(file, BinaryTagIO.Compression.GZIP);
        CompoundBinaryTag states = root.getCompound("Palette");
        Map<Integer, Block> palette = new HashMap<>();
        states.keySet().forEach(state -> palette.put(states.getInt(state), block(state)));
        byte[] data = root.getByteArray("BlockData");
        NetworkBuffer numbers = NetworkBuffer.wrap(data, 0, data.length);
        Map<BlockVec, Block> blocks = new HashMap<>();
        for (int y = 0; y < root.getShort("Height"); y++) {
            for (int z = 0; z < root.getShort("Length"); z++) {
                for (int x = 0; x < root.getShort("Width"); x++) {
                    blocks.put(corner.add(x, y, z), palette.get(numbers.read(NetworkBuffer.VAR_INT)));
                }
            }
        }
        return blocks;
    }

    private static Block block(String state) {
        String[] words = state.split("[\\[=,\\]]");
        Block block = Objects.requireNonNull(Block.fromKey(RENAMED.getOrDefault(words[0], words[0])), state);
        for (int i = 1; i + 1 < words.length; i += 2) {
            // A property that has gone, such as a cauldron's level, is left out.
            if (block.getProperty(words[i]) != null) {
                block = block.withProperty(words[i], words[i + 1]);
            }
        }
        return block;
    }
}
