package dev.voxwend.analysis;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Suppliers;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Corners;
import dev.voxwend.move.MoveRule;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.WeightRule;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Supplier;

/**
 * How much room each cell has, and the grids that keep a route clear of the walls. Each exact distance transform is made
 * when it is first needed, in time proportional to the cells and eight bytes for each. Threads may share an instance.
 *
 * <pre>{@code
 * Clearance room = Clearance.of(grid, movement);
 * Solver robot = auto.create(room.openBeyond(0.25), room.sweeping(0.25));
 * Solver tracer = auto.create(room.centred(0), movement.withWeightRule(WeightRule.MEAN));
 * }</pre>
 *
 * <p>For a radius and for centring, the grid's edge is a wall, since nothing is known of what lies beyond it. The
 * exceptions are an axis that is one cell long, as on a flat map, and the faces given to {@link #through}.
 *
 * @since 1.1
 */
public final class Clearance {
    private static final double LEAST_WEIGHT = 1e-100;
    private static final double GREATEST_WEIGHT = 1e100;

    private final Grid grid;
    private final Box bounds;
    private final Movement movement;
    private final Grid walls;
    private final Supplier<DistanceTransform> toCentres;
    private final Supplier<DistanceTransform> toBoxes;
    private final Set<Face> openFaces = EnumSet.noneOf(Face.class);

    private Clearance(Grid grid, Movement movement) {
        this.grid = grid;
        this.movement = movement;
        bounds = grid.bounds();
        Grid seen = asMoverSeesIt(grid, movement);
        walls = seen;
        toCentres = Suppliers.memoize(() -> new DistanceTransform(seen, movement));
        toBoxes = Suppliers.memoize(() -> new DistanceTransform(seen, movement, true));
    }

    private Clearance(Clearance measured, Collection<Face> faces) {
        grid = measured.grid;
        movement = measured.movement;
        bounds = measured.bounds;
        walls = measured.walls;
        toCentres = measured.toCentres;
        toBoxes = measured.toBoxes;
        openFaces.addAll(faces);
    }

    /**
     * Measures a grid. Distances follow the movement's spacing, and its legend says which cells are walls.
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
     * Returns this with these faces of the grid open, in place of any that were, for routes that enter or leave there.
     *
     * @since 2.0
     */
    public Clearance through(Collection<Face> faces) {
        return new Clearance(this, faces);
    }

    /**
     * Returns a cell's clearance as SciPy defines it: the straight distance from its centre to the centre of the nearest
     * blocked cell. That is 0 if it is blocked itself, and infinity if no cell is, since here the edge does not count.
     *
     * @throws IllegalArgumentException if it is outside the grid
     */
    public double at(int x, int y, int z) {
        requireInside(x, y, z);
        return Math.sqrt(toCentres.get().square(x, y, z));
    }

    /** As {@link #at(int, int, int)}. */
    public double at(Cell cell) {
        return at(cell.x(), cell.y(), cell.z());
    }

    /**
     * Returns the radius of the largest ball around a cell's centre that overlaps no blocked cell and no edge.
     *
     * @throws IllegalArgumentException if it is outside the grid
     * @since 2.0
     */
    public double largestBall(Cell cell) {
        requireInside(cell.x(), cell.y(), cell.z());
        double toEdge = new EdgeDistances(0.5).square(cell.x(), cell.y(), cell.z());
        return Math.sqrt(Math.min(toEdge, toBoxes.get().square(cell.x(), cell.y(), cell.z())));
    }

    /**
     * Returns the grid in which a cell is open only if a ball around its centre overlaps no wall. It may touch one. If
     * corners are avoided, the ball is clear between the cells too; if not, search with {@link #sweeping}.
     *
     * @throws IllegalArgumentException if the movement walks, since a walker is always next to its floor
     */
    public Grid openBeyond(double radius) {
        return narrowed(radius).build();
    }

