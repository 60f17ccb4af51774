package dev.voxwend.solvers.campaign;

import static dev.voxwend.solvers.campaign.Referee.expect;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Status;
import java.util.List;

/** Makes the chases of one target, and holds them to the reference: each mob must come within reach, or as near as it can. */
final class ChaseCheck {
    private final LiveLand land;
    private final Cell target;
    private final double reach;

    ChaseCheck(LiveLand land, Cell target) {
        this.land = land;
        this.target = target;
        reach = land.dice.of(0, 1, 2.5) * land.reference().moves.cells.length(1, 0, 0);
    }

    Query from(Cell mob) {
        World world = land.world();
        return Query.chase(world.toGrid(mob), world.toGrid(target), reach).withMaxExpanded(1L << 40);
    }

    /** A chase moves an end that is no place, which the reference does not follow. */
    void check(Cell mob, Result result) {
        Reference truth = land.reference();
        if (!truth.moves.canOccupy(mob) || !truth.moves.canOccupy(target)) {
            return;
        }
        double[] costs = truth.costs(List.of(mob), false);
        double nearest = Double.POSITIVE_INFINITY;
        double cheapest = Double.POSITIVE_INFINITY;
        for (int cell = 0; cell < costs.length; cell++) {
            if (Double.isFinite(costs[cell])) {
                double gap = truth.moves.cells.length(truth.world.cell(cell), target);
                nearest = Math.min(nearest, gap);
                cheapest = gap <= reach * (1 + 1e-12) ? Math.min(cheapest, costs[cell]) : cheapest;
            }
        }
        boolean arrives = Double.isFinite(cheapest);
        expect(result.status() == (arrives ? Status.FOUND : Status.UNREACHABLE), () -> "the chase gave " + result);
        Route route = result.route().or(result::partialRoute).orElseThrow();
        Cell end = truth.world.fromGrid(route.end());
        double gap = truth.moves.cells.length(end, target);
        expect(
                Reference.isAtMost(gap, arrives ? reach : nearest),
                () -> "the chase ends too far from " + target + ": " + result);
        double shortest = arrives ? cheapest : costs[truth.world.index(end)] + 1e-12 * gap;
        LiveLand.checkRoute(truth, mob, end, route, shortest);
    }
}
