package dev.voxwend.internal.atlas;

import org.jspecify.annotations.Nullable;

/** What is known of one place. Searches read it without a lock, and it is written under that of {@link Atlases}. */
final class AtlasPlace {
    static final int BYTES = 40;

    final int height;

    /** Another place with the same a and b, such as one in a cave beneath. */
    final @Nullable AtlasPlace next;

    /** Each is null until a search has needed it, and again after an edit nearby. */
    volatile @Nullable Fan out;

    volatile @Nullable Fan in;
    volatile @Nullable Shortcuts shortcuts;

    /** The column's version after the last edit that took the fans away. */
    volatile int patchedAt;

    /** How many of the column's bytes are for the two fans. */
    int fanBytes;

    AtlasPlace(int height, @Nullable AtlasPlace next) {
        this.height = height;
        this.next = next;
    }
}
