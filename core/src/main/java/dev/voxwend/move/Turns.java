package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.IntMath;
import dev.voxwend.grid.Cell;
import java.util.List;
import java.util.stream.Stream;

/**
 * Prices and limits changes of direction. The state is the last direction, 0 before the first move, and above it the
 * number of turns so far. Without a limit they are not counted, so that routes which differ only in that are merged.
 *
 * @param most the limit, or {@link #UNCOUNTED}
 */
record Turns(double cost, int most) implements Tracker {
    static final int UNCOUNTED = -1;
    static final int GREATEST_LIMIT = 1 << 24;
    static final Turns FREE = new Turns(0, UNCOUNTED);

    /** A direction is three parts of 12 bits, each of which is offset by this. No usual move is longer. */
    private static final int HALF_RANGE = 1 << 11;

    private static final long FIRST_LONG_DIRECTION = 1L << 36;
    private static final int COUNT_SHIFT = 37;
    private static final long DIRECTION = (1L << COUNT_SHIFT) - 1;

    Turns {
        checkArgument(cost >= 0 && cost <= 1e50, "the cost of a turn must be 0 to 1e50, not %s", cost);
    }

    boolean isCounted() {
        return most != UNCOUNTED;
    }

    @Override
    public String name() {
        return "turns";
    }

    @Override
    public long next(Mover mover, int x, int y, int z, long state, int toX, int toY, int toZ) {
        if (toX == x && toY == y && toZ == z) {
            return state;
        }
        long direction = direction(mover, toX - x, toY - y, toZ - z);
        long last = state & DIRECTION;
        if (!isCounted() || last == 0 || last == direction) {
            return (state & ~DIRECTION) | direction;
        }
        return shown(state) < most ? (shown(state) + 1) << COUNT_SHIFT | direction : StateRule.FORBIDDEN;
    }

    @Override
    public double extraCost(Mover mover, int x, int y, int z, long state, int toX, int toY, int toZ, long after) {
        return state == 0 || state == after ? 0 : cost;
    }

    /** A route that faces another way can do whatever the other does, for at most one more turn. */
    @Override
    public double handicap(long state, long other) {
        if (state == 0 || ((state ^ other) & DIRECTION) == 0) {
            return shown(state) <= shown(other) ? 0 : Double.POSITIVE_INFINITY;
        }
        return !isCounted() || shown(state) < shown(other) ? cost : Double.POSITIVE_INFINITY;
    }

    @Override
    public long shown(long state) {
        return state >>> COUNT_SHIFT;
    }

    /** Numbers a direction. A long link's would not fit, and is numbered by its place in the movement. */
    private static long direction(Mover mover, int dx, int dy, int dz) {
        if ((Math.abs(dx) | Math.abs(dy) | Math.abs(dz)) == 1) {
            return packed(dx, dy, dz);
        }
        Cell least = reduced(dx, dy, dz);
        if ((Math.abs(least.x()) | Math.abs(least.y()) | Math.abs(least.z())) < HALF_RANGE) {
            return packed(least.x(), least.y(), least.z());
        }
        return FIRST_LONG_DIRECTION + directionsOfLeaps(mover.movement).indexOf(least);
    }

    private static long packed(int dx, int dy, int dz) {
        return (long) (dx + HALF_RANGE) << 24 | (long) (dy + HALF_RANGE) << 12 | (dz + HALF_RANGE);
    }

    private static List<Cell> directionsOfLeaps(Movement movement) {
        Stream<Cell> ofLinks = movement.links().stream()
                .map(link -> new Cell(
                        link.to().x() - link.from().x(),
                        link.to().y() - link.from().y(),
                        link.to().z() - link.from().z()));
        return Stream.concat(ofLinks, movement.rules().stream().flatMap(rule -> rule.offsets().stream()))
                .map(by -> reduced(by.x(), by.y(), by.z()))
                .toList();
    }

    private static Cell reduced(int dx, int dy, int dz) {
        int divisor = Math.max(1, IntMath.gcd(Math.abs(dx), IntMath.gcd(Math.abs(dy), Math.abs(dz))));
        return new Cell(dx / divisor, dy / divisor, dz / divisor);
    }

    @Override
    public String describe(long state) {
        return shown(state) + " of " + most + " turns";
    }

    @Override
    public String toString() {
        return (cost > 0 || !isCounted() ? "turn cost " + cost : "")
                + (cost > 0 && isCounted() ? ", " : "")
                + (isCounted() ? "at most " + most + " turns" : "");
    }
}
