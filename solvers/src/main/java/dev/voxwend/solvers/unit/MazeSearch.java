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
import java.util.Arrays;
import java.util.List;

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
    public static final long LEAST_CELLS = 1 << 16;

    private final RouteSearch plain;
    private final Lazy<DeadEnds> peeled;
    private final Lazy<CorridorSearch> inCore;
    private final Climb fromStart = new Climb();
    private final Climb fromGoal = new Climb();
    private long cellsUntilPeeling;
    private boolean climbs;
    private Cell goal = new Cell(0, 0, 0);

    /** With no searches before peeling, even a small maze is peeled at once, which is how the campaign tests it. */
    public MazeSearch(Grid grid, RouteSearch plain, int searchesBeforePeeling) {
        super("bfs");
        this.plain = plain;
        peeled = new Lazy<>(() -> new DeadEnds(grid));
        inCore = new Lazy<>(() -> new CorridorSearch(peeled.get().core));
        boolean worthIt = searchesBeforePeeling == 0 || grid.bounds().cellCount() >= LEAST_CELLS;
        cellsUntilPeeling =
                worthIt && DeadEnds.canHold(grid.bounds()) ? searchesBeforePeeling * grid.countOpen() : Long.MAX_VALUE;
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job job) {
        boolean limited = job.needs().contains(Feature.LIMITS) || job.maxCost() < Double.POSITIVE_INFINITY;
        climbs = cellsUntilPeeling <= 0 && !limited && !job.isWatched();
        if (!climbs) {
            plain.startAsPart(job, isBackward());
            return;
        }
        DeadEnds maze = peeled.get();
        goal = targets.get(0);
        fromStart.begin(maze, origins.get(0));
        fromGoal.begin(maze, goal);
        // The end with the lower rank cannot be on the other's way to the core, so it is safe to move it on.
        while (fromStart.rank != fromGoal.rank) {
            fromStart.riseTo(fromGoal.rank, maze);
            fromGoal.riseTo(fromStart.rank, maze);
        }
        if (!haveMet()) {
            inCore.get().startAsPart(job, List.of(maze.cellAt(fromStart.cell)), List.of(maze.cellAt(fromGoal.cell)));
        }
    }

    @Override
    public long advance(long budget) {
        if (!climbs) {
            long done = plain.advance(budget);
            cellsUntilPeeling -= done;
            endAs(plain);
            return done;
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
        fromGoal.traceUp(goal, trail);
        Cell top = peeled.get().cellAt(fromGoal.cell);
        if (haveMet()) {
            trail.add(top.x(), top.y(), top.z());
        } else {
            inCore.get().trace(top.x(), top.y(), top.z(), trail);
        }
        fromStart.traceDown(peeled.get().cellAt(fromStart.cell), trail);
    }

    private boolean haveMet() {
        return fromStart.cell == fromGoal.cell;
    }

    /** The way from one end of a query toward the core. */
    private static final class Climb {
        int cell;
        int rank;
        private byte[] faces = new byte[64];
        private int steps;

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

        /** Adds the cells from the end upward, without the top one. */
        void traceUp(Cell end, Trail trail) {
            int x = end.x();
            int y = end.y();
            int z = end.z();
            for (int step = 0; step < steps; step++) {
                trail.add(x, y, z);
                x += Faces.dx(faces[step]);
                y += Faces.dy(faces[step]);
                z += Faces.dz(faces[step]);
            }
        }

        /** Adds the cells below the top one, down to the end. */
        void traceDown(Cell top, Trail trail) {
            int x = top.x();
            int y = top.y();
            int z = top.z();
            for (int step = steps - 1; step >= 0; step--) {
                x -= Faces.dx(faces[step]);
                y -= Faces.dy(faces[step]);
                z -= Faces.dz(faces[step]);
                trail.add(x, y, z);
            }
        }
    }
}
