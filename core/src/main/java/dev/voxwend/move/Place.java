package dev.voxwend.move;

import static dev.voxwend.move.Column.heightOf;
import static dev.voxwend.move.Shape.CELL;
import static dev.voxwend.move.Shape.HALF;

import dev.voxwend.grid.Cell;

/**
 * Where a walker can stay, in the heights and levels of its {@link Column}.
 *
 * @param height of its position
 * @param level of its feet
 * @param isHarmful whether it is in or on a hazard. A route can only start at such a place, or go on from one
 */
record Place(Column column, int height, int level, boolean isHarmful) {
    Cell position() {
        return column.footing.position(column.a, column.b, column.origin + height);
    }

    /** Returns whether the cells of its position have any of these {@link CellTraits} flags. */
    boolean feetHave(int flags) {
        return (column.layer(height) & flags) != 0;
    }

    /** Returns whether the walker stands on stairs that have a tread on this side. */
    boolean hasTread(Shape.Side side) {
        return level == CELL * height
                && column.footing.step >= HALF
                && (column.layer(height - 1) & CellTraits.tread(side)) != 0;
    }

    /** Returns the {@link CellTraits} flags of what the walker stands on, or none if something holds it. */
    int floorFlags() {
        long own = column.layer(height);
        if ((own & CellTraits.HOLDS) != 0) {
            return 0;
        }
        return (int)
                (level > CELL * height && level == CELL * height + CellTraits.floor(own)
                        ? own
                        : column.layer(height - 1));
    }

    /** Returns the most that the walker can rise from here in one move. */
    int greatestRise() {
        Footing footing = column.footing;
        // On a ladder or in water it cannot jump. It pulls itself up, which gets it no farther than whole cells.
        if (feetHave(CellTraits.LADDER | CellTraits.WATER)) {
            return footing.rise < CELL ? footing.rise : footing.rise & -CELL;
        }
        return Math.max(footing.step, footing.rise - jumpLoss());
    }

    /** Honey saps a jump through a carpet or a slab too, so the cell under those counts as well. */
    int jumpLoss() {
        return Math.max(
                CellTraits.jumpLoss(column.layer(heightOf(level - 1))),
                CellTraits.jumpLoss(column.layer(heightOf(level - HALF - 1))));
    }

    /** Returns the longest fall that may end here. */
    int longestFall() {
        return feetHave(CellTraits.WATER) ? column.footing.deepestFall : column.footing.drop;
    }
}
