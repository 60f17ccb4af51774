package dev.voxwend.solvers.campaign;

import static dev.voxwend.solvers.campaign.Referee.expect;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Planner;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import dev.voxwend.search.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Holds compiled moves, border tables, chases and crowds to the reference, in land that is edited between and during them. */
final class LiveAudit {
    /** Searches earn their tables slowly. All these walks have one start, so they cost the reference a single search. */
    private static final int CROSSINGS = 100;

    private static final int FEWEST_CROSSINGS = 12;
    private static final int MOST_CROSSED_CELLS = 120_000;
    private static final int EDITS = 24;
    private static final int MOST_JUDGED_CELLS = 50_000;

    private final LiveLand land;
    private final Dice dice;
    private final List<Solver> solvers;
    private int solves;

    LiveAudit(Reference made) {
        land = new LiveLand(made, true, LiveLand.widest);
        dice = land.dice;
        solvers = List.of(land.solver(), land.solver());
    }

    /** Returns how many queries it checked. */
    int run() {
        for (int stage = 0; stage < 2; stage++) {
            Cell start = land.place();
            boolean warmsFirst = dice.chance(0.5);
            if (warmsFirst) {
                crossOften(start);
            }
            editDuringSearch(start, land.farFrom(start));
            crossOften(start);
            editAgainAndAgain(start, land.farFrom(start));
            gather(land.place());
        }
        return solves;
    }

    private void crossOften(Cell start) {
        long cellsLeft = land.isRoomy ? MOST_CROSSED_CELLS : 0;
        for (int i = 0; i < (cellsLeft > 0 ? CROSSINGS : FEWEST_CROSSINGS); i++) {
            Cell goal = land.farFrom(start);
            Result result = finish(solvers.get(i % 2).begin(between(start, goal)));
            cellsLeft -= result.expanded();
            expect(!result.worldChanged(), () -> "nothing was edited, but " + result);
            LiveLand.checkExact(land.reference(), start, goal, result);
        }
    }

    /**
     * Blocks come and go on the route, so that moves are patched and tables outdated many times over. The reference would
     * be too slow for that, so the judge is {@code astar}, which reads the blocks themselves and keeps nothing.
     */
    private void editAgainAndAgain(Cell start, Cell goal) {
        Solver judge = Solvers.load().named("astar").create(land.live.grid, land.movement);
        List<Cell> toggled = new ArrayList<>();
        long judged = 0;
        for (int edit = 0; edit < (land.isRoomy ? EDITS : 2) && judged < MOST_JUDGED_CELLS; edit++) {
            Result result = finish(solvers.get(0).begin(between(start, goal)));
            Result plain = finish(judge.begin(between(start, goal)));
            judged += plain.expanded();
            double cost = result.route().map(Route::cost).orElse(Double.POSITIVE_INFINITY);
            double optimum = plain.route().map(Route::cost).orElse(Double.POSITIVE_INFINITY);
            expect(
                    !result.worldChanged() && isSame(cost, optimum),
                    () -> "after edits at " + toggled + " astar gave " + plain + ", but got " + result);
            List<Cell> way = result.route().map(Route::cells).orElse(List.of());
            if (way.size() > 2 && (toggled.isEmpty() || dice.chance(0.7))) {
                toggled.add(land.world().fromGrid(way.get(1 + dice.below(way.size() - 2))));
                land.toggle(List.of(toggled.get(toggled.size() - 1)));
            } else if (!toggled.isEmpty()) {
                land.toggle(List.of(toggled.remove(dice.below(toggled.size()))));
            }
        }
        checkFields(start);
    }

    /** A field reads every move that was compiled, and not only those near one route. */
    private void checkFields(Cell source) {
        World world = land.world();
        for (boolean inward : new boolean[] {false, true}) {
            List<Cell> sources = List.of(world.toGrid(source));
            Result result = finish(solvers.get(0).begin(inward ? Query.fieldTo(sources) : Query.fieldFrom(sources)));
            double[] costs = land.reference().costs(List.of(source), inward);
            for (int index = 0; index < costs.length; index++) {
                Cell cell = world.toGrid(world.cell(index));
                double optimum = costs[index];
                double cost = result.field().map(field -> field.distance(cell)).orElse(Double.POSITIVE_INFINITY);
                expect(isSame(cost, optimum), () -> "the field has " + cost + " at " + cell + ", not " + optimum);
            }
        }
    }

    private static boolean isSame(double cost, double optimum) {
        return cost == optimum || (Reference.isAtMost(cost, optimum) && Reference.isAtMost(optimum, cost));
    }

