package dev.voxwend.solvers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StepKind;
import dev.voxwend.search.Algorithm;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Index;
import dev.voxwend.search.Job;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import dev.voxwend.search.Trail;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the campaign does not ask of routes with the fewest turns, or at any angle. */
class ShapedRoutesTest {
    private static final SolverProvider AUTO = Solvers.load().named("auto");
    private static final Query ACROSS = Query.between(new Cell(0, 0, 0), new Cell(8, 3, 0));
    private static final Grid ROOM = Grid.builder(9, 4, 1).build();

    @Test
    void anEditIsNoticedInTheMiddleOfASegment() {
        Result result = AUTO.create(ROOM, Movement.faces()).solve(ACROSS.withAnyAngle());
        Route route = result.route().orElseThrow();
        assertThat(route.steps()).isOne();
        assertThat(route.isLegalFrom(0, Moves.on(ROOM.toBuilder().block(4, 0, 0).build(), Movement.faces())))
                .isTrue();
        assertThat(route.isLegalFrom(0, Moves.on(ROOM.toBuilder().block(4, 1, 0).build(), Movement.faces())))
                .isFalse();
    }

    @Test
    void aSegmentHasTheKindOfWhatItPassesThrough() {
        Grid grid = Grid.builder(9, 4, 1)
                .block(Box.between(new Cell(4, 1, 0), new Cell(4, 3, 0)))
                .type(4, 0, 0, 1)
                .build();
        Movement opensDoors = Movement.faces()
                .withLegend(Legend.empty().with(1, Meaning.DOOR))
                .withDoors(true);
        Result result = AUTO.create(grid, opensDoors).solve(ACROSS.withAnyAngle());
        assertThat(result.route().orElseThrow().kinds()).containsExactly(StepKind.DOOR, StepKind.MOVE);
    }

    @Test
    void onOneLevelTheBoundIsTheCostEvenThroughWaypointsAndWithAnIndex() {
        Grid grid = wallAcross(1);
        Movement eight = Movement.neighbours(26);
        double shortest = 3 + 2 + Math.hypot(3, 3);
        for (SolverProvider provider : List.of(AUTO, Index.prepare(AUTO, grid, eight))) {
            Solver solver = provider.create(grid, eight);
            Result result = solver.solve(ACROSS.withAnyAngle());
            assertThat(result.route().orElseThrow().cells())
                    .containsExactly(new Cell(0, 0, 0), new Cell(5, 0, 0), new Cell(8, 3, 0));
            assertThat(result.bound().orElseThrow()).isCloseTo(shortest, within(1e-12));
            assertThat(result.solver()).isEqualTo(provider == AUTO ? "astar" : "index");
            Result detour = solver.solve(ACROSS.withAnyAngle().withVia(List.of(new Cell(8, 0, 0))));
            assertThat(detour.bound()).hasValue(11);
        }
    }

    @Test
    void whereARouteMayNotBeTheShortestTheBoundIsAStraightLine() {
        Query query = ACROSS.withAnyAngle();
        Solver inSpace = AUTO.create(wallAcross(2), Movement.faces());
        assertThat(inSpace.solve(query).bound()).hasValue(Math.sqrt(73));
        assertThat(inSpace.solve(query.withVia(List.of(new Cell(8, 0, 0)))).bound())
                .hasValue(Math.sqrt(73));
        assertThat(AUTO.create(wallAcross(1), Movement.faces().withCorners(Corners.CUT))
                        .solve(query)
                        .bound())
                .hasValue(Math.sqrt(73));
    }

