package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;

/**
 * The moves of a body of one cell, and besides them the moves across a face into or out of a wall. {@link Breaks} counts
 * and prices those. A wall weighs 1. A hazard, or water that the agent does not swim in, is no wall and stays closed.
 */
final class BreakingMoves extends Moves {
    private final FreeMoves usual;
    private final Box bounds;
    private final boolean meanWeights;
    private final boolean onlyFaces;
    private final boolean[] unbreakable = new boolean[Grid.MAX_TYPE + 1];
    private final double[] faceLengths = new double[3];

    /** The factor that keeps the usual estimate below the cost of a wall, where every open cell weighs more than 1. */
    private final double share;

    BreakingMoves(Moves plain, Movement movement) {
        super(plain);
        checkArgument(
                plain instanceof FreeMoves && !movement.hasLargeAgent(),
                "walls can be broken only by a body of one cell that does not walk");
        usual = (FreeMoves) plain;
        bounds = grid.bounds();
        meanWeights = movement.weightRule() == WeightRule.MEAN;
        onlyFaces = movement.neighbourCount() == 6;
        share = Math.min(1, 1 / grid.minWeight());
        for (int type : movement.legend().types()) {
            Meaning meaning = movement.legend().meaning(type).orElseThrow();
            unbreakable[type] = meaning == Meaning.HAZARD || meaning == Meaning.WATER || meaning == Meaning.BUBBLES;
        }
        for (int axis = 0; axis < 3; axis++) {
            faceLengths[axis] = moveLength(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0);
        }
    }

    @Override
    public boolean canOccupy(int x, int y, int z) {
        return bounds.contains(x, y, z) && (!unbreakable[grid.type(x, y, z)] || usual.canOccupy(x, y, z));
    }

    @Override
    public void forEachFrom(int x, int y, int z, Visitor visitor) {
        boolean open = usual.canOccupy(x, y, z);
        if (open && !onlyFaces) {
            usual.forEachFrom(x, y, z, visitor);
        }
        forEachFace(x, y, z, open, true, visitor);
    }

    @Override
    public void forEachInto(int x, int y, int z, Visitor visitor) {
        boolean open = usual.canOccupy(x, y, z);
        if (open && !onlyFaces) {
            usual.forEachInto(x, y, z, visitor);
        }
        forEachFace(x, y, z, open, false, visitor);
    }

    private void forEachFace(int x, int y, int z, boolean open, boolean outward, Visitor visitor) {
        for (int face = 0; face < 6; face++) {
            int axis = face >> 1;
            int step = 2 * (face & 1) - 1;
            int farX = axis == 0 ? x + step : x;
            int farY = axis == 1 ? y + step : y;
            int farZ = axis == 2 ? z + step : z;
            if (canOccupy(farX, farY, farZ)) {
                boolean farOpen = usual.canOccupy(farX, farY, farZ);
                if (onlyFaces || !(open && farOpen)) {
                    double factor = outward
                            ? costPerLength(x, y, z, open, farX, farY, farZ, farOpen)
                            : costPerLength(farX, farY, farZ, farOpen, x, y, z, open);
                    visitor.visit(farX, farY, farZ, faceLengths[axis] * factor);
                }
            }
        }
    }

    private double costPerLength(int x, int y, int z, boolean open, int toX, int toY, int toZ, boolean toOpen) {
        if (!toOpen) {
            return meanWeights && open ? (grid.weight(x, y, z) + 1) / 2 : 1;
        }
        if (open || !meanWeights) {
            return usual.costPerLength(x, y, z, toX, toY, toZ);
        }
        double entered = grid.weight(toX, toY, toZ);
        return usual.costPerLength(toX, toY, toZ, toX, toY, toZ) / entered * (1 + entered) / 2;
    }

    @Override
    double costIfLegal(int x, int y, int z, int dx, int dy, int dz) {
        boolean open = usual.canOccupy(x, y, z);
        boolean toOpen = usual.canOccupy(x + dx, y + dy, z + dz);
        if (open && toOpen) {
            return usual.costIfLegal(x, y, z, dx, dy, dz);
        }
        return (long) Math.abs(dx) + Math.abs(dy) + Math.abs(dz) == 1 && canOccupy(x + dx, y + dy, z + dz)
                ? moveLength(dx, dy, dz) * costPerLength(x, y, z, open, x + dx, y + dy, z + dz, toOpen)
                : Double.POSITIVE_INFINITY;
    }

    @Override
    StepKind kindOf(int x, int y, int z, int dx, int dy, int dz) {
        return usual.canOccupy(x + dx, y + dy, z + dz) ? usual.kindOf(x, y, z, dx, dy, dz) : StepKind.BREAK;
    }

    @Override
    public double estimate(int dx, int dy, int dz) {
        return share * usual.estimate(dx, dy, dz);
    }

    @Override
    double leastCost() {
        return share * usual.leastCost();
    }

    @Override
    double minCostPerLength() {
        return share * usual.minCostPerLength();
    }
}
