package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.compose.Lazy;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.space.HeapShare;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@link BestFirst} over cells and states, and stops it before they fill the heap. For the fewest turns, the
 * search goes on until it has seen every end that ties with the first.
 *
 * <p>A search that goes on for long gets help. One that breaks walls begins again with the estimate of {@link Tolls}. One
 * whose rules mind only a few cells withdraws, for a {@link PlaceSearch}.
 */
public final class StateSearch extends RouteSearch {
    static final int NODES_BETWEEN_LOOKS_AT_MEMORY = 1024;

    /** With fewer states than this for each cell, there is little for a {@link PlaceSearch} to save. */
    private static final int STATES_PER_CELL = 2;

    /** A {@link PlaceSearch} may flood every open cell once for each place. This search first gets a share of that work. */
    private static final int SHARE_OF_FLOODS = 32;

    /** {@link KeptRooms} fill so many cells in a few milliseconds, and only once, so that is not worth putting off. */
    private static final int SMALL_FLOODS = 1 << 18;

    private final Grid grid;
    private final boolean guided;
    private final boolean hasUnitMoves;
    private final Lazy<Tolls> tolls;
    private final HeapShare heap = new HeapShare();
    private @Nullable Job job;
    private StateNodes nodes;
    private BestFirst search;
    private boolean wantsFewestTurns;
    private double greatestTie;
    private long expanded;

    /** After how many nodes to think of handing over. It is a count, so that slices do not change the choice. */
    private long nextReview;

    private boolean handsOver;

    /** The estimate that is being measured, while the search waits for it. */
    private @Nullable Tolls measuring;

    /** Whether the last search ran out of room. Its memory is let go when the next begins, as it may yet be traced. */
    private boolean overflowed;

    public StateSearch(Grid grid, Movement movement, boolean guided) {
        super(null);
        this.grid = grid;
        this.guided = guided;
        hasUnitMoves = Feature.neededBy(grid, movement).isEmpty();
        tolls = new Lazy<>(() -> new Tolls(grid));
        nodes = new StateNodes(grid.bounds());
        search = BestFirst.over(nodes, guided);
    }

    @Override
    protected double unitOfCost(Job newJob) {
        return 1;
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job newJob) {
        if (overflowed) {
            nodes = new StateNodes(grid.bounds());
            search = BestFirst.over(nodes, guided);
            heap.release();
            overflowed = false;
        }
        job = newJob;
        expanded = 0;
        handsOver = false;
        measuring = null;
        nodes.tolls = null;
        // Either kind of help takes a look at the whole grid, which a short search must not pay for.
        int cellsPerNode = newJob.stateMoves().rules().breaks() > 0 ? Long.SIZE : 4 * Long.SIZE;
        nextReview = guided && !grid.isLazy() ? 1 + grid.bounds().cellCount() / cellsPerNode : Long.MAX_VALUE;
        wantsFewestTurns = newJob.needs().contains(Feature.FEWEST_TURNS);
        nodes.use(newJob.stateMoves(), !guided || newJob.takeSlack() == 0, wantsFewestTurns);
        search.startAsPart(newJob, false);
    }

    @Override
    public long advance(long budget) {
        if (measuring != null) {
            if (measuring.advance()) {
                nodes.tolls = measuring;
                measuring = null;
                search.startAsPart(Objects.requireNonNull(job), false);
            }
            return 0;
        }
        long portion = Math.min(Math.min(budget, nextReview - expanded), NODES_BETWEEN_LOOKS_AT_MEMORY);
        long done;
        if (nodes.end() == Nodes.NONE) {
            done = search.advance(portion);
            if (nodes.end() != Nodes.NONE && wantsFewestTurns) {
                greatestTie = Math.abs(nodes.costs.get(nodes.end())) * StateNodes.TIE;
            } else {
                endAs(search);
            }
        } else {
            done = search.expandUpTo(greatestTie, portion, end -> {});
            if (search.bound() > greatestTie) {
                found(nodes.x(nodes.end()), nodes.y(nodes.end()), nodes.z(nodes.end()));
            }
        }
        if (!isOver() && !heap.allows(nodes.bytes() + (nodes.tolls == null ? 0 : Tolls.bytes(grid)))) {
            overflowed = true;
            Objects.requireNonNull(job).tooManyStates();
        }
        expanded += done;
        if (expanded == nextReview && !isOver()) {
            review();
        }
        return done;
    }

    private void review() {
        Job asked = Objects.requireNonNull(job);
        if (asked.stateMoves().rules().breaks() > 0) {
            nextReview = Long.MAX_VALUE;
            considerTolls(asked);
            return;
        }
        nextReview = expanded + 1 + expanded / 4;
        boolean statesMultiply = expanded >= STATES_PER_CELL * nodes.cellsExpanded();
        if (statesMultiply || (hasUnitMoves && grid.countOpen() <= SMALL_FLOODS)) {
            considerPlaces(asked, statesMultiply);
        }
    }

    private void considerTolls(Job asked) {
        boolean helps = !asked.goals().isEmpty() && !asked.wantsPartialRoute() && nodes.end() == Nodes.NONE;
        if (helps && hasUnitMoves && TollFlood.suits(grid.bounds()) && heap.allows(nodes.bytes() + Tolls.bytes(grid))) {
            measuring = tolls.get();
            measuring.begin(asked);
        }
    }

    private void considerPlaces(Job asked, boolean statesMultiply) {
        Optional<List<Cell>> minded = PlaceSearch.mindedCellsOf(asked);
        if (minded.isEmpty()) {
            nextReview = Long.MAX_VALUE;
            return;
        }
        int places = minded.get().size() + asked.starts().size() + asked.goals().size();
        long floods = places * grid.countOpen();
        handsOver = (hasUnitMoves && floods <= SMALL_FLOODS && KeptRooms.canHold(grid.bounds(), places))
                || (statesMultiply && expanded >= floods / SHARE_OF_FLOODS);
        nextReview = Math.max(nextReview, floods / SHARE_OF_FLOODS);
    }

    @Override
    public boolean withdraws() {
        return handsOver;
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        search.trace(x, y, z, trail);
    }
}
