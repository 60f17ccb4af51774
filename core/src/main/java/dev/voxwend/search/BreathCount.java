package dev.voxwend.search;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns a field that was measured without breath into that of a mover who needs it. A {@link DiveCheck} comes first, and
 * only if that finds too long a dive is there a {@link BreathSearch}. Breath only forbids moves, so both stay within the
 * cells of the first field, and never wait for a chunk.
 */
final class BreathCount {
    private static final int WAYS_AT_ONCE = 1024;

    private final DistanceField plain;
    private final DiveCheck check;
    private @Nullable BreathSearch search;
    private boolean isOver;

    private BreathCount(DistanceField plain) {
        this.plain = plain;
        check = new DiveCheck(plain.rules, plain.distances);
    }

    /** Begins the count for a result's field, if it has one whose mover breathes. */
    static @Nullable BreathCount neededBy(Result result) {
        DistanceField field = result.field().orElse(null);
        return field != null && field.rules.breathes() ? new BreathCount(field) : null;
    }

    /** Returns a whole field with its mover's breath counted. */
    static DistanceField of(DistanceField plain) {
        return plain.rules.breathes() ? after(new DiveCheck(plain.rules, plain.distances), plain) : plain;
    }

    /** Returns the repaired field, given the edited grid's rules and the costs that were repaired without breath. */
    static DistanceField ofRepaired(DistanceField old, FieldRules edited, CubeCosts costs, List<Box> changes) {
        DistanceField plain = new DistanceField(edited, costs, true);
        if (!edited.breathes()) {
            return plain;
        }
        if (old.ways != null) {
            Set<Cell> exposed = new LinkedHashSet<>();
            changes.forEach(box -> old.rules.forEachExposed(box, old.distances, exposed::add));
            return plain.with(finished(new BreathSearch(edited, old.ways, exposed), edited));
        }
        return after(new DiveCheck(edited, costs, old.distances, changes), plain);
    }

    private static DistanceField after(DiveCheck check, DistanceField plain) {
        return check.safeBelow() == Double.POSITIVE_INFINITY
                ? plain
                : plain.with(finished(new BreathSearch(plain.rules), plain.rules));
    }

    private static BreathWays finished(BreathSearch search, FieldRules rules) {
        while (!search.isOver()) {
            search.advance(WAYS_AT_ONCE);
            if (rules.grid.isLazy() && search.bytes() > SearchRunner.MOST_BYTES) {
                throw LazyRepair.heapWouldFill();
            }
        }
        return search.ways;
    }

    /** Does some more, and returns how many ways that expanded, which are at most so many. */
    long advance(long budget) {
        if (search != null) {
            long done = search.advance(budget);
            isOver = search.isOver();
            return done;
        }
        if (check.advance()) {
            isOver = check.safeBelow() == Double.POSITIVE_INFINITY;
            search = isOver ? null : new BreathSearch(plain.rules);
        }
        return 0;
    }

    /** Returns whether the next step expands nothing. */
    boolean isChecking() {
        return search == null;
    }

    boolean isOver() {
        return isOver;
    }

    /**
     * Returns the field or, if the count is not over, as much of it as breath makes no difference to. A search that was stopped
     * has no time to find out how much that is, so it is left to the field's first use.
     */
    DistanceField field() {
        return !isOver ? plain.below(check::safeBelow) : search == null ? plain : plain.with(search.ways);
    }

    long bytes() {
        return check.bytes() + (search == null ? 0 : search.bytes());
    }
}
