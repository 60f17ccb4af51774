package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;

/**
 * A grid with six moves as one string of bits, row after row, with walls around it. Two more strings mark where a run along
 * x must stop: in a wall, or just past the end of a wall beside the row. So a run of any length takes a few operations.
 */
final class RoomMap {
    /** What a step along y, and one along z, adds to a cell's place. */
    final int row;

    final int level;

    private final int origin;
    private final long[] open;
    private final long[] stopsUp;
    private final long[] stopsDown;

    RoomMap(Grid grid) {
        Box bounds = grid.bounds();
        row = bounds.sizeX() + 1;
        level = Math.multiplyExact(row, bounds.sizeY() + 1);
        // The margin lets whole words be read beside any word that holds a cell.
        origin = level + 3 * Long.SIZE;
        open = new long[Math.toIntExact(2L * origin + (long) level * bounds.sizeZ()) >> 6];
        for (int z = 0; z < bounds.sizeZ(); z++) {
            for (int y = 0; y < bounds.sizeY(); y++) {
                for (int x = 0; x < bounds.sizeX(); x += Long.SIZE) {
                    long cells = grid.openBits(
                            bounds.min().x() + x,
                            bounds.min().y() + y,
                            bounds.min().z() + z);
                    int place = place(x, y, z);
                    open[place >> 6] |= cells << place;
                    open[(place >> 6) + 1] |= cells >>> 1 >>> ~place;
                }
            }
        }
        stopsUp = stops(1);
        stopsDown = stops(-1);
    }

    int place(int x, int y, int z) {
        return origin + x + y * row + z * level;
    }

    boolean isOpen(int place) {
        return (open[place >> 6] >>> place & 1) != 0;
    }

    /** Returns where a run from a cell toward greater x must stop. */
    int stopAfter(int place) {
        int word = place >> 6;
        long ahead = stopsUp[word] & (-2L << place);
        while (ahead == 0) {
            ahead = stopsUp[++word];
        }
        return word << 6 | Long.numberOfTrailingZeros(ahead);
    }

    /** Returns where a run from a cell toward lesser x must stop. */
    int stopBefore(int place) {
        int word = place >> 6;
        long ahead = stopsDown[word] & ~(-1L << place);
        while (ahead == 0) {
            ahead = stopsDown[--word];
        }
        return word << 6 | (Long.SIZE - 1 - Long.numberOfLeadingZeros(ahead));
    }

    /** Returns whether the cell at an offset from this one is open, where that from the cell a step back is not. */
    boolean opensBeside(int place, int step, int side) {
        return isOpen(place + side) && !isOpen(place + side - step);
    }

    private long[] stops(int step) {
        long[] stops = new long[open.length];
        int[] sides = {row, -row, level, -level};
        for (int word = 0; word < open.length; word++) {
            stops[word] = ~open[word];
            for (int i = 0; i < sides.length && open[word] != 0; i++) {
                int beside = (word << 6) + sides[i];
                stops[word] |= openFrom(beside) & ~openFrom(beside - step);
            }
        }
        return stops;
    }

    private long openFrom(int place) {
        return open[place >> 6] >>> place | open[(place >> 6) + 1] << 1 << ~place;
    }
}
