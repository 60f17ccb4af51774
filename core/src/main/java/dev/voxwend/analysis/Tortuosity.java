package dev.voxwend.analysis;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Solver;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * The geodesic tortuosity of a grid along an axis. Each open cell of the last slice that can be reached has a distance
 * from the nearest open cell of the first slice. Tortuosity is the mean of those distances, divided by the straight
 * distance between the two slices. Spacing counts in both, and weights only in the first. Instances are immutable.
 *
 * <pre>{@code
 * Solver solver = Solvers.load().named("auto").create(grid, Movement.faces());
 * Tortuosity.along(Axis.Z, solver).value().ifPresent(System.out::println);
 * }</pre>
 */
public final class Tortuosity {
    private final double porosity;
    private final double straightDistance;
    private final long inletCells;
    private final long outletCells;
    private final DoubleSummaryStatistics distances = new DoubleSummaryStatistics();
    private final double variance;

    private Tortuosity(Axis axis, Solver solver) {
        Grid grid = solver.grid();
        Movement movement = solver.movement();
        Box box = grid.bounds();
        int slices = axis.pick(box.sizeX(), box.sizeY(), box.sizeZ());
        checkArgument(
                slices > movement.agentSize(axis),
                "tortuosity along %s needs at least %s slices, and the grid has %s; choose another axis",
                axis.name().toLowerCase(Locale.ROOT),
                movement.agentSize(axis) + 1,
                slices);
        List<Cell> inlet = Face.of(axis, false).cells(grid, movement);
        List<Cell> outlet = Face.of(axis, true).cells(grid, movement);
        porosity = (double) grid.countOpen() / box.cellCount();
        straightDistance = (slices - movement.agentSize(axis)) * movement.spacing(axis);
        inletCells = inlet.size();
        outletCells = outlet.size();
        double squares = 0;
        if (!inlet.isEmpty() && !outlet.isEmpty()) {
            DistanceField field = solver.distancesFrom(inlet);
            for (Cell cell : outlet) {
                double distance = field.distance(cell);
                if (distance < Double.POSITIVE_INFINITY) {
                    // Welford's update, which loses no digits when all the distances are nearly alike.
                    double meanBefore = percolates() ? distances.getAverage() : distance;
                    distances.accept(distance);
                    squares += (distance - meanBefore) * (distance - distances.getAverage());
                }
            }
        }
        variance = Math.max(0, squares / Math.max(1, distances.getCount()));
    }

    /**
     * Measures the solver's grid under the solver's movement, with one distance field.
     *
     * @throws IllegalArgumentException if the grid is lazy, or so thin along the axis that the agent cannot move along
     *     it, or if the solver has no distance fields
     */
    public static Tortuosity along(Axis axis, Solver solver) {
        return new Tortuosity(axis, solver);
    }

    /** Returns whether any route leads from the first slice to the last. */
    public boolean percolates() {
        return reachedCells() > 0;
    }

    /** Returns the tortuosity, if the grid percolates. */
    public OptionalDouble value() {
        return overStraight(distances.getAverage());
    }

    /**
     * Returns the standard deviation of the tortuosities of all the outlet cells that are reached, if the grid percolates.
     *
     * @since 2.0
     */
    public OptionalDouble deviation() {
        return overStraight(Math.sqrt(variance));
    }

    /**
     * Returns the tortuosity of the nearest outlet cell, which is that of the shortest way across, if the grid percolates.
     *
     * @since 2.0
     */
    public OptionalDouble least() {
        return overStraight(distances.getMin());
    }

    /**
     * Returns the tortuosity of the farthest outlet cell that is reached, if the grid percolates.
     *
     * @since 2.0
     */
    public OptionalDouble greatest() {
        return overStraight(distances.getMax());
    }

    private OptionalDouble overStraight(double distance) {
        return percolates() ? OptionalDouble.of(distance / straightDistance) : OptionalDouble.empty();
    }

    /** Returns the share of all cells that are open, connected or not, from 0 to 1. */
    public double porosity() {
        return porosity;
    }

    /** Returns the distance between the centres of the first and last slices, after spacing. */
    public double straightDistance() {
        return straightDistance;
    }

    /** Returns the number of cells of the first slice that the agent can occupy. */
    public long inletCells() {
        return inletCells;
    }

    /** Returns the number of cells of the last slice that the agent can occupy. */
    public long outletCells() {
        return outletCells;
    }

    /** Returns the number of outlet cells that a route reaches, over which the mean is taken. */
    public long reachedCells() {
        return distances.getCount();
    }
}
