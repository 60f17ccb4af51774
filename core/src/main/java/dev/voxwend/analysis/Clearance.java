package dev.voxwend.analysis;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.WeightRule;

/**
 * How much room each cell has: the straight distance, after spacing, from its centre to the centre of the nearest blocked
 * cell. The grid's edge is no wall. This is the exact Euclidean distance transform; it takes time in proportion to the
 * cells, and eight bytes for each. Instances are immutable.
 *
 * <pre>{@code
 * Clearance room = Clearance.of(grid, movement);
 * Solver robot = auto.create(room.openBeyond(0.25), movement);
 * Solver tracer = auto.create(room.centred(0), movement.withWeightRule(WeightRule.MEAN));
 * }</pre>
 *
 * @since 1.1
 */
public final class Clearance {
    /** A clearance of just the radius, such as 0.3 with a spacing of 0.1, must not get over it by rounding. */
    private static final double ROUNDING_ALLOWANCE = 1 + 1e-12;

    private static final double LEAST_WEIGHT = 1e-100;
    private static final double GREATEST_WEIGHT = 1e100;

    private final Grid grid;
    private final Box bounds;
    private final boolean walks;
    private final DistanceTransform transform;

    private Clearance(Grid grid, Movement movement) {
        this.grid = grid;
        bounds = grid.bounds();
        walks = movement.up().isPresent();
        transform = new DistanceTransform(asMoverSeesIt(grid, movement), movement);
    }

    /**
     * Measures a grid. Of the movement, only the spacing counts, and which cells its legend opens and blocks.
     *
     * @throws IllegalArgumentException if the grid is lazy, or has over 1,800,000,000 cells
     */
    public static Clearance of(Grid grid, Movement movement) {
        checkArgument(!grid.isLazy(), "a lazy world has no clearance, since it cannot be taken whole; crop it first");
        DistanceTransform.checkSize(grid.bounds());
        return new Clearance(grid, movement);
    }

    /** Returns the grid with each cell that has a type opened or blocked as the legend says. */
    static Grid asMoverSeesIt(Grid grid, Movement movement) {
        if (!grid.hasTypes() || movement.legend().isEmpty()) {
            return grid;
        }
        Moves oneCell = Moves.on(
                grid,
                Movement.faces()
                        .withLegend(movement.legend())
                        .withSwimming(movement.swims())
                        .withDoors(movement.opensDoors()));
        GridBuilder seen = Grid.builder(grid.bounds());
        forEachCell(grid.bounds(), (x, y, z) -> {
            if (!oneCell.canOccupy(x, y, z)) {
                seen.block(x, y, z);
            }
        });
        return seen.build();
    }

    /**
     * Returns a cell's clearance: 0 if it is blocked, and infinity if no cell is.
     *
     * @throws IllegalArgumentException if it is outside the grid
     */
    public double at(int x, int y, int z) {
        if (!bounds.contains(x, y, z)) {
            throw new IllegalArgumentException(new Cell(x, y, z) + " is outside the grid, " + bounds);
        }
        return Math.sqrt(transform.square(x, y, z));
    }

    /** As {@link #at(int, int, int)}. */
    public double at(Cell cell) {
        return at(cell.x(), cell.y(), cell.z());
    }

    /**
     * Returns the grid in which a cell is open only if its clearance is over a radius.
     *
     * @throws IllegalArgumentException if the movement walks, since a walker is always next to its floor
     */
    public Grid openBeyond(double radius) {
        return narrowed(radius).build();
    }

    /**
     * Returns the grid of {@link #openBeyond} with each weight divided by the square of the cell's clearance. Under {@link
     * WeightRule#MEAN} its shortest routes keep to the middle. If no cell is blocked, the weights stay as they are.
     *
     * @param radius 0 to close no cell
     * @throws IllegalArgumentException if the movement walks
     */
    public Grid centred(double radius) {
        GridBuilder centred = narrowed(radius);
        forEachCell(bounds, (x, y, z) -> {
            double square = transform.square(x, y, z);
            if (square > 0 && square < Double.POSITIVE_INFINITY) {
                double weight = grid.weight(x, y, z) / square;
                centred.weight(x, y, z, Math.max(LEAST_WEIGHT, Math.min(weight, GREATEST_WEIGHT)));
            }
        });
        return centred.build();
    }

    private GridBuilder narrowed(double radius) {
        checkArgument(radius >= 0 && Double.isFinite(radius), "a radius must be a number from 0 up, not %s", radius);
        checkArgument(!walks, "a radius or a centre line does not go with walking: a walker is next to its floor");
        double limit = Math.min(radius * radius * ROUNDING_ALLOWANCE, Double.MAX_VALUE);
        GridBuilder narrowed = grid.toBuilder();
        forEachCell(bounds, (x, y, z) -> {
            double square = transform.square(x, y, z);
            if (square > 0 && square <= limit) {
                // With its type, a legend could open the cell again.
                narrowed.block(x, y, z).type(x, y, z, 0);
            }
        });
        return narrowed;
    }

    private static void forEachCell(Box box, CellAction action) {
        for (int z = box.min().z(); z <= box.max().z(); z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                for (int x = box.min().x(); x <= box.max().x(); x++) {
                    action.at(x, y, z);
                }
            }
        }
    }

    private interface CellAction {
        void at(int x, int y, int z);
    }
}
