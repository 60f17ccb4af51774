package dev.voxwend.move;

import static dev.voxwend.move.Shape.CELL;
import static dev.voxwend.move.Shape.HALF;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The moves of an agent under gravity. Positions here are {@code a, b, height}: two level axes, then the one that points
 * up. {@link Strides} holds the rules, and this class prices the moves.
 *
 * <p>Nearly every cell of a world is plain air or a full block, whatever the legend. So the moves around a place are
 * listed from the grid's bits, eight columns at once, and {@link Strides} takes over wherever a cell has a type.
 */
final class WalkingMoves extends Moves {
    /** The factor on a move from one hazard to another. It is high so that a walker leaves by the quickest way. */
    private static final double THROUGH_HAZARDS = 100;

    private static final int ALL_COLUMNS = (1 << Headroom.COLUMNS) - 1;

    final Footing footing;
    final Whereabouts whereabouts;
    private final Axis up;
    private final Axis alongA;
    private final Axis alongB;
    private final Strides strides;
    private final Headroom room;
    private final @Nullable Headroom beneath;
    private final WalkingEstimate estimate;
    private final Corners corners;
    private final int columns;
    private final int tallness;
    private final boolean leaps;
    private final double fallCost;

    // The most whole cells that a move rises and falls, and the greater of the two.
    private final int climb;
    private final int drop;
    private final int reach;

    /** The moves between whole cells: by rise, from the deepest fall up, and then by column. */
    private final Step[] steps;

    private final double leastFactor;
    private final double leastCost;
    private final double greatestCost;

    WalkingMoves(Grid grid, Movement movement) {
        super(grid, movement);
        footing = new Footing(grid, movement);
        up = footing.up;
        alongA = footing.alongA;
        alongB = footing.alongB;
        whereabouts = new Whereabouts(footing, movement);
        strides = new Strides(footing, movement);
        tallness = movement.agentSize(up);
        room = new Headroom(grid, up, footing.widthA, footing.widthB, tallness);
        beneath = footing.beneath == null ? null : new Headroom(footing.beneath, up, footing.widthA, footing.widthB, 1);
        estimate = new WalkingEstimate(movement, alongA, alongB);
        corners = movement.corners();
        columns = movement.neighbourCount() == 6 ? Headroom.SIDES : Headroom.SIDES_AND_CORNERS;
        leaps = movement.jump() > 0;
        fallCost = movement.fallCost();
        climb = movement.climb();
        drop = movement.drop();
        reach = Math.max(climb, drop);
        steps = new Step[(2 * reach + 1) * Headroom.COLUMNS];
        Arrays.setAll(steps, index -> stepTo(index % Headroom.COLUMNS, index / Headroom.COLUMNS - reach));

        CellTraits cells = footing.cells;
        leastFactor = grid.minWeight() * cells.leastFactor;
        double shortest = Math.min(lengthOf(1, 0, 0), lengthOf(0, 1, 0));
        leastCost =
                leastFactor * (cells.anyTypeHas(CellTraits.HOLDS) ? Math.min(shortest, lengthOf(0, 0, 1)) : shortest);
        int span = movement.jump() + 1;
        double factor = cells.greatestFactor * (footing.leavesHazards ? THROUGH_HAZARDS : 1);
        greatestCost = lengthOf(span, span, longestRise()) * grid.maxWeight() * factor + longestRise() * fallCost;
    }

    /** Returns the most cells by which the two positions of a move differ in height. */
    private int longestRise() {
        // Between a slab and a fence, positions are a cell farther apart than levels.
        return footing.readsTypes ? Math.max(footing.rise + HALF, footing.deepestFall) / CELL + 1 : reach;
    }

    /** Returns how far from a body at a position, along each axis, a cell can bear on the moves out of it or into it. */
    Cell reach() {
        int span = movement.jump() + 1;
        // A leap needs a cell of headroom, and under a place a cell carries it and another may be a ladder or honey.
        return footing.position(span, span, longestRise() + (footing.readsTypes ? 3 : 1));
    }

