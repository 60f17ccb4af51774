package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Goal;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What a {@link Query} holds. A copy is changed only before it is wrapped, and its values are immutable. */
final class QuerySettings implements Cloneable {
    List<Cell> starts;
    Goal goal;
    Purpose purpose = Purpose.ROUTE;
    long maxExpanded = Long.MAX_VALUE;
    long timeoutNanos = Long.MAX_VALUE;
    double maxCost = Double.POSITIVE_INFINITY;
    double slack;
    boolean partialRoute;
    boolean fewestTurns;
    boolean anyAngle;
    List<Cell> via = List.of();
    boolean anyOrder;
    boolean unreadyChunksAsWalls;

    /** What a chase aims at. It is null in any other query, and once the ends have been snapped. */
    @Nullable
    Chase chase;

    @Nullable
    BooleanSupplier cancelled;

    @Nullable
    SearchListener listener;

    QuerySettings(Collection<Cell> starts, Goal goal) {
        this.starts = List.copyOf(starts);
        this.goal = Objects.requireNonNull(goal);
    }

    /** Returns every setting, for comparison. */
    List<?> values() {
        return Arrays.asList(
                starts,
                goal,
                purpose,
                maxExpanded,
                timeoutNanos,
                maxCost,
                slack,
                partialRoute,
                fewestTurns,
                anyAngle,
                via,
                anyOrder,
                unreadyChunksAsWalls,
                chase,
                cancelled,
                listener);
    }

    QuerySettings copy() {
        try {
            return (QuerySettings) clone();
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** A field is measured by a search from its sources that has no estimate, and records every cell. */
    enum Purpose {
        ROUTE,
        ROUTE_FROM_GOAL,
        FIELD_FROM_SOURCES,
        FIELD_TO_SOURCES
    }
}
