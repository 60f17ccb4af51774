package dev.voxwend.solvers.index;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Indexer;
import java.io.IOException;
import java.util.function.DoubleConsumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Chooses and builds the tables that suit a map. It decides by counting, so a map always gets the same file. */
public final class MapIndexer implements Indexer {
    /** A hierarchy over more would take gigabytes to build. */
    private static final int MOST_PLACES = 1 << 23;

    /** Looks at an arc. Several times what terrain needs, and about a minute for 512² of it. */
    private static final double MOST_WORK_PER_PLACE = 40_000;

    @Override
    public Tables build(Grid grid, Movement movement, DoubleConsumer progress) {
        Box bounds = grid.bounds();
        if (Subgoals.suit(grid, movement)) {
            ComponentLabels labels = ComponentLabels.byRuns(grid, movement, part(progress, 0, 0.02));
            Subgoals subgoals = new Subgoals(grid, movement);
            long[] keys = subgoals.keys();
            if (keys.length > MOST_PLACES) {
                return new MapTables(labels, null);
            }
            Places places = new Places(bounds, keys);
            ArcLists arcs = SubgoalRouter.arcs(places, subgoals, part(progress, 0.02, 0.07));
            Hierarchy hierarchy = contract(places, arcs, grid.countOpen(), part(progress, 0, 0.5));
            CornerTables corners =
                    hierarchy == null ? null : CornerTables.build(grid, movement, part(progress, 0.5, 1));
            return new MapTables(labels, hierarchy, subgoals, corners);
        }
        Moves moves = Moves.on(grid, movement);
        long[] keys = occupiable(bounds, moves, part(progress, 0, 0.05));
        boolean contracts = keys.length <= MOST_PLACES && !OpenSpaceProbe.findsVolume(bounds.min(), keys, moves);
        boolean byRuns = ComponentLabels.comeByRuns(grid, movement);
        if (byRuns && !contracts) {
            return new MapTables(ComponentLabels.byRuns(grid, movement, part(progress, 0.05, 1)), null);
        }
        if (keys.length > MOST_PLACES) {
            throw new IllegalArgumentException("an index will not help here: under this movement it can hold "
                    + MOST_PLACES + " places, and the agent has more; crop the grid, or search without an index");
        }
        Places places = new Places(bounds, keys);
        ComponentLabels labels =
                ComponentLabels.byMoves(bounds.min(), places, moves, part(progress, 0.05, contracts ? 0.1 : 1));
        if (!contracts) {
            return new MapTables(labels, null);
        }
        ArcLists arcs = PlaceRouter.arcs(places, moves, part(progress, 0.1, 0.15));
        return new MapTables(labels, contract(places, arcs, keys.length, progress));
    }

    @Override
    public Tables read(Grid grid, Movement movement, byte[] bytes) throws IOException {
        return MapTables.read(grid, movement, new TableReader(bytes));
    }

    private static @Nullable Hierarchy contract(Places nodes, ArcLists arcs, long places, DoubleConsumer progress) {
        return new Contraction(nodes, arcs)
                .run(MOST_WORK_PER_PLACE * places, part(progress, 0.15, 1))
                .orElse(null);
    }

    /** Returns the keys of the cells that the agent can occupy, in order, and stops soon after there are too many. */
    private static long[] occupiable(Box bounds, Moves moves, DoubleConsumer progress) {
        LongStream.Builder keys = LongStream.builder();
        Cell min = bounds.min();
        Cell max = bounds.max();
        int count = 0;
        for (int z = min.z(); z <= max.z(); z++) {
            for (int y = min.y(); y <= max.y() && count <= MOST_PLACES; y++) {
                for (int x = min.x(); x <= max.x(); x++) {
                    if (moves.canOccupy(x, y, z)) {
                        keys.add(Places.key(min, x, y, z));
                        count++;
                    }
                }
                progress.accept((double) (z - min.z()) / bounds.sizeZ());
            }
        }
        return keys.build().toArray();
    }

    private static DoubleConsumer part(DoubleConsumer whole, double from, double to) {
        return share -> whole.accept(from + share * (to - from));
    }
}
