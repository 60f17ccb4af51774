package dev.voxwend.format;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/** What a user can say about how to read a file. A format ignores what does not apply to it. Instances are immutable. */
public final class ReadOptions {
    /** The kinds of option that a format may {@linkplain FormatProvider#readOptions honour}. More may be added. */
    public enum Kind {
        /** Which values or names are open. */
        OPEN_CELLS,
        /** Values as weights or speeds. */
        WEIGHTS,
        /** Types for values or names. */
        CELL_TYPES,
        /** One of several arrays in a file. */
        ARRAY,
        /** The type and size of bare samples. */
        RAW_SAMPLES,
        /** The map of a scenario. */
        MAP
    }

    /**
     * An end of a route, which a value or a character may {@linkplain #withEnd(String, End) mark}.
     *
     * @since 2.0
     */
    public enum End {
        /** Where the route may begin. */
        START,
        /** Where it may end. Of several goals, the nearest wins. */
        GOAL
    }

    // Set only on a fresh copy, before it is returned.
    private @Nullable DoublePredicate open;
    private boolean weights;
    private boolean inverted;
    private @Nullable Path map;
    private @Nullable String array;
    private @Nullable String rawType;
    private @Nullable Box rawSize;
    private @Nullable Set<String> openNames;
    private List<TypedValues> typedValues = List.of();
    private Map<String, Integer> typedNames = Map.of();
    private Map<DoublePredicate, End> endValues = Map.of();
    private Map<String, End> endNames = Map.of();
    private Consumer<String> warnings = warning -> {};

    private ReadOptions() {}

    /** Returns the defaults: the value 0 is open, a map is looked for beside its scenario, and warnings are dropped. */
    public static ReadOptions defaults() {
        return new ReadOptions();
    }

    /** Selects the values of a volume that are open. */
    public ReadOptions withOpenValues(DoublePredicate values) {
        ReadOptions copy = copy();
        copy.open = values;
        return copy;
    }

    /** Takes a volume's values as weights. Only finite positive ones are open, and of those only any selected. */
    public ReadOptions withWeights() {
        ReadOptions copy = copy();
        copy.weights = true;
        return copy;
    }

    /** Names the map of a scenario, in place of the one that the scenario names. */
    public ReadOptions withMap(Path file) {
        ReadOptions copy = copy();
        copy.map = file;
        return copy;
    }

    /** Sends warnings, one line each, to a consumer. */
    public ReadOptions withWarnings(Consumer<String> consumer) {
        ReadOptions copy = copy();
        copy.warnings = consumer;
        return copy;
    }

    /**
     * Takes a volume's values as speeds: as {@link #withWeights}, but a weight is 1 / value.
     *
     * @since 1.1
     */
    public ReadOptions withInvertedWeights() {
        ReadOptions copy = copy();
        copy.weights = true;
        copy.inverted = true;
        return copy;
    }

    /**
     * Chooses one of several arrays in a file: by its name in an {@code .npz}, or by its number, from 1, in a TIFF.
     * With {@code all}, every page of a TIFF or slice of a folder is a level, whatever the files call it.
     *
     * @since 1.1
     */
    public ReadOptions withArray(String name) {
        ReadOptions copy = copy();
        copy.array = name;
        return copy;
    }

    /**
     * Describes a file of bare samples by their NumPy type, such as {@code uint8} or {@code >f4}, and its size.
     *
     * @since 1.1
     */
    public ReadOptions withRawSamples(String type, Box size) {
        ReadOptions copy = copy();
        copy.rawType = type;
        copy.rawSize = size;
        return copy;
    }

    /**
     * Selects the cells that are open by name, in a format whose cells have names, such as blocks.
     *
     * @since 1.1
     */
    public ReadOptions withOpenNames(Set<String> names) {
        ReadOptions copy = copy();
        copy.openNames = Collections.unmodifiableSet(new LinkedHashSet<>(names));
        return copy;
    }

    /**
     * Gives a {@linkplain Grid#type type} to the cells of a volume that have these values. It neither opens nor blocks
     * them. Where several calls select a value, the last counts.
     *
     * @throws IllegalArgumentException unless the type is from 1 to {@link Grid#MAX_TYPE}
     * @since 1.1
     */
    public ReadOptions withType(DoublePredicate values, int type) {
        ReadOptions copy = copy();
        copy.typedValues = new ArrayList<>(typedValues);
        copy.typedValues.add(new TypedValues(values, checkedType(type)));
        return copy;
    }

    /**
     * Gives a {@linkplain Grid#type type} to the cells of this name, such as a character of a maze or a kind of block.
     *
     * @throws IllegalArgumentException unless the type is from 1 to {@link Grid#MAX_TYPE}
     * @since 1.1
     */
    public ReadOptions withType(String name, int type) {
        ReadOptions copy = copy();
        copy.typedNames = new LinkedHashMap<>(typedNames);
        copy.typedNames.put(name, checkedType(type));
        return copy;
    }

