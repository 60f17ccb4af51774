package dev.voxwend.move;

import static com.google.common.base.Preconditions.checkState;

import dev.voxwend.grid.Cell;
import dev.voxwend.internal.math.Rounding;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The target of each kind of {@link Goal}. */
final class Targets {
    private Targets() {}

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
        private final CellTree centres;
        private final double beyondRadius;
        private final CellTree.Metric straight;
        private final CellTree.Metric toEnclosingBox;

        Balls(Moves moves, List<Cell> cells, double radius) {
            centres = new CellTree(cells, new double[cells.size()]);
            beyondRadius = Math.nextUp(radius * (1 + Rounding.GIVEN_NUMBER));
            straight = moves::length;
            int reachX = (int) (beyondRadius / moves.length(1, 0, 0));
            int reachY = (int) (beyondRadius / moves.length(0, 1, 0));
            int reachZ = (int) (beyondRadius / moves.length(0, 0, 1));
            toEnclosingBox = (dx, dy, dz) -> moves.estimate(
                    -CellTree.gap(dx, -reachX, reachX),
                    -CellTree.gap(dy, -reachY, reachY),
                    -CellTree.gap(dz, -reachZ, reachZ));
        }

        @Override
        public boolean isReached(int x, int y, int z) {
            return centres.least(x, y, z, straight, beyondRadius) < beyondRadius;
        }

        @Override
        public double estimate(int x, int y, int z) {
            return centres.least(x, y, z, toEnclosingBox, Double.POSITIVE_INFINITY);
        }

        @Override
        public double distance(int x, int y, int z) {
            return centres.least(x, y, z, straight, Double.POSITIVE_INFINITY);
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
