package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.compose.BothEnds;
import dev.voxwend.solvers.compose.Lazy;
import dev.voxwend.solvers.compose.RouteSearch;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers many queries in one grid. The first go to a search that keeps nothing. Once those have cost about as much as
 * setting up a {@link JumpCorners} would, the rest go to a {@link JumpCornerSearch}, which keeps its jumps.
 *
 * <p>A query that has a limit or a listener always gets the plain search, so that what it sees does not depend on the
 * queries before it.
 */
public final class KeptJumps extends RouteSearch {
    /** Expanding a jump point takes about as long as looking for corners among this many cells. */
    private static final int CELLS_PER_POINT = 256;

    /** A lone query is left to the plain search, which reads only what it comes near, and soon sees if there is no route. */
    private static final int QUERIES_AMONG_ROOMS = 1;

    /** Most routes on a game's map are found by then, and a second search would only add to them. */
    private static final int HEAD_START = 256;

    private final RouteSearch plain;
    private final Lazy<JumpCorners> graph;
    private final Lazy<RouteSearch> overCorners;
    private @Nullable Job job;
    private RouteSearch running;
    private long pointsUntilKeeping;
    private long queriesUntilKeeping;

    private KeptJumps(
            Grid grid,
            RouteSearch plain,
            Supplier<JumpCorners> corners,
            long pointsUntilKeeping,
            long queriesUntilKeeping) {
        super(null);
        this.plain = plain;
        this.pointsUntilKeeping = pointsUntilKeeping;
        this.queriesUntilKeeping = queriesUntilKeeping;
        running = plain;
        graph = new Lazy<>(corners);
        Cell corner = grid.bounds().min();
        overCorners = new Lazy<>(() -> new BothEnds(
                new JumpCornerSearch(graph.get(), corner), new JumpCornerSearch(graph.get(), corner), HEAD_START));
    }

    /** Returns the search for six moves among rooms. It goes back to the plain one for good if a room proves vast. */
    public static RouteSearch amongRooms(Grid grid, RouteSearch plain) {
        return new KeptJumps(
                grid,
                plain,
                () -> new RoomCorners(grid, JumpCorners.MOST_KEPT, RoomCorners.MOST_ROWS),
                0,
                QUERIES_AMONG_ROOMS);
    }

    static RouteSearch onOneLevel(Grid grid, FlatMap map, RouteSearch plain) {
        return new KeptJumps(
                grid,
                plain,
                () -> FlatCorners.unlessCrowded(map, grid.countOpen()),
                grid.bounds().cellCount() / CELLS_PER_POINT,
                0);
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job newJob) {
        job = newJob;
        boolean limited = newJob.needs().contains(Feature.LIMITS) || newJob.maxCost() < Double.POSITIVE_INFINITY;
        boolean isDue = queriesUntilKeeping-- <= 0 && pointsUntilKeeping <= 0;
        boolean keeps = isDue && !limited && !newJob.isWatched() && !graph.get().isAbandoned;
        running = keeps ? overCorners.get() : plain;
        running.startAsPart(newJob, isBackward());
    }

    @Override
    public long advance(long budget) {
        long done = running.advance(budget);
        pointsUntilKeeping -= done;
        if (running != plain && graph.get().isAbandoned) {
            running = plain;
            plain.startAsPart(Objects.requireNonNull(job), isBackward());
        } else {
            endAs(running);
        }
        return done;
    }

    @Override
    public boolean withdraws() {
        return running.withdraws();
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        running.trace(x, y, z, trail);
    }
}
