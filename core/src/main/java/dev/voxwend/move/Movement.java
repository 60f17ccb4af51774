package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rules for moving, apart from any grid. A move costs its straight-line length, after spacing, times the weight of
 * the cell that it enters. Instances are immutable.
 *
 * <pre>{@code
 * Movement drone = Movement.neighbours(26).withSpacing(4, 4, 40);
 * Movement mob = Movement.neighbours(26).withAgent(1, 2, 1).withWalking(Axis.Y, 1, 3);
 * }</pre>
 */
public final class Movement {
    private static final int LONGEST_REACH = 1024;

    private static final Movement FACES = new Movement(new MovementSettings());

    private final MovementSettings settings;

    private Movement(MovementSettings settings) {
        this.settings = settings;
    }

    /** Returns the judges' rules: a one-cell agent steps to the six face neighbours, at a cost of 1. */
    public static Movement faces() {
        return FACES;
    }

    /**
     * Returns the rules of a one-cell agent that avoids corners, in a grid of unit cubes.
     *
     * @param count 6 to move across faces, 18 across edges too, 26 across corners too; on a single level these give 4,
     *     8 and 8 moves
     */
    public static Movement neighbours(int count) {
        return count == 6 ? FACES : FACES.withNeighbours(count);
    }

    /** Returns these rules with 6, 18 or 26 neighbours. */
    public Movement withNeighbours(int count) {
        checkArgument(count == 6 || count == 18 || count == 26, "moves must be 6, 18 or 26, not %s", count);
        MovementSettings changed = settings.copy();
        changed.neighbours = count;
        return new Movement(changed);
    }

    /** Returns these rules with corners avoided or cut. */
    public Movement withCorners(Corners rule) {
        MovementSettings changed = settings.copy();
        changed.corners = Objects.requireNonNull(rule);
        return new Movement(changed);
    }

    /** Returns these rules for cells with these edge lengths, each between 1e-50 and 1e50. */
    public Movement withSpacing(double x, double y, double z) {
        double[] lengths = {x, y, z};
        for (double length : lengths) {
            checkArgument(length >= 1e-50 && length <= 1e50, "spacing must be between 1e-50 and 1e50, not %s", length);
        }
        MovementSettings changed = settings.copy();
        changed.spacing = List.of(x, y, z);
        return new Movement(changed);
    }

    /**
     * Returns these rules for an agent of this many cells a side, up to 1024. Its position is its lowest corner, whose
     * cell also gives the weight, and its whole body must be open wherever a single cell would have to be.
     */
    public Movement withAgent(int x, int y, int z) {
        int[] sides = {x, y, z};
        for (int side : sides) {
            checkArgument(side >= 1 && side <= LONGEST_REACH, "an agent's side must be 1 to 1024 cells, not %s", side);
        }
        MovementSettings changed = settings.copy();
        changed.agent = new Cell(x, y, z);
        boolean isAsTall = settings.up == null || settings.up.pick(x, y, z) == agentSize(settings.up);
        changed.heights = isAsTall ? settings.heights : settings.heights.fillingItsCells();
        return new Movement(changed);
    }

    /**
     * Returns these rules under gravity. The agent stands where its body is open and a cell under it is blocked, or on
     * the grid's floor. A move goes to one of 4 neighbouring columns, or of 8 with diagonals. It rises in the old column
     * or falls in the new one, and needs the room for that, so a route may be one-way.
     *
     * @param upward the axis that points against gravity
     * @param maxClimb the most cells that one move rises, up to 1024
     * @param maxDrop the most cells that one move falls, up to 1024
     */
    public Movement withWalking(Axis upward, int maxClimb, int maxDrop) {
        checkArgument(maxClimb >= 0 && maxClimb <= LONGEST_REACH, "climb must be 0 to 1024 cells, not %s", maxClimb);
        checkArgument(maxDrop >= 0 && maxDrop <= LONGEST_REACH, "drop must be 0 to 1024 cells, not %s", maxDrop);
        MovementSettings changed = settings.copy();
        changed.standAlong(Objects.requireNonNull(upward));
        changed.heights = maxClimb == climb() ? settings.heights : settings.heights.climbing(maxClimb);
        changed.climb = maxClimb;
        changed.drop = maxDrop;
        return new Movement(changed);
    }

