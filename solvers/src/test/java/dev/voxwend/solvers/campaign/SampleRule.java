package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.MoveRule;
import java.util.List;
import java.util.SplittableRandom;

/** A user's rule that forbids, reprices and adds moves haphazardly, and makes some as cheap as it has declared. */
record SampleRule(int salt, double leastShare, List<Cell> offsets) {
    SampleRule(int salt, double leastShare, int... offsets) {
        this(salt, leastShare, Request.cells(offsets));
    }

    /** Takes the move's length times the grid's least weight as its plain cost. */
    double cost(Cell from, Cell to, double usual, double plain) {
        long move = ((from.x() * 1009L + from.y()) * 1009 + from.z()) * 1009 + to.x() + 5 * to.y() + 25 * to.z();
        return switch (new SplittableRandom(move * 1000 + salt).nextInt(8)) {
            case 0 -> Double.POSITIVE_INFINITY;
            case 1, 2 -> Math.min(usual, leastShare * plain);
            case 3 -> 3 * Math.min(usual, 2 * plain);
            default -> usual;
        };
    }

    MoveRule in(World world, ReferenceCells lengths) {
        return new MoveRule() {
            @Override
            public double cost(Grid grid, Cell from, Cell to, double usual) {
                return SampleRule.this.cost(
                        world.fromGrid(from),
                        world.fromGrid(to),
                        usual,
                        lengths.moveLength(from, to) * grid.minWeight());
            }

            @Override
            public List<Cell> offsets() {
                return offsets;
            }

            @Override
            public double leastShare() {
                return leastShare;
            }
        };
    }
}
