package dev.voxwend.internal.atlas;

import dev.voxwend.internal.Chunk;
import org.jspecify.annotations.Nullable;

/**
 * The compiled places of 16 by 16 cells, at every height. Its one rule is that each fan is what the chunks in {@link
 * #sources} give. To take another copy of one of those chunks, it drops the fans near the cells that differ.
 *
 * <p>Searches read it without a lock, and it is written under that of {@link Atlases}.
 */
final class AtlasColumn {
    static final int SHIFT = Chunk.SHIFT;
    static final int SIDE = 1 << SHIFT;
    static final int LAST = SIDE - 1;
    static final int BYTES = 400;

    final Atlas atlas;

    /** The column's position: its cells' coordinates, shifted. */
    final int a;

    final int b;

    /** The chunks that its fans were worked out from. The array is replaced, never changed. */
    volatile Chunk[] sources = new Chunk[0];

    /** The sources are no older than this revision of the world. */
    volatile long checkedAt;

    /** The latest revision that may have invalidated a source. */
    volatile long invalidatedAt;

    /** Grows whenever fans are dropped. */
    volatile int version;

    volatile boolean forgotten;

    volatile AtlasPlaces places = AtlasPlaces.EMPTY;
    volatile @Nullable BorderTable table;

    /** How often a border place was expanded for want of shortcuts. Threads may lose counts, which does no harm. */
    int crossings;

    long lastUsed;
    long bytes;

    AtlasColumn(Atlas atlas, int a, int b) {
        this.atlas = atlas;
        this.a = a;
        this.b = b;
    }

    /** Returns whether an edit up to this revision may have changed a source. */
    boolean isOlderThan(long revision) {
        return checkedAt < Math.min(revision, invalidatedAt);
    }

    /** Returns the a of the cell that has a number in {@link CellOrder}. */
    int cellA(int cell) {
        return a << SHIFT | CellOrder.a(cell);
    }

    int cellB(int cell) {
        return b << SHIFT | CellOrder.b(cell);
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only one thread at a time writes.
    void nextVersion() {
        version++;
    }

    /** Lets go of everything, since searches and other columns may refer to this one for a while yet. */
    void forget() {
        forgotten = true;
        nextVersion();
        table = null;
        sources = new Chunk[0];
        places = AtlasPlaces.EMPTY;
    }
}
