package dev.voxwend.internal.atlas;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.LateChunk;
import dev.voxwend.internal.atlas.AtlasReader.Visit;
import dev.voxwend.internal.atlas.FanMaker.Way;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A* over compiled moves, which without an estimate is Dijkstra's algorithm. It reads each place's fan once, when it
 * expands the place, so its route is the shortest over the moves as it read them. If a chunk is late, it stops before
 * the place that needs it, and goes on from there.
 */
public final class Walk {
    /** A shorter search is over before shortcuts could gain it anything. */
    private static final int CELLS_BEFORE_TABLES = 512;

    private static final int ORIGINS_AT_ONCE = 256;

    private final AtlasReader reader;
    private final WalkerAxes axes;
    private final PlaceNodes nodes = new PlaceNodes();
    private final OpenNodes open;

    /**
     * The shortcuts by which a border node was expanded, for tracing, since an edit may take them from the place meanwhile.
     * It is written for every border node of a search that may take them, and so is never cleared.
     */
    private long[] @Nullable [] taken = new long[0][];

    /** The reader's visit to the column of each first page of nodes, which saves looking it up. */
    private @Nullable Visit[] visits = new Visit[16];

    private boolean hasTakenShortcuts;
    private @Nullable BorderTables tables;
    private WalkOrders orders = new WalkOrders();
    private List<Cell> origins = List.of();
    private int originsEntered;
    private long expanded;
    private boolean overCost;

    /** A node that has left the open list and is yet to be expanded, or the one at which the search arrived. */
    private int current;

    private Outcome outcome = Outcome.SEARCHING;

    public Walk(AtlasReader reader) {
        this.reader = reader;
        axes = reader.axes;
        open = new OpenNodes(nodes, reader.moves.minCost());
    }

    public void start(List<Cell> newOrigins, WalkOrders newOrders) {
        orders = newOrders;
        origins = newOrigins;
        originsEntered = 0;
        expanded = 0;
        overCost = false;
        current = PlaceNodes.NONE;
        outcome = Outcome.SEARCHING;
        forgetVisits();
        nodes.clear();
        open.clear(orders.estimateFactor <= 1);
        hasTakenShortcuts = false;
    }

    /**
     * Turns an exact search without shortcuts toward another cell. The costs of the expanded places hold for any goal,
     * and only the order of the open ones depends on it.
     */
    public void turnToward(Cell goal, WalkOrders newOrders) {
        orders = newOrders;
        if (current != PlaceNodes.NONE) {
            // Its moves have not been looked at.
            nodes.costs[current] = Math.abs(nodes.costs[current]);
            open.add(current, 0);
        }
        current = nodeOf(goal);
        boolean known = current != PlaceNodes.NONE && nodes.isExpanded(current);
        outcome = known ? Outcome.ARRIVED : Outcome.SEARCHING;
        current = PlaceNodes.NONE;
        if (known) {
            return;
        }
        for (int node : open.takeAll()) {
            if (!nodes.isExpanded(node)) {
                open.add(node, nodes.costs[node] + estimate(nodes.a(node), nodes.b(node), nodes.h(node)));
            }
        }
    }

