package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Job;
import dev.voxwend.solvers.space.Directions;
import dev.voxwend.solvers.space.Faces;

/**
 * Begins a backward search at all the cells of a region. A shortest route leaves the region from a cell that has an open
 * neighbour outside it across a face, so only those are queued. The others are marked, which keeps later jumps out.
 *
 * <p>This misses a start that lies deep inside the region, which the forward search has found by then.
 */
final class RegionSeeds {
    /** Expanding a jump point takes about as long as looking at this many cells of the region's box. */
    private static final int CELLS_PER_POINT = 16;

    private static final int LEAST_HEAD_START = 128;

    private final Region region;
    private final Moves moves;
    private int y;
    private int z;

    RegionSeeds(Region region, Moves moves) {
        this.region = region;
        this.moves = moves;
        y = region.min.y();
        z = region.min.z();
    }

    /** Returns how many points the forward search expands alone: so many that a short route never pays for a vast region. */
    static long headStart(Job job) {
        return Math.max(LEAST_HEAD_START, job.target().bounds().orElseThrow().cellCount() / CELLS_PER_POINT);
    }

    /** Adds the next row of the region, so that limits are honoured in between. Returns false if none was left. */
    boolean sowRow(Jumper jumper) {
        if (z > region.max.z()) {
            return false;
        }
        for (int x = region.min.x(); x <= region.max.x(); x++) {
            if (!isOpen(x, y, z) || !region.contains(x, y, z)) {
                continue;
            }
            if (hasWayOut(x)) {
                jumper.beginAt(x, y, z);
            } else {
                jumper.points.arrive(x, y, z, Directions.CENTRE, 0, JumpPoints.NONE);
            }
        }
        if (++y > region.max.y()) {
            y = region.min.y();
            z++;
        }
        return true;
    }

    private boolean hasWayOut(int x) {
        for (int face = 0; face < 6; face++) {
            int nextX = x + Faces.dx(face);
            int nextY = y + Faces.dy(face);
            int nextZ = z + Faces.dz(face);
            if (isOpen(nextX, nextY, nextZ) && !region.contains(nextX, nextY, nextZ)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOpen(int cellX, int cellY, int cellZ) {
        Cell corner = region.gridCorner;
        return moves.canOccupy(corner.x() + cellX, corner.y() + cellY, corner.z() + cellZ);
    }
}
