package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Algorithm;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Status;
import dev.voxwend.solvers.campaign.Method.Shows;
import dev.voxwend.solvers.campaign.Request.Kind;
import dev.voxwend.solvers.campaign.Request.Loading;
import dev.voxwend.solvers.campaign.Request.Shape;
import dev.voxwend.solvers.unit.MazeSearch;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Puts the requests of a case to a method, and throws {@link AssertionError} at the first wrong answer. */
final class Referee {
    private final Reference reference;
    private final World world;
    private final LiveWorld live;
    private final Grid grid;
    private final List<Request> requests;
    private final Tally tally;
    private Shows shows;

    Referee(Case tried, Tally tally) {
        this(new Reference(tried.world(), tried.movement()), tried.requests(), tally);
    }

    Referee(Reference reference, List<Request> requests, Tally tally) {
        this.reference = reference;
        this.requests = requests;
        this.tally = tally;
        world = reference.world;
        live = new LiveWorld(world);
        grid = live.grid;
    }

    /** One solver gets all the requests that it takes, so whatever a search leaves behind shows in the next. */
    void check(Method method) {
        if (method == MovesAudit.METHOD) {
            tally.countSolve(method);
            tally.cells += new MovesAudit(reference, grid, requests).run();
            return;
        }
        if (Audits.METHODS.contains(method)) {
            IntStream.range(0, Audits.run(method, reference, requests)).forEach(each -> tally.countSolve(method));
            return;
        }
        if (!method.takes(grid, reference.movement)) {
            return;
        }
        shows = method.shows();
        if (shows == Shows.STATES) {
            StatesCheck.run(method, reference, requests, tally);
            return;
        }
        AtomicReference<Algorithm> algorithm = new AtomicReference<>();
        Solver solver = method.showing(algorithm::set).create(grid, reference.movement);
        for (Request request : requests) {
            if (!method.takes(grid, request)) {
                continue;
            }
            if (request.kind == Kind.ABANDONED) {
                solver.begin(query(request)).advance(Math.max(1, request.slice));
                continue;
            }
            tally.countSolve(method);
            if (request.isWholeField()) {
                checkWholeField(solver, request);
            } else if (!request.isDisturbed() || !grid.isLazy()) {
                checkQuery(method, solver, algorithm::get, request);
            } else if (request.loading == Loading.AT_ONCE) {
                checkDisturbed(method, solver, live, request);
            } else {
                LiveWorld slow = new LiveWorld(world, request.loading);
                checkDisturbed(method, method.create(slow.grid, reference.movement), slow, request);
            }
        }
    }

    private Query query(Request request) {
        List<Cell> starts = world.toGrid(request.starts);
        Query query = switch (request.kind) {
            case FIELD_FROM -> Query.fieldFrom(starts);
            case FIELD_TO -> Query.fieldTo(starts);
            default -> Query.toward(starts, reference.goal(request).inGrid());
        };
        query = query.withMaxCost(reference.maxCost(request))
                .withMaxExpanded(request.maxExpanded)
                .withSlack(request.slack);
        if (!request.isField()) {
            query = shows == Shows.TURNS
                    ? query.withFewestTurns()
                    : shows == Shows.SEGMENTS ? query.withAnyAngle() : query;
        }
        return request.partial ? query.withPartialRoute() : query;
    }

    private void checkWholeField(Solver solver, Request request) {
        List<Cell> sources = world.toGrid(request.starts);
        DistanceField field =
                request.kind == Kind.FIELD_TO ? solver.distancesTo(sources) : solver.distancesFrom(sources);
        new FieldCheck(reference, request, Double.POSITIVE_INFINITY).check(field, false);
        tally.cells += world.cells.length;
    }

