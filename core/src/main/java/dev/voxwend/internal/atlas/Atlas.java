package dev.voxwend.internal.atlas;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.Chunk;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The columns of one kind of walker in one world, and every change to them. Threads share it.
 *
 * <p>An edit only marks the columns around it. The next search that enters one compares its chunks with the world's, and
 * so pays for the few places that have really changed.
 */
final class Atlas {
    private static final int COMMON_FANS = 1 << 14;
    static final int BYTES = 4 * COMMON_FANS;

    /** What a place is charged for a fan that another place made, and that may outlive that one. */
    private static final int SHARE_OF_FAN = 8;

    final Atlases owner;
    final Movement movement;
    final WalkerAxes axes;

    /** Fans that were made lately, by their hash, for other places to share. It needs no lock, as fans never change. */
    final @Nullable Fan[] commonFans = new Fan[COMMON_FANS];

    private final Moves moves;
    private final Map<Long, AtlasColumn> columns = new ConcurrentHashMap<>();
    private volatile boolean retired;

    Atlas(Atlases owner, Grid world, Movement movement) {
        this.owner = owner;
        this.movement = movement;
        axes = new WalkerAxes(movement.up().orElseThrow());
        moves = Moves.on(world, movement);
    }

    /** Returns whether the world has let go of this atlas, which then hears of no edits and takes no columns. */
    boolean isRetired() {
        return retired;
    }

    void retire() {
        retired = true;
    }

    Collection<AtlasColumn> columns() {
        return columns.values();
    }

    void remove(AtlasColumn column) {
        columns.remove(key(column.a, column.b));
    }

    /** Returns a column, which is made for a search that sees the world as of a revision if there is none. */
    AtlasColumn column(int a, int b, long asOf) {
        AtlasColumn known = columns.get(key(a, b));
        if (known != null) {
            return known;
        }
        synchronized (owner) {
            AtlasColumn column = new AtlasColumn(this, a, b);
            column.checkedAt = asOf;
            column.invalidatedAt = owner.latestRevision();
            column.lastUsed = owner.searches.get();
            if (retired) {
                column.forget();
                return column;
            }
            known = columns.putIfAbsent(key(a, b), column);
            if (known != null) {
                return known;
            }
            owner.charge(column, AtlasColumn.BYTES);
            owner.keepToLimit();
            return column;
        }
    }

    /** Marks the columns that can have read these chunks: their own, and those beside. */
    void invalidated(int[] lowest, int[] highest, long revision) {
        int firstA = axes.a(lowest[0], lowest[1]) - 1;
        int firstB = axes.b(lowest[1], lowest[2]) - 1;
        int lastA = axes.a(highest[0], highest[1]) + 1;
        int lastB = axes.b(highest[1], highest[2]) + 1;
        if ((lastA - firstA + 1L) * (lastB - firstB + 1L) > columns.size()) {
            for (AtlasColumn column : columns.values()) {
                if (column.a >= firstA && column.a <= lastA && column.b >= firstB && column.b <= lastB) {
                    mark(column, revision);
                }
            }
            return;
        }
        for (int b = firstB; b <= lastB; b++) {
            for (int a = firstA; a <= lastA; a++) {
                mark(columns.get(key(a, b)), revision);
            }
        }
    }

    private static void mark(@Nullable AtlasColumn column, long revision) {
        if (column != null) {
            column.invalidatedAt = Math.max(column.invalidatedAt, revision);
        }
    }

    /** Brings a column up to a revision, given copies of its sources that are no older. It fails if those have changed. */
    void patch(AtlasColumn column, Chunk[] sources, List<Chunk> copies, long asOf) {
        synchronized (owner) {
            if (column.sources == sources && column.isOlderThan(asOf) && !column.forgotten) {
                copies.forEach(copy -> adopt(column, copy));
                column.checkedAt = asOf;
                owner.keepToLimit();
            }
        }
    }

