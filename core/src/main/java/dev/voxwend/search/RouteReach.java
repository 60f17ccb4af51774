package dev.voxwend.search;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.move.Movement;

/** Says which cells a route's steps depend on: those between the two ends of each, and as far as the body reaches. */
final class RouteReach {
    /** A walker stands on the cell beneath or on a fence under that, and needs room above its head to jump. */
    private static final int WALKERS_MARGIN = 2;

    private final int[] at;
    private final boolean readsAnywhere;

    /** For each axis, how far before and after its position the agent depends on cells. */
    private final int[] before = new int[3];

    private final int[] after = new int[3];

    /** The corners of a box around all the positions, which most edits miss. */
    private final int[] lowest = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};

    private final int[] highest = {Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};

    /** Takes x, y and z of each cell. */
    RouteReach(int[] at, Movement movement) {
        this.at = at;
        readsAnywhere =
                !movement.rules().isEmpty() || !movement.stateRules().own().isEmpty();
        for (Axis axis : Axis.values()) {
            int margin = axis == movement.up().orElse(null) ? WALKERS_MARGIN : 0;
            before[axis.pick(0, 1, 2)] = margin;
            after[axis.pick(0, 1, 2)] = margin + movement.agentSize(axis) - 1;
        }
        for (int i = 0; i < at.length; i++) {
            lowest[i % 3] = Math.min(lowest[i % 3], at[i]);
            highest[i % 3] = Math.max(highest[i % 3], at[i]);
        }
    }

    boolean meets(Box box) {
        if (readsAnywhere || !meets(box, lowest, 0, highest, 0)) {
            return readsAnywhere;
        }
        for (int i = 0; i < at.length; i += 3) {
            if (meets(box, at, Math.max(0, i - 3), at, i)) {
                return true;
            }
        }
        return false;
    }

    /** Tests the cells between two positions, each of which is three numbers of an array. */
    private boolean meets(Box box, int[] one, int first, int[] other, int second) {
        return overlaps(0, one[first], other[second], box.min().x(), box.max().x())
                && overlaps(
                        1,
                        one[first + 1],
                        other[second + 1],
                        box.min().y(),
                        box.max().y())
                && overlaps(
                        2,
                        one[first + 2],
                        other[second + 2],
                        box.min().z(),
                        box.max().z());
    }

    private boolean overlaps(int axis, int one, int other, int min, int max) {
        return Math.min(one, other) - before[axis] <= max && Math.max(one, other) + after[axis] >= min;
    }
}
