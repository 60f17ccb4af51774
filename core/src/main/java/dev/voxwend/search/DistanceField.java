package dev.voxwend.search;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.base.Suppliers;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StateMoves;
import dev.voxwend.search.Algorithm.Distances;
import dev.voxwend.search.BreathWays.Way;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The cost between every cell and the nearest of some sources, from {@link Solver#distancesFrom}, {@link
 * Solver#distancesTo} or {@link Result#field}. It is immutable, so any number of agents and threads may share one, and
 * it knows nothing of later edits: see {@link #isTouchedBy}.
 *
 * <p>For a mover that {@linkplain dev.voxwend.move.Movement#withBreath breathes}, each cost is that of a route which
 * begins with a full breath.
 */
public final class DistanceField {
    final FieldRules rules;

    /** The costs without breath. */
    final Distances distances;

    /** Null unless breath makes a difference. */
    final @Nullable BreathWays ways;

    /** False if a limit stopped the search before it had every cell within the greatest cost. */
    final boolean isComplete;

    private final Box bounds;
    private final Moves moves;
    private final boolean towardSources;

    /** A field that was stopped before its breath was counted has only the costs below this. */
    private final @Nullable Supplier<Double> ceiling;

    /** Null if every move costs something, for then the sources are just the cells at distance 0. */
    private final @Nullable Set<Cell> sources;

    DistanceField(FieldRules rules, Distances distances, boolean isComplete) {
        this(rules, distances, isComplete, null, null);
    }

    private DistanceField(
            FieldRules rules,
            Distances distances,
            boolean isComplete,
            @Nullable BreathWays ways,
            @Nullable Supplier<Double> ceiling) {
        this.ways = ways;
        this.ceiling = ceiling;
        this.rules = rules;
        this.distances = distances;
        this.isComplete = isComplete;
        bounds = rules.grid.bounds();
        moves = rules.moves;
        towardSources = rules.towardSources;
        sources = moves.minCost() > 0 ? null : new HashSet<>(rules.sources);
    }

    DistanceField with(BreathWays counted) {
        return new DistanceField(rules, distances, isComplete, counted, ceiling);
    }

    DistanceField below(Supplier<Double> cost) {
        return new DistanceField(rules, distances, false, null, Suppliers.memoize(cost::get));
    }

    /** Returns the bounds of the grid that was measured. */
    public Box bounds() {
        return bounds;
    }

    /** Returns the cost for a cell, or infinity if it is blocked, outside the grid or has no route. */
    public double distance(int x, int y, int z) {
        if (!bounds.contains(x, y, z)) {
            return Double.POSITIVE_INFINITY;
        }
        double cost = ways == null ? distances.at(x, y, z) : ways.costAt(x, y, z);
        return ceiling == null || cost < ceiling.get() ? cost : Double.POSITIVE_INFINITY;
    }

    /** Returns the cost for a cell, or infinity if it is blocked, outside the grid or has no route. */
    public double distance(Cell cell) {
        return distance(cell.x(), cell.y(), cell.z());
    }

    /**
     * Returns whether an edit of the cells in a box can have changed this field, which then needs {@link Solver#repair}.
     * It looks only at the costs around the box. If it says no, the field is right for the edited grid as it is.
     *
     * @since 2.0
     */
    public boolean isTouchedBy(Box changed) {
        boolean[] touched = {false};
        rules.forEachExposed(changed, distances, cell -> touched[0] = true);
        return touched[0];
    }

    /**
     * Returns the cell one move nearer to the sources on a shortest route. There is none if this is a source or has no
     * route.
     *
     * <p>A cell does not say how much breath is left, so there is also none where taking step after step would drown a
     * mover, as when the route turns aside for air. {@link #route} then gives the way.
     */
    public Optional<Cell> nextStep(Cell cell) {
        if (ways == null || !bounds.contains(cell)) {
            return Optional.ofNullable(wayDown(cell).peekFirst());
        }
        Cell next = ways.stepFrom(cell);
        int steps = 0;
        for (Cell at = next; at != null && moves.isHeadInWater(at.x(), at.y(), at.z()); at = ways.stepFrom(at)) {
            if (steps++ == rules.breath) {
                return Optional.empty();
            }
        }
        return Optional.ofNullable(next);
    }

    /** Returns a shortest route between a cell and the sources, in the direction that the field was measured. */
    public Optional<Route> route(Cell cell) {
        if (distance(cell) == Double.POSITIVE_INFINITY) {
            return Optional.empty();
        }
        Trail trail = new Trail();
        if (ways != null) {
            for (Way way = ways.cheapest(cell.x(), cell.y(), cell.z()); way != null; way = way.rest) {
                trail.add(way.x, way.y, way.z);
            }
        } else {
            trail.add(cell.x(), cell.y(), cell.z());
            for (Deque<Cell> way = wayDown(cell); !way.isEmpty(); way = wayDown(way.getLast())) {
                way.forEach(at -> trail.add(at.x(), at.y(), at.z()));
            }
        }
        if (towardSources) {
            trail.reverse();
        }
        Route route = Route.along(trail, moves, false);
        if (route == null || !rules.breathes()) {
            return Optional.ofNullable(route);
        }
        StateMoves.Replay replay = StateMoves.on(moves).replay(route.cells());
        checkState(replay.mayEnd(), "the field's route for %s runs out of breath", cell);
        return Optional.of(route.with(replay.states()));
    }

    /**
     * Returns the next cells of a shortest route, as far as one that is cheaper or a source. That is one move, unless
     * moves cost nothing or too little to show in the sum. Then a breadth-first search crosses the plateau.
     */
    private Deque<Cell> wayDown(Cell from) {
        double here = distance(from);
        Deque<Cell> way = new ArrayDeque<>();
        if (here == Double.POSITIVE_INFINITY || isSource(from, here)) {
            return way;
        }
        Descent descent = new Descent(from, here);
        for (Cell at = from;
                at != null && descent.least > here * (1 + Rounding.FEW_MOVES);
                at = descent.plateau.poll()) {
            descent.lookAround(at);
        }
        checkState(descent.best != null, "no move leads on from %s, whose distance is %s", from, here);
        way.add(Objects.requireNonNull(descent.best));
        for (Cell at = descent.beforeBest; at != null && !at.equals(from); at = descent.cameFrom.get(at)) {
            way.addFirst(at);
        }
        return way;
    }

    private boolean isSource(Cell cell, double distance) {
        return distance == 0 && (sources == null || sources.contains(cell));
    }

    /** Picks the move downhill that gives the least total, and queues the cells that are level with the first. */
    private final class Descent implements Moves.Visitor {
        final Deque<Cell> plateau = new ArrayDeque<>(0);
        final Map<Cell, Cell> cameFrom = new HashMap<>();
        private final double above;
        private Cell current;
        double least = Double.POSITIVE_INFINITY;

        @Nullable
        Cell best;

        @Nullable
        Cell beforeBest;

        Descent(Cell from, double above) {
            this.current = from;
            this.above = above;
        }

        void lookAround(Cell cell) {
            current = cell;
            if (towardSources) {
                moves.forEachFrom(cell.x(), cell.y(), cell.z(), this);
            } else {
                moves.forEachInto(cell.x(), cell.y(), cell.z(), this);
            }
        }

        @Override
        public void visit(int x, int y, int z, double cost) {
            double there = distances.at(x, y, z);
            if (there > above || there + cost >= least) {
                return;
            }
            Cell cell = new Cell(x, y, z);
            if (there < above || isSource(cell, there)) {
                least = there + cost;
                best = cell;
                beforeBest = current;
            } else if (there + cost <= above * (1 + Rounding.FEW_MOVES)
                    && cameFrom.putIfAbsent(cell, current) == null) {
                plateau.add(cell);
            }
        }
    }
}
