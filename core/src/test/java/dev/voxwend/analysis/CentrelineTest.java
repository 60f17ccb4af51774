package dev.voxwend.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.voxwend.format.Geometry;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Route;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CentrelineTest {
    private static final Geometry IN_CELLS = Geometry.spaced(1, 1, 1);

    @Test
    void hasTheLengthOfAHelixWhereTheStaircaseIsFarLonger() {
        for (int seed : new int[] {0, 3, 6}) {
            Phantom tube = new Phantom(seed).helix();
            Grid grid = tube.grid(seed % 2 == 1);
            Cell inlet = tube.cell(Phantom.onHelix(0));
            Route route = route(
                            weighedByRadius(grid, tube.movement), tube.movement, inlet, tube.cell(Phantom.onHelix(1)))
                    .orElseThrow();
            Centreline line = Centreline.of(route, grid, tube.movement);
            assertThat(route.length()).isGreaterThan(1.05 * tube.length());
            assertThat(line.length()).as("%s", tube).isCloseTo(tube.length(), withinPercentage(1));
            assertThat(line.chord()).isCloseTo(Phantom.onHelix(0).distance(Phantom.onHelix(1)), within(1.0));
            assertThat(line.lengthOverChord()).hasValue(line.length() / line.chord());
            assertThat(line.meanRadius()).isCloseTo(tube.radius, within(seed % 2 == 1 ? 0.7 : 0.2));
            assertThat(line.leastRadius()).isBetween(tube.radius - 1.2, line.meanRadius());
            assertInOpenCells(line, grid);
        }
    }

    /** As {@link Clearance#centred}, without a number for each cell of a nearly empty box. */
    private static Grid weighedByRadius(Grid grid, Movement movement) {
        OpenCells cells = new OpenCells(grid, new Lumen(grid, movement).spacing);
        float[] radii = OpenCellRadii.of(cells, grid.bounds(), new Progress(share -> {}, 0, 1));
        GridBuilder weighed = grid.toBuilder();
        int rank = 0;
        for (Cell cell : Topology.cells(grid.bounds())) {
            if (grid.isOpen(cell)) {
                weighed.weight(cell.x(), cell.y(), cell.z(), Math.pow(radii[rank++], -2));
            }
        }
        return weighed.build();
    }

    @Test
    void staysInTheOpenCellsAmongRandomWallsAndKnowsItsDistanceFromThem() {
        Random random = new Random(5);
        int routes = 0;
        for (int trial = 0; trial < 100; trial++) {
            Box box = Box.sized(14, 12, trial % 2 == 0 ? 1 : 6);
            GridBuilder noise = Grid.builder(box);
            List<Cell> walls = Topology.cells(box).stream()
                    .filter(cell -> random.nextDouble() < 0.35)
                    .toList();
            walls.forEach(cell -> noise.block(cell.x(), cell.y(), cell.z()));
            Grid grid = noise.build();
            Movement movement = Movement.neighbours(26).withCorners(trial % 3 == 0 ? Corners.AVOID : Corners.CUT);
            Route route = route(grid, movement, box.min(), box.max()).orElse(null);
            if (route == null) {
                continue;
            }
            routes++;
            Centreline line = Centreline.of(route, grid, movement);
            assertInOpenCells(line, grid);
            List<Geometry.Point> points = line.points(IN_CELLS);
            assertThat(points).startsWith(IN_CELLS.centre(box.min())).endsWith(IN_CELLS.centre(box.max()));
            List<Double> radii = line.radii(IN_CELLS);
            for (int i = 0; i < points.size(); i++) {
                Geometry.Point point = points.get(i);
                // Points that run up to a wall at either end have the radius of the first that is clear of it.
                if ((i + 1 < points.size() && new HashSet<>(radii.subList(0, i + 2)).size() == 1)
                        || (i > 0 && new HashSet<>(radii.subList(i - 1, radii.size())).size() == 1)) {
                    continue;
                }
                double nearest = walls.stream()
                        .mapToDouble(wall -> distance(point, wall, 0))
                        .min()
                        .orElseThrow();
                // Only the grid's edge, which is at least half a cell away, may be nearer.
                double edge =
                        Math.min(Math.min(point.x() + 1, 14 - point.x()), Math.min(point.y() + 1, 12 - point.y()));
                edge = box.sizeZ() == 1 ? edge : Math.min(edge, Math.min(point.z() + 1, 6 - point.z()));
                assertThat(radii.get(i)).isBetween(Math.min(nearest, edge) - 1e-9, nearest + 1e-9);
            }
        }
        assertThat(routes).isGreaterThan(15);
    }

    @Test
    void keepsABallOffTheCornerThatItRounds() {
        Box block = Box.between(new Cell(5, 0, 0), new Cell(39, 34, 0));
        Grid grid = Grid.builder(40, 40, 1).block(block).build();
        Box margin = Box.between(new Cell(3, 0, 0), new Cell(39, 36, 0));
        Route route = route(
                        grid.toBuilder().block(margin).build(),
                        Movement.faces(),
                        new Cell(2, 5, 0),
                        new Cell(35, 37, 0))
                .orElseThrow();
        assertThat(roomBeside(block, Centreline.of(route, grid, Movement.faces())))
                .isLessThan(2.49);
        assertThat(roomBeside(block, Centreline.of(route, grid, Movement.faces(), 2.49)))
                .isGreaterThanOrEqualTo(2.49);
    }

    private static double roomBeside(Box block, Centreline line) {
        return line.points(IN_CELLS).stream()
                .flatMapToDouble(
                        point -> Topology.cells(block).stream().mapToDouble(cell -> distance(point, cell, 0.5)))
                .min()
                .orElseThrow();
    }

    @Test
    void takesTheFaceThatAVesselLeavesThroughForNoWall() {
        Grid pipe = Grid.builder(30, 9, 9).build();
        Route route = route(pipe, Movement.faces(), new Cell(0, 4, 4), new Cell(29, 4, 4))
                .orElseThrow();
        Centreline line = Centreline.of(route, pipe, Movement.faces().withSpacing(2, 0.5, 0.5));
        assertThat(line.length()).isCloseTo(58, within(1e-9));
        assertThat(line.leastRadius()).isCloseTo(2.5, within(1e-9));
        assertThat(line.radii(IN_CELLS)).allSatisfy(radius -> assertThat(radius).isCloseTo(5, within(1e-9)));
        Geometry turned = Geometry.spaced(2, 0.5, 0.5)
                .withOrigin(new Geometry.Point(1, 2, 3))
                .withDirections(new Geometry.Point(0, -1, 0), new Geometry.Point(1, 0, 0), new Geometry.Point(0, 0, 1));
        assertThat(line.points(turned)).endsWith(turned.centre(new Cell(29, 4, 4)));
    }

    @Test
    void takesTheCutThatItRunsUpToForNoNarrowing() {
        Box all = Box.sized(50, 13, 13);
        GridBuilder pipe = Grid.builder(all).block(all).open(Box.between(new Cell(2, 2, 2), new Cell(39, 10, 10)));
        Grid cut = pipe.build();
        Route toCut = route(cut, Movement.faces(), new Cell(2, 6, 6), new Cell(39, 6, 6))
                .orElseThrow();
        assertThat(Centreline.of(toCut, cut, Movement.faces()).radii(IN_CELLS))
                .allSatisfy(radius -> assertThat(radius).isCloseTo(5, within(1e-9)));

        // The same route, where the pipe goes on as a thin one, ends in a real narrowing.
        Grid narrowed =
                pipe.open(Box.between(new Cell(40, 6, 6), new Cell(49, 6, 6))).build();
        assertThat(Centreline.of(toCut, narrowed, Movement.faces()).leastRadius())
                .isCloseTo(Math.sqrt(2), within(1e-9));
    }

    @Test
    void hasNoLengthOverChordIfItEndsWhereItBegins() {
        Grid grid = Grid.builder(3, 3, 3).build();
        Cell middle = new Cell(1, 1, 1);
        Centreline line =
                Centreline.of(route(grid, Movement.faces(), middle, middle).orElseThrow(), grid, Movement.faces());
        assertThat(line.length()).isZero();
        assertThat(line.lengthOverChord()).isEmpty();
        assertThat(line.meanRadius()).isEqualTo(2);
    }

    private static Optional<Route> route(Grid grid, Movement movement, Cell from, Cell to) {
        return new FieldsOnly()
                .create(grid, movement)
                .distancesFrom(List.of(from))
                .route(to);
    }

    private static double distance(Geometry.Point point, Cell cell, double bulk) {
        return new Vector(
                        Math.max(0, Math.abs(point.x() - cell.x()) - bulk),
                        Math.max(0, Math.abs(point.y() - cell.y()) - bulk),
                        Math.max(0, Math.abs(point.z() - cell.z()) - bulk))
                .length();
    }

    /** Looks at many places on each segment. An odd number of parts keeps them off the corner that a diagonal cuts. */
    static void assertInOpenCells(Centreline line, Grid grid) {
        List<Geometry.Point> points = line.points(IN_CELLS);
        for (int i = 1; i < points.size(); i++) {
            Geometry.Point from = points.get(i - 1);
            Geometry.Point to = points.get(i);
            for (double nudge : new double[] {-1e-4, 1e-4}) {
                if (!grid.isOpen((int) Math.round(to.x() + nudge), (int) Math.round(to.y() - nudge), (int)
                        Math.round(to.z() + nudge))) {
                    throw new AssertionError(to + " could be rounded into a blocked cell");
                }
            }
            for (int part = 0; part <= 23; part++) {
                double x = from.x() + (to.x() - from.x()) * part / 23;
                double y = from.y() + (to.y() - from.y()) * part / 23;
                double z = from.z() + (to.z() - from.z()) * part / 23;
                if (!touchesOpenCell(grid, x, y, z)) {
                    throw new AssertionError("the curve is in a blocked cell at " + new Vector(x, y, z));
                }
            }
        }
    }

    private static boolean touchesOpenCell(Grid grid, double x, double y, double z) {
        for (int corner = 0; corner < 8; corner++) {
            if (grid.isOpen(nudged(x, corner & 1), nudged(y, corner & 2), nudged(z, corner & 4))) {
                return true;
            }
        }
        return false;
    }

    private static int nudged(double coordinate, int upward) {
        return (int) Math.round(coordinate + (upward == 0 ? -1e-6 : 1e-6));
    }
}
