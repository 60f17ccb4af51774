package dev.voxwend.solvers.field;

import static dev.voxwend.solvers.field.BrickedBox.BRICK_CELLS;

import java.util.function.IntPredicate;

/**
 * Where a field keeps what it knows of each cell of a {@link BrickedBox}. Vessels touch only a few bricks of a scan, and to
 * clear memory for all the others would take longer than the search. So if most bricks are solid, those share one place.
 */
final class BrickPlaces {
    /** Where each brick begins. It is empty if every cell is at its own number, which spares a look-up. */
    private final int[] starts;

    private final int count;

    BrickPlaces(int bricks, IntPredicate hasOpenCell) {
        int[] packed = new int[bricks];
        int used = 1;
        for (int brick = 0; brick < bricks; brick++) {
            packed[brick] = hasOpenCell.test(brick) ? BRICK_CELLS * used++ : 0;
        }
        boolean mostlySolid = 2 * used < bricks;
        starts = mostlySolid ? packed : new int[0];
        count = BRICK_CELLS * (mostlySolid ? used : bricks);
    }

    int count() {
        return count;
    }

    int of(int cell) {
        return starts.length == 0 ? cell : starts[cell >> 6] + (cell & (BRICK_CELLS - 1));
    }
}
