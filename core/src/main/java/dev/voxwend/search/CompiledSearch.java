package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.internal.atlas.AtlasReader;
import dev.voxwend.internal.atlas.Walk;
import dev.voxwend.internal.atlas.WalkOrders;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Target;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The algorithm for a walker in a lazy world: a {@link Walk} over the world's compiled moves.
 *
 * <p>When an edit has broken its route, it need not start over. It knows the cost from the start to every place that it
 * has expanded, and an obstacle can only raise those. They are therefore a valid estimate, and a nearly perfect one, for
 * a second search from the goal back to the start, which stays close to the old route. Where the detour is long that can
 * take more than a new search would, so it is given up after a quarter of the first one's work.
 */
final class CompiledSearch implements Algorithm {
    final AtlasReader reader;

    /** Places that the answer rests on, though the last walk need not have met them: a sealed pocket, or an earlier route. */
    private final List<Collection<Cell>> readElsewhere = new ArrayList<>();

    private final Walk first;
    private @Nullable Walk second;
    private @Nullable Job job;
    private Phase phase = Phase.FIRST;
    private double oldCost;

    /** The cells of the first search, less four for each cell after it. */
    private long credit;

    CompiledSearch(AtlasReader reader) {
        this.reader = reader;
        first = new Walk(reader);
    }

    static boolean handles(Set<Feature> needs) {
        return needs.isEmpty()
                || !(needs.contains(Feature.FEWEST_TURNS)
                        || needs.contains(Feature.ANY_ANGLE)
                        || needs.contains(Feature.STATE_RULES)
                        || needs.contains(Feature.WAYPOINTS));
    }

    /** Forgets all that has been read. A further pass that builds on the last one's findings goes on without this. */
    void forgetReads(boolean matchesSnapshot) {
        readElsewhere.clear();
        reader.begin(matchesSnapshot);
    }

    /** Notes that the answer also rests on the moves of some places, which were read through {@link #reader}. */
    void restOn(Collection<Cell> places) {
        readElsewhere.add(places);
    }

    boolean hasReadElsewhere() {
        return !readElsewhere.isEmpty();
    }

    @Override
    public void start(Job newJob) {
        job = newJob;
        WalkOrders orders = new WalkOrders();
        orders.backward = newJob.backward;
        orders.maxCost = newJob.maxCost();
        orders.exploresAllWithinCost = newJob.wantsPartialRoute();
        orders.watcher = newJob.isWatched() ? newJob::expanded : null;
        newJob.delegatedTo(newJob.settled == null ? "astar" : "dijkstra");
        if (newJob.settled == null) {
            Target target = newJob.target();
            orders.aim = new Toward(target);
            orders.estimateFactor = 1 + newJob.takeSlack();
            orders.reopens = !target.isConsistent();
            if (newJob.mayTakeShortcuts && !newJob.isWatched()) {
                target.bounds().ifPresent(goal -> orders.allowTables(goal, newJob.forwardMoves));
            }
        }
        if (newJob.continuesLast()) {
            first.turnToward(newJob.goals().get(0), orders);
        } else {
            first.start(newJob.starts(), orders);
        }
        phase = Phase.FIRST;
        credit = 0;
    }

    /** Begins the second search for the last job, whose route is broken, and returns false if it cannot. */
    boolean searchOn() {
        Job last = Objects.requireNonNull(job);
        if (phase != Phase.FIRST
                || first.hasTakenShortcuts()
                || last.backward
                || last.tookSlack()
                || last.starts().size() != 1
                || last.goals().size() != 1) {
            return false;
        }
        oldCost = first.revisitPatched();
        reader.begin(false);
        phase = Phase.NEW_PLACES;
        last.outcome = null;
        return true;
    }

