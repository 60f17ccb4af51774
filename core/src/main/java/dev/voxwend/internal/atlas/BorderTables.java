package dev.voxwend.internal.atlas;

import dev.voxwend.grid.Box;
import dev.voxwend.internal.atlas.AtlasReader.Visit;
import dev.voxwend.internal.atlas.FanMaker.Way;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Moves;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a search the {@link Shortcuts} of border places, and works them out where land is crossed often enough to repay
 * that.
 *
 * <p>A route from a border place runs inside one of the squares beside it until it comes to a border again, or jumps
 * over one. Call the place where it does so an <em>exit</em>. Unless the goal is inside those squares, a search loses no
 * route by going straight to the exits, each at the cost of its shortest route. It also need not go to an exit that is as
 * cheap to reach by way of another, and that leaves out about two thirds of them.
 */
final class BorderTables {
    /** Working out a column's table takes about as long as this many crossings of its border places without one. */
    private static final int CROSSINGS_TO_REPAY = 256;

    /** Past these, as in deep water or a tower of many floors, shortcuts cost more than they save. */
    private static final int MOST_PLACES = 4096;

    private static final int MOST_EXITS = 160;

    /** A column of one floor has 31 border places. One with many more, or one that has had too many exits, gets no further. */
    private static final int MOST_ROWS = 96;

    /** Beyond this ratio of the dearest move to the cheapest, rounding could let two exits each stand in for the other. */
    private static final double WIDEST_COSTS = 1e7;

    private final AtlasReader reader;
    private final PlaceNodes nodes = new PlaceNodes();
    private final OpenNodes open = new OpenNodes();
    private final int[] exits = new int[MOST_EXITS + 1];

    /** Whether some shortest route to a node leads through an exit. */
    private boolean[] beyondExit = new boolean[0];

    /** How many nodes are reached, not yet expanded, and not beyond an exit. */
    private int pending;

    BorderTables(AtlasReader reader) {
        this.reader = reader;
    }

    static boolean suit(Moves moves) {
        return moves.maxCost() <= WIDEST_COSTS * moves.minCost();
    }

    static boolean isBorder(int a, int b) {
        return (a & AtlasColumn.LAST) == 0 || (b & AtlasColumn.LAST) == 0;
    }

    /** Returns the shortcuts of a border place for a search whose goal lies within a box, or null if it must take steps. */
    @Nullable
    Shortcuts at(Visit visit, int a, int b, int h, Box goal) {
        WalkerAxes axes = reader.axes;
        if (axes.a(goal.max()) > before(a)
                && axes.a(goal.min()) < after(a)
                && axes.b(goal.max()) > before(b)
                && axes.b(goal.min()) < after(b)) {
            return null;
        }
        try {
            Shortcuts found = lookUp(visit, a, b, h);
            return found == Shortcuts.NONE ? null : found;
        } catch (RuntimeException unreadable) {
            // A table reads chunks that the search may never need, so a late or damaged one must not hold it up.
            if (!reader.snapshot.hasGuessed()) {
                reader.snapshot.forgetLacking();
            }
            visit.table = null;
            visit.column.crossings = 0;
            return null;
        }
    }

    private @Nullable Shortcuts lookUp(Visit visit, int a, int b, int h) {
        AtlasColumn column = visit.column;
        if (!visit.lookedForTable) {
            visit.lookedForTable = true;
            visit.table = visit.usable ? currentTable(column) : null;
        }
        AtlasColumn.Surroundings table = visit.table;
        if (table == null) {
            column.crossings++;
            return null;
        }
        AtlasPlace place = column.find(a, b, h);
        Shortcuts known = place == null ? null : place.shortcuts;
        if (known != null || place == null || column.surroundings != table || table.rows >= MOST_ROWS) {
            return known;
        }
        int unkept = reader.unkept;
        Shortcuts made = workOut(a, b, h);
        reader.effort += 16;
        table.rows += made == Shortcuts.NONE ? MOST_ROWS : 1;
        if (unkept == reader.unkept) {
            column.atlas.keep(column, table, place, made);
        } else {
            visit.table = null;
        }
        return made;
    }

