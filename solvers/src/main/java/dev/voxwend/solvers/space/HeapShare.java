package dev.voxwend.solvers.space;

import java.util.Map;
import java.util.WeakHashMap;

/**
 * One solver's claim on the heap for its states, or for what it keeps. It may have a quarter, and all solvers together a half, so that a
 * planner's several cannot fill it between them. A solver keeps its memory, and so its claim, until it is collected.
 */
public final class HeapShare {
    private static final long HEAP = Runtime.getRuntime().maxMemory();

    /** Nodes are numbered by ints, which allows this much however large the heap is. */
    public static final long MOST = Math.min(HEAP / 4, 1L << 35);

    /** Claims grow by this much at a time, and the first is free, so that small searches never take the lock. */
    private static final long PORTION = Math.min(MOST / 16, 1 << 22);

    private static final Map<HeapShare, Long> CLAIMS = new WeakHashMap<>();

    private long claimed = PORTION;

    /** Returns whether the solver may hold so many bytes. */
    public boolean allows(long bytes) {
        if (bytes <= claimed) {
            return true;
        }
        synchronized (CLAIMS) {
            if (bytes > MOST || (!leavesRoomFor(bytes) && !leavesRoomOnceCollected(bytes))) {
                return false;
            }
            claimed = Math.min(MOST, bytes + PORTION);
            CLAIMS.put(this, claimed);
            return true;
        }
    }

    public void release() {
        synchronized (CLAIMS) {
            CLAIMS.remove(this);
        }
        claimed = PORTION;
    }

    private boolean leavesRoomFor(long bytes) {
        long others = 0;
        for (Map.Entry<HeapShare, Long> claim : CLAIMS.entrySet()) {
            others += claim.getKey().equals(this) ? 0 : claim.getValue();
        }
        return others + bytes <= HEAP / 2;
    }

    /** A solver that nobody holds any more must not be the reason that a search is given up. */
    private boolean leavesRoomOnceCollected(long bytes) {
        System.gc();
        return leavesRoomFor(bytes);
    }
}
