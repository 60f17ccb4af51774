package dev.voxwend.solvers.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.voxwend.analysis.Clearance;
import dev.voxwend.analysis.VesselTracer;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.move.WeightRule;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.util.Comparator;
import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Holds the tracer to a plain search of the direct vessel alone, on random loops with a wider way round. */
class VesselTracerCampaignTest {
    private static final int ROUNDS = Integer.getInteger("voxwend.rounds", 12);
    private static final int MARGIN = 4;

    @Test
    void takesTheCheapestRouteThroughTheDirectVessel() {
        SolverProvider auto = Solvers.load().named("auto");
        int detours = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Random random = new Random(27_000 + 7919L * round);
            int length = 16 + random.nextInt(8);
            int bulge = 9 + random.nextInt(3);
            Cell start = new Cell(0, random.nextInt(3) - 1, 0);
            Cell goal = new Cell(length, random.nextInt(3) - 1, random.nextInt(3) - 1);
            Cell out = new Cell(random.nextInt(3), bulge, random.nextInt(3) - 1);
            Cell back = new Cell(length - random.nextInt(3), bulge, random.nextInt(3) - 1);
            Box box = Box.between(
                    new Cell(-MARGIN, -MARGIN - 1, -MARGIN), new Cell(length + MARGIN, bulge + MARGIN, MARGIN));
            GridBuilder loop = Grid.builder(box).block(box);
            double wide = 2.2 + random.nextDouble();
            drawTube(loop, start, goal, round % 4 == 3 ? wide : 1 + 1.6 * random.nextDouble() * random.nextDouble());
            drawTube(loop, start, out, wide);
            drawTube(loop, out, back, wide);
            drawTube(loop, back, goal, wide);

            double depth = 1 + random.nextInt(3) / 4.0;
            Movement movement = Movement.neighbours(26)
                    .withCorners(Corners.CUT)
                    .withSpacing(1, 1, depth)
                    .withWeightRule(WeightRule.MEAN);
            Clearance room = Clearance.of(loop.build(), movement);
            Grid centred = room.centred(0);
            Query query = Query.between(start, goal);
            Result found = auto.create(centred, movement).solve(query);
            Route traced = VesselTracer.of(room, 0, centred, movement, auto)
                    .withoutDetour(query, found)
                    .route()
                    .orElseThrow();

            // The wide way is cut at its far side, and is otherwise left for the reference to use.
            Predicate<Cell> direct = cell -> centred.isOpen(cell) && cell.y() < bulge - MARGIN;
            assertThat(traced.cells()).as("round %s", round).allMatch(direct);
            assertThat(traced.cost())
                    .as("round %s", round)
                    .isCloseTo(leastCost(centred, direct, depth, start, goal), withinPercentage(1e-9));
            detours += found.route().orElseThrow().cells().stream().allMatch(direct) ? 0 : 1;
        }
        assertThat(detours).as("cheapest routes that went the wide way").isBetween(ROUNDS / 4, ROUNDS - 1);
    }

    private static void drawTube(GridBuilder grid, Cell from, Cell to, double radius) {
        for (double share = 0; share <= 1; share += 1 / 32.0) {
            double x = from.x() + share * (to.x() - from.x());
            double y = from.y() + share * (to.y() - from.y());
            double z = from.z() + share * (to.z() - from.z());
            for (int i = 0; i < 7 * 7 * 7; i++) {
                Cell cell = new Cell(
                        (int) Math.round(x) + i % 7 - 3,
                        (int) Math.round(y) + i / 7 % 7 - 3,
                        (int) Math.round(z) + i / 49 - 3);
                if (norm(cell.x() - x, cell.y() - y, cell.z() - z) <= radius) {
                    grid.open(cell.x(), cell.y(), cell.z());
                }
            }
        }
    }

    private static double leastCost(Grid weights, Predicate<Cell> open, double depth, Cell start, Cell goal) {
        PriorityQueue<Reached> queue = new PriorityQueue<>(Comparator.comparingDouble(Reached::cost));
        Set<Cell> settled = new HashSet<>();
        Reached at = new Reached(start, 0);
        for (; !at.cell.equals(goal); at = queue.remove()) {
            Cell from = at.cell;
            for (int i = settled.add(from) ? 0 : 27; i < 27; i++) {
                Cell to = new Cell(from.x() + i % 3 - 1, from.y() + i / 3 % 3 - 1, from.z() + i / 9 - 1);
                if (open.test(to) && !settled.contains(to)) {
                    double weight =
                            weights.weight(from.x(), from.y(), from.z()) + weights.weight(to.x(), to.y(), to.z());
                    double length = norm(to.x() - from.x(), to.y() - from.y(), depth * (to.z() - from.z()));
                    queue.add(new Reached(to, at.cost + length * weight / 2));
                }
            }
        }
        return at.cost;
    }

    private static double norm(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    private record Reached(Cell cell, double cost) {}
}
