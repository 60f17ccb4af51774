package dev.voxwend.conformance;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Ability;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Link;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.Shape;
import dev.voxwend.move.WeightRule;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.stream.Stream;

/** Adds one rule to a trial. These rules are defined by {@link Moves}, so the right answers are Dijkstra's over that. */
final class GameRules {
    static final List<Feature> FEATURES = List.of(
            Feature.MEAN_WEIGHTS,
            Feature.LINKS,
            Feature.MOVE_RULES,
            Feature.LEGENDS,
            Feature.JUMPS,
            Feature.FALL_COSTS,
            Feature.GOAL_REGIONS);

    /** A carpet, a slab under a ceiling, stairs and an open door. */
    private static final List<Shape> SHAPES = List.of(
            Shape.between(0, 1),
            Shape.between(8, 16),
            Shape.between(0, 16).withTread(Shape.Side.WEST),
            Shape.NONE.withPanel(Shape.Side.NORTH));

    private final SolverTrial trial;
    private final Feature feature;
    private final Random random;

    GameRules(SolverTrial trial, Feature feature) {
        this.trial = trial;
        this.feature = feature;
        random = new Random(trial.grid.bounds().toString().hashCode());
    }

    void check(SolverProvider provider) {
        Grid grid = feature == Feature.LEGENDS && !trial.grid.isLazy() ? withTypes() : trial.grid;
        Movement movement = movement();
        Solver solver = provider.create(grid, movement);
        Cell start = trial.endpoints().get(0);
        Map<Cell, Double> costs = costs(Moves.on(grid, movement), start);
        for (int i = 0; i < 6; i++) {
            Cell corner = trial.endpoints().get(0);
            Box box = Box.between(corner, feature == Feature.GOAL_REGIONS ? anyCell() : corner);
            Query query = feature == Feature.GOAL_REGIONS
                    ? Query.toward(start, Goal.inside(box))
                    : Query.between(start, corner);
            double least = costs.keySet().stream()
                    .filter(box::contains)
                    .mapToDouble(costs::get)
                    .min()
                    .orElse(-1);
            double found = solver.solve(query).route().map(Route::cost).orElse(-1.0);
            assertEquals(
                    least,
                    found,
                    Math.abs(least) * SolverTrial.TOLERANCE,
                    () -> "the cost, or -1 for no route, with " + feature + " " + trial.on(query));
        }
    }

    private Movement movement() {
        Movement usual = trial.movement;
        if (feature == Feature.MEAN_WEIGHTS) {
            return usual.withWeightRule(WeightRule.MEAN);
        } else if (feature == Feature.LINKS) {
            return usual.withLinks(Stream.generate(() -> new Link(anyCell(), anyCell(), random.nextInt(3)))
                    .limit(8)
                    .toList());
        } else if (feature == Feature.MOVE_RULES) {
            return usual.withRule((grid, from, to, cost) -> to.x() < from.x() ? 3 * cost : cost);
        } else if (feature == Feature.LEGENDS) {
            return withLegend(usual);
        }
        return usual.withJump(feature == Feature.JUMPS ? 2 : 0).withFallCost(feature == Feature.FALL_COSTS ? 3 : 0);
    }

    /** Gives a type to each meaning and to some shapes, and gives a walker the measures of a game's player. */
    private static Movement withLegend(Movement usual) {
        Legend legend = Legend.empty().with(1, Meaning.OPEN, 0.25);
        int type = 1;
        for (Meaning meaning : Meaning.values()) {
            legend = legend.with(++type, meaning);
        }
        for (Shape shape : SHAPES) {
            type++;
            legend = legend.with(type, Meaning.SOLID).withShape(type, shape);
        }
        Movement movement = usual.withLegend(legend).withSwimming(true).withDoors(true);
        return usual.up().isEmpty()
                ? movement
                : movement.withAbility(Ability.LEAVE_HAZARDS, true).withHeights(usual.bodyHeight() - 3, 9, 20);
    }

    private Grid withTypes() {
        GridBuilder typed = trial.grid.toBuilder();
        Stream.generate(this::anyCell)
                .limit(trial.cells.size() / 3)
                .forEach(cell -> typed.type(
                        cell.x(), cell.y(), cell.z(), 1 + random.nextInt(1 + Meaning.values().length + SHAPES.size())));
        return typed.build();
    }

    private Cell anyCell() {
        return trial.cells.get(random.nextInt(trial.cells.size()));
    }

    private static Map<Cell, Double> costs(Moves moves, Cell start) {
        Map<Cell, Double> settled = new HashMap<>();
        PriorityQueue<Map.Entry<Cell, Double>> queue = new PriorityQueue<>(Map.Entry.comparingByValue());
        if (moves.canOccupy(start.x(), start.y(), start.z())) {
            queue.add(Map.entry(start, 0.0));
        }
        while (!queue.isEmpty()) {
            Map.Entry<Cell, Double> cheapest = queue.remove();
            Cell at = cheapest.getKey();
            if (settled.putIfAbsent(at, cheapest.getValue()) == null) {
                moves.forEachFrom(
                        at.x(),
                        at.y(),
                        at.z(),
                        (x, y, z, cost) -> queue.add(Map.entry(new Cell(x, y, z), cheapest.getValue() + cost)));
            }
        }
        return settled;
    }
}
