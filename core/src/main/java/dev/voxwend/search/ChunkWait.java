package dev.voxwend.search;

import dev.voxwend.grid.Axis;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.move.Movement;

/**
 * Decides what a search does about chunks that are not ready.
 *
 * <p>An algorithm that can stop before a cell does so, and goes on from there when the chunk has come. Any other takes
 * the chunk for solid and has to start over, so it runs on for a while first, to ask for several chunks in one wait.
 */
final class ChunkWait {
    /** A search that has taken a chunk for solid goes on for twice as far, and this much more. */
    private static final long LOOK_AHEAD = 256;

    private final Snapshot snapshot;
    private final Movement movement;
    private long lookAheadUntil;

    ChunkWait(Snapshot snapshot, Movement movement) {
        this.snapshot = snapshot;
        this.movement = movement;
    }

    void begin() {
        lookAheadUntil = Long.MAX_VALUE;
    }

    /**
     * Decides for a search that has expanded so many cells since it last started.
     *
     * @param mayRunOn whether it has work left that its limits allow
     */
    Next decide(long expanded, boolean mayRunOn) {
        if (!snapshot.lacksChunks()) {
            return Next.NONE_LACKING;
        }
        lookAheadUntil = Math.min(lookAheadUntil, 2 * expanded + LOOK_AHEAD);
        if (mayRunOn && !snapshot.hasStopped() && expanded < lookAheadUntil) {
            return Next.RUN_ON;
        }
        boolean spoilt = snapshot.hasGuessed();
        if (snapshot.fetchLacking()) {
            lookAheadUntil = Long.MAX_VALUE;
            return spoilt ? Next.START_OVER : Next.RUN_ON;
        }
        if (!spoilt) {
            // A walker seldom needs the chunks above or below those that it has.
            Axis up = movement.up().orElse(null);
            snapshot.askAhead(up != Axis.X, up != Axis.Y, up != Axis.Z);
        }
        return Next.WAIT;
    }

    enum Next {
        NONE_LACKING,
        RUN_ON,
        WAIT,
        START_OVER
    }
}