    private void checkQuery(Method method, Solver solver, Supplier<Algorithm> algorithm, Request request) {
        SettledCells settled = new SettledCells(reference, request);
        Query query = request.watched ? query(request).withListener(settled) : query(request);
        Result result = request.slice == 0 ? solver.solve(query) : inSlices(solver.begin(query), request);
        judge(
                reference,
                method,
                request,
                result,
                method.shows() == Shows.EVERY_CELL ? settled.indexes() : IntStream.empty());
        if (request.watched && method.shows() != Shows.REACHABILITY) {
            // Limits rest on the count that a method gives, so that must leave out no cell.
            long heard = settled.indexes().count();
            expect(heard <= result.expanded(), () -> "the listener heard of " + heard + " cells, but " + result);
        }
        // Slack and a rough estimate both let a search expand a cell before its cost is final.
        if (request.watched && request.slack == 0 && request.shape != Shape.ROUGH_TEST) {
            if (method.shows() == Shows.EVERY_CELL) {
                tally.cells += settled.checkRoutes(method, grid, algorithm.get(), result);
            } else if (method.shows() == Shows.CELL_ORDER) {
                tally.cells += settled.checkOrder(result);
            }
        }
        if (request.slice > 0 && request.maxExpanded == Long.MAX_VALUE && !request.isField()) {
            Result whole = solver.solve(query);
            // In between, a solver may have built border tables, peeled a maze or kept some jumps. It then takes less
            // work, and perhaps another route of the same cost.
            boolean mayKeepWork = grid.isLazy()
                    ? reference.movement.up().isPresent()
                    : whole.solver().equals("jps")
                            || result.solver().equals("jps")
                            || method.name().equals("corridors-peeled")
                            || grid.bounds().cellCount() >= MazeSearch.LEAST_CELLS;
            boolean sameCost = whole.route().isPresent()
                    && result.route().isPresent()
                    && Reference.isClose(
                            whole.bound().orElseThrow(), result.bound().orElseThrow());
            boolean bothFail = whole.route().isEmpty() && result.route().isEmpty() && whole.status() == result.status();
            expect(
                    whole.equals(result)
                            || (mayKeepWork && (sameCost || bothFail || whole.status() == Status.UNREACHABLE)),
                    () -> "in slices " + result + ", but in one go " + whole);
        }
    }

    private Result inSlices(Search search, Request request) {
        long slices = 1;
        while (search.advance(request.slice).isEmpty()) {
            if (request.partial && Long.bitCount(slices) == 1 && shows != Shows.SEGMENTS) {
                new SearchCheck(reference, request, reference.maxCost(request))
                        .checkRouteSoFar(search.bestSoFar().orElseThrow());
            }
            slices++;
        }
        Result result = search.cancel();
        expect(result.expanded() <= slices * request.slice, () -> "a slice overran its budget: " + result);
        return result;
    }

    /** Any edit comes after the first slice. The result must be right for the edited world, or say that it may not be. */
    private void checkDisturbed(Method method, Solver solver, LiveWorld changing, Request request) {
        int slice = request.slice == 0 ? Integer.MAX_VALUE : request.slice;
        boolean walled = request.loading == Loading.NEVER;
        Reference truth = walled ? reference.withoutMissingChunks() : reference;
        Search search = solver.begin(walled ? query(request).withUnreadyChunksAsWalls() : query(request));
        Optional<Result> result = search.advance(slice);
        try {
            if (result.isEmpty() && !request.swaps.isEmpty()) {
                truth = reference.edited(request.swaps);
                changing.become(truth.world);
                changing.finishLoading();
                // A search that ends between an edit and its notice may be right for neither world, but must not throw.
                if (request.noticedLate && search.advance(slice).isPresent()) {
                    return;
                }
                changing.invalidate(request.swaps);
            }
            for (long slices = 1; result.isEmpty(); slices++) {
                if (request.partial && Long.bitCount(slices) == 1) {
                    search.bestSoFar();
                }
                changing.finishLoading();
                result = search.advance(slice);
            }
            if (result.get().worldChanged()) {
                expect(!request.swaps.isEmpty(), () -> "nothing was edited, but the result says so");
                checkLegal(truth, result.get());
            } else {
                judge(truth, method, request, result.get(), IntStream.empty());
            }
        } finally {
            changing.become(world);
            changing.invalidate(request.swaps);
        }
    }

    private void checkLegal(Reference truth, Result result) {
        result.route()
                .or(result::partialRoute)
                .filter(route -> shows != Shows.SEGMENTS)
                .ifPresent(route -> truth.checkRoute("the route after an edit", route, route.cost(), 0));
    }

    private void judge(Reference truth, Method method, Request request, Result result, IntStream expanded) {
        if (request.isField()) {
            new FieldCheck(truth, request, reference.maxCost(request)).check(result);
            tally.cells += world.cells.length;
        } else if (shows == Shows.SEGMENTS) {
            new AnyAngleCheck(truth, request, reference.maxCost(request))
                    .check(result, AnyAngleCheck.isExact(grid, reference.movement));
        } else {
            new SearchCheck(truth, request, reference.maxCost(request))
                    .check(result, method.shows() != Shows.REACHABILITY, expanded);
            if (shows == Shows.TURNS) {
                new TurnsCheck(truth, request).check(result);
            }
        }
    }

    static void expect(boolean condition, Supplier<String> complaint) {
        if (!condition) {
            throw new AssertionError(complaint.get());
        }
    }
}
