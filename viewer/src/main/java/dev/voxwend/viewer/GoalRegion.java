package dev.voxwend.viewer;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Moves;
import dev.voxwend.move.Target;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The part of a goal that lies in a window.
 *
 * @param cells the window's indexes of the cells at which a route may end
 * @param centres the cells that a radius is measured from
 */
record GoalRegion(BitSet cells, List<Cell> centres) {
    /** A box has no distance from any of its cells, and they are too many to mark one by one. */
    private static final int MOST_CENTRES = 100;

    static GoalRegion of(Goal goal, Moves moves, Window window) {
        Target target = moves.toward(goal);
        Box box = window.box();
        BitSet cells = new BitSet();
        List<Cell> centres = new ArrayList<>();
        // No cell of the goal is as far from its centre as a cell that has missed it, so far cells are leapt over.
        double nearestMiss = Double.POSITIVE_INFINITY;
        for (int z = box.min().z(); z <= box.max().z(); z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                int leap;
                for (int x = box.min().x(); x <= box.max().x(); x += leap) {
                    double distance = target.distance(x, y, z);
                    leap = 1;
                    if (target.isReached(x, y, z)) {
                        cells.set(window.index(x, y, z), moves.canOccupy(x, y, z));
                        if (distance == 0 && centres.size() <= MOST_CENTRES) {
                            centres.add(new Cell(x, y, z));
                        }
                    } else if (distance > 0) {
                        nearestMiss = Math.min(nearestMiss, distance);
                        leap = (int)
                                Math.max(1, Math.min(box.sizeX(), (distance - nearestMiss) / moves.length(1, 0, 0)));
                    }
                }
            }
        }
        return new GoalRegion(cells, centres.size() > MOST_CENTRES ? List.of() : centres);
    }
}
