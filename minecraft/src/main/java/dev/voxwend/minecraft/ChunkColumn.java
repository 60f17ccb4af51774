package dev.voxwend.minecraft;

import dev.voxwend.format.FormatException;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.minecraft.BlockTable.Block;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;

/** The blocks of one finished chunk: a stack of sections, each a cube of 16 with a palette of its own. */
final class ChunkColumn {
    static final int SIDE = 16;

    private static final int CELLS = SIDE * SIDE * SIDE;
    /** From this snapshot of 1.16 on, no block's index is split between two longs. */
    private static final int OLDEST_DATA_VERSION = 2529;
    /** The game's border, in chunks. */
    private static final int FARTHEST = 2_000_000;

    /** What the game's upgrade to 1.18 makes the target of a chunk that was finished. Its name changed in 1.20. */
    private static final Set<String> FINISHED_BEFORE_UPGRADE = Set.of("heightmaps", "spawn", "full");

    final int x;
    final int z;
    final Sections height;

    /** The lowest section whose blocks the game has made. What lies under it is read as solid. */
    final int firstMade;

    private final Map<Integer, Section> sections = new HashMap<>();
    private final Section air;

    private ChunkColumn(CompoundBinaryTag root, boolean upgraded, BlockTable table) throws FormatException {
        CompoundBinaryTag chunk = root.getCompound("Level", root);
        x = chunk.getInt("xPos", FARTHEST);
        z = chunk.getInt("zPos", FARTHEST);
        if (x <= -FARTHEST || x >= FARTHEST || z <= -FARTHEST || z >= FARTHEST) {
            throw new FormatException("it has no position inside the world");
        }
        air = new Section(new Block[] {table.air()}, new long[0]);
        if (!(chunk.get("sections") instanceof ListBinaryTag || chunk.get("Sections") instanceof ListBinaryTag)) {
            throw new FormatException("it has no list of sections");
        }
        for (CompoundBinaryTag section : sectionsWithBlocks(chunk)) {
            long[] indices = section.getLongArray(
                    "BlockStates", section.getCompound("block_states").getLongArray("data"));
            sections.put((int) section.getByte("Y"), Section.of(paletteOf(section), indices, table));
        }
        height = sectionsOf(root);
        firstMade = upgraded ? Math.max(0, height.bottom()) : height.bottom();
    }

    /** Returns the height of a chunk's dimension. The game saves every section, but other tools skip empty ones. */
    static Sections sectionsOf(CompoundBinaryTag root) {
        boolean before118 = root.get("Level") instanceof CompoundBinaryTag;
        int bottom = before118 ? 0 : (byte) root.getInt("yPos", Sections.OVERWORLD.bottom());
        Sections height = bottom == Sections.OVERWORLD.bottom()
                ? Sections.OVERWORLD
                : new Sections(bottom, Math.max(bottom, Sections.CLASSIC.top()));
        for (CompoundBinaryTag section : sectionsWithBlocks(root.getCompound("Level", root))) {
            height = height.with(new Sections(section.getByte("Y"), section.getByte("Y")));
        }
        return height;
    }

    /** A section without a palette holds only light. */
    private static List<CompoundBinaryTag> sectionsWithBlocks(CompoundBinaryTag chunk) {
        List<CompoundBinaryTag> found = new ArrayList<>();
        for (BinaryTag tag : chunk.getList("sections", chunk.getList("Sections"))) {
            if (tag instanceof CompoundBinaryTag section && paletteOf(section).size() > 0) {
                found.add(section);
            }
        }
        return found;
    }

    private static ListBinaryTag paletteOf(CompoundBinaryTag section) {
        return section.getList("Palette", section.getCompound("block_states").getList("palette"));
    }

    /**
     * Returns a chunk's blocks, unless the game has not finished making it.
     *
     * @throws FormatException whose message says what is wrong with the chunk, but not where it is
     */
    static Optional<ChunkColumn> of(CompoundBinaryTag root, BlockTable table) throws FormatException {
        if (root.getInt("DataVersion") < OLDEST_DATA_VERSION) {
            throw new FormatException("it was saved before Minecraft 1.16; use Optimize World in a later version");
        }
        String status = stage(root.getCompound("Level", root), "Status");
        if (status.isEmpty()) {
            throw new FormatException("it holds no blocks; those are in the folder region, not entities or poi");
        }
        if (status.equals("full")) {
            return Optional.of(new ChunkColumn(root, false, table));
        }
        // A chunk from before 1.18 goes back to an early stage until a player comes, and the game fills in the depths
        // below y 0. Its old blocks are all there.
        return FINISHED_BEFORE_UPGRADE.contains(stage(root.getCompound("below_zero_retrogen"), "target_status"))
                ? Optional.of(new ChunkColumn(root, true, table))
                : Optional.empty();
    }

