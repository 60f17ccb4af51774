package dev.voxwend.grid;

import dev.voxwend.grid.HeldChunk.State;
import dev.voxwend.internal.Chunk;
import dev.voxwend.internal.LateChunk;
import dev.voxwend.internal.ShaftReader;
import dev.voxwend.internal.Snapshot;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds on to each chunk that a search has read, and notes which of its cells. The search therefore sees a world that
 * stands still, whatever is edited or evicted meanwhile, and can tell afterwards whether an edit concerned it.
 */
final class SnapshotGrid extends LazyGrid implements Snapshot, ShaftReader {
    private final HeldChunks held = new HeldChunks();

    /** Looked in first. Chunks near each other never share a slot here, so nearly every look is a hit. */
    private final HeldChunk[] nearby = new HeldChunk[16 * 8 * 16];

    private final LackingChunks lacking;
    private int askedAround;
    private long bytes;
    private long asOf;
    private boolean stopsAtLateChunks;
    private boolean guessed;
    private boolean stopped;
    private boolean changed;

    /** An entry with another number than this has not been read since {@link #recordInto}. */
    private long recording;

    private @Nullable List<@Nullable Chunk> recorded;

    /** The request to the loading thread to catch up, while it is awaited. */
    private @Nullable CompletableFuture<ChunkSource.Reloaded> reload;

    SnapshotGrid(ChunkSource source) {
        super(source);
        lacking = new LackingChunks(source);
        Arrays.fill(nearby, HeldChunk.NONE);
        asOf = revision();
    }

    @Override
    @Nullable
    Chunk chunkAt(int x, int y, int z, int asked) {
        HeldChunk entry = entryAt(x >> Chunk.SHIFT, y >> Chunk.SHIFT, z >> Chunk.SHIFT);
        entry.read[Chunk.wordOf(y, z)] |= (long) (char) (asked << (x & Chunk.LAST)) << Chunk.shiftOf(y);
        return entry.chunk;
    }

    @Override
    public long openInShaft(int x, int y, int z, boolean alongY, int layers) {
        return readShaft(x, y, z, alongY, layers, false);
    }

    @Override
    public long typedInShaft(int x, int y, int z, boolean alongY, int layers) {
        return readShaft(x, y, z, alongY, layers, true);
    }

    private long readShaft(int x, int y, int z, boolean alongY, int layers, boolean ofTypes) {
        if (!alongY) {
            return shaftByRows(x, y, z, false, layers, ofTypes);
        }
        long lanes = 0x0001_0001_0001_0001L >>> (LANE * (MOST_LAYERS - layers));
        int first = x & Chunk.LAST;
        int inFirst = Math.min(3, Chunk.SIDE - first);
        long bits = readSlab(x, y, z, layers, (lanes * ((1 << inFirst) - 1)) << first, first, 0, ofTypes);
        return inFirst == 3 ? bits : bits | readSlab(x + 2, y, z, layers, lanes * (7 >> inFirst), 0, inFirst, ofTypes);
    }

    /**
     * Reads the asked cells of the shaft's three rows, as far as they are in the chunks of this x, and moves them from
     * one column to another. A row's layers lie in one word or in two.
     */
    private long readSlab(int x, int y, int z, int layers, long asked, int fromColumn, int toColumn, boolean ofTypes) {
        int top = y + layers - 1;
        int shift = Chunk.shiftOf(y);
        HeldChunk lower = HeldChunk.NONE;
        HeldChunk upper = HeldChunk.NONE;
        long bits = 0;
        for (int row = 0; row < 3; row++) {
            if (row == 0 || ((z + row) & Chunk.LAST) == 0) {
                lower = entryAt(x >> Chunk.SHIFT, y >> Chunk.SHIFT, (z + row) >> Chunk.SHIFT);
                upper = entryAt(x >> Chunk.SHIFT, top >> Chunk.SHIFT, (z + row) >> Chunk.SHIFT);
            }
            // Shifting twice gives 0 where the second word is not needed; one shift by 64 would do nothing.
            long low = lower.readWord(Chunk.wordOf(y, z + row), asked << shift, ofTypes);
            long high = upper.readWord(Chunk.wordOf(top, z + row), asked >>> 1 >>> ~shift, ofTypes);
            bits |= (low >>> shift | high << 1 << ~shift) >>> fromColumn << (3 * row + toColumn);
        }
        return bits;
    }

