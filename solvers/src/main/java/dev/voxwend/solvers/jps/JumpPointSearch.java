package dev.voxwend.solvers.jps;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.compose.BothEnds;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.space.Directions;
import dev.voxwend.solvers.space.HeapShare;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A* over the few cells where a canonical shortest route can turn, after Harabor and Grastien's jump point search. It
 * needs equal weights, unit cubes and corners avoided. {@link Pruning} says which routes are canonical, and {@link
 * Jumper} follows them.
 */
public final class JumpPointSearch extends RouteSearch {
    /** The search from a region takes about 32 bytes for each of its cells. */
    private static final long LARGEST_REGION = HeapShare.MOST / 32;

    private final Cell corner;
    private final JumpPoints points;
    private final Jumper jumper;
    private @Nullable RegionSeeds seeds;

    private JumpPointSearch(Jumper jumper, Box bounds) {
        super("jps");
        this.corner = bounds.min();
        this.points = jumper.points;
        this.jumper = jumper;
    }

    /** Returns a race between a search from the start and one from the goal. On one level it comes to keep its jumps. */
    public static RouteSearch fromBothEnds(Grid grid, Movement movement) {
        if (isOneLevel(grid, movement)) {
            FlatMap map = new FlatMap(grid);
            return KeptJumps.onOneLevel(grid, map, new BothEnds(onMap(map, grid), onMap(map, grid)));
        }
        Supplier<RouteSearch> searches = amongVoxels(grid, movement);
        return new BothEnds(searches.get(), searches.get());
    }

    /** Returns the same race for a goal region that it {@linkplain #suitsRegion suits}. */
    public static RouteSearch towardRegion(Grid grid, Movement movement) {
        return regionRace(grid, movement, RegionSeeds::headStart);
    }

    /** Returns whether a job's goal is a region with known bounds that the heap has room for, whose estimates are exact as whole lengths. */
    public static boolean suitsRegion(Job job) {
        Cell start = job.starts().get(0);
        return job.goals().isEmpty()
                && job.target().bounds().map(Box::cellCount).orElse(Long.MAX_VALUE) <= LARGEST_REGION
                && job.target().estimate(start.x(), start.y(), start.z())
                                / job.moves().minCost()
                        <= Region.LONGEST_SIDE;
    }

    /** Returns whether a grid is small enough for the estimates of {@link #suitsRegion} to stay exact all over it. */
    public static boolean suitsRegionsIn(Box bounds) {
        return Math.max(bounds.sizeX(), Math.max(bounds.sizeY(), bounds.sizeZ())) <= Region.LONGEST_SIDE;
    }

    private static RouteSearch regionRace(Grid grid, Movement movement, ToLongFunction<Job> headStart) {
        Supplier<RouteSearch> searches = isOneLevel(grid, movement) ? onOneLevel(grid) : amongVoxels(grid, movement);
        return new BothEnds(searches.get(), searches.get(), headStart);
    }

    private static boolean isOneLevel(Grid grid, Movement movement) {
        return FlatMap.canHold(grid.bounds()) && movement.neighbourCount() > 6;
    }

    private static Supplier<RouteSearch> onOneLevel(Grid grid) {
        FlatMap map = new FlatMap(grid);
        return () -> onMap(map, grid);
    }

    private static RouteSearch onMap(FlatMap map, Grid grid) {
        return new JumpPointSearch(new FlatJumper(map, new JumpPoints(grid.bounds())), grid.bounds());
    }

    private static Supplier<RouteSearch> amongVoxels(Grid grid, Movement movement) {
        VoxelMap map = new VoxelMap(grid, movement);
        return () -> new JumpPointSearch(new VoxelJumper(map, new JumpPoints(grid.bounds())), grid.bounds());
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job job) {
        if (targets.isEmpty()) {
            jumper.aimAt(new Region(job, corner));
        } else {
            Cell target = targets.get(0);
            jumper.aimAt(target.x() - corner.x(), target.y() - corner.y(), target.z() - corner.z());
        }
        points.clear();
        seeds = origins.isEmpty() ? new RegionSeeds(new Region(job, corner), job.moves()) : null;
        if (seeds == null) {
            Cell origin = origins.get(0);
            jumper.beginAt(origin.x() - corner.x(), origin.y() - corner.y(), origin.z() - corner.z());
        }
    }

    @Override
    protected Cell goalOfBackwardRoute(Job job) {
        Cell start = job.starts().get(0);
        int point = points.at(start.x() - corner.x(), start.y() - corner.y(), start.z() - corner.z());
        while (points.parent(point) != JumpPoints.NONE) {
            point = points.parent(point);
        }
        return new Cell(corner.x() + points.x(point), corner.y() + points.y(point), corner.z() + points.z(point));
    }

    @Override
    public long advance(long budget) {
        if (seeds != null && seeds.sowRow(jumper)) {
            return 0;
        }
        long done = 0;
        while (done < budget && !isOver()) {
            int point = points.next();
            if (point == JumpPoints.NONE || bound() > maxCost()) {
                giveUp(point != JumpPoints.NONE);
            } else {
                expand(point);
                done++;
            }
        }
        return done;
    }

    @Override
    public double bound() {
        return (double) points.currentTotal() / WholeLengths.STRAIGHT;
    }

    @Override
    public void trace(int endX, int endY, int endZ, Trail trail) {
        int x = endX - corner.x();
        int y = endY - corner.y();
        int z = endZ - corner.z();
        trail.add(endX, endY, endZ);
        for (int from = points.parent(points.at(x, y, z)); from != JumpPoints.NONE; from = points.parent(from)) {
            int fromX = points.x(from);
            int fromY = points.y(from);
            int fromZ = points.z(from);
            while (x != fromX || y != fromY || z != fromZ) {
                int move = jumper.lastMove(x - fromX, y - fromY, z - fromZ);
                x -= Directions.dx(move);
                y -= Directions.dy(move);
                z -= Directions.dz(move);
                trail.add(corner.x() + x, corner.y() + y, corner.z() + z);
            }
        }
    }

    private void expand(int point) {
        int x = points.x(point);
        int y = points.y(point);
        int z = points.z(point);
        expanded(corner.x() + x, corner.y() + y, corner.z() + z, (double) points.length(point) / WholeLengths.STRAIGHT);
        if (jumper.isTarget(x, y, z)) {
            found(corner.x() + x, corner.y() + y, corner.z() + z);
        } else {
            jumper.expand(point, x, y, z);
        }
    }
}
