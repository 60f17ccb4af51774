package dev.voxwend.benchmarks.live;

import static com.google.common.base.Preconditions.checkState;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Random;

/** The measurements of what the release does not have. */
final class TreeOnly {
    private static final int SIDE = 256;
    private static final int EDITS = 101;
    private static final int CELLS_PER_TICK = 2000;

    private TreeOnly() {}

    /** Returns the median times in ms to measure a field and to repair it after one block is placed. */
    static double[] repair(LiveTerrain terrain, LazyWorld world, Cell centre) {
        Grid grid = world.grid().crop(around(centre, world));
        DistanceField field = LiveTerrain.AUTO.create(grid, terrain.player).distancesTo(List.of(centre));
        Random random = new Random(1);
        double[] rebuilds = new double[EDITS / 20 + 1];
        double[] repairs = new double[EDITS];
        for (int edit = -2 * EDITS; edit < EDITS; edit++) {
            Cell block = terrain.surface(
                    grid.bounds().min().x() + random.nextInt(SIDE),
                    grid.bounds().min().z() + random.nextInt(SIDE));
            grid = grid.toBuilder()
                    .block(block.x(), block.y(), block.z())
                    .type(block.x(), block.y(), block.z(), 0)
                    .build();
            long began = LiveMain.now();
            Solver solver = LiveTerrain.AUTO.create(grid, terrain.player);
            field = solver.repair(field, Box.between(block, block));
            repairs[Math.max(0, edit)] = (LiveMain.now() - began) / 1e6;
            if (edit >= 0 && edit % 20 == 0) {
                began = LiveMain.now();
                DistanceField whole = solver.distancesTo(List.of(centre));
                rebuilds[edit / 20] = (LiveMain.now() - began) / 1e6;
                checkEqual(field, whole);
            }
        }
        return new double[] {LiveMain.median(rebuilds), LiveMain.median(repairs)};
    }

    /** Returns the KB for a column that has its moves both ways, its border table and its chunks. */
    static double[] memory(LiveTerrain terrain, Cell centre) {
        Box square = around(centre, terrain.newWorld());
        long before = heapInUse();
        LazyWorld world = terrain.builderWithin(square).maxChunks(1).build();
        crossOften(terrain, world, centre, square);
        try {
            return new double[] {(heapInUse() - before) / 1e3 / (SIDE / 16 * (SIDE / 16))};
        } finally {
            Reference.reachabilityFence(world);
        }
    }

    private static void crossOften(LiveTerrain terrain, LazyWorld world, Cell centre, Box square) {
        Solver solver = terrain.solverOn(world);
        solver.solve(Query.fieldFrom(List.of(centre)));
        solver.solve(Query.fieldTo(List.of(centre)));
        Random random = new Random(1);
        for (int walk = 0; walk < 600; walk++) {
            Cell[] ends = new Cell[2];
            for (int end = 0; end < 2; end++) {
                int along = random.nextInt(SIDE);
                int across = end * (SIDE - 1);
                boolean turned = walk % 2 == 0;
                ends[end] = terrain.surface(
                        square.min().x() + (turned ? along : across),
                        square.min().z() + (turned ? across : along));
            }
            solver.solve(Query.between(ends[0], ends[1]));
        }
    }

    /**
     * Runs each trip in slices, in a quiet world and then with a block placed on or beside its route in every tick. Returns
     * how many arrived with the edits, and the mean and the greatest ratio of their ticks to the quiet ones.
     */
    static double[] restless(LiveTerrain terrain, List<Query> trips) {
        Random random = new Random(1);
        double[] figures = new double[3];
        for (Query trip : trips) {
            terrain.clear();
            Result quiet = terrain.solverOn(terrain.newWorld()).solve(trip);
            List<Cell> way = quiet.route().orElseThrow().cells();
            LazyWorld world = terrain.newWorld();
            Search search = terrain.solverOn(world).begin(trip);
            double ticks = 1;
            for (; search.advance(CELLS_PER_TICK).isEmpty(); ticks++) {
                Cell on = way.get(5 + random.nextInt(way.size() - 10));
                terrain.set(
                        world, new Cell(on.x() + random.nextInt(3) - 1, on.y(), on.z() + random.nextInt(3) - 1), true);
            }
            double ratio = ticks / Math.ceil((double) quiet.expanded() / CELLS_PER_TICK);
            figures[0] += search.cancel().route().isPresent() ? 1 : 0;
            figures[1] += ratio / trips.size();
            figures[2] = Math.max(figures[2], ratio);
        }
        return figures;
    }

    private static Box around(Cell centre, LazyWorld world) {
        Box all = world.grid().bounds();
        int x = (centre.x() - SIDE / 2 + 8) & -16;
        int z = (centre.z() - SIDE / 2 + 8) & -16;
        return Box.between(
                new Cell(x, all.min().y(), z), new Cell(x + SIDE - 1, all.max().y(), z + SIDE - 1));
    }

    private static void checkEqual(DistanceField repaired, DistanceField whole) {
        Box box = whole.bounds();
        for (int z = box.min().z(); z <= box.max().z(); z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                for (int x = box.min().x(); x <= box.max().x(); x++) {
                    double expected = whole.distance(x, y, z);
                    double actual = repaired.distance(x, y, z);
                    checkState(actual == expected || Math.abs(actual - expected) < 1e-9, "the fields differ");
                }
            }
        }
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
