package dev.voxwend.solvers.bestfirst;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rooms under any moves. Dijkstra's algorithm fills each for every query, and runs again along each chosen leg. */
final class SearchedRooms implements MeasuredRooms {
    private final RoomNodes room;
    private final BestFirst flood;
    private final Map<Cell, List<Leg>> legs = new HashMap<>();
    private final Deque<Cell> unmeasured = new ArrayDeque<>();
    private final Deque<Leg> unlisted = new ArrayDeque<>();

    /** The route so far, from its end backwards. */
    private final List<Cell> route = new ArrayList<>();

    private final Set<Cell> places = new LinkedHashSet<>();
    private @Nullable Job job;
    private boolean overCost;

    SearchedRooms(Grid grid, Movement movement) {
        boolean goesBothWays = movement.up().isEmpty()
                && movement.links().isEmpty()
                && movement.rules().isEmpty();
        room = new RoomNodes(grid.bounds(), goesBothWays);
        flood = BestFirst.dijkstra(room, Moves.on(grid, movement));
    }

    @Override
    public void beginMeasuring(Job newJob, List<Cell> minded) {
        job = newJob;
        places.clear();
        places.addAll(newJob.starts());
        places.addAll(newJob.goals());
        places.addAll(minded);
        legs.clear();
        room.forgetDeadEnds();
        overCost = false;
        unlisted.clear();
        unmeasured.clear();
        unmeasured.addAll(places);
        beginFlood();
    }

    @Override
    public void beginListing(List<Leg> chosen) {
        route.clear();
        unlisted.addAll(chosen);
        beginFlood();
    }

    @Override
    public long advance(long budget) {
        long done = flood.advance(budget);
        if (!flood.isOver()) {
            return done;
        }
        if (unmeasured.isEmpty()) {
            Leg leg = unlisted.remove();
            route.add(leg.place());
            room.addWayTo(leg.last(), route);
        } else {
            room.dropDeadEnds();
            overCost |= flood.leftOutDearCells();
            legs.put(unmeasured.remove(), room.legs());
        }
        beginFlood();
        return done;
    }

    private void beginFlood() {
        if (!isDone()) {
            Cell from = unmeasured.isEmpty() ? unlisted.element().from() : unmeasured.element();
            room.use(places, from, unmeasured.isEmpty() ? unlisted.element().last() : null);
            flood.startFrom(from, Objects.requireNonNull(job));
            job.delegatedTo("astar");
        }
    }

    @Override
    public boolean isDone() {
        return unmeasured.isEmpty() && unlisted.isEmpty();
    }

    @Override
    public List<Leg> legsFrom(Cell place) {
        return Objects.requireNonNull(legs.get(place));
    }

    @Override
    public boolean leftOutDearCells() {
        return overCost;
    }

    @Override
    public void trace(Trail trail) {
        route.forEach(cell -> trail.add(cell.x(), cell.y(), cell.z()));
    }
}
