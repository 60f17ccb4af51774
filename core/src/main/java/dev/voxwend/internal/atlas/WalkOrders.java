package dev.voxwend.internal.atlas;

import dev.voxwend.grid.Box;
import dev.voxwend.move.Moves;
import org.jspecify.annotations.Nullable;

/** What a {@link Walk} is to look for, and how. */
public final class WalkOrders {
    /** Null for a field, which has no goal. */
    public @Nullable Aim aim;

    /** Whether it follows the moves against their direction. */
    public boolean backward;

    /** One more than the slack. */
    public double estimateFactor = 1;

    /** Whether the estimate may drop by more than a move costs, so that a place may have to be expanded again. */
    public boolean reopens;

    public double maxCost = Double.POSITIVE_INFINITY;

    /** Whether a place is wanted even if no route through it can be cheap enough, as for a partial route. */
    public boolean exploresAllWithinCost;

    /** Is told of each expanded place, with its cost. */
    public Moves.@Nullable Visitor watcher;

    /** A box that holds the whole goal, or null if the search may take no shortcuts. */
    @Nullable
    Box goalForTables;

    /** Lets an exact search toward a goal within a box take shortcuts, so that it expands only some of the places. */
    public void allowTables(Box goal, Moves moves) {
        goalForTables = BorderTables.suit(moves) ? goal : null;
    }

    /** Returns whether the keys are true bounds. Dear places then stay open, for a later goal. */
    boolean stopsAtMaxCost() {
        return estimateFactor == 1 && !exploresAllWithinCost;
    }

    /** The goal of a search. */
    public interface Aim {
        boolean isReached(int x, int y, int z);

        /** Returns a cost that no route from this cell to the goal is below. */
        double estimate(int x, int y, int z);
    }
}
