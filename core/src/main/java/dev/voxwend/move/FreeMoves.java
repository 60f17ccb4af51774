package dev.voxwend.move;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.PlainSteps;
import dev.voxwend.internal.StepReader;
import dev.voxwend.internal.math.CompensatedSum;

/** The moves of an agent that flies, swims or digs: to any of its 6, 18 or 26 neighbours. */
class FreeMoves extends Moves implements PlainSteps {
    private static final int CENTRE = 13;

    /** Across faces, then edges, then corners, so that a movement takes the first 6, 18 or 26. */
    private static final Step[] STEPS = allSteps();

    private static final double[] IN_UNIT_CUBES = {0, 1, 1, Math.sqrt(2), 1, Math.sqrt(2), Math.sqrt(2), Math.sqrt(3)};

    final int agentX;
    final int agentY;
    final int agentZ;
    private final boolean largeAgent;
    private final int axesPerMove;
    private final boolean cubicCells;
    private final double minWeight;
    private final int stepCount;

    /** The length of a move by the axes that it changes: 1 for x, 2 for y and 4 for z. */
    private final double[] lengths;

    /** No move's {@link #costPerLength} is below the grid's least weight times {@code leastFactor}. */
    FreeMoves(Grid grid, Movement movement, double leastFactor) {
        super(grid, movement);
        agentX = movement.agentSize(Axis.X);
        agentY = movement.agentSize(Axis.Y);
        agentZ = movement.agentSize(Axis.Z);
        largeAgent = movement.hasLargeAgent();
        axesPerMove = movement.neighbourCount() == 6 ? 1 : movement.neighbourCount() == 18 ? 2 : 3;
        cubicCells = unitCost
                || (movement.spacing(Axis.X) == movement.spacing(Axis.Y)
                        && movement.spacing(Axis.Y) == movement.spacing(Axis.Z));
        minWeight = grid.minWeight() * leastFactor;
        lengths = unitCost || movement.hasSpacing() ? lengthsByAxes() : IN_UNIT_CUBES;
        stepCount = movement.neighbourCount();
    }

    private double[] lengthsByAxes() {
        double[] byAxes = new double[IN_UNIT_CUBES.length];
        for (int axes = 0; axes < byAxes.length; axes++) {
            byAxes[axes] = moveLength(axes & 1, axes >> 1 & 1, axes >> 2);
        }
        return byAxes;
    }

    private static Step[] allSteps() {
        Step[] steps = new Step[26];
        int count = 0;
        for (int axes = 1; axes <= 3; axes++) {
            for (int cell = 0; cell < 27; cell++) {
                int dx = cell % 3 - 1;
                int dy = cell / 3 % 3 - 1;
                int dz = cell / 9 - 1;
                if (Math.abs(dx) + Math.abs(dy) + Math.abs(dz) == axes) {
                    int shorter = (bit(0, dy, dz) | bit(dx, 0, dz) | bit(dx, dy, 0)) & ~bit(dx, dy, dz);
                    steps[count++] = new Step(dx, dy, dz, axesOf(dx, dy, dz), shorter);
                }
            }
        }
        return steps;
    }

    @Override
    public boolean canOccupy(int x, int y, int z) {
        return largeAgent ? isOpenBox(x, y, z, agentX, agentY, agentZ) : isOpen(x, y, z);
    }

    @Override
    public void forEachFrom(int x, int y, int z, Visitor visitor) {
        forEach(x, y, z, visitor, true);
    }

    @Override
    public void forEachInto(int x, int y, int z, Visitor visitor) {
        forEach(x, y, z, visitor, false);
    }

    /**
     * A diagonal's box is open if its end is, and so are the shorter moves inside it, which have been tried by then. To
     * graze a corner, one of those is enough.
     */
    private void forEach(int x, int y, int z, Visitor visitor, boolean outward) {
        int legal = cutsCorners ? -1 : 1 << CENTRE;
        for (int i = 0; i < stepCount; i++) {
            Step step = STEPS[i];
            int farX = x + step.dx;
            int farY = y + step.dy;
            int farZ = z + step.dz;
            boolean hasWay = (step.needs & ~legal) == 0 || (grazesCorners && (step.needs & legal) != 0);
            if (hasWay && fitsAfter(x, y, z, step.dx, step.dy, step.dz)) {
                legal |= bit(step.dx, step.dy, step.dz);
                double weight =
                        outward ? costPerLength(x, y, z, farX, farY, farZ) : costPerLength(farX, farY, farZ, x, y, z);
                visitor.visit(farX, farY, farZ, lengths[step.axes] * weight);
            }
        }
    }