    /** Returns what a column's table rests on, if it has one that no edit has outdated, or has now earned one. */
    private AtlasColumn.@Nullable Surroundings currentTable(AtlasColumn column) {
        AtlasColumn.Surroundings old = column.surroundings;
        // Neighbours wait for different counts, so that no one search pays for all the tables along its way.
        int due = CROSSINGS_TO_REPAY / 2 + ((column.a * 5 + column.b * 3) & 15) * CROSSINGS_TO_REPAY / 16;
        if (old == null && column.crossings < due) {
            return null;
        }
        AtlasColumn[] around = new AtlasColumn[9];
        for (int i = 0; i < around.length; i++) {
            Visit near = reader.visit(
                    (column.a + i % 3 - 1) << AtlasColumn.SHIFT, (column.b + i / 3 - 1) << AtlasColumn.SHIFT);
            if (!near.usable) {
                return null;
            }
            around[i] = near.column;
        }
        if (old != null && old.areUnchanged()) {
            return old;
        }
        AtlasColumn.Surroundings fresh = old == null ? new AtlasColumn.Surroundings(around) : null;
        column.atlas.replaceTable(column, old, fresh);
        return fresh != null && column.surroundings == fresh ? fresh : null;
    }

    /** Runs Dijkstra's algorithm over the squares beside a place, until all that is left lies beyond an exit. */
    private Shortcuts workOut(int a, int b, int h) {
        nodes.clear();
        open.clear(false);
        pending = 0;
        reach(nodes.node(a, b, h), PlaceNodes.NONE, 0, false);
        int exitCount = 0;
        for (int expanded = 0; pending > 0; ) {
            int node = open.take();
            if (nodes.isExpanded(node)) {
                continue;
            }
            double cost = nodes.costs[node];
            nodes.costs[node] = -cost;
            int atA = nodes.a(node);
            int atB = nodes.b(node);
            boolean inside = atA >= before(a) && atA <= after(a) && atB >= before(b) && atB <= after(b);
            boolean isExit = expanded > 0 && (!inside || isBorder(atA, atB));
            if (!beyondExit[node]) {
                pending--;
                exits[exitCount] = node;
                exitCount += isExit ? 1 : 0;
            }
            if (++expanded > MOST_PLACES || exitCount > MOST_EXITS) {
                return Shortcuts.NONE;
            }
            if (inside) {
                expand(node, atA, atB, cost, isExit || beyondExit[node]);
            }
        }
        return shortcutsTo(Arrays.copyOf(exits, exitCount), a, b, h);
    }

    private void expand(int node, int a, int b, double cost, boolean pastExit) {
        int h = nodes.h(node);
        Fan fan = reader.fan(reader.visit(a, b), a, b, h, Way.OUT);
        int page = nodes.pageAt(a, b);
        for (int i = 0; i < fan.steps.length; i++) {
            int next = nodes.beside(page, a, b, h, fan.steps[i]);
            double there = cost + fan.costs[i];
            double known = nodes.costs[next];
            // A tie goes to the route through an exit, since that spares a shortcut.
            boolean better = pastExit
                    ? there < known || (there <= known * (1 + Rounding.SHORT_SUM) && !beyondExit[next])
                    : there * (1 + Rounding.SHORT_SUM) < known;
            if (better) {
                reach(next, node, Math.min(there, known), pastExit);
            }
        }
    }

    private void reach(int node, int parent, double cost, boolean pastExit) {
        if (node >= beyondExit.length) {
            beyondExit = Arrays.copyOf(beyondExit, nodes.costs.length);
        }
        double known = nodes.costs[node];
        pending += (pastExit ? 0 : 1) - (known == Double.POSITIVE_INFINITY || beyondExit[node] ? 0 : 1);
        beyondExit[node] = pastExit;
        nodes.costs[node] = cost;
        nodes.parents[node] = parent;
        if (cost < known) {
            open.add(node, cost);
        }
    }

    private Shortcuts shortcutsTo(int[] ends, int a, int b, int h) {
        // A search then meets the exits in the order in which they lie in its memory.
        Arrays.sort(ends);
        ByteArrayOutputStream routes = new ByteArrayOutputStream();
        for (int end : ends) {
            for (int node = end; nodes.parents[node] != PlaceNodes.NONE; node = nodes.parents[node]) {
                Shortcuts.write(nodes.stepTo(node), routes::write);
            }
            Shortcuts.writeEnd(routes::write);
        }
        if (IntStream.of(ends).anyMatch(end -> nodes.h(end) - h != (short) (nodes.h(end) - h))) {
            return Shortcuts.NONE;
        }
        return new Shortcuts(
                IntStream.of(ends)
                        .map(end -> Fan.step(nodes.a(end) - a, nodes.b(end) - b, nodes.h(end) - h))
                        .toArray(),
                IntStream.of(ends).mapToDouble(end -> -nodes.costs[end]).toArray(),
                routes.toByteArray());
    }

    /** Returns the nearest border before a coordinate. */
    private static int before(int coordinate) {
        return (coordinate - 1) & ~AtlasColumn.LAST;
    }

    private static int after(int coordinate) {
        return (coordinate | AtlasColumn.LAST) + 1;
    }
}
