package dev.voxwend.format;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** One case of a file: a grid, the way to move on it, and the queries to answer. Instances are immutable. */
public final class Problem {
    private final Grid grid;

    // Set only on a fresh copy, before it is returned.
    private Movement movement;
    private List<Query> queries;
    private List<PublishedCost> publishedCosts = List.of();
    private @Nullable String values;
    private boolean plane;
    private boolean booleans;
    private @Nullable IntFunction<int[]> picture;
    private @Nullable String openValues;
    private OptionalDouble threshold = OptionalDouble.empty();
    private @Nullable Geometry geometry;
    private Map<Double, Long> commonest = Map.of();
    private List<Cell> markedStarts = List.of();
    private List<Cell> markedGoals = List.of();
    private Map<Cell, String> cellNames = Map.of();
    private @Nullable Function<Cell, Optional<String>> missing;

    private Problem(Grid grid, Movement movement, List<Query> queries) {
        this.grid = grid;
        this.movement = movement;
        this.queries = queries;
    }

    /** Returns a problem. A bare map or volume has no queries. */
    public static Problem of(Grid grid, Movement movement, List<Query> queries) {
        return new Problem(grid, movement, CompactLists.queries(queries));
    }

    /** Adds the optimal costs that the file states, one for each query. */
    public Problem withPublishedCosts(List<PublishedCost> costs) {
        checkArgument(costs.size() == queries.size(), "%s costs for %s queries", costs.size(), queries.size());
        Problem copy = copy();
        copy.publishedCosts = CompactLists.costs(costs);
        return copy;
    }

    /** Adds a few words on the values that the grid was made from, such as {@code 0 (45%), 85 (30%), 170 (25%)}. */
    public Problem withValueSummary(String summary) {
        Problem copy = copy();
        copy.values = summary;
        return copy;
    }

    /**
     * Notes that the grid came from an array of two dimensions, so that it is written back in that shape.
     *
     * @throws IllegalArgumentException if the grid has more than one level
     */
    public Problem asPlane() {
        int levels = grid.bounds().sizeZ();
        checkArgument(levels == 1, "a plane has one level, not %s", levels);
        Problem copy = copy();
        copy.plane = true;
        return copy;
    }

    /**
     * Adds where the cells lie. Costs follow the movement's spacing, which this does not change.
     *
     * @since 1.1
     */
    public Problem withGeometry(Geometry place) {
        Problem copy = copy();
        copy.geometry = place;
        return copy;
    }

    /**
     * Replaces the movement, drops the published costs, and keeps all else.
     *
     * @since 1.1
     */
    public Problem withMovement(Movement way) {
        Problem copy = copy();
        copy.movement = way;
        copy.publishedCosts = List.of();
        return copy;
    }

    /**
     * Replaces the queries, drops the published costs, and keeps all else.
     *
     * @since 1.1
     */
    public Problem withQueries(List<Query> others) {
        Problem copy = copy();
        copy.queries = CompactLists.queries(others);
        copy.publishedCosts = List.of();
        return copy;
    }

    /**
     * Adds the commonest values that the grid was made from, each with its number of cells, commonest first.
     *
     * @since 1.1
     */
    public Problem withCommonestValues(Map<Double, Long> counts) {
        Problem copy = copy();
        copy.commonest = Collections.unmodifiableMap(new LinkedHashMap<>(counts));
        return copy;
    }

    /**
     * Adds the ends that the file marks, as a maze does. A user can then give one end and keep the other. The queries
     * stay as they are.
     *
     * @since 2.0
     */
    public Problem withMarks(List<Cell> starts, List<Cell> goals) {
        Problem copy = copy();
        copy.markedStarts = List.copyOf(starts);
        copy.markedGoals = List.copyOf(goals);
        return copy;
    }

    /**
     * Adds a way to tell the cells that the file does not hold from its walls. Both are blocked in the grid.
     *
     * @param cause gives for such a cell some words that follow "it is", such as {@code in chunk 3,0, which is missing}
     * @since 2.0
     */
    public Problem withMissingCells(Function<Cell, Optional<String>> cause) {
        Problem copy = copy();
        copy.missing = cause;
        return copy;
    }

    /**
     * Notes that the grid came from an array of true and false, of which either may be meant as open.
     *
     * @since 2.0
     */
    public Problem asBooleanArray() {
        Problem copy = copy();
        copy.booleans = true;
        return copy;
    }

    /**
     * Notes that the grid came from grey levels and not from a few labels, and where they part into dark and bright.
     *
     * @since 2.0
     */
    public Problem withSuggestedThreshold(double leastBright) {
        Problem copy = copy();
        copy.threshold = OptionalDouble.of(leastBright);
        return copy;
    }

    /**
     * Adds the picture that the grid was made from, for routes to be drawn over.
     *
     * @param rows gives for each y a new array with the colour of each x, as {@code 0xRRGGBB}
     * @since 2.0
     */
    public Problem withPicture(IntFunction<int[]> rows) {
        Problem copy = copy();
        copy.picture = rows;
        return copy;
    }

