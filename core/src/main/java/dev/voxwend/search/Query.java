package dev.voxwend.search;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Moves;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Where a route begins and ends, and how hard to look for it. There are no limits by default. Each {@code with} method
 * returns a changed copy.
 *
 * <pre>{@code
 * Query query = Query.between(mob, player).withMaxExpanded(10_000).withPartialRoute();
 * }</pre>
 */
public final class Query {
    private final QuerySettings settings;
    private @Nullable Set<Feature> needs;

    private Query(QuerySettings settings) {
        checkArgument(!settings.starts.isEmpty(), "a query needs a start and a goal");
        this.settings = settings;
    }

    /** Asks for a shortest route from one cell to another. */
    public static Query between(Cell start, Cell goal) {
        return between(List.of(start), List.of(goal));
    }

    /** Asks for the shortest of the routes from any start to any goal. Blocked ones are passed over. */
    public static Query between(Collection<Cell> starts, Collection<Cell> goals) {
        return toward(starts, Goal.anyOf(goals));
    }

    /** Asks for the shortest of the routes from a cell to any cell of a goal. */
    public static Query toward(Cell start, Goal goal) {
        return toward(List.of(start), goal);
    }

    /** Asks for the shortest of the routes from any start to any cell of a goal. */
    public static Query toward(Collection<Cell> starts, Goal goal) {
        return new Query(new QuerySettings(starts, goal));
    }

    /**
     * Asks for the way from a mob to what it is after, in the form that a game needs every tick.
     *
     * <ul>
     *   <li>Each end is moved to the nearest cell that the mob can occupy, up to four cells away, so either may be in
     *       mid-jump.
     *   <li>The route ends within reach of the target. If there is no such route, the {@linkplain Result#partialRoute
     *       partial route} leads as near as the mob can get.
     *   <li>The search stops after 4,096 cells, unless {@link #withMaxExpanded} says otherwise.
     * </ul>
     *
     * @param reach a straight distance, after spacing
     * @since 2.0
     */
    public static Query chase(Cell from, Cell target, double reach) {
        checkArgument(reach >= 0, "the reach must be zero or more, not %s", reach);
        Chase chase = new Chase(target, reach);
        QuerySettings settings = new QuerySettings(List.of(from), chase.around(target));
        settings.chase = chase;
        settings.partialRoute = true;
        settings.maxExpanded = Chase.MOST_CELLS;
        return new Query(settings);
    }

    /**
     * Asks for a {@linkplain Result#field field} of the costs from the nearest of some starts. Unlike {@link
     * Solver#distancesFrom} it keeps to every limit, above all {@link #withMaxCost}, takes time and memory only for the
     * cells that it reaches, and can be measured in slices and in a lazy world.
     */
    public static Query fieldFrom(Collection<Cell> starts) {
        return field(starts, QuerySettings.Purpose.FIELD_FROM_SOURCES);
    }

    /**
     * As {@link #fieldFrom}, for the costs to the nearest of some goals. The search begins at those, so they are this
     * query's {@link #starts}.
     */
    public static Query fieldTo(Collection<Cell> goals) {
        return field(goals, QuerySettings.Purpose.FIELD_TO_SOURCES);
    }

    private static Query field(Collection<Cell> sources, QuerySettings.Purpose purpose) {
        QuerySettings settings = new QuerySettings(sources, Nowhere.GOAL);
        settings.purpose = purpose;
        return new Query(settings);
    }

    /** Replaces the starts and goals, and keeps the rest. */
    public Query withEndpoints(Collection<Cell> newStarts, Collection<Cell> newGoals) {
        QuerySettings changed = settings.copy();
        changed.starts = List.copyOf(newStarts);
        changed.goal = Goal.anyOf(newGoals);
        changed.chase = null;
        changed.purpose = QuerySettings.Purpose.ROUTE;
        return new Query(changed);
    }

    /** Replaces the goal, and keeps the rest. */
    public Query withGoal(Goal goal) {
        QuerySettings changed = settings.copy();
        changed.goal = Objects.requireNonNull(goal);
        changed.chase = null;
        changed.purpose = QuerySettings.Purpose.ROUTE;
        return new Query(changed);
    }

    /** Stops the search after it has expanded this many cells. This also bounds its memory. */
    public Query withMaxExpanded(long cells) {
        checkArgument(cells >= 0, "the most cells to expand cannot be negative: %s", cells);
        QuerySettings changed = settings.copy();
        changed.maxExpanded = cells;
        return new Query(changed);
    }

