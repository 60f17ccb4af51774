package dev.voxwend.benchmarks;

import static dev.voxwend.benchmarks.Contender.AUTO;
import static dev.voxwend.benchmarks.Contender.GDX_AI;
import static dev.voxwend.benchmarks.Contender.HEAP_A_STAR;
import static dev.voxwend.benchmarks.Contender.QUEUE_BFS;

import dev.voxwend.benchmarks.duel.CachedInput;
import dev.voxwend.benchmarks.duel.DuelRow;
import dev.voxwend.benchmarks.duel.Entrant;
import dev.voxwend.benchmarks.duel.Lap;
import dev.voxwend.benchmarks.duel.ProcessLap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The rows against other programs. Those of the table {@link #README} are exactly the figures that it quotes. */
final class RivalRows {
    static final String README = "README";
    static final String SAMPLE = "judge/poj-sample.in";
    static final String SCAN = "volumes/electrode.tiff";

    private static final String OTHERS = "Other rivals";

    private final List<DuelRow> rows = new ArrayList<>();

    private RivalRows() {}

    static List<DuelRow> all(Path tree, Path data) throws IOException {
        RivalRows all = new RivalRows();
        // A processor can learn the branches of a few short searches by heart, so those rows have many.
        all.routes("30%", 300, "routes in 128³ with 30% walls", HEAP_A_STAR, GDX_AI);
        all.routes("rooms", 60, "routes in 128³ of rooms", QUEUE_BFS, GDX_AI);
        all.newSolversAmongRooms();
        all.mazes();
        all.warm("no route in 256³ with 30% walls", DuelInputs.unreachable("30%", 256), QUEUE_BFS);
        for (PublicScenario scenario : PublicScenario.allIn(data)) {
            if (scenario.name().equals("Complex")) {
                all.warm("Moving AI's `Complex`", DuelInputs.queriesOf(scenario), HEAP_A_STAR);
            }
        }
        all.processes(tree.resolve("benchmarks"), data);
        return all.rows;
    }

    private void routes(String kind, int count, String name, Contender... rivals) {
        for (Contender rival : rivals) {
            warm(name, DuelInputs.reachable(kind, 128, count), rival);
        }
    }

    /** A solver keeps its jumps, so these rows show what it does before it has any. Both sides count their set-up. */
    private void newSolversAmongRooms() {
        CachedInput queries = DuelInputs.reachable("rooms", 128, 60);
        rows.add(DuelRow.of(OTHERS, "one route among rooms", queries, alone(AUTO))
                .against(QUEUE_BFS.title, alone(QUEUE_BFS)));
        rows.add(DuelRow.of(OTHERS, "the first 60 routes among rooms", queries, Entrants.withSetUp(AUTO))
                .against(QUEUE_BFS.title, Entrants.withSetUp(QUEUE_BFS)));
    }

    /** Both rows count set-up: the first for each query, and the second once for all, with the peeling of the maze. */
    private void mazes() {
        rows.add(DuelRow.of(
                        README, "one route in a perfect 128³ maze", DuelInputs.reachable("maze", 128, 30), alone(AUTO))
                .against(QUEUE_BFS.title, alone(QUEUE_BFS)));
        rows.add(DuelRow.of(
                        README,
                        "200 routes in that maze",
                        DuelInputs.reachable("maze", 128, 200),
                        Entrants.withSetUp(AUTO))
                .against(QUEUE_BFS.title, Entrants.withSetUp(QUEUE_BFS)));
    }

    private static Entrant alone(Contender contender) {
        return Entrants.warm(workload -> (start, goal) ->
                contender.setUp(workload.grid(), workload.diagonals()).cost(start, goal));
    }

    private void warm(String name, CachedInput queries, Contender rival) {
        rows.add(DuelRow.of(README, name, queries, Entrants.warm(AUTO)).against(rival.title, Entrants.warm(rival)));
    }

    private void processes(Path module, Path data) {
        Entrant cpp = input -> {
            Path program = module.resolve("target/queue_bfs");
            ProcessLap.of("g++", "-O3", "-o", program, module.resolve("process/queue_bfs.cpp"))
                    .run();
            return ProcessLap.of(program, input);
        };
        rows.add(DuelRow.of(README, "a 512³ POJ file, as a whole process", DuelInputs.dungeon(true), Entrants.dungeon())
                .against("queue BFS in C++", cpp));
        rows.add(DuelRow.of(OTHERS, "512³ POJ, one level solid", DuelInputs.dungeon(false), Entrants.dungeon())
                .against("queue BFS in C++", cpp));
        Path scan = data.resolve(SCAN);
        if (Files.exists(scan)) {
            tortuosity(README, "tortuosity of a 256³ scan, as a whole process", module, scan, 6);
            tortuosity(OTHERS, "tortuosity, 26 moves", module, scan, 26);
        }
        Path sample = data.resolve(SAMPLE);
        if (Files.exists(sample)) {
            Entrant empty = input -> ProcessLap.of(
                            ProcessLap.JAVA, "-cp", module.resolve("target/classes"), EmptyProgram.class.getName())
                    .answering(output -> Lap.NO_ANSWER);
            rows.add(DuelRow.of(OTHERS, "the sample", CachedInput.NONE, input -> ProcessLap.voxwend("solve", sample))
                    .against("an empty JVM", empty));
            rows.add(
                    DuelRow.of(OTHERS, "the sample with an option", CachedInput.NONE, Entrants.sampleWithOption(sample))
                            .against("an empty JVM", empty));
        }
    }

    private void tortuosity(String table, String name, Path module, Path scan, int moves) {
        String python = System.getenv().getOrDefault("PYTHON", "python3");
        rows.add(DuelRow.of(table, name, CachedInput.NONE, Entrants.tortuosity(scan, moves))
                .against(
                        "scikit-image",
                        input -> ProcessLap.of(python, module.resolve("process/tortuosity.py"), scan, moves)));
    }

    /** Shows what starting a JVM costs. */
    public static final class EmptyProgram {
        private EmptyProgram() {}

        public static void main(String[] arguments) {}
    }
}
