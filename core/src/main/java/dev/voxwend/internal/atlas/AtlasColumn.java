package dev.voxwend.internal.atlas;

import dev.voxwend.internal.Chunk;
import java.util.Arrays;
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
    static final int BYTES = 1300;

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

    /** The nine columns that the shortcuts here rest on, or null while it has none. */
    volatile @Nullable Surroundings surroundings;

    /** How often a border place was expanded for want of shortcuts. Threads may lose counts, which does no harm. */
    int crossings;

    long lastUsed;
    long bytes;

    private final @Nullable AtlasPlace[] places = new AtlasPlace[SIDE * SIDE];

    AtlasColumn(Atlas atlas, int a, int b) {
        this.atlas = atlas;
        this.a = a;
        this.b = b;
    }

    /** Returns whether an edit up to this revision may have changed a source. */
    boolean isOlderThan(long revision) {
        return checkedAt < Math.min(revision, invalidatedAt);
    }

    /** Returns the first of the places at any height of one cell's a and b. */
    @Nullable
    AtlasPlace first(int cellA, int cellB) {
        return places[(cellA & LAST) | (cellB & LAST) << SHIFT];
    }

    @Nullable
    AtlasPlace find(int cellA, int cellB, int height) {
        AtlasPlace place = first(cellA, cellB);
        while (place != null && place.height != height) {
            place = place.next;
        }
        return place;
    }

    AtlasPlace add(int cellA, int cellB, int height) {
        AtlasPlace place = new AtlasPlace(height, first(cellA, cellB));
        places[(cellA & LAST) | (cellB & LAST) << SHIFT] = place;
        return place;
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Only one thread at a time writes.
    int nextVersion() {
        return ++version;
    }

    /** Drops all shortcuts, and returns the bytes that they took. */
    long dropShortcuts() {
        long freed = 0;
        for (int i = 0; i < 2 * SIDE; i++) {
            for (AtlasPlace place = i < SIDE ? first(i, 0) : first(0, i); place != null; place = place.next) {
                Shortcuts old = place.shortcuts;
                freed += old == null ? 0 : old.bytes();
                place.shortcuts = null;
            }
        }
        return freed;
    }

    /** Lets go of everything, since searches and other columns may refer to this one for a while yet. */
    void forget() {
        forgotten = true;
        nextVersion();
        surroundings = null;
        sources = new Chunk[0];
        Arrays.fill(places, null);
    }

    /** Some columns, and the versions that they had. */
    static final class Surroundings {
        /** How many rows of the table on these have been worked out. Threads may lose counts, which does no harm. */
        int rows;

        private final AtlasColumn[] columns;
        private final int[] versions;

        Surroundings(AtlasColumn[] columns) {
            this.columns = columns;
            versions = Arrays.stream(columns).mapToInt(column -> column.version).toArray();
        }

        boolean areUnchanged() {
            for (int i = 0; i < columns.length; i++) {
                if (columns[i].version != versions[i] || columns[i].forgotten) {
                    return false;
                }
            }
            return true;
        }
    }
}