    /** Stops the search after it has run for this long. The time between slices does not count. */
    public Query withTimeout(Duration time) {
        checkArgument(!time.isNegative(), "a timeout cannot be negative: %s", time);
        QuerySettings changed = settings.copy();
        changed.timeoutNanos = TimeUnit.NANOSECONDS.convert(time);
        return new Query(changed);
    }

    /** Stops the search once it is clear that no route costs this much or less. */
    public Query withMaxCost(double cost) {
        checkArgument(cost >= 0, "the greatest cost must be zero or more, not %s", cost);
        QuerySettings changed = settings.copy();
        changed.maxCost = cost;
        return new Query(changed);
    }

    /**
     * Accepts a route of up to {@code 1 + slack} times the least cost, which is often found far sooner. {@link
     * Result#bound} then says how far off it can be. The default is 0, and a field is always exact.
     */
    public Query withSlack(double slack) {
        checkArgument(slack >= 0 && slack <= 1000, "the slack must be between 0 and 1000, not %s", slack);
        return changed(copy -> copy.slack = slack);
    }

    /**
     * Asks for the shortest route that has the fewest {@linkplain Route#turns turns}. Any slack goes unused.
     *
     * @throws IllegalArgumentException if this asks for a field or an any-angle route
     */
    public Query withFewestTurns() {
        QuerySettings changed = settings.copy();
        changed.fewestTurns = true;
        return shaped(changed);
    }

    /**
     * Asks for a route of straight segments between cell centres, each with a {@linkplain Moves#hasLineOfSight line of
     * sight}; its cells are its corners. It is never longer than the shortest route by steps, and on one level is usually the
     * shortest of its kind, as {@link Result#bound} shows. Slack goes unused, and {@link Moves#anyAngle} says what is refused.
     *
     * @throws IllegalArgumentException if this asks for a field or the fewest turns
     */
    public Query withAnyAngle() {
        QuerySettings changed = settings.copy();
        changed.anyAngle = true;
        return shaped(changed);
    }

    /**
     * Asks for a route that passes through these cells in their order, in place of any that it had to. A solver refuses
     * this together with a partial route.
     */
    public Query withVia(List<Cell> waypoints) {
        checkArgument(!isField(), "a field has no route, so it has no waypoints");
        QuerySettings changed = settings.copy();
        changed.via = List.copyOf(waypoints);
        changed.anyOrder = false;
        return new Query(changed);
    }

    /** As {@link #withVia}, in whichever order is cheapest. That is found exactly, for up to 16 cells. */
    public Query withViaInAnyOrder(Collection<Cell> waypoints) {
        QuerySettings changed =
                withVia(waypoints.stream().distinct().toList()).settings.copy();
        int count = changed.via.size();
        checkArgument(count <= BestOrder.MOST_PLACES, "at most 16 waypoints can be in any order, not %s", count);
        changed.anyOrder = true;
        return new Query(changed);
    }

    Query changed(Consumer<QuerySettings> change) {
        QuerySettings changed = settings.copy();
        change.accept(changed);
        return new Query(changed);
    }

    private Query shaped(QuerySettings changed) {
        checkArgument(!isField(), "a field has no route, so it can be neither any-angle nor of the fewest turns");
        checkArgument(!(changed.fewestTurns && changed.anyAngle), "ask for the fewest turns or any angle, not both");
        return new Query(changed);
    }

    /**
     * Takes a lazy world's chunks that are not ready for solid, where by default the search waits for them. The result
     * is then exact for the part of the world that was ready.
     */
    public Query withUnreadyChunksAsWalls() {
        return changed(copy -> copy.unreadyChunksAsWalls = true);
    }

    /**
     * Stops the search once this says true, as {@code AtomicBoolean::get} or {@code Future::isCancelled} would after a
     * call from another thread. It is asked thousands of times a second. An interrupt stops a search without this.
     */
    public Query withCancellation(BooleanSupplier cancelled) {
        return changed(copy -> copy.cancelled = Objects.requireNonNull(cancelled));
    }

    /**
     * Asks, should no goal be reached, for a shortest route to the expanded cell that is nearest to one in a straight
     * line; of equally near cells, to the cheapest. A blocked goal is then searched for too, which in a lazy world takes
     * a limit to end.
     */
    public Query withPartialRoute() {
        QuerySettings changed = settings.copy();
        changed.partialRoute = true;
        return new Query(changed);
    }

