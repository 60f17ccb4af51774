package dev.voxwend.search;

/** Why a search ended, in more detail than its {@link Status}. Later releases may add constants. */
public final class Reason {
    /** A goal was reached. */
    public static final Reason ARRIVED = new Reason(Status.FOUND, "arrived");

    /**
     * A {@linkplain Query#fieldFrom field} has every cell within the greatest cost.
     *
     * @since 1.1
     */
    public static final Reason MEASURED = new Reason(Status.FOUND, "measured");

    /** The agent cannot occupy any start: a wall is in the way, or a walker has nothing to stand on. */
    public static final Reason BLOCKED_START = new Reason(Status.UNREACHABLE, "blocked start");

    /** The agent cannot occupy any goal. */
    public static final Reason BLOCKED_GOAL = new Reason(Status.UNREACHABLE, "blocked goal");

    /** The agent cannot occupy one of the {@linkplain Query#withVia waypoints}. */
    public static final Reason BLOCKED_WAYPOINT = new Reason(Status.UNREACHABLE, "blocked waypoint");

    /** No moves lead from a start to a goal. */
    public static final Reason NO_ROUTE = new Reason(Status.UNREACHABLE, "no route");

    /** {@link Query#withMaxExpanded} was reached. */
    public static final Reason MAX_EXPANDED = new Reason(Status.STOPPED, "max expanded");

    /** No route is within {@link Query#withMaxCost}. */
    public static final Reason MAX_COST = new Reason(Status.STOPPED, "max cost");

    /** The search would take more than a quarter of the heap, as when a route with a memory has too many states. */
    public static final Reason MAX_MEMORY = new Reason(Status.STOPPED, "max memory");

    /** {@link Query#withTimeout} ran out. */
    public static final Reason TIMEOUT = new Reason(Status.STOPPED, "timeout");

    /** The search was cancelled, or its thread interrupted; the interrupt stays set. */
    public static final Reason CANCELLED = new Reason(Status.STOPPED, "cancelled");

    /** No search ends for this reason: edits do not stop one, and {@link Result#worldChanged} tells of them. */
    public static final Reason WORLD_CHANGED = new Reason(Status.STOPPED, "world changed");

    private final Status status;
    private final String words;

    private Reason(Status status, String words) {
        this.status = status;
        this.words = words;
    }

    Status status() {
        return status;
    }

    /** Returns a few lower-case words, such as {@code blocked start}, that stay the same in every release. */
    @Override
    public String toString() {
        return words;
    }
}