    @Override
    WalkingMoves walker() {
        return this;
    }

    @Override
    public boolean canOccupy(int x, int y, int z) {
        if (footing.readsTypes) {
            return footing.placeAt(x, y, z) != null;
        }
        // A body that fits here but not one lower has a blocked cell, or the grid's floor, under it.
        int a = alongA.pick(x, y, z);
        int b = alongB.pick(x, y, z);
        int height = up.pick(x, y, z);
        Headroom under = beneath != null && height == footing.bottom ? beneath : room;
        return room.fits(a, b, height) && !under.fits(a, b, height - 1);
    }

    @Override
    public void forEachFrom(int x, int y, int z, Visitor visitor) {
        forEach(x, y, z, visitor, true);
    }

    @Override
    public void forEachInto(int x, int y, int z, Visitor visitor) {
        forEach(x, y, z, visitor, false);
    }

    private void forEach(int x, int y, int z, Visitor visitor, boolean outward) {
        int a = alongA.pick(x, y, z);
        int b = alongB.pick(x, y, z);
        int height = up.pick(x, y, z);
        boolean isPlain = typedAround(a, b, height - 1, tallness + 2) == 0;
        if (isPlain) {
            long shaft = room.shaftAround(a, b, height);
            int clear = room.clearAround(shaft, a, b, height, 0, columns);
            forEachLower(x, y, z, shaft, clear, visitor, outward);
            forEachHigher(x, y, z, shaft, clear, visitor, outward);
        }
        // A lazy world may have changed since the search got here, and so there may be no place.
        Place place = isPlain && !leaps ? null : footing.placeAt(x, y, z);
        if (place != null) {
            Consumer<Stride> priced = pricedFor(visitor, outward);
            if (!isPlain) {
                strides.forEachAround(place, columns, Integer.MIN_VALUE, Integer.MAX_VALUE, outward, priced);
            }
            strides.forEachOther(place, outward, priced);
        }
    }

    /** Visits the far ends that are no higher than a place with no typed cell beside it. */
    private void forEachLower(int x, int y, int z, long shaft, int clear, Visitor visitor, boolean outward) {
        int a = alongA.pick(x, y, z);
        int b = alongB.pick(x, y, z);
        int height = up.pick(x, y, z);
        int falling = passable(room.fittingAround(shaft, a, b, height, 0, clear));
        int unsettled = 0;
        int longest = outward ? drop : climb;
        // Farther down there may still be water to dive into, or the top of a fence to jump up from.
        int deepest =
                !footing.readsTypes ? longest : outward ? footing.deepestFall / CELL : (footing.rise + HALF) / CELL;
        for (int fall = 0; falling != 0 && fall <= deepest; fall++) {
            int typed = fall == 0 ? 0 : typedAround(a, b, height - fall - 1, 1) & falling;
            unsettled |= typed;
            falling &= ~typed;
            int stillFalling = room.clearAround(shaft, a, b, height, -fall - 1, falling);
            int landing = fall <= longest ? falling & ~stillFalling : 0;
            visit(x, y, z, landing & ~fallingOut(a, b, height - fall, landing), -fall, visitor, outward);
            falling = stillFalling;
        }
        if (unsettled != 0) {
            handOver(x, y, z, unsettled, Integer.MIN_VALUE, 0, visitor, outward);
        }
    }

    /** Visits the far ends that are higher. A move that rises must end where it crosses, on the top of something. */
    private void forEachHigher(
            int x, int y, int z, long firstShaft, int clearAtFeet, Visitor visitor, boolean outward) {
        int a = alongA.pick(x, y, z);
        int b = alongB.pick(x, y, z);
        int height = up.pick(x, y, z);
        long shaft = firstShaft;
        int clear = clearAtFeet;
        int base = height;
        for (int rise = 1; rise <= (outward ? climb : drop); rise++) {
            if (rise > 1 && typedAround(a, b, height + rise + tallness - 1, 1) != 0) {
                handOver(x, y, z, columns, CELL * (rise - 1) + 1, Integer.MAX_VALUE, visitor, outward);
                return;
            }
            if (height + rise - base > 1) {
                // The head has left the layers that were read, and one read gives the next few.
                base = height + rise + 1;
                shaft = room.shaftAround(a, b, base);
            }
            int aboveBase = height + rise - base;
            if (!room.canRise(shaft, a, b, base, aboveBase)) {
                return;
            }
            int blockedBelow = ~clear;
            clear = room.clearAround(shaft, a, b, base, aboveBase, columns);
            if ((clear & blockedBelow) != 0) {
                int tops = passable(room.fittingAround(shaft, a, b, base, aboveBase, clear)) & blockedBelow;
                visit(x, y, z, tops, rise, visitor, outward);
            }
        }
    }