    /** Reports each expanded cell to a listener. */
    public Query withListener(SearchListener newListener) {
        return changed(copy -> copy.listener = Objects.requireNonNull(newListener));
    }

    /** Returns the starts, at least one. */
    public List<Cell> starts() {
        return settings.starts;
    }

    /** Returns the goals: at least one, unless the {@link #goal} is a region or this asks for a field. */
    public List<Cell> goals() {
        return settings.goal.cells();
    }

    /** Returns where a route may end. */
    public Goal goal() {
        return settings.goal;
    }

    /** Returns the greatest cost of a route, which is infinity unless set. */
    public double maxCost() {
        return settings.maxCost;
    }

    boolean isChase() {
        return settings.chase != null;
    }

    /** Returns a chase with its ends where the mob can be, and any other query as it is. */
    Query snapped(Moves moves) {
        Chase chase = settings.chase;
        if (chase == null) {
            return this;
        }
        QuerySettings changed = settings.copy();
        changed.starts = List.of(Chase.snap(starts().get(0), moves));
        changed.goal = chase.goal(moves);
        changed.chase = null;
        return new Query(changed);
    }

    /** Returns the waypoints, which are often none. */
    public List<Cell> via() {
        return settings.via;
    }

    boolean isInAnyOrder() {
        return settings.anyOrder;
    }

    long maxExpanded() {
        return settings.maxExpanded;
    }

    long timeoutNanos() {
        return settings.timeoutNanos;
    }

    double slack() {
        return isField() || wantsFewestTurns() || isAnyAngle() ? 0 : settings.slack;
    }

    boolean wantsFewestTurns() {
        return settings.fewestTurns;
    }

    boolean isAnyAngle() {
        return settings.anyAngle;
    }

    boolean isCancelled() {
        return settings.cancelled != null && settings.cancelled.getAsBoolean();
    }

    /** The greatest cost is not such a limit: a finished route can be held to it, whoever found it. */
    boolean hasWorkLimit() {
        return maxExpanded() != Long.MAX_VALUE || timeoutNanos() != Long.MAX_VALUE || settings.cancelled != null;
    }

    boolean wantsPartialRoute() {
        return settings.partialRoute && !isField();
    }

    /** Returns whether a search from the goal, made for others too, could stand in for this query's own. */
    boolean mayShareSearch() {
        return starts().size() == 1
                && !isField()
                && slack() == 0
                && via().isEmpty()
                && !wantsFewestTurns()
                && !isAnyAngle()
                && listener() == null
                && settings.cancelled == null;
    }

    /** Returns the search for the same route that begins at the goal's cells, and is given up after so many. */
    Query fromGoal(List<Cell> goalCells, long cells) {
        QuerySettings changed = settings.copy();
        changed.starts = goalCells;
        changed.goal = Goal.anyOf(starts());
        changed.purpose = QuerySettings.Purpose.ROUTE_FROM_GOAL;
        changed.maxExpanded = Math.min(cells, maxExpanded());
        changed.partialRoute = false;
        return new Query(changed);
    }

    @Nullable
    Chase chase() {
        return settings.chase;
    }

    boolean waitsForChunks() {
        return !settings.unreadyChunksAsWalls;
    }

    boolean isField() {
        return settings.purpose == QuerySettings.Purpose.FIELD_FROM_SOURCES
                || settings.purpose == QuerySettings.Purpose.FIELD_TO_SOURCES;
    }

    boolean isBackward() {
        return settings.purpose == QuerySettings.Purpose.ROUTE_FROM_GOAL
                || settings.purpose == QuerySettings.Purpose.FIELD_TO_SOURCES;
    }

    @Nullable
    SearchListener listener() {
        return settings.listener;
    }

    /** Threads that race here only do the work twice, since the set is immutable. */
    Set<Feature> needs() {
        Set<Feature> known = needs;
        if (known == null) {
            Set<Feature> found = Feature.neededBy(this);
            needs = known = found.isEmpty() ? Set.of() : Set.copyOf(found);
        }
        return known;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Query that && settings.values().equals(that.settings.values());
    }

    @Override
    public int hashCode() {
        return settings.values().hashCode();
    }

    @Override
    public String toString() {
        String from = starts().size() == 1 ? starts().get(0).toString() : starts().toString();
        return isField() ? (isBackward() ? "the field to " : "the field from ") + from : from + " to " + goal();
    }

    /** Linking lambdas costs a short process milliseconds, so only fields load this. */
    private static final class Nowhere {
        static final Goal GOAL = Goal.where(cell -> false, cell -> 0);
    }
}