    @Override
    public void clear() {
        for (int i = 0; i < held.size(); i++) {
            forgetNearby(held.get(i));
        }
        held.clear();
        lacking.forgetRefusals();
        askedAround = 0;
        bytes = 0;
        forgetLacking();
        changed = false;
        recorded = null;
        reload = null;
        asOf = revision();
    }

    @Override
    public long asOf() {
        return asOf;
    }

    @Override
    public void stopAtLateChunks(boolean stops) {
        stopsAtLateChunks = stops;
    }

    @Override
    public boolean lacksChunks() {
        return !lacking.entries.isEmpty();
    }

    @Override
    public boolean fetchLacking() {
        HeldChunk first = lacking.entries.get(0);
        Chunk chunk = lacking.fetchFirst();
        if (chunk == null && (guessed || !lacking.isNewlyRefused())) {
            return false;
        }
        forgetLacking();
        if (chunk != null) {
            fill(first, chunk);
        }
        return true;
    }

    @Override
    public boolean isRefused(int chunkX, int chunkY, int chunkZ) {
        return lacking.isRefused(chunkX, chunkY, chunkZ);
    }

    @Override
    public boolean lacksRefusedChunk() {
        return lacking.isFirstRefused();
    }

    @Override
    public BooleanSupplier watchLacking() {
        return lacking.watchFirst();
    }

    @Override
    public void forgetLacking() {
        for (HeldChunk entry : lacking.entries) {
            entry.state = State.UNASKED;
            forgetNearby(entry);
        }
        lacking.forgetEntries();
        guessed = false;
        stopped = false;
    }

    @Override
    public boolean hasGuessed() {
        return guessed;
    }

    @Override
    public boolean hasStopped() {
        return stopped;
    }

    @Override
    public void forgetReads() {
        held.all().forEach(entry -> Arrays.fill(entry.read, 0));
        changed = false;
    }

    @Override
    public void askAhead(boolean alongX, boolean alongY, boolean alongZ) {
        for (; askedAround < held.size(); askedAround++) {
            HeldChunk entry = held.get(askedAround);
            for (int side = -1; side <= 1; side += 2) {
                askUnlessHeld(entry.x + (alongX ? side : 0), entry.y, entry.z);
                askUnlessHeld(entry.x, entry.y + (alongY ? side : 0), entry.z);
                askUnlessHeld(entry.x, entry.y, entry.z + (alongZ ? side : 0));
            }
        }
    }

    private void askUnlessHeld(int chunkX, int chunkY, int chunkZ) {
        if (held.find(chunkX, chunkY, chunkZ) == null) {
            source.askFor(chunkX, chunkY, chunkZ);
        }
    }

    @Override
    public @Nullable Chunk chunk(int chunkX, int chunkY, int chunkZ) {
        return entryAt(chunkX, chunkY, chunkZ).chunk;
    }

    @Override
    public @Nullable Chunk offer(Chunk chunk) {
        HeldChunk entry = held.findOrAdd(chunk.x, chunk.y, chunk.z);
        if (entry.state == State.UNASKED) {
            fill(entry, chunk);
        }
        return entry.chunk;
    }

    @Override
    public void recordInto(List<@Nullable Chunk> chunks) {
        chunks.clear();
        recorded = chunks;
        recording++;
    }

    @Override
    public boolean isBehind() {
        return revision() != asOf
                && source.cache.invalidatedSince(asOf).stream().anyMatch(this::holdsAny);
    }

    @Override
    public boolean isBehindAt(List<Chunk> chunks) {
        return !chunks.isEmpty()
                && source.cache.invalidatedSince(asOf).stream()
                        .anyMatch(box -> chunks.stream().anyMatch(chunk -> box.contains(chunk.x, chunk.y, chunk.z)));
    }

    @Override
    public boolean catchUp(boolean mayWait) {
        long now = revision();
        CompletableFuture<ChunkSource.Reloaded> task = reload;
        if (task == null && !isBehind()) {
            asOf = now;
            return true;
        }
        if (task == null) {
            task = source.reload(chunks().keySet(), asOf, mayWait);
        }
        reload = task.isDone() ? null : task;
        if (reload != null) {
            return false;
        }
        ChunkSource.Reloaded fresh = ChunkSource.resultOf(task);
        fresh.chunks().forEach((at, chunk) -> replace(held.findOrAdd(at.x(), at.y(), at.z()), chunk.orElse(null)));
        asOf = fresh.revision();
        return true;
    }

