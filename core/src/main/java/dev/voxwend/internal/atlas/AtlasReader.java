package dev.voxwend.internal.atlas;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.Chunk;
import dev.voxwend.internal.LateChunk;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.internal.atlas.FanMaker.Way;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StepKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One solver's way into an {@link Atlas}. It gives the fan of any place, and no fan is older than the search's snapshot.
 * Edits that come later are not waited for, so they cost a search nothing until it has ended.
 *
 * <p>Any method may throw {@link LateChunk}, and can be called again once the chunk has come.
 */
public final class AtlasReader {
    /** About a tenth of a millisecond of compiling. */
    static final int EFFORT_AT_ONCE = 16;

    final WalkerAxes axes;
    final Snapshot snapshot;
    final Moves moves;

    /** Grows with work that is far slower than following a fan, so that a search knows when to look at the clock. */
    int effort;

    /** How many fans were worked out and could not be kept. */
    int unkept;

    private final Grid world;
    private final Movement movement;
    private final FanMaker maker;
    private final ColumnNumbers numbers = new ColumnNumbers();
    private final List<Visit> visits = new ArrayList<>();
    private final long[] unpacked = new long[Fans.tail(Long.BYTES)];
    private Atlas atlas;
    private long search;
    private boolean exact;

    /** The moves must be those of the movement on the snapshot. */
    public AtlasReader(Grid world, Snapshot snapshot, Movement movement, Moves moves) {
        this.world = world;
        this.snapshot = snapshot;
        this.movement = movement;
        this.moves = moves;
        atlas = Atlases.of(world).atlasFor(movement);
        axes = atlas.axes;
        maker = new FanMaker(snapshot, moves, axes);
    }

    /**
     * Returns whether a movement can be compiled. It must walk, and no move may reach past the next column. Links may
     * lead anywhere, and a rule of the user's may read any cell.
     */
    public static boolean suits(Movement movement) {
        Axis up = movement.up().orElse(null);
        int widest = 0;
        for (Axis axis : Axis.values()) {
            widest = Math.max(widest, axis == up ? 0 : movement.agentSize(axis));
        }
        return up != null
                && movement.links().isEmpty()
                && movement.rules().isEmpty()
                && widest + movement.jump() < AtlasColumn.SIDE - 2;
    }

    /** Returns about how much of the heap all the atlases of a world take. */
    public static long bytesOf(Grid world) {
        return Atlases.of(world).bytes();
    }

    /**
     * Begins a search.
     *
     * @param matchesSnapshot whether each fan must be just what the snapshot's chunks give, and not a later one. That
     *     takes a little longer
     */
    public void begin(boolean matchesSnapshot) {
        if (atlas.isRetired()) {
            atlas = Atlases.of(world).atlasFor(movement);
        }
        exact = matchesSnapshot;
        search = atlas.owner.searches.incrementAndGet();
        numbers.clear();
        visits.clear();
    }

    /** Gives the visitor the far end of every move into a cell. */
    public void forEachInto(int x, int y, int z, Moves.Visitor visitor) {
        forEach(x, y, z, Way.IN, visitor);
    }

    /** Gives the visitor the far end of every move out of a cell. */
    public void forEachFrom(int x, int y, int z, Moves.Visitor visitor) {
        forEach(x, y, z, Way.OUT, visitor);
    }

    private void forEach(int x, int y, int z, Way way, Moves.Visitor visitor) {
        int a = axes.a(x, y);
        int b = axes.b(y, z);
        int h = axes.h(x, y, z);
        long[] fan = fan(visit(a, b), a, b, h, way);
        for (int i = 0; i < Fans.size(fan); i++) {
            int step = Fans.step(fan, i);
            int farA = a + Fans.alongA(step);
            int farB = b + Fans.alongB(step);
            int farH = h + Fans.rise(step);
            visitor.visit(axes.x(farA, farH), axes.y(farA, farB, farH), axes.z(farB, farH), Fans.cost(fan, i));
        }
    }

