package dev.voxwend.solvers.index;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.shape.CornerGraph;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The part of a 2D map's index that serves any-angle routes: a hierarchy over its {@link CornerGraph}. It is immutable. */
final class CornerTables {
    /** A map with more lines of sight between its corners takes too long to contract. */
    private static final int MOST_LINES = 1 << 23;

    /** Looks at an arc, for each open cell. The part is left out if it would take more, as among scattered pillars. */
    private static final double MOST_WORK_PER_CELL = 4000;

    private static final double LEAST_WORK = 1e7;

    /** The work grows with the pairs of lines that meet, so a hopeless map is known before its lines fill the heap. */
    private static final double WORK_PER_PAIR_OF_LINES = 20;

    private final Hierarchy hierarchy;
    private final @Nullable HubLabels hubs;
    private final Grid grid;
    private final Movement movement;

    private CornerTables(Hierarchy hierarchy, Grid grid, Movement movement) {
        this.hierarchy = hierarchy;
        this.grid = grid;
        this.movement = movement;
        hubs = HubLabels.of(hierarchy);
    }

    /** Returns the tables of a map that suits {@link Subgoals}, or null if they would take too long to make. */
    static @Nullable CornerTables build(Grid grid, Movement movement, DoubleConsumer progress) {
        if (!CornerGraph.suits(grid, movement)) {
            return null;
        }
        CornerGraph graph = new CornerGraph(grid, movement);
        graph.numberAll();
        ArcLists arcs = new ArcLists(graph.count());
        double mostWork = LEAST_WORK + MOST_WORK_PER_CELL * grid.countOpen();
        double pairs = 0;
        for (int corner = 0, lines = 0; corner < graph.count(); corner++) {
            IntList neighbours = graph.neighbours(corner);
            lines += neighbours.size();
            pairs += (double) neighbours.size() * neighbours.size();
            if (lines > MOST_LINES || WORK_PER_PAIR_OF_LINES * pairs > mostWork) {
                return null;
            }
            for (int i = 0; i < neighbours.size(); i++) {
                int far = neighbours.get(i);
                double length = graph.length(graph.x(far) - graph.x(corner), graph.y(far) - graph.y(corner));
                arcs.put(corner, far, length, ArcLists.DIRECT);
            }
            progress.accept(0.2 * corner / graph.count());
        }
        Cell origin = grid.bounds().min();
        long[] keys = new long[graph.count()];
        Arrays.setAll(keys, corner -> Places.key(origin, graph.x(corner), graph.y(corner), origin.z()));
        return new Contraction(new Places(grid.bounds(), keys), arcs)
                .run(mostWork, share -> progress.accept(0.2 + 0.8 * share))
                .map(hierarchy -> new CornerTables(hierarchy, grid, movement))
                .orElse(null);
    }

    static CornerTables read(TableReader in, Grid grid, Movement movement) throws IOException {
        return new CornerTables(Hierarchy.read(in, grid.bounds()), grid, movement);
    }

    void write(TableWriter out) {
        hierarchy.write(out);
    }

    Router newRouter() {
        return new CornerRouter(hierarchy, hubs, grid, movement);
    }
}
