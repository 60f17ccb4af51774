package dev.voxwend.search;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.ChunkNotLoadedException;
import dev.voxwend.internal.atlas.AtlasReader;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StateMoves;
import dev.voxwend.move.States;
import dev.voxwend.move.StepKind;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A sequence of legal moves and its cost. Instances are immutable. */
public final class Route {
    private final RouteCells cells;

    /** The kind of each step, or the one kind that they all have. */
    private final StepKind[] kinds;

    /** The height of the feet at each cell, or none if the agent does not walk. */
    private final double[] feet;

    private final boolean anyAngle;
    private final double cost;
    private final States states;
    private final Movement movement;

    /** Made when first needed. Threads that race only make it twice, since it never changes. */
    private @Nullable RouteReach reach;

    private Route(RouteCells cells, Steps steps, Movement movement, boolean anyAngle) {
        this.anyAngle = anyAngle;
        this.cells = cells;
        this.movement = movement;
        kinds = steps.kinds;
        feet = steps.feet;
        cost = steps.cost;
        states = States.none();
    }

    private Route(Route plain, States states) {
        anyAngle = plain.anyAngle;
        cells = plain.cells;
        kinds = plain.kinds;
        feet = plain.feet;
        cost = plain.cost + states.extraCost();
        this.states = states;
        movement = plain.movement;
    }

    /** Returns this route, which has no states yet, with those that the rules gave it and the cost that they added. */
    Route with(States replayed) {
        return new Route(this, replayed);
    }

    /** Returns the beginning of this route, under the moves that it was found by. */
    Route firstCells(int count, Moves moves) {
        int[] coordinates = cells.coordinates();
        Trail trail = new Trail();
        for (int i = 3 * count - 3; i >= 0; i -= 3) {
            trail.add(coordinates[i], coordinates[i + 1], coordinates[i + 2]);
        }
        return Objects.requireNonNull(along(trail, moves, anyAngle));
    }

    /** Checks and prices a trail, whose route is null if it has no cell or an illegal move. */
    static @Nullable Route along(Trail trail, Moves usual, boolean anyAngle) {
        if (trail.isEmpty()) {
            return null;
        }
        RouteCells cells = trail.cells();
        Steps steps = Steps.along(cells, anyAngle ? usual.anyAngle() : usual);
        return steps == null ? null : new Route(cells, steps, usual.movement(), anyAngle);
    }

    /** As {@link #along(Trail, Moves, boolean)}, by compiled moves. State rules will then need the chunks on the way. */
    static @Nullable Route along(Trail trail, AtlasReader compiled, Moves moves, boolean hasStateRules) {
        int[] at = trail.forward();
        Steps steps = Steps.along(at, compiled);
        if (hasStateRules) {
            compiled.lendChunksAlong(at);
        }
        return steps == null ? null : new Route(new RouteCells(at), steps, moves.movement(), false);
    }

    /** Returns a route that has only cells and a cost. It is for mending, and must never reach a user. */
    static Route unchecked(int[] at, double cost, Moves moves) {
        return new Route(new RouteCells(at), Steps.unknown(cost), moves.movement(), false);
    }

    /**
     * Returns how high a walker's feet are at one of the {@link #cells}, as a coordinate along the axis that points up:
     * 64.5 on a slab in cell 64.
     *
     * @throws IllegalStateException if the agent does not walk
     * @since 2.0
     */
    public double feetHeight(int index) {
        if (feet.length == 0) {
            throw new IllegalStateException("only a walker's route has feet heights");
        }
        return feet[Objects.checkIndex(index, feet.length)];
    }

    /** Returns every cell in order, both ends included, or an any-angle route's corners. The list cannot be changed. */
    public List<Cell> cells() {
        return new Cells();
    }

    /** Returns the first cell. */
    public Cell start() {
        return cells.start;
    }

    /** Returns the last cell. */
    public Cell end() {
        return cells.end;
    }

    /** Returns the number of moves, one less than the number of cells. */
    public int steps() {
        return cells.steps;
    }

    /** Returns the sum of the moves' costs, with whatever state rules have added to them. */
    public double cost() {
        return cost;
    }

    /**
     * Returns what the route remembers at each cell, under {@linkplain Movement#stateRules state rules} or with waypoints.
     *
     * @since 2.0
     */
    public States states() {
        return states;
    }

    /**
     * Returns the sum of the moves' straight lengths, after spacing and without weights.
     *
     * @since 1.1
     */
    public double length() {
        return IntStream.range(0, steps()).mapToDouble(this::lengthOfStep).sum();
    }

    /**
     * Returns how often the direction changes from one step to the next. A longer step that goes straight on, such as a
     * jump, is no turn, and nor is waiting.
     *
     * @since 1.1
     */
    public int turns() {
        int[] moving = IntStream.range(0, steps())
                .filter(step -> lengthOfStep(step) > 0)
                .toArray();
        return (int) IntStream.range(1, moving.length)
                .filter(i -> differInDirection(moving[i - 1], moving[i]))
                .count();
    }

