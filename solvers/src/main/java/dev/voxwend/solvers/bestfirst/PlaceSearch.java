package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.bestfirst.RoomNodes.Leg;
import dev.voxwend.solvers.compose.RouteSearch;
import dev.voxwend.solvers.space.IntPages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A search with states for rules that mind only a few cells, as keys and waypoints do. With ten keys, a search over cells
 * may walk the same corridor in a thousand states. This one walks it once.
 *
 * <p>The <em>places</em> are the cells that the rules mind, the starts and the goals. {@link BestFirst} is run three
 * times over: without states from each place, to measure the legs to the others; over places and states, with those legs
 * as its moves; and along each leg that was chosen, to list its cells.
 */
public final class PlaceSearch extends RouteSearch {
    private static final int MOST_PLACES = 512;

    private final RoomNodes rooms;
    private final BestFirst flood;
    private final PlaceNodes nodes;
    private final BestFirst search;
    private final HeapShare heap = new HeapShare();
    private final Map<Cell, List<Leg>> legsFrom = new HashMap<>();

    /** The route so far, from its end backwards. */
    private final List<Cell> route = new ArrayList<>();

    private @Nullable Job job;
    private List<Cell> places = List.of();
    private Stage stage = Stage.MEASURING;

    /** Whether a flood has left out cells for their cost, so that having no route proves only that there is no cheap one. */
    private boolean overCost;

    /** The node whose leg is being listed. */
    private int listing;

    public PlaceSearch(Grid grid, Movement movement) {
        super(null);
        rooms = new RoomNodes(
                grid.bounds(),
                movement.up().isEmpty()
                        && movement.links().isEmpty()
                        && movement.rules().isEmpty());
        flood = BestFirst.dijkstra(rooms, Moves.on(grid, movement));
        nodes = new PlaceNodes(grid.bounds());
        search = BestFirst.over(nodes, true);
    }

    /** Returns the places of a job, unless it is not one for this search. That may take a look at the whole grid. */
    static Optional<List<Cell>> placesOf(Job job) {
        int left = MOST_PLACES - job.starts().size() - job.goals().size();
        if (left < 0
                || job.goals().isEmpty()
                || job.wantsPartialRoute()
                || job.needs().contains(Feature.FEWEST_TURNS)) {
            return Optional.empty();
        }
        return job.stateMoves().mindedCells(left).map(minded -> {
            Set<Cell> all = new LinkedHashSet<>(job.starts());
            all.addAll(job.goals());
            all.addAll(minded);
            all.removeIf(cell -> !job.moves().canOccupy(cell.x(), cell.y(), cell.z()));
            return List.copyOf(all);
        });
    }

    @Override
    protected double unitOfCost(Job newJob) {
        return 1;
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job newJob) {
        job = newJob;
        places = placesOf(newJob).orElseThrow();
        legsFrom.clear();
        rooms.forgetDeadEnds();
        route.clear();
        overCost = false;
        stage = Stage.MEASURING;
        beginFlood(places.get(0), null);
    }

    @Override
    public long advance(long budget) {
        return switch (stage) {
            case MEASURING -> measure(budget);
            case CHOOSING -> choose(budget);
            case LISTING -> list(budget);
        };
    }

    private long measure(long budget) {
        long done = flood.advance(budget);
        if (flood.isOver()) {
            rooms.dropDeadEnds();
            overCost |= flood.leftOutDearCells();
            legsFrom.put(places.get(legsFrom.size()), rooms.legs());
            if (legsFrom.size() < places.size()) {
                beginFlood(places.get(legsFrom.size()), null);
            } else {
                Job asked = Objects.requireNonNull(job);
                nodes.use(asked.stateMoves(), asked.takeSlack() == 0, false);
                search.startAsPart(asked, false);
                stage = Stage.CHOOSING;
            }
        }
        return done;
    }

    private long choose(long budget) {
        long done = search.advance(Math.min(budget, StateSearch.NODES_BETWEEN_LOOKS_AT_MEMORY));
        if (nodes.end() != Nodes.NONE) {
            stage = Stage.LISTING;
            listBackFrom(nodes.end());
        } else if (search.isOver() && overCost) {
            giveUp(true);
        } else if (!search.isOver() && !heap.allows(nodes.bytes())) {
            Objects.requireNonNull(job).tooManyStates();
        } else {
            endAs(search);
        }
        return done;
    }

    private long list(long budget) {
        long done = flood.advance(budget);
        if (flood.isOver()) {
            rooms.addWayTo(nodes.legInto(listing).last(), route);
            listBackFrom(nodes.parents.get(listing));
        }
        return done;
    }

    private void listBackFrom(int node) {
        listing = node;
        route.add(nodes.cell(node));
        if (nodes.parents.get(node) == Nodes.NONE) {
            found(route.get(0).x(), route.get(0).y(), route.get(0).z());
        } else {
            beginFlood(nodes.cell(nodes.parents.get(node)), nodes.legInto(node).last());
        }
    }

    private void beginFlood(Cell from, @Nullable Cell to) {
        rooms.use(places, to);
        flood.startFrom(from, Objects.requireNonNull(job));
        job.delegatedTo("astar");
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        route.forEach(cell -> trail.add(cell.x(), cell.y(), cell.z()));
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

        Cell cell(int node) {
            return new Cell(x(node), y(node), z(node));
        }

        private List<Leg> legsOf(int node) {
            return Objects.requireNonNull(legsFrom.get(cell(node)));
        }
    }
}
