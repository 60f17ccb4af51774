package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a search that has ended into its {@link Result}. No route leaves here unchecked. */
final class Conclusion {
    private final String solverName;
    private final Grid world;
    private final @Nullable Snapshot snapshot;
    private final Movement movement;
    private final Algorithm algorithm;
    private final Job job;
    private final Trail trail = new Trail();

    /** The partial route of an earlier pass over the same cells, which a limit may keep this one from matching. */
    @Nullable
    Route earlierPartialRoute;

    Conclusion(
            String solverName,
            Grid world,
            @Nullable Snapshot snapshot,
            Movement movement,
            Algorithm algorithm,
            Job job) {
        this.solverName = solverName;
        this.world = world;
        this.snapshot = snapshot;
        this.movement = movement;
        this.algorithm = algorithm;
        this.job = job;
    }

    /** Returns the result of a search that reached its goal, or null if the route is too dear or breaks a rule. */
    @Nullable
    Result arrived(Query query, long expanded) {
        trail.clear();
        if (job.tour != null) {
            job.tour.trace(trail);
        } else {
            algorithm.trace(job.goal[0], job.goal[1], job.goal[2], trail);
        }
        if (query.isBackward()) {
            trail.reverse();
        }
        Route route = checked(query);
        Cell end = query.isBackward() ? route.start() : route.end();
        if (!job.target().isReached(end.x(), end.y(), end.z())) {
            throw notLegal(query);
        }
        route = job.rules.admit(route, solverName);
        // A route of the fewest turns need only tie with the shortest, which may be of exactly the greatest cost.
        return route != null
                        && job.isAffordable(
                                query.wantsFewestTurns() ? route.cost() / (1 + Rounding.WHOLE_ROUTE) : route.cost())
                ? new Result(Reason.ARRIVED, route, job.boundFor(route.cost()), null, expanded, job.solver)
                : null;
    }

    /** Returns whether a search that gave no route must be run again with states, and readies that. */
    boolean callsForStates(Query query, Reason outcome) {
        if (!outcome.equals(Reason.ARRIVED) && !job.rules.isIdle() && !job.rules.searchesStates()) {
            // The rules may object to its partial route.
            partialRoute(query, false);
        }
        return job.rules.turnToStates(query);
    }

    Result unfinished(Query query, Reason reason, long expanded, boolean worldChanged) {
        return new Result(reason, partialRoute(query, worldChanged), 0, null, expanded, job.solver);
    }

    /** Returns the field of the cells that were expanded, in the grid that they were read from. */
    Result measured(Query query, Reason reason, long expanded, Grid read, SettledCosts costs) {
        DistanceField field =
                new DistanceField(world.bounds(), Moves.on(read, movement), costs, job.starts(), query.isBackward());
        return new Result(reason, null, 0, field, expanded, job.solver);
    }

    /** Returns the route to the cell nearest the goal, if one is wanted and an edit has not broken it. */
    @Nullable
    Route partialRoute(Query query, boolean worldChanged) {
        if (!query.wantsPartialRoute() || job.starts().isEmpty()) {
            return null;
        }
        trail.clear();
        if (job.hasExpandedAny()) {
            algorithm.trace(job.nearest[0], job.nearest[1], job.nearest[2], trail);
        } else {
            Cell nearest = Collections.min(
                    job.starts(),
                    Comparator.comparingDouble(cell -> job.target().distance(cell.x(), cell.y(), cell.z())));
            trail.add(nearest.x(), nearest.y(), nearest.z());
        }
        Route traced = checked(query);
        Route route = job.rules.admitPart(traced, solverName);
        Route earlier = earlierPartialRoute;
        if (earlier != null && distanceLeft(earlier) < distanceLeft(route)) {
            route = earlier;
            fillTrail(earlier.cells().stream());
        } else if (route.steps() < traced.steps()) {
            fillTrail(route.cells().stream());
        }
        if (snapshot != null && query.waitsForChunks() && snapshot.lacksChunks()) {
            keepWhileFloorIsKnown(route.cells(), Moves.on((Grid) snapshot.withLackingChunksOpen(), movement));
            route = job.rules.recheck(trail, job.forwardMoves, query.isAnyAngle());
        }
        return worldChanged ? job.rules.recheck(trail, Moves.on(world, movement), query.isAnyAngle()) : route;
    }

    /** A search takes a chunk that has not come for solid, so a walker's route may lead across the top of what is air. */
    private void keepWhileFloorIsKnown(List<Cell> cells, Moves overKnownFloors) {
        fillTrail(cells.stream().takeWhile(cell -> overKnownFloors.canOccupy(cell.x(), cell.y(), cell.z())));
    }

    private void fillTrail(Stream<Cell> inOrderOfTravel) {
        trail.clear();
        inOrderOfTravel.forEachOrdered(cell -> trail.add(cell.x(), cell.y(), cell.z()));
        trail.reverse();
    }

    private double distanceLeft(Route route) {
        return job.target()
                .distance(route.end().x(), route.end().y(), route.end().z());
    }

    private Route checked(Query query) {
        Route route = Route.along(trail, job.rules.moves(), query.isAnyAngle());
        if (route == null || !route.hasCellAmong(query.isBackward() ? route.steps() : 0, job.starts())) {
            throw notLegal(query);
        }
        return route;
    }

    private IllegalStateException notLegal(Query query) {
        return new IllegalStateException(
                "the solver '" + solverName + "' gave a route that is not a legal one from " + query);
    }
}
