package dev.voxwend.grid;

/**
 * Says that a cell of a {@link LazyWorld} was read outside a search, while its chunk was not ready. The chunk has been
 * asked for, so the same call will succeed later. {@link LazyWorld#load} loads a region beforehand.
 *
 * @since 2.0
 */
public final class ChunkNotLoadedException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    ChunkNotLoadedException(Box chunk) {
        super("the chunk from " + chunk + " is not loaded yet; ask again later, or wait for LazyWorld.load");
    }
}
