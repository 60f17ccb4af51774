package dev.voxwend.benchmarks.live;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Query;
import dev.voxwend.search.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Pairs of places on the surface that a route joins. The tree chooses them, and every contender reads them from a file. */
public final class Trips {
    private static final int CENTRE = 8192;
    private static final int SPREAD = 512;

    private Trips() {}

    /** Writes so many trips of one straight length, in random directions from one part of the world. */
    static void write(LiveTerrain terrain, int blocks, int count, Path file) throws IOException {
        Solver solver = terrain.solverOn(terrain.newWorld());
        Moves moves = Moves.on(solver.grid(), terrain.player);
        Random random = new Random(blocks);
        List<String> lines = new ArrayList<>();
        while (lines.size() < count) {
            int x = CENTRE + random.nextInt(SPREAD);
            int z = CENTRE + random.nextInt(SPREAD);
            double angle = random.nextDouble(2 * Math.PI);
            Cell start = place(terrain.surface(x, z), moves);
            Cell goal = place(
                    terrain.surface(x + (int) (blocks * Math.cos(angle)), z + (int) (blocks * Math.sin(angle))), moves);
            Query query = Query.between(start, goal).withSlack(0.5).withMaxExpanded(100L * blocks);
            if (solver.solve(query).route().isPresent()) {
                lines.add(start + "," + goal);
            }
        }
        Files.write(file, lines);
    }

    /** Reads trips. Another version's rules may put a place a cell higher or lower, so each end is snapped again. */
    public static List<Query> read(Path file, Moves moves) throws IOException {
        List<Query> trips = new ArrayList<>();
        for (String line : Files.readAllLines(file)) {
            int[] at =
                    Stream.of(line.split(",", -1)).mapToInt(Integer::parseInt).toArray();
            trips.add(Query.between(
                    place(new Cell(at[0], at[1], at[2]), moves), place(new Cell(at[3], at[4], at[5]), moves)));
        }
        return trips;
    }

    static Cell place(Cell near, Moves moves) {
        return moves.snap(near, 3).orElse(near);
    }
}
