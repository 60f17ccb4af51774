package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Grid;
import java.util.Collections;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What each {@linkplain Grid#type type of cell} means to one mover, and what it costs. A type in the legend is what the
 * legend says, whether or not the grid has the cell open. Any other cell is just open or solid. Instances are immutable.
 *
 * <pre>{@code
 * Legend legend = Legend.empty().with(LAVA, Meaning.HAZARD).with(RIVER, Meaning.WATER, 2.5);
 * Movement zombie = walker.withLegend(legend);
 * Movement otter = zombie.withSwimming(true);
 * }</pre>
 *
 * @since 1.1
 */
public final class Legend {
    private static final Legend EMPTY = new Legend(Collections.emptySortedMap());

    private static final int MOST_LISTED = 16;

    private final SortedMap<Integer, Entry> entries;

    /** Movements are keys in maps, and a game's legend has a hundred entries. */
    private final int hash;

    private Legend(SortedMap<Integer, Entry> entries) {
        this.entries = entries;
        hash = entries.hashCode();
    }

    /** Returns the legend in which no type has a meaning. */
    public static Legend empty() {
        return EMPTY;
    }

    /**
     * Returns this legend with a meaning for a type, in place of any meaning and cost that it had. The type takes the
     * meaning's usual shape, except that a hazard keeps one that {@link #withShape} gave it.
     *
     * @param type 1 to {@link Grid#MAX_TYPE}
     */
    public Legend with(int type, Meaning meaning) {
        return with(type, entry(type, Objects.requireNonNull(meaning), OptionalDouble.empty()));
    }

    /**
     * Returns this legend with a meaning and a cost for a type. The cost multiplies that of each move on which the body
     * enters such a cell, with its head or in mid-fall too. Of several such cells, the dearest counts.
     *
     * @param cost between 1e-50 and 1e50
     * @throws IllegalArgumentException if the meaning is one that no body enters: solid, slab or fence
     */
    public Legend with(int type, Meaning meaning, double cost) {
        checkArgument(cost >= 1e-50 && cost <= 1e50, "a cost must be between 1e-50 and 1e50, not %s", cost);
        checkArgument(
                meaning != Meaning.SOLID && meaning != Meaning.SLAB && meaning != Meaning.FENCE,
                "%s takes no cost, because nothing enters it",
                meaning.name().toLowerCase(Locale.ROOT));
        return with(type, entry(type, meaning, OptionalDouble.of(cost)));
    }

    /**
     * Returns this legend with another shape for a type. A door or a gate has its shape only while it is shut.
     *
     * @throws IllegalArgumentException if the type has no meaning yet
     * @since 2.0
     */
    public Legend withShape(int type, Shape shape) {
        Entry entry = entries.get(type);
        if (entry == null) {
            throw new IllegalArgumentException("give type " + type + " a meaning before its shape");
        }
        return with(type, new Entry(entry.meaning, entry.cost, Objects.requireNonNull(shape)));
    }

    private Entry entry(int type, Meaning meaning, OptionalDouble cost) {
        Entry old = entries.get(type);
        return new Entry(meaning, cost, old != null && meaning == Meaning.HAZARD ? old.ownShape : null);
    }

    private Legend with(int type, Entry entry) {
        checkArgument(type >= 1 && type <= Grid.MAX_TYPE, "a type must be 1 to %s, not %s", Grid.MAX_TYPE, type);
        SortedMap<Integer, Entry> more = new TreeMap<>(entries);
        more.put(type, entry);
        return new Legend(more);
    }

    /** Returns the meaning of a type, if it has one. */
    public Optional<Meaning> meaning(int type) {
        Entry entry = entries.get(type);
        return entry == null ? Optional.empty() : Optional.of(entry.meaning);
    }

    /** Returns the cost of a type, if it was given one. */
    public OptionalDouble cost(int type) {
        Entry entry = entries.get(type);
        return entry == null ? OptionalDouble.empty() : entry.cost;
    }

    /**
     * Returns the shape of a type, if it has a meaning.
     *
     * @since 2.0
     */
    public Optional<Shape> shape(int type) {
        return Optional.ofNullable(entries.get(type))
                .map(entry -> entry.ownShape == null ? entry.meaning.usualShape() : entry.ownShape);
    }

    /** Returns whether no type has a meaning. */
    public boolean isEmpty() {
        return entries.isEmpty();
    }

    Iterable<Integer> types() {
        return entries.keySet();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Legend legend && entries.equals(legend.entries);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return entries.size() > MOST_LISTED ? "of " + entries.size() + " types" : entries.toString();
    }

    private record Entry(
            Meaning meaning, OptionalDouble cost, @Nullable Shape ownShape) {
        @Override
        public String toString() {
            return meaning.name().toLowerCase(Locale.ROOT)
                    + (cost.isPresent() ? ":" + cost.getAsDouble() : "")
                    + (ownShape == null ? "" : " " + ownShape);
        }
    }
}
