package dev.voxwend.internal.atlas;

import dev.voxwend.internal.atlas.FanMaker.Way;
import dev.voxwend.internal.math.Rounding;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Works out the {@link BorderTable} of one column after another.
 *
 * <p>A route from a border place runs inside one of the squares beside it until it comes to a border again, or jumps
 * over one. Call the place where it does so an <em>exit</em>. Unless the goal is inside those squares, a search loses no
 * route by going straight to the exits, each at the cost of its shortest route. It also need not go to an exit that is as
 * cheap to reach by way of another, and that leaves out about two thirds of them.
 *
 * <p>All the rows of a table search the same four squares. So each place there gets a small number, and its moves are
 * copied once, as arcs between those numbers.
 */
final class TableMaker {
    /** Past these, as in deep water or a tower of many floors, shortcuts cost more than they save. */
    private static final int MOST_PLACES = 6144;

    private static final int MOST_EXITS = 160;

    /** A column of one floor has 31 border places. */
    private static final int MOST_ROWS = 128;

    /** What it takes to copy a place's moves, and to compile them, where to expand it takes one. */
    private static final int WORK_TO_COPY = 4;

    private static final int WORK_TO_COMPILE = 16;

    private static final int NOT_COPIED = -1;

    private final AtlasReader reader;
    private final Shortcuts shortcuts = new Shortcuts();

    /** A place's number is kept as the parent of its node. */
    private final PlaceNodes numbers = new PlaceNodes();

    // By the places' numbers.
    private int[] as = new int[0];
    private int[] bs = new int[0];
    private int[] hs = new int[0];
    private int[] firstArcs = new int[0];
    private int[] endArcs = new int[0];
    private double[] costs = new double[0];
    private int[] parents = new int[0];

    /** Whether some shortest route to a place leads through an exit. */
    private boolean[] beyondExit = new boolean[0];

    /** Where in the present row the step to a place is written, or 0. */
    private int[] writtenAt = new int[0];

    private int places;

    private int[] arcEnds = new int[1024];
    private double[] arcCosts = new double[1024];
    private int arcs;

    /** The places that are reached and not yet expanded, in no order, and those of them whose turn it is. */
    private int[] frontier = new int[0];

    private int[] settled = new int[0];
    private int frontierSize;

    private final int[] exits = new int[MOST_EXITS];
    private int exitCount;

    private @Nullable AtlasColumn column;
    private @Nullable BorderTable table;
    private int nextSource;
    private int rows;
    private long work;

    TableMaker(AtlasReader reader) {
        this.reader = reader;
    }

    void begin(AtlasColumn newColumn, BorderTable empty) {
        column = newColumn;
        table = empty;
        numbers.clear();
        places = 0;
        arcs = 0;
        nextSource = 0;
        rows = 0;
        AtlasPlaces known = newColumn.places;
        for (int slot = 0; slot < known.capacity(); slot++) {
            if (known.hasMovesOut(slot) && known.cell(slot) < CellOrder.BORDER_CELLS) {
                int cell = known.cell(slot);
                number(newColumn.cellA(cell), newColumn.cellB(cell), known.height(slot));
            }
        }
    }

    /** Returns the work since the last call, counted in expanded places. */
    long takeWork() {
        long done = work;
        work = 0;
        return done;
    }

    /** Works out one more row, and returns the table once it is complete. A row may come upon more border places. */
    @Nullable
    BorderTable advance() {
        AtlasColumn own = Objects.requireNonNull(column);
        BorderTable made = Objects.requireNonNull(table);
        while (nextSource < places && !isOnBorderOf(own, nextSource)) {
            nextSource++;
        }
        if (nextSource == places) {
            return made;
        }
        int source = nextSource++;
        if (++rows > MOST_ROWS || !findExits(source)) {
            made.rows = new long[0][];
            return made;
        }
        int slot = own.places.find(as[source], bs[source], hs[source]);
        if (slot != AtlasPlaces.NONE) {
            made.setRow(slot, row(source));
        }
        return null;
    }

    private boolean isOnBorderOf(AtlasColumn own, int place) {
        return as[place] >> AtlasColumn.SHIFT == own.a
                && bs[place] >> AtlasColumn.SHIFT == own.b
                && BorderTables.isBorder(as[place], bs[place]);
    }

    /**
     * Runs Dijkstra's algorithm over the squares beside a place, until all that is left lies beyond an exit. It needs no
     * heap: no place can lead to another that is less than the cheapest move dearer, so all those are settled at once.
     *
     * @return false if there are too many places or exits
     */
    private boolean findExits(int source) {
        Arrays.fill(costs, 0, places, Double.POSITIVE_INFINITY);
        costs[source] = 0;
        beyondExit[source] = false;
        frontierSize = 0;
        exitCount = 0;
        expand(source, false);
        int lowA = BorderTables.before(as[source]);
        int highA = BorderTables.after(as[source]);
        int lowB = BorderTables.before(bs[source]);
        int highB = BorderTables.after(bs[source]);
        for (int count = settle(); count > 0; count = settle()) {
            for (int i = 0; i < count; i++) {
                int place = settled[i];
                int a = as[place];
                int b = bs[place];
                boolean inside = ((a - lowA) | (highA - a) | (b - lowB) | (highB - b)) >= 0;
                boolean isExit = !inside || BorderTables.isBorder(a, b);
                if (isExit && !beyondExit[place]) {
                    int rise = hs[place] - hs[source];
                    if (exitCount == MOST_EXITS || rise != (short) rise) {
                        return false;
                    }
                    exits[exitCount++] = place;
                }
                if (inside) {
                    expand(place, isExit || beyondExit[place]);
                }
            }
            work += count;
            if (places > MOST_PLACES) {
                return false;
            }
        }
        return true;
    }

