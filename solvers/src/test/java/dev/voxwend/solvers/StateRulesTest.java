package dev.voxwend.solvers;

import static dev.voxwend.solvers.Fixtures.ORIGIN;
import static dev.voxwend.solvers.Fixtures.solver;
import static dev.voxwend.solvers.Fixtures.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.analysis.Components;
import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Link;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StateRule;
import dev.voxwend.move.StepKind;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Index;
import dev.voxwend.search.Planner;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import dev.voxwend.search.UnsupportedFeatureException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the campaign cannot show of routes with a memory: the work that they take, their limits, and their refusals. */
class StateRulesTest {
    private static final SolverProvider AUTO = Solvers.load().named("auto");
    private static final int WATER = 1;
    private static final int KEY = 2;
    private static final int LOCK = 3;
    private static final Grid OPEN = Grid.builder(9, 9, 1).build();
    private static final Movement SWIMMER = Movement.faces()
            .withLegend(Legend.empty().with(WATER, Meaning.WATER))
            .withSwimming(true);

    /** A lake five cells wide lies across the way along x. A path leads round it, in the last row. */
    private static Grid lake() {
        GridBuilder grid = Grid.builder(20, 6, 1);
        IntStream.range(0, 25).forEach(i -> grid.type(8 + i % 5, i / 5, 0, WATER));
        return grid.build();
    }

    private static double cost(Result result) {
        return result.route().orElseThrow().cost();
    }

    @Test
    void breathCostsNoSearchWhileItLasts() {
        Result plain = solver("auto", lake(), SWIMMER).solve(to(19, 0, 0));
        Result held = solver("auto", lake(), SWIMMER.withBreath(5)).solve(to(19, 0, 0));
        assertThat(held).isEqualTo(plain);
        assertThat(held.route().orElseThrow().states().byName().get("underwater"))
                .contains(5L);
        assertThat(cost(solver("auto", lake(), SWIMMER.withBreath(4)).solve(to(19, 0, 0))))
                .isEqualTo(29);
    }

    @Test
    void aFieldCountsBreath() {
        Cell far = new Cell(19, 0, 0);
        for (int breath = 4; breath <= 5; breath++) {
            DistanceField field =
                    solver("auto", lake(), SWIMMER.withBreath(breath)).distancesTo(List.of(far));
            assertThat(field.distance(ORIGIN)).isEqualTo(breath == 5 ? 19 : 29);
            assertThat(field.distance(8, 0, 0)).isEqualTo(11);
            assertThat(Stream.iterate(
                            ORIGIN, Objects::nonNull, at -> field.nextStep(at).orElse(null)))
                    .hasSize(breath == 5 ? 20 : 30)
                    .endsWith(far);
        }
    }

    @Test
    void anIndexServesLegsAndRoutesThatObeyTheRules() {
        Movement breathing = SWIMMER.withBreath(4);
        Solver solver = Index.prepare(AUTO, lake(), breathing).create(lake(), breathing);
        assertThat(solver.solve(to(7, 5, 0).withVia(List.of(new Cell(0, 5, 0)))).solver())
                .isEqualTo("index");
        assertThat(solver.solve(to(19, 0, 0)).solver()).isEqualTo("astar");
        assertThat(solver.cost(ORIGIN, new Cell(19, 0, 0))).isEqualTo(29);
    }

    @Test
    void waypointsAloneTakeTheFastPathsOfAnySolver() {
        List<Cell> via = List.of(new Cell(8, 0, 0), new Cell(0, 8, 0));
        for (String name : List.of("bfs", "jps", "sweep")) {
            assertThat(cost(solver(name, OPEN, Movement.faces())
                            .solve(to(8, 8, 0).withVia(via))))
                    .isEqualTo(32);
        }
        Result straight = solver("auto", OPEN, Movement.neighbours(26))
                .solve(to(8, 8, 0).withVia(via).withAnyAngle());
        assertThat(straight.route().orElseThrow().cells()).hasSize(4).containsSequence(via);
    }

    @Test
    void sixteenWaypointsAreVisitedInTheBestOrder() {
        List<Cell> rim = new ArrayList<>();
        for (int i = 1; i <= 4; i++) {
            int at = 2 * i - 1;
            rim.addAll(List.of(new Cell(at, 0, 0), new Cell(8, at, 0), new Cell(at, 8, 0), new Cell(0, at, 0)));
        }
        Collections.shuffle(rim, new Random(1));
        assertThat(cost(solver("auto", OPEN, Movement.faces()).solve(to(0, 0, 0).withViaInAnyOrder(rim))))
                .isEqualTo(32);
        rim.add(new Cell(4, 4, 0));
        assertThatThrownBy(() -> to(0, 0, 0).withViaInAnyOrder(rim)).hasMessageContaining("at most 16");
    }

