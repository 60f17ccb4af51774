package dev.voxwend.solvers.field;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.WeightRule;
import dev.voxwend.search.Algorithm.Distances;
import dev.voxwend.search.Feature;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.space.Directions;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Measures the field for moves to neighbouring cells, at eight to ten bytes a cell, and eight more for weights that are no bytes. It is Dijkstra's algorithm on a ring of
 * buckets, each narrower than the cheapest move: no cell can lower another in its own bucket, so all of them are final
 * at once and need no sorting (Dinitz 1978).
 *
 * <p>Most of the time would go to waiting for memory. So only {@link UsefulMoves} are tried, and a bucket passes in
 * batches through short loops in which no branch depends on a far cell, which lets the processor fetch many at once.
 */
final class NeighbourField {
    private static final Set<Feature> HANDLES = Set.of(
            Feature.MOVES_18,
            Feature.MOVES_26,
            Feature.CUT_CORNERS,
            Feature.SPACING,
            Feature.WEIGHTS,
            Feature.MEAN_WEIGHTS,
            Feature.LARGE_AGENTS);

    private static final int MOST_BUCKETS = 1 << 12;
    /** The margin keeps rounding from dropping the cheapest move into the bucket that it left. */
    private static final double BUCKETS_PER_CHEAPEST_MOVE = 1.01;

    private static final int BATCH = 128;

    private final Grid grid;
    private final BrickedBox box;
    private final UsefulMoves useful;
    private final BrickPlaces places;
    private final double[] costs;

    /** Weights that are bytes, as those of most images are, stay in the cache. Any other is 0 here, and held in full. */
    private final byte[] smallWeights;

    private double[] otherWeights = {};

    /** How much of a move's weight is that of the cell that is nearer to the sources. */
    private final double nearShare;

    private final double bucketsPerCost;
    private final IntList[] ring;
    private long waiting;

    // One batch: its cells, then for each of their useful moves the near end's place, the far cell and the cost.
    private final int[] cells = new int[BATCH];
    private final long[] usefulPlaces = new long[BATCH];
    private final int[] nearEnds = new int[BATCH * Directions.BLOCK];
    private final int[] farEnds = new int[BATCH * Directions.BLOCK];
    private final int[] gainful = new int[BATCH * Directions.BLOCK];
    private final double[] offers = new double[BATCH * Directions.BLOCK];

    private NeighbourField(Grid grid, Movement movement, Moves moves, boolean towardSources) {
        this.grid = grid;
        box = new BrickedBox(grid.bounds());
        useful = new UsefulMoves(box, movement, moves, grid.bounds().sizeZ() == 1);
        OpenCellWalk.forEach(grid, (x, y, z) -> {
            if (!movement.hasLargeAgent() || moves.canOccupy(x, y, z)) {
                useful.open(box.index(x, y, z));
            }
        });
        places = new BrickPlaces((int) (box.length() / BrickedBox.BRICK_CELLS), useful::hasOpenCell);
        costs = new double[places.count()];
        Arrays.fill(costs, Double.POSITIVE_INFINITY);
        smallWeights = new byte[grid.isWeighted() ? costs.length : 0];
        boolean mean = movement.weightRule() == WeightRule.MEAN;
        nearShare = !grid.isWeighted() ? 0 : mean ? 0.5 : towardSources ? 1 : 0;
        bucketsPerCost = bucketsPerCost(moves);
        ring = new IntList[bucketCount(moves)];
        Arrays.setAll(ring, unused -> new IntList());
    }

    /** Returns whether the movement is one of those listed, with costs close enough together for a ring. */
    static boolean handles(Grid grid, Movement movement, Set<Feature> needs) {
        return HANDLES.containsAll(needs)
                && new BrickedBox(grid.bounds()).length() <= Integer.MAX_VALUE - BrickedBox.BRICK_CELLS
                && bucketsSpanned(Moves.on(grid, movement)) < MOST_BUCKETS;
    }

    static Distances measure(Grid grid, Movement movement, List<Cell> sources, boolean towardSources) {
        Moves moves = Moves.on(grid, movement);
        NeighbourField field = new NeighbourField(grid, movement, moves, towardSources);
        field.readWeights();
        field.flood(sources);
        // Only these three outlive the search.
        BrickedBox box = field.box;
        double[] costs = field.costs;
        BrickPlaces places = field.places;
        return (x, y, z) -> costs[places.of(box.index(x, y, z))];
    }

