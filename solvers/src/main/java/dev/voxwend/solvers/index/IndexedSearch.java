package dev.voxwend.solvers.index;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Algorithm;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.compose.Lazy;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives each job to the labels, the hierarchy or the usual search: the first that can answer it. */
final class IndexedSearch implements Algorithm {
    /** What a query may need and still be served by an index. Any other, known today or not, gets the usual search. */
    private static final Set<Feature> SERVED = Set.of(Feature.LIMITS, Feature.MANY_ENDPOINTS);

    private static final Set<Feature> SERVED_BY_CORNERS =
            Set.of(Feature.LIMITS, Feature.MANY_ENDPOINTS, Feature.ANY_ANGLE);

    /** Endpoints are looked up before any limit is, so there must be few enough for that to be brief. */
    private static final int MOST_ENDPOINTS = 4096;

    private final ComponentLabels labels;
    private final @Nullable Router router;
    private final @Nullable Lazy<Router> anyAngleRouter;
    private final Algorithm usual;

    /** The router that has the job, if one has. */
    private @Nullable Router running;

    private @Nullable Job job;

    IndexedSearch(ComponentLabels labels, @Nullable Router router, @Nullable CornerTables corners, Algorithm usual) {
        this.labels = labels;
        this.router = router;
        anyAngleRouter = corners == null ? null : new Lazy<>(corners::newRouter);
        this.usual = usual;
    }

    @Override
    public void start(Job next) {
        job = next;
        running = null;
        Set<Feature> needs = next.needs();
        if (next.starts().size() + next.goals().size() > MOST_ENDPOINTS) {
            usual.start(next);
        } else if (needs.isEmpty() || SERVED.containsAll(needs)) {
            serve(next, router);
        } else if (anyAngleRouter != null && SERVED_BY_CORNERS.containsAll(needs)) {
            next.promiseShortest();
            serve(next, anyAngleRouter.get());
        } else {
            usual.start(next);
        }
    }

    private void serve(Job next, @Nullable Router suited) {
        if (!labels.mayJoin(next.starts(), next.goals())) {
            next.exhausted();
        } else if (suited != null && suited.begin(next.starts(), next.goals())) {
            running = suited;
        } else {
            usual.start(next);
        }
    }

    @Override
    public long advance(long budget) {
        return running == null || job == null ? usual.advance(budget) : running.advance(job, budget);
    }

    @Override
    public void trace(int x, int y, int z, Trail trail) {
        if (running == null) {
            usual.trace(x, y, z, trail);
        } else {
            running.trace(trail);
        }
    }

    @Override
    public OptionalDouble knownCost(Cell start, Cell goal) {
        if (labels.of(start) != labels.of(goal)) {
            return OptionalDouble.of(Double.POSITIVE_INFINITY);
        }
        return router == null ? OptionalDouble.empty() : OptionalDouble.of(router.cost(start, goal));
    }

    @Override
    public Distances distances(List<Cell> sources, boolean towardSources) {
        return usual.distances(sources, towardSources);
    }
}