    /**
     * Returns these rules for a walker with true measures, in sixteenths of a cell. They replace its height and its
     * climb in whole cells. A later {@link #withWalking} keeps them, and stands the body along the new axis; a
     * later {@link #withAgent} keeps the body's true height only if it gives as many cells.
     *
     * @param body how tall it is
     * @param step the most that it rises without a jump; such a move is a {@link StepKind#WALK}
     * @param jump the most that it rises in one move
     * @throws IllegalStateException unless these rules are a walker's
     */
    public Movement withHeights(int body, int step, int jump) {
        checkArgument(Math.max(body, jump) <= Shape.CELL * LONGEST_REACH, "a height must be at most 1024 cells");
        MovementSettings changed = settings.copy();
        changed.setHeights(body, step, jump);
        return new Movement(changed);
    }

    /** Returns these rules for an agent that can, or cannot, do something. */
    public Movement withAbility(Ability ability, boolean can) {
        MovementSettings changed = settings.copy();
        changed.setAbility(ability, can);
        return new Movement(changed);
    }

    /** Returns these rules with another choice of the weight that a move pays. */
    public Movement withWeightRule(WeightRule rule) {
        MovementSettings changed = settings.copy();
        changed.weightRule = Objects.requireNonNull(rule);
        return new Movement(changed);
    }

    /** Returns these rules with these links, in place of any that they had. */
    public Movement withLinks(Collection<Link> links) {
        MovementSettings changed = settings.copy();
        changed.links = List.copyOf(links);
        return new Movement(changed);
    }

    /**
     * Returns these rules with one more of your own. It sees the moves as earlier rules left them, and not the links.
     */
    public Movement withRule(MoveRule rule) {
        MovementSettings changed = settings.copy();
        changed.rules = Stream.concat(settings.rules.stream(), Stream.of(Objects.requireNonNull(rule)))
                .toList();
        return new Movement(changed);
    }

    /** Returns these rules with a meaning for the grid's types of cell, in place of any legend that they had. */
    public Movement withLegend(Legend legend) {
        MovementSettings changed = settings.copy();
        changed.legend = Objects.requireNonNull(legend);
        return new Movement(changed);
    }

    /** Returns these rules for an agent that does, or does not, enter {@linkplain Meaning#WATER water}. */
    public Movement withSwimming(boolean swims) {
        return withAbility(Ability.SWIM, swims);
    }

    /** Returns these rules for an agent that does, or does not, open {@linkplain Meaning#DOOR doors}, gates and trapdoors. */
    public Movement withDoors(boolean opens) {
        return withAbility(Ability.OPEN_DOORS, opens).withAbility(Ability.OPEN_GATES, opens);
    }

    /**
     * Returns these rules for a walker that may cross up to this many floorless columns, 0 to 1024, along an axis in one
     * move. It needs a cell of extra headroom, and lands level or within its drop. This has no effect without walking.
     */
    public Movement withJump(int columns) {
        checkArgument(columns >= 0 && columns <= LONGEST_REACH, "jump must be 0 to 1024 cells, not %s", columns);
        MovementSettings changed = settings.copy();
        changed.jump = columns;
        return new Movement(changed);
    }

    /** Returns these rules with a cost, 0 to 1e50, added for each cell that a walker falls. */
    public Movement withFallCost(double cost) {
        checkArgument(cost >= 0 && cost <= 1e50, "the fall cost must be between 0 and 1e50, not %s", cost);
        MovementSettings changed = settings.copy();
        changed.fallCost = cost + 0.0;
        return new Movement(changed);
    }

    /** Returns these rules with every move of length 1, diagonals too, whatever the spacing. Weights still count. */
    public Movement withUnitCost(boolean unit) {
        MovementSettings changed = settings.copy();
        changed.unitCost = unit;
        return new Movement(changed);
    }

    /** Returns these rules with one more of your own that has a memory. A move must be allowed by all of them. */
    public Movement withStateRule(StateRule rule) {
        return with(stateRules().with(rule));
    }

    /**
     * Returns these rules with one more key and its lock, each a {@linkplain dev.voxwend.grid.Grid#type type} of open cell. A key is picked
     * up on entering its cell and never used up, and until then its locks are walls. There may be 63 kinds.
     */
    public Movement withKey(int keyType, int lockType) {
        return with(stateRules().withKey(keyType, lockType));
    }

    /**
     * Returns these rules for an agent that may enter so many blocked cells, across their faces, each at a cost on top
     * of the move's. A solver refuses this for an agent that walks or is larger than a cell.
     */
    public Movement withBreaks(int walls, double cost) {
        return with(stateRules().withBreaks(walls, cost));
    }

