package dev.voxwend.solvers.campaign;

import static dev.voxwend.solvers.campaign.Referee.expect;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.search.Planner;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.solvers.campaign.Request.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Edits small land under every kind of query, where an edit matters most: on the route, at the goal, and in the wall of a pen
 * around it. A result that says that nothing has changed must be exact for the land as it then stands, and any route legal.
 */
final class EditAudit {
    private static final int WIDEST = 44;

    /** The tests that run with every build take fewer. */
    static int trials = 10;

    private final LiveLand land;
    private final Dice dice;
    private final List<Solver> solvers;

    /** The cells that were filled to pen the goal in. */
    private final List<Cell> pen = new ArrayList<>();

    private int solves;

    EditAudit(Reference made) {
        land = new LiveLand(made, true, WIDEST);
        dice = land.dice;
        solvers = List.of(land.solver(), land.solver());
    }

    /** Returns how many queries it checked. */
    int run() {
        for (int trial = 0; trial < trials; trial++) {
            Cell start = land.place();
            Cell goal = land.farFrom(start);
            if (dice.chance(0.5)) {
                penIn(goal);
            }
            if (dice.chance(0.3)) {
                editUnderCrowd(goal);
            } else {
                editUnderSearch(request(start, goal));
            }
            land.toggle(List.copyOf(pen));
            pen.clear();
        }
        return solves;
    }

    private void penIn(Cell goal) {
        World world = land.world();
        Axis up = land.movement.up().orElseThrow();
        int radius = dice.of(1, 2, 4, 8);
        for (int index = 0; index < world.cells.length; index++) {
            Cell cell = world.cell(index);
            int x = Math.abs(cell.x() - goal.x());
            int y = Math.abs(cell.y() - goal.y());
            int z = Math.abs(cell.z() - goal.z());
            if (Math.max(up.pick(y, x, x), up.pick(z, z, y)) == radius && world.cells[index] == World.OPEN) {
                pen.add(cell);
            }
        }
        land.toggle(pen);
    }

    private Request request(Cell start, Cell goal) {
        return new Request(Request.Kind.ROUTE)
                .from(dice.chance(0.15) ? List.of(start, land.place()) : List.of(start))
                .to(dice.chance(0.15) ? List.of(goal, land.place()) : List.of(goal))
                .shape(dice.chance(0.7) ? Shape.CELLS : dice.chance(0.5) ? Shape.RADIUS : Shape.BOX, 1, 1, 1)
                .partial(dice.chance(0.6))
                .slack(dice.of(0, 0, 0, 0.5))
                .costShare(dice.chance(0.8) ? Double.POSITIVE_INFINITY : dice.of(0.6, 1, 1.05));
    }

    private void editUnderSearch(Request request) {
        Reference before = land.reference();
        double maxCost = before.maxCost(request);
        Query plain = Query.toward(
                        before.world.toGrid(request.starts),
                        before.goal(request).inGrid())
                .withMaxCost(maxCost)
                .withSlack(request.slack);
        Query whole = request.partial ? plain.withPartialRoute() : plain;
        Result quiet = land.finish(solvers.get(dice.below(2)).begin(whole));
        expect(!quiet.worldChanged(), () -> "nothing was edited, but " + quiet);
        judge(request, maxCost, quiet);

        if (dice.chance(0.2)) {
            request.maxExpanded(1 + (long) (quiet.expanded() * dice.between(0.5, 2.0)));
            // The check then allows a partial route that was stopped before it made up for an edit.
            request.swaps(request.starts);
        }
        List<Cell> way = quiet.route()
                .or(quiet::partialRoute)
                .map(route -> route.cells().stream().map(before.world::fromGrid).toList())
                .orElse(request.starts);
        Search search = solvers.get(0).begin(whole.withMaxExpanded(request.maxExpanded));
        long slice = Math.max(1, (long) (quiet.expanded() * dice.of(0.15, 0.4, 0.7, 0.95)));
        int editsLeft = dice.of(1, 1, 2, 6);
        Optional<Result> result = search.advance(slice);
        while (result.isEmpty()) {
            if (dice.chance(0.6) && editsLeft-- > 0) {
                edit(way, request.goals.get(0));
            }
            if (dice.chance(0.3)) {
                // Another search patches the columns under this one.
                solvers.get(1).begin(whole).advance(slice);
            }
            if (request.partial && dice.chance(0.1)) {
                search.bestSoFar();
            }
            land.live.finishLoading();
            result = search.advance(slice);
        }
        judge(request, maxCost, result.get());
    }

    private void edit(List<Cell> way, Cell goal) {
        World world = land.world();
        if (!pen.isEmpty() && dice.chance(0.5)) {
            Cell gate = pen.get(dice.below(pen.size()));
            Axis up = land.movement.up().orElseThrow();
            List<Cell> opened = pen.stream()
                    .filter(cell -> up == Axis.X || Math.abs(cell.x() - gate.x()) <= 1)
                    .filter(cell -> up == Axis.Y || Math.abs(cell.y() - gate.y()) <= 1)
                    .filter(cell -> up == Axis.Z || Math.abs(cell.z() - gate.z()) <= 1)
                    .toList();
            pen.removeAll(opened);
            land.toggle(opened);
        } else {
            Cell near = dice.chance(0.2) ? goal : way.get(dice.chance(0.2) ? way.size() - 1 : dice.below(way.size()));
            land.toggle(Landscapes.swapsNear(dice, world, near, 1).subList(0, 1));
        }
    }

    private void judge(Request request, double maxCost, Result result) {
        solves++;
        if (result.worldChanged()) {
            checkLegal(result);
        } else {
            new SearchCheck(land.reference(), request, maxCost).check(result, true, IntStream.empty());
        }
    }

    private void checkLegal(Result result) {
        result.route()
                .or(result::partialRoute)
                .ifPresent(route -> land.reference().checkRoute("the route after an edit", route, route.cost(), 0));
    }

    /** Each mob is judged in the tick in which it is answered. */
    private void editUnderCrowd(Cell target) {
        World world = land.world();
        ChaseCheck chase = new ChaseCheck(land, target);
        Planner planner = Planner.ticked(LiveLand.AUTO);
        Map<CompletableFuture<Result>, Cell> waiting = new HashMap<>();
        List<Cell> mobs = Stream.generate(land::place).limit(dice.of(2, 6)).toList();
        mobs.forEach(mob -> waiting.put(planner.submit(land.live.grid, land.movement, chase.from(mob)), mob));
        List<Cell> way = new ArrayList<>(mobs);
        int slice = dice.of(40, 200, 1000);
        for (int editsLeft = dice.of(1, 2, 6); !waiting.isEmpty(); land.live.finishLoading()) {
            planner.advance(slice);
            List<CompletableFuture<Result>> answered = waiting.keySet().stream()
                    .filter(CompletableFuture::isDone)
                    .sorted((one, other) -> mobs.indexOf(waiting.get(one)) - mobs.indexOf(waiting.get(other)))
                    .toList();
            for (CompletableFuture<Result> future : answered) {
                solves++;
                Cell mob = waiting.remove(future);
                Result result = future.join();
                result.route()
                        .or(result::partialRoute)
                        .ifPresent(route -> route.cells().forEach(cell -> way.add(world.fromGrid(cell))));
                if (result.worldChanged()) {
                    checkLegal(result);
                } else {
                    chase.check(mob, result);
                }
            }
            if (dice.chance(0.4) && editsLeft-- > 0) {
                edit(way, target);
            }
        }
    }
}
