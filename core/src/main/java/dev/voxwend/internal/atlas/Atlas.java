package dev.voxwend.internal.atlas;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.Chunk;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StepKind;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The columns of one kind of walker in one world, and every change to them. Threads share it.
 *
 * <p>An edit only marks the columns around it. The next search that enters one compares its chunks with the world's, and
 * so pays for the few places that have really changed.
 */
final class Atlas {
    private static final int COMMON_FANS = 1 << 14;
    static final int BYTES = 4 * COMMON_FANS + MovePalette.BYTES;

    /** What a place is charged for a fan that another place made, and that may outlive that one. */
    private static final int SHARE_OF_FAN = 8;

    final Atlases owner;
    final Movement movement;
    final WalkerAxes axes;

    final MovePalette palette = new MovePalette();

    /** The kinds of step that fans have numbers for. */
    final CopyOnWriteArrayList<StepKind> kinds = new CopyOnWriteArrayList<>();

    /** Fans that were made lately, by their hash, for other places to share. */
    private final long[] @Nullable [] commonFans = new long[COMMON_FANS][];

    private final Box bounds;
    private final Moves moves;
    private final Map<Long, AtlasColumn> columns = new ConcurrentHashMap<>();
    private volatile boolean retired;

    Atlas(Atlases owner, Grid world, Movement movement) {
        this.owner = owner;
        this.movement = movement;
        axes = new WalkerAxes(movement.up().orElseThrow());
        bounds = world.bounds();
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

    /**
     * Brings a column up to a revision, given copies of its sources that are no older, and the sources of which there is none.
     * It fails if the sources have changed.
     */
    void patch(AtlasColumn column, Chunk[] sources, List<Chunk> copies, List<Chunk> unloaded, long asOf) {
        synchronized (owner) {
            if (column.sources == sources && column.isOlderThan(asOf) && !column.forgotten) {
                copies.forEach(copy -> adopt(column, copy));
                unloaded.forEach(source -> disown(column, source));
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
            AtlasPlaces places = withRoom(column);
            int slot = places.claim(a, b, h);
            long[] fan = made.fan();
            long packed = palette.pack(fan);
            (made.isInward() ? places.packedIn : places.packedOut).lazySet(slot, packed);
            int bytes = 1;
            if (packed == MovePalette.UNPACKED || Fans.sort(fan) != Fans.PLAIN) {
                bytes = share(fan, made.isInward() ? places.in : places.out, slot);
            }
            places.fanBytes[slot] += bytes;
            owner.charge(column, bytes);
            owner.keepToLimit();
            return true;
        }
    }

    /** Gives a column a table, and returns true, unless what that was worked out from has changed meanwhile. */
    boolean keep(AtlasColumn column, BorderTable table) {
        synchronized (owner) {
            column.crossings = 0;
            if (!table.isCurrent()) {
                return false;
            }
            dropTable(column, column.table);
            column.table = table;
            owner.charge(column, table.bytes());
            owner.keepToLimit();
            return true;
        }
    }

    /** Takes a table away, if the column still has that one. */
    void dropTable(AtlasColumn column, @Nullable BorderTable table) {
        synchronized (owner) {
            if (table != null && column.table == table) {
                owner.charge(column, -table.bytes());
                column.table = null;
                column.crossings = 0;
            }
        }
    }

    /** Puts a fan into a slot: an equal one from among the common fans, or else a copy. Returns the bytes to charge. */
    private int share(long[] draft, AtomicReferenceArray<long @Nullable []> fans, int slot) {
        int length = Fans.length(draft);
        long hash = 0;
        for (int i = 0; i < length; i++) {
            hash = Long.rotateLeft(hash + draft[i], 23) * 0x9E3779B97F4A7C15L;
        }
        int index = (int) (hash >>> 40) & (COMMON_FANS - 1);
        long[] known = commonFans[index];
        if (known != null && Arrays.equals(known, 0, known.length, draft, 0, length)) {
            fans.lazySet(slot, known);
            return SHARE_OF_FAN;
        }
        long[] copy = Arrays.copyOf(draft, length);
        commonFans[index] = copy;
        fans.lazySet(slot, copy);
        return Fans.bytes(copy);
    }

    private AtlasPlaces withRoom(AtlasColumn column) {
        AtlasPlaces old = column.places;
        if (old != AtlasPlaces.EMPTY && !old.isFull()) {
            return old;
        }
        AtlasPlaces roomy = old == AtlasPlaces.EMPTY ? new AtlasPlaces() : old.grown();
        owner.charge(column, roomy.bytes() - (old == AtlasPlaces.EMPTY ? 0 : old.bytes()));
        column.places = roomy;
        return roomy;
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

    /** Takes a chunk from a column's sources, with every fan that can rest on it. */
    private void disown(AtlasColumn column, Chunk source) {
        drop(column, moves.affectedBy(ChunkChanges.cellsOf(source, bounds)));
        owner.release(source);
        column.sources =
                Arrays.stream(column.sources).filter(other -> other != source).toArray(Chunk[]::new);
    }

    private void drop(AtlasColumn column, Box box) {
        int firstA = Math.max(axes.a(box.min()), column.a << AtlasColumn.SHIFT);
        int firstB = Math.max(axes.b(box.min()), column.b << AtlasColumn.SHIFT);
        int lastA = Math.min(axes.a(box.max()), column.a << AtlasColumn.SHIFT | AtlasColumn.LAST);
        int lastB = Math.min(axes.b(box.max()), column.b << AtlasColumn.SHIFT | AtlasColumn.LAST);
        long before = column.bytes;
        for (int b = firstB; b <= lastB; b++) {
            for (int a = firstA; a <= lastA; a++) {
                long freed = column.places.drop(
                        CellOrder.numberOf(a, b), axes.h(box.min()), axes.h(box.max()), column.version + 1);
                owner.charge(column, -freed);
            }
        }
        // The version comes last, so that whoever reads the new one finds none of the old fans.
        if (column.bytes != before) {
            column.nextVersion();
        }
    }

    /** The multiplier spreads the keys, whose two halves would otherwise cancel in a {@link Long}'s hash. */
    private static Long key(int a, int b) {
        return ((long) a << Integer.SIZE | Integer.toUnsignedLong(b)) * 0x9E3779B97F4A7C15L;
    }
}
