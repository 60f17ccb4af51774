package dev.voxwend.solvers.field;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.cells.RankedCells;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Algorithm.Distances;
import dev.voxwend.search.Feature;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Chooses the method for a distance field. Each quick one lists what it handles. */
public final class Fields {
    /** A solver that has measured this many fields is likely to measure more, and keeps the moves of its cells. */
    private static final int FIELDS_BEFORE_KEEPING = 3;

    private final Grid grid;
    private final Movement movement;
    private final Set<Feature> needs;

    private int measured;
    private SoftReference<@Nullable SparseField> kept = new SoftReference<>(null);

    /** Serves one solver, given those features of the grid and the movement that do more than scale its costs. */
    public Fields(Grid grid, Movement movement, Set<Feature> needs) {
        this.grid = grid;
        this.movement = movement;
        this.needs = needs;
    }

    /** Measures a field. */
    public Distances measure(List<Cell> sources, boolean towardSources) {
        Optional<Distances> whole = WholeNumberField.HANDLES.containsAll(needs)
                ? WholeNumberField.measure(grid, movement.spacing(Axis.X), sources, towardSources)
                : Optional.empty();
        if (whole.isPresent()) {
            return whole.get();
        }
        if (!NeighbourField.handles(grid, movement, needs)) {
            return new CostField(grid, movement, towardSources).measure(sources);
        }
        SparseField moves = kept.get();
        // In a nearly solid grid the moves take little room, and are kept from the first field on.
        if (moves == null
                && (measured++ >= FIELDS_BEFORE_KEEPING || RankedCells.isNearlySolid(grid))
                && SparseField.suits(grid)) {
            moves = new SparseField(grid, movement);
            kept = new SoftReference<>(moves);
        }
        return moves == null ? NeighbourField.measure(grid, movement, sources, towardSources) : moves.measure(sources);
    }
}
