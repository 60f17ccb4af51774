package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.ChunkNotLoadedException;
import dev.voxwend.internal.Snapshot;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Moves;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Holds the result of a search to the edits that a lazy world has had meanwhile. No search looks at edits before it has
 * ended, so one beside its route costs it nothing.
 *
 * <p>A route that is broken gets the first of these that applies:
 *
 * <ol>
 *   <li>a few detours that cost nothing extra
 *   <li>a new search, if the search is short
 *   <li>a second search that the first one guides, if the algorithm has one and it ends soon
 *   <li>one new search, unless edits have kept coming, which would break its route too
 *   <li>any short detours, which is what lets a search end however often its route is broken
 *   <li>a new search
 * </ol>
 */
final class EditReview {
    /** A search of no more cells than this is over within a tick, and is simply run again, a few times at most. */
    private static final long SHORT_SEARCH = 4096;

    private static final int MOST_SHORT_TRIES = 3;
    private static final int MOST_FREE_DETOURS = 4;

    /** Edits are taken to keep coming once a search has met them at so many separate moments. */
    private static final int RESTLESS = 3;

    /** A loading thread answers a tick later, and a route that is edited every tick must not be asked about for ever. */
    private static final int MOST_LOOKS = 4;

    private final Workspace space;
    private final Snapshot snapshot;
    private final Conclusion conclusion;
    private @Nullable Moves live;

    private long lastRevision;
    private int editedMoments;
    private boolean searchedOn;
    private Next remedy = Next.START_OVER;
    private int tries;
    private int looks;
    private boolean changed;

    /** Whether the loading thread has been asked for the edited chunks, and the snapshot has yet to take them. */
    private boolean isCatchingUp;

    /** The snapshot has caught up, but a late chunk has kept the compiled moves from being compared with it. */
    private boolean isHalfCompared;

    private @Nullable Result verdict;

    EditReview(Workspace space, Snapshot snapshot, Conclusion conclusion) {
        this.space = space;
        this.snapshot = snapshot;
        this.conclusion = conclusion;
    }

    void begin() {
        lastRevision = snapshot.asOf();
        editedMoments = 0;
        searchedOn = false;
        tries = 0;
        looks = 0;
        changed = false;
        isCatchingUp = false;
        isHalfCompared = false;
    }

    /** Is called as the search goes on, to learn how restless the world is. */
    void watch() {
        long revision = ((Snapshot.Source) space.world).revision();
        editedMoments += revision == lastRevision ? 0 : 1;
        lastRevision = revision;
    }

    boolean hasSeenChange() {
        return changed || isHalfCompared;
    }

    /** Notes that the search starts over, so that what has changed until now no longer concerns it. */
    void startOver() {
        tries++;
        changed = false;
        snapshot.forgetReads();
    }

    /** Returns the result to give, after a review has said {@link Next#DELIVER}. */
    Result verdict() {
        return Objects.requireNonNull(verdict);
    }

    /** Reviews the result of a search that has run to its end. It may be repeated after a wait or a late chunk. */
    Next review(Query query, Result asRead, boolean mayWait) {
        verdict = asRead;
        changed |= conclusion.isKnownBroken;
        if (!changed && !isHalfCompared && ((Snapshot.Source) space.world).revision() == snapshot.asOf()) {
            return Next.DELIVER;
        }
        CompiledSearch compiled = lendEditedChunks();
        isCatchingUp = !snapshot.catchUp(mayWait);
        if (isCatchingUp) {
            return Next.WAIT;
        }
        isHalfCompared = true;
        changed |= snapshot.hasChanged() || (compiled != null && compiled.isOutdated()) || space.restsOnEarlierQuery;
        isHalfCompared = false;
        verdict = changed ? afterChange(query, asRead) : asRead;
        if (verdict == null) {
            searchedOn |= remedy == Next.SEARCH_ON;
            return remedy;
        }
        if (isBehind()) {
            // The world has been edited again since the loading thread looked.
            Route route = verdict.anyRoute();
            if (route != null && !isLegalNow(route) && ++looks < MOST_LOOKS) {
                return Next.REVIEW_AGAIN;
            }
            verdict = verdict.afterEdits(route);
        }
        return Next.DELIVER;
    }

    /** Returns the result of a search that was stopped, and so cannot wait to learn whether an edit changed anything. */
    Result withoutWaiting(Query query, Result asRead) {
        return mayBeOutdated() ? asRead.afterEdits(legalPartNow(query, asRead.anyRoute())) : asRead;
    }

