package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;

/** A textbook A* for the tests of core, since the real solvers are in a module that depends on this one. */
enum TestSolver implements SolverProvider {
    /** As a plugin might be: it does all its own work, and is started over when a chunk is late. */
    PLAIN,

    /** As {@code auto} is: it waits for a late chunk where it stands, and leaves walkers in lazy worlds to core. */
    HELPED;

    @Override
    public String description() {
        return "a textbook A*";
    }

    @Override
    public Set<Feature> features() {
        Set<Feature> features = new HashSet<>(Feature.handledByMoves());
        features.addAll(List.of(
                Feature.LAZY_WORLDS,
                Feature.LIMITS,
                Feature.MANY_ENDPOINTS,
                Feature.PARTIAL_ROUTES,
                Feature.GOAL_REGIONS,
                Feature.DISTANCE_FIELDS));
        return features;
    }

    @Override
    public Algorithm algorithm(Grid grid, Movement movement) {
        return new AStar(Moves.on(grid, movement), this == HELPED);
    }

    private record Way(Cell cell, Way before, double cost, double key) {}

    private static final class AStar implements Algorithm {
        private final Moves forward;
        private final boolean helped;
        private final Map<Cell, Way> expanded = new HashMap<>();
        private final Map<Cell, Double> best = new HashMap<>();

        /** Of equal keys the dearest goes first, which crosses open space in a straight line. */
        private final Queue<Way> open =
                new PriorityQueue<>(Comparator.comparingDouble(Way::key).thenComparingDouble(way -> -way.cost));

        private Job job;

        /** The way whose moves are yet to be looked at. */
        private Way current;

        AStar(Moves forward, boolean helped) {
            this.forward = forward;
            this.helped = helped;
        }

        @Override
        public boolean allowsCoreMethods() {
            return helped;
        }

        @Override
        public void start(Job newJob) {
            job = newJob;
            List<Way> waiting = List.copyOf(open);
            open.clear();
            if (job.continuesLast()) {
                waiting.forEach(way -> open.add(keyed(way.cell, way.before, way.cost)));
                if (expanded.containsKey(job.goals().get(0))) {
                    job.found(
                            job.goals().get(0).x(),
                            job.goals().get(0).y(),
                            job.goals().get(0).z());
                }
                return;
            }
            current = null;
            expanded.clear();
            best.clear();
            job.starts().forEach(cell -> reach(cell, null, 0));
        }

        @Override
        public long advance(long budget) {
            long done = 0;
            while (done < budget && !job.isOver()) {
                if (current != null && !lookAround()) {
                    break;
                }
                Way way = open.peek();
                if (way == null) {
                    job.exhausted();
                } else if (way.key > job.maxCost()) {
                    job.tooCostly();
                } else if (expanded.putIfAbsent(open.remove().cell, way) == null) {
                    done++;
                    current = way;
                    job.expanded(way.cell.x(), way.cell.y(), way.cell.z(), way.cost);
                    if (job.target().isReached(way.cell.x(), way.cell.y(), way.cell.z())) {
                        job.found(way.cell.x(), way.cell.y(), way.cell.z());
                    }
                }
            }
            return done;
        }

        private boolean lookAround() {
            Way from = current;
            Runnable step = () -> job.moves()
                    .forEachFrom(
                            from.cell.x(),
                            from.cell.y(),
                            from.cell.z(),
                            (x, y, z, cost) -> reach(new Cell(x, y, z), from, from.cost + cost));
            if (!helped) {
                step.run();
            } else if (!job.runUnlessChunkIsLate(step)) {
                return false;
            }
            current = null;
            return true;
        }

        private void reach(Cell cell, Way before, double cost) {
            if (cost < best.getOrDefault(cell, Double.POSITIVE_INFINITY)) {
                best.put(cell, cost);
                open.add(keyed(cell, before, cost));
            }
        }

        private Way keyed(Cell cell, Way before, double cost) {
            return new Way(cell, before, cost, cost + job.target().estimate(cell.x(), cell.y(), cell.z()));
        }

        @Override
        public void trace(int x, int y, int z, Trail trail) {
            for (Way way = expanded.get(new Cell(x, y, z)); way != null; way = way.before) {
                trail.add(way.cell.x(), way.cell.y(), way.cell.z());
            }
        }

        @Override
        public Distances distances(List<Cell> sources, boolean towardSources) {
            Map<Cell, Double> costs = Worlds.costsFrom(sources, towardSources ? forward.reversed() : forward);
            return (x, y, z) -> costs.getOrDefault(new Cell(x, y, z), Double.POSITIVE_INFINITY);
        }
    }
}
