package dev.voxwend.solvers.auto;

import static dev.voxwend.search.Feature.DISTANCE_FIELDS;
import static dev.voxwend.search.Feature.GOAL_REGIONS;
import static dev.voxwend.search.Feature.LAZY_WORLDS;
import static dev.voxwend.search.Feature.LIMITS;
import static dev.voxwend.search.Feature.MANY_ENDPOINTS;
import static dev.voxwend.search.Feature.MOVES_26;
import static dev.voxwend.search.Feature.PARTIAL_ROUTES;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.solvers.bestfirst.BestFirst;
import dev.voxwend.solvers.bestfirst.PlaceSearch;
import dev.voxwend.solvers.bestfirst.StateSearch;
import dev.voxwend.solvers.compose.BothEnds;
import dev.voxwend.solvers.compose.Handover;
import dev.voxwend.solvers.compose.Lazy;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.jps.JumpPointSearch;
import dev.voxwend.solvers.jps.KeptJumps;
import dev.voxwend.solvers.shape.AnyAngleSearch;
import dev.voxwend.solvers.shape.CornerGraph;
import dev.voxwend.solvers.shape.CornerSearch;
import dev.voxwend.solvers.shape.FewestTurnsSearch;
import dev.voxwend.solvers.sweep.DetourSweep;
import dev.voxwend.solvers.sweep.SweepPair;
import dev.voxwend.solvers.unit.BreadthFirst;
import dev.voxwend.solvers.unit.CorridorSearch;
import dev.voxwend.solvers.unit.DepthFirst;
import dev.voxwend.solvers.unit.HadlockSearch;
import dev.voxwend.solvers.unit.MazeSearch;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The table of methods: what each handles, which grids it suits, and how it is made. A method is never given a feature
 * that it does not list, so a new kind of move passes by all but those that take their moves from core. A partial route
 * must come from one search that began at the start and saw every cell on its way, so no combined method lists that.
 */
public enum SearchMethod {
    BREADTH_FIRST(Set.of(LIMITS, PARTIAL_ROUTES, LAZY_WORLDS, MANY_ENDPOINTS, DISTANCE_FIELDS)),
    DEPTH_FIRST(Set.of(LIMITS, LAZY_WORLDS)),
    HADLOCK(Set.of(LIMITS, PARTIAL_ROUTES)),
    OUTWARD_SWEEP(Set.of(LIMITS, PARTIAL_ROUTES)),
    CORRIDORS(Set.of(LIMITS)),
    PROBE_THEN_SWEEPS(Set.of(LIMITS)),
    JUMP_POINTS(Set.of(LIMITS, MOVES_26)),
    PROBE_THEN_JUMP_POINTS(Set.of(LIMITS, MOVES_26)),
    JUMP_POINTS_TO_REGION(Set.of(LIMITS, MOVES_26, GOAL_REGIONS)),
    A_STAR_FROM_BOTH_ENDS(anyMoves(LIMITS, LAZY_WORLDS, MANY_ENDPOINTS)),
    A_STAR(anyMoves(LIMITS, LAZY_WORLDS, MANY_ENDPOINTS, PARTIAL_ROUTES, GOAL_REGIONS, DISTANCE_FIELDS)),
    DIJKSTRA(A_STAR.handles),
    DIJKSTRA_IF_UNGUIDED(A_STAR.handles),
    FEWEST_TURNS(anyMoves(LIMITS, LAZY_WORLDS, MANY_ENDPOINTS, PARTIAL_ROUTES, GOAL_REGIONS, Feature.FEWEST_TURNS)),
    /** Core refuses the kinds of move that have no meaning along a straight line. */
    ANY_ANGLE(anyMoves(LIMITS, LAZY_WORLDS, MANY_ENDPOINTS, PARTIAL_ROUTES, GOAL_REGIONS, Feature.ANY_ANGLE)),
    DIJKSTRA_OVER_STATES(anyStates(LIMITS, LAZY_WORLDS, MANY_ENDPOINTS, PARTIAL_ROUTES, GOAL_REGIONS)),
    A_STAR_OVER_STATES(
            anyStates(LIMITS, LAZY_WORLDS, MANY_ENDPOINTS, PARTIAL_ROUTES, GOAL_REGIONS, Feature.FEWEST_TURNS));

    /** So many cells find most routes of some dozens of steps, to which a second search would only add. */
    private static final int SHORT_SEARCH = 1024;

    /** A sweep takes three bits for each cell of a level that it enters, however short the route: 6 MB for this many. */
    private static final long LARGEST_LEVEL_SWEPT_UNPROBED = 1 << 24;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of and Set.copyOf are immutable.
    private final Set<Feature> handles;

    SearchMethod(Set<Feature> handles) {
        this.handles = handles;
    }

    public Set<Feature> handles() {
        return handles;
    }