    @Override
    double costIfLegal(int x, int y, int z, int dx, int dy, int dz) {
        int axes = axesOf(dx, dy, dz);
        if (!isToNeighbour(dx, dy, dz) || !fitsAfter(x, y, z, dx, dy, dz)) {
            return Double.POSITIVE_INFINITY;
        }
        if (grazesCorners && !hasWayByFaces(x, y, z, dx, dy, dz, axes)) {
            return Double.POSITIVE_INFINITY;
        }
        for (int part = cutsCorners || grazesCorners ? 0 : (axes - 1) & axes; part != 0; part = (part - 1) & axes) {
            if (!fitsAfter(x, y, z, dx * (part & 1), dy * (part >> 1 & 1), dz * (part >> 2))) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return lengths[axes] * costPerLength(x, y, z, x + dx, y + dy, z + dz);
    }

    /** A diagonal that grazes a corner is left to the check move by move. */
    @Override
    public double costOfPlainSteps(int x, int y, int z, byte[] steps) {
        if (largeAgent || !cubicCells || grid.isWeighted() || !(grid instanceof StepReader reader)) {
            return Double.NaN;
        }
        StepReader.Diagonals diagonals = reader.follow(x, y, z, steps, !cutsCorners);
        if (diagonals == null
                || (axesPerMove < 2 && diagonals.acrossEdges() > 0)
                || (axesPerMove < 3 && diagonals.acrossCorners() > 0)) {
            return Double.NaN;
        }
        CompensatedSum sum = new CompensatedSum();
        sum.addTimes(lengths[1], steps.length - diagonals.acrossEdges() - diagonals.acrossCorners());
        sum.addTimes(lengths[3], diagonals.acrossEdges());
        sum.addTimes(lengths[7], diagonals.acrossCorners());
        return sum.total();
    }

    private boolean isToNeighbour(int dx, int dy, int dz) {
        int axes = axesOf(dx, dy, dz);
        // Only -1, 0 and 1 are left as they are by this, and a random route gives it no branch to mispredict.
        boolean adjacent = ((dx ^ Integer.signum(dx)) | (dy ^ Integer.signum(dy)) | (dz ^ Integer.signum(dz))) == 0;
        return adjacent && axes != 0 && Integer.bitCount(axes) <= axesPerMove;
    }

    /** Returns whether face moves lead to the end of the part of a move that goes along some of its axes. */
    private boolean hasWayByFaces(int x, int y, int z, int dx, int dy, int dz, int axes) {
        for (int rest = axes; rest != 0; rest &= rest - 1) {
            int part = axes ^ Integer.lowestOneBit(rest);
            if (part == 0
                    || (fitsAfter(x, y, z, dx * (part & 1), dy * (part >> 1 & 1), dz * (part >> 2))
                            && hasWayByFaces(x, y, z, dx, dy, dz, part))) {
                return true;
            }
        }
        return false;
    }

    @Override
    StepKind kindOf(int x, int y, int z, int dx, int dy, int dz) {
        return StepKind.MOVE;
    }

    @Override
    double leastCost() {
        return minWeight * Math.min(lengths[1], Math.min(lengths[2], lengths[4]));
    }

    @Override
    double greatestCost() {
        double longest = 0;
        for (int i = 0; i < stepCount; i++) {
            longest = Math.max(longest, lengths[STEPS[i].axes]);
        }
        return grid.maxWeight() * longest;
    }

    @Override
    double minCostPerLength() {
        // No move goes farther than across a whole cell.
        return unitCost ? minWeight / length(1, 1, 1) : minWeight;
    }

    @Override
    public double estimate(int dx, int dy, int dz) {
        return minWeight * lengthWithoutWalls(Math.abs(dx), Math.abs(dy), Math.abs(dz));
    }

    private double lengthWithoutWalls(int x, int y, int z) {
        if (axesPerMove == 1) {
            return x * lengths[1] + y * lengths[2] + z * lengths[4];
        }
        int most = Math.max(x, Math.max(y, z));
        int least = Math.min(x, Math.min(y, z));
        long total = (long) x + y + z;
        if (axesPerMove == 2 && cubicCells) {
            long diagonals = Math.min(total - most, total / 2);
            return diagonals * lengths[3] + (total - 2 * diagonals) * lengths[1];
        }
        // Go along all three axes while they last, then two, then one. For 18 moves this is only a lower bound.
        long middle = total - most - least;
        int longestAxis = x == most ? 1 : y == most ? 2 : 4;
        int shortestAxis = z == least ? 4 : y == least ? 2 : 1;
        return least * lengths[7]
                + (middle - least) * lengths[7 ^ shortestAxis]
                + (most - middle) * lengths[longestAxis];
    }

    /** Returns whether a body that fits here does so after a step. Only the faces that lead the way are new. */
    private boolean fitsAfter(int x, int y, int z, int dx, int dy, int dz) {
        if (!largeAgent) {
            return isOpen(x + dx, y + dy, z + dz);
        }
        return (dx == 0 || isOpenBox(dx > 0 ? x + agentX : x - 1, y + dy, z + dz, 1, agentY, agentZ))
                && (dy == 0 || isOpenBox(x + dx, dy > 0 ? y + agentY : y - 1, z + dz, agentX, 1, agentZ))
                && (dz == 0 || isOpenBox(x + dx, y + dy, dz > 0 ? z + agentZ : z - 1, agentX, agentY, 1));
    }

    double costPerLength(int x, int y, int z, int toX, int toY, int toZ) {
        return weight(x, y, z, toX, toY, toZ);
    }

    boolean isOpen(int x, int y, int z) {
        return grid.isOpen(x, y, z);
    }

    boolean isOpenBox(int x, int y, int z, int sizeX, int sizeY, int sizeZ) {
        for (int level = z; level < z + sizeZ; level++) {
            for (int row = y; row < y + sizeY; row++) {
                for (int done = 0; done < sizeX; done += Long.SIZE) {
                    int count = Math.min(Long.SIZE, sizeX - done);
                    if (grid.openBits(x + done, row, level, count) != -1L >>> -count) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static int axesOf(int dx, int dy, int dz) {
        return (dx & 1) | (dy & 1) << 1 | (dz & 1) << 2;
    }

    private static int bit(int dx, int dy, int dz) {
        return 1 << (CENTRE + dx + 3 * dy + 9 * dz);
    }

    private record Step(int dx, int dy, int dz, int axes, int needs) {}
}
