package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.bestfirst.MeasuredRooms.Leg;
import dev.voxwend.solvers.compose.Lazy;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.space.HeapShare;
import dev.voxwend.solvers.space.IntPages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A search with states for rules that mind only a few cells, as keys and waypoints do. With ten keys, a search over cells
 * may walk the same corridor in a thousand states. This one walks it once.
 *
 * <p>The <em>places</em> are the cells that the rules mind, the starts and the goals. {@link MeasuredRooms} measure the legs
 * between them, {@link BestFirst} runs over places and states with those legs as its moves, and the rooms then list the
 * cells of the legs that it chose.
 */
public final class PlaceSearch extends RouteSearch {
    private static final int MOST_PLACES = 512;

    private final Grid grid;
    private final boolean hasUnitMoves;
    private final Lazy<MeasuredRooms> searched;
    private final Lazy<MeasuredRooms> kept;
    private final PlaceNodes nodes;
    private final BestFirst search;
    private final HeapShare heap = new HeapShare();

    @SuppressWarnings("NullAway.Init") // Set as each search begins.
    private Job job;

    @SuppressWarnings("NullAway.Init") // Set as each search begins.
    private MeasuredRooms rooms;

    private Stage stage = Stage.MEASURING;

    /** The start at which the chosen legs begin. */
    private int first;

    public PlaceSearch(Grid grid, Movement movement) {
        super("astar");
        this.grid = grid;
        hasUnitMoves = Feature.neededBy(grid, movement).isEmpty();
        searched = new Lazy<>(() -> new SearchedRooms(grid, movement));
        kept = new Lazy<>(() -> new KeptRooms(grid));
        nodes = new PlaceNodes(grid.bounds());
        search = BestFirst.over(nodes, true);
    }

    /** Returns the cells that a job's rules mind, unless it is not one for this search. That may read the whole grid. */
    static Optional<List<Cell>> mindedCellsOf(Job job) {
        int left = MOST_PLACES - job.starts().size() - job.goals().size();
        if (left < 0
                || job.goals().isEmpty()
                || job.wantsPartialRoute()
                || job.needs().contains(Feature.FEWEST_TURNS)) {
            return Optional.empty();
        }
        return job.stateMoves()
                .mindedCells(left)
                .map(minded -> minded.stream()
                        .filter(cell -> job.moves().canOccupy(cell.x(), cell.y(), cell.z()))
                        .distinct()
                        .toList());
    }

    @Override
    protected double unitOfCost(Job newJob) {
        return 1;
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job newJob) {
        job = newJob;
        List<Cell> minded = mindedCellsOf(job).orElseThrow();
        boolean keeps = hasUnitMoves && KeptRooms.canHold(grid.bounds(), minded.size() + origins.size());
        rooms = (keeps ? kept : searched).get();
        rooms.beginMeasuring(job, minded);
        stage = Stage.MEASURING;
    }

    @Override
    public long advance(long budget) {
        if (stage == Stage.CHOOSING) {
            return choose(budget);
        }
        long done = rooms.isDone() ? 0 : rooms.advance(budget);
        if (rooms.isDone() && stage == Stage.LISTING) {
            endAs(search);
        } else if (rooms.isDone()) {
            nodes.use(job.stateMoves(), job.takeSlack() == 0, false);
            search.startAsPart(job, false);
            stage = Stage.CHOOSING;
        }
        return done;
    }

    private long choose(long budget) {
        long done = search.advance(Math.min(budget, StateSearch.NODES_BETWEEN_LOOKS_AT_MEMORY));
        if (search.hasFound()) {
            List<Leg> chosen = new ArrayList<>();
            for (first = nodes.end(); nodes.parents.get(first) != Nodes.NONE; first = nodes.parents.get(first)) {
                chosen.add(nodes.legInto(first));
            }
            rooms.beginListing(chosen);
            stage = Stage.LISTING;
        } else if (search.isOver() && rooms.leftOutDearCells()) {
            giveUp(true);
        } else if (!search.isOver() && !heap.allows(nodes.bytes())) {
            job.tooManyStates();
        } else {
            endAs(search);
        }
        return done;
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        rooms.trace(trail);
        trail.add(nodes.x(first), nodes.y(first), nodes.z(first));
    }

    private enum Stage {
        MEASURING,
        CHOOSING,
        LISTING
    }

    /** A node for each pair of a place and a state, with legs for moves. */
    private final class PlaceNodes extends StateNodes {
        /** By node, which of its parent's legs leads to it. */
        private final IntPages arrivals = new IntPages();

        private int leg;

        PlaceNodes(Box bounds) {
            super(bounds);
        }

        @Override
        void forEachFrom(int node, int x, int y, int z) {
            List<Leg> legs = legsOf(node);
            for (leg = 0; leg < legs.size(); leg++) {
                Cell last = legs.get(leg).last();
                Cell place = legs.get(leg).place();
                rules.from(last.x(), last.y(), last.z(), state(node), this)
                        .visit(place.x(), place.y(), place.z(), legs.get(leg).cost());
            }
        }

        @Override
        void improved(int node) {
            arrivals.set(node, leg);
        }

        @Override
        void preparePage(int page) {
            super.preparePage(page);
            arrivals.page(page);
        }

        Leg legInto(int node) {
            return legsOf(parents.get(node)).get(arrivals.get(node));
        }

        private List<Leg> legsOf(int node) {
            return rooms.legsFrom(new Cell(x(node), y(node), z(node)));
        }
    }
}
