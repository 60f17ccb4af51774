package dev.voxwend.solvers.unit;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.collect.Capacity;
import dev.voxwend.solvers.compose.Lazy;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.space.Faces;
import dev.voxwend.solvers.space.HeapShare;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Answers many queries in one maze. The first few go to a plain search. Once those have cost about as much as peeling the
 * maze's {@link DeadEnds} would, it is peeled. From then on both ends of a query climb toward the core until they meet,
 * and only what lies between them in the core is searched.
 *
 * <p>A query that has a limit or a listener always gets the plain search, so that what it sees does not depend on the
 * queries before it.
 */
public final class MazeSearch extends RouteSearch {
    /** Peeling takes about as long as searching each open cell so many times. */
    public static final int SEARCHES_BEFORE_PEELING = 2;

    /** A search of fewer cells than this is over before peeling could save much. */
    public static final long LEAST_CELLS = 1 << 12;

    private final RouteSearch plain;
    private final Lazy<DeadEnds> peeled;
    private final Lazy<CorridorSearch> inCore;
    private final Climb fromStart = new Climb();
    private final Climb fromGoal = new Climb();
    private final Grid grid;
    private final int searchesBeforePeeling;
    private final HeapShare heap = new HeapShare();
    private boolean mayPeel;
    private long cellsSearched;
    private boolean climbs;
    private Cell start = new Cell(0, 0, 0);
    private Cell goal = start;

    /** The job, for as long as it waits for the maze to be peeled. */
    private @Nullable Job waiting;

    /** Peeled cells that have yet to be counted toward a budget. */
    private long uncounted;

    /** With no searches before peeling, even a small maze is peeled at once, which is how the campaign tests it. */
    public MazeSearch(Grid grid, RouteSearch plain, int searchesBeforePeeling) {
        super("bfs");
        this.grid = grid;
        this.plain = plain;
        this.searchesBeforePeeling = searchesBeforePeeling;
        peeled = new Lazy<>(() -> new DeadEnds(grid));
        inCore = new Lazy<>(() -> new CorridorSearch(peeled.get().core()));
        boolean worthIt = searchesBeforePeeling == 0 || grid.bounds().cellCount() >= LEAST_CELLS;
        mayPeel = worthIt && DeadEnds.canHold(grid.bounds());
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job job) {
        boolean limited = job.needs().contains(Feature.LIMITS) || job.maxCost() < Double.POSITIVE_INFINITY;
        climbs = !limited && !job.isWatched() && isPeelingDue();
        if (!climbs) {
            plain.startAsPart(job, isBackward());
            return;
        }
        start = origins.get(0);
        goal = targets.get(0);
        waiting = job;
    }

    /** Peels a little more, or else climbs from both ends. */
    private long prepare(Job job, long budget) {
        DeadEnds maze = peeled.get();
        if (uncounted == 0 && !maze.isPeeled()) {
            uncounted = maze.advance();
        }
        long done = Math.min(budget, uncounted);
        uncounted -= done;
        if (maze.isPeeled()) {
            waiting = null;
            climb(maze, job);
        }
        return done;
    }

    private void climb(DeadEnds maze, Job job) {
        fromStart.begin(maze, start);
        fromGoal.begin(maze, goal);
        // The end with the lower rank cannot be on the other's way to the core, so it is safe to move it on.
        while (fromStart.rank != fromGoal.rank) {
            fromStart.riseTo(fromGoal.rank, maze);
            fromGoal.riseTo(fromStart.rank, maze);
        }
        fromStart.turnAround();
        if (!haveMet()) {
            inCore.get().startAsPart(job, List.of(maze.cellAt(fromStart.cell)), List.of(maze.cellAt(fromGoal.cell)));
        }
    }

    @Override
    public long advance(long budget) {
        if (!climbs) {
            long done = plain.advance(budget);
            cellsSearched += done;
            endAs(plain);
            return done;
        }
        if (waiting != null) {
            return prepare(waiting, budget);
        }
        long done = haveMet() ? 1 : inCore.get().advance(budget);
        if (haveMet() || inCore.get().hasFound()) {
            found(goal.x(), goal.y(), goal.z());
        } else {
            endAs(inCore.get());
        }
        return done;
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        if (!climbs) {
            plain.trace(x, y, z, trail);
            return;
        }
        trail.add(x, y, z);
        trail.addFaceSteps(fromGoal.faces, fromGoal.steps);
        if (!haveMet()) {
            inCore.get().traceSteps(trail);
        }
        trail.addFaceSteps(fromStart.faces, fromStart.steps);
    }

    /** Counting the open cells reads the whole grid, which a few short queries should not pay for. */
    private boolean isPeelingDue() {
        boolean isDue = mayPeel
                && cellsSearched >= searchesBeforePeeling * grid.bounds().cellCount() / Long.SIZE
                && cellsSearched >= searchesBeforePeeling * grid.countOpen();
        // The plain search answers too, so peeling must never be what fills the heap.
        mayPeel &= !isDue || heap.allows(DeadEnds.bytesFor(grid));
        return isDue && mayPeel;
    }

    private boolean haveMet() {
        return fromStart.cell == fromGoal.cell;
    }

    /** The way from one end of a query toward the core. */
    private static final class Climb {
        /** A face and its opposite differ in their lowest bit. */
        private static final long EIGHT_OPPOSITES = 0x0101010101010101L;

        int cell;
        int rank;
        byte[] faces = new byte[64];
        int steps;

        void begin(DeadEnds maze, Cell end) {
            cell = maze.box.index(end);
            rank = maze.rankOf(cell);
            steps = 0;
        }

        void riseTo(int leastRank, DeadEnds maze) {
            // On locals, since each step waits for the one before it.
            int at = cell;
            int count = steps;
            int reached = rank;
            for (; reached < leastRank; count++) {
                if (count == faces.length) {
                    faces = Arrays.copyOf(faces, Capacity.doubled(count));
                }
                int step = maze.onward[reached];
                faces[count] = (byte) DeadEnds.faceOf(step);
                at += maze.offsets[DeadEnds.faceOf(step)];
                reached = step >>> DeadEnds.FACE_BITS;
            }
            cell = at;
            steps = count;
            rank = reached;
        }

        /** Makes the faces lead from the top down to the end. */
        void turnAround() {
            // Eight from each end at once, since a route in a maze has so many.
            ByteBuffer eights = ByteBuffer.wrap(faces);
            int low = 0;
            for (int high = steps - Long.BYTES; low + Long.BYTES <= high; low += Long.BYTES, high -= Long.BYTES) {
                long kept = eights.getLong(low);
                eights.putLong(low, Long.reverseBytes(eights.getLong(high)) ^ EIGHT_OPPOSITES);
                eights.putLong(high, Long.reverseBytes(kept) ^ EIGHT_OPPOSITES);
            }
            for (int high = steps - 1 - low; low <= high; low++, high--) {
                int kept = faces[low];
                faces[low] = (byte) Faces.opposite(faces[high]);
                faces[high] = (byte) Faces.opposite(kept);
            }
        }
    }
}
