package dev.voxwend.solvers.jps;

import static dev.voxwend.solvers.jps.WallTile.SIDE;
import static dev.voxwend.solvers.jps.WallTile.SIDE_BITS;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.solvers.space.Directions;

/** What jump point searches know about a grid of any size. It is read a {@link WallTile} at a time, as they come to it. */
final class VoxelMap {
    /** Every run ends at a multiple of this, so that a short route never reads all of a vast grid's width. */
    private static final int HORIZON = 1024;

    private static final int PAGE_BITS = 10;
    private static final int REMEMBERED_BITS = 12;

    final Pruning pruning;
    final boolean diagonals;

    private final Grid grid;
    private final Box bounds;
    private final int tilesAlongX;
    private final int tilesAlongY;
    private final WallTile[][] pages;
    private final int[] scratch = new int[WallTile.ROWS];

    /** Recent successors in the high halves, under their questions. Most maps have few different surroundings. */
    private final long[] remembered = new long[1 << REMEMBERED_BITS];

    VoxelMap(Grid grid, Movement movement) {
        this.grid = grid;
        bounds = grid.bounds();
        diagonals = movement.neighbourCount() > 6;
        pruning = Pruning.of(movement.neighbourCount(), bounds.sizeZ() == 1);
        tilesAlongX = tilesAlong(bounds.sizeX());
        tilesAlongY = tilesAlong(bounds.sizeY());
        pages = new WallTile[((tilesAlongX * tilesAlongY * tilesAlong(bounds.sizeZ())) >> PAGE_BITS) + 1][];
    }

    /** Returns the same as {@link Pruning#successors}, sooner. */
    int successors(int in, int open) {
        if (open == pruning.openSpace) {
            return pruning.natural(in);
        }
        int question = (open & pruning.deciding(in)) << 5 | in;
        int slot = (question * 0x9E3779B1) >>> (Integer.SIZE - REMEMBERED_BITS);
        if ((int) remembered[slot] != question) {
            remembered[slot] = (long) pruning.successors(in, open) << 32 | Integer.toUnsignedLong(question);
        }
        return (int) (remembered[slot] >>> 32);
    }

    WallTile tileAt(int x, int y, int z) {
        int place = ((z >> SIDE_BITS) * tilesAlongY + (y >> SIDE_BITS)) * tilesAlongX + (x >> SIDE_BITS);
        WallTile[] page = pages[place >> PAGE_BITS];
        WallTile tile = page == null ? null : page[place & ((1 << PAGE_BITS) - 1)];
        return tile != null ? tile : addTile(place, x & -SIDE, y & -SIDE, z & -SIDE);
    }

    /**
     * Returns the steps of a straight run from a cell in a tile to where it must stop. They are negated if that is in a
     * wall or outside the grid, and are then only exact if the run may meet the target.
     */
    int stepsToStop(WallTile first, int x, int y, int z, int move, boolean mayMeetTarget) {
        int dx = Directions.dx(move);
        int dy = Directions.dy(move);
        int dz = Directions.dz(move);
        int axis = Math.abs(dy) + 2 * Math.abs(dz);
        int sign = dx + dy + dz;
        int position = axis == 0 ? x : axis == 1 ? y : z;
        int line = WallTile.line(axis == 0 ? y : x, axis == 2 ? y : z);
        int ahead = sign > 0 ? -2 << (position & (SIDE - 1)) : (1 << (position & (SIDE - 1))) - 1;
        WallTile tile = first;
        int stops = tile.stops(axis, sign, line) & ahead;
        int face = 2 * axis + (sign >>> 31);
        if (stops == 0 && !mayMeetTarget && first.isBarrenBeyond(face, line)) {
            return -Integer.MAX_VALUE;
        }
        while (stops == 0) {
            tile = tile.next[face] != null ? tile.next[face] : link(tile, move, axis, sign);
            if (tile == WallTile.OUTSIDE) {
                first.markBarrenBeyond(face, line);
                return -Integer.MAX_VALUE;
            }
            stops = tile.stops(axis, sign, line) | (isHorizon(tile, axis) ? 1 : 0);
        }
        int stop = sign > 0 ? Integer.numberOfTrailingZeros(stops) : 31 - Integer.numberOfLeadingZeros(stops);
        int steps = (tile.first[axis] + stop - position) * sign;
        if (tile.isOpen(x + steps * dx, y + steps * dy, z + steps * dz)) {
            return steps;
        }
        if (tile != first) {
            first.markBarrenBeyond(face, line);
        }
        return -steps;
    }

    /** Finds the next tile in a direction that may stop a run, and lets this one remember it. */
    private WallTile link(WallTile from, int move, int axis, int sign) {
        int x = from.first[0] + SIDE * Directions.dx(move);
        int y = from.first[1] + SIDE * Directions.dy(move);
        int z = from.first[2] + SIDE * Directions.dz(move);
        int face = 2 * axis + (sign >>> 31);
        WallTile next = WallTile.OUTSIDE;
        if ((x | y | z) >= 0 && x < bounds.sizeX() && y < bounds.sizeY() && z < bounds.sizeZ()) {
            next = tileAt(x, y, z);
            if (!next.hasWalls && !isHorizon(next, axis)) {
                next = next.next[face] != null ? next.next[face] : link(next, move, axis, sign);
            }
        }
        from.next[face] = next;
        return next;
    }

    private static boolean isHorizon(WallTile tile, int axis) {
        return tile.first[axis] % HORIZON == 0 && tile.first[axis] > 0;
    }

    private WallTile addTile(int place, int x, int y, int z) {
        if (pages[place >> PAGE_BITS] == null) {
            pages[place >> PAGE_BITS] = new WallTile[1 << PAGE_BITS];
        }
        WallTile tile = WallTile.read(grid, x, y, z, scratch);
        pages[place >> PAGE_BITS][place & ((1 << PAGE_BITS) - 1)] = tile;
        return tile;
    }

    private static int tilesAlong(int cells) {
        return ((cells - 1) >> SIDE_BITS) + 1;
    }
}
