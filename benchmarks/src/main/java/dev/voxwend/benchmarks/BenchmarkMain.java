package dev.voxwend.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.voxwend.benchmarks.duel.DuelClock;
import dev.voxwend.benchmarks.duel.DuelRow;
import dev.voxwend.benchmarks.duel.DuelTimer;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/** Runs the benchmarks and prints their tables. The arguments are the tree, the release, and those of {@code run}. */
public final class BenchmarkMain {
    private final Path tree;
    private final Path release;
    private Path data;
    private String mode = "";
    private Pattern wanted = Pattern.compile("");
    private int leastRounds = 3;
    private DuelClock clock = DuelClock.WALL;
    private boolean buildOnly;

    private BenchmarkMain(Deque<String> arguments) {
        tree = Path.of(arguments.remove());
        release = Path.of(arguments.remove());
        data = tree.resolve("benchmarks/data");
        while (!arguments.isEmpty()) {
            String argument = arguments.remove();
            switch (argument) {
                case "--against-release", "--against-itself", "--against-rivals", "--readme", "--crowd" ->
                    mode = argument;
                case "--data" -> data = Path.of(valueOf(argument, arguments)).toAbsolutePath();
                case "--rounds" -> leastRounds = Integer.parseInt(valueOf(argument, arguments));
                case "--cpu" -> clock = DuelClock.CPU;
                case "--build-only" -> buildOnly = true;
                case "--no-build" -> buildOnly = false;
                default -> {
                    if (argument.startsWith("--")) {
                        throw new IllegalArgumentException("unknown option " + argument);
                    }
                    wanted = Pattern.compile(argument);
                }
            }
        }
    }

    private static String valueOf(String option, Deque<String> arguments) {
        if (arguments.isEmpty()) {
            throw new IllegalArgumentException(option + " needs a value");
        }
        return arguments.remove();
    }

    public static void main(String[] arguments) throws Exception {
        System.setOut(new PrintStream(System.out, true, UTF_8));
        try {
            System.exit(new BenchmarkMain(new ArrayDeque<>(List.of(arguments))).run() ? 0 : 1);
        } catch (IllegalArgumentException e) {
            System.err.println(e.getMessage() + "; see benchmarks/run --help");
            System.exit(2);
        }
    }

    private boolean run() throws Exception {
        if (!Files.isDirectory(data)) {
            System.err.println("Skipping the rows that need public files: " + data + " is no folder. Give --data DIR.");
        }
        if (mode.equals("--crowd")) {
            if (!buildOnly) {
                LiveTables.print(tree, release, data, wanted);
            }
            return true;
        }
        if (!mode.isEmpty()) {
            return duels();
        }
        if (!buildOnly) {
            jmhTables();
        }
        return true;
    }

    private boolean duels() throws Exception {
        List<DuelRow> rows = DuelTables.rows(tree, data).stream()
                .filter(row -> switch (mode) {
                    case "--readme" -> row.table().equals(RivalRows.README);
                    case "--against-rivals" -> !row.isAgainstRelease();
                    default -> row.isAgainstRelease();
                })
                .filter(row -> clock == DuelClock.WALL || !row.name().endsWith(ReleaseRows.TWO_THREADS))
                .filter(row -> wanted.matcher(row.label()).find())
                .toList();
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("no row matches " + wanted);
        }
        Path inputs = tree.resolve("benchmarks/target/inputs");
        for (DuelRow row : rows) {
            row.input().in(inputs);
            if (buildOnly) {
                System.out.println(row.label());
            }
        }
        List<String> lane = List.of(DuelLaneMain.class.getName(), tree.toString(), data.toString(), clock.name());
        try (DuelTimer timer =
                new DuelTimer(tree, mode.equals("--against-itself") ? tree : release, lane, leastRounds)) {
            return buildOnly || new DuelTables(timer, inputs).print(rows);
        }
    }

    private void jmhTables() throws IOException {
        Path scratch = Files.createTempFile("voxwend-", ".workload");
        scratch.toFile().deleteOnExit();
        RivalTables rivals = new RivalTables(wanted, scratch);
        SolverPromises promises = new SolverPromises(wanted, scratch);
        rivals.builtGraphs();
        rivals.movingAi(data);
        rivals.fields();
        promises.warmSolvers();
        promises.scaling();
        promises.games();
        promises.eachSolver();
        rivals.sixMoves();
    }
}
