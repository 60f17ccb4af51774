package dev.voxwend.solvers;

import static dev.voxwend.solvers.Fixtures.MINECRAFT;
import static dev.voxwend.solvers.Fixtures.ORIGIN;
import static dev.voxwend.solvers.Fixtures.able;
import static dev.voxwend.solvers.Fixtures.openCell;
import static dev.voxwend.solvers.Fixtures.solver;
import static dev.voxwend.solvers.Fixtures.stepsFrom;
import static dev.voxwend.solvers.Fixtures.to;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Movement;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Planner;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import dev.voxwend.search.Status;
import dev.voxwend.solvers.sweep.DetourSweep;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Cases that once took too long or went wrong. Work is counted in cells, loads and bytes, and never timed. */
@Timeout(120)
class LimitsAndRoundingTest {
    /** By reflection, since this module does not read the JDK's management modules. */
    private static long allocatedBy(Runnable work) throws ReflectiveOperationException {
        Object threads = Class.forName("java.lang.management.ManagementFactory")
                .getMethod("getThreadMXBean")
                .invoke(null);
        var bytes = Class.forName("com.sun.management.ThreadMXBean").getMethod("getCurrentThreadAllocatedBytes");
        long before = (long) bytes.invoke(threads);
        work.run();
        return (long) bytes.invoke(threads) - before;
    }

    @Test
    void theSweepCountsADetourIntoTheNextWord() {
        GridBuilder walls = Grid.builder(65, 5, 1);
        int[][] blocked = {{61, 0}, {61, 1}, {64, 1}, {53, 2}, {61, 2}, {59, 3}, {62, 3}, {63, 3}, {59, 4}};
        Stream.of(blocked).forEach(wall -> walls.block(wall[0], wall[1], 0));
        Grid grid = walls.build();
        Cell start = new Cell(56, 4, 0);
        Cell goal = new Cell(64, 0, 0);
        Solver inward = new ProviderOf("inward", Set.of(Feature.LIMITS), DetourSweep.inward(grid))
                .create(grid, Movement.faces());
        assertThat(inward.solve(Query.between(start, goal)).route().map(Route::steps))
                .contains(stepsFrom(start, grid).get(goal));
    }

    @Test
    void theOptimumIsWithinAGreatestCostOfItselfHoweverLongTheSum() {
        Grid line = Grid.builder(70_000, 1, 1).build();
        for (Solver solver : able(line, Movement.faces().withSpacing(0.1, 1, 1))) {
            assertThat(solver.solve(to(69_999, 0, 0).withMaxCost(6999.9)).status())
                    .isEqualTo(Status.FOUND);
            assertThat(solver.solve(to(69_999, 0, 0).withMaxCost(6999.8999)).reason())
                    .isEqualTo(Reason.MAX_COST);
        }
    }

    @Test
    void aGreatestCostBelowTheEstimateStillLeadsAsNearAsItAllows() {
        Grid open = Grid.builder(40, 9, 2).build();
        for (Movement movement : List.of(Movement.faces(), Movement.neighbours(26))) {
            for (Solver solver : able(open, movement, Feature.PARTIAL_ROUTES)) {
                Result result = solver.solve(to(39, 0, 0).withMaxCost(10).withPartialRoute());
                assertThat(result.reason()).isEqualTo(Reason.MAX_COST);
                assertThat(result.partialRoute().map(Route::end)).contains(new Cell(10, 0, 0));
            }
        }
    }

    @Test
    void aFieldsRouteCrossesCellsWhoseCostIsLostInTheSum() {
        // From 0,0 the way along the top row costs 1 and three trifles. The one move downhill, to 0,1, costs 5.
        GridBuilder grid = Grid.builder(5, 2, 1)
                .block(Box.between(new Cell(1, 1, 0), new Cell(4, 1, 0)))
                .weight(0, 1, 0, 5);
        IntStream.range(0, 4).forEach(x -> grid.weight(x, 0, 0, 1e-17));
        for (Solver solver : able(grid.build(), Movement.faces())) {
            DistanceField field = solver.distancesTo(List.of(new Cell(4, 0, 0), new Cell(0, 1, 0)));
            assertThat(field.route(ORIGIN).map(Route::cost)).contains(1.0);
            assertThat(field.nextStep(ORIGIN)).contains(new Cell(1, 0, 0));
        }
    }

    @Test
    void roundingDoesNotBreakTiesInOpenSpace() {
        Grid empty = Grid.builder(400, 400, 400).build();
        for (double spacingZ : new double[] {0.3, 0.7}) {
            Result result = solver("auto", empty, Movement.faces().withSpacing(0.3, 0.3, spacingZ))
                    .solve(to(399, 399, 200).withMaxExpanded(2000));
            assertThat(result.route().orElseThrow().cost()).isCloseTo(798 * 0.3 + 200 * spacingZ, within(1e-9));
        }
    }

    @Test
    void equalSpacingKeepsTheFastMethods() {
        Grid grid = Mazes.random(Box.sized(64, 64, 16), 0.3, 3).grid();
        Random random = new Random(3);
        Query query = Query.between(openCell(grid, random), openCell(grid, random));
        for (Movement movement : List.of(Movement.faces(), Movement.neighbours(26))) {
            Result unit = solver("auto", grid, movement).solve(query);
            Result scaled =
                    solver("auto", grid, movement.withSpacing(0.3, 0.3, 0.3)).solve(query);
            assertThat(scaled.route().map(Route::cells))
                    .isPresent()
                    .isEqualTo(unit.route().map(Route::cells));
            assertThat(scaled.expanded()).isEqualTo(unit.expanded());
            assertThat(scaled.solver()).isEqualTo(unit.solver());
        }
    }

