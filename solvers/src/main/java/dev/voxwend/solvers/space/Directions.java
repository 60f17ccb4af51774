package dev.voxwend.solvers.space;

import dev.voxwend.search.Trail;

/**
 * The 26 moves, each numbered as the cell that it leads to in the 3×3×3 block around its start. A set of moves, or of
 * open cells in that block, is then one int.
 */
public final class Directions {
    public static final int BLOCK = 27;
    public static final int CENTRE = 13;

    private static final int[] DX = new int[BLOCK];
    private static final int[] DY = new int[BLOCK];
    private static final int[] DZ = new int[BLOCK];
    private static final int[] BOX = new int[BLOCK];

    static {
        for (int direction = 0; direction < BLOCK; direction++) {
            DX[direction] = direction % 3 - 1;
            DY[direction] = direction / 3 % 3 - 1;
            DZ[direction] = direction / 9 - 1;
        }
        for (int direction = 0; direction < BLOCK; direction++) {
            BOX[direction] = boxBetween(CENTRE, direction);
        }
    }

    private Directions() {}

    public static int of(int dx, int dy, int dz) {
        return CENTRE + dx + 3 * dy + 9 * dz;
    }

    public static int dx(int direction) {
        return DX[direction];
    }

    public static int dy(int direction) {
        return DY[direction];
    }

    public static int dz(int direction) {
        return DZ[direction];
    }

    public static int opposite(int direction) {
        return 2 * CENTRE - direction;
    }

    /** Returns how many coordinates a move changes. */
    public static int axes(int direction) {
        return Math.abs(DX[direction]) + Math.abs(DY[direction]) + Math.abs(DZ[direction]);
    }

    /** Adds to a trail a shortest way across an offset on one level: the straight steps, and then the diagonal ones. */
    public static void addLeg(int dx, int dy, Trail trail) {
        int diagonals = Math.min(Math.abs(dx), Math.abs(dy));
        int straightX = dx - diagonals * Integer.signum(dx);
        int straightY = dy - diagonals * Integer.signum(dy);
        trail.addSteps(Integer.signum(straightX), Integer.signum(straightY), 0, Math.abs(straightX + straightY));
        trail.addSteps(Integer.signum(dx), Integer.signum(dy), 0, diagonals);
    }

    /** Returns the set of moves for 6, 18 or 26 neighbours, less those that would leave a single level. */
    public static int allowed(int neighbourCount, boolean singleLevel) {
        int mostAxes = neighbourCount == 6 ? 1 : neighbourCount == 18 ? 2 : 3;
        int allowed = 0;
        for (int direction = 0; direction < BLOCK; direction++) {
            if (direction != CENTRE && axes(direction) <= mostAxes && !(singleLevel && DZ[direction] != 0)) {
                allowed |= 1 << direction;
            }
        }
        return allowed;
    }

    /** Returns the cells that must be open for a move that avoids corners. */
    public static int box(int direction) {
        return BOX[direction];
    }

    /** Returns the cells in the bounding box of two neighbouring cells of the block. */
    public static int boxBetween(int from, int to) {
        int box = 0;
        for (int corner = 0; corner < 8; corner++) {
            int x = DX[(corner & 1) == 0 ? from : to];
            int y = DY[(corner & 2) == 0 ? from : to];
            int z = DZ[(corner & 4) == 0 ? from : to];
            box |= 1 << of(x, y, z);
        }
        return box;
    }
}
