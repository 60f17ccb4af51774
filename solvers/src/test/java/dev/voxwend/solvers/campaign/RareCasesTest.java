package dev.voxwend.solvers.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.WeightRule;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Boundaries that the seeded rounds seldom or never come to. */
class RareCasesTest {
    @ParameterizedTest
    @CsvSource({"1024, 4096, true", "1025, 4096, false", "1025, 0, true"})
    void onlyALazyWorldLimitsADive(int depth, int lazyChunks, boolean legal) {
        World cliff =
                new World(2, 1, depth + 1).origin(0, 0, 7).lazy(lazyChunks).cells("#w", "#.".repeat(depth - 1));
        Movement swimmer = Movement.faces()
                .withWalking(Axis.Z, 1, 3)
                .withSwimming(true)
                .withLegend(Legend.empty().with(World.type('w'), Meaning.WATER));
        assertEquals(
                legal,
                Double.isFinite(new Reference(cliff, swimmer).moves.cost(new Cell(0, 0, depth), new Cell(1, 0, 0))));
        new Case(
                        cliff,
                        swimmer,
                        new Request(Request.Kind.ROUTE).from(0, 0, depth).to(1, 0, 0))
                .check("moves");
    }

    @Test
    void aFinishedSearchKeepsItsPartialRouteWhenAChunkMustBeLoadedAgain() {
        World world = new World(6, 1, 1).origin(-5, 499999996, -7).lazy(1).cells("...#..");
        Movement movement = Movement.neighbours(6);
        new Case(
                        world,
                        movement,
                        new Request(Request.Kind.ROUTE)
                                .from(5, 0, 0)
                                .to(0, 0, 0)
                                .partial(true)
                                .loading(Request.Loading.ELSEWHERE)
                                .swaps(5, 0, 0, 5, 0, 0))
                .check("auto");
    }

    @Test
    void aLimitDuringTheExactPassKeepsThePartialRouteOfThePassWithSlack() {
        World world = new World(18, 13, 1)
                .cells(
                        "..................",
                        "########..........",
                        "..................",
                        ".........#........",
                        "..................",
                        "....###...........",
                        "..................",
                        "..................",
                        "..................",
                        "..................",
                        "..................",
                        "..................",
                        "..................");
        Movement movement = Movement.neighbours(18);
        new Case(
                        world,
                        movement,
                        new Request(Request.Kind.ROUTE)
                                .from(12, 0, 0)
                                .to(0, 11, 0)
                                .costShare(0.9999999)
                                .maxExpanded(215)
                                .partial(true)
                                .slack(2.0)
                                .watched(true))
                .check("astar");
    }

    @Test
    void aBodyWiderThanAWordMeetsAWallInEitherOfItsWords() {
        World hall = new World(140, 2, 1).cells("69.#70.", "140.");
        new Case(
                        hall,
                        Movement.faces().withAgent(66, 1, 1),
                        new Request(Request.Kind.ROUTE).from(0, 0, 0).to(74, 0, 0))
                .check("moves");
    }

    @ParameterizedTest
    @CsvSource({"6, sweep-.*|reachability|jps-.*", "26, jps-.*"})
    void levelsOfDenseWallsCrossTheEndsOfWords(int neighbours, String names) {
        List<Method> methods = Method.all().stream()
                .filter(method -> method.name().matches(names))
                .toList();
        Tally tally = new Tally();
        for (int round = 0; round < 40; round++) {
            Dice dice = new Dice(neighbours, round);
            World level =
                    round % 4 == 0 ? new World(9, dice.between(66, 70), 1) : new World(dice.of(66, 70, 130), 9, 1);
            new Walls(level, dice).scatter(dice.of(0.05, 0.15, 0.25));
            Reference reference = new Reference(level, Movement.neighbours(neighbours));
            RandomRequests requests = new RandomRequests(dice, reference);
            for (int starts = 0; starts < 3; starts++) {
                methods.forEach(new Referee(reference, requests.next(12), tally)::check);
            }
        }
        assertTrue(tally.solves() > 1000);
    }

    @Test
    void aQueueThatOutgrowsItsRingLosesNoCell() {
        World plain = new World(100, 100, 1).cells(".#98.", "#");
        Solver solver = Method.named("corridors").create(new LiveWorld(plain).grid, Movement.faces());
        assertEquals(
                100 * 100 - 3,
                solver.solve(Query.between(new Cell(50, 50, 0), new Cell(0, 0, 0)))
                        .expanded());
    }

