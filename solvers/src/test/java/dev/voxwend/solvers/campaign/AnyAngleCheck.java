package dev.voxwend.solvers.campaign;

import static dev.voxwend.solvers.campaign.Referee.expect;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Status;
import java.util.Arrays;
import java.util.List;

/** Holds an any-angle result, and the lines of sight among its request's cells, to the reference. */
record AnyAngleCheck(Reference reference, Request request, double maxCost) {
    // The search over all pairs of cells takes quadratic time.
    private static final int MOST_CELLS_IF_EXACT = 5000;
    private static final int MOST_CELLS = 400;

    /** In a longer world the search over all pairs would only spend its whole allowance, round after round. */
    private static final int LONGEST_SIDE = 400;

    static boolean suits(Grid grid, Movement movement) {
        try {
            Moves.on(grid, movement).anyAngle();
            return true;
        } catch (IllegalArgumentException refused) {
            return false;
        }
    }

    static boolean isFlat(Grid grid, Movement movement) {
        return suits(grid, movement) && isExact(grid, movement);
    }

    /** Returns whether the docs promise the shortest route. */
    static boolean isExact(Grid grid, Movement movement) {
        return !grid.isLazy()
                && movement.corners() == Corners.AVOID
                && grid.bounds().sizeZ() == movement.agentSize(Axis.Z);
    }

    void check(Result result, boolean exact) {
        checkAgainstSteps(result);
        World world = reference.world;
        if (reference.world.cells.length > (exact ? MOST_CELLS_IF_EXACT : MOST_CELLS)
                || Math.max(world.sizeX, Math.max(world.sizeY, world.sizeZ)) > LONGEST_SIDE) {
            return;
        }
        reference.anyAngleCosts(request.starts).ifPresent(costs -> checkAgainstAllPairs(result, exact, costs));
    }

    private void checkAgainstAllPairs(Result result, boolean exact, double[] costs) {
        double shortest = Arrays.stream(reference.goal(request).ends)
                .mapToDouble(end -> costs[end])
                .min()
                .orElseThrow();
        result.route().ifPresent(route -> {
            double bound = result.bound().orElseThrow();
            expect(Reference.isAtMost(bound, shortest), () -> "the bound " + bound + " is over " + shortest);
            expect(!exact || bound == route.cost(), () -> "the bound " + bound + " is not the cost of " + route);
        });
        if (exact && result.route().isEmpty() && result.expanded() < request.maxExpanded) {
            expect(shortest > maxCost || Double.isInfinite(shortest), () -> "one costs " + shortest + ": " + result);
            result.partialRoute().ifPresent(route -> checkNearest(route, costs));
        }
    }

    private void checkNearest(Route partial, double[] costs) {
        World world = reference.world;
        Cell end = world.fromGrid(partial.end());
        Reference.checkCost("the partial route " + partial, partial.cost(), costs[world.index(end)]);
        double left = reference.goal(request).distance(end);
        for (int i = 0; i < costs.length; i++) {
            Cell other = world.cell(i);
            boolean isAffordable = Double.isFinite(costs[i]) && costs[i] <= maxCost;
            expect(
                    !isAffordable
                            || Reference.isAtMost(left, reference.goal(request).distance(other)),
                    () -> other + " is nearer than the end of " + partial);
        }
    }

    private void checkAgainstSteps(Result result) {
        double bySteps = reference.withDiagonals().optimum(request);
        result.route().or(result::partialRoute).ifPresent(this::checkSegments);
        result.route().ifPresent(route -> {
            expect(
                    reference.goal(request).contains(reference.world.fromGrid(route.end())),
                    () -> "wrong end: " + route);
            expect(Reference.isAtMost(route.cost(), bySteps), () -> route + " is longer than " + bySteps + " by steps");
            expect(Reference.isAtMost(route.cost(), maxCost), () -> "over " + maxCost + ": " + route);
            expect(result.bound().orElseThrow() <= route.cost(), () -> "the bound is over the cost of " + route);
        });
        boolean owed = Double.isFinite(bySteps) && (bySteps <= maxCost || result.status() == Status.UNREACHABLE);
        expect(
                !owed || result.status() == Status.FOUND || result.expanded() == request.maxExpanded,
                () -> "a route by steps costs " + bySteps + ", but got " + result);
        expect(result.expanded() <= request.maxExpanded, () -> "the limit was overrun: " + result);
    }

    private void checkSegments(Route route) {
        World world = reference.world;
        List<Cell> corners = route.cells().stream().map(world::fromGrid).toList();
        expect(request.starts.contains(corners.get(0)), () -> "wrong start: " + route);
        double cost = 0;
        for (int i = 1; i < corners.size(); i++) {
            Cell from = corners.get(i - 1);
            Cell to = corners.get(i);
            expect(new ReferenceSight(reference.moves.cells).sees(from, to), () -> from + " does not see " + to);
            cost += reference.moves.cells.length(from, to) * world.weights[world.index(to)];
        }
        Reference.checkCost("by its own account, the route", route.cost(), cost);
    }
}
