package dev.voxwend.solvers.jps;

import dev.voxwend.solvers.space.Directions;

/**
 * Makes the canonical moves out of a jump point. A straight move runs on, storing nothing, to where a wall may force a
 * turn. A diagonal goes one step: left to run on, with straight runs from each of its cells, it would scan all of an
 * open space, where a stored point waits until A* has a use for it.
 */
final class VoxelJumper extends Jumper {
    /** The quickest on 128³ of rooms: 0 and 16 steps took a fifth longer. */
    private static final long GLIDE_SLACK = 4 * WholeLengths.STRAIGHT;

    private static final int FACES = Directions.allowed(6, false);
    private static final int EDGES = Directions.allowed(18, false) & ~FACES;
    private static final int CORNERS = Directions.allowed(26, false) & ~FACES & ~EDGES;

    private static final int[] STRAIGHT_IN_ORDER = {
        Directions.of(-1, 0, 0), Directions.of(1, 0, 0),
        Directions.of(0, -1, 0), Directions.of(0, 1, 0),
        Directions.of(0, 0, -1), Directions.of(0, 0, 1)
    };

    private final VoxelMap map;

    VoxelJumper(VoxelMap map, JumpPoints points) {
        super(points, map.diagonals);
        this.map = map;
    }

    @Override
    int openAround(int x, int y, int z) {
        return map.tileAt(x, y, z).openAround(x, y, z);
    }

    @Override
    int successors(int in, int open) {
        return map.successors(in, open);
    }

    /**
     * Of points that tie, the last offered goes on first. That should be the one by the move that comes first in a canonical
     * route, since the others lead to dead ends in open space. So moves are made in this order: x, y, z, edges, corners.
     */
    @Override
    void jump(int x, int y, int z, int moves, long length, int point) {
        WallTile tile = map.tileAt(x, y, z);
        for (int rest = straightInOrder(moves); rest != 0; rest &= rest - 1) {
            int move = STRAIGHT_IN_ORDER[Integer.numberOfTrailingZeros(rest)];
            if (map.pruning.natural(move) == 1 << move) {
                run(tile, x, y, z, move, length, point);
            } else if (!diagonals && Directions.dy(move) != 0 && tile.isPlain) {
                glide(x, y, z, move, length, point);
            } else {
                step(x, y, z, move, length, point);
            }
        }
        for (long rest = (long) (moves & CORNERS) << Integer.SIZE | (moves & EDGES); rest != 0; rest &= rest - 1) {
            step(x, y, z, Long.numberOfTrailingZeros(rest) % Integer.SIZE, length, point);
        }
    }

    /** Returns a bit for each of {@link #STRAIGHT_IN_ORDER} that is among some moves. */
    private static int straightInOrder(int moves) {
        int among = 0;
        for (int place = 0; place < STRAIGHT_IN_ORDER.length; place++) {
            among |= (moves >> STRAIGHT_IN_ORDER[place] & 1) << place;
        }
        return among;
    }

    private void step(int x, int y, int z, int move, long length, int parent) {
        offer(
                x + Directions.dx(move),
                y + Directions.dy(move),
                z + Directions.dz(move),
                move,
                length + WholeLengths.of(move),
                parent);
    }

    /**
     * With six moves only those along x run, and those along y branch into them. Such a move goes on unstored, as a
     * diagonal does in a {@link FlatJumper}. With 26 moves, or among scattered walls, that would cover cells many times.
     */
    private void glide(int x, int firstY, int z, int move, long firstLength, int parent) {
        long greatestTotal = points.currentTotal() + GLIDE_SLACK;
        int y = firstY;
        long length = firstLength;
        int onward;
        do {
            y += Directions.dy(move);
            length += WholeLengths.STRAIGHT;
            WallTile tile = map.tileAt(x, y, z);
            onward = map.successors(move, tile.openAround(x, y, z));
            boolean forced = (onward & ~map.pruning.natural(move)) != 0;
            if (forced || isTarget(x, y, z) || length + remaining(x, y, z) > greatestTotal) {
                offer(x, y, z, move, length, parent);
                return;
            }
            for (int rest = onward & ~(1 << move); rest != 0; rest &= rest - 1) {
                run(tile, x, y, z, Integer.numberOfTrailingZeros(rest), length, parent);
            }
        } while ((onward >> move & 1) != 0);
    }

    private void run(WallTile first, int x, int y, int z, int move, long length, int parent) {
        int dx = Directions.dx(move);
        int dy = Directions.dy(move);
        int dz = Directions.dz(move);
        // Multiplying leaves out the axis of the run with no branch to mispredict.
        int offLine = (targetX - x) * (1 - dx * dx) | (targetY - y) * (1 - dy * dy) | (targetZ - z) * (1 - dz * dz);
        boolean mayMeetTarget = region != null || offLine == 0;
        int steps = map.stepsToStop(first, x, y, z, move, mayMeetTarget);
        steps = mayMeetTarget ? stepsToTargetOrStop(x, y, z, move, steps) : Math.max(steps, 0);
        assert skipsNothing(x, y, z, move, steps);
        if (steps > 0) {
            offer(x + steps * dx, y + steps * dy, z + steps * dz, move, length + steps * WholeLengths.STRAIGHT, parent);
        }
    }

    private int stepsToTargetOrStop(int x, int y, int z, int move, int toStop) {
        int dx = Directions.dx(move);
        int dy = Directions.dy(move);
        int dz = Directions.dz(move);
        int toTarget = region == null
                ? (targetX - x) * dx + (targetY - y) * dy + (targetZ - z) * dz
                : region.stepsToEnter(x, y, z, move, Math.abs(toStop));
        boolean meetsTarget = toTarget > 0
                && toTarget < Math.abs(toStop)
                && isTarget(x + toTarget * dx, y + toTarget * dy, z + toTarget * dz);
        return meetsTarget ? toTarget : Math.max(toStop, 0);
    }
}
