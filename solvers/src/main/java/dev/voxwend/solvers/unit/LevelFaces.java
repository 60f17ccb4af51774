package dev.voxwend.solvers.unit;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.solvers.space.FaceBytes;
import dev.voxwend.solvers.space.PaddedBox;
import java.nio.ByteBuffer;

/** Reads a level of a grid into a byte for each cell, whose low six bits say which of its neighbours are open. */
final class LevelFaces {
    private LevelFaces() {}

    /** The array must have eight bytes to spare at its end. */
    static void read(Grid grid, PaddedBox box, int z, byte[] cells) {
        Box bounds = grid.bounds();
        ByteBuffer eightAtOnce = FaceBytes.view(cells);
        // 56 cells at a time, so that one word holds their neighbours on both sides too.
        long[] thisRow = new long[(bounds.sizeX() + 55) / 56];
        long[] rowBefore = new long[thisRow.length];
        for (int y = bounds.min().y() - 1; y <= bounds.max().y(); y++) {
            for (int part = 0, x = bounds.min().x(); part < thisRow.length; part++, x += 56) {
                long before = rowBefore[part] >>> 1;
                long row = thisRow[part];
                rowBefore[part] = row;
                thisRow[part] = grid.openBits(x - 1, y + 1, z);
                if (row == 0) {
                    continue;
                }
                long after = thisRow[part] >>> 1;
                long up = grid.openBits(x, y, z + 1);
                long down = grid.openBits(x, y, z - 1);
                int at = box.index(x, y, z);
                for (int i = 0, end = Math.min(56, bounds.max().x() - x + 1); i < end; i += 8) {
                    long faces =
                            FaceBytes.of(row >>> (i + 2), row >>> i, after >>> i, before >>> i, up >>> i, down >>> i);
                    // The last eight may run into the next level, whose marks must stay.
                    eightAtOnce.putLong(at + i, eightAtOnce.getLong(at + i) | faces);
                }
            }
        }
    }
}
