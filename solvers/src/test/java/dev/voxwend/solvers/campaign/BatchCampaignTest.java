package dev.voxwend.solvers.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Link;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Batch;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds queries that share their searches to the reference, on the campaign's worlds. */
class BatchCampaignTest {
    private static final int ROUNDS = Integer.getInteger("voxwend.rounds", 100);
    private static final Cell A = new Cell(0, 0, 0);
    private static final Cell B = new Cell(1, 0, 0);
    private static final Cell C = new Cell(2, 0, 0);

    @Test
    void everyAnswerIsThatOfTheQueryAlone() {
        int shared = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Reference reference = new RandomCases(27, round, 600).reference;
            World world = reference.world;
            Solver solver = Solvers.load().named("auto").create(new LiveWorld(world).grid, reference.movement);
            List<Query> queries = queries(reference, new Random(round));
            List<Result> results = Batch.of(queries).solve(solver);
            for (int i = 0; i < queries.size(); i++) {
                Query query = queries.get(i);
                Result result = results.get(i);
                assertThat(result.reason())
                        .as("round %s, %s", round, query)
                        .isEqualTo(solver.solve(query).reason());
                result.route().ifPresent(route -> {
                    assertThat(List.of(route.start(), route.end()))
                            .containsExactly(
                                    query.starts().get(0), query.goals().get(0));
                    double[] costs = reference.costs(List.of(world.fromGrid(route.start())), false);
                    reference.checkRoute("a batch's route", route, costs[world.index(world.fromGrid(route.end()))], 0);
                });
                shared += result.solver().equals("field") ? 1 : 0;
            }
        }
        assertThat(shared).as("answers from a shared search").isGreaterThan(ROUNDS);
    }

    @Test
    void aSolverThatMeasuresManyFieldsStaysExact() {
        for (int round = 0; round < ROUNDS; round++) {
            Reference reference = new RandomCases(28, round, 600, 0, 0, 0).reference;
            Grid grid = new LiveWorld(reference.world).grid;
            if (grid.isLazy()) {
                continue;
            }
            Solver solver = Solvers.load().named("auto").create(grid, reference.movement);
            Random random = new Random(round);
            for (int i = 0; i < 10; i++) {
                List<Cell> sources = random.ints(1 + i % 3, 0, reference.world.cells.length)
                        .mapToObj(reference.world::cell)
                        .toList();
                List<Cell> inGrid = reference.world.toGrid(sources);
                Request request = new Request(i < 5 ? Request.Kind.FIELD_FROM : Request.Kind.FIELD_TO).from(sources);
                new FieldCheck(reference, request, Double.POSITIVE_INFINITY)
                        .check(i < 5 ? solver.distancesFrom(inGrid) : solver.distancesTo(inGrid), false);
            }
        }
    }

    /** Some share a start and some a goal, some have a greatest cost, and an end may be blocked or the other end itself. */
    private static List<Query> queries(Reference reference, Random random) {
        World world = reference.world;
        int[] usable = IntStream.range(0, world.cells.length)
                .filter(reference.moves.mover::canOccupy)
                .toArray();
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            boolean any = usable.length == 0 || random.nextInt(6) == 0;
            cells.add(world.toGrid(
                    world.cell(any ? random.nextInt(world.cells.length) : usable[random.nextInt(usable.length)])));
        }
        List<Query> queries = new ArrayList<>();
        for (Cell cell : cells) {
            queries.add(Query.between(cells.get(0), cell));
            queries.add(Query.between(cell, cells.get(1))
                    .withMaxCost(random.nextInt(5) == 0 ? 3 : Double.POSITIVE_INFINITY));
        }
        Collections.shuffle(queries, random);
        return queries;
    }

    @Test
    void floodsNoWideSpaceForLandmarksThatAreCloseTogether() {
        Solver solver =
                Solvers.load().named("auto").create(Grid.builder(200, 200, 200).build(), Movement.neighbours(26));
        List<Cell> landmarks = IntStream.range(0, 12)
                .mapToObj(i -> new Cell(90 + i, 90 + i % 3, 100 - i))
                .toList();
        List<Result> results = Batch.among(landmarks, solver.movement()).solve(solver);
        assertThat(results.stream().mapToLong(Result::expanded).sum()).isLessThan(20_000);
    }

    @Test
    void asksForTheWayBackOnlyIfMovesAreOneWay() {
        List<Cell> landmarks = List.of(A, B, C);
        Movement bothWays = Movement.faces().withLinks(List.of(new Link(A, C, 1), new Link(C, A, 1)));
        assertThat(Batch.among(landmarks, bothWays).queries())
                .containsExactly(Query.between(A, B), Query.between(A, C), Query.between(B, C));
        for (Movement oneWay : List.of(
                Movement.faces().withLinks(List.of(new Link(A, C, 1))),
                Movement.faces().withWalking(Axis.Z, 1, 3))) {
            assertThat(Batch.among(landmarks, oneWay).queries())
                    .hasSize(6)
                    .startsWith(Query.between(A, B), Query.between(B, A), Query.between(A, C));
        }
        assertThat(Batch.among(List.of(A), bothWays).queries()).isEmpty();
    }
}
