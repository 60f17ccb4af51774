package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Job;
import dev.voxwend.solvers.space.PaddedBox;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sharp estimate for a route that may break a few walls, by Lagrangian relaxation.
 *
 * <p>Let every wall be entered at a toll, with no limit on their number, and measure the cost to the goal. A route that
 * may still break {@code n} walls pays at most {@code n} tolls, so it is no shorter than that cost less {@code n} tolls.
 * This holds for any toll, and is sharpest for one at which the cheapest way breaks just as many walls as are allowed.
 * A few tolls are tried in search of that one, and the estimate is the best of them.
 */
final class Tolls {
    private static final int MOST_FIELDS = 4;

    private static final int FIRST_TOLL = 32;
    private static final int GREATEST_LEAP = 32;

    /** In mazes and in noise, the toll that leaves half as many walls on the cheapest way is about 2^1.7 times as high. */
    private static final double STEEPNESS = 1.7;

    private final TollFlood flood;

    /** The fields' memory is kept from one search to the next. */
    private final List<int[]> fields = new ArrayList<>();

    private final int[] tolls = new int[MOST_FIELDS];
    private int measured;

    private List<Cell> starts = List.of();
    private List<Cell> goals = List.of();
    private int allowed;
    private double breakCost;

    /** The latest of the cheapest ways that breaks too many walls, and the latest that does not. */
    private @Nullable Way tooFree;

    private @Nullable Way allowedWay;

    Tolls(Grid grid) {
        flood = new TollFlood(grid);
    }

    void begin(Job job) {
        starts = job.starts();
        goals = job.goals();
        allowed = job.stateMoves().rules().breaks();
        breakCost = job.stateMoves().rules().breakCost();
        measured = 0;
        tooFree = null;
        allowedWay = null;
        beginField(FIRST_TOLL);
    }

    private void beginField(int toll) {
        if (fields.size() == measured) {
            fields.add(new int[flood.box.length()]);
        }
        tolls[measured] = toll;
        flood.begin(toll, goals, fields.get(measured));
    }

    /** Measures some more, and returns whether the estimate is ready. */
    boolean advance() {
        if (!flood.advance()) {
            return false;
        }
        int[] field = fields.get(measured);
        int toll = tolls[measured++];
        Cell start = Collections.min(starts, Comparator.comparingInt(cell -> field[flood.box.index(cell)]));
        int walls = flood.wallsFrom(start);
        Way way = new Way(toll, walls, field[flood.box.index(start)] - walls * toll);
        tooFree = walls > allowed ? way : tooFree;
        allowedWay = walls <= allowed ? way : allowedWay;
        int next = (int) Math.max(1, Math.min(TollFlood.GREATEST_TOLL, Math.round(nextToll(way))));
        boolean isSharp = allowedWay != null
                && allowedWay.steps + allowedWay.walls * breakCost < estimate(start.x(), start.y(), start.z(), 0) + 1;
        if (isSharp
                || measured == MOST_FIELDS
                || Arrays.stream(tolls, 0, measured).anyMatch(tried -> tried == next)) {
            return true;
        }
        beginField(next);
        return false;
    }

    /** Between a way with too many walls and one without, this is the toll at which both cost the same. */
    private double nextToll(Way last) {
        if (tooFree != null && allowedWay != null) {
            return (double) (allowedWay.steps - tooFree.steps) / (tooFree.walls - allowedWay.walls);
        }
        double ratio = Math.pow((last.walls + 0.5) / (allowed + 0.5), STEEPNESS);
        return last.toll * Math.max(1.0 / GREATEST_LEAP, Math.min(GREATEST_LEAP, ratio));
    }

    /** Returns a cost that no route from a cell is below, if it has broken so many walls already. */
    double estimate(int x, int y, int z, long broken) {
        double best = 0;
        int cell = flood.box.index(x, y, z);
        for (int i = 0; i < measured; i++) {
            // What a wall really costs is paid anyway, so only the rest of the toll is given back.
            double estimate = fields.get(i)[cell] - Math.max(0, tolls[i] - breakCost) * (allowed - broken);
            best = estimate > best ? estimate : best;
        }
        return best;
    }

    static long bytes(Grid grid) {
        return (MOST_FIELDS * Integer.BYTES + TollFlood.BYTES_PER_CELL) * PaddedBox.paddedCells(grid.bounds());
    }

    /** The cheapest way from the start at some toll. */
    private record Way(int toll, int walls, int steps) {}
}
