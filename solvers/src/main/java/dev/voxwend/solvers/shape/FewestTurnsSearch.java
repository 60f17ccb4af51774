package dev.voxwend.solvers.shape;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.math.Rounding;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Job;
import dev.voxwend.search.Trail;
import dev.voxwend.solvers.bestfirst.BestFirst;
import dev.voxwend.solvers.compose.RouteSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds, of all shortest routes, one with the fewest turns. A* finds the least cost, and goes on until it has expanded
 * every cell that ties with it. The moves of all shortest routes can then be told by the costs at their ends, and a {@link
 * TurnCounter} picks among them. If walls add nothing to the least cost, {@link StraightStretches} does without the ties.
 */
public final class FewestTurnsSearch extends RouteSearch {
    private final Box bounds;
    private final BestFirst costs;
    private final TurnCounter counter;
    private final List<Cell> ends = new ArrayList<>();
    private final boolean stepsToNeighbours;
    private @Nullable Cell onlyStart;
    private @Nullable StraightStretches stretches;
    private @Nullable Moves moves;
    private Stage stage = Stage.LEAST_COST;
    private double greatestTie;

    public FewestTurnsSearch(Grid grid, Movement movement) {
        super(null);
        stepsToNeighbours = movement.up().isEmpty()
                && movement.links().isEmpty()
                && movement.rules().isEmpty();
        bounds = grid.bounds();
        costs = BestFirst.aStar(grid);
        counter = new TurnCounter(grid.bounds(), costs);
    }

    @Override
    protected void begin(List<Cell> origins, List<Cell> targets, Job job) {
        moves = job.moves();
        stage = Stage.LEAST_COST;
        ends.clear();
        stretches = null;
        // If core finds the route too dear, it asks for one to another cell, and that needs all the ties.
        boolean mayBeCutShort = job.wantsPartialRoute() && job.maxCost() < Double.POSITIVE_INFINITY;
        boolean onePair = origins.size() == 1 && targets.size() == 1;
        onlyStart = stepsToNeighbours && onePair && !mayBeCutShort ? origins.get(0) : null;
        costs.startAsPart(job, false);
    }

    @Override
    public long advance(long budget) {
        return switch (stage) {
            case LEAST_COST -> findLeastCost(budget);
            case STRETCHES -> castStretches(budget);
            case TIES -> expandTies(budget);
            case TURNS -> countTurns(budget);
        };
    }

    private long findLeastCost(long budget) {
        long done = costs.advance(budget);
        Cell end = costs.bestEnd();
        if (end == null) {
            endAs(costs);
        } else {
            ends.add(end);
            greatestTie = costOf(end) + costOf(end) * tieAt(end);
            stage = Stage.TIES;
            Moves rules = Objects.requireNonNull(moves);
            if (onlyStart != null && StraightStretches.suits(rules, onlyStart, end, greatestTie)) {
                stretches = new StraightStretches(bounds, rules, onlyStart, end, greatestTie);
                stage = Stage.STRETCHES;
            }
        }
        return done;
    }

    private long castStretches(long budget) {
        StraightStretches search = Objects.requireNonNull(stretches);
        long done = search.advance(budget);
        if (search.hasRoute()) {
            Cell end = ends.get(0);
            found(end.x(), end.y(), end.z());
        } else if (search.isOver()) {
            stretches = null;
            stage = Stage.TIES;
        }
        return done;
    }

    private long expandTies(long budget) {
        long done = costs.expandUpTo(greatestTie, budget, ends::add);
        if (costs.bound() > greatestTie) {
            beginCounting(ends);
            stage = Stage.TURNS;
        }
        return done;
    }

    private long countTurns(long budget) {
        long done = counter.advance(budget);
        if (counter.isDone()) {
            Cell end = counter.end();
            found(end.x(), end.y(), end.z());
        }
        return done;
    }

    /** A search that was stopped has not seen every shortest route, and has no time left to choose among them. */
    @Override
    public void trace(int x, int y, int z, Trail trail) {
        if (stretches != null && stretches.hasRoute()) {
            stretches.trace(trail);
            return;
        }
        if (!isOver()) {
            costs.trace(x, y, z, trail);
            return;
        }
        Cell end = new Cell(x, y, z);
        if (stage != Stage.TURNS || !counter.end().equals(end)) {
            beginCounting(List.of(end));
            counter.advance(Long.MAX_VALUE);
        }
        counter.trace(trail);
    }

    /** The first end is the cheapest. */
    private void beginCounting(List<Cell> tied) {
        double tie = tieAt(tied.get(0));
        counter.begin(
                tied,
                Objects.requireNonNull(moves),
                costOf(tied.get(0)) * tie,
                Math.max(2, Rounding.TIES_OF_A_ROUTE / tie));
    }

    private double tieAt(Cell end) {
        return Math.max(Rounding.GIVEN_NUMBER, Rounding.EACH_MOVE * costs.stepsTo(end));
    }

    private double costOf(Cell cell) {
        return costs.costTo(cell.x(), cell.y(), cell.z());
    }

    private enum Stage {
        LEAST_COST,
        STRETCHES,
        TIES,
        TURNS
    }
}
