package dev.voxwend.solvers;

import static dev.voxwend.solvers.auto.SearchMethod.A_STAR;
import static dev.voxwend.solvers.auto.SearchMethod.A_STAR_FROM_BOTH_ENDS;
import static dev.voxwend.solvers.auto.SearchMethod.BREADTH_FIRST;
import static dev.voxwend.solvers.auto.SearchMethod.CORRIDORS;
import static dev.voxwend.solvers.auto.SearchMethod.DEPTH_FIRST;
import static dev.voxwend.solvers.auto.SearchMethod.DIJKSTRA;
import static dev.voxwend.solvers.auto.SearchMethod.DIJKSTRA_IF_UNGUIDED;
import static dev.voxwend.solvers.auto.SearchMethod.HADLOCK;
import static dev.voxwend.solvers.auto.SearchMethod.JUMP_POINTS;
import static dev.voxwend.solvers.auto.SearchMethod.OUTWARD_SWEEP;
import static dev.voxwend.solvers.auto.SearchMethod.PROBE_THEN_JUMP_POINTS;
import static dev.voxwend.solvers.auto.SearchMethod.PROBE_THEN_SWEEPS;

import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Algorithm;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Indexer;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.solvers.auto.MethodChooser;
import dev.voxwend.solvers.auto.SearchMethod;
import dev.voxwend.solvers.index.MapIndexer;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A solver that gives each query to the first of its methods that handles it. It supports what any of them does. */
public abstract class BuiltInSolver implements SolverProvider {
    private final String name;
    private final String description;
    private final List<SearchMethod> methods;
    private final Set<Feature> features;

    private BuiltInSolver(String name, String description, SearchMethod... methods) {
        this.name = name;
        this.description = description;
        this.methods = List.of(methods);
        Set<Feature> handled = new HashSet<>(Set.of(Feature.WAYPOINTS));
        for (SearchMethod method : methods) {
            handled.addAll(method.handles());
        }
        features = Set.copyOf(handled);
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description;
    }

    @Override
    public final Set<Feature> features() {
        return features;
    }

    @Override
    public final Algorithm algorithm(Grid grid, Movement movement) {
        return new MethodChooser(methods, grid, movement);
    }

    /** The default. */
    public static final class Auto extends BuiltInSolver {
        public Auto() {
            super(
                    "auto",
                    "picks the fastest method that fits the grid and the query",
                    CORRIDORS,
                    PROBE_THEN_SWEEPS,
                    HADLOCK,
                    PROBE_THEN_JUMP_POINTS,
                    SearchMethod.JUMP_POINTS_TO_REGION,
                    A_STAR_FROM_BOTH_ENDS,
                    DIJKSTRA_IF_UNGUIDED,
                    A_STAR,
                    SearchMethod.FEWEST_TURNS,
                    SearchMethod.ANY_ANGLE,
                    SearchMethod.A_STAR_OVER_STATES);
        }

        @Override
        public Optional<Indexer> indexer() {
            return Optional.of(new MapIndexer());
        }
    }

    /** A*, from the start only. */
    public static final class AStar extends BuiltInSolver {
        public AStar() {
            super(
                    "astar",
                    "A*: heads for the goal, under any movement",
                    HADLOCK,
                    A_STAR,
                    SearchMethod.FEWEST_TURNS,
                    SearchMethod.ANY_ANGLE,
                    SearchMethod.A_STAR_OVER_STATES);
        }
    }

    /** Dijkstra's algorithm. */
    public static final class Dijkstra extends BuiltInSolver {
        public Dijkstra() {
            super(
                    "dijkstra",
                    "Dijkstra's algorithm: spreads evenly by cost, under any movement",
                    DIJKSTRA,
                    SearchMethod.DIJKSTRA_OVER_STATES);
        }
    }

    /** Breadth-first search. */
    public static final class Bfs extends BuiltInSolver {
        public Bfs() {
            super("bfs", "breadth-first search: plain and steady", BREADTH_FIRST);
        }
    }

    /** Depth-first search. */
    public static final class Dfs extends BuiltInSolver {
        public Dfs() {
            super("dfs", "depth-first search that revisits cells until the route is shortest", DEPTH_FIRST);
        }
    }

    /** Jump point search. */
    public static final class Jps extends BuiltInSolver {
        public Jps() {
            super("jps", "jump point search: skips open space, in 2D and 3D", JUMP_POINTS);
        }
    }

    /** The sweep, or Hadlock's search in a grid of a shape that does not suit it. */
    public static final class Sweep extends BuiltInSolver {
        public Sweep() {
            super("sweep", "detour sweep: floods 64 cells with each operation", OUTWARD_SWEEP, HADLOCK);
        }
    }
}
