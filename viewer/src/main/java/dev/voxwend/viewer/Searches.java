package dev.voxwend.viewer;

import com.google.common.collect.Maps;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.text.Json;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import dev.voxwend.search.Status;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Runs the searches of one scene, and records them. */
final class Searches {
    /** A blocked goal ends a search at once, and the flood after it would go on through a whole lazy world. */
    private static final long MOST_FLOODED = 1_000_000;

    private final Map<SolverProvider, Solver> solvers;
    private final Solvers installed;
    private final Scene scene;

    Searches(List<SolverProvider> providers, Solvers installed, Scene scene) {
        this.solvers = Maps.toMap(providers, provider -> provider.create(scene.grid(), scene.movement()));
        this.installed = installed;
        this.scene = scene;
    }

    /** Returns the endpoints of the queries, and the cells of the first solver's routes. */
    List<Cell> cellsOfInterest() {
        List<Cell> cells = new ArrayList<>();
        for (Query query : scene.shownQueries()) {
            cells.addAll(query.starts());
            cells.addAll(query.via());
            cells.addAll(query.goals());
            Result result = solvers.values().iterator().next().solve(query);
            result.route().or(result::partialRoute).ifPresent(route -> cells.addAll(route.cells()));
        }
        return cells;
    }

    /** Gives a query to each solver. */
    List<Recording> record(Query query, Window window) {
        return solvers.entrySet().stream()
                .map(each -> record(each.getKey(), each.getValue(), query, new Replay(window)))
                .toList();
    }

    private Recording record(SolverProvider provider, Solver solver, Query query, Replay replay) {
        Result result = scene.withoutDetour(query, solver.solveOrApproach(query.withListener(replay)));
        Optional<Route> route = result.route().or(result::partialRoute);
        boolean trapped =
                result.status() == Status.UNREACHABLE && !result.reason().equals(Reason.BLOCKED_START);
        Json remarks = new Json();
        if (result.status() != Status.FOUND && route.isPresent()) {
            remarks.put("ending", result.status() == Status.STOPPED ? "stopped" : "nearest");
        } else if (result.reason().equals(Reason.MAX_COST)) {
            // The route that is too dear shows why the case is lost. A lazy world may have no end to search to.
            Query unlimited = query.withMaxCost(Double.POSITIVE_INFINITY);
            Result beyond = solver.solve(scene.isLazy() ? unlimited.withMaxExpanded(MOST_FLOODED) : unlimited);
            route = beyond.route();
            trapped = beyond.status() == Status.UNREACHABLE;
            remarks.put("overLimit", route.isPresent());
        } else if (result.reason().equals(Reason.BLOCKED_START)
                || result.reason().equals(Reason.BLOCKED_GOAL)) {
            scene.whyBlocked(query).ifPresent(cause -> remarks.put("cause", cause));
        } else if (isShaped(query)) {
            route.ifPresent(found -> remarks.put("turns", found.turns()));
        } else if (route.isPresent()
                && result.bound().orElse(route.get().cost()) < route.get().cost()) {
            remarks.put("bound", result.bound().getAsDouble());
        }
        if (result.status() != Status.FOUND && query.maxCost() < Double.POSITIVE_INFINITY) {
            scene.judge()
                    .flatMap(judge -> judge.answer(scene.problem(), query, result))
                    .ifPresent(words -> remarks.put("judged", words));
        }
        result.route()
                .flatMap(scene::centrelineOf)
                .ifPresent(line -> remarks.put("centreline", Curves.of(line, replay.window())));
        route.ifPresent(found ->
                scene.movement().up().ifPresent(up -> remarks.put("feet", feetAboveFloors(found, up))));
        return new Recording(provider.name(), result, route, trapped, remarks, replay);
    }

    private static List<Double> feetAboveFloors(Route route, Axis up) {
        List<Double> heights = new ArrayList<>();
        for (Cell cell : route.cells()) {
            heights.add(route.feetHeight(heights.size()) - up.pick(cell.x(), cell.y(), cell.z()));
        }
        return heights;
    }

    /** Returns whether a query asks for a route of a certain shape, whose turns are then worth showing. */
    static boolean isShaped(Query query) {
        return !Collections.disjoint(Feature.neededBy(query), List.of(Feature.ANY_ANGLE, Feature.FEWEST_TURNS));
    }

    /** Describes what a query asks. */
    Json describe(Query query, Window window) {
        Json json = new Json()
                .put("limit", query.maxCost())
                .put("anyAngle", Feature.neededBy(query).contains(Feature.ANY_ANGLE));
        List<Cell> goals = query.goals();
        if (goals.isEmpty()) {
            GoalRegion region = GoalRegion.of(query.goal(), Moves.on(scene.grid(), scene.movement()), window);
            goals = region.centres();
            json.put(
                    "region",
                    new Json()
                            .put("cells", Packed.bytes(region.cells().toByteArray()))
                            .put("words", query.goal()));
        }
        return json.put("via", query.via().stream().map(window::position).toList())
                .put("starts", query.starts().stream().map(window::position).toList())
                .put("goals", goals.stream().map(window::position).toList());
    }

    /**
     * Finds the cells that can be reached. A recorded search need not show them: it may have given up at a blocked goal,
     * worked back from the goal, or jumped. One that must yield a partial route floods from the starts alone.
     */
    Json reached(Query query, Window window) {
        // A flood takes no shape of route and no waypoints. A query that is made anew without them has lost its limits.
        boolean madeAnew = isShaped(query) || !query.via().isEmpty();
        Query plain = madeAnew ? Query.toward(query.starts(), query.goal()) : query;
        Query flood = plain.withMaxCost(Double.POSITIVE_INFINITY).withPartialRoute();
        boolean limitsWork =
                Feature.neededBy(query.withMaxCost(Double.POSITIVE_INFINITY)).contains(Feature.LIMITS);
        if (limitsWork ? madeAnew : scene.isLazy()) {
            flood = flood.withMaxExpanded(MOST_FLOODED);
        }
        Set<Feature> needed = Feature.neededBy(scene.grid(), scene.movement());
        needed.addAll(Feature.neededBy(flood));
        SolverProvider bfs = installed.named("bfs");
        SolverProvider provider = bfs.features().containsAll(needed) ? bfs : installed.named("dijkstra");
        BitSet shown = new BitSet();
        Result result = provider.create(scene.grid(), scene.movement()).solve(flood.withListener((x, y, z) -> {
            int index = window.index(x, y, z);
            if (index >= 0) {
                shown.set(index);
            }
        }));
        // A route with a memory expands a cell once for each state.
        boolean onceEach = scene.movement().stateRules().isEmpty();
        return new Json()
                .put("cells", Packed.bytes(shown.toByteArray()))
                .put("count", onceEach ? result.expanded() : shown.cardinality())
                .put(
                        "complete",
                        result.status() != Status.STOPPED
                                && (onceEach || window.box().equals(scene.grid().bounds())));
    }
}
