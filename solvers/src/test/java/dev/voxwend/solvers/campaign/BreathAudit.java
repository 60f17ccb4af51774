package dev.voxwend.solvers.campaign;

import static dev.voxwend.solvers.campaign.Referee.expect;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.solvers.campaign.Request.Loading;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Floods a part of a world, and holds the fields of a mover that breathes to {@link ReferenceBreath}: whole, bounded, in
 * slices, stopped, with late chunks, and repaired through one edit after another.
 */
final class BreathAudit {
    private static final int EDITS = 4;
    private static final int MOST_CELLS = 3000;
    private static final char WATER = 'x';

    private final Dice dice;
    private final Request asked;
    private final boolean toward;
    private final int breath;
    private final Movement movement;
    private final LiveWorld live;
    private final double maxCost;
    private ReferenceBreath truth;

    BreathAudit(Reference made, Request like) {
        dice = new Dice(like.memory, 1);
        asked = like;
        toward = dice.chance(0.5);
        World world = made.world.copy();
        double share = dice.of(0.1, 0.4, 0.7, 0.9, 0.97);
        for (int i = 0; i < world.cells.length; i++) {
            world.cells[i] = world.cells[i] == World.OPEN && dice.chance(share) ? WATER : world.cells[i];
        }
        Reference flooded = new Reference(
                world,
                made.bare
                        .withLegend(made.bare.legend().with(World.type(WATER), Meaning.WATER))
                        .withSwimming(true));
        breath = dice.chance(0.6) ? dice.of(0, 1, 2, 3, 5, 9) : justEnoughBreath(flooded);
        movement = flooded.movement.withBreath(breath);
        truth = new ReferenceBreath(flooded, breath, like.starts, toward);
        double farthest =
                Arrays.stream(truth.costs).filter(Double::isFinite).max().orElse(0);
        maxCost = dice.chance(0.6) ? Double.POSITIVE_INFINITY : farthest * dice.between(0.2, 1.1);
        live = new LiveWorld(world);
    }

    static boolean suits(Reference made) {
        return !made.world.cropped && made.world.cells.length <= MOST_CELLS;
    }

    /** With about so much, one edit decides whether breath makes any difference. */
    private int justEnoughBreath(Reference flooded) {
        double[] without = flooded.costs(asked.starts, toward);
        int steps = 0;
        while (steps < 8 && !Arrays.equals(new ReferenceBreath(flooded, steps, asked.starts, toward).costs, without)) {
            steps++;
        }
        return steps + dice.of(0, 0, 1);
    }

    /** Returns how many fields it checked. */
    int run() {
        Solver solver = LiveLand.AUTO.create(live.grid, movement);
        List<Cell> sources = truth.world.toGrid(asked.starts);
        Query query = (toward ? Query.fieldTo(sources) : Query.fieldFrom(sources)).withMaxCost(maxCost);
        Result whole = solver.solve(query);
        DistanceField field = whole.field().orElseThrow();
        check(field, truth, false);
        checkInSlices(query, 1 + dice.below(1 + (int) whole.expanded() * 5 / 4));
        if (!live.grid.isLazy() && Double.isInfinite(maxCost)) {
            field = toward ? solver.distancesTo(sources) : solver.distancesFrom(sources);
            check(field, truth, false);
        }
        for (int edit = 0; edit < EDITS; edit++) {
            World world = truth.world;
            List<Cell> cells = nextSwap(field);
            Box changed = Box.between(world.toGrid(cells.get(0)), world.toGrid(cells.get(1)));
            ReferenceBreath before = truth;
            truth = new ReferenceBreath(before.reference.edited(cells), breath, asked.starts, toward);
            if (live.grid.isLazy()) {
                live.become(truth.world);
                live.invalidate(cells);
            } else {
                solver = LiveLand.AUTO.create(new LiveWorld(truth.world).grid, movement);
            }
            DistanceField old = field;
            field = solver.repair(old, changed);
            check(field, truth, false);
            check(old, old.isTouchedBy(changed) ? before : truth, false);
        }
        return 2 + EDITS;
    }

