package dev.voxwend.move;

import static dev.voxwend.move.Shape.CELL;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Shape.Side;
import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * What each type of cell does to one mover, packed in a long: flags in the low half, and heights in sixteenths above
 * them. The traits of several cells {@linkplain #merge merge}, so a wide body is asked about just as a single cell is.
 * Plain air has none.
 */
final class CellTraits {
    /** A mover that does not walk cannot be in the cell. */
    static final int OBSTACLE = 1;

    static final int HAZARD = 1 << 1;
    /** A hazard with a solid part, which also hurts whoever stands on it. */
    static final int HOT_FLOOR = 1 << 2;
    /** A hazard with a solid part and a cost, which whoever stands on it pays. */
    static final int DEAR_FLOOR = 1 << 3;
    /** Water that the mover enters, to swim or to wade. */
    static final int WATER = 1 << 4;

    static final int SWUM = 1 << 5;
    static final int RISING = 1 << 6;
    /** A ladder that the mover climbs. */
    static final int LADDER = 1 << 7;
    /** The mover must open the cell to be in it. */
    static final int DOOR = 1 << 8;
    /** The cell's panels are doors that the mover opens. */
    static final int DOOR_PANELS = 1 << 9;
    /** A trapdoor that the mover would climb through, were there a ladder under it. */
    static final int TRAPDOOR = 1 << 10;
    /** A closed trapdoor that does have a ladder under it. */
    static final int HATCH = 1 << 11;

    static final int HOLDS = LADDER | SWUM;

    // Four bits each, one for each side.
    private static final int PANELS_AT = 12;
    private static final int TREADS_AT = 16;
    static final int PANELS = 0xF << PANELS_AT;

    // The floor is too narrow for a slim walker to step from it to another such. Only a post cannot even along an axis.
    static final int NARROW = 1 << 20;
    static final int POST = 1 << 21;

    // Five bits each. The depth is from the cell's top down to where its solid part begins, so that it is 0 for air.
    private static final int TOP_AT = 22;
    private static final int DEPTH_AT = 27;
    private static final int FLOOR_AT = 32;
    private static final int JUMP_LOSS_AT = 37;
    private static final long FIELD = 31;

    /** How many of the low bits of a long the traits take. */
    static final int BITS = 42;

    private static final long NO_ROOM = OBSTACLE | (long) CELL << TOP_AT | (long) CELL << DEPTH_AT;
    private static final long SOLID = NO_ROOM | (long) CELL << FLOOR_AT;
    private static final long AS_IN_GRID = -1;

    /** The least and the greatest factor on any move. */
    final double leastFactor;

    final double greatestFactor;

    private final long[] traits = new long[Grid.MAX_TYPE + 1];
    /** Zero for a type without a cost, so that any cost outranks it. */
    private final double[] costs = new double[Grid.MAX_TYPE + 1];

    private final long possible;

    CellTraits(Movement movement) {
        Arrays.fill(traits, AS_IN_GRID);
        Legend legend = movement.legend();
        double least = 1;
        double greatest = 1;
        long union = 0;
        for (int type : legend.types()) {
            OptionalDouble cost = legend.cost(type);
            traits[type] = traitsOf(
                    legend.meaning(type).orElseThrow(), legend.shape(type).orElseThrow(), cost.isPresent(), movement);
            union = merge(union, traits[type]);
            if (cost.isPresent() && isEverTouched(traits[type])) {
                costs[type] = cost.getAsDouble();
                least = Math.min(least, costs[type]);
                greatest = Math.max(greatest, costs[type]);
            }
        }
        leastFactor = least;
        greatestFactor = greatest;
        possible = union;
    }

    private static boolean isEverTouched(long cell) {
        return bottom(cell) > 0 || top(cell) < CELL || (cell & (DEAR_FLOOR | TRAPDOOR)) != 0;
    }

    private static long traitsOf(Meaning meaning, Shape shape, boolean hasCost, Movement movement) {
        boolean isNarrow = movement.up().map(up -> widthOf(movement, up) == 1).orElse(true);
        boolean passesPanels = movement.up().isEmpty() || (isNarrow && movement.can(Ability.PASS_PANELS));
        if (!shape.panels().isEmpty() && !passesPanels) {
            // Too wide to be beside a panel, a body in one column rests on top of it. A larger one may miss it.
            Shape block = Shape.between(0, Math.max(CELL, shape.top())).withJumpLoss(shape.jumpLoss());
            return solidPart(isNarrow && shape.floor() != Shape.Floor.NONE ? block : block.withFloor(Shape.Floor.NONE))
                    | (meaning == Meaning.HAZARD ? harmOf(block, hasCost) : 0);
        }
        long closed =
                solidPart(shape) | sides(shape.panels(), PANELS_AT) | (isNarrow ? sides(shape.treads(), TREADS_AT) : 0);
        if (passesPanels && shape.top() > 0) {
            closed |=
                    shape.floor() == Shape.Floor.POST ? NARROW | POST : shape.floor() == Shape.Floor.RAIL ? NARROW : 0;
        }
        boolean climbs = movement.can(Ability.CLIMB_LADDERS);
        boolean opensGates = movement.can(Ability.OPEN_GATES);
        return switch (meaning) {
            case OPEN, SOLID, SLAB, FENCE -> closed;
            case HAZARD -> closed | harmOf(shape, hasCost);
            case WATER, BUBBLES -> water(closed, meaning == Meaning.BUBBLES, movement);
            case LADDER ->
                climbs
                        ? ladder(closed, shape.floor() != Shape.Floor.NONE)
                        : movement.up().isEmpty() ? 0 : closed;
            case DOOR -> movement.can(Ability.OPEN_DOORS) ? opened(closed) : closed;
            case GATE -> opensGates ? opened(closed) : closed;
            case TRAPDOOR -> closed | (opensGates && climbs ? TRAPDOOR : 0);
        };
    }

    private static int widthOf(Movement movement, Axis up) {
        return Math.max(
                movement.agentSize(up == Axis.X ? Axis.Y : Axis.X), movement.agentSize(up == Axis.Z ? Axis.Y : Axis.Z));
    }

    private static long solidPart(Shape shape) {
        // A flier has no use for the very bottom of its cell, so a carpet is not in its way.
        long cell =
                (shape.top() > 1 || !shape.panels().isEmpty() ? OBSTACLE : 0) | (long) shape.jumpLoss() << JUMP_LOSS_AT;
        if (shape.top() == 0) {
            return cell;
        }
        return cell
                | (long) shape.top() << TOP_AT
                | (long) (CELL - shape.bottom()) << DEPTH_AT
                | (shape.floor() != Shape.Floor.NONE ? (long) shape.top() << FLOOR_AT : 0);
    }

    private static long sides(Set<Side> sides, int shift) {
        return sides.stream().mapToLong(side -> side.bit << shift).sum();
    }

    private static int harmOf(Shape shape, boolean hasCost) {
        if (hasCost) {
            return shape.top() > 0 ? DEAR_FLOOR : 0;
        }
        return OBSTACLE | HAZARD | (shape.top() > 0 ? HOT_FLOOR : 0);
    }

    private static long water(long closed, boolean rises, Movement movement) {
        if (movement.can(Ability.SWIM)) {
            return closed | WATER | SWUM | (rises ? RISING : 0);
        }
        return movement.can(Ability.WADE) && !rises ? closed | WATER | OBSTACLE : merge(closed, NO_ROOM);
    }

    /** A climber passes through a ladder's solid part, as through scaffolding, but not through its panel. */
    private static long ladder(long closed, boolean isFloor) {
        return LADDER | (closed & (PANELS | FIELD << JUMP_LOSS_AT)) | (isFloor ? (long) CELL << FLOOR_AT : 0);
    }

    private static long opened(long closed) {
        return (closed & PANELS) == 0 ? DOOR : DOOR_PANELS | (closed & PANELS);
    }

    /** Returns what a trapdoor is when there is a ladder under it. */
    static long aboveLadder(long trapdoor) {
        return ladder(trapdoor, floor(trapdoor) == CELL) | (top(trapdoor) > 0 ? DOOR | HATCH : 0);
    }

    /** Returns the traits of two cells side by side: any flag of either, and the greater of each height. */
    static long merge(long one, long other) {
        long merged = (one | other) & ((1L << TOP_AT) - 1);
        for (long field = FIELD << TOP_AT; field >>> BITS == 0; field <<= DEPTH_AT - TOP_AT) {
            merged |= Math.max(one & field, other & field);
        }
        return merged;
    }

    /** Returns where the solid part ends, or 0 if there is none. */
    static int top(long cell) {
        return (int) (cell >>> TOP_AT & FIELD);
    }

    /** Returns where the solid part begins, or 16 if there is none. */
    static int bottom(long cell) {
        return CELL - (int) (cell >>> DEPTH_AT & FIELD);
    }

    /** Returns the height at which the cell is stood on, or 0 if it is no floor. */
    static int floor(long cell) {
        return (int) (cell >>> FLOOR_AT & FIELD);
    }

    static int jumpLoss(long cell) {
        return (int) (cell >>> JUMP_LOSS_AT & FIELD);
    }

    static int panel(Side side) {
        return side.bit << PANELS_AT;
    }

    static int tread(Side side) {
        return side.bit << TREADS_AT;
    }

    long of(Grid grid, int x, int y, int z) {
        long known = traits[grid.type(x, y, z)];
        return known != AS_IN_GRID ? known : ofUntyped(grid.isOpen(x, y, z));
    }

    static long ofUntyped(boolean isOpen) {
        return isOpen ? 0 : SOLID;
    }

    /** Returns a cell's flags as a mover that does not walk meets them: it opens any door whose cell it enters. */
    int at(Grid grid, int x, int y, int z) {
        int flags = (int) of(grid, x, y, z);
        return (flags & DOOR_PANELS) != 0 ? flags | DOOR : flags;
    }

    /** Returns a cell's cost, or zero if it has none. */
    double costAt(Grid grid, int x, int y, int z) {
        return costs[grid.type(x, y, z)];
    }

    /** Returns the factor on a move, given the greatest {@link #costAt} of the cells that it touches. */
    static double factor(double dearest) {
        return dearest == 0 ? 1 : dearest;
    }

    /** Returns whether any move can have a factor other than 1. */
    boolean hasCosts() {
        return leastFactor != greatestFactor;
    }

    /** Returns whether the legend gives any type one of these flags. */
    boolean anyTypeHas(int wanted) {
        return (possible & wanted) != 0;
    }
}
