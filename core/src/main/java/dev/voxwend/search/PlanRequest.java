package dev.voxwend.search;

import dev.voxwend.grid.Grid;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Movement;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A query that a {@link Planner} has not answered yet. Its queue's lock guards the fields that change. */
final class PlanRequest implements Comparable<PlanRequest> {
    private static final long PLACES_PER_PRIORITY = 1000;

    /** Null for a query that the planner's own supplier has the solvers for. */
    final @Nullable Setting setting;

    final Query query;
    final CompletableFuture<Result> future = new CompletableFuture<>();
    private final int priority;

    /** Counts the requests of a planner in the order in which they came. */
    long arrival;

    /** What it has in common with the requests that it could share a search with, or null if it must go alone. */
    @Nullable
    Crowd crowd;

    PlanRequest(@Nullable Setting setting, Query query, int priority) {
        this.setting = setting;
        this.query = query;
        this.priority = priority;
        crowd = query.mayShareSearch()
                ? new Crowd(setting, query.goal(), query.isChase(), query.waitsForChunks())
                : null;
    }

    /** The request that is to begin first is the least. */
    @Override
    public int compareTo(PlanRequest other) {
        int byPlace = Long.compare(place(), other.place());
        return byPlace != 0 ? byPlace : Long.compare(arrival, other.arrival);
    }

    private long place() {
        return arrival - PLACES_PER_PRIORITY * priority;
    }

    /** A grid and a movement. Grids are told apart by identity, since comparing two built ones reads every cell. */
    record Setting(Grid grid, Movement movement) {
        @SuppressWarnings("ReferenceEquality")
        boolean is(Grid otherGrid, Movement otherMovement) {
            return grid == otherGrid && (movement == otherMovement || movement.equals(otherMovement));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Setting that && is(that.grid, that.movement);
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(grid);
        }
    }

    record Crowd(@Nullable Setting setting, Goal goal, boolean snapsGoal, boolean waitsForChunks) {}
}
