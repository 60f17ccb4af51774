package dev.voxwend.benchmarks.live;

import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Measures one side on one terrain, in a JVM of its own, and prints a line of a name and numbers for each measurement. The
 * arguments are the region file, the folder of its trips, "tree" or "release", and the names of the measurements.
 */
public final class LiveMain {
    private static final int ROUNDS = 3;

    /** The tree is warm once it has its border tables, which takes about this many crossings. */
    private static final int CROSSINGS_TO_WARM = 32;

    /** A walk of 2,000 blocks can take many seconds, so the rounds also end when so much time has gone. */
    private static final double MOST_MILLIS_TO_WARM = 25_000;

    private static final double MOST_MILLIS_TO_MEASURE = 3000;

    private final LiveTerrain terrain;
    private final Path folder;
    private final boolean isTree;
    private final LazyWorld world;

    private LiveMain(LiveTerrain terrain, Path folder, boolean isTree) {
        this.terrain = terrain;
        this.folder = folder;
        this.isTree = isTree;
        world = terrain.newWorld();
    }

    public static void main(String[] arguments) throws IOException {
        LiveMain main = new LiveMain(
                new LiveTerrain(Path.of(arguments[0])), Path.of(arguments[1]), arguments[2].equals("tree"));
        for (String name : Arrays.asList(arguments).subList(3, arguments.length)) {
            StringBuilder line = new StringBuilder(name);
            for (double number : main.measure(name)) {
                line.append(' ').append(number);
            }
            System.out.println(line);
        }
    }

    /** Returns this thread's processor time in nanoseconds. */
    public static long now() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private double[] measure(String name) throws IOException {
        terrain.clear();
        String kind = name.replaceAll("\\d", "");
        int blocks = kind.equals(name) ? 500 : Integer.parseInt(name.substring(kind.length()));
        List<Query> trips = trips(blocks);
        return switch (kind) {
            case "walk" -> warm(blocks == 500 ? trips.subList(0, 6) : trips, blocks, query -> query);
            case "slack" -> warm(trips, blocks, query -> query.withSlack(0.5));
            case "cold" -> cold(trips);
            case "crowd" -> new CrowdPlay(terrain, world, trips, isTree).play(isTree ? 50 : 10, isTree ? 150 : 20);
            case "repair" ->
                TreeOnly.repair(terrain, world, trips.get(0).starts().get(0));
            case "memory" -> TreeOnly.memory(terrain, trips.get(0).starts().get(0));
            case "restless" -> TreeOnly.restless(terrain, trips);
            default -> throw new IllegalArgumentException("no measurement is called " + name);
        };
    }

    private List<Query> trips(int blocks) throws IOException {
        Path file = folder.resolve(blocks + ".csv");
        if (!Files.exists(file)) {
            Files.createDirectories(folder);
            Trips.write(terrain, blocks, blocks <= 30 ? 200 : blocks <= 500 ? 19 : 1, file);
        }
        return Trips.read(file, Moves.on(world.grid(), terrain.player));
    }

    /** Returns the median round's mean time for a trip in ms, and the mean cost and count of expanded cells. */
    private double[] warm(List<Query> trips, int blocks, UnaryOperator<Query> shape) {
        Solver solver = terrain.solverOn(world);
        boolean isQuick = isTree || blocks <= 30;
        rounds(solver, trips, shape, isQuick ? CROSSINGS_TO_WARM : 1, MOST_MILLIS_TO_WARM);
        return rounds(solver, trips, shape, isQuick ? 2 * ROUNDS + 1 : ROUNDS, MOST_MILLIS_TO_MEASURE);
    }

    private static double[] rounds(
            Solver solver, List<Query> trips, UnaryOperator<Query> shape, int most, double mostMillis) {
        double[] millis = new double[most];
        double cost = 0;
        long expanded = 0;
        int round = 0;
        for (long first = now(); round < most && (now() - first) / 1e6 < mostMillis; round++) {
            cost = 0;
            expanded = 0;
            long began = now();
            for (Query trip : trips) {
                Result result = solver.solve(shape.apply(trip));
                cost += result.route().map(Route::cost).orElse(Double.NaN);
                expanded += result.expanded();
            }
            millis[round] = (now() - began) / 1e6 / trips.size();
        }
        return new double[] {median(Arrays.copyOf(millis, round)), cost / trips.size(), (double) expanded / trips.size()
        };
    }

    /** Each trip gets a world that has loaded nothing. The JVM is warm from the rounds before. */
    private double[] cold(List<Query> all) {
        List<Query> trips = all.size() > 100 ? all : all.subList(0, Math.min(2, all.size()));
        double[] millis = new double[ROUNDS];
        for (int round = -1; round < ROUNDS; round++) {
            long began = now();
            trips.forEach(trip -> terrain.solverOn(terrain.newWorld()).solve(trip));
            millis[Math.max(0, round)] = (now() - began) / 1e6 / trips.size();
        }
        return new double[] {median(millis)};
    }

    static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }
}
