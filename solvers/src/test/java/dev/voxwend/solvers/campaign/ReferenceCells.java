package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Shape;
import dev.voxwend.move.WeightRule;

/** What each cell of a world means to one mover, and what a move over it costs, as {@code docs/reference/walking.md} states it. */
final class ReferenceCells {
    private static final int CHARACTERS = 128;

    final World world;
    final Movement movement;

    /** By a cell's character. */
    private final ReferenceBlock[] blocks = new ReferenceBlock[CHARACTERS];

    private final double[] spacing;

    ReferenceCells(World world, Movement movement) {
        this.world = world;
        this.movement = movement;
        spacing = new double[] {movement.spacing(Axis.X), movement.spacing(Axis.Y), movement.spacing(Axis.Z)};
        for (char cell = 0; cell < CHARACTERS; cell++) {
            int type = World.type(cell);
            Legend legend = movement.legend();
            blocks[cell] = new ReferenceBlock(
                    legend.meaning(type).orElse(World.isOpen(cell) ? Meaning.OPEN : Meaning.SOLID),
                    legend.shape(type).orElse(Shape.between(0, World.isOpen(cell) ? 0 : 16)),
                    legend.cost(type).orElse(0),
                    movement);
        }
    }

    ReferenceBlock block(Cell cell) {
        return blocks[character(cell)];
    }

    /** To a walker, a trapdoor depends on what is under it. */
    ReferenceBlock toWalker(Cell cell) {
        ReferenceBlock own = block(cell);
        if (own.onLadder == null) {
            return own;
        }
        Axis up = movement.up().orElseThrow();
        ReferenceBlock under =
                block(new Cell(cell.x() - up.pick(1, 0, 0), cell.y() - up.pick(0, 1, 0), cell.z() - up.pick(0, 0, 1)));
        return under.isLadder && under.floor > 0 ? own.onLadder : own;
    }

    /** Returns whether a body that does not walk can be in a cell. */
    boolean admits(Cell cell) {
        return block(cell).admitsFlier;
    }

    /** Returns the cost of a move between two positions, apart from the cells that it touches and from falling. */
    double baseCost(int from, int to, int dx, int dy, int dz) {
        boolean mean = movement.weightRule() == WeightRule.MEAN;
        return (movement.hasUnitCost() ? 1 : length(dx, dy, dz))
                * (mean ? (world.weights[from] + world.weights[to]) / 2 : world.weights[to]);
    }

    /** Returns the length that a move is priced by. */
    double moveLength(Cell from, Cell to) {
        return movement.hasUnitCost() ? 1 : length(from, to);
    }

    double length(Cell from, Cell to) {
        return length(to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
    }

    double length(int dx, int dy, int dz) {
        double x = dx * spacing[0];
        double y = dy * spacing[1];
        double z = dz * spacing[2];
        return Math.sqrt(x * x + y * y + z * z);
    }

    private char character(Cell cell) {
        if (world.contains(cell.x(), cell.y(), cell.z())) {
            return world.cells[world.index(cell)];
        }
        Axis up = movement.up().orElse(null);
        boolean underCrop = world.cropped
                && up != null
                && world.contains(
                        cell.x() + up.pick(1, 0, 0), cell.y() + up.pick(0, 1, 0), cell.z() + up.pick(0, 0, 1));
        return underCrop ? world.cells[world.wrappedIndex(cell.x(), cell.y(), cell.z())] : World.SOLID;
    }

    /** The cells that one move touches. */
    final class Touched {
        boolean door;
        boolean water;
        private double dearest;

        void add(Cell cell) {
            door |= movement.up().isPresent()
                    ? toWalker(cell).isOpenedToEnter
                    : block(cell).isOpenedToEnter || block(cell).panelsOpen;
            water |= block(cell).isWater;
            dearest = Math.max(dearest, block(cell).cost);
        }

        double factor() {
            return dearest == 0 ? 1 : dearest;
        }
    }
}
