package dev.voxwend.grid;

import dev.voxwend.internal.Chunk;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A bounded set of chunks by position. A search asks for one with every cell that it looks at, so a table that needs
 * neither a lock nor a key object stands before the map; it holds only chunks that the map holds too.
 */
final class ChunkCache {
    private static final Box EVERYWHERE =
            Box.between(new Cell(-1 << 25, -1 << 25, -1 << 25), new Cell(1 << 25, 1 << 25, 1 << 25));
    private static final int SHORTCUTS = 1 << 12;

    private static final int REMEMBERED_INVALIDATIONS = 1 << 12;

    private static final int MOST_OUTDATED = 256;

    final int capacity;

    /** Read without the lock: a chunk is immutable, and a search reads the revision first, which is written last. */
    private final @Nullable Chunk[] shortcuts = new Chunk[SHORTCUTS];

    private final Map<Cell, Chunk> chunks = new LinkedHashMap<>(16, 0.75f, true);

    /** The positions that the latest invalidations named, by the revision that each ended, modulo the length. */
    private final Box[] invalidated = new Box[REMEMBERED_INVALIDATIONS];

    /** The chunks that an edit has outdated lately, until they are loaded again. Most of their cells are still right. */
    private final Map<Cell, Outdated> outdated = new LinkedHashMap<>();

    private volatile long revision;

    ChunkCache(int capacity) {
        this.capacity = capacity;
    }

    long revision() {
        return revision;
    }

    /** Returns the chunk if it was asked for lately, without a lock. */
    @Nullable
    Chunk findRecent(int chunkX, int chunkY, int chunkZ) {
        Chunk chunk = shortcuts[slot(chunkX, chunkY, chunkZ)];
        return chunk != null && chunk.isAt(chunkX, chunkY, chunkZ) ? chunk : null;
    }

    /** Returns the positions invalidated since a revision: every position, if that is too long ago to say. */
    synchronized List<Box> invalidatedSince(long earlier) {
        if (revision - earlier > invalidated.length) {
            return List.of(EVERYWHERE);
        }
        List<Box> positions = new ArrayList<>();
        for (long each = earlier; each < revision; each++) {
            positions.add(invalidated[(int) (each % invalidated.length)]);
        }
        return positions;
    }

    boolean wasInvalidated(Cell position, long since) {
        return invalidatedSince(since).stream().anyMatch(positions -> positions.contains(position));
    }

    /** Keeps a chunk, unless it was invalidated while it loaded. */
    synchronized void add(Chunk chunk, long revisionBeforeLoading) {
        Cell position = new Cell(chunk.x, chunk.y, chunk.z);
        if (wasInvalidated(position, revisionBeforeLoading)) {
            return;
        }
        chunks.put(position, chunk);
        outdated.remove(position);
        shortcuts[slot(chunk.x, chunk.y, chunk.z)] = chunk;
        if (chunks.size() > capacity) {
            drop(chunks.keySet().iterator().next());
        }
    }

    /** Drops the chunks that touch a region. */
    synchronized void invalidate(Box region) {
        Box positions = ChunkPacking.positionsOf(region);
        for (Cell position : within(positions, outdated.keySet())) {
            outdated.computeIfPresent(position, (unused, old) -> new Outdated(old.chunk, around(old.edited, region)));
        }
        for (Cell position : within(positions, chunks.keySet())) {
            outdated.put(position, new Outdated(Objects.requireNonNull(drop(position)), region));
            if (outdated.size() > Math.min(capacity, MOST_OUTDATED)) {
                outdated.remove(outdated.keySet().iterator().next());
            }
        }
        invalidated[(int) (revision % invalidated.length)] = positions;
        revision = revision + 1;
    }

    /** Returns those of some positions that are in a box. Nearly every edit is within one chunk. */
    static List<Cell> within(Box box, Set<Cell> positions) {
        if (box.cellCount() > Math.min(positions.size(), 64)) {
            return positions.stream().filter(box::contains).toList();
        }
        List<Cell> found = new ArrayList<>();
        for (int z = box.min().z(); z <= box.max().z(); z++) {
            for (int y = box.min().y(); y <= box.max().y(); y++) {
                for (int x = box.min().x(); x <= box.max().x(); x++) {
                    found.add(new Cell(x, y, z));
                }
            }
        }
        found.removeIf(position -> !positions.contains(position));
        return found;
    }

    private static Box around(Box one, Box other) {
        Cell low = Box.between(one.min(), other.min()).min();
        return Box.between(low, Box.between(one.max(), other.max()).max());
    }

    /** Returns the last copy of an invalidated chunk, if it is kept and no edit has named any of these cells. */
    synchronized @Nullable Chunk findOutdated(Cell position, Box cells) {
        Outdated old = outdated.get(position);
        return old != null && old.edited.intersection(cells).isEmpty() ? old.chunk : null;
    }

    synchronized @Nullable Chunk find(int chunkX, int chunkY, int chunkZ) {
        Chunk chunk = chunks.get(new Cell(chunkX, chunkY, chunkZ));
        if (chunk == null) {
            return null;
        }
        shortcuts[slot(chunkX, chunkY, chunkZ)] = chunk;
        return chunk;
    }

    private @Nullable Chunk drop(Cell position) {
        Chunk chunk = chunks.remove(position);
        if (chunk != null) {
            shortcuts[slot(chunk.x, chunk.y, chunk.z)] = null;
        }
        return chunk;
    }

    /** No two chunks within 16 of each other share a slot. */
    private static int slot(int chunkX, int chunkY, int chunkZ) {
        return (chunkX & 15) | (chunkY & 15) << 4 | (chunkZ & 15) << 8;
    }

    private record Outdated(Chunk chunk, Box edited) {}
}
