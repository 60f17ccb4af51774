package dev.voxwend.move;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.ShaftReader;

/**
 * Where a walker's body has room. Positions are {@code a, b, height}: two level axes, then the one that points up. A
 * layer is a slice of the body one cell thick. The 3×3 columns around a position are asked about together, as a set
 * with a bit for each.
 */
final class Headroom {
    static final int COLUMNS = 9;
    static final int SIDES = 0b010_101_010;
    static final int SIDES_AND_CORNERS = 0b111_101_111;

    private final Grid grid;
    private final Axis up;
    private final int widthA;
    private final int widthB;
    private final int tallness;

    /** How many layers, from the one under the feet, come in one read: none where the grid cannot do that. */
    private final int layersAtOnce;

    Headroom(Grid grid, Axis up, int widthA, int widthB, int tallness) {
        this.grid = grid;
        this.up = up;
        this.widthA = widthA;
        this.widthB = widthB;
        this.tallness = tallness;
        boolean readsShafts = grid instanceof ShaftReader && up != Axis.X && widthA * widthB == 1;
        layersAtOnce = readsShafts ? Math.min(tallness + 2, ShaftReader.MOST_LAYERS) : 0;
    }

    /** Returns the set of the one column at this offset. */
    static int column(int stepA, int stepB) {
        return 1 << (4 + stepA + 3 * stepB);
    }

    static int stepA(int column) {
        return column % 3 - 1;
    }

    static int stepB(int column) {
        return column / 3 - 1;
    }

    /** Drops each corner from a set of columns unless both sides next to it are there. */
    static int withoutCutCorners(int columns) {
        int alongA = columns & 0b000_101_000;
        int alongB = columns & 0b010_000_010;
        return columns & (SIDES | ((alongA << 3 | alongA >> 3) & (alongB << 1 | alongB >> 1)));
    }

    /** Drops each corner from a set of columns unless one of the sides next to it is there. */
    static int withoutSqueezedCorners(int columns) {
        int alongA = columns & 0b000_101_000;
        int alongB = columns & 0b010_000_010;
        return columns & (SIDES | alongA << 3 | alongA >> 3 | alongB << 1 | alongB >> 1);
    }

    /** Returns the columns that have a cell with a type in any of some layers, and for a wide body perhaps others. */
    int typedAround(int a, int b, int lowest, int layers) {
        if (layersAtOnce > 0 && layers <= ShaftReader.MOST_LAYERS) {
            boolean alongY = up == Axis.Y;
            long shaft = ((ShaftReader) grid)
                    .typedInShaft(a - 1, alongY ? lowest : b - 1, alongY ? b - 1 : lowest, alongY, layers);
            shaft |= shaft >>> (2 * ShaftReader.LANE);
            return (char) (shaft | shaft >>> ShaftReader.LANE);
        }
        int typed = 0;
        for (int height = lowest; height < lowest + layers; height++) {
            for (int row = -1; row <= widthB; row++) {
                // A row of cells belongs to each of the three rows of columns whose bodies cover it.
                int rows = (row < widthB - 1 ? 0b000_000_001 : 0)
                        | (row >= 0 && row < widthB ? 0b000_001_000 : 0)
                        | (row > 0 ? 0b001_000_000 : 0);
                typed |= rows * typedInRow(a, b + row, height);
            }
        }
        return typed;
    }

    /** Returns a bit for each of three bodies side by side that may cover a cell with a type in this row. */
    private int typedInRow(int a, int b, int height) {
        if (up == Axis.X || widthA + 2 > Long.SIZE) {
            int typed = 0;
            for (int i = -1; i <= widthA && typed == 0; i++) {
                typed = grid.type(up.pick(height, a + i, a + i), up.pick(a + i, height, b), up.pick(b, b, height));
            }
            return typed == 0 ? 0 : 0b111;
        }
        long cells = grid.typedBits(a - 1, up.pick(0, height, b), up.pick(0, b, height), widthA + 2);
        return widthA == 1 ? (int) cells : cells == 0 ? 0 : 0b111;
    }

    /** Reads the layers that nearly every move from a position needs, for the methods below. */
    long shaftAround(int a, int b, int height) {
        return layersAtOnce == 0
                ? 0
                : ((ShaftReader) grid)
                        .openInShaft(
                                a - 1,
                                up == Axis.Y ? height - 1 : b - 1,
                                up == Axis.Y ? b - 1 : height - 1,
                                up == Axis.Y,
                                layersAtOnce);
    }

    /** Returns those of the columns in which a body fits so far above a position, given those in which its feet do. */
    int fittingAround(long shaft, int a, int b, int height, int rise, int clearAtFeet) {
        int fitting = clearAtFeet;
        for (int layer = 1; layer < tallness && fitting != 0; layer++) {
            fitting = clearAround(shaft, a, b, height, rise + layer, fitting);
        }
        return fitting;
    }

    /** Returns those of the columns in which one layer is open so far above a position. */
    int clearAround(long shaft, int a, int b, int height, int rise, int columns) {
        return rise >= -1 && rise + 1 < layersAtOnce
                ? (int) (shaft >>> (ShaftReader.LANE * (rise + 1))) & columns
                : clearAround(a, b, height + rise, columns);
    }

    /** Returns those of the columns in which one layer is open at this height. */
    int clearAround(int a, int b, int height, int columns) {
        int clear = 0;
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            int column = Integer.numberOfTrailingZeros(rest);
            clear |= isClear(a + stepA(column), b + stepB(column), height) ? 1 << column : 0;
        }
        return clear;
    }

    boolean fits(int a, int b, int height) {
        for (int layer = 0; layer < tallness; layer++) {
            if (!isClear(a, b, height + layer)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether a body that fitted one lower has the room to rise so far. */
    boolean canRise(long shaft, int a, int b, int height, int rise) {
        return clearAround(shaft, a, b, height, rise + tallness - 1, column(0, 0)) != 0;
    }

    private boolean isClear(int a, int b, int height) {
        return widthA * widthB == 1 ? isOpen(a, b, height) : isWideLayerClear(a, b, height);
    }

    private boolean isWideLayerClear(int a, int b, int height) {
        for (int j = 0; j < widthB; j++) {
            for (int i = 0; i < widthA; i++) {
                if (!isOpen(a + i, b + j, height)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isOpen(int a, int b, int height) {
        return grid.isOpen(up.pick(height, a, a), up.pick(a, height, b), up.pick(b, b, height));
    }
}