    /**
     * Keeps a fan that a search has worked out, and returns whether it did. It does not if a later search has already
     * patched the column, for the chunks that were read may then be too old.
     */
    boolean keep(AtlasColumn column, int a, int b, int h, FanMaker made, long asOf) {
        synchronized (owner) {
            if (column.forgotten || (asOf < column.checkedAt && asOf < column.invalidatedAt)) {
                return false;
            }
            for (int i = 0; i < made.chunks.size(); i++) {
                adopt(column, Objects.requireNonNull(made.chunks.get(i)));
            }
            AtlasPlace place = column.find(a, b, h);
            if (place == null) {
                place = column.add(a, b, h);
                owner.charge(column, AtlasPlace.BYTES);
            }
            if (made.isInward()) {
                place.in = made.fan();
            } else {
                place.out = made.fan();
            }
            int bytes = made.isNew() ? made.fan().bytes() : SHARE_OF_FAN;
            place.fanBytes += bytes;
            owner.charge(column, bytes);
            owner.keepToLimit();
            return true;
        }
    }

    /** Gives a column an empty border table that rests on these surroundings, or takes its table away. */
    void replaceTable(
            AtlasColumn column,
            AtlasColumn.@Nullable Surroundings old,
            AtlasColumn.@Nullable Surroundings surroundings) {
        synchronized (owner) {
            if (column.surroundings == old && !column.forgotten) {
                owner.charge(column, -column.dropShortcuts());
                column.surroundings = surroundings;
                column.crossings = 0;
            }
        }
    }

    /** Keeps a place's shortcuts, unless what they were worked out from has changed meanwhile. */
    void keep(AtlasColumn column, AtlasColumn.Surroundings surroundings, AtlasPlace place, Shortcuts shortcuts) {
        synchronized (owner) {
            if (column.surroundings == surroundings && surroundings.areUnchanged() && place.shortcuts == null) {
                place.shortcuts = shortcuts;
                owner.charge(column, shortcuts.bytes());
                owner.keepToLimit();
            }
        }
    }

    /** Makes a chunk one of a column's sources, in place of any other copy of it. */
    private void adopt(AtlasColumn column, Chunk chunk) {
        Chunk[] sources = column.sources;
        int index = 0;
        while (index < sources.length && !sources[index].isAt(chunk.x, chunk.y, chunk.z)) {
            index++;
        }
        if (index < sources.length && sources[index] == chunk) {
            return;
        }
        if (index < sources.length) {
            ChunkChanges.forEach(sources[index], chunk, changed -> drop(column, moves.affectedBy(changed)));
            owner.release(sources[index]);
        }
        Chunk[] renewed = Arrays.copyOf(sources, Math.max(sources.length, index + 1));
        renewed[index] = chunk;
        owner.hold(chunk);
        column.sources = renewed;
    }

    private void drop(AtlasColumn column, Box box) {
        int lowest = axes.h(box.min());
        int highest = axes.h(box.max());
        int lastA = Math.min(axes.a(box.max()), column.a << AtlasColumn.SHIFT | AtlasColumn.LAST);
        int lastB = Math.min(axes.b(box.max()), column.b << AtlasColumn.SHIFT | AtlasColumn.LAST);
        for (int b = Math.max(axes.b(box.min()), column.b << AtlasColumn.SHIFT); b <= lastB; b++) {
            for (int a = Math.max(axes.a(box.min()), column.a << AtlasColumn.SHIFT); a <= lastA; a++) {
                for (AtlasPlace place = column.first(a, b); place != null; place = place.next) {
                    if (place.height >= lowest && place.height <= highest && place.fanBytes > 0) {
                        place.patchedAt = column.nextVersion();
                        place.out = null;
                        place.in = null;
                        owner.charge(column, -place.fanBytes);
                        place.fanBytes = 0;
                    }
                }
            }
        }
    }

    /** The multiplier spreads the keys, whose two halves would otherwise cancel in a {@link Long}'s hash. */
    private static Long key(int a, int b) {
        return ((long) a << Integer.SIZE | Integer.toUnsignedLong(b)) * 0x9E3779B97F4A7C15L;
    }
}
