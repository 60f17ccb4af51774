package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.solvers.campaign.Request.Loading;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** A world as the grid that solvers get. A lazy one can be edited. */
final class LiveWorld implements LazyWorld.ChunkLoader {
    final Grid grid;

    private final Loading loading;
    private final Queue<Runnable> betweenSlices = new ArrayDeque<>();
    private final Set<Box> ready = new HashSet<>();
    private final long compiledBytes;
    private volatile World world;
    private LazyWorld lazy;

    LiveWorld(World world) {
        this(world, Loading.AT_ONCE);
    }

    LiveWorld(World world, Loading loading) {
        this(world, loading, 1 << 26);
    }

    LiveWorld(World world, Loading loading, long compiledBytes) {
        this.compiledBytes = compiledBytes;
        this.loading = loading;
        this.world = world;
        Box bounds = Box.between(world.origin, world.toGrid(world.cell(world.cells.length - 1)));
        grid = world.cropped
                ? grid(Box.between(world.toGrid(new Cell(-2, -2, -2)), bounds.max()))
                        .crop(bounds)
                : grid(bounds);
    }

    /** Returns whether a cell, as a solver knows it, is in a chunk that {@code NEVER} loads. */
    static boolean isMissing(Cell cell) {
        return Math.floorMod((cell.x() >> 4) + (cell.y() >> 4) + (cell.z() >> 4), 3) == 2;
    }

    void finishLoading() {
        while (!betweenSlices.isEmpty()) {
            betweenSlices.remove().run();
        }
    }

    /** Changes what chunks are loaded from, without yet telling anyone. */
    void become(World edited) {
        world = edited;
    }

    void invalidate(List<Cell> cells) {
        for (Cell cell : world.toGrid(cells)) {
            // Half of the edits also take a late chunk away again, as a game does when it unloads one.
            ready.removeIf(chunk -> chunk.contains(cell) && (cell.x() + cell.y() + cell.z()) % 2 == 0);
            lazy.invalidate(Box.between(cell, cell));
        }
    }

    private Grid grid(Box bounds) {
        if (world.lazyChunks == 0) {
            return fill(Grid.builder(bounds)).build();
        }
        LazyWorld.Builder builder = LazyWorld.builder(bounds, this)
                .maxChunks(world.lazyChunks)
                .maxCompiledBytes(compiledBytes)
                .weightsBetween(
                        Arrays.stream(world.weights).min().orElseThrow(),
                        Arrays.stream(world.weights).max().orElseThrow());
        lazy = (loading == Loading.ELSEWHERE ? builder.loadingOn(betweenSlices::add) : builder).build();
        return lazy.grid();
    }

    @Override
    public boolean isReady(Box chunk) {
        if (loading == Loading.LATE && !ready.contains(chunk)) {
            betweenSlices.add(() -> ready.add(chunk));
            return false;
        }
        return loading != Loading.NEVER || !isMissing(chunk.min());
    }

    @Override
    public void load(GridBuilder chunk) {
        fill(chunk);
    }

    private GridBuilder fill(GridBuilder builder) {
        Cell min = builder.bounds().min();
        Cell max = builder.bounds().max();
        World now = world;
        Cell origin = now.origin;
        for (int z = min.z(); z <= max.z(); z++) {
            for (int y = min.y(); y <= max.y(); y++) {
                for (int x = min.x(); x <= max.x(); x++) {
                    int index = now.wrappedIndex(x - origin.x(), y - origin.y(), z - origin.z());
                    if (!World.isOpen(now.cells[index])) {
                        builder.block(x, y, z);
                    }
                    if (World.type(now.cells[index]) != 0) {
                        builder.type(x, y, z, World.type(now.cells[index]));
                    }
                    if (now.weights[index] != 1) {
                        builder.weight(x, y, z, now.weights[index]);
                    }
                }
            }
        }
        return builder;
    }
}