    /** Opens the cells of a volume that have these values, and makes them an end. Formats with cell types read it. */
    public ReadOptions withEnd(DoublePredicate values, End end) {
        ReadOptions copy = copy();
        copy.endValues = new LinkedHashMap<>(endValues);
        copy.endValues.put(values, end);
        return copy;
    }

    /** Opens the cells of a maze that show this character, and makes them an end. */
    public ReadOptions withEnd(String name, End end) {
        ReadOptions copy = copy();
        copy.endNames = new LinkedHashMap<>(endNames);
        copy.endNames.put(name, end);
        return copy;
    }

    /** Returns whether any value or character has been made an end. */
    public boolean hasEnds() {
        return !endValues.isEmpty() || !endNames.isEmpty();
    }

    /** Returns the end that a volume's value marks, if any. Where several calls select it, the last counts. */
    public Optional<End> endOf(double value) {
        End end = null;
        for (Map.Entry<DoublePredicate, End> marking : endValues.entrySet()) {
            end = marking.getKey().test(value) ? marking.getValue() : end;
        }
        return Optional.ofNullable(end);
    }

    /** Returns the end that a maze's character marks, if any. */
    public Optional<End> endOf(String name) {
        return Optional.ofNullable(endNames.get(name));
    }

    /**
     * Returns the names of the open cells, if the user selected any.
     *
     * @since 1.1
     */
    public Optional<Set<String>> openNames() {
        return Optional.ofNullable(openNames);
    }

    /**
     * Returns whether any values of a volume have been given a type.
     *
     * @since 1.1
     */
    public boolean hasTypedValues() {
        return !typedValues.isEmpty();
    }

    /**
     * Returns the type of a cell of a volume with this value, or 0 for none.
     *
     * @since 1.1
     */
    public int typeOf(double value) {
        for (int i = typedValues.size() - 1; i >= 0; i--) {
            if (typedValues.get(i).values().test(value)) {
                return typedValues.get(i).type();
            }
        }
        return 0;
    }

    /**
     * Returns the type of a cell of this name, or 0 for none.
     *
     * @since 1.1
     */
    public int typeOf(String name) {
        return typedNames.getOrDefault(name, 0);
    }

    /**
     * Returns the names that have been given a type.
     *
     * @since 1.1
     */
    public Set<String> typedNames() {
        return Collections.unmodifiableSet(typedNames.keySet());
    }

    /** Returns whether a cell of a volume with this value is open. */
    public boolean isOpen(double value) {
        if (!endValues.isEmpty() && endOf(value).isPresent()) {
            return true;
        }
        if (weights) {
            return value > 0 && value < Double.POSITIVE_INFINITY && (open == null || open.test(value));
        }
        return open == null ? value == 0 : open.test(value);
    }

    /** Returns whether a volume's values are weights. */
    public boolean readsWeights() {
        return weights;
    }

    /**
     * Returns the weight of an open cell of a volume with this value.
     *
     * @since 1.1
     */
    public double weightOf(double value) {
        return !weights ? 1 : inverted ? 1 / value : value;
    }

    /**
     * Returns the array that the user chose.
     *
     * @since 1.1
     */
    public Optional<String> array() {
        return Optional.ofNullable(array);
    }

    /**
     * Returns the NumPy type of bare samples.
     *
     * @since 1.1
     */
    public Optional<String> rawType() {
        return Optional.ofNullable(rawType);
    }

    /**
     * Returns the size of a volume of bare samples.
     *
     * @since 1.1
     */
    public Optional<Box> rawSize() {
        return Optional.ofNullable(rawSize);
    }

    /** Returns the map that the user named. */
    public Optional<Path> map() {
        return Optional.ofNullable(map);
    }

    /** Returns whether an option of this kind has been set. */
    public boolean has(Kind kind) {
        return switch (kind) {
            case OPEN_CELLS -> open != null || openNames != null;
            case WEIGHTS -> weights;
            case CELL_TYPES -> !typedValues.isEmpty() || !typedNames.isEmpty();
            case ARRAY -> array != null;
            case RAW_SAMPLES -> rawType != null;
            case MAP -> map != null;
        };
    }

    /** Tells the user of something that was passed over, beginning with its place in the input. */
    public void warn(String message) {
        warnings.accept(message);
    }

    private ReadOptions copy() {
        ReadOptions copy = new ReadOptions();
        copy.open = open;
        copy.weights = weights;
        copy.inverted = inverted;
        copy.map = map;
        copy.array = array;
        copy.rawType = rawType;
        copy.rawSize = rawSize;
        copy.openNames = openNames;
        copy.typedValues = typedValues;
        copy.typedNames = typedNames;
        copy.endValues = endValues;
        copy.endNames = endNames;
        copy.warnings = warnings;
        return copy;
    }

    private static int checkedType(int type) {
        if (type < 1 || type > Grid.MAX_TYPE) {
            throw new IllegalArgumentException("a cell's type must be 1 to " + Grid.MAX_TYPE + ", not " + type);
        }
        return type;
    }

    private record TypedValues(DoublePredicate values, int type) {}
}