    @Override
    public long advance(long budget) {
        Job running = Objects.requireNonNull(job);
        Walk walk = active();
        long done = walk.advance(budget);
        credit += phase == Phase.FIRST ? done : -4 * done;
        Walk.Outcome outcome = walk.outcome();
        if (phase == Phase.FIRST) {
            report(outcome, running);
        } else if (phase == Phase.SECOND && outcome == Walk.Outcome.ARRIVED) {
            Cell goal = running.goals().get(0);
            running.found(goal.x(), goal.y(), goal.z());
        } else if (credit < 0 || (phase == Phase.SECOND && outcome != Walk.Outcome.SEARCHING)) {
            // The broken route is reported again, for some other remedy.
            phase = Phase.GIVEN_UP;
            Cell goal = running.goals().get(0);
            running.found(goal.x(), goal.y(), goal.z());
        } else if (outcome != Walk.Outcome.SEARCHING) {
            beginSecond(running);
        }
        return done;
    }

    private void report(Walk.Outcome outcome, Job running) {
        switch (outcome) {
            case ARRIVED -> {
                Cell end = running.continuesLast() ? running.goals().get(0) : first.end();
                running.found(end.x(), end.y(), end.z());
            }
            case EXHAUSTED -> running.exhausted();
            case TOO_COSTLY -> running.tooCostly();
            case SEARCHING -> {}
        }
    }

    private void beginSecond(Job running) {
        Target ahead = running.target();
        Target behind = running.forwardMoves.reversed().toward(Goal.anyOf(running.starts()));
        WalkOrders orders = new WalkOrders();
        orders.backward = true;
        orders.reopens = true;
        orders.maxCost = running.maxCost();
        orders.aim = new WalkOrders.Aim() {
            @Override
            public boolean isReached(int x, int y, int z) {
                return behind.isReached(x, y, z);
            }

            @Override
            public double estimate(int x, int y, int z) {
                double known = first.costOfExpanded(x, y, z);
                // Had the way to any other place been cheaper than this, the first search would have expanded it.
                return known != Double.POSITIVE_INFINITY
                        ? known
                        : Math.max(oldCost - ahead.estimate(x, y, z), behind.estimate(x, y, z));
            }
        };
        second = second == null ? new Walk(reader) : second;
        second.start(running.goals(), orders);
        phase = Phase.SECOND;
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        if (phase == Phase.SECOND && active().outcome() == Walk.Outcome.ARRIVED) {
            Cell start = active().end();
            active().traceBack(start.x(), start.y(), start.z(), (a, b, c, cost) -> trail.add(a, b, c));
            trail.reverse();
        } else {
            first.traceBack(x, y, z, (a, b, c, cost) -> trail.add(a, b, c));
        }
    }

    /** Returns the cost of the route that was found, by the moves as they were read. */
    double costAsRead() {
        Cell end = phase == Phase.SECOND ? active().end() : goalOf(Objects.requireNonNull(job));
        return active().costOfExpanded(end.x(), end.y(), end.z());
    }

    private static Cell goalOf(Job job) {
        return new Cell(job.goal[0], job.goal[1], job.goal[2]);
    }

    /** Returns whether an edit has changed moves that were read. The snapshot must have caught up. */
    boolean isOutdated() {
        Walk walk = active();
        Set<Cell> patched = new HashSet<>();
        boolean known = reader.listPatched(patched::add);
        return !known
                || patched.stream().anyMatch(walk::restsOn)
                || (!patched.isEmpty()
                        && readElsewhere.stream().flatMap(Collection::stream).anyMatch(patched::contains));
    }

    long bytes() {
        return first.bytes() + (phase == Phase.SECOND ? active().bytes() : 0);
    }

    private Walk active() {
        return phase == Phase.SECOND ? Objects.requireNonNull(second) : first;
    }

    private enum Phase {
        FIRST,
        /** The first search goes on, to give a cost to the places that the edits have made. */
        NEW_PLACES,
        SECOND,
        GIVEN_UP
    }

    private record Toward(Target target) implements WalkOrders.Aim {
        @Override
        public boolean isReached(int x, int y, int z) {
            return target.isReached(x, y, z);
        }

        @Override
        public double estimate(int x, int y, int z) {
            return target.estimate(x, y, z);
        }
    }
}
