package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The legal moves of a {@link Movement} on a {@link Grid}, with their costs. Every route is checked against this class,
 * and an algorithm that takes its moves from it supports every kind of movement. Threads may share an instance.
 */
public abstract class Moves {
    final Grid grid;
    final boolean cutsCorners;
    final boolean grazesCorners;
    final boolean unitCost;
    final Movement movement;
    private final boolean weighted;
    private final boolean meanWeights;
    private final double spacingX;
    private final double spacingY;
    private final double spacingZ;
    private volatile @Nullable Moves reversed;
    private volatile @Nullable SegmentMoves segments;

    /** The moves that these are built on, if any. */
    private final @Nullable Moves foundation;

    Moves(Grid grid, Movement movement) {
        this(grid, movement, null);
    }

    private Moves(Grid grid, Movement movement, @Nullable Moves foundation) {
        this.foundation = foundation;
        this.grid = grid;
        this.movement = movement;
        weighted = grid.isWeighted();
        meanWeights = movement.weightRule() == WeightRule.MEAN;
        cutsCorners = movement.corners() == Corners.CUT;
        grazesCorners = movement.corners() == Corners.GRAZE;
        unitCost = movement.hasUnitCost();
        spacingX = movement.spacing(Axis.X);
        spacingY = movement.spacing(Axis.Y);
        spacingZ = movement.spacing(Axis.Z);
    }

    /** Begins moves that are built on others. */
    Moves(Moves usual) {
        this(usual.grid, usual.movement, usual);
    }

    /** Applies a movement to a grid, apart from the rules with a memory, which {@link StateMoves} adds. */
    public static Moves on(Grid grid, Movement movement) {
        return withRulesAndLinks(usual(grid, movement), movement);
    }

    /** As {@link #on}, with the moves into and out of walls as well. */
    static Moves throughWalls(Grid grid, Movement movement) {
        return withRulesAndLinks(new BreakingMoves(usual(grid, movement), movement), movement);
    }

    private static Moves withRulesAndLinks(Moves plain, Movement movement) {
        Moves moves = plain;
        for (MoveRule rule : movement.rules()) {
            moves = new RuledMoves(moves, rule);
        }
        return movement.links().isEmpty() ? moves : new LinkedMoves(moves, movement.links());
    }

    private static Moves usual(Grid grid, Movement movement) {
        if (movement.up().isPresent()) {
            return new WalkingMoves(grid, movement);
        }
        return grid.hasTypes() && !movement.legend().isEmpty()
                ? new LegendFreeMoves(grid, movement, new CellTraits(movement))
                : new FreeMoves(grid, movement, 1);
    }

    /**
     * Returns the rules that these moves follow.
     *
     * @since 2.0
     */
    public final Movement movement() {
        return movement;
    }

    /** Returns whether the agent can be here: its body is open and, if it walks, it has something to stand on. */
    public abstract boolean canOccupy(int x, int y, int z);

    /** Gives the visitor the far end of every move out of a cell that the agent can occupy, always in the same order. */
    public abstract void forEachFrom(int x, int y, int z, Visitor visitor);

    /** Gives the visitor the far end of every move into a cell that the agent can occupy, always in the same order. */
    public abstract void forEachInto(int x, int y, int z, Visitor visitor);

    /** Returns the cost of one move out of a cell that the agent can occupy, or infinity if there is no such move. */
    public final double cost(int x, int y, int z, int toX, int toY, int toZ) {
        return costIfLegal(x, y, z, toX - x, toY - y, toZ - z);
    }

    /**
     * Returns what the agent does in a legal move.
     *
     * @since 1.1
     */
    public final StepKind kind(int x, int y, int z, int toX, int toY, int toZ) {
        return kindOf(x, y, z, toX - x, toY - y, toZ - z);
    }

    /**
     * Returns a cost that no move is below, which may be 0.
     *
     * @since 1.1
     */
    public final double minCost() {
        return leastCost();
    }

    /**
     * Returns a cost that no move is above, which may be infinity.
     *
     * @since 1.1
     */
    public final double maxCost() {
        return greatestCost();
    }

    /**
     * Returns these moves taken backwards, for a search that begins at the goal.
     *
     * @since 1.1
     */
    public final Moves reversed() {
        Moves known = reversed;
        if (known == null) {
            known = reverse();
            reversed = known;
        }
        return known;
    }