    /** Returns these rules with a cost, 0 to 1e50, added for each change of direction. */
    public Movement withTurnCost(double cost) {
        return with(stateRules().withTurnCost(cost));
    }

    /** Returns these rules for routes that change direction at most so often. */
    public Movement withMaxTurns(int turns) {
        return with(stateRules().withMaxTurns(turns));
    }

    /** Returns these rules for an agent that takes at most so many steps in a row with its head in water. */
    public Movement withBreath(int steps) {
        return with(stateRules().withBreath(steps));
    }

    /** Returns these rules without any that has a memory: no keys, broken walls, rules on turns, breath or your own. */
    public Movement withoutStateRules() {
        return stateRules().isEmpty() ? this : with(StateRules.NONE);
    }

    private Movement with(StateRules rules) {
        MovementSettings changed = settings.copy();
        changed.stateRules = rules;
        return new Movement(changed);
    }

    /** Returns the rules that have a memory, which are often none. */
    public StateRules stateRules() {
        return settings.stateRules;
    }

    /** Returns whether every move has length 1. */
    public boolean hasUnitCost() {
        return settings.unitCost;
    }

    /** Returns 6, 18 or 26. */
    public int neighbourCount() {
        return settings.neighbours;
    }

    /** Returns the rule for diagonal moves. */
    public Corners corners() {
        return settings.corners;
    }

    /** Returns a cell's edge length along an axis. */
    public double spacing(Axis axis) {
        return settings.spacing.get(axis.pick(0, 1, 2));
    }

    /** Returns whether any edge length is other than 1. */
    public boolean hasSpacing() {
        return spacing(Axis.X) != 1 || spacing(Axis.Y) != 1 || spacing(Axis.Z) != 1;
    }

    /** Returns the agent's size in cells along an axis. */
    public int agentSize(Axis axis) {
        return axis.pick(settings.agent.x(), settings.agent.y(), settings.agent.z());
    }

    /** Returns whether the agent is more than one cell. */
    public boolean hasLargeAgent() {
        return !settings.agent.equals(new Cell(1, 1, 1));
    }

    /** Returns the axis that points up if the agent walks, and nothing if it moves freely. */
    public Optional<Axis> up() {
        return Optional.ofNullable(settings.up);
    }

    /** Returns the most cells that a walker rises in one move. */
    public int climb() {
        return settings.climb;
    }

    /** Returns how tall a walker is, in sixteenths of a cell, or 0 if the agent does not walk. */
    public int bodyHeight() {
        return settings.up == null ? 0 : Shape.CELL * agentSize(settings.up) - settings.heights.spare();
    }

    /** Returns the most sixteenths of a cell that a walker rises without a jump, or 0 if that was never set. */
    public int stepHeight() {
        return settings.heights.step();
    }

    /** Returns the most sixteenths of a cell that a walker rises in one move. */
    public int jumpHeight() {
        return Shape.CELL * climb() + settings.heights.extraJump();
    }

    /** Returns whether the agent has an ability. */
    public boolean can(Ability ability) {
        return settings.abilities.contains(ability);
    }

    /** Returns the most cells that a walker falls in one move. */
    public int drop() {
        return settings.drop;
    }

    /** Returns the rule for the weight that a move pays. */
    public WeightRule weightRule() {
        return settings.weightRule;
    }

    /** Returns the links, which are often none. */
    public List<Link> links() {
        return settings.links;
    }

    /** Returns the user's own rules, in the order in which they apply. */
    public List<MoveRule> rules() {
        return settings.rules;
    }

    /** Returns what the types of cell mean, which is often nothing. */
    public Legend legend() {
        return settings.legend;
    }

    /** Returns whether the agent enters water. */
    public boolean swims() {
        return can(Ability.SWIM);
    }

    /** Returns whether the agent opens doors. */
    public boolean opensDoors() {
        return can(Ability.OPEN_DOORS);
    }

    /** Returns the most floorless columns that a walker crosses in one move. */
    public int jump() {
        return settings.jump;
    }

    /** Returns the cost that is added for each cell that a walker falls. */
    public double fallCost() {
        return settings.fallCost;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof Movement that && settings.values().equals(that.settings.values()));
    }

    @Override
    public int hashCode() {
        return settings.values().hashCode();
    }

    @Override
    public String toString() {
        return settings.toString();
    }
}
