package dev.voxwend.solvers.campaign;

import static dev.voxwend.solvers.campaign.Referee.expect;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Status;
import dev.voxwend.solvers.campaign.ReferenceStates.State;
import dev.voxwend.solvers.campaign.ReferenceStates.Way;
import dev.voxwend.solvers.campaign.Request.Kind;
import dev.voxwend.solvers.campaign.Request.Loading;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives a case rules with a memory, and holds the answers to {@link ReferenceStates}. */
final class StatesCheck {
    static final String WALLS = "states-walls";
    static final String KEPT_ROOMS = "states-places-kept";

    /** The textbook search keeps every state of every cell in a hash map. */
    private static final int MOST_CELLS = 300;

    /** Three rules can make millions of states even so. A round gets so many moves, and one search half of those left. */
    private static final long MOST_MOVES = 1_500_000;

    private final Method method;
    private final Memories rules;
    private final World world;
    private final Reference reference;
    private final Movement movement;
    private final LiveWorld live;
    private final ReferenceStates truth;
    private final Solver solver;

    private StatesCheck(Method method, Memories rules) {
        this.method = method;
        this.rules = rules;
        world = rules.world;
        reference = new Reference(world, rules.bare);
        movement = rules.movement();
        live = new LiveWorld(world);
        truth = new ReferenceStates(rules, reference);
        solver = method.create(live.grid, movement);
    }

    static boolean suits(Grid grid, Movement movement) {
        return grid.bounds().cellCount() <= MOST_CELLS;
    }

    /** Broken walls alone make few states, and their estimate by tolls counts only where routes are long. */
    static boolean suitsWalls(Grid grid, Movement movement) {
        return Feature.neededBy(grid, movement).isEmpty() && grid.bounds().cellCount() <= 16 * MOST_CELLS;
    }

    /** Rooms are kept under six unit moves, which few of the smallest worlds have. */
    static boolean suitsKeptRooms(Grid grid, Movement movement) {
        return Feature.neededBy(grid, movement).isEmpty() && grid.bounds().cellCount() <= 4 * MOST_CELLS;
    }

    /** Requests with the same starts share their rules and their solver, and so one run of the reference. */
    static void run(Method method, Reference plain, List<Request> requests, Tally tally) {
        StatesCheck check = null;
        List<Cell> starts = List.of();
        Optional<Collection<Way>> ways = Optional.empty();
        long movesLeft = MOST_MOVES;
        for (Request request : requests) {
            if (request.kind != Kind.ROUTE) {
                continue;
            }
            if (!request.starts.equals(starts)) {
                starts = request.starts;
                check = new StatesCheck(method, new Memories(plain, request, method.name()));
                ways = check.truth.from(starts, movesLeft / 2);
                movesLeft -= check.truth.movesTried;
            }
            if (ways.isPresent() && check.takes(request)) {
                tally.countSolve(method);
                try {
                    check.check(request, ways.get());
                } catch (AssertionError wrong) {
                    throw new AssertionError("under " + check.rules + ", " + wrong.getMessage(), wrong);
                }
            }
        }
    }

    private boolean takes(Request request) {
        return (!request.partial || (rules.via.isEmpty() && !rules.fewestTurns))
                && (!rules.fewestTurns || method.features().contains(Feature.FEWEST_TURNS))
                && request.starts.stream().noneMatch(truth::isLockedIn);
    }

    private void check(Request request, Collection<Way> ways) {
        ReferenceGoal goal = reference.goal(request);
        List<Way> ends = ways.stream()
                .filter(way -> truth.mayEnd(way.state())
                        && goal.contains(world.cell(way.state().cell())))
                .toList();
        double optimum = ends.stream().mapToDouble(Way::cost).min().orElse(Double.POSITIVE_INFINITY);
        double maxCost = Double.isFinite(request.costShare) && Double.isFinite(optimum)
                ? request.costShare * optimum
                : Double.POSITIVE_INFINITY;
        Query query = rules.complete(Query.toward(world.toGrid(request.starts), goal.inGrid()))
                .withMaxCost(maxCost)
                .withMaxExpanded(request.maxExpanded)
                .withSlack(request.slack);
        if (method.name().equals(KEPT_ROOMS) && request.memory % 3 == 0) {
            // Another waypoint ends other rooms, which the next query must not take for its own.
            solver.solve(query.withVia(world.toGrid(List.of(world.cell(request.memory % world.cells.length)))));
        }
        Result result = solve(request.partial ? query.withPartialRoute() : query, request);
        boolean expected = result.status() == Status.FOUND
                ? Double.isFinite(optimum)
                : result.status() == Status.UNREACHABLE
                        ? !Double.isFinite(optimum)
                        : result.reason() == Reason.MAX_COST
                                ? optimum > maxCost
                                : result.expanded() == request.maxExpanded;
        expect(expected, () -> "the optimum is " + optimum + " with " + maxCost + " allowed, but got " + result);
        expect(result.expanded() <= request.maxExpanded, () -> "the limit was overrun: " + result);
        result.route().ifPresent(route -> {
            State end = follow(route, request);
            expect(truth.mayEnd(end) && goal.contains(world.cell(end.cell())), () -> "wrong end: " + route);
            expect(Reference.isAtMost(route.cost(), maxCost), () -> "over " + maxCost + ": " + route);
            expect(
                    Reference.isAtMost(route.cost(), optimum * (1 + request.slack))
                            && Reference.isAtMost(result.bound().orElseThrow(), optimum),
                    () -> "the optimum is " + optimum + ", but got " + result + " with the bound " + result.bound());
            int fewest = ends.stream()
                    .filter(way -> Reference.isClose(way.cost(), optimum))
                    .mapToInt(Way::turns)
                    .min()
                    .orElseThrow();
            expect(!rules.fewestTurns || route.turns() == fewest, () -> route.turns() + " turns, not " + fewest);
        });
        if (request.partial && result.status() != Status.FOUND && result.reason() != Reason.BLOCKED_START) {
            checkPartialRoute(result, request, ways);
        }
    }

