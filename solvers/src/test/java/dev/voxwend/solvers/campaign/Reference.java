package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Route;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The right answers for one world and movement. One run of Dijkstra serves every request from the same starts. */
final class Reference {
    /** A plain sum of 100,000 equal moves is off by about a hundredth of this. */
    private static final double TOLERANCE = 1e-10;

    final World world;
    final Movement movement;
    final ReferenceMoves moves;

    final Movement bare;
    private final double leastWeight;
    private final Map<Request, ReferenceGoal> goals = new HashMap<>();
    private final Map<List<Cell>, Reference> edits = new HashMap<>();
    private Reference withoutMissingChunks;
    private Reference withDiagonals;
    private final Map<List<Cell>, double[]> costsFrom = new HashMap<>();
    private final Map<List<Cell>, double[]> costsTo = new HashMap<>();
    private final Map<List<Cell>, Optional<double[]>> anyAngleCosts = new HashMap<>();
    private ReferenceSight sight;

    Reference(World world, Movement movement) {
        this.world = world;
        bare = movement;
        leastWeight = IntStream.range(0, world.cells.length)
                .filter(i -> world.cells[i] != World.SOLID)
                .mapToDouble(i -> world.weights[i])
                .min()
                .orElse(1);
        this.movement = world.complete(movement);
        moves = new ReferenceMoves(world, movement);
    }

    double[] costs(List<Cell> sources, boolean toward) {
        return (toward ? costsTo : costsFrom)
                .computeIfAbsent(sources, unused -> ReferenceDijkstra.costs(world, moves, sources, toward));
    }

    Optional<double[]> anyAngleCosts(List<Cell> sources) {
        sight = sight == null ? new ReferenceSight(moves.cells) : sight;
        return anyAngleCosts.computeIfAbsent(sources, sight::costsOverAllPairs);
    }

    ReferenceGoal goal(Request request) {
        return goals.computeIfAbsent(request, unused -> new ReferenceGoal(moves.cells, request));
    }

    Reference edited(List<Cell> swaps) {
        return edits.computeIfAbsent(swaps, unused -> new Reference(world.swapped(swaps), bare));
    }

    Reference withDiagonals() {
        if (withDiagonals == null) {
            withDiagonals = bare.neighbourCount() == 26 ? this : new Reference(world, bare.withNeighbours(26));
        }
        return withDiagonals;
    }

    Reference withoutMissingChunks() {
        if (withoutMissingChunks == null) {
            World walled = world.copy();
            for (int i = 0; i < walled.cells.length; i++) {
                walled.cells[i] = LiveWorld.isMissing(world.toGrid(world.cell(i))) ? World.SOLID : world.cells[i];
            }
            withoutMissingChunks = new Reference(walled, bare);
        }
        return withoutMissingChunks;
    }

    /** Returns the least cost between a start and a goal, or infinity. */
    double optimum(Request request) {
        double[] costs = costs(request.starts, request.kind == Request.Kind.FIELD_TO);
        return Arrays.stream(goal(request).ends)
                .mapToDouble(end -> costs[end])
                .min()
                .orElseThrow();
    }

    /** Returns how much of a cell's cost A* can lose, since it orders cells by that cost plus an estimate of the rest. */
    double roundingAt(Cell cell, Request request) {
        return request.isField() ? 0 : 1e-12 * goal(request).distance(cell) * leastWeight;
    }

    /** Where there is no route, the request's share is taken of the cost of the farthest cell. */
    double maxCost(Request request) {
        if (request.costShare == Double.POSITIVE_INFINITY) {
            return request.costShare;
        }
        double optimum = optimum(request);
        return request.costShare
                * (Double.isFinite(optimum)
                        ? optimum
                        : Arrays.stream(costs(request.starts, false))
                                .filter(Double::isFinite)
                                .max()
                                .orElse(0));
    }

    /** Throws unless each move is legal, and the route costs what it says, which is within the slack of the shortest. */
    void checkRoute(String what, Route route, double shortest, double slack) {
        double cost = 0;
        Cell last = null;
        for (Cell step : route.cells()) {
            Cell cell = world.fromGrid(step);
            cost += last == null ? 0 : moves.cost(last, cell);
            if (cost == ReferenceMoves.ILLEGAL) {
                throw new AssertionError(what + " has an illegal move from " + last + " to " + cell);
            }
            last = cell;
        }
        if (!isAtMost(cost, shortest * (1 + slack))) {
            checkCost(what + " to " + last, cost, shortest);
        }
        checkCost("by its own account, " + what, route.cost(), cost);
    }

    static void checkCost(String what, double actual, double expected) {
        if (!isClose(actual, expected)) {
            throw new AssertionError(what + " costs " + actual + ", not " + expected);
        }
    }

    static boolean isAtMost(double a, double b) {
        return a <= b || isClose(a, b);
    }

    static boolean isClose(double a, double b) {
        return a == b || Math.abs(a - b) <= TOLERANCE * Math.min(a, b);
    }
}
