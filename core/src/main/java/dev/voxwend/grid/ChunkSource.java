package dev.voxwend.grid;

import com.google.common.base.Throwables;
import dev.voxwend.grid.LazyWorld.ChunkLoader;
import dev.voxwend.internal.Chunk;
import dev.voxwend.internal.Snapshot;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gets a lazy world's chunks from its cache, or else from its loader, on the thread that may load. Threads share it. */
final class ChunkSource {
    /** Other threads may go on editing while chunks are loaded again, and must not keep that going for ever. */
    private static final int MOST_RELOADS = 8;

    final Box bounds;
    final ChunkCache cache;
    final double minWeight;
    final double maxWeight;
    private final ChunkLoader loader;
    private final @Nullable Executor loadingThread;
    private final Box positions;
    private final Map<Cell, Load> requested = new ConcurrentHashMap<>();
    private final long mostDerivedBytes;
    private Snapshot.@Nullable Derived derived;

    ChunkSource(
            Box bounds,
            ChunkLoader loader,
            @Nullable Executor loadingThread,
            ChunkCache cache,
            double minWeight,
            double maxWeight,
            long mostDerivedBytes) {
        this.mostDerivedBytes = mostDerivedBytes;
        this.bounds = bounds;
        this.loader = loader;
        this.loadingThread = loadingThread;
        this.cache = cache;
        this.minWeight = minWeight;
        this.maxWeight = maxWeight;
        positions = ChunkPacking.positionsOf(bounds);
    }

    Snapshot.Derived derived(LongFunction<Snapshot.Derived> maker) {
        synchronized (cache) {
            if (derived == null) {
                derived = maker.apply(mostDerivedBytes);
            }
            return derived;
        }
    }

    /** What was derived hears first, or a search that saw the new revision could take outdated chunks from it. */
    void invalidate(Box region) {
        Cell min = ChunkPacking.positionOf(region.min());
        Cell max = ChunkPacking.positionOf(region.max());
        synchronized (cache) {
            if (derived != null) {
                derived.invalidated(
                        new int[] {min.x(), min.y(), min.z()},
                        new int[] {max.x(), max.y(), max.z()},
                        cache.revision() + 1);
            }
            cache.invalidate(region);
        }
    }

    boolean contains(int chunkX, int chunkY, int chunkZ) {
        return positions.contains(chunkX, chunkY, chunkZ);
    }

    /** Returns the chunk at a position, or null if that is outside the world or not ready. */
    @Nullable
    Chunk get(int chunkX, int chunkY, int chunkZ) {
        Chunk chunk = cache.findRecent(chunkX, chunkY, chunkZ);
        if (chunk != null || !contains(chunkX, chunkY, chunkZ)) {
            return chunk;
        }
        chunk = cache.find(chunkX, chunkY, chunkZ);
        if (chunk != null) {
            return chunk;
        }
        Cell position = new Cell(chunkX, chunkY, chunkZ);
        if (loadingThread == null) {
            return loadIfReady(position);
        }
        // A request that is under way may hold cells from before an edit, so only the cache is trusted.
        CompletableFuture<?> request = request(position);
        return request.isDone() && resultOf(request) != null ? cache.find(chunkX, chunkY, chunkZ) : null;
    }

    /**
     * Serves a reader that cannot wait, when {@link #get} had no chunk: null outside the world, and the last copy if an
     * edit has outdated only other cells of it.
     *
     * @param asked the cells to be read, as bits from this one on along x
     * @throws ChunkNotLoadedException otherwise
     */
    @Nullable
    Chunk inPlaceOfMissing(int x, int y, int z, int asked) {
        if (!contains(x >> Chunk.SHIFT, y >> Chunk.SHIFT, z >> Chunk.SHIFT)) {
            return null;
        }
        Cell position = ChunkPacking.positionOf(new Cell(x, y, z));
        int lastX = Math.min(x | Chunk.LAST, x + Integer.SIZE - 1 - Integer.numberOfLeadingZeros(asked));
        if (lastX < bounds.min().x()
                || !bounds.contains(Math.max(x, bounds.min().x()), y, z)) {
            return null;
        }
        Box cells = Box.between(
                new Cell(Math.max(x, bounds.min().x()), y, z),
                new Cell(Math.min(lastX, bounds.max().x()), y, z));
        Chunk chunk = cache.findOutdated(position, cells);
        // Another thread may have loaded it just now.
        chunk = chunk != null ? chunk : cache.find(position.x(), position.y(), position.z());
        if (chunk == null) {
            throw new ChunkNotLoadedException(cellsOf(position));
        }
        return chunk;
    }

    /** Lets the game know that a chunk may soon be needed. Nothing is loaded on this thread, and no failure is told. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void askFor(int chunkX, int chunkY, int chunkZ) {
        if (!contains(chunkX, chunkY, chunkZ) || cache.find(chunkX, chunkY, chunkZ) != null) {
            return;
        }
        Cell position = new Cell(chunkX, chunkY, chunkZ);
        if (loadingThread != null) {
            request(position);
        } else {
            loader.isReady(cellsOf(position));
        }
    }

    /** Loads the chunks that touch a region, and returns whether all were ready. */
    boolean loadAll(Box region) {
        Box wanted = bounds.intersection(region).map(ChunkPacking::positionsOf).orElse(null);
        if (wanted == null) {
            return true;
        }
        boolean ready = true;
        for (int z = wanted.min().z(); z <= wanted.max().z(); z++) {
            for (int y = wanted.min().y(); y <= wanted.max().y(); y++) {
                for (int x = wanted.min().x(); x <= wanted.max().x(); x++) {
                    ready &= loadIfReady(new Cell(x, y, z)) != null;
                }
            }
        }
        return ready;
    }

