package dev.voxwend.move;

import dev.voxwend.grid.Cell;
import org.jspecify.annotations.Nullable;

/**
 * Follows the straight line between two places, seen from above. The columns that the line crosses must be joined by
 * moves that need no jump, and the body must have room in the others that it brushes.
 */
final class StraightWalk {
    private final Moves moves;
    private final Column first;
    private final long spanA;
    private final long spanB;

    private StraightWalk(Moves moves, Column first, Column last) {
        this.moves = moves;
        this.first = first;
        spanA = (long) last.a - first.a;
        spanB = (long) last.b - first.b;
    }

    /** The moves may be the walker's as rules have changed them. */
    static boolean isPossible(Moves moves, Footing footing, Cell from, Cell to) {
        Place start = footing.placeAt(from.x(), from.y(), from.z());
        Place end = footing.placeAt(to.x(), to.y(), to.z());
        if (start == null || end == null) {
            return false;
        }
        Place reached = new StraightWalk(moves, start.column(), end.column()).endFrom(start);
        return reached != null && reached.position().equals(to);
    }

    private @Nullable Place endFrom(Place start) {
        long lengthA = Math.abs(spanA);
        long lengthB = Math.abs(spanB);
        Place at = start;
        for (long doneA = 0, doneB = 0; at != null && clearsSides(at); ) {
            if (doneA == lengthA && doneB == lengthB) {
                return at;
            }
            // The line leaves a column by the border that it meets first, or by both at a corner.
            long order = (2 * doneA + 1) * lengthB - (2 * doneB + 1) * lengthA;
            doneA += order <= 0 ? 1 : 0;
            doneB += order >= 0 ? 1 : 0;
            at = next(at, order <= 0 ? Long.signum(spanA) : 0, order >= 0 ? Long.signum(spanB) : 0);
        }
        return null;
    }

    private @Nullable Place next(Place at, int stepA, int stepB) {
        Column column = at.column().beside(stepA, stepB);
        Cell from = at.position();
        for (int height = at.height() + 1; height >= at.height() - 1; height--) {
            Place place = column.placeAt(height);
            if (place != null && isWalked(from, place.position())) {
                return place;
            }
        }
        // A walker without diagonal moves passes a corner by way of a column beside it.
        Place beside = stepA != 0 && stepB != 0 ? next(at, stepA, 0) : null;
        return beside == null ? null : next(beside, 0, stepB);
    }

    private boolean isWalked(Cell from, Cell to) {
        if (moves.cost(from.x(), from.y(), from.z(), to.x(), to.y(), to.z()) == Double.POSITIVE_INFINITY) {
            return false;
        }
        StepKind kind = moves.kind(from.x(), from.y(), from.z(), to.x(), to.y(), to.z());
        return kind.equals(StepKind.WALK) || kind.equals(StepKind.SWIM);
    }

    /** Along an axis the body stays in the line's own columns. At any other angle it overhangs those beside
     * them, and may miss a narrow floor. */
    private boolean clearsSides(Place at) {
        if (spanA == 0 || spanB == 0) {
            return true;
        }
        if ((at.floorFlags() & CellTraits.NARROW) != 0) {
            return false;
        }
        int level = at.level();
        for (int around = 0; around < Headroom.COLUMNS; around++) {
            Column column = at.column().beside(Headroom.stepA(around), Headroom.stepB(around));
            long a = (long) column.a - first.a;
            long b = (long) column.b - first.b;
            long offLine = Math.abs(a * spanB - b * spanA);
            long width = Math.abs(spanA) + Math.abs(spanB);
            if (a * (a - spanA) > 0 || b * (b - spanB) > 0 || offLine >= width) {
                continue;
            }
            boolean isCrossed = 2 * offLine < width;
            if ((column.flagsAround(level, level) & (CellTraits.PANELS | CellTraits.DOOR)) != 0
                    || (!isCrossed && !column.isSafe(level))) {
                return false;
            }
        }
        return true;
    }
}
