package dev.voxwend.solvers.index;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.shape.CornerGraph;
import dev.voxwend.solvers.shape.Polyline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds any-angle routes by a hierarchy over a {@link CornerGraph}. Each end is first joined to the corners that it sees. */
final class CornerRouter extends Router {
    private final CornerGraph graph;
    private final Moves segments;
    private Cell start;
    private Cell goal;
    private boolean straight;

    CornerRouter(Hierarchy hierarchy, @Nullable HubLabels hubs, Grid grid, Movement movement) {
        super(hierarchy, hubs == null ? new HierarchySearch(hierarchy) : hubs.newSearch());
        graph = new CornerGraph(grid, movement);
        segments = Moves.on(grid, movement).anyAngle();
        start = grid.bounds().min();
        goal = start;
    }

    @Override
    boolean begin(List<Cell> starts, List<Cell> goals) {
        if (starts.size() > 1 || goals.size() > 1) {
            return false;
        }
        search.clear();
        start = starts.get(0);
        goal = goals.get(0);
        straight = start.equals(goal) || segments.hasLineOfSight(start, goal);
        if (!straight) {
            join(start, true);
            join(goal, false);
        }
        return true;
    }

    private void join(Cell end, boolean isStart) {
        IntList seen = graph.seenFrom(end.x(), end.y());
        for (int i = 0; i < seen.size(); i++) {
            int x = graph.x(seen.get(i));
            int y = graph.y(seen.get(i));
            double line = graph.length(x - end.x(), y - end.y());
            if (isStart) {
                search.addStart(places.nodeAt(x, y, end.z()), line);
            } else if (graph.length(x - start.x(), y - start.y()) + line < search.cost()) {
                search.addGoal(places.nodeAt(x, y, end.z()), line);
            }
        }
    }

    @Override
    double bestCost() {
        double length = straight ? graph.length(goal.x() - start.x(), goal.y() - start.y()) : search.cost();
        return length * segments.estimate(1, 0, 0);
    }

    @Override
    Cell bestGoal() {
        return goal;
    }

    @Override
    void trace(Trail trail) {
        Polyline route = new Polyline(trail, goal.x(), goal.y(), goal.z());
        if (!straight) {
            forEachNode(node -> route.lineTo(places.x(node), places.y(node)));
        }
        route.lineTo(start.x(), start.y());
        route.end();
    }
}
