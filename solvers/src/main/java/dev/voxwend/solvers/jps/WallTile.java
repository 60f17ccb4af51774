package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import java.util.Arrays;

/**
 * A cube of 16 cells a side with a margin of one, and where straight runs through it must stop: in a wall, or just past
 * the end of a wall on any of the eight lines around, which is the only place where a turn can be forced. Axes are
 * numbered from x, and coordinates count from the grid's lowest corner.
 */
final class WallTile {
    static final int SIDE_BITS = 4;
    static final int SIDE = 1 << SIDE_BITS;

    private static final int SPAN = SIDE + 2;
    static final int ROWS = SPAN * SPAN;

    private static final int WHOLE_ROW = (1 << SPAN) - 1;
    private static final int[] ALL_OPEN = {};
    static final WallTile OUTSIDE = new WallTile(new int[3], ALL_OPEN, false);

    final int[] first;

    /** Whether the tile or its margin has a wall that is inside the grid. Only such a wall stops a run. */
    final boolean hasWalls;

    /** Whether most rows equal the one before, as they do in rooms and do not among scattered walls. */
    final boolean isPlain;

    /** By axis, up and then down: the next tile that may stop a run, once that is known. */
    final WallTile[] next = new WallTile[6];

    /** The open cells by level and row, with the margin. Levels past the grid's own margin are left out. */
    private final int[] rows;

    /** By axis and line, made when first needed: the stops going up in the low half, and going down in the high. */
    private final int[][] stops = new int[3][];

    /** By face and line: whether a run that leaves there is known to end in a wall or outside the grid, with no turn. */
    private final long[] barren = new long[6 * SIDE * SIDE / Long.SIZE];

    private WallTile(int[] first, int[] rows, boolean hasWalls) {
        this.first = first;
        this.rows = rows;
        this.hasWalls = hasWalls;
        int changes = 0;
        for (int at = 1; at < rows.length; at++) {
            changes += rows[at] == rows[at - 1] ? 0 : 1;
        }
        isPlain = 3 * changes <= rows.length;
    }

    static WallTile read(Grid grid, int firstX, int firstY, int firstZ, int[] rows) {
        Box bounds = grid.bounds();
        int levels = Math.min(SIDE, bounds.sizeZ() - firstZ) + 2;
        int open = 0;
        for (int z = 0; z < levels; z++) {
            for (int y = 0; y < SPAN; y++) {
                long row = grid.openBits(
                        bounds.min().x() + firstX - 1,
                        bounds.min().y() + firstY + y - 1,
                        bounds.min().z() + firstZ + z - 1);
                rows[z * SPAN + y] = (int) row & WHOLE_ROW;
                open += Integer.bitCount((int) row & WHOLE_ROW);
            }
        }
        int inside = inside(firstX, bounds.sizeX()) * inside(firstY, bounds.sizeY()) * inside(firstZ, bounds.sizeZ());
        return new WallTile(
                new int[] {firstX, firstY, firstZ},
                open == SPAN * ROWS ? ALL_OPEN : Arrays.copyOf(rows, levels * SPAN),
                open < inside);
    }

    /** Names a line by its other two coordinates, in the order x, y, z. */
    static int line(int lane, int plane) {
        return (plane & (SIDE - 1)) * SIDE + (lane & (SIDE - 1));
    }

    boolean isOpen(int x, int y, int z) {
        return rows.length == 0 || (rows[rowBefore(y, z) + SPAN + 1] >> (x & (SIDE - 1)) & 2) != 0;
    }

    /** Returns the open cells of the 3×3×3 block around a cell. */
    int openAround(int x, int y, int z) {
        if (rows.length == 0) {
            return (1 << 27) - 1;
        }
        int open = 0;
        for (int level = 0, at = rowBefore(y, z); level < 3; level++, at += SPAN) {
            int shift = x & (SIDE - 1);
            int nine = (rows[at] >> shift & 7) | (rows[at + 1] >> shift & 7) << 3 | (rows[at + 2] >> shift & 7) << 6;
            open |= nine << (9 * level);
        }
        return open;
    }

    /** Returns a bit for each cell of a line where a run in this direction must stop. */
    int stops(int axis, int sign, int line) {
        if (!hasWalls) {
            return 0;
        }
        if (stops[axis] == null) {
            stops[axis] = findStops(axis);
        }
        return stops[axis][line] >>> (sign & SIDE) & ((1 << SIDE) - 1);
    }

    boolean isBarrenBeyond(int face, int line) {
        return (barren[(face * SIDE * SIDE + line) >> 6] >>> line & 1) != 0;
    }

    void markBarrenBeyond(int face, int line) {
        barren[(face * SIDE * SIDE + line) >> 6] |= 1L << line;
    }

    private int[] findStops(int axis) {
        int[] walls = wallsAlong(axis);
        int planes = walls.length / SPAN - 2;
        int[] found = new int[planes * SIDE];
        for (int plane = 0; plane < planes; plane++) {
            for (int lane = 0; lane < SIDE; lane++) {
                int own = walls[(plane + 1) * SPAN + lane + 1];
                found[plane * SIDE + lane] = halves(own, own);
            }
        }
        // From here on the array holds the ends of walls: first on each line, then on it and the next two.
        for (int at = 0; at < walls.length; at++) {
            walls[at] = halves(~walls[at] & walls[at] << 1, ~walls[at] & walls[at] >>> 1);
        }
        for (int at = 0; at < walls.length - 2; at++) {
            walls[at] |= walls[at + 1] | walls[at + 2];
        }
        for (int plane = 0; plane < planes; plane++) {
            for (int lane = 0, at = plane * SPAN; lane < SIDE; lane++, at++) {
                found[plane * SIDE + lane] |= walls[at] | walls[at + SPAN] | walls[at + 2 * SPAN];
            }
        }
        return found;
    }

    /** Returns the walls by plane and lane, with the margin, and with a bit for each place along the axis. */
    private int[] wallsAlong(int axis) {
        int[] walls = new int[axis == 2 ? ROWS : rows.length];
        for (int at = 0; axis == 0 && at < rows.length; at++) {
            walls[at] = ~rows[at] & WHOLE_ROW;
        }
        for (int at = 0; axis != 0 && at < rows.length; at++) {
            int line = (axis == 1 ? at / SPAN : at % SPAN) * SPAN;
            int place = 1 << (axis == 1 ? at % SPAN : at / SPAN);
            for (int blocked = ~rows[at] & WHOLE_ROW; blocked != 0; blocked &= blocked - 1) {
                walls[line + Integer.numberOfTrailingZeros(blocked)] |= place;
            }
        }
        return walls;
    }

    /** Drops the margins of two lines and packs them together. */
    private static int halves(int up, int down) {
        return (up >>> 1 & ((1 << SIDE) - 1)) | down >>> 1 << SIDE;
    }

    private static int rowBefore(int y, int z) {
        return (z & (SIDE - 1)) * SPAN + (y & (SIDE - 1));
    }

    private static int inside(int first, int size) {
        return Math.min(first + SIDE + 1, size) - Math.max(first - 1, 0);
    }
}
