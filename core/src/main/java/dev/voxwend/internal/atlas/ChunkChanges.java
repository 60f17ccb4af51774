package dev.voxwend.internal.atlas;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.Chunk;
import java.util.function.Consumer;

/** Says where two copies of a chunk differ. */
public final class ChunkChanges {
    private ChunkChanges() {}

    /** Returns all the cells of a chunk within a world's bounds, any of which may have changed if there is no other copy. */
    public static Box cellsOf(Chunk chunk, Box bounds) {
        Cell min = new Cell(chunk.x << Chunk.SHIFT, chunk.y << Chunk.SHIFT, chunk.z << Chunk.SHIFT);
        Cell last = bounds.max();
        return Box.between(
                min,
                new Cell(
                        Math.min(min.x() | Chunk.LAST, last.x()),
                        Math.min(min.y() | Chunk.LAST, last.y()),
                        Math.min(min.z() | Chunk.LAST, last.z())));
    }

    /** Gives boxes that hold all the cells that differ: one for each four rows, so never more than 64. */
    public static void forEach(Chunk one, Chunk other, Consumer<Box> action) {
        long[] changed = one.differenceFrom(other);
        for (int word = 0; word < Chunk.WORDS; word++) {
            long cells = changed[word];
            if (cells != 0) {
                int alongX = (char) (cells | cells >>> 16 | cells >>> 32 | cells >>> 48);
                int x = one.x << Chunk.SHIFT;
                int y = one.y << Chunk.SHIFT | (word & 3) << 2;
                int z = one.z << Chunk.SHIFT | word >> 2;
                int firstRow = Long.numberOfTrailingZeros(cells) / Chunk.SIDE;
                int lastRow = (Long.SIZE - 1 - Long.numberOfLeadingZeros(cells)) / Chunk.SIDE;
                action.accept(Box.between(
                        new Cell(x + Integer.numberOfTrailingZeros(alongX), y + firstRow, z),
                        new Cell(x + Integer.SIZE - 1 - Integer.numberOfLeadingZeros(alongX), y + lastRow, z)));
            }
        }
    }
}
