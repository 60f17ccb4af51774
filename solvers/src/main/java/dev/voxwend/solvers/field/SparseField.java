package dev.voxwend.solvers.field;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.cells.RankedCells;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Algorithm.Distances;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.space.Directions;
import java.util.Arrays;
import java.util.List;

/**
 * Measures many fields among a few open cells, as among the landmarks of a scan. Each cell's moves are found once, and a field
 * has a cost for open cells only. It has the ring of buckets of {@link NeighbourField}, and serves the same movements without
 * weights, which lets it leave out {@link NeedlessMoves}.
 */
final class SparseField {
    private static final int BYTES_PER_CELL = Double.BYTES + 2 * Integer.BYTES;
    private static final int SHARE_OF_HEAP = 8;

    /** With more open cells, neighbours on other levels are no longer in the cache. */
    private static final int MOST_CELLS = 1_000_000;

    private final RankedCells cells;
    private final double[] lengths = new double[Directions.BLOCK];
    private final double bucketsPerCost;
    private final int bucketCount;
    private final NeedlessMoves needless;

    /** By rank, the directions of a cell's moves, and of those that it has yet to try. */
    private final int[] legal;

    private final int[] untried;

    SparseField(Grid grid, Movement movement) {
        Moves moves = Moves.on(grid, movement);
        cells = new RankedCells(movement.hasLargeAgent() ? whereAgentFits(grid, moves) : grid);
        bucketsPerCost = NeighbourField.bucketsPerCost(moves);
        bucketCount = NeighbourField.bucketCount(moves);
        for (int move = 0; move < Directions.BLOCK; move++) {
            lengths[move] = move == Directions.CENTRE ? 0 : UsefulMoves.length(moves, move);
        }
        legal = new int[cells.count];
        untried = new int[cells.count];
        int allowed = Directions.allowed(movement.neighbourCount(), false);
        boolean avoidsCorners = movement.corners() == Corners.AVOID;
        needless = new NeedlessMoves(lengths, avoidsCorners ? Directions.allowed(6, false) : allowed, moves.minCost());
        for (int word = 0; word < cells.bits.length; word++) {
            if (cells.bits[word] != 0) {
                findMoves(word, allowed, avoidsCorners);
            }
        }
    }

    static boolean suits(Grid grid) {
        long room = Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP / BYTES_PER_CELL;
        return !grid.isWeighted() && grid.countOpen() <= Math.min(MOST_CELLS, room) && RankedCells.fit(grid.bounds());
    }

    private static Grid whereAgentFits(Grid grid, Moves moves) {
        GridBuilder fits = grid.toBuilder();
        OpenCellWalk.forEach(grid, (x, y, z) -> {
            if (!moves.canOccupy(x, y, z)) {
                fits.block(x, y, z);
            }
        });
        return fits.build();
    }

    private void findMoves(int word, int allowed, boolean avoidsCorners) {
        int rank = cells.rank(word << 6);
        for (long rest = cells.bits[word]; rest != 0; rest &= rest - 1) {
            int open = cells.around(cells.bits, (word << 6) + Long.numberOfTrailingZeros(rest));
            legal[rank++] = avoidsCorners ? clearOfCorners(open & allowed, open) : open & allowed;
        }
    }

    private static int clearOfCorners(int moves, int open) {
        int clear = 0;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            clear |= (Directions.box(Integer.numberOfTrailingZeros(rest)) & ~open) == 0 ? rest & -rest : 0;
        }
        return clear;
    }

    /** Each move costs the same both ways, so this is the field toward the sources too. */
    Distances measure(List<Cell> sources) {
        double[] costs = new double[cells.count];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        IntList[] ring = new IntList[bucketCount];
        for (int i = 0; i < ring.length; i++) {
            ring[i] = new IntList();
        }
        for (Cell source : sources) {
            int place = cells.place(source.x(), source.y(), source.z());
            int rank = cells.rank(place);
            costs[rank] = 0;
            untried[rank] = legal[rank];
            ring[0].add(place);
        }
        long waiting = sources.size();
        for (int turn = 0; waiting > 0; turn = (turn + 1) & (ring.length - 1)) {
            waiting += empty(ring[turn], ring, costs);
        }
        return new Costs(cells, costs);
    }

    /** Settles the cells of a bucket, and returns by how many that changes the number in all the buckets. */
    private int empty(IntList bucket, IntList[] ring, double[] costs) {
        int change = -bucket.size();
        for (int i = 0; i < bucket.size(); i++) {
            change += expand(bucket.get(i), ring, costs);
        }
        bucket.clear();
        return change;
    }

    /** Tries a cell's moves, unless it has done so, and returns how many cells it has queued. */
    private int expand(int place, IntList[] ring, double[] costs) {
        int rank = cells.rank(place);
        int tries = untried[rank];
        untried[rank] = 0;
        double here = costs[rank];
        int queued = 0;
        for (; tries != 0; tries &= tries - 1) {
            int move = Integer.numberOfTrailingZeros(tries);
            int next = place + cells.offsets[move];
            int end = cells.rank(next);
            double offer = here + lengths[move];
            if (offer < costs[end]) {
                costs[end] = offer;
                untried[end] = legal[end] & ~needless.after(move, legal[rank]);
                ring[(int) (long) (offer * bucketsPerCost) & (ring.length - 1)].add(next);
                queued++;
            }
        }
        return queued;
    }

    /** All that outlives a search. */
    private static final class Costs implements Distances {
        private final RankedCells cells;
        private final double[] byRank;

        Costs(RankedCells cells, double[] byRank) {
            this.cells = cells;
            this.byRank = byRank;
        }

        @Override
        public double at(int x, int y, int z) {
            int place = cells.place(x, y, z);
            return RankedCells.has(cells.bits, place) ? byRank[cells.rank(place)] : Double.POSITIVE_INFINITY;
        }
    }
}
