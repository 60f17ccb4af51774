package dev.voxwend.minecraft;

import com.google.common.base.Splitter;
import dev.voxwend.format.FormatException;
import dev.voxwend.minecraft.BlockTable.Block;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;

/** Reads the block states of a palette, in each of the ways that the game and its tools write them. */
final class Palettes {
    private static final Splitter PUNCTUATION = Splitter.onPattern("[\\[=,\\]]");

    private Palettes() {}

    /** Reads the list that a chunk, a structure or a litematic has. Blocks are numbered by their place in it. */
    static Block[] read(ListBinaryTag states, BlockTable table) throws FormatException {
        Block[] palette = new Block[states.size()];
        for (int i = 0; i < palette.length; i++) {
            palette[i] = entry(states.get(i), table);
        }
        return palette;
    }

    /** Reads a state as commands write it, such as {@code minecraft:oak_slab[type=top,waterlogged=false]}. */
    static Block parse(String state, BlockTable table) throws FormatException {
        List<String> words = PUNCTUATION.splitToList(state);
        Map<String, String> properties = new HashMap<>();
        for (int i = 1; i + 1 < words.size(); i += 2) {
            properties.put(words.get(i), words.get(i + 1));
        }
        return named(words.get(0), properties, table);
    }

    /** Returns how many bits it takes to number the blocks of a palette. */
    static int bitsFor(int paletteSize) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(paletteSize - 1);
    }

    /**
     * Up to 26.2 an entry is {@code {Name, Properties}}. From 26.3 it is {@code {id, properties}}, or just the name for
     * a block in its default state. A list holds tags of one kind, so among compounds that name is {@code {"": name}}.
     */
    private static Block entry(BinaryTag entry, BlockTable table) throws FormatException {
        CompoundBinaryTag state = entry instanceof CompoundBinaryTag compound ? compound : CompoundBinaryTag.empty();
        if (entry instanceof StringBinaryTag name) {
            return parse(name.value(), table);
        }
        if (state.get("") instanceof StringBinaryTag name) {
            return parse(name.value(), table);
        }
        Map<String, String> properties = new HashMap<>();
        for (Map.Entry<String, ? extends BinaryTag> property :
                state.getCompound("properties", state.getCompound("Properties"))) {
            if (property.getValue() instanceof StringBinaryTag text) {
                properties.put(property.getKey(), text.value());
            }
        }
        return named(state.getString("id", state.getString("Name")), properties, table);
    }

    private static Block named(String name, Map<String, String> properties, BlockTable table) throws FormatException {
        if (name.isEmpty()) {
            throw new FormatException("a block in a palette has no name");
        }
        return table.block(name, properties);
    }
}
