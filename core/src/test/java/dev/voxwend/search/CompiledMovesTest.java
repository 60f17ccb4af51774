package dev.voxwend.search;

import static dev.voxwend.search.Meadow.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.internal.atlas.AtlasReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What compiled moves and border tables promise besides exact routes, which the campaign holds them to. */
class CompiledMovesTest {
    private static final Query JOURNEY = Query.between(at(0, 0), at(150, 60));

    private static List<Result> crossOften(Solver solver, Query query) {
        return Stream.generate(() -> solver.solve(query)).limit(120).toList();
    }

    private static double cost(Result result) {
        return result.route().orElseThrow().cost();
    }

    @Test
    void landThatIsCrossedOftenGetsTablesForEverySolverAndNoCostChanges() {
        Meadow meadow = new Meadow(15);
        List<Result> results = crossOften(meadow.solver(), JOURNEY);
        assertThat(results).extracting(CompiledMovesTest::cost).containsOnly(meadow.shortest(JOURNEY));
        assertThat(meadow.solver().solve(JOURNEY).expanded())
                .isLessThan(results.get(0).expanded() * 2 / 3);
    }

    @Test
    void theSameCallsGiveTheSameRoutes() {
        assertThat(crossOften(new Meadow(15).solver(), JOURNEY))
                .isEqualTo(crossOften(new Meadow(15).solver(), JOURNEY));
    }

    @Test
    void whereALimitStopsASearchAndWhatSlackCostsDoNotDependOnEarlierQueries() {
        Solver solver = new Meadow(15).solver();
        List<Query> queries = List.of(
                JOURNEY.withSlack(0.1),
                JOURNEY.withMaxExpanded(1500),
                JOURNEY.withMaxExpanded(1500).withPartialRoute());
        List<Result> cold = queries.stream().map(solver::solve).toList();
        crossOften(solver, JOURNEY);
        assertThat(queries.stream().map(solver::solve)).containsExactlyElementsOf(cold);
        assertThat(cold.get(1).reason()).isEqualTo(Reason.MAX_EXPANDED);
    }

    @Test
    void anEditOutdatesTheTablesAroundIt() {
        Meadow meadow = new Meadow(15);
        Solver solver = meadow.solver();
        double open = cost(crossOften(solver, JOURNEY).get(119));
        Box wall = meadow.build(new Cell(75, 0, -10), new Cell(75, 5, 80));
        assertThat(cost(solver.solve(JOURNEY))).isGreaterThan(open).isCloseTo(meadow.shortest(JOURNEY), within(1e-9));
        crossOften(solver, JOURNEY);
        meadow.demolish(wall);
        assertThat(cost(solver.solve(JOURNEY))).isCloseTo(open, within(1e-9));
    }

    @Test
    void aRouteThatAnotherSearchHasFoundDearerIsNotTakenForTheShortest() {
        List<Cell> mud = new ArrayList<>();
        LazyWorld world = LazyWorld.builder(
                        Box.sized(48, 4, 3),
                        chunk -> mud.stream()
                                .filter(chunk.bounds()::contains)
                                .forEach(cell -> chunk.weight(cell.x(), cell.y(), cell.z(), 9)))
                .weightsBetween(1, 9)
                .build();
        Query across = Query.between(at(0, 1), at(47, 1));
        Search search = solver(world).begin(across);
        assertThat(search.advance(30)).isEmpty();

        mud.add(at(5, 1));
        world.invalidate(Box.between(mud.get(0), mud.get(0)));
        solver(world).solve(across);

        assertThat(cost(search.advance(Long.MAX_VALUE).orElseThrow())).isCloseTo(45 + 2 * Math.sqrt(2), within(1e-9));
    }

