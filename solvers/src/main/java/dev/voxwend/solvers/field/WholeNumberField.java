package dev.voxwend.solvers.field;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Algorithm.Distances;
import dev.voxwend.search.Feature;
import dev.voxwend.solvers.collect.IntList;
import dev.voxwend.solvers.space.Faces;
import dev.voxwend.solvers.space.PaddedBox;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Measures the field for six moves and small whole weights, at four bytes a cell, with a bucket for each cost (Dial's
 * algorithm; without weights, breadth-first search). Every move into a cell costs the same, so its first cost is its
 * last. The search therefore needs only a bit per cell, which stays in the processor's cache when the costs would not.
 */
final class WholeNumberField {
    static final Set<Feature> HANDLES = Set.of(Feature.WEIGHTS);

    private static final int GREATEST_WEIGHT = 4095;

    private static final int BATCH = 512;

    private final PaddedBox box;
    private final boolean towardSources;
    private final boolean weighted;
    private final long[] free;

    /** One minus its weight until a cell is reached, which a new array says of weight 1; then its cost plus one. */
    private final int[] cells;

    /** The cells whose neighbours are reached at each cost, modulo the length. */
    private final IntList[] ring;

    private final int[] entered = new int[Faces.COUNT * BATCH];
    private int waiting;

    private WholeNumberField(Grid grid, boolean towardSources, int greatestWeight) {
        this.towardSources = towardSources;
        weighted = greatestWeight > 1;
        box = new PaddedBox(grid.bounds());
        cells = new int[box.length()];
        free = new long[(box.length() >> 6) + 2];
        ring = new IntList[2 * Integer.highestOneBit(greatestWeight)];
        Arrays.setAll(ring, unused -> new IntList());
    }

    /** Returns nothing if weights differ and one is not a small whole number, or a cost outgrows an int. */
    static Optional<Distances> measure(Grid grid, double spacing, List<Cell> sources, boolean towardSources) {
        double least = grid.minWeight();
        double most = grid.maxWeight();
        if (least != most && (most > GREATEST_WEIGHT || least % 1 != 0 || most % 1 != 0)) {
            return Optional.empty();
        }
        WholeNumberField field = new WholeNumberField(grid, towardSources, least == most ? 1 : (int) most);
        if (!field.read(grid) || !field.flood(sources)) {
            return Optional.empty();
        }
        double unit = spacing * (least == most ? least : 1);
        // Only these two outlive the search.
        PaddedBox box = field.box;
        int[] cells = field.cells;
        return Optional.of((x, y, z) -> {
            int stored = cells[box.index(x, y, z)];
            return stored <= 0 ? Double.POSITIVE_INFINITY : unit * (stored - 1);
        });
    }

    private void setFree(int index, long bits) {
        free[index >> 6] |= bits << index;
        free[(index >> 6) + 1] |= bits >>> 1 >>> ~index;
    }

    private boolean read(Grid grid) {
        Box bounds = grid.bounds();
        for (int z = bounds.min().z(); z <= bounds.max().z(); z++) {
            for (int y = bounds.min().y(); y <= bounds.max().y(); y++) {
                for (int x = bounds.min().x(); x <= bounds.max().x(); x += Long.SIZE) {
                    if (!readWord(grid, x, y, z)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private boolean readWord(Grid grid, int x, int y, int z) {
        int index = box.index(x, y, z);
        long open = grid.openBits(x, y, z);
        setFree(index, open);
        for (long rest = weighted ? open : 0; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            double weight = grid.weight(x + bit, y, z);
            if (weight != (int) weight) {
                return false;
            }
            cells[index + bit] = 1 - (int) weight;
        }
        return true;
    }

    private boolean flood(List<Cell> sources) {
        for (Cell source : sources) {
            int cell = box.index(source);
            if (enter(cell, 0) == 1) {
                ring[towardSources ? 1 - cells[cell] : 0].add(cell);
                cells[cell] = 1;
                waiting++;
            }
        }
        for (int cost = 0; waiting > 0 && cost < Integer.MAX_VALUE - ring.length; cost++) {
            IntList due = ring[cost & (ring.length - 1)];
            for (int first = 0; first < due.size(); first += BATCH) {
                price(enterNeighbours(due, first, Math.min(due.size(), first + BATCH)), cost);
            }
            waiting -= due.size();
            due.clear();
        }
        return waiting == 0;
    }

    private int enterNeighbours(IntList due, int first, int end) {
        int row = box.offset(0, 1, 0);
        int level = box.offset(0, 0, 1);
        int count = 0;
        for (int i = first; i < end; i++) {
            int cell = due.get(i);
            count = enter(cell - level, count);
            count = enter(cell - row, count);
            count = enter(cell - 1, count);
            count = enter(cell + 1, count);
            count = enter(cell + row, count);
            count = enter(cell + level, count);
        }
        return count;
    }

    /** Lists the cell either way and keeps it only if it was free: there is no branch to mispredict. */
    private int enter(int cell, int count) {
        long word = free[cell >> 6];
        free[cell >> 6] = word & ~(1L << cell);
        entered[count] = cell;
        return count + ((int) (word >>> cell) & 1);
    }

    /** Toward the sources a cell's own weight is paid by those behind it. */
    private void price(int count, int cost) {
        for (int i = 0; i < count; i++) {
            int cell = entered[i];
            int beyond = cost + 1 - cells[cell];
            cells[cell] = 1 + (towardSources ? cost : beyond);
            ring[beyond & (ring.length - 1)].add(cell);
        }
        waiting += count;
    }
}
