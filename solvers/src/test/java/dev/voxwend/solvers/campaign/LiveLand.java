package dev.voxwend.solvers.campaign;

import static dev.voxwend.solvers.campaign.Referee.expect;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import dev.voxwend.search.Status;
import dev.voxwend.solvers.campaign.Request.Loading;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A landscape in a lazy world that can be edited, and the reference for it as it stands. A case decides all of it. */
final class LiveLand {
    static final SolverProvider AUTO = Solvers.load().named("auto");

    /** The tests that run with every build take narrower land. */
    static int widest = 96;

    final Dice dice;
    final Movement movement;
    final LiveWorld live;

    /** Whether the world has room for all its chunks and compiled moves. Without, each search takes many times as long. */
    final boolean isRoomy;

    private World world;
    private Reference reference;

    LiveLand(Reference made, boolean mayLoadLate, int width) {
        dice = diceOf(made);
        movement = made.movement.withLinks(List.of());
        Axis up = movement.up().orElseThrow();
        world = Landscapes.next(dice, up, made.world, width);
        Loading loading = !mayLoadLate || dice.chance(0.6)
                ? Loading.AT_ONCE
                : dice.chance(0.3) ? Loading.LATE : Loading.ELSEWHERE;
        int compiledBytes = dice.of(0, 150_000, 1 << 30, 1 << 30, 1 << 30, 1 << 30);
        live = new LiveWorld(world, loading, compiledBytes);
        isRoomy = compiledBytes == 1 << 30 && world.lazyChunks > 2;
    }

    /** Returns whether a case has a walker that is compiled, and small enough for the land. */
    static boolean suits(Reference made) {
        Movement movement = made.movement;
        return movement.up().isPresent()
                && movement.rules().isEmpty()
                && movement.equals(movement.withoutStateRules())
                && Arrays.stream(Axis.values()).allMatch(axis -> movement.agentSize(axis) <= 3);
    }

    static Dice diceOf(Reference made) {
        return new Dice(Arrays.hashCode(made.world.cells), made.world.origin.hashCode());
    }

    Solver solver() {
        return AUTO.create(live.grid, movement);
    }

    World world() {
        return world;
    }

    Reference reference() {
        if (reference == null) {
            reference = new Reference(world, movement);
        }
        return reference;
    }

    void edit(List<Cell> swaps) {
        become(world.swapped(swaps), swaps);
    }

    /** Fills the cells that are open, and opens the others. */
    void toggle(List<Cell> cells) {
        World edited = world.copy();
        for (Cell cell : cells) {
            int index = world.index(cell);
            edited.cells[index] = world.cells[index] == World.OPEN ? World.SOLID : World.OPEN;
        }
        become(edited, cells);
    }

    Result finish(Search search) {
        while (search.advance(dice.of(100, 100_000)).isEmpty()) {
            live.finishLoading();
        }
        return search.cancel();
    }

    private void become(World edited, List<Cell> changed) {
        world = edited;
        reference = null;
        live.become(world);
        live.invalidate(changed);
    }

    /** Returns a cell that the walker can occupy, if a few tries find one. */
    Cell place() {
        return IntStream.range(0, 200)
                .mapToObj(unused -> world.cell(dice.below(world.cells.length)))
                .filter(reference().moves::canOccupy)
                .findFirst()
                .orElse(world.cell(0));
    }

    /** Returns one of the cells that are dearest to reach from a start, or now and then any place. */
    Cell farFrom(Cell start) {
        double[] costs = reference().costs(List.of(start), false);
        int farthest = world.index(start);
        for (int tries = 0; tries < 60; tries++) {
            int cell = dice.below(costs.length);
            farthest = Double.isFinite(costs[cell]) && costs[cell] > costs[farthest] ? cell : farthest;
        }
        return dice.chance(0.15) ? place() : world.cell(farthest);
    }

    /** Throws unless a result is exactly right for one state of the land. */
    static void checkExact(Reference truth, Cell start, Cell goal, Result result) {
        double optimum = truth.costs(List.of(start), false)[truth.world.index(goal)];
        expect(
                result.status() == (Double.isFinite(optimum) ? Status.FOUND : Status.UNREACHABLE),
                () -> start + " to " + goal + " costs " + optimum + ", but got " + result);
        result.route().ifPresent(route -> checkRoute(truth, start, goal, route, optimum));
    }

    static void checkRoute(Reference truth, Cell start, Cell goal, Route route, double atMost) {
        truth.checkRoute("the route", route, atMost, 0);
        expect(
                route.start().equals(truth.world.toGrid(start)) && route.end().equals(truth.world.toGrid(goal)),
                () -> "wrong ends: " + route);
    }
}