    /** Expands at most so many places, and returns how many. It does fewer if it had to compile, or lacks a chunk. */
    public long advance(long budget) {
        if (originsEntered < origins.size() && !enterOrigins()) {
            return 0;
        }
        long before = expanded;
        reader.effort = 0;
        try {
            while (outcome == Outcome.SEARCHING
                    && expanded - before < budget
                    && reader.effort < AtlasReader.EFFORT_AT_ONCE) {
                if (current != PlaceNodes.NONE) {
                    expandCurrent();
                } else if (!open.hasNext()) {
                    outcome = overCost ? Outcome.TOO_COSTLY : Outcome.EXHAUSTED;
                } else if (orders.stopsAtMaxCost() && open.nextKey() > orders.maxCost) {
                    outcome = Outcome.TOO_COSTLY;
                } else {
                    int node = open.take();
                    current = nodes.isExpanded(node) ? PlaceNodes.NONE : node;
                }
            }
        } catch (LateChunk late) {
            // Nothing has been done to the current node, and the snapshot knows what to wait for.
        }
        return expanded - before;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** Returns the goal cell that {@link #advance} has arrived at. */
    public Cell end() {
        int a = nodes.a(current);
        int b = nodes.b(current);
        int h = nodes.h(current);
        return new Cell(axes.x(a, h), axes.y(a, b, h), axes.z(b, h));
    }

    public boolean hasTakenShortcuts() {
        return hasTakenShortcuts;
    }

    public long bytes() {
        return nodes.bytes() + open.bytes() + (hasTakenShortcuts ? 4L * taken.length : 0);
    }

    /** Returns the cost of an expanded cell, and infinity for any other. */
    public double costOfExpanded(int x, int y, int z) {
        int node = nodes.find(axes.a(x, y), axes.b(y, z), axes.h(x, y, z));
        return node != PlaceNodes.NONE && nodes.isExpanded(node) ? -nodes.costs[node] : Double.POSITIVE_INFINITY;
    }

    /** Gives the cells of the route to an expanded cell, from that back to an origin. The visitor's cost is always 0. */
    public void traceBack(int x, int y, int z, Moves.Visitor cells) {
        for (int node = nodes.find(axes.a(x, y), axes.b(y, z), axes.h(x, y, z));
                node != PlaceNodes.NONE;
                node = nodes.parents[node]) {
            long[] shortcuts = takenAt(nodes.parents[node]);
            if (shortcuts == null) {
                tell(cells, nodes.a(node), nodes.b(node), nodes.h(node), 0);
                continue;
            }
            int[] at = {nodes.a(node), nodes.b(node), nodes.h(node)};
            Shortcuts.traceBack(shortcuts, nodes.stepTo(node), step -> {
                tell(cells, at[0], at[1], at[2], 0);
                at[0] -= Fans.alongA(step);
                at[1] -= Fans.alongB(step);
                at[2] -= Fans.rise(step);
            });
        }
    }

    /** Returns whether this search may have gone by the moves of a place in a column that it has visited. */
    public boolean restsOn(Cell place) {
        return hasTakenShortcuts || nodeOf(place) != PlaceNodes.NONE;
    }

    /**
     * Has a search that arrived expand once more the places that edits have changed, and so come to those that the edits
     * have made. No known cost changes. It then ends as too costly, past the cost of its old route, which it returns.
     */
    public double revisitPatched() {
        double oldCost = -nodes.costs[current];
        List<Integer> patched = new ArrayList<>();
        reader.listPatched(place -> patched.add(nodeOf(place)));
        for (int node : open.takeAll()) {
            patched.add(nodes.isExpanded(node) ? PlaceNodes.NONE : node);
        }
        for (int node : patched) {
            if (node != PlaceNodes.NONE && node != current) {
                nodes.costs[node] = Math.abs(nodes.costs[node]);
                open.add(node, nodes.costs[node] + estimate(nodes.a(node), nodes.b(node), nodes.h(node)));
            }
        }
        orders.maxCost = Math.nextDown(oldCost);
        orders.goalForTables = null;
        forgetVisits();
        current = PlaceNodes.NONE;
        outcome = Outcome.SEARCHING;
        return oldCost;
    }

    private int nodeOf(Cell place) {
        return nodes.find(axes.a(place), axes.b(place), axes.h(place));
    }

    private boolean enterOrigins() {
        for (int end = Math.min(origins.size(), originsEntered + ORIGINS_AT_ONCE); originsEntered < end; ) {
            Cell origin = origins.get(originsEntered++);
            int node = nodes.node(axes.a(origin), axes.b(origin), axes.h(origin));
            if (nodes.costs[node] > 0) {
                reach(node, PlaceNodes.NONE, 0, axes.a(origin), axes.b(origin), axes.h(origin));
            }
        }
        return originsEntered == origins.size();
    }

    private void expandCurrent() {
        int node = current;
        int a = nodes.a(node);
        int b = nodes.b(node);
        int h = nodes.h(node);
        WalkOrders.Aim aim = orders.aim;
        long[] fan = aim != null && aim.isReached(axes.x(a, h), axes.y(a, b, h), axes.z(b, h))
                ? null
                : fanOf(nodes.firstPage(node), a, b, h);
        if (fan == BorderTables.NOT_YET) {
            return;
        }
        if (hasTakenShortcuts && fan != null && isPatched(nodes.firstPage(node))) {
            startOverBySteps();
            return;
        }
        double cost = nodes.costs[node];
        nodes.costs[node] = -cost;
        expanded++;
        if (orders.watcher != null) {
            tell(orders.watcher, a, b, h, cost);
        }
        if (fan == null) {
            outcome = Outcome.ARRIVED;
            return;
        }
        current = PlaceNodes.NONE;
        takeMoves(node, a, b, h, cost, fan);
        if (orders.goalForTables != null && BorderTables.isBorder(a, b)) {
            noteTaken(node, Fans.sort(fan) == Fans.SHORTCUTS ? fan : null);
        }
    }

    private boolean isPatched(int page) {
        Visit visit = Objects.requireNonNull(visits[page]);
        return visit.column.version != visit.version;
    }

    /**
     * A table leaves out the routes that others make needless, as the land was. If another search has since patched the moves
     * that this one goes on by, those others may be gone, so the shortcuts taken so far prove nothing.
     */
    private void startOverBySteps() {
        long soFar = expanded;
        orders.goalForTables = null;
        start(origins, orders);
        expanded = soFar;
        while (originsEntered < origins.size()) {
            enterOrigins();
        }
    }

    private void takeMoves(int node, int a, int b, int h, double cost, long[] fan) {
        int page = nodes.firstPage(node);
        int first = 0;
        do {
            int count = Math.min(Integer.SIZE, Fans.size(fan) - first);
            int rest = orders.reopens
                    ? (int) ((1L << count) - 1)
                    : nodes.promising(page, CellOrder.origin(a, b), h, cost, fan, first, count);
            for (; rest != 0; rest &= rest - 1) {
                int move = first + Integer.numberOfTrailingZeros(rest);
                int step = Fans.step(fan, move);
                int next = nodes.beside(page, a, b, h, step);
                double there = cost + Fans.cost(fan, move);
                double known = nodes.costs[next];
                if (there < known || (orders.reopens && there * (1 + Rounding.SHORT_SUM) < -known)) {
                    reach(next, node, there, a + Fans.alongA(step), b + Fans.alongB(step), h + Fans.rise(step));
                }
            }
            first += count;
        } while (first < Fans.size(fan));
    }

    private void noteTaken(int node, long @Nullable [] shortcuts) {
        if (shortcuts != null && node >= taken.length) {
            taken = Arrays.copyOf(taken, nodes.costs.length);
        }
        if (node < taken.length) {
            taken[node] = shortcuts;
        }
        hasTakenShortcuts |= shortcuts != null;
    }

    private long @Nullable [] takenAt(int node) {
        boolean wasNoted = hasTakenShortcuts
                && node != PlaceNodes.NONE
                && node < taken.length
                && BorderTables.isBorder(nodes.a(node), nodes.b(node));
        return wasNoted ? taken[node] : null;
    }

    private long[] fanOf(int page, int a, int b, int h) {
        Visit visit = page < visits.length ? visits[page] : null;
        visit = visit != null ? visit : enter(page, a, b);
        Box goal = orders.goalForTables;
        if (goal != null && expanded >= CELLS_BEFORE_TABLES && BorderTables.isBorder(a, b)) {
            tables = tables != null ? tables : new BorderTables(reader);
            long[] shortcuts = tables.at(visit, a, b, h, goal);
            if (shortcuts != null) {
                return shortcuts;
            }
        }
        Way way = orders.backward ? Way.IN : Way.OUT;
        long[] ready = reader.readyFan(visit, a, b, h, way);
        return ready != null ? ready : reader.fan(visit, a, b, h, way);
    }

    private Visit enter(int page, int a, int b) {
        Visit visit = reader.visit(a, b);
        visits = page < visits.length ? visits : Arrays.copyOf(visits, 2 * page);
        visits[page] = visit;
        return visit;
    }

    private void forgetVisits() {
        Arrays.fill(visits, 0, Math.min(visits.length, nodes.pageCount()), null);
    }

    private void reach(int node, int parent, double cost, int a, int b, int h) {
        double rest = estimate(a, b, h);
        if (!orders.stopsAtMaxCost() && cost + (orders.exploresAllWithinCost ? 0 : rest) > orders.maxCost) {
            overCost = true;
            return;
        }
        nodes.costs[node] = cost;
        nodes.parents[node] = parent;
        open.add(node, cost + orders.estimateFactor * rest);
    }

    private double estimate(int a, int b, int h) {
        WalkOrders.Aim aim = orders.aim;
        return aim == null ? 0 : aim.estimate(axes.x(a, h), axes.y(a, b, h), axes.z(b, h));
    }

    private void tell(Moves.Visitor visitor, int a, int b, int h, double cost) {
        visitor.visit(axes.x(a, h), axes.y(a, b, h), axes.z(b, h), cost);
    }

    /** How a search stands. */
    public enum Outcome {
        SEARCHING,
        ARRIVED,
        EXHAUSTED,
        TOO_COSTLY
    }
}
