package dev.voxwend.solvers.field;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Algorithm.Distances;
import dev.voxwend.solvers.collect.IntList;
import java.util.Arrays;
import java.util.List;

/**
 * Every move among a few open cells, written out once, for a solver that measures many fields in them, as among the landmarks
 * of a scan. A field is then Dijkstra's algorithm on one array, with the ring of buckets of {@link NeighbourField}. It serves
 * the same movements, without weights: memory is the limit of its speed, and a move then fits in four bytes.
 */
final class ListedMoves {
    private static final int MOST_MOVES_PER_CELL = 26;
    private static final int BYTES_PER_MOVE = Integer.BYTES;
    private static final int DIRECTION_BITS = 5;
    private static final int SHARE_OF_HEAP = 8;

    /** With more open cells the lists no longer stream from the cache, and save little. */
    private static final int MOST_CELLS = 1_000_000;

    private final Numbers numbers;
    private final double bucketsPerCost;
    private final int bucketCount;

    /** Where each cell's moves begin in the list. Each is the number of the cell that it enters, and then its direction. */
    private final int[] firstMove;

    private final int[] list;
    private final double[] lengths = new double[1 << DIRECTION_BITS];

    ListedMoves(Grid grid, Moves moves) {
        numbers = new Numbers(grid);
        bucketsPerCost = NeighbourField.bucketsPerCost(moves);
        bucketCount = NeighbourField.bucketCount(moves);
        firstMove = new int[numbers.cells.length + 1];
        list = new int[numbers.cells.length * MOST_MOVES_PER_CELL];
        for (int number = 0; number < numbers.cells.length; number++) {
            listMovesOf(number, moves);
        }
        numbers.cells = new Cell[0];
    }

    private void listMovesOf(int number, Moves moves) {
        Cell from = numbers.cells[number];
        firstMove[number + 1] = firstMove[number];
        if (moves.canOccupy(from.x(), from.y(), from.z())) {
            moves.forEachFrom(from.x(), from.y(), from.z(), (x, y, z, cost) -> {
                int direction = x - from.x() + 1 + 3 * (y - from.y() + 1) + 9 * (z - from.z() + 1);
                lengths[direction] = cost;
                list[firstMove[number + 1]++] = numbers.of(x, y, z) << DIRECTION_BITS | direction;
            });
        }
    }

    static boolean suits(Grid grid) {
        long room = Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP / MOST_MOVES_PER_CELL / BYTES_PER_MOVE;
        return !grid.isWeighted() && grid.countOpen() <= Math.min(MOST_CELLS, room);
    }

    /** Each move costs the same both ways, so this is the field toward the sources too. */
    Distances measure(List<Cell> sources) {
        double[] costs = new double[firstMove.length - 1];
        boolean[] settled = new boolean[costs.length];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        IntList[] ring = new IntList[bucketCount];
        Arrays.setAll(ring, unused -> new IntList());
        for (Cell source : sources) {
            int cell = numbers.of(source.x(), source.y(), source.z());
            costs[cell] = 0;
            ring[0].add(cell);
        }
        long waiting = sources.size();
        for (int turn = 0; waiting > 0; turn = (turn + 1) & (ring.length - 1)) {
            IntList bucket = ring[turn];
            waiting += empty(bucket, ring, costs, settled) - bucket.size();
            bucket.clear();
        }
        // The field must not keep the lists alive.
        Numbers kept = numbers;
        return (x, y, z) -> {
            int cell = kept.of(x, y, z);
            return cell < 0 ? Double.POSITIVE_INFINITY : costs[cell];
        };
    }

    /** Settles the cells of a bucket, and returns how many it has put into later ones. */
    private int empty(IntList bucket, IntList[] ring, double[] costs, boolean[] settled) {
        int queued = 0;
        for (int i = 0; i < bucket.size(); i++) {
            int cell = bucket.get(i);
            int last = settled[cell] ? 0 : firstMove[cell + 1];
            settled[cell] = true;
            double here = costs[cell];
            for (int move = firstMove[cell]; move < last; move++) {
                double offer = here + lengths[list[move] & (lengths.length - 1)];
                int end = list[move] >>> DIRECTION_BITS;
                if (offer < costs[end]) {
                    costs[end] = offer;
                    ring[(int) (long) (offer * bucketsPerCost) & (ring.length - 1)].add(end);
                    queued++;
                }
            }
        }
        return queued;
    }

    /** Numbers the open cells brick by brick, so that neighbours lie close together in memory. */
    private static final class Numbers {
        private final BrickedBox box;
        private final long[] open;
        private final int[] before;
        Cell[] cells;

        Numbers(Grid grid) {
            Box bounds = grid.bounds();
            box = new BrickedBox(bounds);
            open = new long[(int) (box.length() / BrickedBox.BRICK_CELLS)];
            before = new int[open.length + 1];
            OpenCellWalk.forEach(grid, (x, y, z) -> open[box.index(x, y, z) >> 6] |= 1L << box.index(x, y, z));
            for (int brick = 0; brick < open.length; brick++) {
                before[brick + 1] = before[brick] + Long.bitCount(open[brick]);
            }
            cells = new Cell[before[open.length]];
            OpenCellWalk.forEach(grid, (x, y, z) -> cells[of(x, y, z)] = new Cell(x, y, z));
        }

        /** Returns the number of a cell inside the grid, or -1 if it is blocked. */
        int of(int x, int y, int z) {
            int index = box.index(x, y, z);
            long bits = open[index >> 6];
            return (bits >>> index & 1) == 0 ? -1 : before[index >> 6] + Long.bitCount(bits & (1L << index) - 1);
        }
    }
}