    private static String stage(CompoundBinaryTag tags, String key) {
        return tags.getString(key).replace("minecraft:", "");
    }

    /** Returns the coordinates of the chunk that a block is in, with a y of 0. */
    static Cell positionOf(Cell block) {
        return new Cell(Math.floorDiv(block.x(), SIDE), 0, Math.floorDiv(block.z(), SIDE));
    }

    /**
     * Says why a save does not hold a block, if it does not.
     *
     * @param firstMade that of the block's chunk, if the save has it
     */
    static Optional<String> whyMissing(Cell block, Optional<Integer> firstMade) {
        Cell chunk = positionOf(block);
        String name = "chunk " + chunk.x() + "," + chunk.z();
        if (firstMade.isEmpty()) {
            return Optional.of("in " + name + ", which is missing from the save or unfinished; the game makes a chunk"
                    + " when a player comes near");
        }
        int lowestY = firstMade.get() * SIDE;
        return block.y() >= lowestY
                ? Optional.empty()
                : Optional.of("under " + name + ", which the game has made only from y " + lowestY + " up");
    }

    void requireAt(RegionFile.Position region, int slot) throws FormatException {
        if (x != region.chunkX(slot) || z != region.chunkZ(slot)) {
            throw new FormatException("it says that it is chunk " + x + "," + z);
        }
    }

    /**
     * Sets the cells of one section. A builder takes 64 cells of a row at once, so this also blocks the 48 that follow
     * each row: fill a region from west to east. Under the chunk is solid, and above it air.
     */
    void fill(GridBuilder grid, int sectionY, BlockCounts counts) throws FormatException {
        Section section = sections.getOrDefault(sectionY, air);
        Block[] palette = section.palette;
        int[] uses = new int[palette.length];
        int bits = Section.bitsPerIndex(palette.length);
        int word = 0;
        int shift = 0;
        for (int row = 0; row < SIDE * SIDE; row++) {
            int cellY = sectionY * SIDE + row / SIDE;
            int cellZ = z * SIDE + row % SIDE;
            long open = 0;
            for (int column = 0; column < SIDE && sectionY >= firstMade; column++) {
                int index = palette.length == 1 ? 0 : (int) (section.indices[word] >>> shift) & ((1 << bits) - 1);
                if (index >= palette.length) {
                    throw new FormatException("section " + sectionY + " has a block that is not in its palette");
                }
                shift += bits;
                if (shift + bits > Long.SIZE) {
                    shift = 0;
                    word++;
                }
                uses[index]++;
                open |= palette[index].isOpen() ? 1L << column : 0;
                if (palette[index].type() != 0) {
                    grid.type(x * SIDE + column, cellY, cellZ, palette[index].type());
                }
            }
            grid.setOpenBits(x * SIDE, cellY, cellZ, open);
        }
        for (int i = 0; i < palette.length; i++) {
            counts.add(palette[i].name(), uses[i]);
        }
    }

    /** Indices run along x, then z, then y, packed from the low end of each long. A palette of one needs none. */
    private static final class Section {
        final Block[] palette;
        final long[] indices;

        Section(Block[] palette, long[] indices) {
            this.palette = palette;
            this.indices = indices;
        }

        static Section of(ListBinaryTag states, long[] indices, BlockTable table) throws FormatException {
            int perLong = Long.SIZE / bitsPerIndex(states.size());
            if (states.size() > 1 && indices.length != (CELLS + perLong - 1) / perLong) {
                throw new FormatException("a section's blocks do not fit its palette of " + states.size());
            }
            return new Section(Palettes.read(states, table), indices);
        }

        static int bitsPerIndex(int paletteSize) {
            return Math.max(4, Palettes.bitsFor(paletteSize));
        }
    }
}
