package dev.voxwend.internal.io;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Feature;
import dev.voxwend.search.Query;
import java.util.List;
import java.util.Optional;

/** Holds one case to a format's {@link HeldFeatures}, and words the refusal when it does not fit. */
public final class CaseCheck {
    private final HeldFeatures held;
    private final String refusal;

    CaseCheck(HeldFeatures held, String refusal) {
        this.held = held;
        this.refusal = refusal;
    }

    /** Refuses the case, for this reason, unless a condition holds. */
    public void require(boolean condition, String reason) throws FormatException {
        if (!condition) {
            throw new FormatException(refusal + reason);
        }
    }

    /** Refuses a grid that the format cannot hold. */
    public void requireGrid(Grid grid) throws FormatException {
        refuseIf(held.objectionTo(grid));
    }

    /** Refuses a problem whose grid, movement or queries need a feature that is not listed. */
    public void requireFeatures(Problem problem) throws FormatException {
        requireGrid(problem.grid());
        refuseIf(held.objectionTo(Feature.neededBy(problem.grid(), problem.movement())));
        for (Query query : problem.queries()) {
            refuseIf(held.objectionTo(Feature.neededBy(query)));
            for (Cell end : List.of(query.starts().get(0), query.goals().get(0))) {
                require(problem.grid().bounds().contains(end), end + " is outside its grid");
            }
        }
    }

    /** Refuses a query with a greatest cost, since the answer depends on it. */
    public void requireNoMaxCost(Query query) throws FormatException {
        require(query.maxCost() == Double.POSITIVE_INFINITY, "it has a limit on the route's cost, which would be lost");
    }

    /** Returns the query of a case as the judges have them: six unit moves, and one query for the grid. */
    public Query judgeQuery(Problem problem) throws FormatException {
        requireFeatures(problem);
        require(
                problem.movement().withCorners(Corners.AVOID).equals(Movement.faces()),
                "it has " + problem.movement() + ", and the format has only 6 unit moves");
        int queries = problem.queries().size();
        require(queries > 0, "it has no start and goal");
        require(queries == 1, "it has " + queries + " queries, and the format has one for each grid");
        return problem.queries().get(0);
    }

    private void refuseIf(Optional<String> objection) throws FormatException {
        require(objection.isEmpty(), objection.orElse(""));
    }
}
