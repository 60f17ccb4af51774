package dev.voxwend.internal.atlas;

import dev.voxwend.internal.math.Rounding;
import java.util.Arrays;

/**
 * The nodes that wait to be expanded, least key first. A node that gets cheaper is added again, and the search skips
 * the stale copy.
 *
 * <p>Level ground has very many routes of one length. So in an exact search, a node whose key is no greater than that of
 * the last one taken goes on a stack and not into the heap, and the search follows one such route to its end.
 *
 * <p>Most other nodes wait in a {@link KeyWheel}, and enter the heap only when their bucket's turn comes. That keeps the heap
 * very small, and by then most stale copies can be told and dropped.
 */
final class OpenNodes {
    private static final int BUCKETS_PER_CHEAPEST_MOVE = 128;

    private final PlaceNodes places;
    private final KeyWheel wheel = new KeyWheel();
    private final double bucketsPerCost;

    /** A binary heap from index 1 on. Keys are the bits of doubles that are not negative, which sort as those do. */
    private long[] keys = new long[256];

    private int[] nodes = new int[256];
    private int size;

    private double[] stackedKeys = new double[64];
    private int[] stacked = new int[64];
    private int stackSize;

    private boolean stacksTies;
    private double lastKey;

    OpenNodes(PlaceNodes places, double cheapestMove) {
        this.places = places;
        bucketsPerCost = BUCKETS_PER_CHEAPEST_MOVE / cheapestMove;
    }

    void clear(boolean exact) {
        wheel.clear();
        stacksTies = exact;
        size = 0;
        stackSize = 0;
        lastKey = -1;
    }

    /** Readies the next node, and returns whether there is one. */
    boolean hasNext() {
        while (stackSize == 0 && (size == 0 ? wheel.size() > 0 : !wheel.isAhead(bucketOf(keys[1])))) {
            pourLowestBucket();
        }
        return (size | stackSize) != 0;
    }

    long bytes() {
        return 12L * (size + stackSize) + 16L * wheel.size();
    }

    void add(int node, double key) {
        if (stacksTies && key <= lastKey * (1 + Rounding.FEW_MOVES)) {
            push(node, key);
            return;
        }
        long bits = Double.doubleToRawLongBits(key);
        if (!wheel.add(bucketOf(bits), node, bits)) {
            addToHeap(node, bits);
        }
    }

    /** Returns the key of the node that {@link #hasNext} has readied. */
    double nextKey() {
        return stackSize > 0 ? stackedKeys[stackSize - 1] : Double.longBitsToDouble(keys[1]);
    }

    /** The hole at the top sinks all the way before the last node fills it, which leaves no branch to mispredict. */
    int take() {
        lastKey = nextKey();
        if (stackSize > 0) {
            return stacked[--stackSize];
        }
        wheel.restAt(bucketOf(keys[1]));
        int least = nodes[1];
        long movedKey = keys[size];
        int moved = nodes[size];
        keys[size--] = Long.MAX_VALUE;
        int hole = 1;
        for (int child = 2; child <= size; child = 2 * hole) {
            child += (int) ((keys[child + 1] - keys[child]) >>> 63);
            keys[hole] = keys[child];
            nodes[hole] = nodes[child];
            hole = child;
        }
        rise(hole, moved, movedKey);
        return least;
    }

    /** Empties this, and returns the nodes in no order. */
    int[] takeAll() {
        while (wheel.size() > 0) {
            pourLowestBucket();
        }
        int[] all = Arrays.copyOfRange(nodes, 1, 1 + size + stackSize);
        System.arraycopy(stacked, 0, all, size, stackSize);
        clear(stacksTies);
        return all;
    }

    private long bucketOf(long key) {
        return (long) (Double.longBitsToDouble(key) * bucketsPerCost);
    }

    private void pourLowestBucket() {
        for (int entry = wheel.takeLowest(); entry != KeyWheel.END; entry = wheel.free(entry)) {
            if (!places.isExpanded(wheel.node(entry))) {
                addToHeap(wheel.node(entry), wheel.key(entry));
            }
        }
    }

    private void addToHeap(int node, long key) {
        if (++size == keys.length - 1) {
            keys = Arrays.copyOf(keys, Math.multiplyExact(2, keys.length));
            nodes = Arrays.copyOf(nodes, keys.length);
        }
        rise(size, node, key);
    }

    private void rise(int from, int node, long key) {
        int hole = from;
        for (; hole > 1 && keys[hole >> 1] > key; hole >>= 1) {
            keys[hole] = keys[hole >> 1];
            nodes[hole] = nodes[hole >> 1];
        }
        keys[hole] = key;
        nodes[hole] = node;
    }

    private void push(int node, double key) {
        if (stackSize == stacked.length) {
            stacked = Arrays.copyOf(stacked, Math.multiplyExact(2, stackSize));
            stackedKeys = Arrays.copyOf(stackedKeys, stacked.length);
        }
        stackedKeys[stackSize] = Math.max(key, lastKey);
        stacked[stackSize++] = node;
    }
}
