package dev.voxwend.solvers.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.search.Solvers;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A campaign notices faults of every kind, and makes them small. */
class FaultFindingTest {
    @Test
    void aFaultAtTheEdgeOfAWordIsFoundAndShrunk() {
        Method faulty = new Method(
                "faulty",
                Set.of(Feature.LIMITS),
                Method.Shows.RESULTS,
                (grid, movement) -> new Relay(Solvers.load().named("bfs").algorithm(grid, movement)) {
                    @Override
                    public void start(Job job) {
                        super.start(job);
                        if (job.goals().get(0).x() - grid.bounds().min().x() == 64) {
                            job.exhausted();
                        }
                    }
                });
        for (int round = 0; round < 200; round++) {
            Case tried = new RandomCases(1, round, 500).asCase();
            try {
                new Referee(tried, new Tally()).check(faulty);
            } catch (AssertionError failure) {
                String test = Campaign.shrunk(tried, faulty, failure);
                assertTrue(test.contains("new World(65, 1, 1);") && test.contains(".to(64,0,0)"), test);
                return;
            }
        }
        fail("the fault was not found");
    }

    @Test
    void theWatchdogReportsAHangAndAFullHeapAndCarriesOn() {
        try (Watchdog watchdog = new Watchdog(Duration.ofMillis(10))) {
            assertTrue(watchdog.failureOf(FaultFindingTest::hang)
                    .orElseThrow()
                    .getMessage()
                    .startsWith("no answer"));
        }
        try (Watchdog watchdog = new Watchdog(Duration.ofSeconds(30))) {
            Optional<Throwable> full = watchdog.failureOf(
                    () -> LongStream.of(new long[Integer.MAX_VALUE]).sum());
            assertEquals(OutOfMemoryError.class, full.orElseThrow().getClass());
            Request across = new Request(Request.Kind.ROUTE).from(0, 0, 0).to(2, 0, 0);
            Case plain = new Case(new World(3, 1, 1), Movement.neighbours(6), across);
            assertEquals(Optional.empty(), watchdog.failureOf(() -> plain.check("auto")));
        }
    }

    private static void hang() {
        try {
            Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
