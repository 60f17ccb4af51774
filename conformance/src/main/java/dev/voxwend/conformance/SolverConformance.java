package dev.voxwend.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Holds a solver to an independent Dijkstra on seeded random grids, under the features that it
 * declares in many combinations, and to the promises that come with each feature.
 *
 * <pre>{@code
 * class MySolverTest extends SolverConformance {
 *     protected SolverProvider provider() {
 *         return new MySolverProvider();
 *     }
 * }
 * }</pre>
 */
public abstract class SolverConformance {
    private static final int LEAST_TRIALS = 300;
    private static final List<Feature> COMBINED = List.of(
            Feature.MOVES_18,
            Feature.MOVES_26,
            Feature.CUT_CORNERS,
            Feature.SPACING,
            Feature.WEIGHTS,
            Feature.LARGE_AGENTS,
            Feature.WALKING,
            Feature.LAZY_WORLDS,
            Feature.MANY_ENDPOINTS);

    /** Makes the suite. */
    protected SolverConformance() {}

    /** Returns the provider to test. */
    protected abstract SolverProvider provider();

    @Test
    void isFoundUnderItsName() {
        SolverProvider provider = provider();
        assertTrue(provider.name().matches("[a-z0-9][a-z0-9._-]*"), "a name is lower case, without spaces or commas");
        assertFalse(provider.description().isBlank(), "a solver needs a description");
        SolverProvider found =
                Solvers.load(provider.getClass().getClassLoader()).named(provider.name());
        assertEquals(provider.getClass(), found.getClass());
    }

    @Test
    void isExactUnderEveryCombinationOfItsFeatures() {
        trials(2 * combinations().size() + LEAST_TRIALS).forEach(trial -> checkQueries(trial, 2));
    }

    @Test
    void isExactAcrossTheEndsOfWords() {
        long seed = 0;
        for (Set<Feature> features : List.of(Set.<Feature>of(), Set.of(Feature.MOVES_26))) {
            for (int side :
                    provider().features().containsAll(features) ? List.of(63, 64, 65, 128, 129) : List.<Integer>of()) {
                for (Box size : List.of(
                        Box.sized(side, 5, 3), Box.sized(3, side, 4), Box.sized(4, 3, side), Box.sized(side, 9, 1))) {
                    checkQueries(new SolverTrial(features, size, seed++), 4);
                }
            }
        }
    }

    /** Walls that nearly cut a level in two force detours, and those to a word's first or last cell cross into the next. */
    @Test
    void isExactToTheEdgesOfWordsAmongDenseWalls() {
        long seed = 0;
        for (Set<Feature> features : List.of(Set.<Feature>of(), Set.of(Feature.MOVES_26))) {
            for (int i = 0; provider().features().containsAll(features) && i < 30; i++) {
                SolverTrial trial =
                        new SolverTrial(features, Box.sized(68 + i % 5, 7 + i % 4, 1), seed++, 0.2, 0.25, 0.3);
                Solver solver = provider().create(trial.grid, trial.movement);
                for (Cell start : List.of(
                        trial.endpoints().get(0),
                        trial.endpoints().get(0),
                        trial.endpoints().get(0))) {
                    Map<Cell, Double> costs = trial.reference.costs(List.of(start), false);
                    for (Cell goal : trial.onEdges()) {
                        Query query = Query.between(start, goal);
                        trial.checkAnswer(query, solver.solve(query), costs);
                    }
                }
            }
        }
    }

    @Test
    void isExactOnThinGrids() {
        long seed = 0;
        for (Box size : List.of(
                Box.sized(1, 1, 1),
                Box.sized(4097, 1, 1),
                Box.sized(1, 257, 1),
                Box.sized(1, 1, 257),
                Box.sized(1, 9, 65))) {
            checkQueries(new SolverTrial(Set.of(), size, seed++, 0), 1);
        }
        Promises.longRoute(provider());
    }

    @TestFactory
    Stream<DynamicTest> keepsThePromisesOfItsFeatures() {
        SolverProvider provider = provider();
        List<DynamicTest> tests = new ArrayList<>();
        tests.add(dynamicTest("greatest cost", () -> trials(100).forEach(trial -> Promises.maxCost(provider, trial))));
        tests.add(dynamicTest("threads", () -> Promises.threads(provider)));
        if (provider.features().contains(Feature.LIMITS)) {
            tests.add(dynamicTest("slices", () -> trials(100).forEach(trial -> Promises.slices(provider, trial))));
            tests.add(dynamicTest("limits", () -> trials(100).forEach(trial -> Promises.limits(provider, trial))));
        }
        if (provider.features().contains(Feature.PARTIAL_ROUTES)) {
            tests.add(dynamicTest(
                    "partial routes", () -> trials(150).forEach(trial -> Promises.partial(provider, trial))));
        }
        if (provider.features().contains(Feature.DISTANCE_FIELDS)) {
            tests.add(dynamicTest(
                    "fields",
                    () -> trials(200)
                            .filter(trial -> !trial.grid.isLazy())
                            .forEach(trial -> Promises.fields(provider, trial))));
        }
        GameRules.FEATURES.stream()
                .filter(provider.features()::contains)
                .forEach(feature -> tests.add(dynamicTest(
                        feature.toString(),
                        () -> trials(60).forEach(trial -> new GameRules(trial, feature).check(provider)))));
        return tests.stream();
    }

    /** One solver answers them all, so state that is left over from a query shows up as a wrong answer. */
    private void checkQueries(SolverTrial trial, int startSets) {
        Solver solver = provider().create(trial.grid, trial.movement);
        for (int i = 0; i < startSets; i++) {
            List<Cell> starts = trial.endpoints();
            Map<Cell, Double> costs = trial.reference.costs(starts, false);
            for (int j = 0; j < 6; j++) {
                Query query = Query.between(starts, j == 0 ? starts : trial.endpoints());
                Result result = solver.solve(query);
                trial.checkAnswer(query, result, costs);
                // A solver may keep what it has learnt, and then take less work or another route of the same cost.
                trial.checkAnswer(query, solver.solve(query), costs);
            }
        }
    }

    /** Goes through the combinations by a prime stride, with the plain case between, which most queries are. */
    private Stream<SolverTrial> trials(int count) {
        List<Set<Feature>> combinations = combinations();
        return Stream.iterate(0, seed -> seed + 1)
                .limit(count)
                .map(seed -> SolverTrial.small(
                        seed % 4 == 3 ? Set.of() : combinations.get((seed - seed / 4) * 101 % combinations.size()),
                        seed));
    }

    private List<Set<Feature>> combinations() {
        List<Feature> declared =
                COMBINED.stream().filter(provider().features()::contains).toList();
        List<Set<Feature>> combinations = new ArrayList<>();
        for (int members = 0; members < 1 << declared.size(); members++) {
            Set<Feature> features = new HashSet<>();
            for (int i = 0; i < declared.size(); i++) {
                if ((members >> i & 1) != 0) {
                    features.add(declared.get(i));
                }
            }
            if (!features.containsAll(Set.of(Feature.MOVES_18, Feature.MOVES_26))) {
                combinations.add(features);
            }
        }
        return combinations;
    }
}