    @ParameterizedTest
    @CsvSource({"1100, 1100, 2", "2, 1100, 1100", "1100, 2, 1100"})
    void jumpsCrossMoreThanOnePageOfTiles(int sizeX, int sizeY, int sizeZ) {
        Grid empty = Grid.builder(sizeX, sizeY, sizeZ).build();
        Solver solver = Method.named("jps").create(empty, Movement.neighbours(26));
        Route route = solver.solve(
                        Query.between(empty.bounds().min(), empty.bounds().max()))
                .route()
                .orElseThrow();
        assertEquals(Math.sqrt(3) + 1098 * Math.sqrt(2), route.cost(), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({"bfs", "dfs"})
    void aSearchThatReadsTheGridItselfNoticesAnEdit(String name) {
        World world = new World(2, 2, 2).lazy(1).cells(".#", "..", "#.", "..");
        Request across = new Request(Request.Kind.ROUTE)
                .from(1, 0, 1)
                .to(0, 0, 0)
                .slice(2)
                .swaps(0, 1, 0, 0, 0, 1);
        new Case(world, Movement.faces(), across).check(name);
    }

    /** The straight row costs a little more at each step, which beside the last cell's weight is a tie. */
    @ParameterizedTest
    @CsvSource({"12, 1.5", "400, 1.5", "20000, 1.015"})
    void tiesNeitherAddUpNorBreakAGreatestCost(int length, double weight) {
        World world = new World(length, 2, 1).weight(0, length, weight).weight(length - 1, length, 1e12);
        Request along = new Request(Request.Kind.ROUTE).from(0, 0, 0).to(length - 1, 0, 0);
        new Case(world, Movement.faces(), along, along.copy().costShare(1)).check("fewest-turns");
    }

    @Test
    void anAnyAngleGoalThatIsJustTooDearHidesNoNearerCell() {
        Request request = new Request(Request.Kind.ROUTE)
                .from(38, 0, 0, 32, 1, 0)
                .to(36, 0, 0)
                .costShare(0.9999999)
                .partial(true)
                .shape(Request.Shape.ROUGH_TEST, 5, 0, 0);
        new Case(new World(39, 2, 1), Movement.neighbours(6), request).check("any-angle");
    }

    /** The seeded rounds seldom have weights that are close enough together for the quick field. */
    @Test
    void theQuickFieldTakesEveryWeightRuleInBothDirections() {
        for (int round = 0; round < 48; round++) {
            Dice dice = new Dice(2, round);
            World world = new World(11, 9, dice.of(1, 6));
            new Walls(world, dice).scatter(0.15);
            double unit = dice.of(1, 1, 0.37);
            Arrays.setAll(world.weights, unused -> unit * dice.between(1, 300));
            Movement movement = Movement.neighbours(dice.of(6, 18, 26))
                    .withSpacing(1, dice.of(1, 1.5), dice.of(1, 0.6))
                    .withWeightRule(WeightRule.values()[round % 2]);
            Request.Kind kind = round % 4 < 2 ? Request.Kind.FIELD_FROM : Request.Kind.FIELD_TO;
            new Case(world, movement, new Request(kind).from(5, 4, 0)).check("field-neighbours");
        }
    }

    @Test
    void limitsMeetSlackAndEdits() {
        for (int round = 0; round < 150; round++) {
            Dice dice = new Dice(1, round);
            World world = new World(9, 7, 1).lazy(4096);
            new Walls(world, dice).scatter(0.2);
            Arrays.setAll(world.weights, unused -> dice.between(1, 3));
            List<Cell> swaps =
                    Stream.generate(() -> world.cell(dice.below(63))).limit(12).toList();
            Request across = new Request(Request.Kind.ROUTE).from(0, 0, 0).to(8, 6, 0);
            Request stopped = across.copy()
                    .slice(dice.between(5, 20))
                    .maxExpanded(dice.between(10, 40))
                    .swaps(swaps);
            Request field = stopped.copy().asQuery(true);
            field.kind = Request.Kind.FIELD_FROM;
            new Case(world, Movement.faces(), across.slack(2).costShare(1), stopped.partial(true), field)
                    .check("astar");
        }
    }
}
