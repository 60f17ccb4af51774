package dev.voxwend.search;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Moves;
import dev.voxwend.move.Target;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds out from a goal's own side that it cannot be reached. A search from the start would have to flood the world to
 * learn that a player stands on a pillar; a flood from the player ends after one cell.
 *
 * <p>The flood gets a small share of the search's work, by counts and not by a clock, so it costs a search that arrives
 * little, and ends any other at the same point on every machine.
 */
final class GoalSide {
    /** The search expands this many cells between two turns of the flood. */
    private static final int PERIOD = 64;

    /** A mob's search is short, so over its first cells the flood gets an eighth as many, and later a thirty-second. */
    private static final int EARLY_CELLS = 4096;

    /** Listing the cells of a region is this many times as quick as flooding them. */
    private static final int LISTED_PER_FLOODED = 16;

    private static final int LARGEST_REGION = 1 << 15;
    private static final int MOST_REMEMBERED = 16;

    private final Moves moves;

    /** Where mobs gather for the goals that were sealed at one revision of the world. */
    private final Map<Goal, Approach> remembered = new HashMap<>();

    private long rememberedAt;

    private Pocket.Neighbours into;
    private @Nullable Query query;
    private @Nullable Target target;
    private @Nullable Pocket pocket;
    private @Nullable Approach approach;
    private boolean isApproachRemembered;
    private long revision;
    private long began;
    private long due = Long.MAX_VALUE;

    GoalSide(Moves moves) {
        this.moves = moves;
        into = moves::forEachInto;
    }

    /** Returns the cells of a goal that the agent can occupy, or null if they are not few and close together. */
    static @Nullable List<Cell> cellsOf(Goal goal, Moves moves, long most) {
        if (!goal.cells().isEmpty()) {
            return goal.cells().size() > most
                    ? null
                    : goal.cells().stream()
                            .filter(cell -> moves.canOccupy(cell.x(), cell.y(), cell.z()))
                            .toList();
        }
        Target target = moves.toward(goal);
        Box box = target.bounds().orElse(null);
        if (box == null || box.cellCount() > Math.min(most, LARGEST_REGION)) {
            return null;
        }
        List<Cell> cells = new ArrayList<>();
        for (int z = box.min().z(); z <= box.max().z(); z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                for (int x = box.min().x(); x <= box.max().x(); x++) {
                    if (target.isReached(x, y, z) && moves.canOccupy(x, y, z)) {
                        cells.add(new Cell(x, y, z));
                    }
                }
            }
        }
        return cells;
    }

    /**
     * Begins to watch a search that has expanded so many cells.
     *
     * @param worldRevision tells whether what was found for an earlier search still holds; negative if nothing does
     */
    void begin(Query searched, Target goal, Pocket.Neighbours movesInto, long expanded, long worldRevision) {
        stop();
        query = searched;
        target = goal;
        into = movesInto;
        began = expanded;
        due = expanded + PERIOD;
        revision = worldRevision;
    }

    void stop() {
        due = Long.MAX_VALUE;
        pocket = null;
        approach = null;
        isApproachRemembered = false;
    }

    /** Returns the count of expanded cells at which {@link #takeTurn} is next to be called. */
    long due() {
        return due;
    }

    /** Gives up this turn, because it needs a chunk that is not ready. */
    void skipTurn(long expanded) {
        due = expanded + PERIOD;
    }

    /**
     * Works a little, and returns whether the goal is now known to be sealed off from the starts. For a partial route it
     * waits with that until it has the cells to gather at, and leaves the search alone if it finds none.
     */
    boolean takeTurn(long expanded, List<Cell> starts) {
        Query searched = Objects.requireNonNull(query);
        if (approach != null) {
            return approachOn(approach, searched, starts);
        }
        long cells = expanded - began;
        long share = PERIOD / 4 + cells / 32 + (searched.wantsPartialRoute() ? Math.min(cells, EARLY_CELLS) / 8 : 0);
        if (pocket == null) {
            List<Cell> seeds = cellsOf(searched.goal(), moves, share * LISTED_PER_FLOODED);
            pocket = seeds == null ? null : new Pocket(seeds, into);
        }
        boolean sealed = pocket != null && pocket.isSealedWithin(share);
        due = expanded + PERIOD;
        if (pocket == null || (!sealed && starts.size() > PERIOD)) {
            return false;
        }
        if (starts.stream().anyMatch(pocket::contains)) {
            stop();
            return false;
        }
        if (sealed && searched.wantsPartialRoute()) {
            beginApproach(searched, pocket, expanded);
            return false;
        }
        return sealed;
    }

    /** Returns where a partial route is to head for, once {@link #takeTurn} has said that the goal is sealed. */
    Gathering gathering(Reason why) {
        Approach done = Objects.requireNonNull(approach);
        return new Gathering(Goal.anyOf(done.nearest()), done.sealed, why, revision);
    }

    /** Returns the places that nothing else leads to, once {@link #takeTurn} has said that the goal is sealed. */
    Collection<Cell> sealedPlaces() {
        return approach != null ? approach.sealed : Objects.requireNonNull(pocket).cells;
    }

    /** Returns whether it was an earlier search that found where to gather. */
    boolean isApproachRemembered() {
        return isApproachRemembered;
    }

    long bytes() {
        return pocket == null ? 0 : 48L * pocket.cells.size();
    }

    private void beginApproach(Query searched, Pocket sealed, long expanded) {
        Target goal = Objects.requireNonNull(target);
        Box box = goal.bounds().filter(it -> it.cellCount() <= LARGEST_REGION).orElse(null);
        if (box == null) {
            stop();
            return;
        }
        if (rememberedAt != revision || revision < 0 || remembered.size() == MOST_REMEMBERED) {
            remembered.clear();
            rememberedAt = revision;
        }
        Approach known = remembered.get(searched.goal());
        isApproachRemembered = known != null;
        approach = known != null ? known : new Approach(moves, into, goal, box, sealed.cells);
        due = expanded;
    }

    private boolean approachOn(Approach running, Query searched, List<Cell> starts) {
        if (!running.isOver()) {
            running.advance();
        }
        if (running.isOver()) {
            remembered.put(searched.goal(), running);
        }
        // A start in one of the pockets may come nearer than any other can.
        if (!Collections.disjoint(running.sealed, starts)
                || (running.isOver() && running.nearest().isEmpty())) {
            stop();
            return false;
        }
        return running.isOver();
    }
}