    private Result solve(Query query, Request request) {
        boolean late = live.grid.isLazy() && request.loading == Loading.LATE;
        if (request.slice == 0 && !late) {
            return solver.solve(query);
        }
        LiveWorld slow = late ? new LiveWorld(world, Loading.LATE) : live;
        Search search = (late ? method.create(slow.grid, movement) : solver).begin(query);
        Optional<Result> result = Optional.empty();
        for (long slices = 1; result.isEmpty(); slices++) {
            slow.finishLoading();
            result = search.advance(request.slice == 0 ? Integer.MAX_VALUE : request.slice);
            if (request.partial && !late && Long.bitCount(slices) == 1) {
                search.bestSoFar().ifPresent(route -> follow(route, request));
            }
        }
        if (!late && request.maxExpanded == Long.MAX_VALUE) {
            Result sliced = result.get();
            Result whole = solver.solve(query);
            // A maze that is asked often is peeled, so the second search may take less work for the same route.
            // Jumps that have been kept in between may give another route, of the same cost.
            boolean mayDiffer = whole.solver().equals("jps") || sliced.solver().equals("jps");
            boolean isAsGood = whole.route().isPresent()
                    && sliced.route().isPresent()
                    && Reference.isAtMost(
                            whole.route().get().cost(), sliced.route().get().cost() * (1 + request.slack))
                    && Reference.isAtMost(
                            sliced.route().get().cost(), whole.route().get().cost() * (1 + request.slack));
            expect(
                    whole.reason() == sliced.reason()
                            && (whole.route().equals(sliced.route()) || (mayDiffer && isAsGood))
                            && whole.partialRoute().equals(sliced.partialRoute()),
                    () -> "in slices " + sliced + ", but in one go " + whole);
        }
        return result.get();
    }

    private void checkPartialRoute(Result result, Request request, Collection<Way> ways) {
        if (result.partialRoute().isEmpty()) {
            expect(request.isDisturbed() && result.status() == Status.STOPPED, () -> "no partial route: " + result);
            return;
        }
        Route route = result.partialRoute().get();
        int end = follow(route, request).cell();
        if (result.status() != Status.UNREACHABLE) {
            return;
        }
        ReferenceGoal goal = reference.goal(request);
        double gap = goal.distance(world.cell(end));
        double rounding = reference.roundingAt(world.cell(end), request);
        for (Way way : ways) {
            Cell other = world.cell(way.state().cell());
            expect(Reference.isAtMost(gap, goal.distance(other)), () -> other + " is nearer than the end of " + route);
            expect(
                    way.state().cell() != end
                            || Reference.isAtMost(route.cost(), (way.cost() + rounding) * (1 + request.slack)),
                    () -> "the partial route " + route + " could cost " + way.cost());
        }
    }

    /** Takes a route's steps in the reference, compares its states and its cost, and returns where it ends. */
    private State follow(Route route, Request request) {
        List<Cell> cells = route.cells().stream().map(world::fromGrid).toList();
        expect(request.starts.contains(cells.get(0)), () -> "wrong start: " + route);
        Map<String, List<Long>> shown = route.states().byName();
        State state = truth.start(cells.get(0));
        double cost = 0;
        for (int i = 0; i < cells.size(); i++) {
            int at = i;
            if (at > 0) {
                List<Way> steps = new ArrayList<>();
                truth.forEachFrom(state, (next, price) -> steps.add(new Way(next, price, 0)));
                Way step = steps.stream()
                        .filter(way -> way.state().cell() == world.index(cells.get(at)))
                        .findFirst()
                        .orElseThrow(() -> new AssertionError("step " + at + " of " + cells + " is not allowed"));
                state = step.state();
                cost += step.cost();
            }
            truth.shown(state).forEach((name, value) -> {
                long given = shown.containsKey(name) ? shown.get(name).get(at) : 0;
                expect(given == value, () -> name + " is " + value + " at step " + at + " of " + cells + ": " + shown);
            });
        }
        Reference.checkCost("by its own account, " + route, route.cost(), cost);
        expect(
                route.isLegalFrom(route.steps() / 2, Moves.on(live.grid, movement)),
                () -> route + " takes itself for illegal");
        return state;
    }
}
