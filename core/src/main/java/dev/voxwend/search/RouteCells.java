package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.internal.PlainSteps;
import dev.voxwend.internal.StepCodes;
import dev.voxwend.move.Moves;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a route. If each is a neighbour of the last they are held as a byte for each step, and their coordinates
 * are worked out only when someone asks for them.
 */
final class RouteCells {
    final Cell start;
    final Cell end;
    final int steps;

    /** The {@link StepCodes} that lead from the end back to the start. */
    private final byte @Nullable [] stepsBack;

    /** Threads that race only make it twice, since it never changes. */
    private volatile int @Nullable [] coordinates;

    RouteCells(Cell start, Cell end, byte[] stepsBack) {
        this.start = start;
        this.end = end;
        this.stepsBack = stepsBack;
        steps = stepsBack.length;
    }

    /** Takes x, y and z of at least one cell, in the order of travel. */
    RouteCells(int[] at) {
        start = new Cell(at[0], at[1], at[2]);
        end = new Cell(at[at.length - 3], at[at.length - 2], at[at.length - 1]);
        stepsBack = null;
        steps = at.length / 3 - 1;
        coordinates = at;
    }

    /** Returns the cost if the moves can vouch for all the steps at once, and otherwise NaN. */
    double plainCost(Moves moves) {
        return stepsBack != null && steps > 0 && moves instanceof PlainSteps plain
                ? plain.costOfPlainSteps(end.x(), end.y(), end.z(), stepsBack)
                : Double.NaN;
    }

    /** Returns x, y and z of each cell in the order of travel. The array must not be changed. */
    int[] coordinates() {
        int[] at = coordinates;
        if (at == null) {
            at = unpacked(end, Objects.requireNonNull(stepsBack), new int[0], steps + 1);
            coordinates = at;
        }
        return at;
    }

    /** Lists so many cells in the order of travel, from the steps back from their end and the moves that have no code. */
    static int[] unpacked(Cell end, byte[] codes, int[] leaps, int cells) {
        int[] at = new int[Math.multiplyExact(3, cells)];
        int x = end.x();
        int y = end.y();
        int z = end.z();
        for (int step = 0, leap = 0, to = at.length - 3; to >= 0; step++, to -= 3) {
            at[to] = x;
            at[to + 1] = y;
            at[to + 2] = z;
            if (to > 0 && codes[step] == StepCodes.NONE) {
                x += leaps[leap++];
                y += leaps[leap++];
                z += leaps[leap++];
            } else if (to > 0) {
                x += StepCodes.dx(codes[step]);
                y += StepCodes.dy(codes[step]);
                z += StepCodes.dz(codes[step]);
            }
        }
        return at;
    }
}
