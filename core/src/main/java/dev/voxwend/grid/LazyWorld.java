package dev.voxwend.grid;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * A world that is read through a callback, one chunk at a time and only where a search goes. Chunks are cubes of 16
 * cells that begin at multiples of 16, cut short at the world's bounds.
 *
 * <pre>{@code
 * LazyWorld world = LazyWorld.builder(bounds, chunk -> copyBlocksInto(chunk)).maxChunks(8192).build();
 * Solver solver = provider.create(world.grid(), movement);
 * world.invalidate(Box.between(dug, dug));
 * }</pre>
 */
public final class LazyWorld {
    private final ChunkSource source;
    private final Grid grid;

    private LazyWorld(Builder builder) {
        source = new ChunkSource(
                builder.bounds,
                builder.loader,
                builder.loadingThread,
                new ChunkCache(builder.maxChunks),
                builder.minWeight,
                builder.maxWeight,
                builder.maxCompiledBytes);
        grid = new LazyGrid(source);
    }

    /** Starts a world of any size that a {@link Box} can have. */
    public static Builder builder(Box bounds, ChunkLoader loader) {
        return new Builder(bounds, loader);
    }

    /**
     * Returns the grid to search. It is always the same object. Outside a search, reading a cell whose chunk is not ready
     * throws {@link ChunkNotLoadedException}.
     */
    public Grid grid() {
        return grid;
    }

    /**
     * Forgets the chunks that touch a region, so that they are loaded again when next needed. Any thread may call this.
     * Edit the world first, and invalidate after. A search that is under way goes on, and searches further only if the
     * edit turns out to have broken its route.
     */
    public void invalidate(Box region) {
        source.invalidate(region);
    }

    /**
     * Loads the chunks that touch a region, on the {@linkplain Builder#loadingOn loading thread} if there is one, so that
     * they can be read outside a search. The future says whether all were {@linkplain ChunkLoader#isReady ready}.
     *
     * @throws IllegalArgumentException if they are more than the cache holds
     * @since 2.0
     */
    public CompletableFuture<Boolean> load(Box region) {
        long chunks = source.bounds
                .intersection(region)
                .map(inside -> ChunkPacking.positionsOf(inside).cellCount())
                .orElse(0L);
        checkArgument(
                chunks <= source.cache.capacity,
                "%s takes %s chunks, and the cache holds %s; see LazyWorld.Builder.maxChunks",
                region,
                chunks,
                source.cache.capacity);
        return source.onLoadingThread(() -> source.loadAll(region));
    }

    /** Describes the cells of a world. */
    @FunctionalInterface
    public interface ChunkLoader {
        /**
         * Blocks and weighs the cells within {@code chunk.bounds()}, which all begin open. Unless the world is
         * {@linkplain Builder#loadingOn loaded elsewhere}, this runs on the searching thread with no lock held, so on
         * several at once if they share the world. An exception goes to the caller of the search, and nothing is cached.
         */
        void load(GridBuilder chunk);

        /**
         * Returns whether a chunk can be loaded now, which by default is always. It is asked just before {@link #load},
         * on the same thread, and again later if it says no. A search waits for such a chunk unless its query says
         * otherwise; any other reader of the grid gets a {@link ChunkNotLoadedException}.
         *
         * @since 1.1
         */
        default boolean isReady(Box chunk) {
            return true;
        }
    }

    /** The settings of a {@link LazyWorld}. */
    public static final class Builder {
        private final Box bounds;
        private final ChunkLoader loader;
        private @Nullable Executor loadingThread;
        private int maxChunks = 4096;
        private long maxCompiledBytes = Runtime.getRuntime().maxMemory() / 8;
        private double minWeight = 1;
        private double maxWeight = 1;

        private Builder(Box bounds, ChunkLoader loader) {
            this.bounds = bounds;
            this.loader = loader;
        }

        /** Bounds the cache, which drops its oldest chunks first. The default, 4096, is about 3 MB without weights. */
        public Builder maxChunks(int count) {
            checkArgument(count > 0, "the cache must hold at least one chunk, not %s", count);
            maxChunks = count;
            return this;
        }

        /**
         * Bounds the memory in which the world keeps its walkers' moves, for all threads and kinds of mover together.
         * Land that has not been crossed for longest is forgotten first. The default is an eighth of the heap, so
         * machines that must pick the same one of several equally short routes need to set this.
         *
         * @since 2.0
         */
        public Builder maxCompiledBytes(long bytes) {
            checkArgument(bytes >= 0, "the memory for compiled moves cannot be negative: %s", bytes);
            maxCompiledBytes = bytes;
            return this;
        }

        /**
         * Declares the range of the open cells' weights, which an exact search must know before it has seen them. The
         * default is 1 to 1. A chunk that leaves the range ends the search with {@link IllegalStateException}.
         */
        public Builder weightsBetween(double min, double max) {
            GridBuilder.checkWeight(min);
            GridBuilder.checkWeight(max);
            checkArgument(min <= max, "the least weight, %s, is above the greatest, %s", min, max);
            minWeight = min;
            maxWeight = max;
            return this;
        }

        /**
         * Has the loader run only through an executor, such as a game's main thread. Until it has, a chunk is {@linkplain
         * ChunkLoader#isReady not ready}. That thread itself must not wait for a search to end, but may run slices.
         *
         * @since 1.1
         */
        public Builder loadingOn(Executor executor) {
            loadingThread = Objects.requireNonNull(executor);
            return this;
        }

        /** Returns the world, with nothing loaded yet. */
        public LazyWorld build() {
            return new LazyWorld(this);
        }
    }
}