    @Test
    void aBlockedWaypointIsNamedAndAWallMayBeTheGoalOfABreaker() {
        Grid grid = OPEN.toBuilder().block(4, 0, 0).build();
        Cell wall = new Cell(4, 0, 0);
        assertThat(solver("auto", grid, Movement.faces())
                        .solve(to(8, 0, 0).withVia(List.of(wall)))
                        .reason())
                .isEqualTo(Reason.BLOCKED_WAYPOINT);
        Solver miner = solver("auto", grid, Movement.faces().withBreaks(1, 2));
        Route dug = miner.solve(to(4, 0, 0)).route().orElseThrow();
        assertThat(dug.cost()).isEqualTo(6);
        assertThat(dug.kinds()).endsWith(StepKind.MOVE, StepKind.BREAK);
        assertThat(dug.states().describe(4)).isEqualTo("1 of 1 walls broken");
        assertThat(miner.solve(Query.between(wall, ORIGIN)).reason()).isEqualTo(Reason.BLOCKED_START);
    }

    @Test
    void manyKeysDoNotMultiplyTheCorridors() {
        Grid maze = Grid.builder(21, 21, 1)
                .block(Box.between(new Cell(10, 19, 0), new Cell(20, 19, 0)))
                .build();
        Cell exit = new Cell(20, 20, 0);
        List<Cell> way = solver("auto", maze, Movement.faces())
                .solve(Query.between(ORIGIN, exit))
                .route()
                .orElseThrow()
                .cells();
        Random random = new Random(2);
        GridBuilder locked = maze.toBuilder();
        Movement movement = Movement.faces();
        for (int key = 1; key <= 8; key++) {
            Cell lock = way.get(way.size() - 1 - key);
            Cell place = Fixtures.openCell(maze.crop(Box.sized(21, 18, 1)), random);
            locked.type(place.x(), place.y(), 0, key).type(lock.x(), lock.y(), 0, 10 + key);
            movement = movement.withKey(key, 10 + key);
        }
        Result overCells = solver("dijkstra", locked.build(), movement).solve(Query.between(ORIGIN, exit));
        Solver solver = solver("auto", locked.build(), movement);
        Result overPlaces = solver.solve(Query.between(ORIGIN, exit));
        assertThat(cost(overPlaces)).isEqualTo(cost(overCells));
        Query limited = Query.between(ORIGIN, exit).withMaxExpanded(overPlaces.expanded() - 1);
        assertThat(solver.solve(limited).reason())
                .as("a limit stops a solver that has kept its legs, as it would a new one")
                .isEqualTo(Reason.MAX_EXPANDED);
        assertThat(overPlaces.expanded()).isLessThan(overCells.expanded() / 3);
        Search sliced = solver.begin(Query.between(ORIGIN, exit));
        Optional<Result> result = Optional.empty();
        while (result.isEmpty()) {
            result = sliced.advance(7);
        }
        assertThat(result.get().route()).isEqualTo(overPlaces.route());
        // The rooms of the keys and locks have been kept.
        assertThat(result.get().expanded()).isLessThan(overPlaces.expanded() / 2);
    }

    @Test
    void manyWallsToBreakDoNotMultiplyTheCells() {
        for (int seed = 0; seed < 4; seed++) {
            Box size = Box.sized(120, 90, 1);
            Grid grid = (seed % 2 == 0 ? Mazes.perfect(size, seed) : Mazes.random(size, 0.42, seed))
                    .grid().toBuilder().open(0, 0, 0).build();
            Movement miner = Movement.faces().withBreaks(6, seed < 2 ? 0 : 2.5);
            Result unguided = solver("dijkstra", grid, miner).solve(to(119, 89, 0));
            Result guided = solver("auto", grid, miner).solve(to(119, 89, 0));
            assertThat(cost(guided)).isEqualTo(cost(unguided));
            assertThat(guided.expanded()).isLessThan(unguided.expanded() / 5);
        }
    }