    /** Edits come on the route that the search is about to find: all at once, or in every slice until it ends. */
    private void editDuringSearch(Cell start, Cell goal) {
        Reference before = land.reference();
        Result quiet = finish(solvers.get(0).begin(between(start, goal).withMaxExpanded(1L << 40)));
        List<Cell> way = quiet.route().map(Route::cells).orElse(List.of(before.world.toGrid(goal)));
        boolean restless = dice.chance(0.4);
        long slice = Math.max(1, restless ? quiet.expanded() / 8 : (long) (quiet.expanded() * dice.between(0.1, 1.0)));
        Query query = between(start, goal);
        Search search = solvers.get(0).begin(dice.chance(0.5) ? query.withMaxExpanded(1L << 40) : query);
        List<Cell> edited = new ArrayList<>();
        Optional<Result> result = search.advance(slice);
        for (int ticks = 0; result.isEmpty(); ticks++) {
            if (restless ? ticks < 30 : ticks == 0) {
                Cell near = before.world.fromGrid(way.get(dice.below(way.size())));
                List<Cell> swaps = Landscapes.swapsNear(dice, before.world, near, dice.of(1, 3, 8));
                land.edit(swaps);
                edited.addAll(swaps);
            }
            if (dice.chance(0.3)) {
                // Another search patches the columns under this one.
                solvers.get(1).begin(between(goal, start)).advance(slice);
            }
            land.live.finishLoading();
            result = search.advance(slice);
        }
        judgeEdited(before, start, goal, result.get(), restless ? null : edited);
    }

    private void judgeEdited(Reference before, Cell start, Cell goal, Result result, List<Cell> editedAtOnce) {
        solves++;
        if (!result.worldChanged()) {
            LiveLand.checkExact(land.reference(), start, goal, result);
            return;
        }
        double atMost =
                editedAtOnce == null ? Double.POSITIVE_INFINITY : costClearOf(editedAtOnce, before, start, goal);
        expect(result.status() != Status.STOPPED, () -> "edits stopped a search: " + result);
        expect(
                result.route().isPresent() || Double.isInfinite(atMost),
                () -> "a route was always there, but " + result);
        result.route()
                .ifPresent(route ->
                        LiveLand.checkRoute(land.reference(), start, goal, route, Math.min(atMost, route.cost())));
    }

    /** Returns the cost of the shortest route that keeps clear of some edits, and so is there however they are read. */
    private double costClearOf(List<Cell> edits, Reference truth, Cell start, Cell goal) {
        World world = truth.world;
        Moves moves = Moves.on(land.live.grid, land.movement);
        List<Box> near = world.toGrid(edits).stream()
                .map(cell -> moves.affectedBy(Box.between(cell, cell)))
                .toList();
        double[] costs = new double[world.cells.length];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        Queue<double[]> open = new PriorityQueue<>(Comparator.comparingDouble(entry -> entry[1]));
        open.add(new double[] {world.index(start), 0});
        for (double[] next = open.poll(); next != null; next = open.poll()) {
            int cell = (int) next[0];
            double cost = next[1];
            Cell inGrid = world.toGrid(world.cell(cell));
            if (cost < costs[cell]
                    && truth.moves.canOccupy(cell)
                    && near.stream().noneMatch(box -> box.contains(inGrid))) {
                costs[cell] = cost;
                truth.moves.mover.forEachFrom(cell, (to, move, kind) -> open.add(new double[] {to, cost + move}));
            }
        }
        return costs[world.index(goal)];
    }

    /** A crowd chases one target through a planner. */
    private void gather(Cell target) {
        ChaseCheck chase = new ChaseCheck(land, target);
        Planner planner = Planner.ticked(LiveLand.AUTO);
        List<Cell> mobs = Stream.generate(land::place).limit(5).toList();
        List<CompletableFuture<Result>> futures = mobs.stream()
                .map(mob -> planner.submit(land.live.grid, land.movement, chase.from(mob)))
                .toList();
        while (!planner.advance(dice.of(50, 5000))) {
            land.live.finishLoading();
        }
        for (int i = 0; i < mobs.size(); i++, solves++) {
            chase.check(mobs.get(i), futures.get(i).join());
        }
    }

    private Query between(Cell start, Cell goal) {
        return Query.between(land.world().toGrid(start), land.world().toGrid(goal));
    }

    private Result finish(Search search) {
        solves++;
        return land.finish(search);
    }
}
