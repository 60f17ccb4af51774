package dev.voxwend.analysis;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.cells.RankedCells;
import java.util.Arrays;

/** The open cells of a grid by place and rank, and where they lie after spacing. */
final class OpenCells extends RankedCells {
    final Vector spacing;

    /** For each {@linkplain Neighbourhood direction}, how far its neighbour is after spacing. */
    final float[] steps = new float[Neighbourhood.SIZE];

    /** Likewise, the way from a cell's centre to its neighbour's. */
    final Vector[] ways = new Vector[Neighbourhood.SIZE];

    OpenCells(Grid grid, Vector spacing) {
        super(grid);
        this.spacing = spacing;
        for (int direction = 0; direction < Neighbourhood.SIZE; direction++) {
            int dx = direction % 3 - 1;
            int dy = direction / 3 % 3 - 1;
            int dz = direction / 9 - 1;
            ways[direction] = new Vector(dx * spacing.x(), dy * spacing.y(), dz * spacing.z());
            steps[direction] = (float) ways[direction].length();
        }
    }

    static void checkSize(Box box) {
        checkArgument(
                fit(box),
                "a skeleton is for at most 2³¹ cells, counting one more layer all around, and the grid is %s; crop it",
                box);
    }

    /** Returns an empty set that takes ranks where others take places, and so is far smaller for a scan of vessels. */
    long[] newSetOfRanks() {
        return new long[count / Long.SIZE + 1];
    }

    /** Returns the places in a set, in order. */
    static int[] places(long[] set) {
        IntStack places = new IntStack();
        for (int first = 0; first < set.length; first += WORDS_AT_ONCE) {
            addPlaces(set, first, Math.min(set.length, first + WORDS_AT_ONCE), places);
        }
        return places.toArray();
    }

    private static void addPlaces(long[] set, int first, int end, IntStack places) {
        for (int word = first; word < end; word++) {
            for (long rest = set[word]; rest != 0; rest &= rest - 1) {
                places.push(firstPlace(word, rest));
            }
        }
    }

    /** Returns the lowest place among some bits of a word. As with {@link Neighbourhood#first}, no jump decides it. */
    static int firstPlace(int word, long bits) {
        return (word << 6) + Long.bitCount(~bits & bits - 1);
    }

    /** Returns how many places lie between neighbours along the axis 0, 1 or 2. */
    int stride(int axis) {
        return axis == 0 ? 1 : axis == 1 ? rowStride : levelStride;
    }

    /** Returns whether two different cells touch, if only at a corner. */
    boolean touch(int place, int other) {
        return place != other && direction(place, other) >= 0;
    }

    /** Returns the direction from a cell to a neighbour, or a negative number if the other is none. */
    int direction(int place, int other) {
        return Arrays.binarySearch(offsets, other - place);
    }

    Vector centre(int place) {
        return new Vector(
                (min.x() + place % rowStride - 1) * spacing.x(),
                (min.y() + place % levelStride / rowStride - 1) * spacing.y(),
                (min.z() + place / levelStride - 1) * spacing.z());
    }
}