    /** Of the ways round a gap, a table keeps only the shortest, which runs along the next column's border. */
    @Test
    void shortcutsLoseNoRouteWhenAnotherSearchPatchesTheLandAhead() {
        List<Box> open =
                new ArrayList<>(corridor(0, 8, 642, 8, 642, 1, 645, 1, 645, 6, 648, 6, 648, 1, 654, 1, 654, 8, 700, 8));
        open.addAll(corridor(642, 8, 642, 16, 654, 16, 654, 8));
        open.addAll(corridor(600, 8, 600, 40, 690, 40, 690, 8));
        List<Cell> blocks = new ArrayList<>();
        LazyWorld world = LazyWorld.builder(Box.sized(704, 2, 44), chunk -> {
                    open.forEach(chunk.block(chunk.bounds())::open);
                    Worlds.block(chunk, blocks);
                })
                .build();
        Solver solver = solver(world);
        Query along = Query.between(at(0, 8), at(700, 8));
        for (int crossing = 0; crossing < 1000; crossing++) {
            solver.solve(along);
        }
        Search search = solver.begin(along);
        // This stops just after the shortcut to that border.
        assertThat(search.advance(solver(world).solve(along).expanded() - 29)).isEmpty();

        blocks.addAll(List.of(at(648, 16), new Cell(648, 1, 16)));
        world.invalidate(Box.between(blocks.get(0), blocks.get(1)));
        solver(world).solve(along.withMaxExpanded(10_000));

        assertThat(cost(search.advance(Long.MAX_VALUE).orElseThrow())).isEqualTo(724);
    }

    private static Solver solver(LazyWorld world) {
        return Worlds.helped(world.grid(), Meadow.WALKER);
    }

    /** Takes the x and z of each bend in turn. */
    private static List<Box> corridor(int... bends) {
        return IntStream.range(1, bends.length / 2)
                .mapToObj(i -> Box.between(
                        at(bends[2 * i - 2], bends[2 * i - 1]), new Cell(bends[2 * i], 1, bends[2 * i + 1])))
                .toList();
    }

    @Test
    void aWarmWalkLoadsNothingHoweverSmallTheCacheOfChunks() {
        Meadow meadow = new Meadow(15, false, builder -> builder.maxChunks(2));
        meadow.solver().solve(JOURNEY);
        meadow.loads = 0;
        meadow.solver().solve(JOURNEY);
        // Only its two ends are checked against the chunks themselves.
        assertThat(meadow.loads).isLessThanOrEqualTo(8);
    }

    @Test
    void invalidatingOneCellOfAChunkTakesInAllItsEdits() {
        List<Cell> blocks = new ArrayList<>();
        LazyWorld world = LazyWorld.builder(Box.sized(16, 4, 1), chunk -> Worlds.block(chunk, blocks))
                .build();
        Solver solver = solver(world);
        assertThat(solver.solve(Worlds.to(15, 0, 0)).status()).isEqualTo(Status.FOUND);
        blocks.addAll(List.of(new Cell(9, 0, 0), new Cell(9, 1, 0)));
        world.invalidate(Box.sized(1, 1, 1));
        Result result = solver.solve(Worlds.to(15, 0, 0));
        assertThat(result.reason()).isEqualTo(Reason.NO_ROUTE);
        assertThat(result.worldChanged()).isFalse();
    }

    @Test
    void allKindsOfMoverKeepWithinOneLimit() {
        for (long limit : new long[] {0, 300_000}) {
            Meadow meadow = new Meadow(15, false, builder -> builder.maxCompiledBytes(limit));
            long most = 0;
            for (int drop = 1; drop <= 3; drop++) {
                Solver solver = Worlds.helped(meadow.grid, Meadow.WALKER.withWalking(Axis.Y, 1, drop));
                assertThat(cost(solver.solve(JOURNEY))).isCloseTo(meadow.shortest(JOURNEY), within(1e-9));
                most = Math.max(most, AtlasReader.bytesOf(meadow.grid));
            }
            assertThat(most).isBetween(limit / 2, limit);
        }
    }
}