    boolean suits(Grid grid, Movement movement) {
        return switch (this) {
            case OUTWARD_SWEEP ->
                DetourSweep.suits(grid.bounds()) && Probes.levelCells(grid) <= LARGEST_LEVEL_SWEPT_UNPROBED;
            case CORRIDORS -> !DetourSweep.suits(grid.bounds()) || Openness.isMaze(grid);
            case PROBE_THEN_JUMP_POINTS -> movement.neighbourCount() > 6;
            case JUMP_POINTS_TO_REGION -> JumpPointSearch.suitsRegionsIn(grid.bounds());
            default -> true;
        };
    }

    boolean suits(Job job) {
        Cell start = job.starts().get(0);
        return switch (this) {
            case JUMP_POINTS_TO_REGION -> JumpPointSearch.suitsRegion(job);
            case A_STAR_FROM_BOTH_ENDS -> job.goals().size() == 1;
            // A field has no estimate, nor has a test without a bound, and buckets are quicker than a heap.
            case DIJKSTRA_IF_UNGUIDED ->
                !job.target().isConsistent() && job.target().estimate(start.x(), start.y(), start.z()) == 0;
            default -> true;
        };
    }

    public RouteSearch make(Grid grid, Movement movement) {
        return switch (this) {
            case BREADTH_FIRST -> new BreadthFirst(grid);
            case DEPTH_FIRST -> new DepthFirst(grid);
            case HADLOCK -> new HadlockSearch(grid);
            case OUTWARD_SWEEP -> DetourSweep.outward(grid);
            case CORRIDORS ->
                new MazeSearch(
                        grid,
                        new Handover(probe(grid), job -> Probes.beforeCorridors(grid), cellByCell(grid)),
                        MazeSearch.SEARCHES_BEFORE_PEELING);
            case PROBE_THEN_SWEEPS -> probeThenSweeps(grid, movement);
            case JUMP_POINTS -> JumpPointSearch.fromBothEnds(grid, movement);
            case PROBE_THEN_JUMP_POINTS ->
                new Handover(
                        () -> A_STAR.make(grid, movement),
                        Probes::beforeJumpPoints,
                        () -> JUMP_POINTS.make(grid, movement));
            case JUMP_POINTS_TO_REGION ->
                new Handover(
                        () -> A_STAR.make(grid, movement),
                        job -> Probes.beforeRegionJumps(job, movement),
                        () -> JumpPointSearch.towardRegion(grid, movement));
            case A_STAR_FROM_BOTH_ENDS -> new BothEnds(BestFirst.aStar(grid), BestFirst.aStar(grid), SHORT_SEARCH);
            case A_STAR -> BestFirst.aStar(grid);
            case DIJKSTRA_OVER_STATES -> new StateSearch(grid, movement, false);
            case A_STAR_OVER_STATES ->
                new Handover(
                        () -> new StateSearch(grid, movement, true),
                        job -> Long.MAX_VALUE,
                        () -> new PlaceSearch(grid, movement));
            case FEWEST_TURNS -> new FewestTurnsSearch(grid, movement);
            case ANY_ANGLE ->
                CornerGraph.suits(grid, movement)
                        ? new CornerSearch(grid, movement)
                        : new AnyAngleSearch(grid, movement);
            case DIJKSTRA, DIJKSTRA_IF_UNGUIDED -> BestFirst.dijkstra(grid, Moves.on(grid, movement));
        };
    }

    /** A short A* from both ends settles near goals, nearly straight routes and sealed pockets. */
    private static Supplier<RouteSearch> probe(Grid grid) {
        return () -> new BothEnds(new HadlockSearch(grid), new HadlockSearch(grid));
    }

    /** Where the sweeps' words hold only a cell or two, they withdraw. */
    private static RouteSearch probeThenSweeps(Grid grid, Movement movement) {
        Lazy<Boolean> rooms = new Lazy<>(() -> Openness.isRooms(grid));
        Supplier<RouteSearch> sweeps = () -> rooms.get()
                ? KeptJumps.amongRooms(grid, new SweepPair(grid, JUMP_POINTS.make(grid, movement)))
                : new SweepPair(grid);
        return new Handover(
                probe(grid),
                job -> Probes.beforeSweeps(grid, job, rooms::get),
                () -> new Handover(sweeps, job -> Long.MAX_VALUE, cellByCell(grid)));
    }

    private static Supplier<RouteSearch> cellByCell(Grid grid) {
        return () -> CorridorSearch.canHold(grid.bounds()) ? new CorridorSearch(grid) : new HadlockSearch(grid);
    }

    private static Set<Feature> anyStates(Feature... besides) {
        Set<Feature> features = new HashSet<>(anyMoves(besides));
        features.addAll(Feature.handledByStateMoves());
        return Set.copyOf(features);
    }

    private static Set<Feature> anyMoves(Feature... besides) {
        Set<Feature> features = new HashSet<>(Feature.handledByMoves());
        Collections.addAll(features, besides);
        return Set.copyOf(features);
    }
}