    /** Returns a chunk of open cells in place of the one at a position, or null if that is outside the world. */
    @Nullable
    Chunk openChunk(Cell position) {
        return positions.contains(position)
                ? ChunkPacking.pack(Grid.builder(cellsOf(position)).build())
                : null;
    }

    /**
     * Asks for a chunk to be loaded, unless a load is under way that no edit has outdated. The answer is empty if it is
     * not ready.
     */
    CompletableFuture<Optional<Chunk>> request(Cell position) {
        Load known = requested.get(position);
        if (known != null && !known.chunk.isDone() && !known.isOutdated()) {
            return known.chunk;
        }
        Load load = new Load(position);
        requested.put(position, load);
        return load.chunk.whenComplete((chunk, failure) -> requested.remove(position, load));
    }

    /** Runs a task that loads chunks where the game allows that, which by default is here and now. */
    <T> CompletableFuture<T> onLoadingThread(Supplier<T> task) {
        return loadingThread == null
                ? CompletableFuture.completedFuture(task.get())
                : CompletableFuture.supplyAsync(task, loadingThread);
    }

    /** Returns what a finished task gave, or throws what the loader did. */
    static <T> T resultOf(CompletableFuture<T> finished) {
        try {
            return finished.join();
        } catch (CompletionException wrapper) {
            Throwables.throwIfUnchecked(Objects.requireNonNullElse(wrapper.getCause(), wrapper));
            throw wrapper;
        }
    }

    /**
     * Loads again those of some chunks that were invalidated since a revision. It goes on until there is a moment at
     * which all are up to date, unless other threads keep that from coming.
     */
    CompletableFuture<Reloaded> reload(Set<Cell> wanted, long since, boolean mayWait) {
        return mayWait
                ? onLoadingThread(() -> reload(wanted, since, this::loadIfReady))
                : CompletableFuture.completedFuture(reload(wanted, since, at -> get(at.x(), at.y(), at.z())));
    }

    private Reloaded reload(Set<Cell> wanted, long since, Function<Cell, @Nullable Chunk> chunkAt) {
        Map<Cell, Optional<Chunk>> fresh = new HashMap<>();
        long seen = since;
        for (int round = 0; round < MOST_RELOADS && cache.revision() != seen; round++) {
            long now = cache.revision();
            Set<Cell> stale = new LinkedHashSet<>();
            cache.invalidatedSince(seen).forEach(region -> stale.addAll(ChunkCache.within(region, wanted)));
            stale.forEach(position -> fresh.put(position, Optional.ofNullable(chunkAt.apply(position))));
            seen = now;
            if (stale.isEmpty()) {
                break;
            }
        }
        return new Reloaded(fresh, seen);
    }

    /** Chunks that are no older than a revision. One that is no longer ready is empty. */
    record Reloaded(Map<Cell, Optional<Chunk>> chunks, long revision) {}

    private @Nullable Chunk loadIfReady(Cell position) {
        long revision = cache.revision();
        Chunk chunk = cache.find(position.x(), position.y(), position.z());
        Box cells = cellsOf(position);
        if (chunk == null && loader.isReady(cells)) {
            chunk = load(cells);
            cache.add(chunk, revision);
        }
        return chunk;
    }

    private Chunk load(Box region) {
        GridBuilder builder = Grid.builder(region);
        loader.load(builder);
        Grid cells = builder.build();
        if ((cells.minWeight() < minWeight || cells.maxWeight() > maxWeight)
                && (cells.countOpen() > 0 || cells.hasTypes())) {
            throw new IllegalStateException("the chunk " + cells.bounds() + " has weights from " + cells.minWeight()
                    + " to " + cells.maxWeight() + "; declare them with LazyWorld.Builder.weightsBetween");
        }
        return ChunkPacking.pack(cells);
    }

    private Box cellsOf(Cell position) {
        int x = position.x() << Chunk.SHIFT;
        int y = position.y() << Chunk.SHIFT;
        int z = position.z() << Chunk.SHIFT;
        Cell min = bounds.min();
        Cell max = bounds.max();
        return Box.between(
                new Cell(Math.max(x, min.x()), Math.max(y, min.y()), Math.max(z, min.z())),
                new Cell(last(x, max.x()), last(y, max.y()), last(z, max.z())));
    }

    private static int last(int first, int bound) {
        return Math.min(first | Chunk.LAST, bound);
    }

    /** One chunk that has been asked of the loading thread. */
    private final class Load {
        private static final long NOT_BEGUN = -1;

        private final Cell position;
        private volatile long beganAt = NOT_BEGUN;
        final CompletableFuture<Optional<Chunk>> chunk;

        Load(Cell position) {
            this.position = position;
            chunk = onLoadingThread(() -> {
                beganAt = cache.revision();
                return Optional.ofNullable(loadIfReady(position));
            });
        }

        boolean isOutdated() {
            long revision = beganAt;
            return revision != NOT_BEGUN && cache.wasInvalidated(position, revision);
        }
    }
}
