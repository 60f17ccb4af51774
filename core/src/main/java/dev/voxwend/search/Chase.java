package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Moves;
import java.util.List;

/** What a {@linkplain Query#chase chase} aims at, before anything is known of the grid. */
record Chase(Cell target, double reach) {
    static final long MOST_CELLS = 4096;

    /** Enough for the top of a jump, or for the longest fall that does a mob no harm. */
    private static final int SNAPPED_CELLS = 4;

    Goal goal(Moves moves) {
        return Goal.within(reach, List.of(snap(target, moves)));
    }

    /** Returns the nearest cell that the mob can occupy, or the cell itself if none is near. */
    static Cell snap(Cell cell, Moves moves) {
        if (moves.canOccupy(cell.x(), cell.y(), cell.z())) {
            return cell;
        }
        double shortestEdge = Math.min(moves.length(1, 0, 0), Math.min(moves.length(0, 1, 0), moves.length(0, 0, 1)));
        return moves.snap(cell, SNAPPED_CELLS * shortestEdge).orElse(cell);
    }
}
