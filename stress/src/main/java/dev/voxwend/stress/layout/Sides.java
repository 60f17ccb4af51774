package dev.voxwend.stress.layout;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * The sizes that a layout's grid may have. Axes are numbered 0 for columns, 1 for rows and 2 for levels.
 *
 * @param leaders for each axis, the axis whose length it must have, which is itself unless the grid is a square or a cube
 */
record Sides(List<NumberRange> ranges, List<Integer> leaders) {
    static final List<String> NAMES = List.of("columns", "rows", "levels");

    /** Returns the allowed size that is nearest to a wish for each axis. */
    Box nearest(IntUnaryOperator wish) {
        int[] wishes = IntStream.range(0, 3)
                .map(axis -> (int) ranges.get(axis).nearest(wish.applyAsInt(axis)))
                .toArray();
        return Box.sized(wishes[leaders.get(0)], wishes[leaders.get(1)], wishes[leaders.get(2)]);
    }

    Box smallest() {
        return nearest(axis -> 1);
    }

    Box largest() {
        return nearest(axis -> Integer.MAX_VALUE);
    }

    boolean allows(Box size) {
        return size.equals(nearest(axis -> Board.side(size, axis)));
    }

    /** Returns the sizes that also fit in a box. */
    Sides within(Box box) {
        List<NumberRange> lowered = new ArrayList<>(ranges);
        for (int axis = 0; axis < 3; axis++) {
            NumberRange range = lowered.get(leaders.get(axis));
            int most = Board.side(box, axis);
            checkArgument(most >= range.min(), "the layout's %s must be %s, not %s", NAMES.get(axis), range, most);
            lowered.set(leaders.get(axis), new NumberRange(range.min(), Math.min(range.max(), most)));
        }
        return new Sides(lowered, leaders);
    }
}