    /**
     * Returns whether the body can go straight from one cell to another and overlap no blocked cell on the way; touching
     * one is allowed. Under {@link Corners#CUT} it need only fit in each cell that the line between the two centres passes
     * through. The test is exact, and the same both ways. Gravity, costs, links and rules play no part, so
     * a walker asks {@link #canWalkStraight} instead.
     *
     * @since 1.1
     */
    public final boolean hasLineOfSight(Cell from, Cell to) {
        SegmentMoves straight = segments();
        return grid.bounds().contains(to)
                && straight.canOccupy(from.x(), from.y(), from.z())
                && straight.isClear(
                        from.x(), from.y(), from.z(), to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
    }

    /**
     * Returns whether a walker can go straight from one place to another, with ground or water under it all the way and
     * without a jump, a fall or a door. For an agent that does not walk, this is {@link #hasLineOfSight}.
     *
     * @since 2.0
     */
    public final boolean canWalkStraight(Cell from, Cell to) {
        WalkingMoves walker = walker();
        return walker == null ? hasLineOfSight(from, to) : StraightWalk.isPossible(this, walker.footing, from, to);
    }

    /**
     * Returns the cell that stands for an entity's exact position, as a game gives it: the middle of its soles, where
     * cell 0 reaches from 0 to 1. A walker in mid-air is placed where it would land, and one at the edge of a block on that
     * block. The answer is empty if the agent cannot be there.
     *
     * @since 2.0
     */
    public final Optional<Cell> placeOf(double x, double y, double z) {
        checkArgument(Double.isFinite(x + y + z), "a position must be finite");
        Box bounds = grid.bounds();
        if (!bounds.contains((int) Math.floor(x), (int) Math.floor(y), (int) Math.floor(z))) {
            return Optional.empty();
        }
        WalkingMoves walker = walker();
        if (walker != null) {
            return walker.whereabouts.placeOf(x, y, z);
        }
        // An agent that does not walk has no up of its own, so its soles are where games put them, along y.
        return placeOf(new Cell((int) Math.round(x - movement.agentSize(Axis.X) / 2.0), (int) Math.floor(y), (int)
                Math.round(z - movement.agentSize(Axis.Z) / 2.0)));
    }

    /**
     * Returns the cell that stands for a position in whole cells. That is the cell itself if the agent can occupy it. But
     * the feet of a walker on a slab or on farmland are in the cell under its place, and a carpet is in its place and not
     * under it; in both cases, either cell gives that place.
     *
     * @since 2.0
     */
    public final Optional<Cell> placeOf(Cell cell) {
        WalkingMoves walker = walker();
        return walker != null
                ? walker.whereabouts.placeOf(cell)
                : Optional.of(cell).filter(at -> canOccupy(at.x(), at.y(), at.z()));
    }

    /**
     * Returns how high a walker's feet are at a cell that it can occupy, as a coordinate along the axis that points up.
     * The answer is empty if the agent does not walk.
     *
     * @since 2.0
     */
    public final OptionalDouble feetHeight(int x, int y, int z) {
        WalkingMoves walker = walker();
        return walker == null ? OptionalDouble.empty() : OptionalDouble.of(walker.whereabouts.feetHeight(x, y, z));
    }

    /**
     * Returns a box that holds every cell at which an edit can change whether the agent can be there, or any move out
     * of the cell or into it. It may reach outside the grid. Links are not followed.
     *
     * @since 2.0
     */
    public final Box affectedBy(Box changed) {
        if (!movement.rules().isEmpty()) {
            // A user's rule may look at any cell.
            return grid.bounds();
        }
        WalkingMoves walker = walker();
        Cell move = walker == null ? new Cell(1, 1, 1) : walker.reach();
        Cell min = changed.min();
        Cell max = changed.max();
        return Box.between(
                withinReach(
                        min.x() - move.x() - movement.agentSize(Axis.X) + 1,
                        min.y() - move.y() - movement.agentSize(Axis.Y) + 1,
                        min.z() - move.z() - movement.agentSize(Axis.Z) + 1),
                withinReach(max.x() + move.x(), max.y() + move.y(), max.z() + move.z()));
    }

    /** Returns the nearest cell that a box can hold. */
    private static Cell withinReach(int x, int y, int z) {
        int far = 500_000_000;
        return new Cell(
                Math.max(-far, Math.min(far, x)), Math.max(-far, Math.min(far, y)), Math.max(-far, Math.min(far, z)));
    }

    /**
     * Returns the moves of any-angle routes: {@link #cost} allows any two cells with a {@linkplain #hasLineOfSight line of
     * sight}, and the visitors get only the 26 neighbours among those.
     *
     * @throws IllegalArgumentException naming what has no meaning along a straight line: walking, weights that differ, a
     *     legend's costs, links or move rules
     * @since 1.1
     */
    public final Moves anyAngle() {
        SegmentMoves straight = segments();
        checkArgument(straight.obstacle == null, "any-angle routes do not go with %s", straight.obstacle);
        return straight;
    }

    private SegmentMoves segments() {
        SegmentMoves known = this instanceof SegmentMoves self ? self : segments;
        if (known == null) {
            known = new SegmentMoves(grid, movement);
            segments = known;
        }
        return known;
    }

    /**
     * Returns the test and the estimate for a search toward a goal.
     *
     * @since 1.1
     */
    public final Target toward(Goal goal) {
        return targetOf(goal);
    }

    /**
     * Returns the nearest cell that the agent can occupy within a straight distance, after spacing. Of equally near ones
     * it is the first by level, row and column.
     *
     * @since 1.1
     */
    public final Optional<Cell> snap(Cell cell, double radius) {
        checkArgument(radius >= 0, "the distance to snap must be zero or more, not %s", radius);
        return Snapping.nearest(this, cell, radius);
    }

    /**
     * Returns a cost that no route across this offset is below. No move lowers it by more than the move's own cost, so
     * A* may use it without reopening cells. It does not shrink as any part of the offset moves away from zero.
     */
    public abstract double estimate(int dx, int dy, int dz);

    /** Returns the straight-line length of an offset, after spacing. */
    public final double length(int dx, int dy, int dz) {
        double x = dx * spacingX;
        double y = dy * spacingY;
        double z = dz * spacingZ;
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** Returns the walker's own moves, under any that are built on them, or null if the agent does not walk. */
    @Nullable
    WalkingMoves walker() {
        return foundation == null ? null : foundation.walker();
    }

    /** Returns whether the agent, at a cell that it can occupy, has no air. A free body's head is its highest corner. */
    public final boolean isHeadInWater(int x, int y, int z) {
        WalkingMoves walker = walker();
        if (walker != null) {
            return walker.whereabouts.isHeadInWater(x, y, z);
        }
        int type = grid.type(
                x + movement.agentSize(Axis.X) - 1,
                y + movement.agentSize(Axis.Y) - 1,
                z + movement.agentSize(Axis.Z) - 1);
        Meaning meaning = movement.legend().meaning(type).orElse(Meaning.OPEN);
        return meaning == Meaning.WATER || meaning == Meaning.BUBBLES;
    }

    /** Returns whether the agent can occupy a cell without being in a hazard, which it may only leave. */
    final boolean canRest(int x, int y, int z) {
        WalkingMoves walker = walker();
        return canOccupy(x, y, z) && (walker == null || !walker.whereabouts.isHarmful(x, y, z));
    }

    /** Returns the length that one move is priced by. */
    final double moveLength(int dx, int dy, int dz) {
        return unitCost ? 1 : length(dx, dy, dz);
    }

    /** Returns the factor on the length of a move between two cells. */
    final double weight(int x, int y, int z, int toX, int toY, int toZ) {
        if (!weighted) {
            return 1;
        }
        double entered = grid.weight(toX, toY, toZ);
        return meanWeights ? (grid.weight(x, y, z) + entered) / 2 : entered;
    }

    // A new kind of move overrides the first two of these. The rest claim nothing, and sharper ones make it faster.

    abstract double costIfLegal(int x, int y, int z, int dx, int dy, int dz);

    abstract StepKind kindOf(int x, int y, int z, int dx, int dy, int dz);

    double leastCost() {
        return 0;
    }

    double greatestCost() {
        return Double.POSITIVE_INFINITY;
    }

    /** Returns a number that no offset's estimate, divided by its straight length, is below. */
    double minCostPerLength() {
        return 0;
    }

    Target targetOf(Goal goal) {
        return goal.under(this);
    }

    Moves reverse() {
        return new ReversedMoves(this);
    }

    /** Receives moves, one call each. */
    @FunctionalInterface
    public interface Visitor {
        /** Takes the cell at the far end of a move, and the move's cost. */
        void visit(int x, int y, int z, double cost);
    }
}
