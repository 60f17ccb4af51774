package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkState;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.math.Rounding;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The target of each kind of {@link Goal}. */
final class Targets {
    private Targets() {}

    /** Returns the part of the grid that is in the smallest box which has a margin around some cells. */
    private static Optional<Box> around(List<Cell> cells, double margin, Moves moves) {
        Cell gridMin = moves.grid.bounds().min();
        Cell gridMax = moves.grid.bounds().max();
        int[] low = new int[3];
        int[] high = new int[3];
        for (Axis axis : Axis.values()) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (Cell cell : cells) {
                least = Math.min(least, axis.pick(cell.x(), cell.y(), cell.z()));
                most = Math.max(most, axis.pick(cell.x(), cell.y(), cell.z()));
            }
            double reach =
                    Math.floor(margin / moves.length(axis.pick(1, 0, 0), axis.pick(0, 1, 0), axis.pick(0, 0, 1)));
            int index = axis.pick(0, 1, 2);
            low[index] = (int) Math.max(least - reach, axis.pick(gridMin.x(), gridMin.y(), gridMin.z()));
            high[index] = (int) Math.min(most + reach, axis.pick(gridMax.x(), gridMax.y(), gridMax.z()));
            if (low[index] > high[index]) {
                return Optional.empty();
            }
        }
        return Optional.of(Box.between(new Cell(low[0], low[1], low[2]), new Cell(high[0], high[1], high[2])));
    }

    /** The cells between two corners, which are the same for a single cell. */
    static final class Block extends Target {
        private final Moves moves;
        private final Cell min;
        private final Cell max;

        Block(Moves moves, Cell min, Cell max) {
            this.moves = moves;
            this.min = min;
            this.max = max;
        }

        @Override
        public boolean isReached(int x, int y, int z) {
            return (gapX(x) | gapY(y) | gapZ(z)) == 0;
        }

        @Override
        public double estimate(int x, int y, int z) {
            return moves.estimate(gapX(x), gapY(y), gapZ(z));
        }

        @Override
        public double distance(int x, int y, int z) {
            return moves.length(gapX(x), gapY(y), gapZ(z));
        }

        @Override
        public Optional<Box> bounds() {
            return around(List.of(min, max), 0, moves);
        }

        private int gapX(int x) {
            return CellTree.gap(x, min.x(), max.x());
        }

        private int gapY(int y) {
            return CellTree.gap(y, min.y(), max.y());
        }

        private int gapZ(int z) {
            return CellTree.gap(z, min.z(), max.z());
        }
    }

    /** The cells within a radius, which may be 0, of any of some centres. */
    static final class Balls extends Target {
        private final Moves moves;
        private final List<Cell> cells;
        private final CellTree centres;
        private final double beyondRadius;
        private final CellTree.Metric straight;
        private final CellTree.Metric toBall;

        Balls(Moves moves, List<Cell> cells, double radius) {
            this.moves = moves;
            this.cells = cells;
            centres = new CellTree(cells, new double[cells.size()]);
            beyondRadius = Math.nextUp(radius * (1 + Rounding.GIVEN_NUMBER));
            straight = moves::length;
            toBall = new BallEstimate(moves, cells, beyondRadius);
        }

        @Override
        public boolean isReached(int x, int y, int z) {
            return centres.least(x, y, z, straight, beyondRadius) < beyondRadius;
        }

        @Override
        public double estimate(int x, int y, int z) {
            return centres.least(x, y, z, toBall, Double.POSITIVE_INFINITY);
        }

        @Override
        public double distance(int x, int y, int z) {
            return centres.least(x, y, z, straight, Double.POSITIVE_INFINITY);
        }

        @Override
        public Optional<Box> bounds() {
            return around(cells, beyondRadius, moves);
        }
    }

    /** The cells that pass a user's test. Nothing is known of the user's bound but that it is one. */
    static final class Tested extends Target {
        private final Predicate<Cell> test;
        private final ToDoubleFunction<Cell> leastDistance;
        private final double costPerLength;

        Tested(Moves moves, Predicate<Cell> test, ToDoubleFunction<Cell> leastDistance) {
            this.test = test;
            this.leastDistance = leastDistance;
            costPerLength = moves.minCostPerLength();
        }

        @Override
        public boolean isReached(int x, int y, int z) {
            return test.test(new Cell(x, y, z));
        }

        @Override
        public double estimate(int x, int y, int z) {
            return costPerLength * distance(x, y, z);
        }

        @Override
        public double distance(int x, int y, int z) {
            Cell cell = new Cell(x, y, z);
            double distance = leastDistance.applyAsDouble(cell);
            checkState(distance < Double.POSITIVE_INFINITY, "a goal's least distance from %s is not finite", cell);
            return Math.max(0, distance);
        }

        @Override
        public boolean isConsistent() {
            return false;
        }
    }
}
