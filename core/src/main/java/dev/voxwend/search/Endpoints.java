package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorts out which of a query's starts and goals the agent can occupy, a few at a time: in a lazy world each may cost a
 * chunk, and the limits must be looked at in between.
 */
final class Endpoints {
    private static final int AT_ONCE = 16;

    private final Screen starts;
    private final Screen goals;

    /** The two differ for an agent that breaks walls: it may end inside one, but not begin there. */
    Endpoints(Moves fromStarts, Moves toGoals) {
        starts = new Screen(fromStarts);
        goals = new Screen(toGoals);
    }

    void begin(Query query) {
        starts.begin(query.starts());
        goals.begin(query.goals());
    }

    /** Looks at some more, and returns whether that was the last of them. */
    boolean advance() {
        return starts.advance() && goals.advance();
    }

    List<Cell> starts() {
        return starts.usable();
    }

    List<Cell> goals() {
        return goals.usable();
    }

    private static final class Screen {
        private final Moves moves;
        private List<Cell> all = List.of();
        private int next;

        /** Null for as long as none was passed over, so that the usual query makes no list. */
        private @Nullable List<Cell> kept;

        Screen(Moves moves) {
            this.moves = moves;
        }

        void begin(List<Cell> cells) {
            all = cells;
            next = 0;
            kept = null;
        }

        boolean advance() {
            for (int end = Math.min(all.size(), next + AT_ONCE); next < end; next++) {
                Cell cell = all.get(next);
                if (!moves.canOccupy(cell.x(), cell.y(), cell.z())) {
                    kept = kept == null ? new ArrayList<>(all.subList(0, next)) : kept;
                } else if (kept != null) {
                    kept.add(cell);
                }
            }
            return next == all.size();
        }

        /** Returns the usable ones among those that were looked at. */
        List<Cell> usable() {
            return kept != null ? Collections.unmodifiableList(kept) : next == all.size() ? all : all.subList(0, next);
        }
    }
}