    private void handOver(int x, int y, int z, int some, int lowest, int highest, Visitor visitor, boolean outward) {
        Place place = footing.placeAt(x, y, z);
        if (place != null) {
            strides.forEachAround(place, some, lowest, highest, outward, pricedFor(visitor, outward));
        }
    }

    /** Returns the columns that may have a typed cell in any of some layers. */
    private int typedAround(int a, int b, int lowest, int layers) {
        if (!footing.readsTypes) {
            return 0;
        }
        return beneath != null && lowest < footing.bottom ? ALL_COLUMNS : room.typedAround(a, b, lowest, layers);
    }

    private int passable(int clear) {
        return corners == Corners.AVOID
                ? Headroom.withoutCutCorners(clear)
                : corners == Corners.CUT ? clear : Headroom.withoutSqueezedCorners(clear);
    }

    /** Returns those of the columns that have no floor at this height because a crop ends there in mid-air. */
    private int fallingOut(int a, int b, int height, int some) {
        return beneath != null && height == footing.bottom ? beneath.clearAround(a, b, height - 1, some) : 0;
    }

    private void visit(int x, int y, int z, int some, int rise, Visitor visitor, boolean outward) {
        double falling = fallCost * Math.max(0, outward ? -rise : rise);
        for (int rest = some; rest != 0; rest &= rest - 1) {
            Step step = steps[(rise + reach) * Headroom.COLUMNS + Integer.numberOfTrailingZeros(rest)];
            int farX = x + step.dx;
            int farY = y + step.dy;
            int farZ = z + step.dz;
            double weight = outward ? weight(x, y, z, farX, farY, farZ) : weight(farX, farY, farZ, x, y, z);
            visitor.visit(farX, farY, farZ, step.length * weight + falling);
        }
    }

    private Consumer<Stride> pricedFor(Visitor visitor, boolean outward) {
        return stride -> {
            Cell far = (outward ? stride.to() : stride.from()).position();
            visitor.visit(far.x(), far.y(), far.z(), price(stride));
        };
    }

