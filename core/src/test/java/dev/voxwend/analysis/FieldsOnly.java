package dev.voxwend.analysis;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Algorithm;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Trail;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** Distance fields by plain relaxation, since the real solvers are in a module that depends on this one. */
final class FieldsOnly implements SolverProvider {
    @Override
    public String name() {
        return "fields";
    }

    @Override
    public String description() {
        return "distance fields and nothing else";
    }

    @Override
    public Set<Feature> features() {
        return Set.of(
                Feature.DISTANCE_FIELDS,
                Feature.MOVES_18,
                Feature.MOVES_26,
                Feature.SPACING,
                Feature.WEIGHTS,
                Feature.MEAN_WEIGHTS,
                Feature.CUT_CORNERS,
                Feature.LARGE_AGENTS);
    }

    @Override
    public Algorithm algorithm(Grid grid, Movement movement) {
        return new Relaxation(Moves.on(grid, movement));
    }

    private record Relaxation(Moves moves) implements Algorithm {
        @Override
        public Distances distances(List<Cell> sources, boolean towardSources) {
            Map<Cell, Double> costs = new HashMap<>();
            sources.forEach(source -> costs.put(source, 0.0));
            Queue<Cell> changed = new ArrayDeque<>(sources);
            while (!changed.isEmpty()) {
                Cell cell = changed.remove();
                double here = costs.get(cell);
                moves.forEachFrom(cell.x(), cell.y(), cell.z(), (x, y, z, cost) -> {
                    Cell next = new Cell(x, y, z);
                    if (here + cost < costs.getOrDefault(next, Double.POSITIVE_INFINITY)) {
                        costs.put(next, here + cost);
                        changed.add(next);
                    }
                });
            }
            return (x, y, z) -> costs.getOrDefault(new Cell(x, y, z), Double.POSITIVE_INFINITY);
        }

        @Override
        public void start(Job job) {
            throw new AssertionError("tortuosity needs no search");
        }

        @Override
        public long advance(long budget) {
            throw new AssertionError("tortuosity needs no search");
        }

        @Override
        public void trace(int x, int y, int z, Trail trail) {
            throw new AssertionError("tortuosity needs no route");
        }
    }
}
