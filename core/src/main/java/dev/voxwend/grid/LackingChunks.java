package dev.voxwend.grid;

import dev.voxwend.internal.Chunk;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The chunks that a {@link SnapshotGrid} has found not ready, and its request for the first of them. */
final class LackingChunks {
    /** In the order in which they were met. */
    final List<HeldChunk> entries = new ArrayList<>();

    private final ChunkSource source;

    /** The positions of which the loader itself has said that they are not ready, and that it has not given since. */
    private final Set<Cell> refused = new HashSet<>();

    private @Nullable CompletableFuture<Optional<Chunk>> fetch;
    private boolean isNewlyRefused;

    LackingChunks(ChunkSource source) {
        this.source = source;
    }

    /** Asks for the first chunk, and returns it if it has come. */
    @Nullable
    Chunk fetchFirst() {
        Cell first = entries.get(0).position();
        CompletableFuture<Optional<Chunk>> request = fetch == null ? source.request(first) : fetch;
        fetch = request.isDone() ? null : request;
        Chunk chunk = fetch == null ? ChunkSource.resultOf(request).orElse(null) : null;
        isNewlyRefused = fetch == null && chunk == null && refused.add(first);
        return chunk;
    }

    /** Returns whether the last {@link #fetchFirst} met the first refusal of its chunk. */
    boolean isNewlyRefused() {
        return isNewlyRefused;
    }

    boolean isRefused(int chunkX, int chunkY, int chunkZ) {
        return !refused.isEmpty() && refused.contains(new Cell(chunkX, chunkY, chunkZ));
    }

    boolean isFirstRefused() {
        return !entries.isEmpty() && refused.contains(entries.get(0).position());
    }

    /** Until a search has heard of a refusal, it is not known that it cannot do without the chunk. */
    BooleanSupplier watchFirst() {
        return isFirstRefused() ? new Watch(source, entries.get(0).position(), fetch) : () -> true;
    }

    void noteArrival(HeldChunk entry) {
        if (!refused.isEmpty()) {
            refused.remove(entry.position());
        }
    }

    void forgetEntries() {
        entries.clear();
        fetch = null;
    }

    void forgetRefusals() {
        refused.clear();
    }

    /** Goes on asking for one chunk, and keeps no snapshot alive. */
    private static final class Watch implements BooleanSupplier {
        private final ChunkSource source;
        private final Cell position;
        private @Nullable CompletableFuture<Optional<Chunk>> request;

        Watch(ChunkSource source, Cell position, @Nullable CompletableFuture<Optional<Chunk>> request) {
            this.source = source;
            this.position = position;
            this.request = request;
        }

        @Override
        public boolean getAsBoolean() {
            CompletableFuture<Optional<Chunk>> asked = request == null ? source.request(position) : request;
            request = asked.isDone() ? null : asked;
            return request == null && ChunkSource.resultOf(asked).isPresent();
        }
    }
}