    private double price(Stride stride) {
        Cell from = stride.from().position();
        Cell to = stride.to().position();
        double cost = moveLength(to.x() - from.x(), to.y() - from.y(), to.z() - from.z())
                * weight(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
        if (footing.cells.hasCosts()) {
            cost *= CellTraits.factor(stride.dearest());
        }
        if (stride.to().isHarmful()) {
            cost *= THROUGH_HAZARDS;
        }
        int fall = stride.from().height() - stride.to().height();
        return fall > 0 && stride.span() > 0 ? cost + fallCost * fall : cost;
    }

    @Override
    double costIfLegal(int x, int y, int z, int dx, int dy, int dz) {
        if (isAmongPlainCells(x, y, z, dx, dy, dz)) {
            int rise = up.pick(dx, dy, dz);
            return isLegalAmongPlainCells(x, y, z, alongA.pick(dx, dy, dz), alongB.pick(dx, dy, dz), rise)
                    ? moveLength(dx, dy, dz) * weight(x, y, z, x + dx, y + dy, z + dz) + fallCost * Math.max(0, -rise)
                    : Double.POSITIVE_INFINITY;
        }
        Stride stride = strideAt(x, y, z, dx, dy, dz);
        return stride == null ? Double.POSITIVE_INFINITY : price(stride);
    }

    @Override
    StepKind kindOf(int x, int y, int z, int dx, int dy, int dz) {
        Stride stride = isAmongPlainCells(x, y, z, dx, dy, dz) ? null : strideAt(x, y, z, dx, dy, dz);
        if (stride != null) {
            return stride.kind();
        }
        int rise = up.pick(dx, dy, dz);
        return CELL * Math.abs(rise) <= footing.step ? StepKind.WALK : rise > 0 ? StepKind.CLIMB : StepKind.FALL;
    }

    /** Returns whether this is a step to a neighbouring column, of a height that plain cells allow, with only those around. */
    private boolean isAmongPlainCells(int x, int y, int z, int dx, int dy, int dz) {
        int stepA = alongA.pick(dx, dy, dz);
        int stepB = alongB.pick(dx, dy, dz);
        int rise = up.pick(dx, dy, dz);
        if (stepA < -1 || stepA > 1 || stepB < -1 || stepB > 1 || rise > climb || rise < -drop) {
            return false;
        }
        int lowest = up.pick(x, y, z) + Math.min(0, rise) - 1;
        return typedAround(alongA.pick(x, y, z), alongB.pick(x, y, z), lowest, Math.abs(rise) + tallness + 1) == 0;
    }

    private boolean isLegalAmongPlainCells(int x, int y, int z, int stepA, int stepB, int rise) {
        int a = alongA.pick(x, y, z);
        int b = alongB.pick(x, y, z);
        int height = up.pick(x, y, z);
        int far = Headroom.column(stepA, stepB) & columns;
        long shaft = room.shaftAround(a, b, height);
        boolean clear = true;
        for (int above = 1; above <= rise; above++) {
            clear &= room.canRise(shaft, a, b, height, above);
        }
        for (int below = -1; below >= rise; below--) {
            clear &= room.clearAround(shaft, a, b, height, below, far) != 0;
        }
        int crossing = Math.max(rise, 0);
        int crossed = far | ((Headroom.column(stepA, 0) | Headroom.column(0, stepB)) & Headroom.SIDES);
        int feet = room.clearAround(shaft, a, b, height, crossing, crossed);
        return clear
                && (passable(room.fittingAround(shaft, a, b, height, crossing, feet)) & far) != 0
                && room.clearAround(shaft, a, b, height, rise - 1, far) == 0
                && fallingOut(a, b, height + rise, far) == 0;
    }

    private @Nullable Stride strideAt(int x, int y, int z, int dx, int dy, int dz) {
        int rise = up.pick(dx, dy, dz);
        Place from = Math.abs((long) rise) > longestRise() ? null : footing.placeAt(x, y, z);
        Place to = from == null
                ? null
                : from.column()
                        .beside(alongA.pick(dx, dy, dz), alongB.pick(dx, dy, dz))
                        .placeAt(rise);
        return from == null || to == null ? null : strides.between(from, to);
    }

    @Override
    public double estimate(int dx, int dy, int dz) {
        return leastFactor * (unitCost ? estimate.moves(dx, dy, dz, longestRise()) : estimate.length(dx, dy, dz));
    }

    @Override
    double leastCost() {
        return leastCost;
    }

    @Override
    double greatestCost() {
        return greatestCost;
    }

    @Override
    double minCostPerLength() {
        Cell longest = footing.position(movement.jump() + 1, movement.jump() + 1, Math.max(1, longestRise()));
        return unitCost ? leastFactor / length(longest.x(), longest.y(), longest.z()) : leastFactor;
    }

    private Step stepTo(int column, int rise) {
        Cell by = footing.position(Headroom.stepA(column), Headroom.stepB(column), rise);
        return new Step(by.x(), by.y(), by.z(), moveLength(by.x(), by.y(), by.z()));
    }

    private double lengthOf(int stepA, int stepB, int rise) {
        Cell by = footing.position(stepA, stepB, rise);
        return moveLength(by.x(), by.y(), by.z());
    }

    /** The move to one column and height. */
    private record Step(int dx, int dy, int dz, double length) {}
}
