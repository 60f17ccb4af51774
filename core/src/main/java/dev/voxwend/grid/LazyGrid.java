package dev.voxwend.grid;

import dev.voxwend.internal.Chunk;
import dev.voxwend.internal.Snapshot;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** The grid of a {@link LazyWorld}: every question goes to one {@link Chunk}. */
class LazyGrid extends Grid implements Snapshot.Source {
    final ChunkSource source;

    LazyGrid(ChunkSource source) {
        this.source = source;
    }

    /**
     * Returns the chunk that holds a cell, or null where all is solid, as it is outside the world.
     *
     * @param asked the cells that are about to be read, as bits from this one to the end of the chunk's row
     */
    @Nullable
    Chunk chunkAt(int x, int y, int z, int asked) {
        Chunk chunk = source.get(x >> Chunk.SHIFT, y >> Chunk.SHIFT, z >> Chunk.SHIFT);
        return chunk != null ? chunk : source.inPlaceOfMissing(x, y, z, asked);
    }

    @Override
    public final Snapshot.Derived derived(LongFunction<Snapshot.Derived> maker) {
        return source.derived(maker);
    }

    @Override
    public final Snapshot newSnapshot() {
        return new SnapshotGrid(source);
    }

    @Override
    public final Box bounds() {
        return source.bounds;
    }

    @Override
    public final boolean isOpen(int x, int y, int z) {
        return openToEndOfChunk(x, y, z, 1) != 0;
    }

    @Override
    public final long openBits(int x, int y, int z) {
        return openBits(x, y, z, Long.SIZE);
    }

    @Override
    public final long openBits(int x, int y, int z, int count) {
        long asked = lowBits(count);
        long bits = openToEndOfChunk(x, y, z, (int) asked);
        for (int done = Chunk.SIDE - (x & Chunk.LAST); done < count; done += Chunk.SIDE) {
            bits |= openToEndOfChunk(x + done, y, z, (int) (asked >>> done)) << done;
        }
        return bits;
    }

    @Override
    public final double weight(int x, int y, int z) {
        Chunk chunk = source.minWeight == source.maxWeight ? null : chunkAt(x, y, z, 1);
        return chunk == null ? source.minWeight : chunk.weight(x, y, z);
    }

    @Override
    public final int type(int x, int y, int z) {
        Chunk chunk = chunkAt(x, y, z, 1);
        return chunk == null ? 0 : chunk.type(x, y, z);
    }

    @Override
    public final long typedBits(int x, int y, int z, int count) {
        long asked = lowBits(count);
        long bits = 0;
        for (int done = 0; done < count; done += Chunk.SIDE - ((x + done) & Chunk.LAST)) {
            Chunk chunk = chunkAt(x + done, y, z, (int) (asked >>> done));
            bits |= chunk == null ? 0 : (long) (chunk.typedInRow(y, z) >> ((x + done) & Chunk.LAST)) << done;
        }
        return bits & asked;
    }

    @Override
    public final double minWeight() {
        return source.minWeight;
    }

    @Override
    public final double maxWeight() {
        return source.maxWeight;
    }

    @Override
    public final boolean isLazy() {
        return true;
    }

    @Override
    public final long revision() {
        return source.cache.revision();
    }

    @Override
    public final long countOpen() {
        throw new UnsupportedOperationException("a lazy world cannot be counted; crop a part of it first");
    }

    @Override
    public final GridBuilder toBuilder() {
        throw new UnsupportedOperationException("a lazy world changes through its loader and LazyWorld.invalidate");
    }

    private long openToEndOfChunk(int x, int y, int z, int asked) {
        Chunk chunk = chunkAt(x, y, z, asked);
        return chunk == null ? 0 : chunk.openInRow(y, z) >> (x & Chunk.LAST) & asked;
    }
}
