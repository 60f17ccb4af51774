package dev.voxwend.grid;

import dev.voxwend.internal.Chunk;
import java.util.Arrays;

/** Turns cells into the terms of a {@link Chunk}. */
final class ChunkPacking {
    private ChunkPacking() {}

    static Cell positionOf(Cell cell) {
        return new Cell(cell.x() >> Chunk.SHIFT, cell.y() >> Chunk.SHIFT, cell.z() >> Chunk.SHIFT);
    }

    /** Returns the positions of the chunks that touch a region. */
    static Box positionsOf(Box region) {
        return Box.between(positionOf(region.min()), positionOf(region.max()));
    }

    /** Packs a grid that lies within one chunk. */
    static Chunk pack(Grid cells) {
        Cell min = cells.bounds().min();
        Cell max = cells.bounds().max();
        int first = min.x() & ~Chunk.LAST;
        long[] open = new long[Chunk.WORDS];
        long[] typed = cells.hasTypes() ? new long[Chunk.WORDS] : null;
        byte[] types = new byte[typed == null ? 0 : Chunk.CELLS];
        int typedCount = 0;
        for (int z = min.z(); z <= max.z(); z++) {
            for (int y = min.y(); y <= max.y(); y++) {
                open[Chunk.wordOf(y, z)] |= cells.openBits(first, y, z, Chunk.SIDE) << Chunk.shiftOf(y);
                if (typed != null) {
                    long row = cells.typedBits(first, y, z, Chunk.SIDE);
                    typed[Chunk.wordOf(y, z)] |= row << Chunk.shiftOf(y);
                    for (; row != 0; row &= row - 1) {
                        int x = first + Long.numberOfTrailingZeros(row);
                        types[typedCount++] = (byte) cells.type(x, y, z);
                    }
                }
            }
        }
        Cell at = positionOf(min);
        double[] weights = cells.isWeighted() ? weightsOf(cells) : null;
        return new Chunk(at.x(), at.y(), at.z(), open, typed, Arrays.copyOf(types, typedCount), weights);
    }

    private static double[] weightsOf(Grid cells) {
        Cell min = cells.bounds().min();
        Cell max = cells.bounds().max();
        double[] weights = new double[Chunk.CELLS];
        Arrays.fill(weights, 1);
        for (int z = min.z(); z <= max.z(); z++) {
            for (int y = min.y(); y <= max.y(); y++) {
                for (int x = min.x(); x <= max.x(); x++) {
                    weights[Chunk.indexOf(x, y, z)] = cells.weight(x, y, z);
                }
            }
        }
        return weights;
    }
}
