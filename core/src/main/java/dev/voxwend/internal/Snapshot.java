package dev.voxwend.internal;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A lazy world as one search sees it: a grid that holds on to each chunk once it has read it, whatever is edited or
 * evicted meanwhile. It is for one thread at a time, and never waits: what needs another thread's help is asked again
 * later.
 */
public interface Snapshot {
    /** Forgets all that was read, so that the next search sees the world as it is then. */
    void clear();

    /** Returns the world's revision at the last {@link #clear} or {@link #catchUp}. No chunk here is older. */
    long asOf();

    /** Chooses what a read does about a chunk that is not ready: throw {@link LateChunk}, or take it for solid. */
    void stopAtLateChunks(boolean stops);

    /** Returns whether a read has met a chunk that was not ready. */
    boolean lacksChunks();

    /** Returns whether such a chunk has been taken for solid, so that what was read since cannot be trusted. */
    boolean hasGuessed();

    /** Returns whether a read has thrown for such a chunk. */
    boolean hasStopped();

    /**
     * Returns whether the step that needed the first such chunk is worth repeating: the chunk has come, or the loader has just
     * refused it, after which the step may do without. The others are then looked for again when next read.
     */
    boolean fetchLacking();

    /** Returns whether the loader has said that a chunk is not ready, and has not given it since. It may never come. */
    boolean isRefused(int chunkX, int chunkY, int chunkZ);

    /** Returns whether the first chunk that is lacking has been refused. */
    boolean lacksRefusedChunk();

    /** Returns a test of whether a search that lacks a chunk is worth beginning again. It needs this snapshot no longer, and may throw as the loader does. */
    BooleanSupplier watchLacking();

    /** Gives up on the chunks that were not ready, for a step that the search can do without. */
    void forgetLacking();

    /**
     * Asks for the chunks beside those that were read, along the chosen axes. A search that has to wait for one chunk
     * then gets the next ones in the same wait.
     */
    void askAhead(boolean alongX, boolean alongY, boolean alongZ);

    /** Returns the chunk at a position, as a read would, or null for one that is taken for solid. */
    @Nullable
    Chunk chunk(int chunkX, int chunkY, int chunkZ);

    /** Holds a chunk that is no older than {@link #asOf}, unless one is held there. Returns what is held now. */
    @Nullable
    Chunk offer(Chunk chunk);

    /** Empties a list, and from now on adds each chunk to it when it is next read. A missing one is added as null. */
    void recordInto(List<@Nullable Chunk> chunks);

    /** Returns whether the world has invalidated a chunk that is held. */
    boolean isBehind();

    /** Returns the same for the positions of some chunks that need not be held. */
    boolean isBehindAt(List<Chunk> chunks);

    /**
     * Replaces the chunks that the world has invalidated, and returns false while the loading thread has yet to.
     *
     * @param mayWait if not, a chunk that only the loading thread can give is let go, as one that is not ready
     */
    boolean catchUp(boolean mayWait);

    /** Returns whether catching up has changed a cell that was read. */
    boolean hasChanged();

    /** Keeps the chunks, but forgets which cells were read and that any has changed. */
    void forgetReads();

    /** Returns a view of this grid in which the chunks that were not ready are open, and so are no floor. */
    Source withLackingChunksOpen();

    /** Returns a grid of the chunks that were read, which any thread may keep. All else is solid in it. */
    Source freeze();

    /** Holds those chunks of a {@linkplain #freeze frozen} grid that the world has not invalidated, and returns the rest. */
    List<Chunk> takeCurrentOf(Source frozen);

    int chunkCount();

    /** Returns about how much of the heap this keeps. */
    long bytes();

    /** The grid of a lazy world. */
    interface Source {
        /** Returns a snapshot that has read nothing yet, and is itself a grid. */
        Snapshot newSnapshot();

        /** Returns a number that grows whenever the world is invalidated. */
        long revision();

        /** Returns the one store of what searches have worked out about this world. It is made with its limit in bytes. */
        Derived derived(LongFunction<Derived> maker);
    }

    /** Something that was worked out from a world's chunks, and must hear when they are invalidated. */
    interface Derived {
        /** Takes the positions of the lowest and the highest chunk, each as x, y, z, and the world's new revision. */
        void invalidated(int[] lowest, int[] highest, long revision);
    }
}