    /** The scan's sums of slopes are least exact along the longest side that a grid can have. */
    @ParameterizedTest
    @CsvSource({"true", "false"})
    void aBendIsFoundAtTheFarEndOfTheLongestLevel(boolean alongX) {
        int far = Grid.MAX_SIDE - 1;
        BiFunction<Integer, Integer, Cell> at =
                (along, across) -> alongX ? new Cell(along, across, 0) : new Cell(across, along, 0);
        Grid grid = Grid.builder(Box.between(at.apply(0, 0), at.apply(far, 3)))
                .block(Box.between(at.apply(far - 2, 0), at.apply(far - 2, 2)))
                .build();
        Result result = AUTO.create(grid, Movement.faces())
                .solve(Query.between(at.apply(0, 0), at.apply(far, 0)).withAnyAngle());
        assertThat(result.route().orElseThrow().cells())
                .containsExactly(at.apply(0, 0), at.apply(far - 3, 3), at.apply(far - 1, 3), at.apply(far, 0));
    }

    private static Grid wallAcross(int levels) {
        return Grid.builder(9, 4, levels)
                .block(Box.between(new Cell(4, 1, 0), new Cell(4, 3, levels - 1)))
                .build();
    }

    /** A search that tested the whole line for each cell would not end the longest in minutes. */
    @ParameterizedTest
    @CsvSource({"1024, 2, 0", "1025, 2, 0", "1026, 2, 0", "1, 2049, 2", "2, 1, 3000", "200000, 2, 0"})
    @Timeout(60)
    void aTunnelOfAnyLengthIsCrossedInOneSegment(int dx, int dy, int dz) {
        Solver solver = AUTO.create(Grid.builder(dx + 1, dy + 1, dz + 1).build(), Movement.faces());
        Result result = solver.solve(
                Query.between(new Cell(dx, dy, dz), new Cell(0, 0, 0)).withAnyAngle());
        assertThat(result.route().map(Route::steps)).contains(1);
        assertThat(result.route().orElseThrow().cost()).isCloseTo(Math.hypot(dx, Math.hypot(dy, dz)), within(1e-9));
    }

    @Test
    void coreRefusesASegmentThroughAWall() {
        SolverProvider blind = new SolverProvider() {
            @Override
            public String name() {
                return "blind";
            }

            @Override
            public String description() {
                return "goes straight to the goal";
            }

            @Override
            public Set<Feature> features() {
                return Set.of(Feature.ANY_ANGLE);
            }

            @Override
            public Algorithm algorithm(Grid grid, Movement movement) {
                return new Beeline();
            }
        };
        assertThat(blind.create(ROOM, Movement.faces())
                        .solve(ACROSS.withAnyAngle())
                        .route())
                .isPresent();
        Solver grazing = blind.create(ROOM.toBuilder().block(2, 0, 0).build(), Movement.faces());
        assertThatThrownBy(() -> grazing.solve(ACROSS.withAnyAngle())).hasMessageContaining("not a legal one");
    }

    @Test
    void aSolverRefusesWhatHasNoShapeAndThenGoesOn() {
        Solver walker = AUTO.create(ROOM, Movement.faces().withWalking(Axis.Z, 1, 1));
        assertThatThrownBy(() -> walker.solve(ACROSS.withAnyAngle())).hasMessageContaining("walking");
        assertThat(walker.solve(ACROSS.withFewestTurns()).route().orElseThrow().turns())
                .isOne();
        assertThatThrownBy(() -> Query.fieldFrom(ACROSS.starts()).withAnyAngle())
                .hasMessageContaining("a field");
    }

    @Test
    void anIndexOfFaceMovesLeavesShapedQueriesToTheirOwnSearch() {
        Solver solver = Index.prepare(AUTO, ROOM, Movement.faces()).create(ROOM, Movement.faces());
        assertThat(solver.solve(ACROSS.withFewestTurns()).route().orElseThrow().turns())
                .isOne();
        assertThat(solver.solve(ACROSS.withAnyAngle()).route().orElseThrow().steps())
                .isOne();
    }

    private static final class Beeline implements Algorithm {
        private Job job;

        @Override
        public void start(Job newJob) {
            job = newJob;
        }

        @Override
        public long advance(long budget) {
            job.found(8, 3, 0);
            return 1;
        }

        @Override
        public void trace(int x, int y, int z, Trail trail) {
            trail.add(x, y, z);
            trail.add(0, 0, 0);
        }
    }
}