    /** Moves the places whose costs are final out of the frontier, and counts them. None do if all are beyond an exit. */
    private int settle() {
        long least = Long.MAX_VALUE;
        boolean allBeyond = true;
        for (int i = 0; i < frontierSize; i++) {
            // Costs are not negative, so their bits sort as they do.
            least = Math.min(least, Double.doubleToRawLongBits(costs[frontier[i]]));
            allBeyond &= beyondExit[frontier[i]];
        }
        if (allBeyond) {
            return 0;
        }
        // The margin keeps apart two places of which one could tie with a route through the other.
        long last = Double.doubleToRawLongBits(Double.longBitsToDouble(least) + 0.99 * reader.moves.minCost());
        int count = 0;
        int kept = 0;
        for (int i = 0; i < frontierSize; i++) {
            int place = frontier[i];
            int stays = (int) ((last - Double.doubleToRawLongBits(costs[place])) >>> 63);
            settled[count] = place;
            frontier[kept] = place;
            count += 1 - stays;
            kept += stays;
        }
        work += frontierSize / 16;
        frontierSize = kept;
        return count;
    }

    private void expand(int place, boolean pastExit) {
        if (firstArcs[place] == NOT_COPIED) {
            copyMoves(place);
        }
        double cost = costs[place];
        // A tie goes to the route through an exit, since that spares a shortcut.
        double handicap = pastExit ? 1 - Rounding.SHORT_SUM : 1 + Rounding.SHORT_SUM;
        for (int arc = firstArcs[place], end = endArcs[place]; arc < end; arc++) {
            int next = arcEnds[arc];
            double there = cost + arcCosts[arc];
            double known = costs[next];
            if (there * handicap < known) {
                frontier[frontierSize] = next;
                frontierSize += known == Double.POSITIVE_INFINITY ? 1 : 0;
                costs[next] = there;
                parents[next] = place;
                beyondExit[next] = pastExit;
            }
        }
    }

    private void copyMoves(int place) {
        int a = as[place];
        int b = bs[place];
        int h = hs[place];
        int effort = reader.effort;
        long[] fan = reader.fan(reader.visit(a, b), a, b, h, Way.OUT);
        work += WORK_TO_COPY + (long) WORK_TO_COMPILE * (reader.effort - effort);
        int size = Fans.size(fan);
        if (arcs + size > arcEnds.length) {
            arcEnds = Arrays.copyOf(arcEnds, 2 * (arcs + size));
            arcCosts = Arrays.copyOf(arcCosts, arcEnds.length);
        }
        firstArcs[place] = arcs;
        for (int move = 0; move < size; move++) {
            int step = Fans.step(fan, move);
            arcEnds[arcs] = number(a + Fans.alongA(step), b + Fans.alongB(step), h + Fans.rise(step));
            arcCosts[arcs++] = Fans.cost(fan, move);
        }
        endArcs[place] = arcs;
    }

    private int number(int a, int b, int h) {
        int node = numbers.node(a, b, h);
        if (numbers.costs[node] == 0) {
            return numbers.parents[node];
        }
        if (places + 1 >= as.length) {
            grow(2 * places + 1024);
        }
        numbers.costs[node] = 0;
        numbers.parents[node] = places;
        as[places] = a;
        bs[places] = b;
        hs[places] = h;
        firstArcs[places] = NOT_COPIED;
        costs[places] = Double.POSITIVE_INFINITY;
        return places++;
    }

    private void grow(int capacity) {
        as = Arrays.copyOf(as, capacity);
        bs = Arrays.copyOf(bs, capacity);
        hs = Arrays.copyOf(hs, capacity);
        firstArcs = Arrays.copyOf(firstArcs, capacity);
        endArcs = Arrays.copyOf(endArcs, capacity);
        costs = Arrays.copyOf(costs, capacity);
        parents = Arrays.copyOf(parents, capacity);
        beyondExit = Arrays.copyOf(beyondExit, capacity);
        writtenAt = Arrays.copyOf(writtenAt, capacity);
        frontier = Arrays.copyOf(frontier, capacity);
        settled = Arrays.copyOf(settled, capacity);
    }

    private long[] row(int source) {
        shortcuts.begin(exitCount);
        Arrays.fill(writtenAt, 0, places, 0);
        for (int i = 0; i < exitCount; i++) {
            shortcuts.add(offset(source, exits[i]), costs[exits[i]]);
            int place = exits[i];
            for (; place != source && writtenAt[place] == 0; place = parents[place]) {
                writtenAt[place] = shortcuts.position();
                shortcuts.addStep(offset(parents[place], place));
            }
            if (place != source) {
                shortcuts.addReference(writtenAt[place]);
            }
        }
        return shortcuts.finish();
    }

    private int offset(int from, int to) {
        return Fans.pack(as[to] - as[from], bs[to] - bs[from], hs[to] - hs[from]);
    }
}
