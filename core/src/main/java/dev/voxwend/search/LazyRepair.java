package dev.voxwend.search;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.Chunk;
import dev.voxwend.internal.LateChunk;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.internal.atlas.ChunkChanges;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Repairs a field of a lazy world. The field has the chunks that it was measured in, so the edits are found by comparing
 * those with the world's. None can be missed, even if another thread makes it just now.
 */
final class LazyRepair {
    private static final long WAIT_NANOS = 200_000;

    /** An edit may open a closed field to a world without end. A cell takes about this much while it is repaired. */
    private static final long MOST_CELLS = Runtime.getRuntime().maxMemory() / 4 / 256;

    private LazyRepair() {}

    /** Returns null for a field that takes unready chunks for walls, if it has met one or the loader now refuses one. */
    static @Nullable DistanceField repair(DistanceField old, Snapshot snapshot, Moves moves) {
        snapshot.clear();
        // A field also holds chunks that it never needed, and the game may have unloaded those for good.
        List<Chunk> outdated = snapshot.takeCurrentOf((Snapshot.Source) old.rules.grid).stream()
                .filter(chunk -> old.isTouchedBy(ChunkChanges.cellsOf(chunk, old.rules.grid.bounds())))
                .toList();
        snapshot.stopAtLateChunks(true);
        try {
            // The edited chunks are loaded even for a field that is measured anew, which would take them for walls.
            boolean meetsWalls = old.rules.unready == FieldRules.Unready.WALLS_MET;
            for (Chunk was : outdated) {
                meetsWalls |=
                        withChunks(old, snapshot, () -> Objects.requireNonNull(snapshot.chunk(was.x, was.y, was.z)))
                                == null;
            }
            return meetsWalls ? null : withChunks(old, snapshot, () -> repair(old, snapshot, moves, outdated));
        } finally {
            snapshot.stopAtLateChunks(false);
        }
    }

    /** Repeats a step until it has its chunks. Returns null if one is refused that the field would take for a wall. */
    private static <T> @Nullable T withChunks(DistanceField field, Snapshot snapshot, Supplier<T> step) {
        while (true) {
            try {
                return step.get();
            } catch (LateChunk late) {
                if (field.rules.unready != FieldRules.Unready.AWAITED && snapshot.lacksRefusedChunk()) {
                    snapshot.forgetLacking();
                    return null;
                }
                awaitChunk(snapshot);
            }
        }
    }

    private static DistanceField repair(DistanceField old, Snapshot snapshot, Moves moves, List<Chunk> outdated) {
        List<Box> changes = new ArrayList<>();
        for (Chunk was : outdated) {
            ChunkChanges.forEach(was, Objects.requireNonNull(snapshot.chunk(was.x, was.y, was.z)), changes::add);
        }
        CubeCosts costs = FieldRepair.repair(old.rules, old.distances, moves, changes, MOST_CELLS);
        if (costs == null) {
            throw heapWouldFill();
        }
        return BreathCount.ofRepaired(old, old.rules.on((Grid) snapshot.freeze()), costs, changes);
    }

    static CancellationException heapWouldFill() {
        return new CancellationException(
                "the repair was stopped: " + Reason.MAX_MEMORY + "; give the field a greatest cost");
    }

    private static void awaitChunk(Snapshot snapshot) {
        while (!snapshot.fetchLacking()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException("the repair was stopped: " + Reason.CANCELLED);
            }
            LockSupport.parkNanos(WAIT_NANOS);
        }
    }
}
