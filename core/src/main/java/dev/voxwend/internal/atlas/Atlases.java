package dev.voxwend.internal.atlas;

import dev.voxwend.grid.Grid;
import dev.voxwend.internal.Chunk;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.move.Movement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The atlases of one world, and the memory that they share. This object is the lock for every change to them. It is
 * never held while a chunk loads or a fan is worked out.
 */
final class Atlases implements Snapshot.Derived {
    /** Numbers the searches, so that the columns can be ordered by their last use without a clock. */
    final AtomicLong searches = new AtomicLong();

    private final Grid world;
    private final long mostBytes;

    /** An atlas that has lost all its columns leaves, so that passing kinds of mover cannot add up. */
    private final Map<Movement, Atlas> byMovement = new LinkedHashMap<>();

    private long bytes;

    /** The last revision that was announced, which may be a moment ahead of the world's own. */
    private long latest;

    private Atlases(Grid world, long mostBytes) {
        this.world = world;
        this.mostBytes = mostBytes;
    }

    static Atlases of(Grid world) {
        return (Atlases) ((Snapshot.Source) world).derived(mostBytes -> new Atlases(world, mostBytes));
    }

    /** Returns the atlas that equal movements share. */
    synchronized Atlas atlasFor(Movement movement) {
        return byMovement.computeIfAbsent(movement, unused -> {
            bytes += Atlas.BYTES;
            return new Atlas(this, world, movement);
        });
    }

    @Override
    public synchronized void invalidated(int[] lowest, int[] highest, long revision) {
        latest = revision;
        for (Atlas atlas : byMovement.values()) {
            atlas.invalidated(lowest, highest, revision);
        }
    }

    long latestRevision() {
        return Math.max(latest, ((Snapshot.Source) world).revision());
    }

    synchronized long bytes() {
        return bytes;
    }

    void charge(AtlasColumn column, long more) {
        column.bytes += more;
        bytes += more;
    }

    void hold(Chunk chunk) {
        bytes += ++chunk.holders == 1 ? chunk.bytes() : 0;
    }

    void release(Chunk chunk) {
        bytes -= --chunk.holders == 0 ? chunk.bytes() : 0;
    }

    /** Forgets the columns that were used longest ago, if need be. It frees an eighth more, to be needed seldom. */
    void keepToLimit() {
        if (bytes <= mostBytes) {
            return;
        }
        List<Age> ages = new ArrayList<>();
        for (Atlas atlas : byMovement.values()) {
            // Other threads go on using columns, and a sort needs keys that stand still.
            atlas.columns().forEach(column -> ages.add(new Age(column, column.lastUsed)));
        }
        ages.sort(Comparator.comparingLong(Age::lastUsed));
        for (int i = 0; i < ages.size() && bytes > mostBytes - mostBytes / 8; i++) {
            AtlasColumn column = ages.get(i).column;
            bytes -= column.bytes;
            for (Chunk chunk : column.sources) {
                release(chunk);
            }
            column.atlas.remove(column);
            column.forget();
        }
        for (Atlas atlas : List.copyOf(byMovement.values())) {
            if (atlas.columns().isEmpty()) {
                atlas.retire();
                byMovement.remove(atlas.movement);
                bytes -= Atlas.BYTES;
            }
        }
    }

    private record Age(AtlasColumn column, long lastUsed) {}
}
