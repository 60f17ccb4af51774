package dev.voxwend.solvers.collect;

import dev.voxwend.internal.math.Rounding;
import java.util.Arrays;

/**
 * A frontier for any costs. Nodes that tie with the last one removed skip the heap and come back last in, first out,
 * which takes A* straight across the wide plateaus of equal cost that open space has.
 */
public final class HeapFrontier implements Frontier {
    private final NodeHeap heap = new NodeHeap();
    private final IntList ties = new IntList();
    private double[] tieCosts = new double[16];
    private boolean stacksTies = true;
    private double current = -1;

    @Override
    public void add(int node, double cost) {
        // Rounding grows along a route, so a node is compared with the one that it came from, not with the first of its
        // ties.
        if (cost <= current * (1 + Rounding.FEW_MOVES) && stacksTies) {
            if (ties.size() == tieCosts.length) {
                tieCosts = Arrays.copyOf(tieCosts, Capacity.doubled(tieCosts.length));
            }
            tieCosts[ties.size()] = Math.max(cost, current);
            ties.add(node);
        } else {
            // The bits of doubles that are not negative sort as the doubles do.
            heap.add(node, Double.doubleToRawLongBits(cost));
        }
    }

    @Override
    public int remove() {
        current = floor();
        return ties.isEmpty() ? heap.removeLeast() : ties.removeLast();
    }

    @Override
    public double floor() {
        return ties.isEmpty() ? Double.longBitsToDouble(heap.leastKey()) : tieCosts[ties.size() - 1];
    }

    /** Adds every waiting node to a list, in no order. */
    public void copyTo(IntList list) {
        heap.copyTo(list);
        for (int i = 0; i < ties.size(); i++) {
            list.add(ties.get(i));
        }
    }

    @Override
    public boolean isEmpty() {
        return ties.isEmpty() && heap.isEmpty();
    }

    @Override
    public boolean isSorted() {
        return true;
    }

    @Override
    public void clear(boolean monotone) {
        stacksTies = monotone;
        heap.clear();
        ties.clear();
        current = -1;
    }
}
