package dev.voxwend.solvers.space;

import dev.voxwend.grid.Cell;

/** The six unit moves, numbered +x, -x, +y, -y, +z, -z. */
public final class Faces {
    public static final int COUNT = 6;

    private static final int[] DX = {1, -1, 0, 0, 0, 0};
    private static final int[] DY = {0, 0, 1, -1, 0, 0};
    private static final int[] DZ = {0, 0, 0, 0, 1, -1};

    private Faces() {}

    public static int dx(int face) {
        return DX[face];
    }

    public static int dy(int face) {
        return DY[face];
    }

    public static int dz(int face) {
        return DZ[face];
    }

    public static int opposite(int face) {
        return face ^ 1;
    }

    /** Returns a bit for each move that shortens this offset to a goal. */
    public static int toward(int dx, int dy, int dz) {
        return -dx >>> 31 | dx >>> 31 << 1 | -dy >>> 31 << 2 | dy >>> 31 << 3 | -dz >>> 31 << 4 | dz >>> 31 << 5;
    }

    /** Returns the number of moves between two cells if no wall is in the way. */
    public static int manhattan(int x, int y, int z, Cell other) {
        return Math.abs(other.x() - x) + Math.abs(other.y() - y) + Math.abs(other.z() - z);
    }
}
