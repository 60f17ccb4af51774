package dev.voxwend.grid;

import dev.voxwend.internal.ShaftReader;
import dev.voxwend.internal.StepReader;
import dev.voxwend.internal.Underside;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A grid whose cells are all in memory. */
final class StoredGrid extends Grid implements ShaftReader, StepReader, Underside<Grid, Axis> {
    private final RowLayout layout;
    private final WallPages walls;
    private final @Nullable ValuePages weights;
    private final @Nullable TypePages types;
    private final Map<Axis, Grid> layersBeneath;
    private final double minWeight;
    private final double maxWeight;

    /** Counted when first asked for, since a batch of queries asks once for each group. */
    private volatile long openCount = -1;

    /** Made for the first route. Threads that race only make it twice, since it never changes. */
    private @Nullable StepFollower follower;

    /** Measuring the weights gives A* a sharper estimate, but visits every cell, which an edit must not. */
    StoredGrid(
            RowLayout layout,
            WallPages walls,
            @Nullable ValuePages weights,
            @Nullable TypePages types,
            Map<Axis, Grid> layersBeneath,
            boolean measureWeights) {
        this.layout = layout;
        this.walls = walls;
        this.weights = weights;
        this.types = types;
        this.layersBeneath = layersBeneath;
        if (weights != null && measureWeights) {
            double[] range = {Double.POSITIVE_INFINITY, 0};
            everyEnterableCell((x, y, z) -> {
                double weight = weight(x, y, z);
                if (weight < range[0] || weight > range[1]) {
                    range[0] = Math.min(range[0], weight);
                    range[1] = Math.max(range[1], weight);
                }
                return true;
            });
            minWeight = range[1] == 0 ? 1 : range[0];
            maxWeight = range[1] == 0 ? 1 : range[1];
        } else {
            minWeight = weights == null ? 1 : weights.lowest();
            maxWeight = weights == null ? 1 : weights.highest();
        }
    }

    @Override
    public Box bounds() {
        return layout.bounds;
    }

    @Override
    public boolean isOpen(int x, int y, int z) {
        int column = x - layout.minX;
        return layout.contains(x, y, z) && (walls.get(layout.firstWord(y, z) + (column >> 6)) >>> column & 1) == 0;
    }

    @Override
    public long openBits(int x, int y, int z) {
        return clearBits(walls, x, y, z);
    }

    @Override
    public long typedBits(int x, int y, int z, int count) {
        return lowBits(count) & (types == null ? 0 : clearBits(types.untyped, x, y, z));
    }

    /** Returns those of 64 cells that are inside the grid and whose bit is not set. */
    private long clearBits(WallPages pages, int x, int y, int z) {
        int column = x - layout.minX;
        if (!layout.hasRow(y, z) || column >= layout.sizeX || column <= -Long.SIZE) {
            return 0;
        }
        int row = layout.firstWord(y, z);
        if (column < 0) {
            return (~pages.get(row) & layout.insideRow(0)) << -column;
        }
        int word = column >> 6;
        long blocked = pages.get(row + word) >>> column;
        if ((column & 63) != 0 && word + 1 < layout.wordsPerRow) {
            blocked |= pages.get(row + word + 1) << -column;
        }
        return ~blocked & layout.insideRow(column);
    }

    @Override
    public long openInShaft(int x, int y, int z, boolean alongY, int layers) {
        return clearInShaft(walls, x, y, z, alongY, layers, false);
    }

    @Override
    public long typedInShaft(int x, int y, int z, boolean alongY, int layers) {
        return types == null ? 0 : clearInShaft(types.untyped, x, y, z, alongY, layers, true);
    }

    private long clearInShaft(WallPages pages, int x, int y, int z, boolean alongY, int layers, boolean ofTypes) {
        int column = x - layout.minX;
        if ((column & 63) > 61
                || !layout.contains(x, y, z)
                || !layout.contains(x + 2, y + (alongY ? layers - 1 : 2), z + (alongY ? 2 : layers - 1))) {
            return shaftByRows(x, y, z, alongY, layers, ofTypes);
        }
        int toNextLayer = layout.wordsPerRow * (alongY ? 1 : layout.sizeY);
        int toNextRow = layout.wordsPerRow * (alongY ? layout.sizeY : 1);
        long bits = 0;
        for (int layer = 0, word = layout.firstWord(y, z) + (column >> 6);
                layer < layers;
                layer++, word += toNextLayer) {
            long ring = (~pages.get(word) >>> column & 7)
                    | (~pages.get(word + toNextRow) >>> column & 7) << 3
                    | (~pages.get(word + 2 * toNextRow) >>> column & 7) << 6;
            bits |= ring << (LANE * layer);
        }
        return bits;
    }

    @Override
    public @Nullable Diagonals follow(int x, int y, int z, byte[] steps, boolean avoidsCorners) {
        StepFollower known = follower;
        if (known == null) {
            known = new StepFollower(layout, walls);
            follower = known;
        }
        return known.follow(x, y, z, steps, avoidsCorners);
    }

    @Override
    public double weight(int x, int y, int z) {
        return weights == null ? 1 : weights.get(layout.cellIndex(x, y, z));
    }

    @Override
    public int type(int x, int y, int z) {
        return types == null || !layout.contains(x, y, z) ? 0 : types.get(x, y, z);
    }

    @Override
    public boolean hasTypes() {
        return types != null;
    }

    @Override
    public Optional<Grid> layerBeneath(Axis up) {
        return Optional.ofNullable(layersBeneath.get(up));
    }

    @Override
    public double minWeight() {
        return minWeight;
    }

    @Override
    public double maxWeight() {
        return maxWeight;
    }

    @Override
    public boolean isLazy() {
        return false;
    }

    @Override
    public long countOpen() {
        if (openCount < 0) {
            openCount = countOpenCells();
        }
        return openCount;
    }

    private long countOpenCells() {
        long count = 0;
        for (int row = 0; row < layout.wordCount(); row += layout.wordsPerRow) {
            for (int word = 0; word < layout.wordsPerRow; word++) {
                count += Long.bitCount(~walls.get(row + word) & layout.insideRow(word << 6));
            }
        }
        return count;
    }

    @Override
    public GridBuilder toBuilder() {
        return new GridBuilder(
                        layout,
                        walls.share(),
                        weights == null ? null : weights.share(),
                        types == null ? null : types.share())
                .above(layersBeneath);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StoredGrid grid
                && bounds().equals(grid.bounds())
                && countOpen() == grid.countOpen()
                && everyEnterableCell((x, y, z) -> hasSameCell(grid, x, y, z))
                && (grid.types == null || grid.everyEnterableCell((x, y, z) -> hasSameCell(grid, x, y, z)));
    }

    @Override
    public int hashCode() {
        return bounds().hashCode() * 31 + Long.hashCode(countOpen());
    }

    /** Tests the open cells, and those with a type, which a legend may open. */
    private boolean everyEnterableCell(CellTest test) {
        for (int z = layout.minZ; z < layout.minZ + layout.sizeZ; z++) {
            for (int y = layout.minY; y < layout.minY + layout.sizeY; y++) {
                for (int x = layout.minX; x < layout.minX + layout.sizeX; x += Long.SIZE) {
                    for (long bits = openBits(x, y, z) | typedBits(x, y, z, Long.SIZE); bits != 0; bits &= bits - 1) {
                        if (!test.holds(x + Long.numberOfTrailingZeros(bits), y, z)) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

    private interface CellTest {
        boolean holds(int x, int y, int z);
    }
}
