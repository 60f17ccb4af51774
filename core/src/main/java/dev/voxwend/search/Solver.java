package dev.voxwend.search;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Answers queries on one grid under one movement. It keeps its workspace from query to query, so keep the solver too,
 * one for each thread; it gives back the memory of an unusually large query. Which of several equally short routes comes
 * back is not promised, but the same calls in the same order always get the same ones.
 *
 * <pre>{@code
 * Solver solver = Solvers.load().named("auto").create(grid, Movement.faces());
 * Result result = solver.solve(Query.between(new Cell(0, 0, 0), new Cell(29, 29, 29)));
 * result.route().ifPresent(route -> System.out.println(route.cells()));
 * }</pre>
 *
 * <p>Each method throws {@link UnsupportedFeatureException} for what this solver lacks, and {@link
 * IllegalArgumentException} for a cell outside the grid.
 */
public final class Solver {
    private static final long ALWAYS_KEPT_BYTES =
            Math.min(32 << 20, Runtime.getRuntime().maxMemory() / 16);
    private static final int LONGEST_SHARED_CELL = 1000;
    private static final int UNUSUAL = 8;
    private static final int SLOWEST_FADING = 512;

    private final SolverProvider provider;
    private final Set<Feature> features;
    private final Grid grid;
    private final Movement movement;
    private SearchRunner runner;
    private @Nullable Search sliced;

    /** The most that a search has needed since the workspace was made, and a fading record of what recent ones did. */
    private long largestBytes;

    private long usualBytes;
    private long fadingQueries = UNUSUAL;

    private double fieldWork = Double.NaN;

    Solver(SolverProvider provider, Grid grid, Movement movement) {
        this.provider = provider;
        this.features = provider.features();
        this.grid = grid;
        this.movement = movement;
        require(Set.of());
        this.runner = new SearchRunner(provider, grid, movement);
    }

    /** Returns the grid that this solver searches. */
    public Grid grid() {
        return grid;
    }

    /** Returns the rules by which it moves. */
    public Movement movement() {
        return movement;
    }

    /** Runs a search to its end, which includes waiting for a lazy world's chunks. */
    public Result solve(Query query) {
        prepare(query);
        runner.begin(query);
        Result result = runner.finish();
        searchEnded();
        return result;
    }

    /**
     * Searches at full speed, and gives a {@linkplain Result#partialRoute partial route} only if that fails. Keeping track
     * of one rules out the fast methods, so here it is left to a second search, and a query that arrives never pays.
     *
     * <ul>
     *   <li>If a limit on cells or time stops the first search, the second finds the route so far. It has the same limit
     *       on cells, and a tenth of the time.
     *   <li>If there is no route and the query is {@link Query#withPartialRoute}, the second finds the route to the
     *       reachable cell nearest the goal.
     * </ul>
     *
     * @return the result of the first search, unless the second arrived, or was stopped before it proved its cell the
     *     nearest. A listener hears only of the first
     * @since 2.0
     */
    public Result solveOrApproach(Query query) {
        if (query.isChase() || query.isField() || !query.via().isEmpty()) {
            return solve(query);
        }
        Result first =
                solve(query.wantsPartialRoute() ? query.changed(settings -> settings.partialRoute = false) : query);
        boolean ranOut =
                first.reason().equals(Reason.MAX_EXPANDED) || first.reason().equals(Reason.TIMEOUT);
        boolean triesAgain =
                ranOut ? supports(Feature.PARTIAL_ROUTES) : query.wantsPartialRoute() && first.status() != Status.FOUND;
        if (!triesAgain) {
            return first;
        }
        Result second = solve(query.changed(settings -> {
            settings.partialRoute = true;
            settings.listener = null;
            settings.timeoutNanos /= ranOut && settings.timeoutNanos != Long.MAX_VALUE ? 10 : 1;
        }));
        boolean replacesFirst = second.status() == (ranOut ? Status.FOUND : Status.STOPPED);
        return replacesFirst ? second : first.withPartialRouteOf(second);
    }

