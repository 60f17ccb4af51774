package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Moves;
import dev.voxwend.search.FieldRules.Unready;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Turns a search that has ended into its {@link Result}, for the cells as the search read them. No route leaves here
 * unchecked. An {@link EditReview} then holds the result to the world as it has become.
 */
final class Conclusion {
    private final Workspace space;
    private final Job job;
    private final Trail trail = new Trail();

    /** The partial route of an earlier pass over the same cells, which a limit may keep this one from matching. */
    @Nullable
    Route earlierPartialRoute;

    /** Whether the last route has a step that another search has since patched out of the compiled moves, or made dearer. */
    boolean isKnownBroken;

    Conclusion(Workspace space) {
        this.space = space;
        job = space.job;
    }

    /** Returns the result of a search that reached its goal, or null if the route is too dear or breaks a rule. */
    @Nullable
    Result arrived(Query query, long expanded) {
        trail.clear();
        if (job.tour != null) {
            job.tour.trace(trail);
        } else {
            space.algorithm.trace(job.goal[0], job.goal[1], job.goal[2], trail);
        }
        if (query.isBackward()) {
            trail.reverse();
        }
        Route route = checked(query);
        isKnownBroken = route == null || hasBecomeDearer(route);
        if (route == null || isKnownBroken) {
            double cost = Objects.requireNonNull(space.compiled).costAsRead();
            Route broken = Route.unchecked(trail.forward(), cost, space.moves);
            return new Result(Reason.ARRIVED, broken, job.boundFor(cost), null, expanded, job.solver);
        }
        Cell end = query.isBackward() ? route.start() : route.end();
        if (!job.target().isReached(end.x(), end.y(), end.z())) {
            throw notLegal(query);
        }
        route = job.rules.admit(route, space.solverName);
        return route != null && isAffordable(route, query)
                ? new Result(Reason.ARRIVED, route, job.boundFor(route.cost()), null, expanded, job.solver)
                : null;
    }

    /** The check reads compiled moves as they are now, and their cost must not pass for the one that the search compared. */
    private boolean hasBecomeDearer(Route route) {
        CompiledSearch compiled = space.runningCompiled();
        return compiled != null && route.cost() > compiled.costAsRead() * (1 + Rounding.WHOLE_ROUTE);
    }

    /** A route of the fewest turns need only tie with the shortest, which may be of exactly the greatest cost. */
    boolean isAffordable(Route route, Query query) {
        return job.isAffordable(query.wantsFewestTurns() ? route.cost() / (1 + Rounding.WHOLE_ROUTE) : route.cost());
    }

    /** Returns whether a search that gave no route must be run again with states, and readies that. */
    boolean callsForStates(Query query, Reason outcome) {
        if (!outcome.equals(Reason.ARRIVED) && !job.rules.isIdle() && !job.rules.searchesStates()) {
            // The rules may object to its partial route.
            partialRoute(query);
        }
        return job.rules.turnToStates(query);
    }

    /** Returns the result of a search that has no route, with its partial route or its field if it has one. */
    Result unfinished(Query query, Reason reason, long expanded) {
        CubeCosts costs = job.settled;
        if (costs == null || space.isSpoilt(query)) {
            return new Result(reason, partialRoute(query), 0, null, expanded, job.solver);
        }
        Grid read = space.snapshot == null ? space.world : (Grid) space.snapshot.freeze();
        boolean hasGuessed = space.snapshot != null && space.snapshot.hasGuessed();
        Unready unready = query.waitsForChunks() ? Unready.AWAITED : hasGuessed ? Unready.WALLS_MET : Unready.WALLS;
        FieldRules rules =
                new FieldRules(read, space.movement, query.starts(), query.isBackward(), query.maxCost(), unready);
        DistanceField field = new DistanceField(rules, costs, reason.equals(Reason.MEASURED));
        return new Result(reason, null, 0, field, expanded, job.solver);
    }

    /** Returns the route to the cell nearest the goal, if one is wanted. */
    @Nullable
    Route partialRoute(Query query) {
        if (!query.wantsPartialRoute() || job.starts().isEmpty()) {
            return null;
        }
        trail.clear();
        if (job.hasExpandedAny()) {
            space.algorithm.trace(job.nearest[0], job.nearest[1], job.nearest[2], trail);
        } else {
            Cell nearest = Collections.min(job.starts(), Comparator.comparingDouble(this::distanceLeft));
            trail.add(nearest.x(), nearest.y(), nearest.z());
        }
        Snapshot snapshot = space.snapshot;
        Route route = snapshot != null && snapshot.hasChanged() ? null : checked(query);
        route = route != null
                ? job.rules.admitPart(route, space.solverName)
                : legalPart(Route.unchecked(trail.forward(), 0, space.moves).cells(), space.moves, query);
        Route earlier = earlierPartialRoute;
        if (earlier != null && (route == null || distanceLeft(earlier.end()) < distanceLeft(route.end()))) {
            route = earlier;
        }
        if (route == null || snapshot == null || !space.isSpoilt(query)) {
            return route;
        }
        // The search took a late chunk for solid, so a walker's route may lead across the top of what is air.
        Moves overKnownFloors = Moves.on((Grid) snapshot.withLackingChunksOpen(), space.movement);
        List<Cell> known = route.cells().stream()
                .takeWhile(cell -> overKnownFloors.canOccupy(cell.x(), cell.y(), cell.z()))
                .toList();
        return job.rules.recheck(Trail.of(known), space.moves, query.isAnyAngle());
    }

    /** Returns as much of a route as some moves allow, or null if they do not allow its start. */
    @Nullable
    Route legalPart(List<Cell> cells, Moves moves, Query query) {
        Route whole = job.rules.recheck(Trail.of(cells), moves, query.isAnyAngle());
        if (whole != null) {
            return whole;
        }
        int legal = Detours.legalCells(cells, query.isAnyAngle() ? moves.anyAngle() : moves);
        return job.rules.recheck(Trail.of(cells.subList(0, legal)), moves, query.isAnyAngle());
    }

    private double distanceLeft(Cell cell) {
        return job.distanceLeft(cell.x(), cell.y(), cell.z());
    }

    /** Returns the route of the trail. Only compiled moves can change under a search, and then there may be none. */
    private @Nullable Route checked(Query query) {
        CompiledSearch compiled = space.runningCompiled();
        if (compiled != null) {
            return Route.along(trail, compiled.reader, space.moves, !job.rules.isIdle());
        }
        Route route = Route.along(trail, job.rules.moves(), query.isAnyAngle());
        if (route == null || !job.starts().contains(query.isBackward() ? route.end() : route.start())) {
            throw notLegal(query);
        }
        return route;
    }

    private IllegalStateException notLegal(Query query) {
        return new IllegalStateException(
                "the solver '" + space.solverName + "' gave a route that is not a legal one from " + query);
    }
}