    /**
     * Looks up each step of a route, and returns whether all are legal.
     *
     * @param at x, y and z of each cell
     * @param costs gets the cost of each step
     * @param kinds gets the kind of each step
     * @param feet gets the height of the feet at each cell
     */
    public boolean describe(int[] at, double[] costs, StepKind[] kinds, double[] feet) {
        for (int i = 0, step = 0; i < at.length; i += 3, step++) {
            int a = axes.a(at[i], at[i + 1]);
            int b = axes.b(at[i + 1], at[i + 2]);
            int h = axes.h(at[i], at[i + 1], at[i + 2]);
            long[] fan = fan(visit(a, b), a, b, h, Way.DESCRIBED);
            feet[step] = h + Fans.lift(fan);
            if (step == costs.length) {
                return !Double.isNaN(Fans.lift(fan));
            }
            int wanted = Fans.pack(
                    axes.a(at[i + 3], at[i + 4]) - a,
                    axes.b(at[i + 4], at[i + 5]) - b,
                    axes.h(at[i + 3], at[i + 4], at[i + 5]) - h);
            int move = Fans.find(fan, wanted);
            if (move < 0) {
                return false;
            }
            costs[step] = Fans.cost(fan, move);
            kinds[step] = atlas.kinds.get(Fans.note(fan, move));
        }
        return false;
    }

    /** Lets the snapshot have the chunks under some cells, given as x, y, z, so that reading those loads nothing. */
    public void lendChunksAlong(int[] at) {
        for (int i = 0; i < at.length; i += 3) {
            lendChunks(visit(axes.a(at[i], at[i + 1]), axes.b(at[i + 1], at[i + 2])));
        }
    }

    /** Lets the snapshot have the chunks of the edited columns, so that catching up loads them all in one wait. */
    public void lendEditedChunks() {
        for (Visit visit : visits) {
            if (visit.column.invalidatedAt > snapshot.asOf()) {
                lendChunks(visit);
            }
        }
    }

    /** Returns whether an edit since the snapshot's revision may have reached a column that this search has read. */
    public boolean isBehind() {
        List<Chunk> sources = new ArrayList<>();
        for (Visit visit : visits) {
            AtlasColumn column = visit.column;
            if (column.forgotten || column.invalidatedAt > snapshot.asOf()) {
                sources.addAll(List.of(column.sources));
                // Another search may have taken the edit in, and the edited chunk out of the sources.
                if (column.version != visit.version) {
                    return true;
                }
            }
        }
        return snapshot.isBehindAt(sources);
    }

    /**
     * Patches the columns that this search has read, once its snapshot has caught up. Then it tells the listener of each
     * place whose fans have been dropped since the search came to its column.
     *
     * @return false if a column has been forgotten, so that there is no telling
     */
    public boolean listPatched(Consumer<Cell> listener) {
        boolean known = true;
        for (Visit visit : visits) {
            AtlasColumn column = visit.column;
            visit.usable = patch(column);
            visit.patchedAsOf = snapshot.asOf();
            if (column.version == visit.version) {
                continue;
            }
            AtlasPlaces places = column.places;
            for (int slot = 0; slot < places.capacity(); slot++) {
                if (places.patchedAt[slot] > visit.version) {
                    int a = column.cellA(places.cell(slot));
                    int b = column.cellB(places.cell(slot));
                    int h = places.height(slot);
                    listener.accept(new Cell(axes.x(a, h), axes.y(a, b, h), axes.z(b, h)));
                }
            }
            known &= !column.forgotten;
        }
        return known;
    }

    /** Returns the visit to the column of a cell. */
    Visit visit(int a, int b) {
        int number = numbers.get(a >> AtlasColumn.SHIFT, b >> AtlasColumn.SHIFT);
        return number != ColumnNumbers.NONE
                ? visits.get(number)
                : enter(a >> AtlasColumn.SHIFT, b >> AtlasColumn.SHIFT);
    }

    /** Returns a place's fan, in an array that the next call may overwrite. */
    long[] fan(Visit visit, int a, int b, int h, Way way) {
        long[] fan = knownFan(visit, a, b, h, way);
        while (exact && visit.column.sources != visit.compared) {
            compareWithSnapshot(visit);
            fan = knownFan(visit, a, b, h, way);
        }
        return fan != null ? fan : compile(visit, a, b, h, way);
    }

