package dev.voxwend.solvers.index;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.space.Directions;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Routes by a hierarchy over the {@link Subgoals} of a 2D map. Each end is first joined to the subgoals in its sight. */
final class SubgoalRouter extends Router {
    private final Subgoals subgoals;
    private final Cell origin;
    private final IntList inSight = new IntList();
    private Cell start;
    private Cell goal;
    private boolean oneLeg;
    private int tracedX;
    private int tracedY;

    SubgoalRouter(Hierarchy hierarchy, Subgoals subgoals, @Nullable HubLabels hubs) {
        super(hierarchy, hubs == null ? new HierarchySearch(hierarchy) : hubs.newSearch());
        this.subgoals = subgoals;
        origin = subgoals.origin();
        start = origin;
        goal = origin;
    }

    static ArcLists arcs(Places places, Subgoals subgoals, DoubleConsumer progress) {
        ArcLists arcs = new ArcLists(places.count());
        Cell origin = subgoals.origin();
        IntList inSight = new IntList();
        for (int node = 0; node < places.count(); node++) {
            int x = places.x(node) - origin.x();
            int y = places.y(node) - origin.y();
            subgoals.findInSight(x, y, inSight);
            while (!inSight.isEmpty()) {
                int farY = inSight.removeLast();
                int farX = inSight.removeLast();
                int far = places.nodeAt(origin.x() + farX, origin.y() + farY, origin.z());
                arcs.put(node, far, Subgoals.length(farX - x, farY - y), ArcLists.DIRECT);
            }
            progress.accept((double) node / places.count());
        }
        return arcs;
    }

    @Override
    boolean begin(List<Cell> starts, List<Cell> goals) {
        if (starts.size() > 1 || goals.size() > 1) {
            return false;
        }
        search.clear();
        start = starts.get(0);
        goal = goals.get(0);
        oneLeg = subgoals.isOneLeg(
                start.x() - origin.x(), start.y() - origin.y(), goal.x() - origin.x(), goal.y() - origin.y());
        if (!oneLeg) {
            join(start, true);
            join(goal, false);
        }
        return true;
    }

    private void join(Cell end, boolean isStart) {
        int x = end.x() - origin.x();
        int y = end.y() - origin.y();
        if (subgoals.isSubgoal(x, y)) {
            inSight.add(x);
            inSight.add(y);
        } else {
            subgoals.findInSight(x, y, inSight);
        }
        while (!inSight.isEmpty()) {
            int farY = inSight.removeLast();
            int farX = inSight.removeLast();
            double leg = Subgoals.length(farX - x, farY - y);
            int subgoalX = origin.x() + farX;
            int subgoalY = origin.y() + farY;
            if (isStart) {
                search.addStart(places.nodeAt(subgoalX, subgoalY, origin.z()), leg);
            } else if (Subgoals.length(subgoalX - start.x(), subgoalY - start.y()) + leg < search.cost()) {
                search.addGoal(places.nodeAt(subgoalX, subgoalY, origin.z()), leg);
            }
        }
    }

    @Override
    double bestCost() {
        double cells = oneLeg ? Subgoals.length(goal.x() - start.x(), goal.y() - start.y()) : search.cost();
        return cells * subgoals.unitCost(start);
    }

    @Override
    Cell bestGoal() {
        return goal;
    }

    @Override
    void trace(Trail trail) {
        tracedX = goal.x();
        tracedY = goal.y();
        trail.add(tracedX, tracedY, origin.z());
        if (!oneLeg) {
            forEachNode(node -> addLeg(places.x(node), places.y(node), trail));
        }
        addLeg(start.x(), start.y(), trail);
    }

    /** A trail runs backwards, and a single leg is known to be open only with its diagonals at the start's end. */
    private void addLeg(int toX, int toY, Trail trail) {
        Directions.addLeg(toX - tracedX, toY - tracedY, trail);
        tracedX = toX;
        tracedY = toY;
    }
}
