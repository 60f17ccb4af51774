package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.cells.RankedCells;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Answers queries that have one start, or one goal. A distance field answers them all at once, but floods the whole grid,
 * where a search for a near goal or through open space is over in microseconds. So the queries are answered one by one for as
 * long as the work so far suggests that the rest will take less than the field. Work is counted in cells and never timed, so
 * the same batch always gets the same routes.
 */
final class SharedSearch {
    /** Single searches may use this share of a field's work before they are judged. */
    private static final double TRIAL = 0.1;

    private static final int MOST_BYTES_PER_CELL = 18;
    private static final int SHARE_OF_HEAP = 4;
    private static final long MOST_CELLS = 1L << 30;

    /** The moves for which a field is much quicker, cell for cell, than a search. */
    private static final Set<Feature> TO_NEIGHBOURS = Set.of(
            Feature.MOVES_18,
            Feature.MOVES_26,
            Feature.CUT_CORNERS,
            Feature.SPACING,
            Feature.WEIGHTS,
            Feature.MEAN_WEIGHTS,
            Feature.LARGE_AGENTS);

    private SharedSearch() {}

    /** Returns whether a field gives all that a query asks for. */
    static boolean suits(Query query) {
        return query.mayShareSearch() && query.needs().isEmpty() && query.maxCost() == Double.POSITIVE_INFINITY;
    }

    /** Returns whether all the queries suit a field, and have one start or one goal. */
    static boolean isOneGroup(List<Query> queries) {
        for (Query query : queries) {
            if (!suits(query)) {
                return false;
            }
        }
        return haveOneEnd(queries, true) || haveOneEnd(queries, false);
    }

    private static boolean haveOneEnd(List<Query> queries, boolean start) {
        for (Query query : queries) {
            if (!end(query, start).equals(end(queries.get(0), start))) {
                return false;
            }
        }
        return true;
    }

    private static Cell end(Query query, boolean start) {
        return (start ? query.starts() : query.goals()).get(0);
    }

    static List<Result> solve(List<Query> queries, Solver solver) {
        List<Result> results = new ArrayList<>(queries.size());
        double fieldWork = queries.size() > 1 ? solver.fieldWork() : Double.POSITIVE_INFINITY;
        boolean mayShare = fieldWork < Double.POSITIVE_INFINITY;
        long spent = 0;
        for (Query query : queries) {
            int left = queries.size() - results.size();
            if (!mayShare || left == 1) {
                results.add(solver.solve(query));
                continue;
            }
            // With more than this spent in all, as many again for each query that is left would outweigh the field.
            double allowed = fieldWork * Math.max(TRIAL, (results.size() + 1.0) / left);
            long cells = Math.max(1, (long) allowed - spent);
            // A slice, unlike a limit, lets the solver use what it has kept.
            Result alone = solver.begin(query).advance(cells).orElse(null);
            if (alone == null) {
                answerFromField(queries, results, solver, cells);
                break;
            }
            spent += alone.expanded();
            results.add(alone);
        }
        return results;
    }

    private static boolean hasRoomForField(Solver solver) {
        long cells =
                solver.grid().isLazy() ? Long.MAX_VALUE : solver.grid().bounds().cellCount();
        return cells <= Math.min(MOST_CELLS, Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP / MOST_BYTES_PER_CELL)
                && solver.supports(Feature.DISTANCE_FIELDS)
                && solver.supports(Feature.LIMITS)
                && Feature.handledByMoves().containsAll(Feature.neededBy(solver.grid(), solver.movement()));
    }

    /** Returns about how many cells a search expands in the time that a field takes, or infinity if there can be none. */
    static double fieldWork(Solver solver) {
        if (!hasRoomForField(solver)) {
            return Double.POSITIVE_INFINITY;
        }
        Grid grid = solver.grid();
        Set<Feature> needs = Feature.neededBy(grid, solver.movement());
        double open = (double) grid.countOpen();
        double all = (double) grid.bounds().cellCount();
        if (needs.isEmpty()) {
            // Searches by six equal moves take up to 64 cells at once.
            return 2 * open + all / 2;
        }
        if (!TO_NEIGHBOURS.containsAll(needs)) {
            return open + all / 64;
        }
        // Among vessels without weights, a field visits only the open cells, and tries few of their moves.
        return !grid.isWeighted() && RankedCells.isNearlySolid(grid) ? open / 24 : open / 8 + all / 2048;
    }

    /** Answers the queries that have no result yet. */
    private static void answerFromField(List<Query> queries, List<Result> results, Solver solver, long wasted) {
        boolean oneStart = haveOneEnd(queries, true);
        Query first = queries.get(0);
        DistanceField field = oneStart ? solver.distancesFrom(first.starts()) : solver.distancesTo(first.goals());
        long work = wasted + solver.grid().countOpen();
        for (Query query : queries.subList(results.size(), queries.size())) {
            Cell far = end(query, !oneStart);
            if (!solver.grid().bounds().contains(far) || !canOccupy(solver.moves(), far)) {
                // A search of its own is over at once, and knows the reason.
                results.add(solver.solve(query));
                continue;
            }
            Route route = field.route(far).orElse(null);
            Reason reason = route == null ? Reason.NO_ROUTE : Reason.ARRIVED;
            results.add(new Result(reason, route, route == null ? 0 : route.cost(), null, work, "field"));
            work = 0;
        }
    }

    private static boolean canOccupy(Moves moves, Cell cell) {
        return moves.canOccupy(cell.x(), cell.y(), cell.z());
    }
}