    /**
     * Returns the movement that keeps a ball clear of the walls between the cells of {@link #openBeyond} or {@link
     * #centred} for the same radius. It is the measured one, with a {@link MoveRule} added if that may cut a corner.
     *
     * @since 2.0
     */
    public Movement sweeping(double radius) {
        double leastSquare = leastSquare(radius);
        boolean clearAnyway = radius == 0 || movement.neighbourCount() == 6 || movement.corners() == Corners.AVOID;
        return clearAnyway ? movement : movement.withRule(new SweptBall(walls, movement, leastSquare));
    }

    /**
     * Returns the grid of {@link #openBeyond} with each weight divided by the square of the cell's clearance, as if
     * blocked cells lay beyond the edge. Under {@link WeightRule#MEAN} its shortest routes keep to the middle.
     *
     * @param radius 0 to close no cell
     * @throws IllegalArgumentException if the movement walks
     */
    public Grid centred(double radius) {
        GridBuilder centred = narrowed(radius);
        DistanceTransform transform = toCentres.get();
        EdgeDistances edge = new EdgeDistances(1);
        forEachCell(bounds, (x, y, z) -> {
            double square = Math.min(transform.square(x, y, z), edge.square(x, y, z));
            if (square > 0 && square < Double.POSITIVE_INFINITY) {
                double weight = grid.weight(x, y, z) / square;
                centred.weight(x, y, z, Math.max(LEAST_WEIGHT, Math.min(weight, GREATEST_WEIGHT)));
            }
        });
        return centred.build();
    }

    private GridBuilder narrowed(double radius) {
        double leastSquare = leastSquare(radius);
        GridBuilder narrowed = grid.toBuilder();
        if (radius > 0) {
            DistanceTransform transform = toBoxes.get();
            EdgeDistances edge = new EdgeDistances(0.5);
            forEachCell(bounds, (x, y, z) -> {
                double square = transform.square(x, y, z);
                if (square > 0 && Math.min(square, edge.square(x, y, z)) < leastSquare) {
                    // With its type, a legend could open the cell again.
                    narrowed.block(x, y, z).type(x, y, z, 0);
                }
            });
        }
        return narrowed;
    }

    /** Returns the least squared distance to a wall that leaves room. A ball that just fits must not fail by rounding. */
    private double leastSquare(double radius) {
        checkArgument(radius >= 0 && Double.isFinite(radius), "a radius must be a number from 0 up, not %s", radius);
        checkArgument(
                movement.up().isEmpty(),
                "a radius or a centre line does not go with walking: a walker is next to its floor");
        return Math.max(Double.MIN_NORMAL, radius * radius * (1 - Rounding.GIVEN_NUMBER));
    }

    private void requireInside(int x, int y, int z) {
        if (!bounds.contains(x, y, z)) {
            throw new IllegalArgumentException(new Cell(x, y, z) + " is outside the grid, " + bounds);
        }
    }

    /** Squared distances to the nearest face of the grid that is a wall. */
    private final class EdgeDistances {
        private final double[][] alongAxes = new double[3][];

        /** The wall is this many cells beyond the outermost centres. */
        EdgeDistances(double beyond) {
            for (Axis axis : Axis.values()) {
                int length = axis.pick(bounds.sizeX(), bounds.sizeY(), bounds.sizeZ());
                double[] squares = new double[length];
                for (int i = 0; i < length; i++) {
                    double before =
                            length == 1 || openFaces.contains(Face.of(axis, false)) ? Double.POSITIVE_INFINITY : i;
                    double after = length == 1 || openFaces.contains(Face.of(axis, true))
                            ? Double.POSITIVE_INFINITY
                            : length - 1 - i;
                    double distance = (Math.min(before, after) + beyond) * movement.spacing(axis);
                    squares[i] = distance * distance;
                }
                alongAxes[axis.pick(0, 1, 2)] = squares;
            }
        }

        double square(int x, int y, int z) {
            Cell min = bounds.min();
            return Math.min(alongAxes[0][x - min.x()], Math.min(alongAxes[1][y - min.y()], alongAxes[2][z - min.z()]));
        }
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
