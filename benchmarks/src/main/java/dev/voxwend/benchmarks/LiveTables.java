package dev.voxwend.benchmarks;

import static com.google.common.base.Preconditions.checkState;
import static dev.voxwend.benchmarks.MarkdownTable.number;
import static dev.voxwend.benchmarks.MarkdownTable.ratio;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.voxwend.benchmarks.live.LiveMain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Prints the table of walkers and crowds in a lazy world, from runs of {@link LiveMain} on the tree and on the release. */
final class LiveTables {
    private static final List<String> REGIONS = List.of(RegionTerrain.FILE, "minecraft/1.19.4/r.0.0.mca");

    private final Path tree;
    private final Path release;
    private final Path data;
    private final MarkdownTable table;

    private LiveTables(Path tree, Path release, Path data, Pattern wanted) {
        this.tree = tree;
        this.release = release;
        this.data = data;
        table = new MarkdownTable(wanted, "A lazy world, release / tree", "1.16 terrain", "1.19 terrain");
    }

    static void print(Path tree, Path release, Path data, Pattern wanted) throws IOException {
        LiveTables tables = new LiveTables(tree, release, data, wanted);
        for (int blocks : List.of(30, 500, 2000)) {
            tables.row("exact walks of " + blocks + " blocks, ms", "walk" + blocks, true, LiveTables::firstRatio);
            tables.row("the same " + blocks + " with slack 0.5, ms", "slack" + blocks, true, LiveTables::firstRatio);
        }
        for (int blocks : List.of(30, 500)) {
            tables.row(
                    "a first walk of " + blocks + " in a cold world, ms",
                    "cold" + blocks,
                    true,
                    LiveTables::firstRatio);
        }
        tables.row(
                "10,000 mobs: mean tick, ms; the tree's p99",
                "crowd",
                true,
                (old, now) -> firstRatio(old, now) + "; " + number(now[1]));
        tables.row(
                "a 256² field: measured / repaired, ms",
                "repair",
                false,
                (old, now) -> firstRatio(now, new double[] {now[1]}));
        tables.row("memory for a column, KB", "memory", false, (old, now) -> number(now[0]));
        tables.row(
                "19 sliced walks, edited every tick: arrived; mean and worst ticks against a quiet world",
                "restless",
                false,
                (old, now) -> number(now[0]) + "; " + ratio(now[1]) + ", " + ratio(now[2]));
    }

    private static String firstRatio(double[] old, double[] now) {
        return number(old[0]) + " / " + number(now[0]) + " = " + ratio(old[0] / now[0]);
    }

    private void row(String name, String measurement, boolean onRelease, BiFunction<double[], double[], String> cell)
            throws IOException {
        table.row(name, () -> {
            List<String> cells = new ArrayList<>();
            for (String region : REGIONS) {
                // The tree goes first, since it chooses the trips.
                double[] now = measure(region, measurement, true);
                cells.add(cell.apply(onRelease ? measure(region, measurement, false) : now, now));
            }
            return cells;
        });
    }

    private double[] measure(String region, String measurement, boolean onTree) throws IOException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx4g",
                        "-XX:+UseSerialGC",
                        "-XX:MarkSweepDeadRatio=0",
                        "-cp",
                        tree + "/benchmarks/target/benchmarks.jar:" + (onTree ? tree : release)
                                + "/benchmarks/target/lib/*",
                        LiveMain.class.getName(),
                        data.resolve(region).toString(),
                        tree + "/benchmarks/target/inputs/trips-" + REGIONS.indexOf(region),
                        onTree ? "tree" : "release",
                        measurement)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String line = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        checkState(line.startsWith(measurement + " "), "the measurement %s failed", measurement);
        return Stream.of(line.split(" ", -1))
                .skip(1)
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