    private double lengthOfStep(int step) {
        double x = movement.spacing(Axis.X) * change(step, 0);
        double y = movement.spacing(Axis.Y) * change(step, 1);
        double z = movement.spacing(Axis.Z) * change(step, 2);
        return Math.sqrt(x * x + y * y + z * z);
    }

    /**
     * Returns what the agent does in each step, as the world was when the route was found. Step {@code n} leads from
     * cell {@code n} to the next. The list cannot be changed.
     *
     * @since 1.1
     */
    public List<StepKind> kinds() {
        return kinds.length == 1
                ? Collections.nCopies(steps(), kinds[0])
                : Collections.unmodifiableList(Arrays.asList(kinds));
    }

    /**
     * Returns the cells that a follower steers for: both ends, and each cell where the direction or the kind of step
     * changes. A jump, a link, a broken wall or a rule's own move is never merged with the next.
     *
     * @since 1.1
     */
    public List<Waypoint> waypoints() {
        List<StepKind> all = kinds();
        List<Waypoint> waypoints = new ArrayList<>();
        for (int step = 0; step <= steps(); step++) {
            if (step == 0
                    || step == steps()
                    || differInDirection(step - 1, step)
                    || !continues(all.get(step - 1), all.get(step))) {
                waypoints.add(new Waypoint(cell(step), step));
            }
        }
        return Collections.unmodifiableList(waypoints);
    }

    private boolean differInDirection(int step, int later) {
        long before = 0;
        long after = 0;
        for (int axis = 0; axis < 3; axis++) {
            before += Math.abs(change(step, axis));
            after += Math.abs(change(later, axis));
        }
        // Two steps have one direction if each axis has the same share of both.
        for (int axis = 0; axis < 3; axis++) {
            if (change(step, axis) * after != change(later, axis) * before) {
                return true;
            }
        }
        return false;
    }

    private int change(int step, int axis) {
        int[] coordinates = cells.coordinates();
        return coordinates[3 * step + 3 + axis] - coordinates[3 * step + axis];
    }

    private static boolean continues(StepKind before, StepKind after) {
        return before.equals(after)
                && !List.of(StepKind.JUMP, StepKind.LINK, StepKind.RULE, StepKind.BREAK)
                        .contains(after);
    }

    /**
     * Returns whether an agent that has taken this many steps can still take the rest, though perhaps at another cost.
     * It tests only those moves, so it is far quicker than a search, and it does not notice a new short cut.
     *
     * @param moves from {@link Moves#on}, with the edited grid. Those of a lazy world may be kept as it changes
     * @throws IndexOutOfBoundsException unless {@code step} is from 0 to {@link #steps}
     * @throws ChunkNotLoadedException if the answer rests on cells of a lazy world that are not loaded
     * @since 1.1
     */
    public boolean isLegalFrom(int step, Moves moves) {
        int[] at = cells.coordinates();
        int first = 3 * Objects.checkIndex(step, steps() + 1);
        StateMoves rules = StateMoves.on(moves);
        Moves now = anyAngle ? moves.anyAngle() : rules.moves();
        boolean legal = now.canOccupy(at[first], at[first + 1], at[first + 2]);
        for (int i = first + 3; legal && i < at.length; i += 3) {
            legal = now.cost(at[i - 3], at[i - 2], at[i - 1], at[i], at[i + 1], at[i + 2]) < Double.POSITIVE_INFINITY;
        }
        return legal && (rules.isEmpty() || rules.allowRest(cells(), states, step));
    }

    /**
     * Returns whether an edit of the cells in a box can have broken this route or changed its cost. It reads no grid and
     * takes nanoseconds, so a game can ask it of every route for every edit, and call {@link #isLegalFrom} only for those
     * that say yes. Under a rule of your own, which may read any cell, it always says yes.
     *
     * @since 2.0
     */
    public boolean isTouchedBy(Box changed) {
        RouteReach known = reach;
        if (known == null) {
            known = new RouteReach(cells.coordinates(), movement);
            reach = known;
        }
        return known.meets(changed);
    }

    private Cell cell(int index) {
        int[] coordinates = cells.coordinates();
        return new Cell(coordinates[3 * index], coordinates[3 * index + 1], coordinates[3 * index + 2]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Route route
                && cost == route.cost
                && Arrays.equals(cells.coordinates(), route.cells.coordinates());
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(cells.coordinates());
    }

    @Override
    public String toString() {
        return start() + " to " + end() + " in " + steps() + " steps, cost " + cost;
    }

    /**
     * A cell of a route that a follower steers for.
     *
     * @param cell where it is
     * @param step how many steps lead to it, which is also the index of the step that leaves it
     * @since 1.1
     */
    public record Waypoint(Cell cell, int step) {}

    private final class Cells extends AbstractList<Cell> implements RandomAccess {
        @Override
        public Cell get(int index) {
            return cell(Objects.checkIndex(index, size()));
        }

        @Override
        public int size() {
            return steps() + 1;
        }
    }
}
