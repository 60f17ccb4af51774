package dev.voxwend.internal.atlas;

import dev.voxwend.internal.math.Rounding;
import java.util.Arrays;

/**
 * The nodes that wait to be expanded, least key first. A node that gets cheaper is added again, and the search skips
 * the stale copy.
 *
 * <p>Level ground has very many routes of one length. So in an exact search, a node whose key is no greater than that of
 * the last one taken goes on a stack and not into the heap, and the search follows one such route to its end.
 */
final class OpenNodes {
    /** A binary heap from index 1 on. Keys are the bits of doubles that are not negative, which sort as those do. */
    private long[] keys = new long[256];

    private int[] nodes = new int[256];
    private int size;

    private double[] stackedKeys = new double[64];
    private int[] stacked = new int[64];
    private int stackSize;

    private boolean stacksTies;
    private double lastKey;

    void clear(boolean exact) {
        stacksTies = exact;
        size = 0;
        stackSize = 0;
        lastKey = -1;
    }

    boolean isEmpty() {
        return (size | stackSize) == 0;
    }

    long bytes() {
        return 12L * (size + stackSize);
    }

    void add(int node, double key) {
        if (stacksTies && key <= lastKey * (1 + Rounding.FEW_MOVES)) {
            push(node, key);
            return;
        }
        if (++size == keys.length - 1) {
            keys = Arrays.copyOf(keys, Math.multiplyExact(2, keys.length));
            nodes = Arrays.copyOf(nodes, keys.length);
        }
        rise(size, node, Double.doubleToRawLongBits(key));
    }

    /** Returns the key of the next node, of which there must be one. */
    double nextKey() {
        return stackSize > 0 ? stackedKeys[stackSize - 1] : Double.longBitsToDouble(keys[1]);
    }

    /** The hole at the top sinks all the way before the last node fills it, which leaves no branch to mispredict. */
    int take() {
        lastKey = nextKey();
        if (stackSize > 0) {
            return stacked[--stackSize];
        }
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
        int[] all = Arrays.copyOfRange(nodes, 1, 1 + size + stackSize);
        System.arraycopy(stacked, 0, all, size, stackSize);
        clear(stacksTies);
        return all;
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
