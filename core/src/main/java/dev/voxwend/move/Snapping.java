package dev.voxwend.move;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.math.Rounding;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks for the nearest cell that an agent can occupy, in boxes that double in size. */
final class Snapping {
    private Snapping() {}

    static Optional<Cell> nearest(Moves moves, Cell cell, double radius) {
        double limit = radius * (1 + Rounding.GIVEN_NUMBER);
        double distance = Math.min(moves.length(1, 0, 0), Math.min(moves.length(0, 1, 0), moves.length(0, 0, 1)));
        Box bounds = moves.grid.bounds();
        double farthest = moves.length(bounds.sizeX(), bounds.sizeY(), bounds.sizeZ())
                + new Targets.Block(moves, bounds.min(), bounds.max()).distance(cell.x(), cell.y(), cell.z());
        while (true) {
            Cell found = nearestWithin(moves, cell, Math.min(distance, limit));
            if (found != null || distance >= Math.min(limit, farthest)) {
                return Optional.ofNullable(found);
            }
            distance *= 2;
        }
    }

    private static @Nullable Cell nearestWithin(Moves moves, Cell cell, double limit) {
        Cell min = moves.grid.bounds().min();
        Cell max = moves.grid.bounds().max();
        double reachX = Math.floor(limit / moves.length(1, 0, 0));
        double reachY = Math.floor(limit / moves.length(0, 1, 0));
        double reachZ = Math.floor(limit / moves.length(0, 0, 1));
        Cell best = null;
        double least = Math.nextUp(limit);
        for (int z = (int) Math.max(min.z(), cell.z() - reachZ); z <= Math.min(max.z(), cell.z() + reachZ); z++) {
            for (int y = (int) Math.max(min.y(), cell.y() - reachY); y <= Math.min(max.y(), cell.y() + reachY); y++) {
                for (int x = (int) Math.max(min.x(), cell.x() - reachX);
                        x <= Math.min(max.x(), cell.x() + reachX);
                        x++) {
                    double distance = moves.length(x - cell.x(), y - cell.y(), z - cell.z());
                    if (distance < least && moves.canRest(x, y, z)) {
                        least = distance;
                        best = new Cell(x, y, z);
                    }
                }
            }
        }
        return best;
    }
}