    @Test
    void longLinksInOneDirectionAreNoTurn() {
        Grid wide = LazyWorld.builder(Box.sized(100_000, 100_000, 1), chunk -> {})
                .build()
                .grid();
        List<Cell> stops =
                List.of(ORIGIN, new Cell(9001, 5000, 0), new Cell(27_003, 15_000, 0), new Cell(36_004, 20_001, 0));
        List<Link> links = IntStream.range(0, 3)
                .mapToObj(i -> new Link(stops.get(i), stops.get(i + 1), 1))
                .toList();
        Solver solver = solver("auto", wide, Movement.faces().withLinks(links).withTurnCost(0.25));
        assertThat(cost(solver.solve(Query.between(ORIGIN, stops.get(3))))).isEqualTo(3.25);
    }

    @Test
    void aRouteKnowsWhetherTheKeysThatItHoldsStillServe() {
        Grid grid = Grid.builder(9, 1, 1).type(2, 0, 0, KEY).type(6, 0, 0, LOCK).build();
        Movement movement = Movement.faces().withKey(KEY, LOCK);
        Route route = solver("auto", grid, movement).solve(to(8, 0, 0)).route().orElseThrow();
        Moves keyTaken = Moves.on(grid.toBuilder().type(2, 0, 0, 0).build(), movement);
        assertThat(route.isLegalFrom(1, keyTaken)).isFalse();
        assertThat(route.isLegalFrom(2, keyTaken)).isTrue();
    }

    @Test
    void aLockThatAppearsDuringASearchIsNotWalkedThrough() {
        AtomicBoolean locked = new AtomicBoolean();
        Box corridor = Box.sized(60, 1, 1);
        LazyWorld world = LazyWorld.builder(corridor, chunk -> {
                    if (chunk.bounds().contains(ORIGIN)) {
                        chunk.type(0, 0, 0, KEY).type(8, 0, 0, locked.get() ? LOCK : 0);
                    }
                })
                .build();
        Search search = solver("auto", world.grid(), Movement.faces().withKey(KEY, LOCK))
                .begin(Query.between(new Cell(5, 0, 0), new Cell(59, 0, 0)));
        assertThat(search.advance(20)).isEmpty();
        locked.set(true);
        world.invalidate(corridor);
        assertThat(cost(search.advance(Long.MAX_VALUE).orElseThrow())).isEqualTo(64);
    }

    @Test
    void aPlannerSharesNoSearchThatTheRulesForbid() {
        Grid walled = lake().toBuilder()
                .block(Box.between(new Cell(15, 0, 0), new Cell(15, 4, 0)))
                .build();
        for (Movement movement : List.of(SWIMMER.withBreath(4), SWIMMER.withBreaks(1, 0), SWIMMER.withTurnCost(3))) {
            Solver alone = solver("auto", walled, movement);
            Planner planner = Planner.ticked(() -> AUTO.create(walled, movement), 2);
            for (int tick = 0; tick < 3; tick++) {
                List<Query> queries = IntStream.range(0, 30)
                        .mapToObj(i -> Query.between(new Cell(i % 6, i / 6, 0), new Cell(19, 0, 0)))
                        .toList();
                List<CompletableFuture<Result>> answers =
                        queries.stream().map(planner::submit).toList();
                while (!answers.stream().allMatch(CompletableFuture::isDone)) {
                    planner.advance(Duration.ofMillis(50));
                }
                for (int i = 0; i < queries.size(); i++) {
                    assertThat(cost(answers.get(i).join())).isEqualTo(cost(alone.solve(queries.get(i))));
                }
            }
        }
    }

    @Test
    void whatCannotTakeARuleDeclinesItByName() {
        Grid typed = lake();
        Map.of(
                        "keys", SWIMMER.withKey(KEY, LOCK),
                        "broken walls", SWIMMER.withBreaks(1, 0),
                        "turn costs", SWIMMER.withTurnCost(1),
                        "a limit on turns", SWIMMER.withMaxTurns(1),
                        "breath", SWIMMER.withBreath(1),
                        "state rules", SWIMMER.withStateRule((grid, from, state, to) -> 0))
                .forEach((name, movement) -> {
                    assertThatThrownBy(() -> solver("bfs", typed, movement))
                            .isInstanceOf(UnsupportedFeatureException.class)
                            .hasMessageContaining(name);
                    assertThatThrownBy(() -> Components.of(typed, movement)).hasMessageContaining(name);
                });
        Solver turning = solver("auto", OPEN, Movement.faces().withTurnCost(2));
        assertThatThrownBy(() -> turning.distancesFrom(List.of(ORIGIN))).hasMessageContaining("turn cost");
        assertThatThrownBy(() -> turning.solve(Query.fieldTo(List.of(ORIGIN)))).hasMessageContaining("turn cost");
        assertThatThrownBy(() -> turning.solve(to(3, 3, 0).withAnyAngle())).hasMessageContaining("turn cost");
        assertThatThrownBy(
                        () -> turning.solve(to(3, 3, 0).withVia(List.of(ORIGIN)).withPartialRoute()))
                .hasMessageContaining("waypoints");
        assertThatThrownBy(() -> Index.prepare(AUTO, OPEN, Movement.faces().withBreaks(1, 0)))
                .hasMessageContaining("broken walls");
        assertThatThrownBy(() -> solver(
                        "auto", OPEN, Movement.faces().withWalking(Axis.Y, 1, 1).withBreaks(1, 0)))
                .hasMessageContaining("does not walk");
    }

