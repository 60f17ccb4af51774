package dev.voxwend.search;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The answer to a {@link Query}. It is immutable, and shares nothing with the solver. */
public final class Result {
    private final Reason reason;
    private final @Nullable Route route;
    private final double bound;
    private final @Nullable DistanceField field;
    private final long expanded;
    private final String solver;
    private final boolean worldChanged;

    Result(
            Reason reason,
            @Nullable Route route,
            double bound,
            @Nullable DistanceField field,
            long expanded,
            String solver) {
        this.reason = reason;
        this.route = route;
        this.bound = bound;
        this.field = field;
        this.expanded = expanded;
        this.solver = solver;
        worldChanged = false;
    }

    private Result(Result asRead, @Nullable Route route, boolean worldChanged) {
        reason = asRead.reason;
        this.route = route;
        bound = route == null ? asRead.bound : Math.min(asRead.bound, route.cost());
        field = asRead.field;
        expanded = asRead.expanded;
        solver = asRead.solver;
        this.worldChanged = worldChanged;
    }

    /** Returns this result for a world that has changed, with the route or partial route as it now is. */
    Result afterEdits(@Nullable Route now) {
        return new Result(this, now, true);
    }

    /** Returns the route, whole or partial. */
    @Nullable
    Route anyRoute() {
        return route;
    }

    Result withPartialRouteOf(Result other) {
        return new Result(reason, other.route, bound, field, expanded, solver);
    }

    /** Returns whether a route was found, none exists, or the search was stopped. */
    public Status status() {
        return reason.status();
    }

    /** Returns why the search ended. */
    public Reason reason() {
        return reason;
    }

    /** Returns a shortest route from a start to a goal, or one within the slack asked for, if one was found. */
    public Optional<Route> route() {
        return status() == Status.FOUND ? Optional.ofNullable(route) : Optional.empty();
    }

    /**
     * Returns the route asked for by {@link Query#withPartialRoute}, if no goal was reached and a start is not blocked.
     * In a lazy world it ends before a step that an edit has broken, and there is none until the start's chunk has come.
     */
    public Optional<Route> partialRoute() {
        return status() == Status.FOUND ? Optional.empty() : Optional.ofNullable(route);
    }

    /**
     * Returns, with a route, a cost that no route is below. It is the route's own unless the query had {@linkplain
     * Query#withSlack slack}, and then at least that cost divided by {@code 1 + slack}. For an any-angle route that is
     * not {@linkplain Query#withAnyAngle known to be the shortest}, it is the cost of a straight line.
     *
     * @since 1.1
     */
    public OptionalDouble bound() {
        return route().isPresent() ? OptionalDouble.of(bound) : OptionalDouble.empty();
    }

    /**
     * Returns the answer to {@link Query#fieldFrom} or {@link Query#fieldTo}. That of a stopped search has the cells
     * that it came to, each with its exact cost; there is none if a lazy world's missing chunks spoilt it.
     *
     * @since 1.1
     */
    public Optional<DistanceField> field() {
        return Optional.ofNullable(field);
    }

    /**
     * Returns whether a lazy world was edited where the search had already read it. A route is then still legal, but a
     * shorter one may have opened, or a goal that could not be reached may have become reachable. A field is that of the
     * cells as they were read. If this is false, the result is exact for the world as it was when the search ended.
     *
     * @since 2.0
     */
    public boolean worldChanged() {
        return worldChanged;
    }

    /** Returns how many cells the search expanded, a measure of its work that does not depend on the machine. */
    public long expanded() {
        return expanded;
    }

    /** Returns the name of the solver that did the work: for {@code auto}, the one it chose. */
    public String solver() {
        return solver;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Result that
                && reason.equals(that.reason)
                && Objects.equals(route, that.route)
                && bound == that.bound
                && Objects.equals(field, that.field)
                && expanded == that.expanded
                && worldChanged == that.worldChanged
                && solver.equals(that.solver);
    }

    @Override
    public int hashCode() {
        return Objects.hash(reason, route, expanded, solver);
    }

    @Override
    public String toString() {
        return reason + (route == null ? "" : ", " + route) + " (" + solver + ", " + expanded + " expanded)";
    }
}
