package dev.voxwend.analysis;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.List;

/** One of the six outermost slices of a grid, as a source of distances or a set of goals. */
public enum Face {
    /** The first column of every row. */
    X_MIN(Axis.X, false),
    /** The last column of every row. */
    X_MAX(Axis.X, true),
    /** The first row of every level. */
    Y_MIN(Axis.Y, false),
    /** The last row of every level. */
    Y_MAX(Axis.Y, true),
    /** The first level. */
    Z_MIN(Axis.Z, false),
    /** The last level. */
    Z_MAX(Axis.Z, true);

    private final Axis axis;
    private final boolean last;

    Face(Axis axis, boolean last) {
        this.axis = axis;
        this.last = last;
    }

    /** Returns the first or the last slice along an axis. */
    public static Face of(Axis axis, boolean last) {
        return values()[axis.pick(0, 2, 4) + (last ? 1 : 0)];
    }

    /**
     * Returns every position that the agent can occupy with its body touching this face.
     *
     * @throws IllegalArgumentException if the grid is lazy
     */
    public List<Cell> cells(Grid grid, Movement movement) {
        checkArgument(!grid.isLazy(), "a lazy world's face may be too large to list; crop a part of it first");
        Cell min = grid.bounds().min();
        Cell max = grid.bounds().max();
        int[] from = {min.x(), min.y(), min.z()};
        int[] to = {max.x(), max.y(), max.z()};
        int across = axis.pick(0, 1, 2);
        from[across] = last ? to[across] - movement.agentSize(axis) + 1 : from[across];
        to[across] = from[across];
        Moves moves = Moves.on(grid, movement);
        List<Cell> cells = new ArrayList<>();
        for (int z = from[2]; z <= to[2]; z++) {
            for (int y = from[1]; y <= to[1]; y++) {
                for (int x = from[0]; x <= to[0]; x++) {
                    if (moves.canOccupy(x, y, z)) {
                        cells.add(new Cell(x, y, z));
                    }
                }
            }
        }
        return cells;
    }
}