    @Test
    void aRuleThatBreaksItsContractIsToldSo() {
        AtomicLong calls = new AtomicLong();
        Map.<String, StateRule>of(
                        "a state must be zero or more", (grid, from, state, to) -> -7,
                        "whatever it remembers must be in its state",
                                (grid, from, state, to) -> calls.incrementAndGet(),
                        "an extra cost must be from 0", new Clock(-0.5, false),
                        "adds NaN", new Clock(Double.NaN, false),
                        "dominates", new Clock(0, true))
                .forEach((complaint, rule) -> assertThatThrownBy(
                                () -> solver("auto", OPEN, Movement.faces().withStateRule(rule))
                                        .solve(to(2, 0, 0)))
                        .isInstanceOf(IllegalStateException.class)
                        .hasMessageContaining(complaint));
        assertThat(cost(solver("auto", OPEN, Movement.faces().withStateRule(new Clock(0, false)))
                        .solve(to(2, 0, 0))))
                .isEqualTo(6);
    }

    /** The goal opens at time 6, so being early is not always as good, whatever the rule may claim. */
    private record Clock(double extra, boolean claimsEarlyIsBetter) implements StateRule {
        @Override
        public long next(Grid grid, Cell from, long time, Cell to) {
            return to.x() == 2 && time < 5 ? FORBIDDEN : time + 1;
        }

        @Override
        public double extraCost(Grid grid, Cell from, long time, Cell to) {
            return extra;
        }

        @Override
        public boolean dominates(long time, long other) {
            return claimsEarlyIsBetter && time <= other;
        }
    }

    @Test
    void endlessStatesEndTheSearchWithAReasonEvenInASmallHeap() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path")
                + System.getProperty("path.separator")
                + System.getProperty("jdk.module.path", "");
        Process process = new ProcessBuilder(
                        java, "-Xmx16m", "-XX:TieredStopAtLevel=1", "-cp", classes, Endless.class.getName())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes());
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).contains(Collections.nCopies(6, Reason.MAX_MEMORY).toString());
    }

    /** Six solvers at once, each of which would fill the heap by itself. */
    static final class Endless {
        private Endless() {}

        public static void main(String[] arguments) {
            StateRule neverThere = (grid, from, time, to) -> to.x() == 8 ? StateRule.FORBIDDEN : time + 1;
            Movement movement = Movement.faces().withStateRule(neverThere).withTurnCost(1);
            Grid grid = Grid.builder(9, 9, 1).build();
            List<Solver> solvers = IntStream.range(0, 6)
                    .mapToObj(i -> solver("auto", grid, movement))
                    .toList();
            System.out.println(solvers.stream()
                    .map(each -> each.solve(to(8, 0, 0)).reason())
                    .toList());
        }
    }

    @Test
    void aSecondSearchGivesThePartialRouteOnlyWhenTheFirstFails() {
        Grid grid = Grid.builder(300, 300, 1)
                .block(Box.between(new Cell(290, 0, 0), new Cell(290, 299, 0)))
                .build();
        Solver solver = solver("auto", grid, Movement.faces());
        Query reachable = to(280, 280, 0);
        assertThat(solver.solveOrApproach(reachable.withPartialRoute())).isEqualTo(solver.solve(reachable));
        assertThat(solver.solveOrApproach(to(299, 7, 0)).partialRoute()).isEmpty();
        Result nearest = solver.solveOrApproach(to(299, 7, 0).withPartialRoute());
        assertThat(nearest.reason()).isEqualTo(Reason.NO_ROUTE);
        assertThat(nearest.partialRoute().map(Route::end)).contains(new Cell(289, 7, 0));
        Result stopped = solver.solveOrApproach(reachable.withMaxExpanded(10));
        assertThat(stopped.reason()).isEqualTo(Reason.MAX_EXPANDED);
        assertThat(stopped.partialRoute().map(Route::steps)).contains(9);
    }
}
