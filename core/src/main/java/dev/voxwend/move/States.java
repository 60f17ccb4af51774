package dev.voxwend.move;

import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/**
 * What a route remembers at each of its cells. Instances are immutable.
 *
 * <p>A {@link StateRule} is listed under its {@linkplain StateRule#name name}, with a number added if that is taken. The
 * ready-made rules are {@code keys} (a bit for each key that is held, in the order in which they were given), {@code
 * broken} (walls), {@code turns} (under a limit), {@code underwater} (steps in a row) and {@code via} (waypoints passed).
 *
 * @since 2.0
 */
public final class States {
    private static final States NONE = new States(new Tracker[0], new long[0][], 0, 0, true);

    private final Tracker[] trackers;

    /** For each tracker, its state at each cell. A row that would hold only zeros, as breath on land does, is empty. */
    private final long[][] rows;

    private final int cells;
    private final double extraCost;
    private final boolean mayEnd;

    private States(Tracker[] trackers, long[][] rows, int cells, double extraCost, boolean mayEnd) {
        this.trackers = trackers;
        this.rows = rows;
        this.cells = cells;
        this.extraCost = extraCost;
        this.mayEnd = mayEnd;
    }

    /** Returns the states of a route that remembers nothing. */
    public static States none() {
        return NONE;
    }

    /** Follows legal moves for as long as every tracker allows them. */
    static States along(List<Cell> route, Tracker[] trackers, Mover mover) {
        long[][] rows = new long[trackers.length][];
        int allowed = route.size();
        for (int i = 0; i < trackers.length; i++) {
            Cell start = route.get(0);
            long state = trackers[i].start(mover, start.x(), start.y(), start.z());
            rows[i] = new long[0];
            for (int at = 0; at < allowed; at++) {
                state = at == 0 ? state : step(trackers[i], mover, route.get(at - 1), state, route.get(at));
                if (state == StateRule.FORBIDDEN) {
                    allowed = at;
                } else if (state != 0) {
                    rows[i] = rows[i].length == 0 ? new long[allowed] : rows[i];
                    rows[i][at] = state;
                }
            }
        }
        Cell end = route.get(allowed - 1);
        boolean mayEnd = allowed == route.size();
        double extra = 0;
        for (int i = 0; i < trackers.length; i++) {
            mayEnd = mayEnd && trackers[i].mayEnd(mover, end.x(), end.y(), end.z(), at(rows[i], allowed - 1));
            extra += trackers[i].mayAddCost(mover) ? extraCost(trackers[i], mover, route, rows[i], allowed) : 0;
        }
        return new States(trackers, rows, allowed, extra, mayEnd);
    }

    private static long step(Tracker tracker, Mover mover, Cell from, long state, Cell to) {
        long after = tracker.next(mover, from.x(), from.y(), from.z(), state, to.x(), to.y(), to.z());
        if (tracker instanceof OwnRule own) {
            own.checkRepeats(mover, from, state, to, after);
        }
        return after;
    }

    private static double extraCost(Tracker tracker, Mover mover, List<Cell> route, long[] row, int cells) {
        return IntStream.range(1, cells)
                .mapToDouble(i -> {
                    Cell from = route.get(i - 1);
                    Cell to = route.get(i);
                    return tracker.extraCost(
                            mover, from.x(), from.y(), from.z(), at(row, i - 1), to.x(), to.y(), to.z(), at(row, i));
                })
                .sum();
    }

    private static long at(long[] row, int cell) {
        return row.length == 0 ? 0 : row[cell];
    }

    /** Returns, under the name of each rule, its state at each cell of the route. The map cannot be changed. */
    public Map<String, List<Long>> byName() {
        Map<String, List<Long>> all = new LinkedHashMap<>();
        for (int i = 0; i < trackers.length; i++) {
            if (isShown(trackers[i])) {
                List<Long> values = new ArrayList<>(cells);
                for (int cell = 0; cell < cells; cell++) {
                    values.add(trackers[i].shown(at(rows[i], cell)));
                }
                String name = trackers[i].name();
                for (int copy = 2; all.containsKey(name); copy++) {
                    name = trackers[i].name() + copy;
                }
                all.put(name, Collections.unmodifiableList(values));
            }
        }
        return Collections.unmodifiableMap(all);
    }

    /**
     * Returns a few words on the state at one cell, such as {@code keys a c, 1 of 2 walls broken}. They are empty if the
     * route remembers nothing.
     *
     * @param index the cell's place in the route, from 0
     */
    public String describe(int index) {
        StringJoiner words = new StringJoiner(", ");
        for (int i = 0; i < trackers.length; i++) {
            if (isShown(trackers[i])) {
                words.add(trackers[i].describe(at(rows[i], Objects.checkIndex(index, cells))));
            }
        }
        return words.toString();
    }

    /** The direction that a turn's cost depends on is plain from the route itself. */
    private static boolean isShown(Tracker tracker) {
        return !(tracker instanceof Turns turns) || turns.isCounted();
    }

    /** Returns how much of the route's cost the rules have added to that of its moves. */
    public double extraCost() {
        return extraCost;
    }

    int cells() {
        return cells;
    }

    boolean mayEnd() {
        return mayEnd;
    }

    /** Returns whether some trackers allow the rest of the route, from the states that it had at one cell. */
    boolean continueFrom(int first, List<Cell> route, Tracker[] now, Mover mover) {
        for (Tracker tracker : now) {
            int known = List.of(trackers).indexOf(tracker);
            Cell from = route.get(first);
            long state = known >= 0 ? at(rows[known], first) : tracker.start(mover, from.x(), from.y(), from.z());
            for (int i = first + 1; i < route.size(); i++) {
                state = step(tracker, mover, route.get(i - 1), state, route.get(i));
                if (state == StateRule.FORBIDDEN) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public String toString() {
        return byName().toString();
    }
}
