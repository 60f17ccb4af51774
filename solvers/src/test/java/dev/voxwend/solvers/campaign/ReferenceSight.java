package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Line of sight by clipping the segment against every blocked cell near it, in exact fractions. */
final class ReferenceSight {
    /** So many looks at a cell take a few seconds, where the campaign takes 30 for a hang. */
    private static final long MOST_LOOKS = 200_000_000;

    private final ReferenceCells cells;
    private long looks;

    ReferenceSight(ReferenceCells cells) {
        this.cells = cells;
    }

    boolean sees(Cell from, Cell to) {
        Movement movement = cells.movement;
        Box between = Box.between(from, to);
        for (int z = between.min().z(); z < between.max().z() + movement.agentSize(Axis.Z); z++) {
            for (int y = between.min().y(); y < between.max().y() + movement.agentSize(Axis.Y); y++) {
                for (int x = between.min().x(); x < between.max().x() + movement.agentSize(Axis.X); x++) {
                    Cell cell = new Cell(x, y, z);
                    looks++;
                    if (!cells.admits(cell) && hits(from, to, cell)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /**
     * Dijkstra's algorithm over every pair of cells that see each other. It knows nothing of walls' corners. That can take
     * cubic time, so it gives no answer once all its searches together have looked at too many cells.
     */
    Optional<double[]> costsOverAllPairs(List<Cell> sources) {
        World world = cells.world;
        Cell[] all =
                IntStream.range(0, world.cells.length).mapToObj(world::cell).toArray(Cell[]::new);
        boolean[] fits = new boolean[all.length];
        double[] costs = new double[all.length];
        for (int i = 0; i < all.length; i++) {
            fits[i] = sees(all[i], all[i]);
            costs[i] = fits[i] && sources.contains(all[i]) ? 0 : Double.POSITIVE_INFINITY;
        }
        int[] waiting = IntStream.range(0, all.length).filter(i -> fits[i]).toArray();
        for (int left = waiting.length; left > 0; ) {
            looks += left;
            if (looks > MOST_LOOKS) {
                return Optional.empty();
            }
            int place = 0;
            for (int i = 1; i < left; i++) {
                place = costs[waiting[i]] < costs[waiting[place]] ? i : place;
            }
            int from = waiting[place];
            waiting[place] = waiting[--left];
            for (int i = 0; i < left && Double.isFinite(costs[from]); i++) {
                int to = waiting[i];
                double cost = costs[from] + cells.length(all[from], all[to]) * world.weights[to];
                if (cost < costs[to] && !isPlainlyHidden(all[from], all[to], fits) && sees(all[from], all[to])) {
                    costs[to] = cost;
                }
            }
        }
        return Optional.of(costs);
    }

    /** Only saves time. A body that avoids corners overlaps the position that any point of its way rounds down to. */
    private boolean isPlainlyHidden(Cell from, Cell to, boolean[] fits) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int dz = to.z() - from.z();
        int steps = Math.max(Math.abs(dx), Math.max(Math.abs(dy), Math.abs(dz)));
        for (int step = 1; step < steps && cells.movement.corners() == Corners.AVOID; step++) {
            looks++;
            Cell passed = new Cell(
                    from.x() + Math.floorDiv(dx * step, steps),
                    from.y() + Math.floorDiv(dy * step, steps),
                    from.z() + Math.floorDiv(dz * step, steps));
            if (!fits[cells.world.index(passed)]) {
                return true;
            }
        }
        return false;
    }

    /** The body is in a wall while its position is strictly inside a box, which is measured here in half cells. */
    private boolean hits(Cell from, Cell to, Cell wall) {
        int margin = cells.movement.corners() == Corners.CUT ? 1 : 2;
        long[] enters = {0, 1};
        long[] leaves = {1, 1};
        for (Axis axis : Axis.values()) {
            long start = 2L * along(axis, from);
            long span = 2L * along(axis, to) - start;
            long low = 2L * (along(axis, wall) - cells.movement.agentSize(axis) + 1) - margin - start;
            long high = 2L * along(axis, wall) + margin - start;
            if (span == 0 && (low >= 0 || high <= 0)) {
                return false;
            }
            if (span != 0) {
                long[] first = {span > 0 ? low : -high, Math.abs(span)};
                long[] last = {span > 0 ? high : -low, Math.abs(span)};
                enters = isBefore(enters, first) ? first : enters;
                leaves = isBefore(last, leaves) ? last : leaves;
            }
        }
        return isBefore(enters, leaves);
    }

    private static boolean isBefore(long[] fraction, long[] other) {
        return fraction[0] * other[1] < other[0] * fraction[1];
    }

    private static int along(Axis axis, Cell cell) {
        return axis.pick(cell.x(), cell.y(), cell.z());
    }
}
