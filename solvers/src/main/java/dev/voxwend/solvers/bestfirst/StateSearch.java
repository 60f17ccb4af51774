package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.compose.RouteSearch;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs {@link BestFirst} over cells and states, and stops it before they fill the heap. For the fewest turns, the
 * search goes on until it has seen every end that ties with the first.
 */
public final class StateSearch extends RouteSearch {
    private static final int NODES_BETWEEN_LOOKS_AT_MEMORY = 1024;

    private final Grid grid;
    private final boolean guided;
    private final HeapShare heap = new HeapShare();
    private @Nullable Job job;
    private StateNodes nodes;
    private BestFirst search;
    private boolean wantsFewestTurns;
    private double greatestTie;

    /** Whether the last search ran out of room. Its memory is let go when the next begins, as it may yet be traced. */
    private boolean overflowed;

    public StateSearch(Grid grid, boolean guided) {
        super(null);
        this.grid = grid;
        this.guided = guided;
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
        wantsFewestTurns = newJob.needs().contains(Feature.FEWEST_TURNS);
        nodes.use(newJob.stateMoves(), !guided || newJob.takeSlack() == 0, wantsFewestTurns);
        search.startAsPart(newJob, false);
    }

    @Override
    public long advance(long budget) {
        long portion = Math.min(budget, NODES_BETWEEN_LOOKS_AT_MEMORY);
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
        if (!isOver() && !heap.allows(nodes.bytes())) {
            overflowed = true;
            Objects.requireNonNull(job).tooManyStates();
        }
        return done;
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        search.trace(x, y, z, trail);
    }
}
