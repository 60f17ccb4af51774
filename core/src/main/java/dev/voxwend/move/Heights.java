package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.voxwend.move.Shape.CELL;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a walker's true measures differ from its measures in whole cells. All are in sixteenths of a cell.
 *
 * @param spare how much shorter the body is than the cells that it takes
 * @param step the most that it rises without a jump, or 0 if it makes no such distinction
 * @param extraJump how much higher it jumps than the whole cells that it climbs
 */
record Heights(int spare, int step, int extraJump) {
    static final Heights WHOLE_CELLS = new Heights(0, 0, 0);

    static Heights of(int body, int step, int jump) {
        checkArgument(body >= 1, "a body must be at least 1 sixteenth high, not %s", body);
        checkArgument(step >= 0 && step <= jump, "a step must be 0 to the jump's %s sixteenths, not %s", jump, step);
        return new Heights(Math.floorMod(-body, CELL), step, jump % CELL);
    }

    Heights fillingItsCells() {
        return new Heights(0, step, extraJump);
    }

    /** Returns these heights for a walker that now climbs so many cells. One that climbs none can still step. */
    Heights climbing(int cells) {
        int lowStep = Math.min(step, cells == 0 ? CELL - 1 : CELL * cells);
        return new Heights(spare, lowStep, cells == 0 ? lowStep : 0);
    }

    // Written out because a record's generated methods take tens of milliseconds to link.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Heights that && spare == that.spare && step == that.step && extraJump == that.extraJump;
    }

    @Override
    public int hashCode() {
        return Objects.hash(spare, step, extraJump);
    }
}
