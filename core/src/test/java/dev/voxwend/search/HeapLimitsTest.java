package dev.voxwend.search;

import static dev.voxwend.search.Meadow.at;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.move.Goal;
import dev.voxwend.move.Movement;
import java.io.File;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** Runs searches without any limit in a JVM with a small heap, and weighs what they leave behind. */
class HeapLimitsTest {
    private static final int HEAP_MEGABYTES = 64;

    @Test
    void anEndlessSearchStopsWithAReasonAndItsSolverGivesTheMemoryBack() throws IOException {
        String path = System.getProperty("java.class.path")
                + File.pathSeparator
                + Objects.requireNonNullElse(System.getProperty("jdk.module.path"), "");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + HEAP_MEGABYTES + "m",
                        "-XX:+UseSerialGC",
                        "-XX:MarkSweepDeadRatio=0",
                        "-cp",
                        path,
                        HeapLimitsTest.class.getName())
                .redirectErrorStream(true)
                .start();
        List<String> lines = new String(process.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();

        assertThat(lines).hasSize(2).allSatisfy(line -> {
            String[] parts = line.split(",", -1);
            assertThat(parts[0]).isEqualTo("max memory");
            // The world keeps its chunks, and compiled moves in up to an eighth of the heap.
            assertThat(Double.parseDouble(parts[1]))
                    .as("megabytes at the most")
                    .isBetween(3.0, HEAP_MEGABYTES * 3 / 8.0);
            assertThat(Double.parseDouble(parts[2])).as("megabytes afterwards").isLessThan(HEAP_MEGABYTES / 8.0 + 1);
        });
    }

    /** Prints, for a walker and for a flier, why the search ended, and the megabytes in use at its end and afterwards. */
    public static void main(String[] arguments) {
        for (Movement movement : List.of(Meadow.WALKER, Movement.faces())) {
            double before = megabytesInUse();
            Meadow meadow = new Meadow(15, false, builder -> builder.maxChunks(64));
            Solver solver =
                    (movement.up().isPresent() ? TestSolver.HELPED : TestSolver.PLAIN).create(meadow.grid, movement);
            Query endless = Query.toward(at(0, 0), Goal.where(cell -> false, cell -> 0));
            Search search = solver.begin(endless);
            double most = 0;
            while (search.advance(30_000).isEmpty()) {
                most = Math.max(most, megabytesInUse() - before);
            }
            System.out.println(search.cancel().reason() + "," + most + "," + (megabytesInUse() - before));
            Reference.reachabilityFence(solver);
        }
    }

    private static double megabytesInUse() {
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1048576.0;
    }
}
