package dev.voxwend.minecraft;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.minecraft.BlockTable.Block;
import java.util.Arrays;
import java.util.List;

/** The blocks of a schematic of any kind, as they are put in place. Its lowest corner is 0,0,0, and it begins as air. */
final class Building {
    /** A size is only a few bytes, and must not claim more memory than a real building takes. */
    private static final long MOST_BLOCKS = 1L << 29;

    /** Before this version, which is 1.13, blocks had numbers, or names that now mean other blocks. */
    private static final int OLDEST_DATA_VERSION = 1519;

    private final int sizeX;
    private final int sizeY;
    private final int sizeZ;
    private final BlockTable table;
    private final Block air;

    /** The rows along x, by y and then z. A row that is all air is null. */
    private final Block[][] rows;

    Building(long sizeX, long sizeY, long sizeZ, BlockTable table) throws FormatException {
        String size = "its size is " + sizeX + " x " + sizeY + " x " + sizeZ;
        if (sizeX <= 0 || sizeY <= 0 || sizeZ <= 0) {
            throw new FormatException(size);
        }
        if (Math.max(sizeX, Math.max(sizeY, sizeZ)) > 0xFFFF || sizeX * sizeY * sizeZ > MOST_BLOCKS) {
            throw new FormatException(size + ", and the limit is 65535 a side and " + MOST_BLOCKS + " blocks in all");
        }
        this.sizeX = (int) sizeX;
        this.sizeY = (int) sizeY;
        this.sizeZ = (int) sizeZ;
        this.table = table;
        air = table.air();
        rows = new Block[(int) (sizeY * sizeZ)][];
    }

    /** Refuses a file that says it is from before 1.13. A version of 0 is one that the file does not give. */
    static void requireModernNames(int dataVersion) throws FormatException {
        if (dataVersion != 0 && dataVersion < OLDEST_DATA_VERSION) {
            throw new FormatException("it is from before Minecraft 1.13; save it again in a later version");
        }
    }

    /** Puts a block in place. Air replaces nothing, as when the overlapping parts of a litematic are pasted. */
    void put(int x, int y, int z, Block block) throws FormatException {
        if (x < 0 || x >= sizeX || y < 0 || y >= sizeY || z < 0 || z >= sizeZ) {
            throw new FormatException("the block at " + x + "," + y + "," + z + " lies outside its size");
        }
        if (block.equals(air)) {
            return;
        }
        if (rows[y * sizeZ + z] == null) {
            rows[y * sizeZ + z] = new Block[sizeX];
            Arrays.fill(rows[y * sizeZ + z], air);
        }
        rows[y * sizeZ + z][x] = block;
    }

    static FormatException notInPalette(int x, int y, int z) {
        return new FormatException("the block at " + x + "," + y + "," + z + " is not in the palette");
    }

    Problem toProblem() {
        GridBuilder grid = Grid.builder(sizeX, sizeY, sizeZ);
        BlockCounts counts = new BlockCounts();
        for (int row = 0; row < rows.length; row++) {
            if (rows[row] == null && air.isOpen() && air.type() == 0) {
                counts.add(air.name(), sizeX);
                continue;
            }
            for (int x = 0; x < sizeX; x++) {
                Block block = rows[row] == null ? air : rows[row][x];
                if (!block.isOpen()) {
                    grid.block(x, row / sizeZ, row % sizeZ);
                }
                grid.type(x, row / sizeZ, row % sizeZ, block.type());
                counts.add(block.name(), 1);
            }
        }
        return Problem.of(grid.build(), table.movement(), List.of()).withValueSummary(counts.summary());
    }
}
