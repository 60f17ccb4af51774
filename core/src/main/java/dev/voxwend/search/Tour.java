package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds a route through waypoints as a chain of legs. Each leg is an ordinary job for the solver's algorithm, so it has
 * the fast paths and the index. In any order, every leg that could be of use is searched, and {@link BestOrder} chooses.
 */
final class Tour {
    private final Algorithm algorithm;
    private final Job whole;
    private final Job leg;
    private final Query query;
    private final List<Cell> via;
    private final Trail trail = new Trail();

    /** Stands for the starts at the beginning of a leg, and for the goal at its end. Waypoints are numbered below it. */
    private final int outside;

    /** The legs to search, each as where it begins and where it ends. */
    private final List<int[]> wanted = new ArrayList<>();

    /** The route of each leg that has been searched, or null where there is none. */
    private final List<@Nullable Route> routes = new ArrayList<>();

    private final List<Route> chosen = new ArrayList<>();
    private @Nullable BestOrder bestOrder;
    private boolean searching;
    private boolean overCost;

    /** What the legs so far have cost, if they are in order. */
    private double spent;

    Tour(Algorithm algorithm, Job whole, Query query) {
        this.algorithm = algorithm;
        this.whole = whole;
        leg = new Job(whole.forwardMoves, whole.rules);
        leg.awaited = whole.awaited;
        // This holds until a leg comes without the promise.
        whole.isShortestPromised = true;
        this.query = query;
        via = query.via();
        outside = via.size();
        for (int to = 0; to <= outside; to++) {
            if (!query.isInAnyOrder()) {
                wanted.add(new int[] {to == 0 ? outside : to - 1, to});
            } else if (to < outside) {
                // These come first: if one of them has no route, then no order has.
                wanted.add(new int[] {outside, to});
                wanted.add(new int[] {to, outside});
            }
        }
        for (int pair = 0; query.isInAnyOrder() && pair < outside * outside; pair++) {
            if (pair / outside != pair % outside) {
                wanted.add(new int[] {pair / outside, pair % outside});
            }
        }
    }

    /** As {@link Algorithm#advance}. */
    long advance(long budget) {
        if (routes.size() == wanted.size()) {
            choose();
            return 0;
        }
        if (!searching) {
            beginLeg(wanted.get(routes.size()));
        }
        long done = leg.isOver() ? 0 : algorithm.advance(budget);
        if (leg.isOver()) {
            endLeg(wanted.get(routes.size()));
        }
        return done;
    }

    /** Adds the whole route, from its end back to its start. */
    void trace(Trail into) {
        for (int i = chosen.size() - 1; i >= 0; i--) {
            List<Cell> cells = chosen.get(i).cells();
            for (int at = cells.size() - 1; at >= (i == 0 ? 0 : 1); at--) {
                Cell cell = cells.get(at);
                into.add(cell.x(), cell.y(), cell.z());
            }
        }
    }

    private void beginLeg(int[] ends) {
        searching = true;
        List<Cell> starts = ends[0] == outside ? whole.starts() : List.of(via.get(ends[0]));
        Goal goal = ends[1] == outside ? query.goal() : Goal.anyOf(List.of(via.get(ends[1])));
        Query asked = query.withVia(List.of())
                .withEndpoints(starts, starts)
                .withGoal(goal)
                .withMaxCost(Math.max(0, whole.maxCost() - spent));
        leg.reset(asked, whole.allowedSlack(), whole.solver);
        leg.setEndpoints(starts, ends[1] == outside ? whole.goals() : goal.cells());
        if (isBlocked(ends[0]) || isBlocked(ends[1])) {
            leg.outcome = Reason.BLOCKED_WAYPOINT;
        } else {
            algorithm.start(leg);
        }
    }

    private boolean isBlocked(int place) {
        Moves moves = whole.forwardMoves;
        return place != outside
                && !moves.canOccupy(
                        via.get(place).x(), via.get(place).y(), via.get(place).z());
    }

    private void endLeg(int[] ends) {
        searching = false;
        whole.solver = leg.solver;
        whole.isShortestPromised &= leg.isShortestPromised;
        if (leg.tookSlack()) {
            whole.takeSlack();
        }
        if (Reason.ARRIVED.equals(leg.outcome)) {
            Route route = routeOfLeg();
            routes.add(route);
            spent += query.isInAnyOrder() ? 0 : route.cost();
            return;
        }
        boolean mayBeAvoided = query.isInAnyOrder()
                && ends[0] != outside
                && ends[1] != outside
                && (Reason.NO_ROUTE.equals(leg.outcome) || Reason.MAX_COST.equals(leg.outcome));
        if (mayBeAvoided) {
            routes.add(null);
            overCost |= Reason.MAX_COST.equals(leg.outcome);
        } else {
            whole.outcome = leg.outcome;
        }
    }

    private Route routeOfLeg() {
        trail.clear();
        algorithm.trace(leg.goal[0], leg.goal[1], leg.goal[2], trail);
        Route route = Route.along(trail, whole.forwardMoves, query.isAnyAngle());
        if (route == null) {
            throw new IllegalStateException("the solver '" + leg.solver + "' gave an illegal leg of " + query);
        }
        return route;
    }

    private void choose() {
        if (!query.isInAnyOrder()) {
            routes.forEach(route -> chosen.add(Objects.requireNonNull(route)));
            arrive();
            return;
        }
        if (bestOrder == null) {
            bestOrder = new BestOrder(outside, (from, to) -> {
                Route route = route(from, to);
                return route == null ? Double.POSITIVE_INFINITY : route.cost();
            });
        }
        if (bestOrder.advance()) {
            follow(bestOrder.order());
        }
    }

    private void follow(List<Integer> order) {
        if (order.isEmpty()) {
            whole.outcome = overCost ? Reason.MAX_COST : Reason.NO_ROUTE;
            return;
        }
        int from = outside;
        for (int to : order) {
            chosen.add(Objects.requireNonNull(route(from, to)));
            from = to;
        }
        chosen.add(Objects.requireNonNull(route(from, outside)));
        arrive();
    }

    private @Nullable Route route(int from, int to) {
        for (int i = 0; i < wanted.size(); i++) {
            if (wanted.get(i)[0] == from && wanted.get(i)[1] == to) {
                return routes.get(i);
            }
        }
        return null;
    }

    private void arrive() {
        Cell end = chosen.get(chosen.size() - 1).end();
        whole.found(end.x(), end.y(), end.z());
    }
}