    private void replace(HeldChunk entry, @Nullable Chunk fresh) {
        Chunk old = Objects.requireNonNull(entry.chunk);
        long[] different = fresh == null ? entry.read : old.differenceFrom(fresh);
        for (int word = 0; word < Chunk.WORDS; word++) {
            changed |= (different[word] & entry.read[word]) != 0;
        }
        entry.chunk = fresh;
        if (fresh == null) {
            entry.state = State.UNASKED;
            forgetNearby(entry);
        }
    }

    @Override
    public boolean hasChanged() {
        return changed;
    }

    @Override
    public Source withLackingChunksOpen() {
        return new LazyGrid(source) {
            @Override
            @Nullable
            Chunk chunkAt(int x, int y, int z, int asked) {
                Chunk chunk = SnapshotGrid.this.chunkAt(x, y, z, asked);
                return chunk != null ? chunk : source.openChunk(ChunkPacking.positionOf(new Cell(x, y, z)));
            }
        };
    }

    @Override
    public Source freeze() {
        return new FrozenGrid(source, chunks(), asOf);
    }

    @Override
    public List<Chunk> takeCurrentOf(Source frozen) {
        Map<Boolean, List<Chunk>> byOutdated = ((FrozenGrid) frozen).byWhetherOutdatedIn(source);
        Objects.requireNonNull(byOutdated.get(false)).forEach(this::offer);
        return Objects.requireNonNull(byOutdated.get(true));
    }

    @Override
    public int chunkCount() {
        return held.size();
    }

    @Override
    public long bytes() {
        return bytes;
    }

    private boolean holdsAny(Box positions) {
        Cell first = positions.min();
        return positions.cellCount() == 1
                ? held.find(first.x(), first.y(), first.z()) != null
                : held.all().stream().anyMatch(entry -> positions.contains(entry.x, entry.y, entry.z));
    }

    private Map<Cell, Chunk> chunks() {
        Map<Cell, Chunk> chunks = new HashMap<>();
        for (HeldChunk entry : held.all()) {
            if (entry.chunk != null) {
                chunks.put(entry.position(), entry.chunk);
            }
        }
        return chunks;
    }

    private HeldChunk entryAt(int chunkX, int chunkY, int chunkZ) {
        HeldChunk entry = nearby[nearbySlot(chunkX, chunkY, chunkZ)];
        return entry.isAt(chunkX, chunkY, chunkZ) && entry.recording == recording
                ? entry
                : firstRead(chunkX, chunkY, chunkZ);
    }

    /** Does all that a read needs only now and then: it finds the entry, loads the chunk, and records it. */
    private HeldChunk firstRead(int chunkX, int chunkY, int chunkZ) {
        HeldChunk entry = nearby[nearbySlot(chunkX, chunkY, chunkZ)];
        if (!entry.isAt(chunkX, chunkY, chunkZ)) {
            entry = held.findOrAdd(chunkX, chunkY, chunkZ);
            if (entry.state == State.UNASKED) {
                load(entry);
            }
            if (entry.state == State.LACKING && stopsAtLateChunks) {
                stopped = true;
                throw new LateChunk();
            }
            guessed |= entry.state == State.LACKING;
            nearby[nearbySlot(chunkX, chunkY, chunkZ)] = entry;
        }
        if (recorded != null && entry.recording != recording && entry.state != State.OUTSIDE) {
            recorded.add(entry.chunk);
        }
        entry.recording = recording;
        return entry;
    }

    private void load(HeldChunk entry) {
        Chunk chunk = source.get(entry.x, entry.y, entry.z);
        if (chunk != null) {
            fill(entry, chunk);
        } else if (source.contains(entry.x, entry.y, entry.z)) {
            entry.state = State.LACKING;
            lacking.entries.add(entry);
        } else {
            entry.state = State.OUTSIDE;
        }
    }

    private void fill(HeldChunk entry, Chunk chunk) {
        entry.chunk = chunk;
        entry.state = State.HELD;
        bytes += chunk.bytes() + HeldChunk.BYTES;
        lacking.noteArrival(entry);
    }

    private void forgetNearby(HeldChunk entry) {
        nearby[nearbySlot(entry.x, entry.y, entry.z)] = HeldChunk.NONE;
    }

    private static int nearbySlot(int chunkX, int chunkY, int chunkZ) {
        return (chunkX & 15) | (chunkY & 7) << 4 | (chunkZ & 15) << 7;
    }
}
