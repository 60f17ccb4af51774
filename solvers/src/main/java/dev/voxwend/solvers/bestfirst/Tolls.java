package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.solvers.field.TollField;
import java.util.ArrayList;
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
    private static final int GREATEST_LEAP = 16;

    private final Grid grid;
    private final List<Cell> starts;
    private final List<Cell> goals;
    private final int allowed;
    private final double breakCost;
    private final List<TollField> fields = new ArrayList<>();
    private TollField measuring;

    /** The latest of the cheapest ways that breaks too many walls, and the latest that does not. */
    private @Nullable Way tooFree;

    private @Nullable Way allowedWay;

    Tolls(Grid grid, List<Cell> starts, List<Cell> goals, int allowed, double breakCost) {
        this.grid = grid;
        this.starts = starts;
        this.goals = goals;
        this.allowed = allowed;
        this.breakCost = breakCost;
        measuring = new TollField(grid, FIRST_TOLL, goals);
    }

    /** Measures some more, and returns whether the estimate is ready. */
    boolean advance() {
        if (!measuring.advance()) {
            return false;
        }
        fields.add(measuring);
        Cell start =
                Collections.min(starts, Comparator.comparingInt(cell -> measuring.at(cell.x(), cell.y(), cell.z())));
        int walls = measuring.wallsFrom(start);
        Way way = new Way(
                measuring.toll(), walls, measuring.at(start.x(), start.y(), start.z()) - walls * measuring.toll());
        tooFree = walls > allowed ? way : tooFree;
        allowedWay = walls <= allowed ? way : allowedWay;
        int next = (int) Math.max(1, Math.min(TollField.GREATEST_TOLL, Math.round(nextToll(way))));
        boolean isSharp = allowedWay != null
                && allowedWay.steps + allowedWay.walls * breakCost < estimate(start.x(), start.y(), start.z(), 0) + 1;
        if (isSharp || fields.size() == MOST_FIELDS || fields.stream().anyMatch(field -> field.toll() == next)) {
            return true;
        }
        measuring = new TollField(grid, next, goals);
        return false;
    }

    /** Between a way with too many walls and one without, this is the toll at which both cost the same. */
    private double nextToll(Way last) {
        if (tooFree != null && allowedWay != null) {
            return (double) (allowedWay.steps - tooFree.steps) / (tooFree.walls - allowedWay.walls);
        }
        // Until then, guess that twice the toll halves the walls.
        double ratio = (last.walls + 0.5) / (allowed + 0.5);
        return last.toll * Math.max(1.0 / GREATEST_LEAP, Math.min(GREATEST_LEAP, ratio));
    }

    /** Returns a cost that no route from a cell is below, if it has broken so many walls already. */
    double estimate(int x, int y, int z, long broken) {
        double best = 0;
        for (int i = 0; i < fields.size(); i++) {
            TollField field = fields.get(i);
            // What a wall really costs is paid anyway, so only the rest of the toll is given back.
            double estimate = field.at(x, y, z) - Math.max(0, field.toll() - breakCost) * (allowed - broken);
            best = estimate > best ? estimate : best;
        }
        return best;
    }

    static long bytes(Grid grid) {
        return (long) MOST_FIELDS * Integer.BYTES * grid.bounds().cellCount();
    }

    /** The cheapest way from the start at some toll. */
    private record Way(int toll, int walls, int steps) {}
}
