package dev.voxwend.move;

import static dev.voxwend.move.CellTraits.DOOR_PANELS;
import static dev.voxwend.move.Column.heightOf;
import static dev.voxwend.move.Shape.CELL;
import static dev.voxwend.move.Shape.HALF;

import dev.voxwend.move.Shape.Side;

/**
 * One move of a walker: what it is called, and which cells it touches. {@link Strides} says whether it is legal.
 *
 * @param crossing the level of the feet as they pass from one column to the other
 */
record Stride(Place from, Place to, int crossing) {
    /** Returns the side of one column that faces another along an axis. */
    static Side sideToward(Column from, Column to) {
        Side alongB = to.b < from.b ? Side.NORTH : Side.SOUTH;
        return to.a == from.a ? alongB : to.a < from.a ? Side.WEST : Side.EAST;
    }

    /** Returns how many columns the move goes on by: 0 straight up or down, and more than 1 in a leap. */
    int span() {
        return Math.max(Math.abs(to.column().a - from.column().a), Math.abs(to.column().b - from.column().b));
    }

    /** Returns the most that the walker must rise at once. Stairs split the rise in two. */
    int lift() {
        int rise = crossing - from.level();
        boolean byTread = rise > HALF
                && crossing == to.level()
                && !isDiagonal()
                && to.hasTread(sideToward(to.column(), from.column()));
        return byTread ? Math.max(HALF, rise - HALF) : rise;
    }

    /** Returns whether the walker would fall between two narrow floors, such as fence posts that meet at a corner. */
    boolean crossesGap() {
        int start = from.column().hasSeen(CellTraits.NARROW) ? from.floorFlags() : 0;
        return (start & CellTraits.NARROW) != 0
                && (to.floorFlags() & CellTraits.NARROW) != 0
                && (isDiagonal() || ((start | to.floorFlags()) & CellTraits.POST) != 0);
    }

    StepKind kind() {
        int span = span();
        if (span > 1) {
            return StepKind.JUMP;
        }
        if (span == 0) {
            if ((to.column().flagsAround(to.level(), to.level()) & CellTraits.HATCH) != 0) {
                return StepKind.DOOR;
            }
            return (to.height() < from.height() ? to : from).feetHave(CellTraits.LADDER)
                    ? StepKind.LADDER
                    : StepKind.SWIM;
        }
        if (opensDoor()) {
            return StepKind.DOOR;
        }
        if (crossing > Math.max(from.level(), to.level())) {
            return StepKind.CLIMB;
        }
        if (falls()) {
            return StepKind.FALL;
        }
        if (to.feetHave(CellTraits.SWUM)) {
            return StepKind.SWIM;
        }
        return climbs() ? StepKind.CLIMB : StepKind.WALK;
    }

    private boolean falls() {
        int step = footing().step;
        if (step == 0) {
            return to.height() < from.height();
        }
        boolean byTread = !isDiagonal() && from.hasTread(sideToward(from.column(), to.column()));
        return from.level() - to.level() - (byTread ? HALF : 0) > step;
    }

    private boolean climbs() {
        int step = footing().step;
        // A step needs ground to push off from.
        return step == 0 ? to.height() > from.height() : lift() > (from.feetHave(CellTraits.HOLDS) ? 0 : step);
    }

    private boolean opensDoor() {
        Footing footing = footing();
        if (footing.cells.anyTypeHas(DOOR_PANELS)
                && !isDiagonal()
                && (hasDoorToward(from.column(), to.column()) || hasDoorToward(to.column(), from.column()))) {
            return true;
        }
        return footing.cells.anyTypeHas(CellTraits.DOOR | CellTraits.TRAPDOOR)
                && greatestTouched((a, b, height) -> footing.cell(a, b, height) & CellTraits.DOOR) > 0;
    }

    private boolean hasDoorToward(Column column, Column other) {
        int door = DOOR_PANELS | CellTraits.panel(sideToward(column, other));
        for (int height = heightOf(crossing); CELL * height < crossing + footing().stature; height++) {
            if ((column.layer(height) & door) == door) {
                return true;
            }
        }
        return false;
    }

    /** Returns the greatest cost of the cells that the move touches or ends on, or zero if none has one. */
    double dearest() {
        Footing footing = footing();
        double dearest = greatestTouched(footing::costOfCell);
        int sole = heightOf(to.level() - Column.SOLE_REACH);
        if ((to.column().layer(sole) & CellTraits.DEAR_FLOOR) == 0) {
            return dearest;
        }
        Measure underFoot = (a, b, height) ->
                (footing.cell(a, b, height) & CellTraits.DEAR_FLOOR) == 0 ? 0 : footing.costOfCell(a, b, height);
        return Math.max(dearest, inLayers(to.column().a, to.column().b, sole, sole, false, underFoot));
    }

    /** A move touches the cells that the body overlaps at its end, and those that it enters on the way. */
    private double greatestTouched(Measure measure) {
        Column start = from.column();
        Column end = to.column();
        int span = span();
        double greatest = inShaft(end.a, end.b, to.level(), to.level(), false, measure);
        int highest = span > 1 ? crossing + Strides.LEAP_HEADROOM : crossing;
        for (int over = 0; span > 0 && over <= span; over++) {
            int a = start.a + over * Integer.signum(end.a - start.a);
            int b = start.b + over * Integer.signum(end.b - start.b);
            greatest =
                    Math.max(greatest, inShaft(a, b, over == span ? to.level() : from.level(), highest, true, measure));
        }
        return greatest;
    }

    /** Measures the cells that the body overlaps in a column, with its feet at any level from one to another. */
    private double inShaft(int a, int b, int lowest, int highest, boolean skipsStart, Measure measure) {
        return inLayers(a, b, heightOf(lowest), heightOf(highest + footing().stature - 1), skipsStart, measure);
    }

    private double inLayers(int firstA, int firstB, int lowest, int highest, boolean skipsStart, Measure measure) {
        Footing footing = footing();
        double greatest = 0;
        for (int height = lowest; height <= highest; height++) {
            for (int b = firstB; b < firstB + footing.widthB; b++) {
                for (int a = firstA; a < firstA + footing.widthA; a++) {
                    if (!(skipsStart && isInStart(a, b, height))) {
                        greatest = Math.max(greatest, measure.of(a, b, from.column().origin + height));
                    }
                }
            }
        }
        return greatest;
    }

    private boolean isInStart(int a, int b, int height) {
        Column start = from.column();
        return a >= start.a
                && a < start.a + start.footing.widthA
                && b >= start.b
                && b < start.b + start.footing.widthB
                && height >= heightOf(from.level())
                && CELL * height < from.level() + start.footing.stature;
    }

    private boolean isDiagonal() {
        return from.column().a != to.column().a && from.column().b != to.column().b;
    }

    private Footing footing() {
        return from.column().footing;
    }

    /** Gives a number for a cell, whose height is the grid's own. */
    private interface Measure {
        double of(int a, int b, int height);
    }
}
