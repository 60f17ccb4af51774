package dev.voxwend.internal;

/**
 * Ends a read of a {@link Snapshot} that needs a chunk which is not ready. The search waits for the chunk and repeats
 * the step that it was in, so this never reaches a user.
 */
public final class LateChunk extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** It has no stack trace, which would cost more than the step. */
    public LateChunk() {
        super("a chunk is not ready", null, false, false);
    }
}
