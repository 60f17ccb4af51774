package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Moves;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@linkplain Query#chase chase} aims at, before anything is known of the grid.
 *
 * @param standIn where to go instead, once the target is known to be sealed off
 */
record Chase(Cell target, double reach, @Nullable Goal standIn) {
    static final long MOST_CELLS = 4096;

    /** Enough for the top of a jump, or for the longest fall that does a mob no harm. */
    private static final int SNAPPED_CELLS = 4;

    Chase(Cell target, double reach) {
        this(target, reach, null);
    }

    Goal goal(Moves moves) {
        return standIn != null ? standIn : around(snap(target, moves));
    }

    /** A radius of 0 would make it a goal of cells, and those must be inside the grid. */
    Goal around(Cell centre) {
        return Goal.within(Math.max(reach, Double.MIN_NORMAL), List.of(centre));
    }

    /** Returns the nearest cell that the mob can occupy, or the cell itself if none is near. */
    static Cell snap(Cell cell, Moves moves) {
        Optional<Cell> place = moves.placeOf(cell);
        if (place.isPresent()) {
            return place.get();
        }
        double shortestEdge = Math.min(moves.length(1, 0, 0), Math.min(moves.length(0, 1, 0), moves.length(0, 0, 1)));
        return moves.snap(cell, SNAPPED_CELLS * shortestEdge).orElse(cell);
    }
}