    static double bucketsPerCost(Moves moves) {
        return BUCKETS_PER_CHEAPEST_MOVE / moves.minCost();
    }

    static int bucketCount(Moves moves) {
        return 2 * Integer.highestOneBit((int) bucketsSpanned(moves));
    }

    private static double bucketsSpanned(Moves moves) {
        return BUCKETS_PER_CHEAPEST_MOVE * moves.maxCost() / moves.minCost() + 2;
    }

    private void readWeights() {
        if (smallWeights.length > 0) {
            OpenCellWalk.forEach(grid, (x, y, z) -> setWeight(places.of(box.index(x, y, z)), grid.weight(x, y, z)));
        }
    }

    private void setWeight(int cell, double weight) {
        if (weight == ((int) weight & 0xFF)) {
            smallWeights[cell] = (byte) (int) weight;
        } else {
            otherWeights = otherWeights.length == 0 ? new double[costs.length] : otherWeights;
            otherWeights[cell] = weight;
        }
    }

    private double weight(int cell) {
        int small = smallWeights.length == 0 ? 1 : smallWeights[cell] & 0xFF;
        return otherWeights.length == 0 ? small : small + otherWeights[cell];
    }

    private void flood(List<Cell> sources) {
        for (Cell source : sources) {
            int cell = box.index(source.x(), source.y(), source.z());
            costs[places.of(cell)] = 0;
            ring[0].add(cell);
            waiting++;
        }
        for (int number = 0; waiting > 0; number = (number + 1) & (ring.length - 1)) {
            IntList bucket = ring[number];
            for (int first = 0; first < bucket.size(); first += BATCH) {
                int count = settle(bucket, first, Math.min(bucket.size(), first + BATCH));
                queue(lower(listMoves(count)));
            }
            useful.applyTries();
            waiting -= bucket.size();
            bucket.clear();
        }
    }

    /** Makes a batch of those cells that were not settled before, and returns their number. */
    private int settle(IntList bucket, int first, int end) {
        int count = 0;
        for (int i = first; i < end; i++) {
            int cell = bucket.get(i);
            cells[count] = cell;
            count += useful.settle(cell);
        }
        return count;
    }

    /** Lists the batch's useful moves, with their lengths as their offers, and returns how many there are. */
    private int listMoves(int count) {
        for (int i = 0; i < count; i++) {
            usefulPlaces[i] = useful.from(cells[i]);
        }
        int listed = 0;
        for (int i = 0; i < count; i++) {
            int cell = cells[i];
            for (long rest = usefulPlaces[i]; rest != 0; rest &= rest - 1) {
                int step = UsefulMoves.step(cell, Long.numberOfTrailingZeros(rest));
                nearEnds[listed] = places.of(cell);
                farEnds[listed] = cell + useful.offsets[step];
                offers[listed++] = useful.lengths[step];
                if (nearShare == 0) {
                    useful.tried(cell, step);
                }
            }
        }
        return listed;
    }

    /** Prices the moves, keeps those that lower a cost, and returns their number. Costs are ordered as their bits are. */
    private int lower(int listed) {
        for (int i = 0; i < listed; i++) {
            double weight = weight(places.of(farEnds[i]));
            if (nearShare != 0) {
                weight = nearShare * weight(nearEnds[i]) + (1 - nearShare) * weight;
            }
            offers[i] = costs[nearEnds[i]] + offers[i] * weight;
        }
        int kept = 0;
        for (int i = 0; i < listed; i++) {
            int cell = places.of(farEnds[i]);
            long known = Double.doubleToRawLongBits(costs[cell]);
            long change = Double.doubleToRawLongBits(offers[i]) - known;
            costs[cell] = Double.longBitsToDouble(known + (change & change >> 63));
            gainful[kept] = i;
            kept += (int) (change >>> 63);
        }
        return kept;
    }

    private void queue(int count) {
        for (int i = 0; i < count; i++) {
            int move = gainful[i];
            ring[(int) (long) (offers[move] * bucketsPerCost) & (ring.length - 1)].add(farEnds[move]);
        }
        waiting += count;
    }
}
