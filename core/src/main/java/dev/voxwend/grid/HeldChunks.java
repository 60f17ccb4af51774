package dev.voxwend.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries of a {@link SnapshotGrid} by position. Looking one up makes no object, and nor does a later search. */
final class HeldChunks {
    /** Those before {@link #used} are in the table, and the rest wait to be reused. */
    private final List<HeldChunk> entries = new ArrayList<>();

    private @Nullable HeldChunk[] table = new HeldChunk[256];
    private int used;

    int size() {
        return used;
    }

    HeldChunk get(int index) {
        return entries.get(index);
    }

    /** Returns the entries in the order in which they were added. */
    List<HeldChunk> all() {
        return entries.subList(0, used);
    }

    void clear() {
        while (used > 0) {
            HeldChunk entry = entries.get(--used);
            table[slot(entry.x, entry.y, entry.z)] = null;
            entry.chunk = null;
        }
    }

    @Nullable
    HeldChunk find(int chunkX, int chunkY, int chunkZ) {
        HeldChunk entry = table[slot(chunkX, chunkY, chunkZ)];
        while (entry != null && !entry.isAt(chunkX, chunkY, chunkZ)) {
            entry = entry.next;
        }
        return entry;
    }

    HeldChunk findOrAdd(int chunkX, int chunkY, int chunkZ) {
        HeldChunk found = find(chunkX, chunkY, chunkZ);
        if (found != null) {
            return found;
        }
        if (used == entries.size()) {
            entries.add(new HeldChunk());
        }
        if (2 * used == table.length) {
            table = new HeldChunk[2 * table.length];
            all().forEach(this::enter);
        }
        HeldChunk entry = entries.get(used++);
        entry.x = chunkX;
        entry.y = chunkY;
        entry.z = chunkZ;
        entry.state = HeldChunk.State.UNASKED;
        entry.recording = -1;
        Arrays.fill(entry.read, 0);
        enter(entry);
        return entry;
    }

    private void enter(HeldChunk entry) {
        int slot = slot(entry.x, entry.y, entry.z);
        entry.next = table[slot];
        table[slot] = entry;
    }

    private int slot(int chunkX, int chunkY, int chunkZ) {
        return (chunkX * 0x9E3779B1 + chunkY * 0x85EBCA6B + chunkZ * 0xC2B2AE35) >>> 8 & (table.length - 1);
    }
}