    @Test
    void aShortRouteOnAHugeMapTakesLittleMemory() throws ReflectiveOperationException {
        Grid wide = Grid.builder(32_768, 32_768, 1)
                .block(Box.between(new Cell(100, 0, 0), new Cell(100, 119, 0)))
                .build();
        Query query = Query.between(new Cell(90, 10, 0), new Cell(110, 12, 0));
        for (String name : List.of("auto", "astar", "bfs", "dijkstra", "sweep")) {
            Solver solver = solver(name, wide, Movement.faces());
            assertThat(allocatedBy(() -> assertThat(solver.solve(query).route().map(Route::steps))
                            .contains(238)))
                    .as(name)
                    .isLessThan(16 << 20);
        }
    }

    @Test
    void longThinGridsGoToASearchACellAtATime() {
        Result shaft = solver("sweep", Grid.builder(1, 1, 1_000_000).build(), Movement.faces())
                .solve(to(0, 0, 999_999));
        assertThat(shaft.route().map(Route::steps)).contains(999_999);
        assertThat(shaft.solver()).isEqualTo("astar");

        GridBuilder slalom = Grid.builder(400_000, 3, 2);
        for (int x = 1; x < 399_999; x += 2) {
            slalom.block(Box.between(new Cell(x, x % 4 == 1 ? 0 : 1, 0), new Cell(x, x % 4 == 1 ? 1 : 2, 1)));
        }
        Result result = solver("auto", slalom.build(), Movement.faces()).solve(to(399_999, 2, 0));
        assertThat(result.route().map(Route::steps)).contains(399_999 + 2 * 199_999);
        assertThat(result.solver()).isEqualTo("bfs");
    }

    @Test
    void manyGoalsGuideASearchAsWellAsFewDo() {
        Grid empty = Grid.builder(Box.between(new Cell(-200, -200, -200), new Cell(200, 200, 200)))
                .build();
        Random random = new Random(4);
        for (int count : new int[] {16, 17, 10_000}) {
            List<Cell> goals = Stream.generate(() -> openCell(empty, random))
                    .filter(cell -> Math.abs(cell.x()) + Math.abs(cell.y()) + Math.abs(cell.z()) > 150)
                    .limit(count)
                    .toList();
            int nearest = goals.stream()
                    .mapToInt(cell -> Math.abs(cell.x()) + Math.abs(cell.y()) + Math.abs(cell.z()))
                    .min()
                    .orElseThrow();
            Result result = solver("auto", empty, Movement.faces())
                    .solve(Query.between(List.of(ORIGIN), goals).withPartialRoute());
            assertThat(result.route().map(Route::steps)).contains(nearest);
            assertThat(result.expanded()).isEqualTo(nearest + 1);
        }
    }

    @Test
    void limitsAreLookedAtWhileManyGoalsAreLoaded() {
        AtomicInteger loads = new AtomicInteger();
        Grid world = LazyWorld.builder(MINECRAFT, chunk -> loads.incrementAndGet())
                .build()
                .grid();
        List<Cell> goals = IntStream.rangeClosed(1, 10_000)
                .mapToObj(i -> new Cell(100 * i, 0, 0))
                .toList();
        Query query = Query.between(List.of(ORIGIN), goals)
                .withCancellation(() -> loads.get() > 50)
                .withPartialRoute();
        Result result = solver("auto", world, Movement.faces()).solve(query);
        assertThat(result.reason()).isEqualTo(Reason.CANCELLED);
        assertThat(result.partialRoute().map(Route::end)).contains(ORIGIN);
        assertThat(loads).hasValueLessThan(100);
    }

    @Test
    void aHugeAgentIsAskedToStopAfterItsFirstCell() {
        AtomicInteger cells = new AtomicInteger();
        Query query = to(100, 100, 100)
                .withListener((x, y, z) -> cells.incrementAndGet())
                .withCancellation(() -> cells.get() > 0);
        Result result = solver(
                        "auto",
                        Grid.builder(200, 200, 200).build(),
                        Movement.neighbours(26).withAgent(64, 64, 64))
                .solve(query);
        assertThat(result.expanded()).isOne();
    }

    /** The estimate toward a mob on another level swamps the costs along this one, so no other mob may reuse them. */
    @Test
    void aCrowdAmongVeryTallCellsGetsTheShortestRoutes() {
        Grid yard = LazyWorld.builder(Box.sized(30, 30, 3), chunk -> {
                    chunk.block(Box.between(new Cell(0, 0, 0), new Cell(29, 29, 0)));
                    chunk.block(Box.between(new Cell(19, 22, 1), new Cell(19, 22, 1)));
                })
                .build()
                .grid();
        Movement walker = Movement.faces().withSpacing(1e-50, 1e-50, 1).withWalking(Axis.Z, 1, 1);
        Planner planner = Planner.ticked(Solvers.load().named("auto"));
        List<CompletableFuture<Result>> routes = Stream.of(
                        new Cell(19, 22, 2), new Cell(27, 27, 1), new Cell(22, 12, 1), new Cell(28, 15, 1))
                .map(mob -> planner.submit(yard, walker, Query.between(mob, new Cell(22, 22, 1))))
                .toList();
        assertThat(planner.advance(Long.MAX_VALUE)).isTrue();
        assertThat(routes.subList(1, 4))
                .map(route -> route.join().route().orElseThrow().steps())
                .containsExactly(10, 10, 13);
    }
}
