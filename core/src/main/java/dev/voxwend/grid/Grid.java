package dev.voxwend.grid;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.internal.ShaftReader;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/**
 * A box of cells, each open or blocked, and each with a weight that is 1 unless set. Everything outside the box is
 * blocked. Any number of threads may share a grid.
 *
 * <pre>{@code
 * Grid grid = Grid.builder(30, 30, 30).block(4, 5, 6).weight(1, 0, 0, 2.5).build();
 * Grid edited = grid.toBuilder().open(4, 5, 6).build();
 * }</pre>
 *
 * <p>A built grid never changes, stores a bit per cell, and equals any other with the same bounds, open cells, types
 * and weights. The grid of a {@link LazyWorld} asks a callback instead, and equals only itself.
 */
public abstract class Grid {
    /** The longest side of a built grid. */
    public static final int MAX_SIDE = 1 << 20;

    /** The most cells in a built grid, about 3250³, with each row counted as a whole multiple of 64. */
    public static final long MAX_CELLS = 1L << 35;

    /**
     * The highest type of a cell.
     *
     * @since 1.1
     */
    public static final int MAX_TYPE = 255;

    Grid() {}

    /**
     * Starts a grid of open cells whose lowest corner is 0,0,0. Memory is taken only as cells are set.
     *
     * @throws IllegalArgumentException past {@link #MAX_SIDE} or {@link #MAX_CELLS}
     */
    public static GridBuilder builder(int sizeX, int sizeY, int sizeZ) {
        RowLayout.checkSize(sizeX, sizeY, sizeZ);
        return builder(Box.sized(sizeX, sizeY, sizeZ));
    }

    /**
     * Starts a grid of open cells anywhere in space.
     *
     * @throws IllegalArgumentException past {@link #MAX_SIDE} or {@link #MAX_CELLS}
     */
    public static GridBuilder builder(Box bounds) {
        return new GridBuilder(new RowLayout(bounds));
    }

    /** Returns the box that holds the cells. */
    public abstract Box bounds();

    /** Returns whether the cell is inside the grid and open. */
    public abstract boolean isOpen(int x, int y, int z);

    /** Returns whether the cell is inside the grid and open. */
    public final boolean isOpen(Cell cell) {
        return isOpen(cell.x(), cell.y(), cell.z());
    }

    /**
     * Returns 64 cells of a row at once: bit {@code i} is set if {@code x + i, y, z} is open. Any position is allowed,
     * and the fastest are those a multiple of 64 from the start of the row.
     */
    public abstract long openBits(int x, int y, int z);

    /** As {@link #openBits(int, int, int)} for only 1 to 64 cells, so that a lazy world loads none beyond them. */
    public long openBits(int x, int y, int z, int count) {
        return openBits(x, y, z) & lowBits(count);
    }

    /** Returns the factor on the cost of a move into this cell, which must be open or have a type. */
    public abstract double weight(int x, int y, int z);

    /** Returns a weight that no open cell is below. */
    public abstract double minWeight();

    /** Returns a weight that no open cell is above. */
    public abstract double maxWeight();

    /** Returns whether an open cell may weigh anything but 1. */
    public final boolean isWeighted() {
        return minWeight() != 1 || maxWeight() != 1;
    }

    /**
     * Returns a cell's {@linkplain GridBuilder#type type}, or 0 if it has none or is outside the grid.
     *
     * @since 1.1
     */
    public int type(int x, int y, int z) {
        return 0;
    }

    /**
     * Returns 1 to 64 cells of a row at once: bit {@code i} is set if {@code x + i, y, z} has a type.
     *
     * @since 1.1
     */
    public long typedBits(int x, int y, int z, int count) {
        return 0;
    }

    /**
     * Returns whether a cell may have a type, as any of a lazy world's may.
     *
     * @since 1.1
     */
    public boolean hasTypes() {
        return isLazy();
    }

