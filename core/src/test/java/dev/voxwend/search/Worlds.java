package dev.voxwend.search;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.stream.Stream;

/** What the tests of lazy worlds and of the planner share. */
final class Worlds {
    static final Cell ORIGIN = new Cell(0, 0, 0);
    static final Box MINECRAFT =
            Box.between(new Cell(-30_000_000, -64, -30_000_000), new Cell(30_000_000, 320, 30_000_000));

    private Worlds() {}

    static Query to(int x, int y, int z) {
        return Query.between(ORIGIN, new Cell(x, y, z));
    }

    static Solver helped(Grid grid, Movement movement) {
        return TestSolver.HELPED.create(grid, movement);
    }

    static Solver plain(Grid grid, Movement movement) {
        return TestSolver.PLAIN.create(grid, movement);
    }

    static List<Solver> both(Grid grid, Movement movement) {
        return List.of(plain(grid, movement), helped(grid, movement));
    }

    /** Returns a loader for a world that is solid in one region. */
    static LazyWorld.ChunkLoader solid(Box region) {
        return chunk -> chunk.block(region);
    }

    static Cell openCell(Grid grid, Random random) {
        Box size = grid.bounds();
        return Stream.generate(() -> new Cell(
                        size.min().x() + random.nextInt(size.sizeX()),
                        size.min().y() + random.nextInt(size.sizeY()),
                        size.min().z() + random.nextInt(size.sizeZ())))
                .filter(grid::isOpen)
                .findFirst()
                .orElseThrow();
    }

    /** Dijkstra's algorithm, as the reference. */
    static Map<Cell, Double> costsFrom(List<Cell> starts, Moves moves) {
        Map<Cell, Double> costs = new HashMap<>();
        Queue<Map.Entry<Cell, Double>> open = new PriorityQueue<>(Map.Entry.comparingByValue());
        starts.forEach(start -> open.add(Map.entry(start, 0.0)));
        while (!open.isEmpty()) {
            double cost = open.peek().getValue();
            Cell at = open.remove().getKey();
            if (costs.putIfAbsent(at, cost) == null) {
                moves.forEachFrom(at.x(), at.y(), at.z(), (x, y, z, move) -> {
                    if (!costs.containsKey(new Cell(x, y, z))) {
                        open.add(Map.entry(new Cell(x, y, z), cost + move));
                    }
                });
            }
        }
        return costs;
    }

    static void block(GridBuilder chunk, Iterable<Cell> cells) {
        for (Cell cell : cells) {
            if (chunk.bounds().contains(cell)) {
                chunk.block(cell.x(), cell.y(), cell.z());
            }
        }
    }
}
