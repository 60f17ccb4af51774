package dev.voxwend.solvers.index;

import static dev.voxwend.solvers.index.IndexSamples.AUTO;
import static dev.voxwend.solvers.index.IndexSamples.EIGHT;
import static dev.voxwend.solvers.index.IndexSamples.WALKER;
import static dev.voxwend.solvers.index.IndexSamples.checkAgainstFields;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.voxwend.generate.Maze;
import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Link;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Index;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class IndexTest {
    private final Random random = new Random(17);

    private void check(Grid grid, Movement movement, String kind) {
        Index index = Index.prepare(AUTO, grid, movement);
        assertTrue(index.description().matches(kind), index.description());
        checkAgainstFields(index, grid, movement, 2, random);
    }

    @Test
    void subgoalsGiveEveryDistanceOnMapsThatEndNearTheEdgeOfAWord() {
        int[] sides = {1, 2, 61, 62, 63, 64, 65, 126, 127, 130};
        for (int round = 0; round < 40; round++) {
            int side = sides[round / 2 % sides.length];
            int other = 1 + random.nextInt(16);
            Grid grid =
                    round % 2 == 0 ? IndexSamples.flat(side, other, random) : IndexSamples.flat(other, side, random);
            check(grid, EIGHT, "a hierarchy over \\d+ subgoals, and another for any angle");
        }
    }

    @Test
    void oneSpacingAndOneWeightStillSuitSubgoals() {
        GridBuilder grid = Grid.builder(9, 9, 1);
        for (int cell = 0; cell < 81; cell++) {
            grid.weight(cell % 9, cell / 9, 0, 3);
        }
        grid.block(4, 4, 0).block(2, 6, 0);
        check(grid.build(), EIGHT.withSpacing(0.05, 0.05, 1), ".* subgoals, .*");
        check(grid.build(), EIGHT.withSpacing(0.05, 0.06, 1), ".* places");
        check(grid.weight(0, 0, 0, 2).build(), EIGHT, ".* places");
    }

    @Test
    void aMapOfTooManySubgoalsForHubLabelsIsSearched() {
        Grid grid = Mazes.random(Box.sized(330, 330, 1), 0.3, 4).grid();
        Solver indexed = Index.prepare(AUTO, grid, EIGHT).create(grid, EIGHT);
        List<Cell> places = IndexSamples.places(grid, EIGHT);
        Cell start = places.get(places.size() / 2);
        DistanceField field = AUTO.create(grid, EIGHT).distancesFrom(List.of(start));
        long expanded = 0;
        for (int i = 0; i < places.size(); i += 50) {
            Result result = indexed.solve(Query.between(start, places.get(i)));
            double cost = result.route().map(Route::cost).orElse(Double.POSITIVE_INFINITY);
            assertEquals(field.distance(places.get(i)), cost, 1e-9);
            expanded += result.expanded();
        }
        assertTrue(expanded > 10_000, expanded + " expanded");
    }

    @Test
    void aWalkersHierarchyIsDirectedAndAMazesIsNot() {
        check(IndexSamples.terrain(48, random), WALKER, "a directed hierarchy over 2304 places");
        check(Mazes.perfect(Box.sized(15, 15, 15), 1).grid(), Movement.faces(), "a hierarchy over 1023 places");
    }

    @Test
    void weightsThatSwallowEachOtherInASumLoseNoRoute() {
        for (int round = 0; round < 10; round++) {
            GridBuilder grid = Grid.builder(14, 14, 1);
            for (int cell = 0; cell < 14 * 14; cell++) {
                grid.weight(cell % 14, cell / 14, 0, Math.pow(1e7, random.nextInt(5) - 2));
            }
            check(grid.build(), EIGHT, "a directed hierarchy.*");
        }
    }

    @Test
    void openSpaceGetsLabelsWhichAnswerNoRouteWithoutASearch() {
        Maze trapped = Mazes.trapped(Box.sized(40, 40, 40), 3);
        Index index = Index.prepare(AUTO, trapped.grid(), EIGHT);
        assertFalse(index.speedsUpRoutes());
        Result none = index.create(trapped.grid(), EIGHT).solve(Query.between(trapped.start(), trapped.goal()));
        assertEquals(Reason.NO_ROUTE, none.reason());
        assertEquals(0, none.expanded());
    }

    @Test
    void theLabelsOfOpenSpaceHeedLinksAndTheAgentsSize() {
        Grid halves = Grid.builder(61, 30, 30)
                .block(Box.between(new Cell(30, 0, 0), new Cell(30, 29, 29)))
                .open(30, 9, 9)
                .build();
        Cell left = new Cell(5, 9, 9);
        Cell right = new Cell(50, 9, 9);
        Movement tooBigForTheHole = Movement.faces().withAgent(2, 2, 2);
        Movement linked = tooBigForTheHole.withLinks(List.of(new Link(left, right, 7)));
        for (Movement movement : List.of(tooBigForTheHole, linked)) {
            Index index = Index.prepare(AUTO, halves, movement);
            assertFalse(index.speedsUpRoutes());
            Solver solver = index.create(halves, movement);
            assertEquals(movement.equals(linked) ? 7 : Double.POSITIVE_INFINITY, solver.cost(left, right));
            assertEquals(1, solver.cost(right, new Cell(50, 10, 9)));
        }
    }

    @Test
    void aContractionThatWouldGrindGivesUpBeforeTheDearNodes() {
        Grid cube = Grid.builder(12, 12, 12).build();
        Places places = new Places(
                cube.bounds(),
                IndexSamples.places(cube, EIGHT).stream()
                        .mapToLong(cell -> Places.key(cube.bounds().min(), cell.x(), cell.y(), cell.z()))
                        .toArray());
        List<Double> shares = new ArrayList<>();
        Contraction contraction = new Contraction(places, PlaceRouter.arcs(places, Moves.on(cube, EIGHT), share -> {}));
        assertEquals(Optional.empty(), contraction.run(5000.0 * places.count(), shares::add));
        assertTrue(shares.size() < places.count() * 2 / 3, shares.size() + " nodes were contracted");
    }

    @Test
    void queriesThatAnIndexCannotServeGetTheUsualSearch() {
        Grid grid = Grid.builder(9, 9, 1)
                .block(Box.between(new Cell(4, 0, 0), new Cell(4, 8, 0)))
                .build();
        Solver indexed = Index.prepare(AUTO, grid, EIGHT).create(grid, EIGHT);
        Cell start = new Cell(0, 0, 0);
        Query partial = Query.between(start, new Cell(8, 8, 0)).withPartialRoute();
        assertEquals(
                new Cell(3, 8, 0),
                indexed.solve(partial).partialRoute().orElseThrow().end());
        Query near = Query.toward(start, Goal.within(2, List.of(new Cell(5, 0, 0))));
        assertEquals(3, indexed.solve(near).route().orElseThrow().cost());
        assertEquals(8, indexed.distancesFrom(List.of(start)).distance(new Cell(0, 8, 0)));
        assertEquals(Double.POSITIVE_INFINITY, indexed.cost(start, new Cell(4, 4, 0)));
    }

    @Test
    void progressRisesToOneAndPreparingCanBeCancelled() {
        Grid grid = IndexSamples.terrain(24, random);
        List<Double> shares = new ArrayList<>();
        Index.prepare(AUTO, grid, WALKER, shares::add, () -> false);
        assertEquals(shares.stream().sorted().distinct().toList(), shares);
        assertEquals(1, shares.get(shares.size() - 1));
        assertTrue(shares.size() > 100);

        List<Double> cut = new ArrayList<>();
        assertThrows(
                CancellationException.class, () -> Index.prepare(AUTO, grid, WALKER, cut::add, () -> cut.size() == 90));
        assertEquals(shares.subList(0, 90), cut);

        Thread.currentThread().interrupt();
        assertThrows(CancellationException.class, () -> Index.prepare(AUTO, grid, WALKER));
        assertTrue(Thread.interrupted());
    }

    @Test
    void aLazyWorldGetsNoIndexEvenWhileItEqualsThePreparedGrid() {
        Grid built = Grid.builder(5, 5, 1).build();
        Grid lazy = LazyWorld.builder(built.bounds(), chunk -> {}).build().grid();
        Index index = Index.prepare(AUTO, built, EIGHT);
        for (Executable use : List.<Executable>of(
                () -> Index.prepare(AUTO, lazy, EIGHT),
                () -> IndexSamples.read(IndexSamples.bytes(index), lazy, EIGHT),
                () -> index.algorithm(lazy, EIGHT))) {
            String message = assertThrows(IllegalArgumentException.class, use).getMessage();
            assertTrue(message.contains("crop a part"), message);
        }
    }

    @Test
    void anIndexTakesAnEqualGridAndNoOther() {
        Grid grid = Grid.builder(5, 5, 1).block(2, 2, 0).build();
        Index index = Index.prepare(AUTO, grid, EIGHT);
        checkAgainstFields(index, Grid.builder(5, 5, 1).block(2, 2, 0).build(), EIGHT, 1, random);
        Grid edited = grid.toBuilder().open(2, 2, 0).build();
        assertThrows(IllegalArgumentException.class, () -> index.create(edited, EIGHT));
        assertThrows(IllegalArgumentException.class, () -> index.create(grid, Movement.faces()));
        assertThrows(
                IllegalArgumentException.class,
                () -> Index.prepare(Solvers.load().named("astar"), grid, EIGHT));
    }
}