    /** As {@link #fan}, but returns null where that would have any work to do. */
    long @Nullable [] readyFan(Visit visit, int a, int b, int h, Way way) {
        long[] fan = knownFan(visit, a, b, h, way);
        return exact && visit.column.sources != visit.compared ? null : fan;
    }

    private long @Nullable [] knownFan(Visit visit, int a, int b, int h, Way way) {
        AtlasPlaces places = visit.column.places;
        int slot = places.find(a, b, h);
        if (slot == AtlasPlaces.NONE || !visit.usable) {
            return null;
        }
        long packed = (way == Way.IN ? places.packedIn : places.packedOut).get(slot);
        if (packed != MovePalette.UNPACKED && way != Way.DESCRIBED) {
            atlas.palette.unpack(packed, unpacked);
            return unpacked;
        }
        long[] fan = (way == Way.IN ? places.in : places.out).get(slot);
        return fan != null && (way != Way.DESCRIBED || Fans.sort(fan) == Fans.DESCRIBED) ? fan : null;
    }

    private long[] compile(Visit visit, int a, int b, int h, Way way) {
        effort++;
        lendChunks(visit);
        long[] fan = maker.make(a, b, h, way, atlas);
        if (!visit.usable
                || maker.chunks.contains(null)
                || !atlas.keep(visit.column, a, b, h, maker, snapshot.asOf())) {
            unkept++;
        }
        return fan;
    }

    private Visit enter(int a, int b) {
        AtlasColumn column = atlas.column(a, b, snapshot.asOf());
        column.lastUsed = search;
        boolean usable = patch(column);
        Visit visit = new Visit(column);
        visit.usable = usable;
        visit.patchedAsOf = snapshot.asOf();
        numbers.put(a, b, visits.size());
        visits.add(visit);
        return visit;
    }

    /** Brings a column up to the snapshot. That fails only if one of its chunks has been taken for solid. */
    private boolean patch(AtlasColumn column) {
        while (column.isOlderThan(snapshot.asOf()) && !column.forgotten) {
            effort += 4;
            Chunk[] sources = column.sources;
            List<Chunk> copies = new ArrayList<>(sources.length);
            List<Chunk> unloaded = new ArrayList<>(0);
            for (Chunk source : sources) {
                // The game may have unloaded it for good, and this search may never need it.
                if (snapshot.isRefused(source.x, source.y, source.z)) {
                    unloaded.add(source);
                    continue;
                }
                Chunk copy = snapshot.chunk(source.x, source.y, source.z);
                if (copy == null) {
                    return false;
                }
                copies.add(copy);
            }
            column.atlas.patch(column, sources, copies, unloaded, snapshot.asOf());
        }
        return true;
    }

    /** The world's cache may have dropped these chunks, or never be able to load them again. */
    private void lendChunks(Visit visit) {
        if (visit.usable && !visit.hasLent && visit.patchedAsOf == snapshot.asOf()) {
            visit.hasLent = true;
            for (Chunk source : visit.column.sources) {
                snapshot.offer(source);
            }
        }
    }

    private void compareWithSnapshot(Visit visit) {
        Chunk[] sources = visit.column.sources;
        for (int i = 0; visit.usable && i < sources.length; i++) {
            Chunk held = snapshot.offer(sources[i]);
            visit.usable = held == sources[i] || (held != null && held.hasSameCells(sources[i]));
        }
        visit.compared = sources;
    }

    /** What one search knows of one column. */
    static final class Visit {
        final AtlasColumn column;
        final int version;

        /** False if the column does not agree with the snapshot. The search then works out its fans for itself. */
        boolean usable;

        /** The revision that the column was last brought up to. The snapshot may take no older chunks than its own. */
        long patchedAsOf;

        boolean hasLent;
        Chunk @Nullable [] compared;

        /** Whether the search has looked for a border table, and the one that it found or made. */
        boolean lookedForTable;

        @Nullable
        BorderTable table;

        /** A search tries only once to make a column's table. */
        boolean mayMakeTable = true;

        Visit(AtlasColumn column) {
            this.column = column;
            version = column.version;
        }
    }
}
