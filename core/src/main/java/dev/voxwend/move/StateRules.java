package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link Movement} that depends on the route so far: the ready-made rules that it has, and your own.
 * Instances are immutable.
 *
 * @since 2.0
 */
public final class StateRules {
    static final StateRules NONE = new StateRules(Keys.NONE, new Breaks(0, 0), Turns.FREE, null, List.of());

    private final Keys keys;
    private final Breaks breaks;
    private final Turns turns;
    private final @Nullable Breath breath;
    private final List<StateRule> own;

    /** The rules that are in force. */
    final List<Tracker> trackers = new ArrayList<>();

    private StateRules(Keys keys, Breaks breaks, Turns turns, @Nullable Breath breath, List<StateRule> own) {
        this.keys = keys;
        this.breaks = breaks;
        this.turns = turns;
        this.breath = breath;
        this.own = own;
        if (!keys.keyByLock.isEmpty()) {
            trackers.add(keys);
        }
        if (breaks.most() > 0) {
            trackers.add(breaks);
        }
        if (turns.cost() > 0 || turns.isCounted()) {
            trackers.add(turns);
        }
        if (breath != null) {
            trackers.add(breath);
        }
        for (StateRule rule : own) {
            trackers.add(new OwnRule(rule));
        }
    }

    StateRules withKey(int key, int lock) {
        return new StateRules(keys.with(key, lock), breaks, turns, breath, own);
    }

    StateRules withBreaks(int most, double cost) {
        return new StateRules(keys, new Breaks(most, cost + 0.0), turns, breath, own);
    }

    StateRules withTurnCost(double cost) {
        return new StateRules(keys, breaks, new Turns(cost + 0.0, turns.most()), breath, own);
    }

    StateRules withMaxTurns(int most) {
        checkArgument(
                most >= 0 && most <= Turns.GREATEST_LIMIT,
                "the most turns must be 0 to %s, not %s",
                Turns.GREATEST_LIMIT,
                most);
        return new StateRules(keys, breaks, new Turns(turns.cost(), most), breath, own);
    }

    StateRules withBreath(int steps) {
        return new StateRules(keys, breaks, turns, new Breath(steps), own);
    }

    StateRules with(StateRule rule) {
        List<StateRule> more = new ArrayList<>(own);
        more.add(Objects.requireNonNull(rule));
        return new StateRules(keys, breaks, turns, breath, List.copyOf(more));
    }

    /** Returns whether there is no rule at all. */
    public boolean isEmpty() {
        return trackers.isEmpty();
    }

    /** Returns whether there is no rule but breath, which most routes never come up against. */
    public boolean isAtMostBreath() {
        return trackers.size() == (breath == null ? 0 : 1);
    }

    /** Returns, for the type of each lock, the type of its key, in the order in which they were given. */
    public Map<Integer, Integer> keyByLock() {
        return keys.keyByLock;
    }

    /** Returns the most walls that a route may break, which is often 0. */
    public int breaks() {
        return breaks.most();
    }

    /** Returns the cost that is added for each broken wall. */
    public double breakCost() {
        return breaks.cost();
    }

    /** Returns the cost that is added for each change of direction. */
    public double turnCost() {
        return turns.cost();
    }

    /** Returns the limit on changes of direction, if there is one. */
    public OptionalInt maxTurns() {
        return turns.isCounted() ? OptionalInt.of(turns.most()) : OptionalInt.empty();
    }

    /** Returns the most steps in a row with the head in water, if the agent breathes. */
    public OptionalInt breath() {
        return breath == null ? OptionalInt.empty() : OptionalInt.of(breath.steps());
    }

    /** Returns your own rules. */
    public List<StateRule> own() {
        return own;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StateRules that && trackers.equals(that.trackers);
    }

    @Override
    public int hashCode() {
        return trackers.hashCode();
    }

    @Override
    public String toString() {
        StringJoiner words = new StringJoiner(", ");
        trackers.forEach(tracker -> words.add(tracker.toString()));
        return words.toString();
    }
}
