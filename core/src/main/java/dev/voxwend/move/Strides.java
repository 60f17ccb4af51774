package dev.voxwend.move;

import static dev.voxwend.move.CellTraits.DOOR_PANELS;
import static dev.voxwend.move.CellTraits.HOLDS;
import static dev.voxwend.move.CellTraits.PANELS;
import static dev.voxwend.move.CellTraits.panel;
import static dev.voxwend.move.Column.heightOf;
import static dev.voxwend.move.Shape.CELL;
import static dev.voxwend.move.Shape.HALF;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Which places a walker can move between, apart from what that costs. {@link #between} is the rule; the methods that list
 * moves only find the places worth asking it about.
 *
 * <p>A move to a neighbouring column rises in the old column, crosses on the level, and comes down in the new one. It
 * crosses at the higher of its two levels, or higher still to clear a panel.
 */
final class Strides {
    /** How much higher the body is in the middle of a leap across a gap. */
    static final int LEAP_HEADROOM = CELL;

    private final Footing footing;
    private final boolean hasDiagonals;
    private final boolean hasPanels;

    /** How many of the two columns beside a diagonal must have room for the body. */
    private final int sidesNeeded;

    private final int longestLeap;

    Strides(Footing footing, Movement movement) {
        this.footing = footing;
        hasDiagonals = movement.neighbourCount() != 6;
        hasPanels = footing.cells.anyTypeHas(PANELS);
        sidesNeeded = movement.corners() == Corners.AVOID ? 2 : movement.corners() == Corners.CUT ? 0 : 1;
        longestLeap = movement.jump() + 1;
    }

    /** Returns the move from one place to another, if there is one. Their columns must count from one origin. */
    @Nullable
    Stride between(Place from, Place to) {
        int stepA = to.column().a - from.column().a;
        int stepB = to.column().b - from.column().b;
        int span = Math.max(Math.abs(stepA), Math.abs(stepB));
        boolean isDiagonal = stepA != 0 && stepB != 0;
        if (span > longestLeap || (isDiagonal && (span > 1 || !hasDiagonals))) {
            return null;
        }
        if (span != 1) {
            return span == 0 ? straight(from, to) : leap(from, to);
        }
        return isDiagonal
                ? diagonal(
                        from, to, from.column().beside(stepA, 0), from.column().beside(0, stepB))
                : sideways(from, to);
    }

    /**
     * Finds the moves between a place and some of the eight columns around it whose far ends lie between two levels.
     *
     * @param columns a set as in {@link Headroom}
     * @param outward whether the moves leave the place, or come to it
     */
    void forEachAround(Place place, int columns, int lowest, int highest, boolean outward, Consumer<Stride> strides) {
        Column centre = place.column();
        int level = place.level();
        int stairs = footing.step >= HALF ? HALF : 0;
        int top = Math.min(
                highest, outward ? centre.ceiling(level, level + place.greatestRise() + stairs) : highestFallTo(place));
        int base = Math.max(lowest, level - (outward ? footing.deepestFall : footing.rise + stairs));
        Column[] around = new Column[Headroom.COLUMNS];
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            int stepA = Headroom.stepA(Integer.numberOfTrailingZeros(rest));
            int stepB = Headroom.stepB(Integer.numberOfTrailingZeros(rest));
            Column column = neighbour(around, centre, stepA, stepB);
            for (int height = heightOf(top + HALF); CELL * height + HALF >= base; height--) {
                Place far = column.placeAt(height);
                if (far != null && far.level() >= base && far.level() <= top) {
                    Place from = outward ? place : far;
                    Place to = outward ? far : place;
                    offer(
                            stepA == 0 || stepB == 0
                                    ? sideways(from, to)
                                    : diagonal(
                                            from,
                                            to,
                                            neighbour(around, centre, stepA, 0),
                                            neighbour(around, centre, 0, stepB)),
                            strides);
                }
                if ((outward && far != null && far.level() <= level) || column.stopsFall(height, level)) {
                    break;
                }
            }
        }
    }

    /** Finds the moves straight up and down, and the leaps, out of a place or into it. */
    void forEachOther(Place place, boolean outward, Consumer<Stride> strides) {
        Column column = place.column();
        for (int height = place.height() - 1; height <= place.height() + 1; height += 2) {
            Place far = (column.layer(Math.min(height, place.height())) & HOLDS) == 0 ? null : column.placeAt(height);
            if (far != null) {
                offer(outward ? straight(place, far) : straight(far, place), strides);
            }
        }
        int highest = outward || longestLeap == 1 ? place.level() : highestFallTo(place);
        for (int sides = longestLeap == 1 ? 0 : Headroom.SIDES; sides != 0; sides &= sides - 1) {
            int stepA = Headroom.stepA(Integer.numberOfTrailingZeros(sides));
            int stepB = Headroom.stepB(Integer.numberOfTrailingZeros(sides));
            for (int span = 2; span <= longestLeap; span++) {
                Column far = column.beside(span * stepA, span * stepB);
                if (!outward) {
                    forEachLeapFrom(far, place, highest, strides);
                } else if (isGap(column.beside((span - 1) * stepA, (span - 1) * stepB), place)) {
                    Place end = far.landing(place.level() - footing.deepestFall, place.level());
                    offer(end == null ? null : leap(place, end), strides);
                } else {
                    break;
                }
            }
        }
    }

    private void forEachLeapFrom(Column column, Place to, int highest, Consumer<Stride> strides) {
        for (int height = to.height() - 1; CELL * height - HALF <= highest; height++) {
            Place from = column.placeAt(height);
            offer(from == null ? null : leap(from, to), strides);
        }
    }

    private static void offer(@Nullable Stride stride, Consumer<Stride> strides) {
        if (stride != null) {
            strides.accept(stride);
        }
    }

    @SuppressWarnings("NullAway") // An element is null until its column is first needed.
    private static Column neighbour(Column[] around, Column centre, int stepA, int stepB) {
        int index = Integer.numberOfTrailingZeros(Headroom.column(stepA, stepB));
        if (around[index] == null) {
            around[index] = centre.beside(stepA, stepB);
        }
        return around[index];
    }

    /** Returns a level from above which no body comes down to a place. */
    private int highestFallTo(Place place) {
        int limit = place.level() + place.longestFall();
        // A body that is held above this place stops there. In deep water that ends the search at once.
        boolean isHeldAbove = (place.column().layer(place.height() + 1) & HOLDS) != 0;
        Place above = isHeldAbove ? place.column().placeAt(place.height() + 1) : null;
        return place.column().ceiling(place.level(), above == null ? limit : Math.min(limit, above.level() - 1));
    }

    private @Nullable Stride sideways(Place from, Place to) {
        Stride stride = ifPassable(new Stride(from, to, Math.max(from.level(), to.level())));
        if (stride == null || !(from.column().hasSeen(PANELS) || to.column().hasSeen(PANELS))) {
            return stride;
        }
        int crossing = stride.crossing();
        for (int height = heightOf(crossing); CELL * height < crossing + footing.stature; height++) {
            if (isBarred(from.column(), to.column(), height) || isBarred(to.column(), from.column(), height)) {
                crossing = CELL * (height + 1);
                if (crossing - from.level() > from.greatestRise()) {
                    return null;
                }
            }
        }
        return crossing == stride.crossing() ? stride : ifPassable(new Stride(from, to, crossing));
    }

    private static boolean isBarred(Column column, Column toward, int height) {
        int panel = panel(Stride.sideToward(column, toward));
        return (column.layer(height) & (panel | DOOR_PANELS)) == panel;
    }

    private @Nullable Stride diagonal(Place from, Place to, Column oneSide, Column otherSide) {
        int crossing = Math.max(from.level(), to.level());
        int sides = sidesNeeded == 0
                ? 0
                : (isClear(oneSide, crossing, from) ? 1 : 0) + (isClear(otherSide, crossing, from) ? 1 : 0);
        Stride stride = sides < sidesNeeded ? null : ifPassable(new Stride(from, to, crossing));
        if (stride == null || !hasPanels) {
            return stride;
        }
        // The body passes over the corner that the four columns share, so no panel may end there.
        boolean mayMeetPanel = sides < 2
                || from.column().hasSeen(PANELS)
                || to.column().hasSeen(PANELS)
                || oneSide.hasSeen(PANELS)
                || otherSide.hasSeen(PANELS);
        return mayMeetPanel
                        && (hasPanelBetween(from.column(), oneSide, crossing)
                                || hasPanelBetween(from.column(), otherSide, crossing)
                                || hasPanelBetween(oneSide, to.column(), crossing)
                                || hasPanelBetween(otherSide, to.column(), crossing))
                ? null
                : stride;
    }

    private static boolean isClear(Column column, int level, Place from) {
        return from.isHarmful() ? column.hasRoom(level, level, true) : column.isSafe(level);
    }

    /** A door swings from one side of its cell to another, so here it counts on every side. */
    private static boolean hasPanelBetween(Column one, Column other, int level) {
        return (one.flagsAround(level, level) & (panel(Stride.sideToward(one, other)) | DOOR_PANELS)) != 0
                || (other.flagsAround(level, level) & (panel(Stride.sideToward(other, one)) | DOOR_PANELS)) != 0;
    }

    private @Nullable Stride ifPassable(Stride stride) {
        Place from = stride.from();
        boolean rises = stride.crossing() == from.level()
                || (stride.lift() <= from.greatestRise()
                        && from.column().hasRoom(from.level(), stride.crossing(), from.isHarmful()));
        return rises && comesDown(stride) && !stride.crossesGap() ? stride : null;
    }

    private static boolean comesDown(Stride stride) {
        Place to = stride.to();
        boolean braves = stride.from().isHarmful();
        int fall = stride.crossing() - to.level();
        return (braves || !to.isHarmful())
                && (fall == 0
                        || (fall <= to.longestFall()
                                && to.column().hasRoom(to.level(), stride.crossing(), braves)
                                && !to.column().hasPlace(to.level(), stride.crossing())));
    }

    private static @Nullable Stride straight(Place from, Place to) {
        boolean descends = to.height() < from.height();
        Place lower = descends ? to : from;
        Place upper = descends ? from : to;
        return upper.height() - lower.height() == 1
                        && lower.feetHave(HOLDS)
                        && !(descends && (lower.feetHave(CellTraits.RISING) || upper.feetHave(CellTraits.RISING)))
                        && (from.isHarmful() || !to.isHarmful())
                        && lower.column().hasRoom(lower.level(), upper.level(), from.isHarmful())
                ? new Stride(from, to, upper.level())
                : null;
    }

    private @Nullable Stride leap(Place from, Place to) {
        if (to.level() > from.level()
                || from.feetHave(CellTraits.LADDER | CellTraits.WATER)
                || from.jumpLoss() > 0
                || !hasRoomToLeap(from.column(), from)
                || !hasRoomToLeap(to.column(), from)) {
            return null;
        }
        Stride stride = new Stride(from, to, from.level());
        int stepA = Integer.signum(to.column().a - from.column().a);
        int stepB = Integer.signum(to.column().b - from.column().b);
        for (int over = 1; over < stride.span(); over++) {
            if (!isGap(from.column().beside(over * stepA, over * stepB), from)) {
                return null;
            }
        }
        return comesDown(stride) ? stride : null;
    }

    /** A column is no gap if the walker could just as well walk across it. */
    private boolean isGap(Column column, Place from) {
        Place floor = column.landing(from.level() - HALF, from.level());
        return (floor == null || floor.isHarmful()) && hasRoomToLeap(column, from);
    }

    private boolean hasRoomToLeap(Column column, Place from) {
        int top = from.level() + LEAP_HEADROOM;
        return column.hasRoom(from.level(), top, from.isHarmful())
                && !(hasPanels && (column.flagsAround(from.level(), top) & PANELS) != 0);
    }
}
