package dev.voxwend.solvers.jps;

import static dev.voxwend.solvers.space.Directions.BLOCK;
import static dev.voxwend.solvers.space.Directions.CENTRE;

import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.space.Directions;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Which moves are worth making after which. Of all the shortest routes between two cells, one is canonical: the one
 * that makes its longer moves soonest, and of equally long moves those along the later axis. So a pair of moves is
 * pruned whenever another way between its ends, of one move or two, is open and is shorter or as short and sooner in
 * that order. The rules for 2D and 3D, with diagonals and without, are all worked out from this.
 */
final class Pruning {
    /** Working out the rules takes longer than most searches, so each of the few sets is made once. */
    private static final Map<Integer, Pruning> BY_MOVES = new ConcurrentHashMap<>();

    /** The cells of the block that lie inside the grid when nothing is near. */
    final int openSpace;

    private final int allowed;

    /** For each incoming move, the moves that follow it in open space. */
    private final int[] natural = new int[BLOCK];

    /**
     * For each incoming move, a record for every other move that a wall can force: the move, a count, and that many sets
     * of cells, each of which prunes it if all open.
     */
    private final int[][] forcible = new int[BLOCK][];

    /** For each incoming move, the cells that its successors depend on, and the centre. */
    private final int[] deciding = new int[BLOCK];

    private Pruning(int neighbourCount, boolean singleLevel) {
        allowed = Directions.allowed(neighbourCount, singleLevel);
        openSpace = Directions.allowed(26, singleLevel) | 1 << CENTRE;
        for (int in = 0; in < BLOCK; in++) {
            IntList records = new IntList();
            for (int out = 0; isAllowed(in) && out < BLOCK; out++) {
                if (isAllowed(out) && out != Directions.opposite(in)) {
                    classify(in, out, records);
                }
            }
            forcible[in] = new int[records.size()];
            for (int i = 0; i < records.size(); i++) {
                forcible[in][i] = records.get(i);
            }
        }
        natural[CENTRE] = allowed;
        deciding[CENTRE] = openSpace;
    }

    static Pruning of(int neighbourCount, boolean singleLevel) {
        return BY_MOVES.computeIfAbsent(
                singleLevel ? -neighbourCount : neighbourCount, unused -> new Pruning(neighbourCount, singleLevel));
    }

    /** Returns the moves that follow a move in open space. After {@code CENTRE}, which is no move, that is all. */
    int natural(int in) {
        return natural[in];
    }

    /** Returns the only cells that matter to {@link #successors} after a move. With six moves they are few. */
    int deciding(int in) {
        return deciding[in];
    }

    /** Returns the legal moves that are worth making after a move into the centre of these open cells. */
    int successors(int in, int open) {
        return legal(natural[in], open) | forced(in, open);
    }

    /** Returns the moves that only the walls among these cells make worthwhile after a move. */
    private int forced(int in, int open) {
        int[] records = forcible[in];
        int forced = 0;
        for (int at = 0; at < records.length; at += 2 + records[at + 1]) {
            boolean needed = (Directions.box(records[at]) & ~open) == 0;
            for (int way = at + 2; needed && way < at + 2 + records[at + 1]; way++) {
                needed = (records[way] & ~open) != 0;
            }
            forced |= needed ? 1 << records[at] : 0;
        }
        return forced;
    }

    private static int legal(int moves, int open) {
        int legal = moves;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            legal &= (Directions.box(move) & ~open) == 0 ? -1 : ~(1 << move);
        }
        return legal;
    }

    private void classify(int in, int out, IntList records) {
        int from = Directions.opposite(in);
        int knownOpen = Directions.box(from) | Directions.box(out);
        long length = WholeLengths.of(in) + WholeLengths.of(out);
        IntList ways = new IntList();
        for (int via = 0; via < BLOCK; via++) {
            int first = moveBetween(from, via);
            int second = moveBetween(via, out);
            if (via == CENTRE || !isAllowed(first) || !(via == out || isAllowed(second))) {
                continue;
            }
            long other = WholeLengths.of(first) + WholeLengths.of(second);
            if (other < length || (other == length && order(first) > order(in))) {
                int unknown = (Directions.boxBetween(from, via) | Directions.boxBetween(via, out)) & ~knownOpen;
                if (unknown == 0) {
                    return;
                }
                ways.add(unknown);
            }
        }
        deciding[in] |= Directions.box(out);
        if (ways.isEmpty()) {
            natural[in] |= 1 << out;
            return;
        }
        records.add(out);
        records.add(ways.size());
        for (int i = 0; i < ways.size(); i++) {
            records.add(ways.get(i));
            deciding[in] |= ways.get(i);
        }
    }

    /** The greater comes sooner in a canonical route. */
    private static int order(int move) {
        return Directions.axes(move) * BLOCK + Math.abs(move - CENTRE);
    }

    /** Returns the move from one cell of the block to another, or -1 if they are not neighbours. */
    private static int moveBetween(int from, int to) {
        int dx = Directions.dx(to) - Directions.dx(from);
        int dy = Directions.dy(to) - Directions.dy(from);
        int dz = Directions.dz(to) - Directions.dz(from);
        return Math.abs(dx) > 1 || Math.abs(dy) > 1 || Math.abs(dz) > 1 ? -1 : Directions.of(dx, dy, dz);
    }

    private boolean isAllowed(int move) {
        return move >= 0 && (allowed >> move & 1) != 0;
    }
}
