package dev.voxwend.grid;

import dev.voxwend.internal.Chunk;
import org.jspecify.annotations.Nullable;

/** What a {@link SnapshotGrid} knows of one position. It is used again for another position in a later search. */
final class HeldChunk {
    /** At a position that no chunk has. */
    static final HeldChunk NONE = new HeldChunk();

    static final int BYTES = 600;

    /** A bit for each cell that was read, laid out as the chunk's own. */
    final long[] read = new long[Chunk.WORDS];

    int x = Integer.MIN_VALUE;
    int y;
    int z;
    State state = State.UNASKED;
    long recording;

    /** Null unless the state is {@link State#HELD}. */
    @Nullable
    Chunk chunk;

    /** The next entry in the same slot of the snapshot's table. */
    @Nullable
    HeldChunk next;

    Cell position() {
        return new Cell(x, y, z);
    }

    long readWord(int word, long asked, boolean ofTypes) {
        read[word] |= asked;
        return chunk == null ? 0 : (ofTypes ? chunk.typedWord(word) : chunk.open[word]) & asked;
    }

    boolean isAt(int chunkX, int chunkY, int chunkZ) {
        return ((x ^ chunkX) | (y ^ chunkY) | (z ^ chunkZ)) == 0;
    }

    enum State {
        /** The next read asks the world for the chunk. */
        UNASKED,
        HELD,
        /** The chunk was not ready. */
        LACKING,
        OUTSIDE
    }
}