    /** Swaps two neighbours, or two far cells. Air for water changes no move of a flyer, but may join two dives. */
    private List<Cell> nextSwap(DistanceField field) {
        World world = truth.world;
        Cell near = nearSomeRoute(field);
        for (int tries = dice.of(0, 20); tries > 0; tries--) {
            Cell air = nearSomeRoute(field);
            Cell water = Landscapes.swapsNear(dice, world, air, 1).get(dice.below(2));
            if (world.cells[world.index(air)] == World.OPEN && world.cells[world.index(water)] == WATER) {
                return List.of(air, water);
            }
        }
        List<Cell> far = Landscapes.swapsNear(dice, world, near, 1);
        return dice.chance(0.5)
                ? far
                : List.of(
                        far.get(0),
                        Landscapes.swapsNear(dice, world, far.get(0), 1).get(0));
    }

    private Cell nearSomeRoute(DistanceField field) {
        World world = truth.world;
        Cell any = world.cell(dice.below(world.cells.length));
        return field.route(world.toGrid(any))
                .map(route -> world.fromGrid(route.cells().get(dice.below(route.steps() + 1))))
                .orElse(any);
    }

    private void checkInSlices(Query query, int mostCells) {
        LiveWorld slow = new LiveWorld(truth.world, dice.chance(0.5) ? Loading.LATE : Loading.AT_ONCE);
        Search search = LiveLand.AUTO.create(slow.grid, movement).begin(query.withMaxExpanded(mostCells));
        int slice = dice.of(1, 7, 1000);
        Optional<Result> result = Optional.empty();
        while (result.isEmpty()) {
            slow.finishLoading();
            result = search.advance(slice);
        }
        Result ended = result.get();
        boolean stopped = ended.reason() == Reason.MAX_EXPANDED;
        expect(ended.expanded() <= mostCells, () -> "the limit was overrun: " + ended);
        expect(ended.field().isPresent() || (stopped && slow.grid.isLazy()), () -> "no field: " + ended);
        ended.field().ifPresent(field -> check(field, truth, stopped));
    }

    /** A field that was stopped may lack any cell, but those that it has are exact. */
    private void check(DistanceField field, ReferenceBreath right, boolean stopped) {
        World world = right.world;
        List<Cell> reached = new ArrayList<>();
        for (int i = 0; i < right.costs.length; i++) {
            Cell cell = world.cell(i);
            double cost = right.costs[i];
            double distance = field.distance(world.toGrid(cell));
            expect(
                    Double.isFinite(distance)
                            ? Reference.isClose(distance, cost) && Reference.isAtMost(distance, maxCost)
                            : stopped || cost > maxCost || cost == distance,
                    () -> this + ", " + cell + " at " + cost + " has " + distance);
            if (Double.isFinite(distance)) {
                reached.add(cell);
            }
        }
        for (int i = 0; i < Math.min(6, reached.size()); i++) {
            Cell cell = reached.get(dice.below(reached.size()));
            Route route = field.route(world.toGrid(cell)).orElseThrow();
            right.reference.checkRoute(this + ", the route", route, right.costs[world.index(cell)], 0);
            List<Cell> cells = route.cells().stream().map(world::fromGrid).toList();
            expect(
                    right.survives(cells)
                            && asked.starts.contains(cells.get(toward ? route.steps() : 0))
                            && cell.equals(cells.get(toward ? 0 : route.steps())),
                    () -> this + ", the route of " + cell + " is " + cells);
            follow(field, right, cell);
        }
    }

    /** Step after step, a mover neither drowns nor is left under water, and toward the sources it loses nothing. */
    private void follow(DistanceField field, ReferenceBreath right, Cell first) {
        World world = right.world;
        List<Cell> cells = new ArrayList<>(List.of(first));
        double spent = 0;
        for (Optional<Cell> next = field.nextStep(world.toGrid(first));
                next.isPresent() && cells.size() <= world.cells.length;
                next = field.nextStep(next.get())) {
            Cell from = cells.get(cells.size() - 1);
            Cell to = world.fromGrid(next.get());
            spent += toward ? right.reference.moves.cost(from, to) : right.reference.moves.cost(to, from);
            cells.add(to);
        }
        Cell last = cells.get(cells.size() - 1);
        boolean isSafe = cells.size() == 1 || asked.starts.contains(last) || !right.isUnderwater(last);
        boolean losesNothing =
                Reference.isAtMost(spent + right.costs[world.index(last)], right.costs[world.index(first)]);
        expect(
                right.survives(cells) && isSafe && losesNothing && cells.size() <= world.cells.length,
                () -> this + ", the steps are " + cells);
    }

    @Override
    public String toString() {
        return "with breath " + breath + (toward ? " toward " : " from ") + asked.starts + " up to " + maxCost;
    }
}
