package dev.voxwend.solvers.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.collect.Iterables;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The first rounds of one campaign, on small worlds. */
class CampaignTest {
    private static final long SEED = 1;

    /** A mutant need only fail, so no time goes into shrinking its case or into waiting for it. */
    private static final boolean MUTATED = Boolean.getBoolean("voxwend.mutated");

    private static final int ROUNDS = Integer.getInteger("voxwend.rounds", 60);
    private static final int MOST_CELLS = 2400;
    private static final int MOST_CELLS_WITH_STATES = 130;
    private static final List<RandomCases> CASES = LongStream.range(0, ROUNDS)
            .mapToObj(round -> new RandomCases(SEED, round, MOST_CELLS))
            .toList();

    /** The rules combine in so many ways that they need more rounds, which then have to be tiny. */
    private static final List<RandomCases> WITH_RULES = LongStream.range(0, 3L * ROUNDS)
            .mapToObj(round -> new RandomCases(SEED + 1, round, 750, 0.15, 0.3, 0.5))
            .toList();

    @BeforeAll
    static void takeLessLand() {
        LiveLand.widest = 56;
        EditAudit.trials = 4;
        Audits.casesPerLandscape = 4;
    }

    @TestFactory
    Stream<DynamicTest> everyMethodAgreesWithTheReference() {

        return Method.all().stream()
                .filter(method -> method.name().matches(System.getProperty("voxwend.methods", ".*")))
                .map(method -> dynamicTest(method.name(), () -> play(method)));
    }

    private static void play(Method method) {
        Tally tally = new Tally();
        try (Watchdog watchdog = new Watchdog(Duration.ofSeconds(MUTATED ? 1 : 30))) {
            for (RandomCases made :
                    Set.of("moves", "auto", "states", "states-places", "states-places-kept", "states-fields")
                                    .contains(method.name())
                            ? Iterables.concat(CASES, WITH_RULES)
                            : CASES) {
                // The textbook search over states is slow, so only the tiniest worlds fit into a quick run.
                if (method.name().startsWith("states")
                        && !method.name().equals(StatesCheck.WALLS)
                        && made.reference.world.cells.length > MOST_CELLS_WITH_STATES) {
                    continue;
                }
                watchdog.failureOf(() -> new Referee(made.reference, made.requests, tally).check(method))
                        .ifPresent(failure ->
                                fail(MUTATED ? "" : "\n" + Campaign.shrunk(made.asCase(), method, failure), failure));
            }
        }
        assertTrue(tally.solves() > 0, "no round suited this method");
    }

    @Test
    void theCasesHoldEveryKindOfStep() {
        Set<String> kinds = new HashSet<>();
        for (RandomCases made : CASES) {
            ReferenceMover mover = made.reference.moves.mover;
            IntStream.range(0, made.reference.world.cells.length)
                    .filter(mover::canOccupy)
                    .forEach(cell -> mover.forEachFrom(cell, (to, cost, kind) -> kinds.add(kind)));
        }
        kinds.remove(ReferenceMover.ANY_KIND);
        assertEquals(Set.of("move", "link", "rule", "walk", "climb", "fall", "ladder", "swim", "jump", "door"), kinds);
    }
}
