package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Mends a route that edits have broken, by replacing the stretch around each break with the shortest way past it. */
final class Detours {
    /** A stretch begins and ends this many steps from its break, so that the detour can be as gentle as the route. */
    private static final int MARGIN = 12;

    /** A way round that takes more search than this is left to a search of the whole route. */
    private static final int MOST_CELLS = 1024;

    /** Without gravity the same way round has a third dimension to be searched in. */
    private static final int MOST_CELLS_IN_FLIGHT = 16 * MOST_CELLS;

    private Detours() {}

    /** Returns how many cells of a route can still be walked, from its start on. */
    static int legalCells(List<Cell> route, Moves moves) {
        int count = 0;
        while (count < route.size() && canEnter(route, count, moves)) {
            count++;
        }
        return count;
    }

    static boolean canEnter(List<Cell> route, int index, Moves moves) {
        Cell to = route.get(index);
        if (index == 0) {
            return moves.canOccupy(to.x(), to.y(), to.z());
        }
        Cell from = route.get(index - 1);
        return moves.cost(from.x(), from.y(), from.z(), to.x(), to.y(), to.z()) != Double.POSITIVE_INFINITY;
    }

    /** Returns a route of straight segments with each broken one as steps to neighbours, which detours can then mend. */
    static List<Cell> withBrokenSegmentsInSteps(List<Cell> corners, Moves segments) {
        List<Cell> cells = new ArrayList<>(List.of(corners.get(0)));
        for (int next = 1; next < corners.size(); next++) {
            Cell from = corners.get(next - 1);
            int dx = corners.get(next).x() - from.x();
            int dy = corners.get(next).y() - from.y();
            int dz = corners.get(next).z() - from.z();
            int steps = canEnter(corners, next, segments)
                    ? 1
                    : Math.max(Math.abs(dx), Math.max(Math.abs(dy), Math.abs(dz)));
            for (int step = 1; step <= steps; step++) {
                double share = (double) step / steps;
                cells.add(new Cell(
                        from.x() + (int) Math.round(share * dx),
                        from.y() + (int) Math.round(share * dy),
                        from.z() + (int) Math.round(share * dz)));
            }
        }
        return cells;
    }

    /**
     * Returns a legal route between the same ends, or null if that takes more than so many short detours.
     *
     * @param fixed cells that no detour may leave out
     */
    static @Nullable List<Cell> mend(List<Cell> route, Set<Cell> fixed, Moves moves, int mostDetours) {
        if (!canEnter(route, 0, moves)) {
            return null;
        }
        List<Cell> mended = new ArrayList<>(List.of(route.get(0)));
        int detours = 0;
        for (int next = 1; next < route.size(); next++) {
            if (canEnter(route, next, moves)) {
                mended.add(route.get(next));
                continue;
            }
            int farEnough = next + MARGIN;
            while (next < route.size() - 1
                    && !fixed.contains(route.get(next))
                    && (next < farEnough || !canOccupy(route.get(next), moves))) {
                next++;
            }
            int kept = mended.size() - 1;
            while (kept > Math.max(0, mended.size() - 1 - MARGIN) && !fixed.contains(mended.get(kept))) {
                kept--;
            }
            List<Cell> way = ++detours > mostDetours ? null : shortest(mended.get(kept), route.get(next), moves);
            if (way == null) {
                return null;
            }
            mended.subList(kept, mended.size()).clear();
            mended.addAll(way);
        }
        return mended;
    }

    static boolean canOccupy(Cell cell, Moves moves) {
        return moves.canOccupy(cell.x(), cell.y(), cell.z());
    }

    /** A textbook A*. The solver's own algorithm is not used, since it still holds the search that found the route. */
    private static @Nullable List<Cell> shortest(Cell from, Cell to, Moves moves) {
        int most = moves.movement().up().isPresent() ? MOST_CELLS : MOST_CELLS_IN_FLIGHT;
        Map<Cell, Way> best = new HashMap<>();
        Queue<Way> open = new PriorityQueue<>(Comparator.comparingDouble(Way::key));
        Way first = new Way(from, null, 0, 0);
        best.put(from, first);
        for (Way next = canOccupy(to, moves) ? first : null; next != null; next = open.poll()) {
            Way way = next;
            if (way.cell.equals(to) || best.size() > most) {
                return way.cell.equals(to) ? way.cells() : null;
            }
            if (best.get(way.cell) == way) {
                moves.forEachFrom(way.cell.x(), way.cell.y(), way.cell.z(), (x, y, z, move) -> {
                    Cell cell = new Cell(x, y, z);
                    Way known = best.get(cell);
                    double cost = way.cost + move;
                    if (known == null || cost < known.cost) {
                        Way better =
                                new Way(cell, way, cost, cost + moves.estimate(to.x() - x, to.y() - y, to.z() - z));
                        best.put(cell, better);
                        open.add(better);
                    }
                });
            }
        }
        return null;
    }

    private static final class Way {
        final Cell cell;
        final @Nullable Way before;
        final double cost;
        private final double key;

        Way(Cell cell, @Nullable Way before, double cost, double key) {
            this.cell = cell;
            this.before = before;
            this.cost = cost;
            this.key = key;
        }

        double key() {
            return key;
        }

        List<Cell> cells() {
            List<Cell> cells = new ArrayList<>();
            for (Way way = this; way != null; way = way.before) {
                cells.add(way.cell);
            }
            Collections.reverse(cells);
            return cells;
        }
    }
}
