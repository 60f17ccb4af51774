package dev.voxwend.grid;

import dev.voxwend.internal.Chunk;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Some chunks of a lazy world as they once were. */
final class FrozenGrid extends LazyGrid {
    private final Map<Cell, Chunk> chunks;

    /** No chunk is older than this revision of the world. */
    private final long asOf;

    FrozenGrid(ChunkSource source, Map<Cell, Chunk> chunks, long asOf) {
        super(source);
        this.chunks = chunks;
        this.asOf = asOf;
    }

    /** Divides the chunks by whether a world may have other cells there now, as any world but their own may. */
    Map<Boolean, List<Chunk>> byWhetherOutdatedIn(ChunkSource world) {
        Set<Cell> outdated = new HashSet<>(world == source ? Set.of() : chunks.keySet());
        source.cache.invalidatedSince(asOf).forEach(box -> outdated.addAll(ChunkCache.within(box, chunks.keySet())));
        return chunks.values().stream()
                .collect(Collectors.partitioningBy(chunk -> outdated.contains(new Cell(chunk.x, chunk.y, chunk.z))));
    }

    @Override
    @Nullable
    Chunk chunkAt(int x, int y, int z, int asked) {
        return chunks.get(new Cell(x >> Chunk.SHIFT, y >> Chunk.SHIFT, z >> Chunk.SHIFT));
    }
}
