package dev.voxwend.volumes.common;

import dev.voxwend.format.Problem;
import dev.voxwend.grid.Grid;
import java.util.Optional;

/** The values of the cells of a robot's map. */
public final class Occupancy {
    public static final int FREE = 0;
    public static final int OCCUPIED = 1;
    public static final int UNKNOWN = 2;

    private Occupancy() {}

    /** Lets a problem tell which of its blocked cells are only unknown. Those are the open cells of a second grid. */
    public static Problem withUnknown(Problem map, Grid unknown) {
        Grid grid = map.grid();
        return map.withMissingCells(cell -> unknown.isOpen(cell) && !grid.isOpen(cell)
                ? Optional.of("unknown space, which --open 0,2 leads through")
                : Optional.empty());
    }
}
