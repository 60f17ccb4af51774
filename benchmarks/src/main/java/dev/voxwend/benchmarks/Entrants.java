package dev.voxwend.benchmarks;

import dev.voxwend.benchmarks.duel.Entrant;
import dev.voxwend.benchmarks.duel.Lap;
import dev.voxwend.benchmarks.duel.ProcessLap;
import dev.voxwend.benchmarks.rivals.TimedPathfinder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The kinds of work that rows are made of. The release runs them too, so they keep to its API.0. */
final class Entrants {
    private Entrants() {}

    /** A set-up and then every query of a workload. */
    static Entrant withSetUp(Contender contender) {
        return input -> {
            QueryWorkload workload = QueryWorkload.load(input);
            return () -> workload.check(contender.setUp(workload.grid(), workload.diagonals()));
        };
    }

    static Entrant warm(Contender contender) {
        return warm(workload -> contender.setUp(workload.grid(), workload.diagonals()));
    }

    /** Every query of a workload, after a set-up that is not timed. */
    static Entrant warm(Function<QueryWorkload, TimedPathfinder> setUp) {
        return input -> {
            QueryWorkload workload = QueryWorkload.load(input);
            TimedPathfinder pathfinder = setUp.apply(workload);
            return () -> workload.check(pathfinder);
        };
    }

    static Entrant batch(int threads, boolean listening) {
        return input -> {
            BatchBenchmark benchmark = new BatchBenchmark();
            benchmark.file = input.toString();
            benchmark.threads = threads;
            benchmark.listening = listening;
            benchmark.load();
            return benchmark::batch;
        };
    }

    static Entrant field() {
        return input -> new Lap() {
            private final FieldBenchmark benchmark = new FieldBenchmark();

            @Override
            public void run() {
                benchmark.auto();
            }

            @Override
            public String answer() {
                return String.valueOf(benchmark.fingerprint());
            }
        };
    }

    /** A lap is the whole series, since its cases differ widely. */
    static Entrant judgesCases(String solver, int moves) {
        return input -> new Lap() {
            private final EachSolverBenchmark benchmark = EachSolverBenchmark.of(solver, moves);
            private final EachSolverBenchmark.JudgesCases cases = new EachSolverBenchmark.JudgesCases();
            private double total;

            @Override
            public void run() {
                total = 0;
                for (int i = 0; i < EachSolverBenchmark.JUDGES_CASES; i++) {
                    total += benchmark
                            .judgesCase(cases)
                            .route()
                            .map(route -> route.cost())
                            .orElse(-1.0);
                }
            }

            @Override
            public String answer() {
                return rounded(total);
            }
        };
    }

    static Entrant dungeon() {
        return input -> ProcessLap.voxwend("solve", input).withVariable("VOXWEND_OPTS", "-Xmx512m");
    }

    static Entrant sampleWithOption(Path sample) {
        return input -> ProcessLap.voxwend("solve", "--solver", "bfs", "--max-cost", "99", sample);
    }

    static Entrant tortuosity(Path scan, int moves) {
        return input -> ProcessLap.voxwend("tortuosity", scan, "--moves", moves, "--corners", "cut")
                .answering(Entrants::firstDecimal);
    }

    static Entrant weightedField(int moves) {
        return input -> ProcessLap.voxwend("distances", input, "--weights", "--moves", moves, "--from", "0,0,0")
                .answering(Entrants::sumOfDistances);
    }

    private static String firstDecimal(Path output) throws IOException {
        return Pattern.compile("\\d+\\.\\d+")
                .matcher(Files.readString(output))
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElseThrow();
    }

    private static String sumOfDistances(Path array) throws IOException {
        byte[] bytes = Files.readAllBytes(array);
        int length = Float.BYTES * DuelInputs.WEIGHTS_SIDE * DuelInputs.WEIGHTS_SIDE * DuelInputs.WEIGHTS_SIDE;
        FloatBuffer distances = ByteBuffer.wrap(bytes, bytes.length - length, length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
        double sum = 0;
        while (distances.hasRemaining()) {
            sum += distances.get();
        }
        return rounded(sum);
    }

    /** Equally short routes may add up their moves in another order. */
    private static String rounded(double sum) {
        return String.format(Locale.ROOT, "%.9e", sum);
    }
}
