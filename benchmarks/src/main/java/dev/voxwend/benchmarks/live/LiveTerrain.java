package dev.voxwend.benchmarks.live;

import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * A region's largest generated rectangle, mirrored without end, with its blocks' types and a player to walk on it. Blocks
 * can be placed on it and taken away again. The release and the tree each read the region with their own block rules.
 */
public final class LiveTerrain {
    static final SolverProvider AUTO = Solvers.load().named("auto");

    private static final int CHUNK = 16;
    private static final int FAR = 1 << 20;

    public final Movement player;

    private final Grid region;
    private final Box tile;
    private final Map<Cell, Set<Cell>> placedByChunk = new HashMap<>();

    public LiveTerrain(Path file) throws IOException {
        Problem problem;
        try (Source source = Source.open(file)) {
            problem = Formats.load()
                    .named("minecraft")
                    .read(source, ReadOptions.defaults())
                    .next()
                    .orElseThrow();
        }
        region = problem.grid();
        tile = largestGeneratedPart(region);
        // The release gives only the legend, and leaves the body to its user.
        player = problem.movement().up().isPresent()
                ? problem.movement()
                : problem.movement()
                        .withNeighbours(26)
                        .withAgent(1, 2, 1)
                        .withWalking(Axis.Y, 1, 3)
                        .withSwimming(true)
                        .withDoors(true);
    }

    /** Returns a world that has loaded nothing yet. */
    public LazyWorld newWorld() {
        Box bounds = Box.between(
                new Cell(0, tile.min().y(), 0), new Cell(FAR, tile.max().y(), FAR));
        return builderWithin(bounds).maxChunks(1 << 16).build();
    }

    LazyWorld.Builder builderWithin(Box bounds) {
        return LazyWorld.builder(bounds, this::load);
    }

    Solver solverOn(LazyWorld world) {
        return AUTO.create(world.grid(), player);
    }

    /** Returns the cell above a column's highest block, as the region has it. */
    Cell surface(int x, int z) {
        int y = tile.max().y();
        while (y > tile.min().y() && region.isOpen(regionX(x), y - 1, regionZ(z))) {
            y--;
        }
        return new Cell(x, y, z);
    }

    /** Places a solid block, or takes a placed one away. */
    void set(LazyWorld world, Cell cell, boolean placed) {
        Set<Cell> blocks = placedByChunk.computeIfAbsent(chunkOf(cell), chunk -> new HashSet<>());
        if (placed) {
            blocks.add(cell);
        } else {
            blocks.remove(cell);
        }
        world.invalidate(Box.between(cell, cell));
    }

    /** Takes all placed blocks away, for a world that is yet to be made. */
    void clear() {
        placedByChunk.clear();
    }

    /** A chunk lies within one mirror image, so it is copied a row at a time. */
    private void load(GridBuilder chunk) {
        Cell min = chunk.bounds().min();
        Cell max = chunk.bounds().max();
        boolean mirrored = regionX(min.x()) > regionX(min.x() + 1);
        int fromX = regionX(min.x()) & -CHUNK;
        for (int z = min.z(); z <= max.z(); z++) {
            int fromZ = regionZ(z);
            for (int y = min.y(); y <= max.y(); y++) {
                long open = region.openBits(fromX, y, fromZ, CHUNK);
                chunk.setOpenBits(min.x(), y, z, mirrored ? Long.reverse(open) >>> (Long.SIZE - CHUNK) : open);
                for (long typed = region.typedBits(fromX, y, fromZ, CHUNK); typed != 0; typed &= typed - 1) {
                    int i = Long.numberOfTrailingZeros(typed);
                    chunk.type(min.x() + (mirrored ? CHUNK - 1 - i : i), y, z, region.type(fromX + i, y, fromZ));
                }
            }
        }
        for (Cell cell : placedByChunk.getOrDefault(chunkOf(min), Set.of())) {
            chunk.block(cell.x(), cell.y(), cell.z()).type(cell.x(), cell.y(), cell.z(), 0);
        }
    }

    private int regionX(int x) {
        return tile.min().x() + folded(x, tile.sizeX());
    }

    private int regionZ(int z) {
        return tile.min().z() + folded(z, tile.sizeZ());
    }

    private static Cell chunkOf(Cell cell) {
        return new Cell(cell.x() >> 4, cell.y() >> 4, cell.z() >> 4);
    }

    /** Returns where a position lies in a stretch that is mirrored again and again. */
    public static int folded(int position, int size) {
        return Math.min(position % (2 * size), 2 * size - 1 - position % (2 * size));
    }

    /** A chunk that is not generated is solid up to the sky. */
    public static Box largestGeneratedPart(Grid region) {
        Cell min = region.bounds().min();
        Cell max = region.bounds().max();
        Box largest = Box.between(min, min);
        for (int z = min.z(); z <= max.z(); z += CHUNK) {
            for (int x = min.x(); x <= max.x(); x += CHUNK) {
                int width = Integer.MAX_VALUE;
                for (int lastZ = z + CHUNK - 1; region.isOpen(x, max.y(), lastZ); lastZ += CHUNK) {
                    int run = CHUNK;
                    while (run < width && region.isOpen(x + run, max.y(), lastZ)) {
                        run += CHUNK;
                    }
                    width = run;
                    Box part = Box.between(new Cell(x, min.y(), z), new Cell(x + width - 1, max.y(), lastZ));
                    largest = part.cellCount() > largest.cellCount() ? part : largest;
                }
            }
        }
        return largest;
    }
}
