package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.move.Goal;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one search has found out about a goal that is sealed off, for the rest of a crowd to share.
 *
 * @param place the nearest cells to the goal that are not sealed off too
 * @param sealed the cells of the goal's pocket and of those around it, from where a mob may come nearer
 * @param revision that of the world for which all this holds: 0 for a built grid, and negative if it may hold for none
 */
record Gathering(Goal place, Set<Cell> sealed, Reason why, long revision) {
    /** Returns the query for a whole route to the place. A chase's start is still snapped. */
    Query redirect(Query query) {
        Chase chase = query.chase();
        return chase == null
                ? query.withGoal(place)
                : query.changed(settings -> settings.chase = new Chase(chase.target(), chase.reach(), place));
    }

    boolean holdsIn(Grid world) {
        return revision == (world instanceof Snapshot.Source lazy ? lazy.revision() : 0);
    }

    /** Turns a route to the place into the result of the query that was asked, or returns null if it is not that. */
    @Nullable
    Result asPartial(Result arrival, Query asked) {
        Route route = arrival.route().orElseThrow();
        return asked.wantsPartialRoute() && !sealed.contains(route.start())
                ? new Result(why, route, 0, null, arrival.expanded(), arrival.solver())
                : null;
    }
}
