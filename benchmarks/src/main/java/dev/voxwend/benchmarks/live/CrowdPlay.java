package dev.voxwend.benchmarks.live;

import static com.google.common.base.Preconditions.checkState;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Planner;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/**
 * Ten players wander over the terrain. Each of 10,000 mobs asks once a second for the way to its player, from somewhere
 * within 50 blocks, and 20 blocks come or go among them each tick. Every query is answered within its tick. Mobs are placed
 * by a seed and not by their routes, so that two planners get the same queries.
 */
final class CrowdPlay {
    private static final int PLAYERS = 10;
    private static final int QUERIES_PER_TICK = 10_000 / 20;
    private static final int RANGE = 50;
    private static final double REACH = 2;
    private static final int EDITS_PER_TICK = 20;
    private static final int BLOCKS_STANDING = 100;
    private static final int TICKS_PER_STEP = 4;
    private static final int PILLAR = 5;

    private final LiveTerrain terrain;
    private final LazyWorld world;

    /** The moves of a world that is never edited, so that placing a mob loads nothing for the planner. */
    private final Moves ground;

    private final Planner planner;
    private final Random random = new Random(1);
    private final List<List<Cell>> paths = new ArrayList<>();
    private final Deque<Cell> placed = new ArrayDeque<>();
    private final boolean chases;
    private int tick;

    /** With chases, the first player is on a pillar. Without, the queries are as near to chases as the release has them. */
    CrowdPlay(LiveTerrain terrain, LazyWorld quiet, List<Query> walks, boolean chases) {
        this.terrain = terrain;
        this.chases = chases;
        ground = Moves.on(quiet.grid(), terrain.player);
        for (Query walk : walks) {
            terrain.solverOn(quiet).solve(walk.withSlack(0.5)).route().ifPresent(route -> paths.add(route.cells()));
        }
        world = terrain.newWorld();
        planner = Planner.ticked(() -> terrain.solverOn(world), 4);
        if (chases) {
            Cell foot = paths.get(0).get(0);
            int top = Math.max(foot.y(), highestAround(foot)) + PILLAR;
            for (int y = foot.y(); y < top; y++) {
                terrain.set(world, new Cell(foot.x(), y, foot.z()), true);
            }
            paths.set(0, List.of(new Cell(foot.x(), top, foot.z())));
        }
    }

    /** Returns the mean and the 99th percentile of a tick in ms, and the share of the queries that arrived. */
    double[] play(int warmUpTicks, int ticks) {
        double[] millis = new double[ticks];
        double arrived = 0;
        for (int i = -warmUpTicks; i < ticks; i++) {
            List<Query> queries = nextQueries();
            List<Cell> edits = nextEdits();
            long began = LiveMain.now();
            for (Cell cell : edits) {
                terrain.set(world, cell, placed.contains(cell));
            }
            List<CompletableFuture<Result>> futures =
                    queries.stream().map(planner::submit).toList();
            checkState(planner.advance(Duration.ofMinutes(1)));
            millis[Math.max(0, i)] = (LiveMain.now() - began) / 1e6;
            arrived += i < 0
                    ? 0
                    : futures.stream()
                            .filter(future -> future.join().route().isPresent())
                            .count();
        }
        double mean = Arrays.stream(millis).average().orElseThrow();
        Arrays.sort(millis);
        return new double[] {mean, millis[(ticks - 1) * 99 / 100], arrived / ticks / QUERIES_PER_TICK};
    }

    private List<Query> nextQueries() {
        tick++;
        List<Query> queries = new ArrayList<>();
        for (int mob = 0; mob < QUERIES_PER_TICK; mob++) {
            Cell player = player(mob % PLAYERS);
            Cell feet = Trips.place(near(player), ground);
            queries.add(
                    chases
                            ? Chases.of(feet, player)
                            : Query.between(feet, player).withMaxExpanded(4096).withPartialRoute());
        }
        return queries;
    }

    private List<Cell> nextEdits() {
        List<Cell> edits = new ArrayList<>();
        while (edits.size() < EDITS_PER_TICK) {
            if (placed.size() > BLOCKS_STANDING) {
                edits.add(placed.remove());
            } else {
                placed.add(near(player(random.nextInt(PLAYERS))));
                edits.add(placed.getLast());
            }
        }
        return edits;
    }

    private Cell player(int number) {
        List<Cell> path = paths.get(number % paths.size());
        return path.get(tick / TICKS_PER_STEP % path.size());
    }

    private Cell near(Cell player) {
        while (true) {
            int dx = random.nextInt(2 * RANGE + 1) - RANGE;
            int dz = random.nextInt(2 * RANGE + 1) - RANGE;
            if (Math.hypot(dx, dz) <= RANGE && (dx | dz) != 0) {
                return terrain.surface(player.x() + dx, player.z() + dz);
            }
        }
    }

    private int highestAround(Cell cell) {
        int highest = cell.y();
        for (int i = 0; i < 25; i++) {
            highest = Math.max(
                    highest,
                    terrain.surface(cell.x() + i % 5 - 2, cell.z() + i / 5 - 2).y());
        }
        return highest;
    }

    /** The release's JVM never loads this. */
    private static final class Chases {
        static Query of(Cell feet, Cell player) {
            return Query.chase(feet, player, REACH);
        }
    }
}
