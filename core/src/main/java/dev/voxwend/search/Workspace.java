package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.internal.atlas.AtlasReader;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** What a solver keeps from one query to the next, and the parts of its {@link SearchRunner} share. */
final class Workspace {
    /** An algorithm does not say what it has taken. These are a little above what the built-in ones do in a lazy world. */
    private static final long BYTES_PER_CHUNK = 32 << 10;

    private static final long BYTES_PER_CELL = 32;

    /** Any other solver than {@code auto} may keep its cells in a hash map. */
    private static final long BYTES_PER_BOXED_CELL = 160;

    /** In a built grid the fast paths count many cells for little memory. */
    private static final long BYTES_PER_BUILT_CELL = 16;

    /** An array that grows is there twice for a moment, the second time half as large again. */
    private static final double GROWTH = 2.5;

    final String solverName;
    final Grid world;
    final Movement movement;

    /** What the search reads in place of a lazy world. */
    final @Nullable Snapshot snapshot;

    /** The moves in the world as the present search sees it. */
    final Moves moves;

    final Job job;

    /** The solver's own algorithm. */
    final Algorithm own;

    /** Core's search on compiled moves, if the solver leaves walkers in a lazy world to it. */
    final @Nullable CompiledSearch compiled;

    /** The one of those two that has the present job. */
    Algorithm algorithm;

    /** Whether the answer rests on what an earlier query has read, so that any edit at all may concern it. */
    boolean restsOnEarlierQuery;

    Workspace(SolverProvider provider, Grid world, Movement movement) {
        solverName = provider.name();
        this.world = world;
        this.movement = movement;
        snapshot = world instanceof Snapshot.Source lazy ? lazy.newSnapshot() : null;
        Grid grid = snapshot == null ? world : (Grid) snapshot;
        Movement plain = movement.withoutStateRules();
        moves = Moves.on(grid, movement);
        job = new Job(moves, new RuleKeeper(moves, movement));
        own = provider.algorithm(grid, plain);
        algorithm = own;
        compiled = snapshot != null && own.allowsCoreMethods() && AtlasReader.suits(plain)
                ? new CompiledSearch(new AtlasReader(world, snapshot, plain, moves))
                : null;
    }

    /** Returns the compiled search if it has the present job. */
    @Nullable
    CompiledSearch runningCompiled() {
        return algorithm == compiled ? compiled : null;
    }

    /** Returns the compiled search if the answer rests on it, as that of a later pass with states may. */
    @Nullable
    CompiledSearch reliedOnCompiled() {
        return compiled != null && compiled.hasReadElsewhere() ? compiled : runningCompiled();
    }

    /** Notes that the answer rests on the moves of some places. A snapshot knows that by itself, but compiled moves do not. */
    void restOn(Collection<Cell> places) {
        if (compiled != null && algorithm == compiled) {
            compiled.restOn(places);
        }
    }

    /** Chooses whether a read of a chunk that is not ready throws, or takes it for solid. */
    void stopAtLateChunks(boolean stops) {
        if (snapshot != null) {
            snapshot.stopAtLateChunks(stops);
        }
    }

    /** Returns whether the search has taken a chunk for solid that it should have waited for. */
    boolean isSpoilt(Query query) {
        return snapshot != null && query.waitsForChunks() && snapshot.hasGuessed();
    }

    /** Returns about how much of the heap a search takes that has expanded so many cells. */
    long bytes(long expanded) {
        if (snapshot == null) {
            return expanded * BYTES_PER_BUILT_CELL;
        }
        CompiledSearch running = runningCompiled();
        return snapshot.bytes()
                + (running != null
                        ? (long) (GROWTH * running.bytes())
                        : snapshot.chunkCount() * BYTES_PER_CHUNK
                                + expanded * (own.allowsCoreMethods() ? BYTES_PER_CELL : BYTES_PER_BOXED_CELL));
    }
}
