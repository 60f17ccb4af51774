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

    /**
     * Of points that tie, the last offered goes on first. That should be the one by the move that comes first in a canonical
     * route, since the others lead to dead ends in open space. So moves are made in this order: x, y, z, edges, corners.
     */
    private static final int[] MOVES_IN_ORDER = movesInOrder();

    private static final int LEVEL_CELLS = 9;
    private static final int LEVEL = (1 << LEVEL_CELLS) - 1;

    /** By level of the block, and set of the moves to it: a bit for each one's place in that order. */
    private static final int[] PLACES = places();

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

    @Override
    void jump(int x, int y, int z, int moves, long length, int point) {
        WallTile tile = map.tileAt(x, y, z);
        int places = PLACES[moves & LEVEL]
                | PLACES[(1 << LEVEL_CELLS) + (moves >> LEVEL_CELLS & LEVEL)]
                | PLACES[(2 << LEVEL_CELLS) + (moves >> (2 * LEVEL_CELLS))];
        for (int rest = places; rest != 0; rest &= rest - 1) {
            int move = MOVES_IN_ORDER[Integer.numberOfTrailingZeros(rest)];
            if (map.pruning.natural(move) == 1 << move) {
                run(tile, x, y, z, move, length, point);
            } else if (!diagonals && Directions.dy(move) != 0 && tile.isPlain) {
                glide(x, y, z, move, length, point);
            } else {
                offer(
                        x + Directions.dx(move),
                        y + Directions.dy(move),
                        z + Directions.dz(move),
                        move,
                        length + WholeLengths.of(move),
                        point);
            }
        }
    }

    private static int[] movesInOrder() {
        int[] moves = new int[Directions.BLOCK];
        int count = 0;
        for (int kind = 0; kind < 5; kind++) {
            for (int move = 0; move < Directions.BLOCK; move++) {
                int axis = Math.abs(Directions.dy(move)) + 2 * Math.abs(Directions.dz(move));
                if (kind == (Directions.axes(move) > 1 ? Directions.axes(move) + 1 : axis)) {
                    moves[count++] = move;
                }
            }
        }
        return moves;
    }

    private static int[] places() {
        int[] places = new int[3 << LEVEL_CELLS];
        for (int place = 0; place < Directions.BLOCK; place++) {
            int first = (MOVES_IN_ORDER[place] / LEVEL_CELLS) << LEVEL_CELLS;
            int bit = 1 << (MOVES_IN_ORDER[place] % LEVEL_CELLS);
            for (int set = bit; set <= LEVEL; set = (set + 1) | bit) {
                places[first + set] |= 1 << place;
            }
        }
        return places;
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
        int steps = map.stepsToStop(first, x, y, z, move);
        int toTarget = region == null
                ? (targetX - x) * dx + (targetY - y) * dy + (targetZ - z) * dz
                : region.stepsToEnter(x, y, z, move, Math.abs(steps));
        boolean meetsTarget = isTarget(x + toTarget * dx, y + toTarget * dy, z + toTarget * dz)
                && toTarget > 0
                && toTarget < Math.abs(steps);
        steps = meetsTarget ? toTarget : Math.max(steps, 0);
        assert skipsNothing(x, y, z, move, steps);
        if (steps > 0) {
            offer(x + steps * dx, y + steps * dy, z + steps * dz, move, length + steps * WholeLengths.STRAIGHT, parent);
        }
    }
}
