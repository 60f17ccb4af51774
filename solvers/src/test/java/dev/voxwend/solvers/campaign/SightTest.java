package dev.voxwend.solvers.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Line of sight on the campaign's worlds, and how near any-angle routes come to the best that it allows. */
class SightTest {
    private static final SolverProvider AUTO = Solvers.load().named("auto");
    private static final int GRIDS = Integer.getInteger("voxwend.rounds", 6);

    @Test
    void lineOfSightEqualsTheReferenceUnderEveryMovement() {
        int[] seenAndHidden = new int[2];
        for (int round = 0; round < 25 * GRIDS; round++) {
            Reference reference = new RandomCases(16, round, 1500).reference;
            World world = reference.world;
            Moves moves = Moves.on(new LiveWorld(world).grid, reference.movement);
            ReferenceSight sight = new ReferenceSight(reference.moves.cells);
            Dice dice = new Dice(16, round);
            for (int pair = 0; pair < 300; pair++) {
                Cell from = new Cell(
                        dice.coordinate(world.sizeX, 0),
                        dice.coordinate(world.sizeY, 0),
                        dice.coordinate(world.sizeZ, 0));
                // Multiples of a small offset pass exactly through edges and corners.
                int times = dice.of(1, 1, 2, 3, 7, 30);
                Cell to = new Cell(
                        Math.max(0, Math.min(world.sizeX - 1, from.x() + times * dice.between(-3, 3))),
                        Math.max(0, Math.min(world.sizeY - 1, from.y() + times * dice.between(-3, 3))),
                        Math.max(0, Math.min(world.sizeZ - 1, from.z() + times * dice.between(-3, 3))));
                boolean expected = sight.sees(from, to);
                assertEquals(
                        expected,
                        moves.hasLineOfSight(world.toGrid(from), world.toGrid(to)),
                        "round " + round + ", " + from + " to " + to);
                seenAndHidden[expected ? 0 : 1]++;
            }
        }
        assertTrue(Math.min(seenAndHidden[0], seenAndHidden[1]) > 5000, Arrays.toString(seenAndHidden));
    }

    @ParameterizedTest
    @CsvSource({
        "32, 1, 0.1, 0.01", "32, 1, 0.2, 0.01", "32, 1, 0.3, 0.01", "32, 1, rooms, 0.01",
        "10, 10, 0.1, 0.02", "10, 10, 0.2, 0.02", "10, 10, 0.3, 0.02", "11, 11, rooms, 0.02"
    })
    void anyAngleRoutesComeCloseToTheVisibilityGraphs(int side, int levels, String walls, double allowed) {
        for (Corners corners : List.of(Corners.AVOID, Corners.CUT)) {
            Movement movement = Movement.neighbours(26).withCorners(corners);
            DoubleSummaryStatistics excess = new DoubleSummaryStatistics();
            for (int round = 0; round < GRIDS; round++) {
                Random random = new Random(round);
                Grid grid = walled(Box.sized(side, side, levels), walls, random);
                List<Cell> open = openCells(grid, random);
                double[] best = throughVisibilityGraph(open, Moves.on(grid, movement));
                Solver solver = AUTO.create(grid, movement);
                for (int goal = 1; goal <= 40; goal++) {
                    Result result = solver.solve(
                            Query.between(open.get(0), open.get(goal)).withAnyAngle());
                    assertEquals(Double.isFinite(best[goal]), result.route().isPresent());
                    if (result.route().isPresent()) {
                        excess.accept(result.route().get().cost() / best[goal] - 1);
                    }
                }
            }
            String figures = String.format(
                    Locale.ROOT,
                    "%d levels, %s, %s: %.2f%% on average and %.1f%% at most, over %d routes",
                    levels,
                    walls,
                    corners,
                    100 * excess.getAverage(),
                    100 * excess.getMax(),
                    excess.getCount());
            if (System.getProperty("voxwend.rounds") != null) {
                System.out.println(figures);
            }
            assertEquals(levels == 1 && corners == Corners.AVOID, excess.getMax() < 1e-12, figures);
            assertTrue(excess.getCount() > 60 && excess.getMin() > -1e-12 && excess.getAverage() < allowed, figures);
        }
    }

    /** Rooms have walls on every eighth line, or in 3D every fourth, with a share of their cells left open as doors. */
    private static Grid walled(Box bounds, String walls, Random random) {
        GridBuilder grid = Grid.builder(bounds);
        int period = bounds.sizeZ() == 1 ? 8 : 4;
        for (int z = 0; z < bounds.sizeZ(); z++) {
            for (int y = 0; y < bounds.sizeY(); y++) {
                for (int x = 0; x < bounds.sizeX(); x++) {
                    boolean onWall = (x + 1) % period == 0 || (y + 1) % period == 0 || (z + 1) % period == 0;
                    if (random.nextDouble()
                            < (walls.equals("rooms") ? (onWall ? 0.8 : 0) : Double.parseDouble(walls))) {
                        grid.block(x, y, z);
                    }
                }
            }
        }
        return grid.build();
    }

    private static List<Cell> openCells(Grid grid, Random random) {
        Box box = grid.bounds();
        List<Cell> open = IntStream.range(0, (int) box.cellCount())
                .mapToObj(i -> new Cell(i % box.sizeX(), i / box.sizeX() % box.sizeY(), i / box.sizeX() / box.sizeY()))
                .filter(grid::isOpen)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(open, random);
        return open;
    }

    /** Dijkstra's algorithm from the first cell, over every pair of cells that see each other. */
    private static double[] throughVisibilityGraph(List<Cell> cells, Moves moves) {
        double[] costs = new double[cells.size()];
        Arrays.fill(costs, 1, costs.length, Double.POSITIVE_INFINITY);
        boolean[] done = new boolean[costs.length];
        for (int nearest = 0; nearest >= 0; ) {
            int from = nearest;
            Cell a = cells.get(from);
            done[from] = true;
            nearest = -1;
            for (int to = 0; to < costs.length; to++) {
                Cell b = cells.get(to);
                double cost = costs[from] + moves.length(a.x() - b.x(), a.y() - b.y(), a.z() - b.z());
                costs[to] = cost < costs[to] && moves.hasLineOfSight(a, b) ? cost : costs[to];
                nearest = !done[to] && (nearest < 0 || costs[to] < costs[nearest]) ? to : nearest;
            }
        }
        return costs;
    }
}