    boolean mayBeOutdated() {
        return changed || isHalfCompared || isBehind();
    }

    /** On warm land a search reads compiled moves and holds few chunks, so the snapshot alone cannot tell. */
    private boolean isBehind() {
        if (((Snapshot.Source) space.world).revision() == snapshot.asOf()) {
            return false;
        }
        CompiledSearch compiled = space.reliedOnCompiled();
        return snapshot.isBehind() || (compiled != null && compiled.reader.isBehind());
    }

    /** Returns as much of a route as is known to be legal in the world itself. */
    @Nullable
    Route legalPartNow(Query query, @Nullable Route route) {
        if (route == null) {
            return null;
        }
        Moves now = query.isAnyAngle() ? live().anyAngle() : live();
        int legal = 0;
        try {
            while (legal <= route.steps() && Detours.canEnter(route.cells(), legal, now)) {
                legal++;
            }
        } catch (ChunkNotLoadedException unknown) {
            // The route ends before the step that is not known.
        }
        try {
            return conclusion.legalPart(route.cells().subList(0, legal), live(), query);
        } catch (ChunkNotLoadedException unknown) {
            return null;
        }
    }

    /** Returns the result for the changed world, or null if it takes more search, of the kind in {@link #remedy}. */
    private @Nullable Result afterChange(Query query, Result asRead) {
        boolean isShort = asRead.expanded() <= SHORT_SEARCH && tries < MOST_SHORT_TRIES;
        boolean hasCellsLeft = asRead.expanded() <= query.maxExpanded() / 2;
        Route route = asRead.anyRoute();
        remedy = Next.START_OVER;
        if (query.isField()) {
            return asRead.afterEdits(null);
        }
        if (route == null || asRead.status() != Status.FOUND) {
            return isShort && hasCellsLeft && tries == 0
                    ? null
                    : asRead.afterEdits(route == null ? null : conclusion.legalPart(route.cells(), space.moves, query));
        }
        Route now = recheck(query, route.cells());
        // A detour knows nothing of the shape that a route was to have, so for such a route it is only the last resort.
        boolean isShaped = query.wantsFewestTurns() || query.isAnyAngle();
        Route free = now != null || isShaped ? now : mended(query, route, MOST_FREE_DETOURS);
        if (free != null && free.cost() <= route.cost() * (1 + Rounding.GIVEN_NUMBER)) {
            return asRead.afterEdits(free);
        }
        if (hasCellsLeft && (isShort || !searchedOn || (tries == 0 && editedMoments < RESTLESS))) {
            remedy = isShort || searchedOn ? Next.START_OVER : Next.SEARCH_ON;
            return null;
        }
        Route any = free != null ? free : mended(query, route, Integer.MAX_VALUE);
        return any == null ? null : asRead.afterEdits(any);
    }

    private @Nullable Route mended(Query query, Route broken, int mostDetours) {
        Moves moves = query.isAnyAngle() ? space.moves.anyAngle() : space.moves;
        Set<Cell> fixed = new HashSet<>(query.via());
        List<Cell> cells = broken.cells();
        if (query.isAnyAngle()) {
            // A detour must stay within its own segment, since the next corner may be far away.
            cells.stream().filter(corner -> Detours.canOccupy(corner, moves)).forEach(fixed::add);
            cells = Detours.withBrokenSegmentsInSteps(cells, moves);
        }
        cells = Detours.mend(cells, fixed, moves, mostDetours);
        return cells == null ? null : recheck(query, cells);
    }

    private @Nullable Route recheck(Query query, List<Cell> cells) {
        Route route = space.job.rules.recheckWhole(Trail.of(cells), query);
        return route != null && conclusion.isAffordable(route, query) ? route : null;
    }

    private boolean isLegalNow(Route route) {
        try {
            return route.isLegalFrom(0, live());
        } catch (ChunkNotLoadedException unknown) {
            return false;
        }
    }

    private @Nullable CompiledSearch lendEditedChunks() {
        CompiledSearch compiled = space.reliedOnCompiled();
        // A chunk that is lent after the loading thread was asked would not be loaded again, and so pass for current.
        if (compiled != null && !isCatchingUp) {
            compiled.reader.lendEditedChunks();
        }
        return compiled;
    }

    private Moves live() {
        if (live == null) {
            live = Moves.on(space.world, space.movement);
        }
        return live;
    }

    /** What is to be done about a result. */
    enum Next {
        DELIVER,
        WAIT,
        REVIEW_AGAIN,
        SEARCH_ON,
        START_OVER
    }
}
