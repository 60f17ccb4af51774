package dev.voxwend.solvers.space;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;

/** Numbers the cells of a box with a border around it, so that a move is an offset that needs no check of bounds. */
public final class PaddedBox {
    private static final int LONGEST_ARRAY = Integer.MAX_VALUE - 16;

    private final Box bounds;
    private final int row;
    private final int level;
    private final int firstX;
    private final int firstY;
    private final int firstZ;

    public PaddedBox(Box bounds) {
        if (!canHold(bounds)) {
            throw new IllegalArgumentException("a distance field holds at most 2^31 cells, about 1288 cubed, and this"
                    + " grid has " + bounds.cellCount() + "; crop it first");
        }
        this.bounds = bounds;
        row = bounds.sizeX() + 2;
        level = bounds.sizeZ() == 1 ? 0 : row * (bounds.sizeY() + 2);
        firstX = bounds.min().x() - 1;
        firstY = bounds.min().y() - 1;
        firstZ = bounds.min().z() - 1;
    }

    public static boolean canHold(Box bounds) {
        return paddedCells(bounds) <= LONGEST_ARRAY;
    }

    public int length() {
        return (int) paddedCells(bounds);
    }

    public int index(Cell cell) {
        return index(cell.x(), cell.y(), cell.z());
    }

    public int index(int x, int y, int z) {
        return offset(x - firstX, y - firstY, z - firstZ);
    }

    /** Returns the offset of a move. A single level has no border above or below, and a move along z goes nowhere. */
    public int offset(int dx, int dy, int dz) {
        return dx + dy * row + dz * level;
    }

    public int x(int index) {
        return index % row + firstX;
    }

    public int y(int index) {
        return (level == 0 ? index : index % level) / row + firstY;
    }

    public int z(int index) {
        return (level == 0 ? 1 : index / level) + firstZ;
    }

    /** Returns how many cells a box has together with its border. */
    public static long paddedCells(Box bounds) {
        return (bounds.sizeX() + 2L) * (bounds.sizeY() + 2L) * (bounds.sizeZ() == 1 ? 1 : bounds.sizeZ() + 2L);
    }
}
