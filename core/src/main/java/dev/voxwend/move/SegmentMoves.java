package dev.voxwend.move;

import dev.voxwend.grid.Grid;
import org.jspecify.annotations.Nullable;

/** Straight moves of any length and direction, wherever the body has a line of sight. Gravity plays no part. */
final class SegmentMoves extends Moves {
    private final FreeMoves neighbours;
    private final SweptBody body;
    private final SweptBody.BoxTest isOpen;

    /** Whether a level segment is tested a run of cells at a time. In a lazy world that could load chunks behind a wall. */
    private final boolean testsRows;

    /** What a straight move has no price or meaning under, or null if there is nothing of the kind. */
    final @Nullable String obstacle;

    SegmentMoves(Grid grid, Movement movement) {
        super(grid, movement);
        CellTraits traits = grid.hasTypes() && !movement.legend().isEmpty() ? new CellTraits(movement) : null;
        Movement free = movement.withNeighbours(26);
        neighbours = traits == null ? new FreeMoves(grid, free, 1) : new LegendFreeMoves(grid, free, traits);
        body = new SweptBody(movement);
        isOpen = neighbours::isOpenBox;
        testsRows = traits == null && !grid.isLazy() && !movement.hasLargeAgent() && movement.corners() != Corners.CUT;
        obstacle = traits != null && traits.hasCosts() && movement.up().isEmpty()
                ? "a legend's costs"
                : obstacleIn(grid, movement);
    }

    private static @Nullable String obstacleIn(Grid grid, Movement movement) {
        if (movement.up().isPresent()) {
            return "walking";
        }
        if (grid.minWeight() != grid.maxWeight()) {
            return "weights";
        }
        if (movement.hasUnitCost()) {
            return "unit cost";
        }
        if (movement.corners() == Corners.GRAZE) {
            return "grazed corners";
        }
        if (!movement.stateRules().isEmpty()) {
            return movement.stateRules().toString();
        }
        if (!movement.links().isEmpty()) {
            return "links";
        }
        // Whatever wraps the free moves is declined, whether or not it has a name here.
        return Moves.on(grid, movement) instanceof FreeMoves ? null : "move rules";
    }

    @Override
    public boolean canOccupy(int x, int y, int z) {
        return neighbours.canOccupy(x, y, z);
    }

    @Override
    public void forEachFrom(int x, int y, int z, Visitor visitor) {
        neighbours.forEachFrom(x, y, z, visitor);
    }

    @Override
    public void forEachInto(int x, int y, int z, Visitor visitor) {
        neighbours.forEachInto(x, y, z, visitor);
    }

    boolean isClear(int x, int y, int z, int dx, int dy, int dz) {
        if (!grid.bounds().contains(x + dx, y + dy, z + dz)) {
            return false;
        }
        return (testsRows && dz == 0) ? areRowsClear(x, y, z, dx, dy) : body.entersOnly(isOpen, x, y, z, dx, dy, dz);
    }

    /** The body is in a row from when it leaves the row before until it reaches the next, so it enters one run of each. */
    private boolean areRowsClear(int x, int y, int z, int dx, int dy) {
        int columns = Math.abs(dx);
        int rows = Math.abs(dy);
        // On reaching the next row, the body has come whole + rest / rows columns.
        int wholeStep = rows == 0 ? columns : columns / rows;
        int restStep = rows == 0 ? 0 : columns % rows;
        int whole = 0;
        int rest = 0;
        for (int row = 0, first = 1; row <= rows; row++) {
            int nextFirst = whole;
            rest += restStep;
            int carry = rest >= rows ? 1 : 0;
            whole += wholeStep + carry;
            rest -= carry * rows;
            int last = Math.min(columns, whole + Integer.signum(rest));
            int left = dx < 0 ? x - last : x + first;
            if (!neighbours.isOpenBox(left, dy < 0 ? y - row : y + row, z, last - first + 1, 1, 1)) {
                return false;
            }
            first = nextFirst;
        }
        return true;
    }

    @Override
    double costIfLegal(int x, int y, int z, int dx, int dy, int dz) {
        return (dx | dy | dz) != 0 && isClear(x, y, z, dx, dy, dz) ? estimate(dx, dy, dz) : Double.POSITIVE_INFINITY;
    }

    @Override
    StepKind kindOf(int x, int y, int z, int dx, int dy, int dz) {
        if (!(neighbours instanceof LegendFreeMoves typed)) {
            return StepKind.MOVE;
        }
        if (!body.entersOnly(lacks(CellTraits.DOOR, typed), x, y, z, dx, dy, dz)) {
            return StepKind.DOOR;
        }
        return body.entersOnly(lacks(CellTraits.WATER, typed), x, y, z, dx, dy, dz) ? StepKind.MOVE : StepKind.SWIM;
    }

    private static SweptBody.BoxTest lacks(int trait, LegendFreeMoves typed) {
        return (x, y, z, sizeX, sizeY, sizeZ) -> (typed.traitsOfBox(x, y, z, sizeX, sizeY, sizeZ) & trait) == 0;
    }

    @Override
    public double estimate(int dx, int dy, int dz) {
        return minCostPerLength() * length(dx, dy, dz);
    }

    @Override
    double leastCost() {
        return neighbours.leastCost();
    }

    @Override
    double minCostPerLength() {
        return neighbours.minCostPerLength();
    }

    @Override
    Moves reverse() {
        return this;
    }
}
