package dev.voxwend.solvers.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.voxwend.analysis.Clearance;
import dev.voxwend.analysis.Components;
import dev.voxwend.analysis.Face;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Routes of a ball against plain geometry. The reference tries every wall against every position and every segment, by a
 * ternary search for the nearest point, and knows nothing of distance transforms.
 */
class BallCampaignTest {
    private static final SolverProvider AUTO = Solvers.load().named("auto");
    private static final int ROUNDS = Integer.getInteger("voxwend.rounds", 200);

    @Test
    void routesAreTheShortestOnWhichTheBallOverlapsNothing() {
        int found = 0;
        int cutsForbidden = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Room room = new Room(new SplittableRandom(round));
            Clearance clearance = Clearance.of(room.grid, room.movement).through(room.openFaces);
            Grid narrowed = clearance.openBeyond(room.radius);
            for (Cell cell : room.cells) {
                assertEquals(room.isClear(cell, cell), narrowed.isOpen(cell), "round " + round + ", " + cell);
            }
            List<Cell> places = room.cells.stream().filter(narrowed::isOpen).toList();
            if (places.isEmpty()) {
                continue;
            }
            Solver solver = AUTO.create(narrowed, clearance.sweeping(room.radius));
            Cell start = places.get(round % places.size());
            Map<Cell, Double> costs = room.costsFrom(start, Set.copyOf(places));
            Components parts = Components.of(narrowed, clearance.sweeping(room.radius));
            for (Cell goal : places) {
                assertEquals(
                        costs.containsKey(goal),
                        parts.label(goal) == parts.label(start),
                        "round " + round + ", " + goal);
                Optional<Route> route = solver.solve(Query.between(start, goal)).route();
                double expected = costs.getOrDefault(goal, Double.POSITIVE_INFINITY);
                assertEquals(
                        expected,
                        route.map(Route::cost).orElse(Double.POSITIVE_INFINITY),
                        1e-9,
                        "round " + round + ", to " + goal);
                found += route.isPresent() ? 1 : 0;
            }
            Cell last = places.get(places.size() - 1);
            if (room.movement.corners() == Corners.AVOID && costs.containsKey(last)) {
                List<Cell> bends = solver.solve(Query.between(start, last).withAnyAngle())
                        .route()
                        .orElseThrow()
                        .cells();
                for (int i = 1; i < bends.size(); i++) {
                    assertTrue(room.isClear(bends.get(i - 1), bends.get(i)), "round " + round + ", " + bends);
                }
            }
            cutsForbidden += room.cutsForbidden;
        }
        assertTrue(
                found > 5 * ROUNDS && cutsForbidden > ROUNDS / 2,
                found + " routes, " + cutsForbidden + " cuts forbidden");
    }

    private static final class Room {
        final Grid grid;
        final Movement movement;
        final double radius;
        final List<Face> openFaces = new ArrayList<>();
        final List<Cell> cells = new ArrayList<>();
        int cutsForbidden;
        private final List<Cell> walls = new ArrayList<>();
        private final double[] spacing = {1, 1, 1};

        Room(SplittableRandom random) {
            boolean flat = random.nextBoolean();
            Cell min = new Cell(random.nextInt(-3, 3), random.nextInt(-3, 3), random.nextInt(-3, 3));
            int side = flat ? 13 : 6;
            Cell max = new Cell(
                    min.x() + random.nextInt(3, side),
                    min.y() + random.nextInt(3, side),
                    min.z() + (flat ? 0 : random.nextInt(1, side)));
            GridBuilder builder = Grid.builder(Box.between(min, max));
            double share = new double[] {0.01, 0.04, 0.1}[random.nextInt(3)];
            // In a slanting channel, only diagonal moves may join the places.
            boolean channel = random.nextInt(5) == 0;
            for (int z = min.z(); z <= max.z(); z++) {
                for (int y = min.y(); y <= max.y(); y++) {
                    for (int x = min.x(); x <= max.x(); x++) {
                        cells.add(new Cell(x, y, z));
                        if (channel ? Math.abs(x - min.x() - (y - min.y())) > 1 : random.nextDouble() < share) {
                            walls.add(new Cell(x, y, z));
                            builder.block(x, y, z);
                        }
                    }
                }
            }
            grid = builder.build();
            if (!channel && random.nextInt(3) > 0) {
                Arrays.setAll(spacing, axis -> new double[] {0.7, 1, 1, 3, 3}[random.nextInt(5)]);
            }
            // Most radii just touch a face, an edge or a corner of some wall.
            radius = channel
                    ? Math.sqrt(0.5)
                    : new double[] {
                                0.05,
                                0.35,
                                0.5,
                                Math.sqrt(0.5),
                                Math.sqrt(0.75),
                                0.99,
                                1.05,
                                1.5,
                                random.nextDouble(0.1, 1.8)
                            }
                            [random.nextInt(9)];
            movement = Movement.neighbours(new int[] {6, 18, 26, 26}[random.nextInt(4)])
                    .withCorners(random.nextInt(3) > 0 ? Corners.CUT : Corners.AVOID)
                    .withSpacing(spacing[0], spacing[1], spacing[2]);
            Stream.of(Face.values()).filter(face -> random.nextInt(3) == 0).forEach(openFaces::add);
        }

        Map<Cell, Double> costsFrom(Cell start, Set<Cell> places) {
            Map<Cell, Double> costs = new HashMap<>();
            PriorityQueue<Map.Entry<Cell, Double>> queue = new PriorityQueue<>(Map.Entry.comparingByValue());
            queue.add(Map.entry(start, 0.0));
            while (!queue.isEmpty()) {
                Map.Entry<Cell, Double> next = queue.remove();
                Cell from = next.getKey();
                if (costs.putIfAbsent(from, next.getValue()) == null) {
                    for (int i = 0; i < 27; i++) {
                        int[] by = {i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1};
                        Cell to = new Cell(from.x() + by[0], from.y() + by[1], from.z() + by[2]);
                        if (places.contains(to) && !costs.containsKey(to) && isMove(from, to, places)) {
                            double length =
                                    Math.hypot(Math.hypot(by[0] * spacing[0], by[1] * spacing[1]), by[2] * spacing[2]);
                            queue.add(Map.entry(to, next.getValue() + length));
                        }
                    }
                }
            }
            return costs;
        }

        private boolean isMove(Cell from, Cell to, Set<Cell> places) {
            int axes = Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y()) + Math.abs(to.z() - from.z());
            boolean allowed = axes <= Map.of(6, 1, 18, 2, 26, 3).get(movement.neighbourCount());
            for (int corner = 0; corner < 8 && movement.corners() == Corners.AVOID; corner++) {
                allowed &= places.contains(new Cell(
                        (corner % 2 == 0 ? from : to).x(),
                        (corner / 2 % 2 == 0 ? from : to).y(),
                        (corner < 4 ? from : to).z()));
            }
            boolean clear = allowed && isClear(from, to);
            cutsForbidden += allowed && !clear ? 1 : 0;
            return clear;
        }

        boolean isClear(Cell from, Cell to) {
            double least = Math.min(toEdge(from), toEdge(to));
            for (Cell wall : walls) {
                double low = 0;
                double high = from.equals(to) ? 0 : 1;
                // A wall is convex, so its distance along a segment has one valley.
                while (high - low > 1e-11) {
                    double third = (high - low) / 3;
                    if (distance(from, to, low + third, wall) < distance(from, to, high - third, wall)) {
                        high -= third;
                    } else {
                        low += third;
                    }
                }
                least = Math.min(least, distance(from, to, low, wall));
            }
            return least > radius - 1e-9;
        }

        private double distance(Cell from, Cell to, double share, Cell wall) {
            double x = spacing[0] * Math.max(0, Math.abs(from.x() + share * (to.x() - from.x()) - wall.x()) - 0.5);
            double y = spacing[1] * Math.max(0, Math.abs(from.y() + share * (to.y() - from.y()) - wall.y()) - 0.5);
            double z = spacing[2] * Math.max(0, Math.abs(from.z() + share * (to.z() - from.z()) - wall.z()) - 0.5);
            return Math.sqrt(x * x + y * y + z * z);
        }

        private double toEdge(Cell cell) {
            Cell min = grid.bounds().min();
            Cell max = grid.bounds().max();
            int[] toFaces = {
                cell.x() - min.x(),
                max.x() - cell.x(),
                cell.y() - min.y(),
                max.y() - cell.y(),
                cell.z() - min.z(),
                max.z() - cell.z()
            };
            return IntStream.range(0, min.z() == max.z() ? 4 : 6)
                    .filter(face -> !openFaces.contains(Face.values()[face]))
                    .mapToDouble(face -> (toFaces[face] + 0.5) * spacing[face / 2])
                    .min()
                    .orElse(Double.POSITIVE_INFINITY);
        }
    }
}
