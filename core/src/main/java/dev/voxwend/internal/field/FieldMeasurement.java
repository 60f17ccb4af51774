package dev.voxwend.internal.field;

import dev.voxwend.format.VolumeWriter;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Movement;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Status;
import java.util.IntSummaryStatistics;
import java.util.List;

/**
 * Distances from some cells, or toward them.
 *
 * @param maxCost beyond this, every distance is infinity
 */
public record FieldMeasurement(List<Cell> sources, boolean toward, double maxCost) {
    /** A bounded field pays more for each cell than a whole one, so past this share of the grid it is given up. */
    private static final int SPARSE_SHARE = 16;

    /** Returns the distances of a grid, or in a lazy world those of the least box around the cells reached. */
    public Measured measure(SolverProvider provider, Grid grid, Movement movement) {
        Solver solver = provider.create(grid, movement);
        Box bounds = grid.bounds();
        return grid.isLazy() ? aroundSources(solver) : new Measured(bounds, everywhere(provider, solver, bounds));
    }

    private Query bounded() {
        return (toward ? Query.fieldTo(sources) : Query.fieldFrom(sources)).withMaxCost(maxCost);
    }

    private Measured aroundSources(Solver solver) {
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        IntSummaryStatistics zs = new IntSummaryStatistics();
        Result result = solver.solve(bounded().withListener((x, y, z) -> {
            xs.accept(x);
            ys.accept(y);
            zs.accept(z);
        }));
        DistanceField field = result.field().orElseThrow();
        Cell min = new Cell(xs.getMin(), ys.getMin(), zs.getMin());
        Box box = Box.between(min, new Cell(xs.getMax(), ys.getMax(), zs.getMax()));
        return new Measured(box, field::distance);
    }

    private VolumeWriter.Values everywhere(SolverProvider provider, Solver solver, Box bounds) {
        if (Double.isFinite(maxCost)) {
            Query near = bounded().withMaxExpanded(bounds.cellCount() / SPARSE_SHARE);
            if (provider.features().containsAll(Feature.neededBy(near))) {
                Result result = solver.solve(near);
                if (result.status() == Status.FOUND) {
                    return result.field().orElseThrow()::distance;
                }
            }
        }
        DistanceField whole = toward ? solver.distancesTo(sources) : solver.distancesFrom(sources);
        double farthest = maxCost * (1 + Rounding.GIVEN_NUMBER);
        return (x, y, z) -> {
            double distance = whole.distance(x, y, z);
            return distance <= farthest ? distance : Double.POSITIVE_INFINITY;
        };
    }

    /** The distances of the cells of a box. */
    public record Measured(Box box, VolumeWriter.Values distances) {}
}