    /**
     * Returns the cost of a shortest route, or infinity if there is none. With an {@link Index} this spares tracing and
     * checking the route, which in a maze is nearly all of the work; the last digits may then differ from the route's.
     *
     * @throws CancellationException if a search was needed and was stopped, as by an interrupt
     * @since 1.1
     */
    public double cost(Cell start, Cell goal) {
        checkInside("start", List.of(start));
        checkInside("goal", List.of(goal));
        abandonSlicedSearch();
        return runner.knownCost(start, goal).orElseGet(() -> {
            Result result = solve(Query.between(start, goal));
            if (result.status() == Status.STOPPED) {
                throw new CancellationException("the search was stopped: " + result.reason());
            }
            return result.route().map(Route::cost).orElse(Double.POSITIVE_INFINITY);
        });
    }

    /** Begins a search that runs a slice at a time. */
    public Search begin(Query query) {
        if (!features.contains(Feature.LIMITS)) {
            require(Set.of(Feature.LIMITS));
        }
        prepare(query);
        runner.begin(query);
        sliced = new Search(this, runner, query);
        return sliced;
    }

    /**
     * Measures the cost from the nearest of the starts to every cell. Blocked starts are passed over. A field has no
     * limits, and is finished even if the thread is interrupted.
     *
     * @throws UnsupportedOperationException if the grid is lazy; {@link Grid#crop} gives a part that is not
     */
    public DistanceField distancesFrom(Collection<Cell> starts) {
        return field(List.copyOf(starts), false);
    }

    /**
     * Measures the cost from every cell to the nearest of the goals, which any number of agents can then follow. It
     * differs from {@link #distancesFrom} with weights or walking.
     *
     * @throws UnsupportedOperationException if the grid is lazy; {@link Grid#crop} gives a part that is not
     */
    public DistanceField distancesTo(Collection<Cell> goals) {
        return field(List.copyOf(goals), true);
    }

    /**
     * Returns the field for this solver's grid, given that for a grid which differs from it only in a box. It has the old
     * one's sources, direction and greatest cost, and takes time and memory only for the cells whose cost changes. The old
     * field stays as it is. In a lazy world this takes in every edit that has been invalidated since the old field was
     * measured, and waits for chunks as {@link #solve} does. A field that takes unready chunks for walls waits only for
     * the loading thread, and is measured anew if it meets such a chunk.
     *
     * @throws IllegalArgumentException if the old field is for other bounds or another movement, or was stopped early
     * @throws CancellationException if the thread is interrupted while it waits, or an edit has opened the field to so much
     *     of a lazy world that it would fill the heap
     * @since 2.0
     */
    public DistanceField repair(DistanceField old, Box changed) {
        FieldRules was = old.rules;
        checkArgument(
                was.grid.bounds().equals(grid.bounds()) && was.grid.isLazy() == grid.isLazy(),
                "the field was measured in another kind or size of grid, from %s",
                was.grid.bounds());
        checkArgument(was.movement.equals(movement), "the field was measured for another movement: %s", was.movement);
        checkArgument(
                old.isComplete, "the field's search was stopped before it had every cell, so it cannot be repaired");
        abandonSlicedSearch();
        boolean canMeasure = was.maxCost == Double.POSITIVE_INFINITY && features.contains(Feature.DISTANCE_FIELDS);
        DistanceField repaired = runner.repair(old, Objects.requireNonNull(changed), canMeasure);
        return repaired != null
                ? repaired
                : grid.isLazy() ? measureAmongUnreadyChunks(was) : field(was.sources, was.towardSources);
    }

    private DistanceField measureAmongUnreadyChunks(FieldRules was) {
        Query query = was.towardSources ? Query.fieldTo(was.sources) : Query.fieldFrom(was.sources);
        Result result = solve(query.withMaxCost(was.maxCost).withUnreadyChunksAsWalls());
        return result.field()
                .filter(field -> field.isComplete)
                .orElseThrow(() -> new CancellationException("the repair was stopped: " + result.reason()));
    }

    Moves moves() {
        return runner.moves();
    }

    boolean supports(Feature feature) {
        return features.contains(feature);
    }

    SolverProvider provider() {
        return provider;
    }

    /** Returns whether one search out of a goal is quicker than many toward it. An index or a fast path is quicker still. */
    boolean gainsBySharing() {
        boolean hasFastPath = !grid.isLazy() && Set.of(Feature.MOVES_26).containsAll(Feature.neededBy(grid, movement));
        return features.containsAll(Set.of(Feature.GOAL_REGIONS, Feature.MANY_ENDPOINTS, Feature.LIMITS))
                && !(provider instanceof Index)
                && !hasFastPath
                && hasEvenEnoughCells()
                && movement.stateRules().isAtMostBreath();
    }