    /**
     * Notes the open values that the reader chose by itself, such as {@code 128..} for the light pixels of a picture.
     * No threshold is suggested then.
     *
     * @since 2.0
     */
    public Problem withOpenValues(String chosen) {
        Problem copy = copy();
        copy.openValues = chosen;
        copy.threshold = OptionalDouble.empty();
        return copy;
    }

    /** Returns the grid. */
    public Grid grid() {
        return grid;
    }

    /** Returns the format's own way to move. */
    public Movement movement() {
        return movement;
    }

    /** Returns the queries in the file's order. */
    public List<Query> queries() {
        return queries;
    }

    /** Returns the optimal cost of each query, or an empty list if the file states none. */
    public List<PublishedCost> publishedCosts() {
        return publishedCosts;
    }

    /** Returns which values a volume holds, to help a user who selected the wrong ones. */
    public Optional<String> valueSummary() {
        return Optional.ofNullable(values);
    }

    /** Returns whether the grid came from an array of two dimensions, rather than of three with a single level. */
    public boolean isPlane() {
        return plane;
    }

    /**
     * Returns where the cells lie, if the file says.
     *
     * @since 1.1
     */
    public Optional<Geometry> geometry() {
        return Optional.ofNullable(geometry);
    }

    /**
     * Returns a few of a volume's commonest values with their exact numbers of cells, commonest first. There are none if
     * the file is not a volume, and there may be none if its values nearly all differ.
     *
     * @since 1.1
     */
    public Map<Double, Long> commonestValues() {
        return commonest;
    }

    /**
     * Returns the cells that the file marks as starts, whether or not it marks a goal.
     *
     * @since 2.0
     */
    public List<Cell> markedStarts() {
        return markedStarts;
    }

    /**
     * Returns the cells that the file marks as goals, whether or not it marks a start.
     *
     * @since 2.0
     */
    public List<Cell> markedGoals() {
        return markedGoals;
    }

    /**
     * Returns why the file does not hold a cell, if it does not, as words that follow "it is".
     *
     * @since 2.0
     */
    public Optional<String> whyMissing(Cell cell) {
        return missing == null ? Optional.empty() : missing.apply(cell);
    }

    /** Returns whether {@link #whyMissing} is worth asking. */
    public boolean mayHaveMissingCells() {
        return missing != null;
    }

    /** Says what some cells are, where being open or blocked does not tell, for a picture to show. */
    public Problem withCellNames(Map<Cell, String> names) {
        Problem copy = copy();
        copy.cellNames = Collections.unmodifiableMap(new LinkedHashMap<>(names));
        return copy;
    }

    /** Returns the words for the cells that have been given some, such as {@code portal to 3,4,1}. */
    public Map<Cell, String> cellNames() {
        return cellNames;
    }

    /**
     * Returns whether the grid came from an array of true and false. Unless the options said otherwise, false is open.
     *
     * @since 2.0
     */
    public boolean isBooleanArray() {
        return booleans;
    }

    /**
     * Returns, for a scan or array of more than 16 values, the value from which its bright part begins, by Otsu's
     * method. Such a volume should be read {@linkplain ReadOptions#withOpenValues with its open values}, since it is
     * unlikely that 0 alone is meant.
     *
     * @since 2.0
     */
    public OptionalDouble suggestedThreshold() {
        return threshold;
    }

    /**
     * Returns the rows of the picture that the grid was made from, if it was.
     *
     * @since 2.0
     */
    public Optional<IntFunction<int[]>> picture() {
        return Optional.ofNullable(picture);
    }

    /**
     * Returns the open values if the reader chose them by itself, in place of 0.
     *
     * @since 2.0
     */
    public Optional<String> openValues() {
        return Optional.ofNullable(openValues);
    }

    private Problem copy() {
        Problem copy = new Problem(grid, movement, queries);
        copy.publishedCosts = publishedCosts;
        copy.values = values;
        copy.plane = plane;
        copy.booleans = booleans;
        copy.picture = picture;
        copy.openValues = openValues;
        copy.threshold = threshold;
        copy.geometry = geometry;
        copy.commonest = commonest;
        copy.markedStarts = markedStarts;
        copy.markedGoals = markedGoals;
        copy.missing = missing;
        copy.cellNames = cellNames;
        return copy;
    }

    /** Compares the grid, the movement and the queries, which are what decides the answers. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Problem that
                && grid.equals(that.grid)
                && movement.equals(that.movement)
                && queries.equals(that.queries);
    }

    @Override
    public int hashCode() {
        return Objects.hash(grid, movement, queries);
    }

    @Override
    public String toString() {
        return grid + ", " + movement + ", " + (queries.size() == 1 ? queries.get(0) : queries.size() + " queries");
    }
}
