package dev.voxwend.solvers.auto;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Job;
import dev.voxwend.solvers.space.Faces;
import java.util.function.BooleanSupplier;

/**
 * How many cells a search with no set-up may expand before a quicker one takes over. Each allowance is about what the
 * other's set-up costs, so that a short route never pays for a large grid, and a long one at most pays twice.
 */
final class Probes {
    /** A cell of a probe takes about as long as setting up this many for a sweep. */
    private static final int SET_UP_CELLS_PER_PROBE_CELL = 512;

    /** The corridor search only allocates its cells, and reads a level when it comes to it. */
    private static final int CORRIDOR_CELLS_PER_PROBE_CELL = 4096;

    /** Up to here, set-up is cheaper than any probe. */
    private static final long SMALL_CELLS = 1 << 18;

    // Enough to get round a few walls, and to follow a nearly straight route to its end.
    private static final int LEAST_CELLS = 320;
    private static final int CELLS_PER_STEP = 4;

    // Jump points pay from a few steps on.
    private static final int NEAR_STEPS = 6;
    private static final int NEAR_CELLS = 32;

    private Probes() {}

    static long beforeSweeps(Grid grid, Job job, BooleanSupplier isRooms) {
        // Among rooms jump points come next, and they read only what they come near.
        if (steps(job) > NEAR_STEPS && isRooms.getAsBoolean()) {
            return 0;
        }
        long levels = Math.abs(job.goals().get(0).z() - job.starts().get(0).z()) + 3L;
        long setUp = Math.max(0, levelCells(grid) - SMALL_CELLS) * levels / SET_UP_CELLS_PER_PROBE_CELL;
        return LEAST_CELLS + CELLS_PER_STEP * steps(job) + setUp;
    }

    static long beforeCorridors(Grid grid) {
        long cells = grid.bounds().cellCount();
        return cells <= SMALL_CELLS ? 0 : cells / CORRIDOR_CELLS_PER_PROBE_CELL;
    }

    static long beforeJumpPoints(Job job) {
        return steps(job) <= NEAR_STEPS ? NEAR_CELLS : 0;
    }

    /** With six moves, a plain A* crosses open space in one line, where jumps would scan a plane beside it. */
    static long beforeRegionJumps(Job job, Movement movement) {
        Cell start = job.starts().get(0);
        long steps = (long) (job.target().estimate(start.x(), start.y(), start.z())
                / job.moves().minCost());
        return movement.neighbourCount() == 6 ? NEAR_CELLS + 2 * steps : steps <= NEAR_STEPS ? NEAR_CELLS : 0;
    }

    static long levelCells(Grid grid) {
        return (long) grid.bounds().sizeX() * grid.bounds().sizeY();
    }

    private static long steps(Job job) {
        Cell start = job.starts().get(0);
        return Faces.manhattan(start.x(), start.y(), start.z(), job.goals().get(0));
    }
}
