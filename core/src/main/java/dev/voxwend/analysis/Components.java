package dev.voxwend.analysis;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Feature;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The connected components of a grid: two cells have the same label if, and only if, a route joins them. Labels run
 * from 1, in the order in which the components begin by level, row and column. It is immutable, so threads may share it.
 *
 * <pre>{@code
 * Components parts = Components.of(grid, Movement.faces());
 * boolean reachable = parts.label(start) != 0 && parts.label(start) == parts.label(goal);
 * }</pre>
 *
 * <p>The work is done on runs of open cells along x. It keeps 4 bytes a run, 9 a component and 1.5 bits a cell. For a
 * large agent, the cells are the positions where its whole body fits.
 */
public final class Components {
    private static final Set<Feature> HANDLED = Set.of(
            Feature.MOVES_18,
            Feature.MOVES_26,
            Feature.CUT_CORNERS,
            Feature.GRAZED_CORNERS,
            Feature.UNIT_COST,
            Feature.SPACING,
            Feature.WEIGHTS,
            Feature.MEAN_WEIGHTS,
            Feature.LARGE_AGENTS,
            Feature.LEGENDS);

    private final Cell origin;
    private final OpenRuns runs;
    private final int[] labelOfRun;
    private final long[] sizes;

    /** For each label, two bits an axis: whether it touches the low face and the high one. */
    private final byte[] faces;

    private final int largest;

    private Components(Grid grid, Movement movement, @Nullable Moves ball) {
        origin = grid.bounds().min();
        runs = new OpenRuns(grid, movement);
        labelOfRun = ball == null ? RunForest.label(runs, movement) : RunForest.label(runs, ball, origin);
        int count = 0;
        for (int label : labelOfRun) {
            count = Math.max(count, label);
        }
        sizes = new long[count + 1];
        faces = new byte[count + 1];
        for (int z = 0; z < runs.sizeZ; z++) {
            for (int y = 0; y < runs.sizeY; y++) {
                measureRow(y, z);
            }
        }
        int best = 0;
        for (int label = 1; label <= count; label++) {
            best = sizes[label] > sizes[best] ? label : best;
        }
        largest = best;
    }

    /**
     * Finds the components. Diagonal moves join more cells than the six face moves only if they cut corners.
     *
     * @throws IllegalArgumentException if the grid is lazy or has 2³¹ runs of open cells, or if the agent walks or
     *     has moves other than those to its neighbours
     */
    public static Components of(Grid grid, Movement movement) {
        checkArgument(!grid.isLazy(), "a lazy world has no components; crop a part of it first");
        checkArgument(movement.up().isEmpty(), "walking has no components, because a drop may be one-way");
        // Any other rule could make a move one-way.
        boolean sweepsABall = movement.rules().size() == 1 && movement.rules().get(0) instanceof SweptBall;
        for (Feature needed : Feature.neededBy(grid, movement)) {
            checkArgument(
                    HANDLED.contains(needed) || (sweepsABall && needed.equals(Feature.MOVE_RULES)),
                    "components cannot be found with %s",
                    needed);
        }
        boolean typed = Feature.neededBy(grid, movement).contains(Feature.LEGENDS);
        return new Components(
                typed ? passableCells(grid, movement) : grid, movement, sweepsABall ? Moves.on(grid, movement) : null);
    }

    /** Without gravity, a legend only opens and blocks cells, and prices them. */
    private static Grid passableCells(Grid grid, Movement movement) {
        Moves moves = Moves.on(grid, movement.withAgent(1, 1, 1));
        Box box = grid.bounds();
        GridBuilder passable = Grid.builder(box);
        for (int z = box.min().z(); z <= box.max().z(); z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                for (int x = box.min().x(); x <= box.max().x(); x++) {
                    if (!moves.canOccupy(x, y, z)) {
                        passable.block(x, y, z);
                    }
                }
            }
        }
        return passable.build();
    }

    /** Returns the number of components, which is also the highest label. */
    public int count() {
        return sizes.length - 1;
    }

    /** Returns a cell's label, or 0 if it is blocked or outside the grid. This takes constant time. */
    public int label(int x, int y, int z) {
        int run = runs.runAt(x - origin.x(), y - origin.y(), z - origin.z());
        return run < 0 ? 0 : labelOfRun[run];
    }

    /** Returns a cell's label, or 0 if it is blocked or outside the grid. */
    public int label(Cell cell) {
        return label(cell.x(), cell.y(), cell.z());
    }

    /** Returns the label of the component with the most cells, the lowest of equals, or 0 if there is none. */
    public int largest() {
        return largest;
    }

    /**
     * Returns the number of cells in a component, and 0 for the label 0.
     *
     * @throws IndexOutOfBoundsException if the label is negative or above {@link #count}
     */
    public long size(int label) {
        return sizes[label];
    }

    /**
     * Returns whether a component touches both of the grid's faces across an axis, and false for the label 0.
     *
     * @throws IndexOutOfBoundsException if the label is negative or above {@link #count}
     */
    public boolean spans(int label, Axis axis) {
        return (faces[label] >> axis.pick(0, 2, 4) & 3) == 3;
    }

    /** Returns whether any component {@linkplain #spans spans} an axis. */
    public boolean percolates(Axis axis) {
        for (int label = 1; label < faces.length; label++) {
            if (spans(label, axis)) {
                return true;
            }
        }
        return false;
    }

    private void measureRow(int y, int z) {
        int rowFaces = ends(y, y, runs.sizeY) << 2 | ends(z, z, runs.sizeZ) << 4;
        for (int i = 0; i < runs.wordsPerRow; i++) {
            int word = runs.row(y, z) + i;
            long bits = runs.words[word];
            long lasts = bits & ~(bits >>> 1);
            int run = runs.runAt(word, Long.numberOfTrailingZeros(bits));
            for (long firsts = OpenRuns.starts(bits); firsts != 0; firsts &= firsts - 1, lasts &= lasts - 1) {
                int first = (i << 6) + Long.numberOfTrailingZeros(firsts);
                int last = (i << 6) + Long.numberOfTrailingZeros(lasts);
                int label = labelOfRun[run++];
                sizes[label] += last - first + 1;
                faces[label] |= (byte) (rowFaces | ends(first, last, runs.sizeX));
            }
        }
    }

    private static int ends(int first, int last, int size) {
        return (first == 0 ? 1 : 0) | (last == size - 1 ? 2 : 0);
    }
}
