package dev.voxwend.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** What a solver promises beyond shortest routes, each as a check. */
final class Promises {
    private static final int THREADS = 8;

    private Promises() {}

    static void maxCost(SolverProvider provider, SolverTrial trial) {
        Solver solver = provider.create(trial.grid, trial.movement);
        Query query = trial.query();
        Map<Cell, Double> costs = trial.reference.costs(query.starts(), false);
        double least = SolverTrial.leastCost(query, costs);
        if (least > 0 && Double.isFinite(least)) {
            trial.checkAnswer(query, solver.solve(query.withMaxCost(least)), costs);
            assertEquals(
                    Reason.MAX_COST,
                    solver.solve(query.withMaxCost(least * 0.999)).reason(),
                    trial.on(query));
            assertEquals(Reason.MAX_COST, solver.solve(query.withMaxCost(0)).reason(), trial.on(query));
        }
    }

    /** Follows a line of 70,000 cells, which is past what 16 bits can count, and is a long sum to round. */
    static void longRoute(SolverProvider provider) {
        int length = 70_000;
        double spacing = provider.features().contains(Feature.SPACING) ? 0.1 : 1;
        Solver solver = provider.create(
                Grid.builder(length + 1, 1, 1).build(), Movement.faces().withSpacing(spacing, 1, 1));
        Query query = Query.between(new Cell(0, 0, 0), new Cell(length, 0, 0)).withMaxCost(length * spacing);
        assertEquals(
                Optional.of(length),
                solver.solve(query).route().map(Route::steps),
                "the steps along a line, with just their cost allowed");
    }

    static void threads(SolverProvider provider) throws InterruptedException, ExecutionException {
        SolverTrial trial = new SolverTrial(Set.of(), Box.sized(70, 12, 9), 3);
        List<Query> queries = Stream.generate(trial::query).limit(20).toList();
        Callable<List<Result>> answerAll = () -> {
            Solver solver = provider.create(trial.grid, trial.movement);
            return queries.stream().map(solver::solve).toList();
        };
        List<Result> alone = queries.stream()
                .map(query -> provider.create(trial.grid, trial.movement).solve(query))
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<List<Result>> together : pool.invokeAll(Collections.nCopies(THREADS, answerAll))) {
                assertEquals(alone, together.get());
            }
        } finally {
            pool.shutdown();
        }
    }

    static void slices(SolverProvider provider, SolverTrial trial) {
        Solver solver = provider.create(trial.grid, trial.movement);
        Query query = trial.query();
        Result whole = solver.solve(query);
        for (int cells : new int[] {1, 7}) {
            Search search = provider.create(trial.grid, trial.movement).begin(query);
            long slices = 1;
            while (search.advance(cells).isEmpty()) {
                slices++;
            }
            assertEquals(whole, search.cancel(), trial.on(query));
            assertTrue(slices * cells >= whole.expanded(), () -> "a slice overran its budget " + trial.on(query));
        }
    }

    static void limits(SolverProvider provider, SolverTrial trial) {
        Solver solver = provider.create(trial.grid, trial.movement);
        Query query = trial.query();
        Result whole = solver.solve(query);
        if (whole.expanded() < 2) {
            return;
        }
        solver = provider.create(trial.grid, trial.movement);
        Result half = solver.solve(query.withMaxExpanded(whole.expanded() / 2));
        assertEquals(Reason.MAX_EXPANDED, half.reason(), trial.on(query));
        assertEquals(whole.expanded() / 2, half.expanded(), trial.on(query));
        assertEquals(
                Reason.TIMEOUT, solver.solve(query.withTimeout(Duration.ZERO)).reason());
        assertEquals(
                Reason.CANCELLED,
                solver.solve(query.withCancellation(() -> true)).reason());
        Result after = solver.solve(query);
        assertEquals(whole.reason(), after.reason(), () -> "after stopped searches " + trial.on(query));
        double cost = whole.route().map(Route::cost).orElse(0.0);
        assertEquals(
                cost,
                after.route().map(Route::cost).orElse(0.0),
                cost * 1e-9,
                () -> "after stopped searches " + trial.on(query));
    }

    static void partial(SolverProvider provider, SolverTrial trial) {
        Solver solver = provider.create(trial.grid, trial.movement);
        Query anywhere = trial.query();
        Cell goal = trial.cells.get(Math.floorMod(anywhere.goals().hashCode(), trial.cells.size()));
        Query query = Query.between(anywhere.starts(), List.of(goal)).withPartialRoute();
        Map<Cell, Double> costs = trial.reference.costs(query.starts(), false);
        Result whole = solver.solve(query);
        trial.checkAnswer(query, whole, costs);
        if (costs.isEmpty()) {
            return;
        }
        if (whole.status() == Status.UNREACHABLE) {
            checkPartial(trial, query, whole, costs, costs.keySet());
        }
        List<Query> limited = new ArrayList<>(List.of(query.withMaxCost(Collections.max(costs.values()) / 3)));
        if (provider.features().contains(Feature.LIMITS)) {
            limited.add(query.withMaxExpanded(1 + whole.expanded() / 3));
        }
        for (Query each : limited) {
            List<Cell> seen = new ArrayList<>();
            Result result = solver.solve(each.withListener((x, y, z) -> seen.add(new Cell(x, y, z))));
            seen.removeIf(cell -> costs.getOrDefault(cell, 0.0) > each.maxCost() * (1 + 1e-12));
            if (result.status() != Status.FOUND) {
                checkPartial(trial, each, result, costs, seen);
            }
        }
    }

    static void fields(SolverProvider provider, SolverTrial trial) {
        Solver solver = provider.create(trial.grid, trial.movement);
        List<Cell> sources = trial.endpoints();
        DistanceField from = solver.distancesFrom(sources);
        DistanceField to = solver.distancesTo(sources);
        for (boolean toward : new boolean[] {false, true}) {
            DistanceField field = toward ? to : from;
            Map<Cell, Double> costs = trial.reference.costs(sources, toward);
            for (Cell cell : trial.cells) {
                double cost = costs.getOrDefault(cell, Double.POSITIVE_INFINITY);
                double tolerance = Double.isFinite(cost) ? cost * SolverTrial.TOLERANCE : 0;
                assertEquals(cost, field.distance(cell), tolerance, () -> "at " + cell + " " + trial);
            }
            Cell cell = trial.endpoints().get(0);
            Optional<Route> route = field.route(cell);
            assertEquals(costs.containsKey(cell), route.isPresent(), () -> "a route for " + cell + " " + trial);
            route.ifPresent(found -> {
                trial.checkSteps(found);
                assertEquals(field.distance(cell), found.cost(), found.cost() * SolverTrial.TOLERANCE);
                assertEquals(cell, toward ? found.start() : found.end());
            });
        }
    }

    private static void checkPartial(
            SolverTrial trial, Query query, Result result, Map<Cell, Double> costs, Collection<Cell> reached) {
        Cell goal = query.goals().get(0);
        Route route =
                result.partialRoute().orElseThrow(() -> new AssertionError("no partial route " + trial.on(query)));
        trial.checkSteps(route);
        double cost = costs.getOrDefault(route.end(), Double.NaN);
        assertEquals(cost, route.cost(), route.cost() * SolverTrial.TOLERANCE, () -> "not shortest " + trial.on(query));
        double nearest = reached.stream()
                .mapToDouble(cell -> trial.reference.straightLine(cell, goal))
                .min()
                .orElseThrow();
        assertEquals(
                nearest,
                trial.reference.straightLine(route.end(), goal),
                nearest * SolverTrial.TOLERANCE,
                () -> "not nearest " + trial.on(query));
    }
}
