package dev.voxwend.move;

import dev.voxwend.grid.Grid;

/** The moves of an agent that is free of gravity, among cells that its legend opens, blocks and prices. */
final class LegendFreeMoves extends FreeMoves {
    private final CellTraits cells;

    LegendFreeMoves(Grid grid, Movement movement, CellTraits cells) {
        super(grid, movement, cells.leastFactor);
        this.cells = cells;
    }

    @Override
    boolean isOpen(int x, int y, int z) {
        return (cells.at(grid, x, y, z) & CellTraits.OBSTACLE) == 0;
    }

    @Override
    boolean isOpenBox(int x, int y, int z, int sizeX, int sizeY, int sizeZ) {
        return (traitsOfBox(x, y, z, sizeX, sizeY, sizeZ) & CellTraits.OBSTACLE) == 0;
    }

    @Override
    double costPerLength(int x, int y, int z, int toX, int toY, int toZ) {
        double dearest = 0;
        for (int level = toZ; cells.hasCosts() && level < toZ + agentZ; level++) {
            for (int row = toY; row < toY + agentY; row++) {
                for (int column = toX; column < toX + agentX; column++) {
                    dearest = Math.max(dearest, cells.costAt(grid, column, row, level));
                }
            }
        }
        return weight(x, y, z, toX, toY, toZ) * CellTraits.factor(dearest);
    }

    @Override
    StepKind kindOf(int x, int y, int z, int dx, int dy, int dz) {
        int traits = traitsOfBox(x + dx, y + dy, z + dz, agentX, agentY, agentZ);
        if ((traits & CellTraits.DOOR) != 0) {
            return StepKind.DOOR;
        }
        return (traits & CellTraits.WATER) != 0 ? StepKind.SWIM : StepKind.MOVE;
    }

    @Override
    double greatestCost() {
        return super.greatestCost() * cells.greatestFactor;
    }

    int traitsOfBox(int x, int y, int z, int sizeX, int sizeY, int sizeZ) {
        int traits = 0;
        for (int level = z; level < z + sizeZ; level++) {
            for (int row = y; row < y + sizeY; row++) {
                for (int column = x; column < x + sizeX; column++) {
                    traits |= cells.at(grid, column, row, level);
                }
            }
        }
        return traits;
    }

    /** Types have their own costs and kinds of step. */
    @Override
    public double costOfPlainSteps(int x, int y, int z, byte[] steps) {
        return Double.NaN;
    }
}
