package dev.voxwend.minecraft;

import dev.voxwend.format.FormatException;
import dev.voxwend.minecraft.BlockTable.Block;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;

/**
 * Reads what a structure block saves: a size, a palette, and a list of blocks with their positions. A position that is
 * not listed was a structure void, and is read as air.
 */
final class Structure {
    private Structure() {}

    static Building read(CompoundBinaryTag root, BlockTable table) throws FormatException {
        Building.requireModernNames(root.getInt("DataVersion"));
        int[] size = triple(root, "size");
        Block[] palette = palette(root, table);
        Building building = new Building(size[0], size[1], size[2], table);
        ListBinaryTag blocks = root.getList("blocks");
        for (int i = 0; i < blocks.size(); i++) {
            int[] at = triple(blocks.getCompound(i), "pos");
            int number = blocks.getCompound(i).getInt("state", -1);
            if (number < 0 || number >= palette.length) {
                throw Building.notInPalette(at[0], at[1], at[2]);
            }
            building.put(at[0], at[1], at[2], palette[number]);
        }
        return building;
    }

    /** The game picks one of several palettes at random, as for a shipwreck's wood. Any will do if they agree in shape. */
    private static Block[] palette(CompoundBinaryTag root, BlockTable table) throws FormatException {
        ListBinaryTag variants = root.getList("palettes");
        Block[] first = Palettes.read(variants.size() == 0 ? root.getList("palette") : variants.getList(0), table);
        for (int variant = 1; variant < variants.size(); variant++) {
            Block[] other = Palettes.read(variants.getList(variant), table);
            for (int i = 0; i < Math.min(first.length, other.length); i++) {
                if (first[i].isOpen() != other[i].isOpen() || first[i].type() != other[i].type()) {
                    throw new FormatException("the game picks one of its " + variants.size() + " palettes at random, "
                            + "and where one has " + first[i].name() + " another has " + other[i].name()
                            + "; place the structure, and save it again");
                }
            }
        }
        return first;
    }

    private static int[] triple(CompoundBinaryTag tags, String key) throws FormatException {
        ListBinaryTag list = tags.getList(key);
        if (list.size() != 3) {
            throw new FormatException("a '" + key + "' in it is not three numbers");
        }
        return new int[] {list.getInt(0), list.getInt(1), list.getInt(2)};
    }
}