    /** A cell's cost is right only to the rounding of the estimate that it was found under, which may swamp a later start's. */
    private boolean hasEvenEnoughCells() {
        double x = movement.spacing(Axis.X);
        double y = movement.spacing(Axis.Y);
        double z = movement.spacing(Axis.Z);
        return Math.max(x, Math.max(y, z)) <= LONGEST_SHARED_CELL * Math.min(x, Math.min(y, z));
    }

    /** Returns {@link SharedSearch#fieldWork}, which a scenario's thousands of small batches each ask for. */
    double fieldWork() {
        fieldWork = Double.isNaN(fieldWork) ? SharedSearch.fieldWork(this) : fieldWork;
        return fieldWork;
    }

    /** Returns whether the start of the last search that began at its goal leads to only a few cells. */
    boolean isStartTrapped() {
        return runner.isStartTrapped();
    }

    /** Returns what the last search found out about its goal, if that was sealed off. */
    @Nullable
    Gathering gathering() {
        return runner.gathering();
    }

    /** Returns about how much of the heap the present search has taken. */
    long bytes() {
        return runner.bytes();
    }

    /**
     * Begins a query's search at its goal, to be given up after so many cells. One that continues the last has the same
     * goal, and keeps the costs that are known.
     */
    Search beginAtGoal(Query query, long cells, boolean continuesLast) {
        prepare(query);
        runner.beginAtGoal(query, cells, continuesLast);
        sliced = new Search(this, runner, query);
        return sliced;
    }

    /** Drops the workspace if it has grown far beyond what the recent queries needed. */
    void searchEnded() {
        long bytes = runner.bytes();
        largestBytes = Math.max(largestBytes, bytes);
        if (largestBytes > ALWAYS_KEPT_BYTES && largestBytes > UNUSUAL * usualBytes) {
            runner = new SearchRunner(provider, grid, movement);
            // In a built grid the later queries may have been small only thanks to what was kept, as a peeled maze is.
            // So next time it is kept for longer.
            fadingQueries = bytes < largestBytes && !grid.isLazy()
                    ? Math.min(UNUSUAL * fadingQueries, SLOWEST_FADING)
                    : fadingQueries;
            largestBytes = 0;
        }
        usualBytes = Math.max(bytes, usualBytes - usualBytes / fadingQueries);
    }

    private DistanceField field(List<Cell> sources, boolean towardSources) {
        require(Set.of(Feature.DISTANCE_FIELDS));
        requireNoMemory();
        if (grid.isLazy()) {
            throw new UnsupportedOperationException("a lazy world has no whole distance field; crop a part of it first,"
                    + " or ask Query.fieldFrom or fieldTo for one with a greatest cost");
        }
        checkInside(towardSources ? "goal" : "start", sources);
        abandonSlicedSearch();
        return runner.wholeField(sources, towardSources);
    }

    private void prepare(Query query) {
        if (!query.needs().isEmpty() && !features.containsAll(query.needs())) {
            require(Feature.neededBy(query));
        }
        if (!query.isChase()) {
            checkInside(query.isBackward() ? "goal" : "start", query.starts());
            checkInside("goal", query.goals());
        }
        if (!query.via().isEmpty()) {
            checkInside("waypoint", query.via());
            checkArgument(!query.wantsPartialRoute(), "a route through waypoints cannot be partial");
        }
        if (query.isField()) {
            requireNoMemory();
        }
        abandonSlicedSearch();
    }

    private void requireNoMemory() {
        checkArgument(
                movement.stateRules().isAtMostBreath(),
                "a field has one cost for each cell, so it does not go with %s",
                movement.stateRules());
    }

    private void abandonSlicedSearch() {
        if (sliced != null) {
            sliced.abandon();
            sliced = null;
        }
    }

    private void require(Set<Feature> besidesGridAndMovement) {
        Set<Feature> needed = Feature.neededBy(grid, movement);
        needed.addAll(besidesGridAndMovement);
        if (!features.containsAll(needed)) {
            throw new UnsupportedFeatureException(provider, needed);
        }
    }

    private void checkInside(String role, List<Cell> cells) {
        for (int i = 0; i < cells.size(); i++) {
            if (!grid.bounds().contains(cells.get(i))) {
                throw new IllegalArgumentException(
                        "the " + role + " " + cells.get(i) + " is outside the grid, which runs from " + grid.bounds());
            }
        }
    }
}
