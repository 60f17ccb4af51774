package dev.voxwend.benchmarks;

import static dev.voxwend.benchmarks.live.LiveTerrain.folded;
import static dev.voxwend.benchmarks.live.LiveTerrain.largestGeneratedPart;

import dev.voxwend.benchmarks.QueryWorkload.Trip;
import dev.voxwend.benchmarks.duel.CachedInput;
import dev.voxwend.format.Formats;
import dev.voxwend.format.PublishedCost;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Real Minecraft terrain to walk on. The public region is not all generated, so its largest whole rectangle is mirrored
 * until it fills a square.
 */
final class RegionTerrain {
    static final String FILE = "minecraft/1.16/r.0.-1.mca";
    static final Movement WALKER = Movement.neighbours(26).withAgent(1, 2, 1).withWalking(Axis.Y, 1, 3);

    private RegionTerrain() {}

    /** Walks in a square of terrain, between places on its surface that are so far apart in a straight line. */
    static CachedInput walks(Path data, int side, int count, int nearest, int farthest) {
        return new CachedInput("region " + List.of(side, count, nearest, farthest), file -> {
            Grid terrain = mirrored(data.resolve(FILE), side);
            Solver exact = Solvers.load().named("astar").create(terrain, WALKER);
            Random random = new Random(1);
            List<Trip> trips = new ArrayList<>();
            while (trips.size() < count) {
                Cell start = surface(terrain, random.nextInt(side), random.nextInt(side));
                Cell goal = surface(terrain, random.nextInt(side), random.nextInt(side));
                double apart = Math.hypot(start.x() - goal.x(), start.z() - goal.z());
                if (apart >= nearest && apart <= farthest) {
                    exact.solve(Query.between(start, goal))
                            .route()
                            .ifPresent(
                                    route -> trips.add(new Trip(start, goal, new PublishedCost(route.cost(), 1e-6))));
                }
            }
            new QueryWorkload(terrain, true, trips).save(file);
        });
    }

    /** Returns the cell above a column's highest block. */
    static Cell surface(Grid terrain, int x, int z) {
        int y = terrain.bounds().max().y();
        while (terrain.isOpen(x, y - 1, z)) {
            y--;
        }
        return new Cell(x, y, z);
    }

    /** Copies a chunk of a lazy world out of the terrain. */
    static void copy(Grid terrain, GridBuilder chunk) {
        Box box = chunk.bounds();
        for (int z = box.min().z(); z <= box.max().z(); z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                chunk.setOpenBits(
                        box.min().x(), y, z, terrain.openBits(box.min().x(), y, z));
            }
        }
    }

    private static Grid mirrored(Path file, int side) throws IOException {
        Grid region;
        try (Source source = Source.open(file)) {
            region = Formats.load()
                    .named("minecraft")
                    .read(source, ReadOptions.defaults())
                    .next()
                    .orElseThrow()
                    .grid();
        }
        Box whole = largestGeneratedPart(region);
        GridBuilder square = Grid.builder(side, whole.sizeY(), side);
        for (int z = 0; z < side; z++) {
            int fromZ = whole.min().z() + folded(z, whole.sizeZ());
            for (int y = 0; y < whole.sizeY(); y++) {
                for (int x = 0; x < side; x++) {
                    if (!region.isOpen(
                            whole.min().x() + folded(x, whole.sizeX()),
                            whole.min().y() + y,
                            fromZ)) {
                        square.block(x, y, z);
                    }
                }
            }
        }
        return square.build();
    }
}
