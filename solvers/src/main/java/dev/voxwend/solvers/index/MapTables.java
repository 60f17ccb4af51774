package dev.voxwend.solvers.index;

import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Algorithm;
import dev.voxwend.search.Indexer;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Component labels, and a hierarchy if one helps: over the subgoals if there are any, or else over every place. */
final class MapTables implements Indexer.Tables {
    // The kinds, as a file names them.
    private static final int LABELS = 0;
    private static final int OVER_PLACES = 1;
    private static final int OVER_SUBGOALS = 2;

    private final ComponentLabels labels;
    private final @Nullable Hierarchy hierarchy;
    private final @Nullable Subgoals subgoals;
    private final @Nullable HubLabels hubs;
    private final @Nullable CornerTables corners;

    MapTables(ComponentLabels labels, @Nullable Hierarchy hierarchy) {
        this(labels, hierarchy, null, null);
    }

    /** Tables for any-angle routes go only with a hierarchy over subgoals. */
    MapTables(
            ComponentLabels labels,
            @Nullable Hierarchy hierarchy,
            @Nullable Subgoals subgoals,
            @Nullable CornerTables corners) {
        this.corners = corners;
        this.labels = labels;
        this.hierarchy = hierarchy;
        this.subgoals = subgoals;
        hubs = hierarchy == null || subgoals == null ? null : HubLabels.of(hierarchy);
    }

    static MapTables read(Grid grid, Movement movement, TableReader in) throws IOException {
        int kind = in.integer();
        if (kind < LABELS || kind > OVER_SUBGOALS) {
            throw new IOException("the index is of a kind that this release does not know");
        }
        ComponentLabels labels = ComponentLabels.read(in, grid.bounds().min());
        Hierarchy hierarchy = kind == LABELS ? null : Hierarchy.read(in, grid.bounds());
        CornerTables corners = kind == OVER_SUBGOALS && in.hasMore() ? CornerTables.read(in, grid, movement) : null;
        in.requireEnd();
        return new MapTables(labels, hierarchy, kind == OVER_SUBGOALS ? new Subgoals(grid, movement) : null, corners);
    }

    @Override
    public byte[] toBytes() {
        TableWriter out = new TableWriter();
        out.add(hierarchy == null ? LABELS : subgoals == null ? OVER_PLACES : OVER_SUBGOALS);
        labels.write(out);
        if (hierarchy != null) {
            hierarchy.write(out);
        }
        if (corners != null) {
            corners.write(out);
        }
        return out.toBytes();
    }

    @Override
    public String description() {
        if (hierarchy == null) {
            return "component labels alone";
        }
        return (hierarchy.up == hierarchy.down ? "a hierarchy over " : "a directed hierarchy over ")
                + hierarchy.places.count()
                + (subgoals == null ? " places" : " subgoals")
                + (corners == null ? "" : ", and another for any angle");
    }

    @Override
    public boolean speedsUpRoutes() {
        return hierarchy != null;
    }

    @Override
    public Algorithm algorithm(Algorithm usual) {
        if (hierarchy == null) {
            return new IndexedSearch(labels, null, null, usual);
        }
        Router router = subgoals == null ? new PlaceRouter(hierarchy) : new SubgoalRouter(hierarchy, subgoals, hubs);
        return new IndexedSearch(labels, router, corners, usual);
    }
}