    /** Returns whether this is the grid of a {@link LazyWorld}, which may be far too large to visit whole. */
    public abstract boolean isLazy();

    /**
     * Counts the open cells.
     *
     * @throws UnsupportedOperationException if the grid is lazy
     */
    public abstract long countOpen();

    /**
     * Starts an edited copy, which shares with this grid every page of cells that it does not change.
     *
     * @throws UnsupportedOperationException if the grid is lazy
     */
    public abstract GridBuilder toBuilder();

    /**
     * Copies part of this grid into a built one. Cells keep their coordinates, and a walker stands in the copy only
     * where it does in this grid.
     *
     * @throws IllegalArgumentException if the region lies outside the grid
     */
    public final Grid crop(Box region) {
        Box kept = bounds().intersection(region)
                .orElseThrow(() -> new IllegalArgumentException(region + " is outside the grid, " + bounds()));
        Map<Axis, Grid> layers = new EnumMap<>(Axis.class);
        for (Axis up : Axis.values()) {
            Cell min = kept.min();
            Cell max = kept.max();
            Cell low = new Cell(min.x() - up.pick(1, 0, 0), min.y() - up.pick(0, 1, 0), min.z() - up.pick(0, 0, 1));
            Cell high = new Cell(
                    up == Axis.X ? low.x() : max.x(),
                    up == Axis.Y ? low.y() : max.y(),
                    up == Axis.Z ? low.z() : max.z());
            Grid holder = bounds().contains(low) ? this : layerBeneath(up).orElse(null);
            if (holder != null) {
                layers.put(up, holder.copy(Box.between(low, high)).build());
            }
        }
        return copy(kept).above(layers).build();
    }

    Optional<Grid> layerBeneath(Axis up) {
        return Optional.empty();
    }

    /** Returns whether a cell has the same openness, type and, if anything can enter it, weight in another grid. */
    final boolean hasSameCell(Grid other, int x, int y, int z) {
        return isOpen(x, y, z) == other.isOpen(x, y, z)
                && type(x, y, z) == other.type(x, y, z)
                && (!isEnterable(x, y, z) || weight(x, y, z) == other.weight(x, y, z));
    }

    private boolean isEnterable(int x, int y, int z) {
        return isOpen(x, y, z) || type(x, y, z) != 0;
    }

    private GridBuilder copy(Box part) {
        GridBuilder copy = builder(part);
        int lastX = part.max().x();
        for (int z = part.min().z(); z <= part.max().z(); z++) {
            for (int y = part.min().y(); y <= part.max().y(); y++) {
                for (int x = part.min().x(); x <= lastX; x += Long.SIZE) {
                    copy.setOpenBits(x, y, z, openBits(x, y, z, Math.min(Long.SIZE, lastX + 1 - x)));
                }
                for (int x = part.min().x(); (isWeighted() || hasTypes()) && x <= lastX; x++) {
                    if (isEnterable(x, y, z)) {
                        copy.weight(x, y, z, weight(x, y, z)).type(x, y, z, type(x, y, z));
                    }
                }
            }
        }
        return copy;
    }

    /** Reads a shaft, as {@link ShaftReader} describes it, a row at a time. */
    final long shaftByRows(int x, int y, int z, boolean alongY, int layers, boolean ofTypes) {
        long bits = 0;
        for (int layer = 0; layer < layers; layer++) {
            for (int row = 0; row < 3; row++) {
                int rowY = y + (alongY ? layer : row);
                int rowZ = z + (alongY ? row : layer);
                bits |= (ofTypes ? typedBits(x, rowY, rowZ, 3) : openBits(x, rowY, rowZ, 3))
                        << (ShaftReader.LANE * layer + 3 * row);
            }
        }
        return bits;
    }

    static long lowBits(int count) {
        checkArgument(count >= 1 && count <= Long.SIZE, "a word holds 1 to 64 cells, not %s", count);
        return -1L >>> -count;
    }

    @Override
    public String toString() {
        return "Grid " + bounds();
    }
}
