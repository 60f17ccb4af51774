package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Movement;
import dev.voxwend.move.WeightRule;
import java.util.Optional;

/** What each cell of a world means to one mover, and what a move over it costs, as {@code docs/worlds.md} states it. */
final class ReferenceCells {
    private static final int CHARACTERS = 128;

    final World world;
    final Movement movement;

    /** By a cell's character. A {@code DOOR} here is one that opens, and {@code WATER} is water that is swum. */
    private final Meaning[] meanings = new Meaning[CHARACTERS];

    /** By a cell's character, or 0 for none. */
    private final double[] costs = new double[CHARACTERS];

    private final double[] spacing;

    ReferenceCells(World world, Movement movement) {
        this.world = world;
        this.movement = movement;
        spacing = new double[] {movement.spacing(Axis.X), movement.spacing(Axis.Y), movement.spacing(Axis.Z)};
        for (char cell = 0; cell < CHARACTERS; cell++) {
            int type = World.type(cell);
            Optional<Meaning> listed =
                    type == 0 ? Optional.empty() : movement.legend().meaning(type);
            costs[cell] = listed.isEmpty() ? 0 : movement.legend().cost(type).orElse(0);
            Meaning meaning = listed.orElse(World.isOpen(cell) ? Meaning.OPEN : Meaning.SOLID);
            meanings[cell] = switch (meaning) {
                case HAZARD -> costs[cell] > 0 ? Meaning.OPEN : meaning;
                case WATER -> movement.swims() ? meaning : Meaning.HAZARD;
                case DOOR -> movement.opensDoors() ? meaning : Meaning.SOLID;
                case GATE -> movement.opensDoors() ? Meaning.DOOR : Meaning.FENCE;
                default -> meaning;
            };
        }
    }

    Meaning meaning(Cell cell) {
        return meanings[character(cell)];
    }

    /** Returns whether a body could be in the whole of a cell, were no fence beneath it. */
    boolean admits(Cell cell) {
        return switch (meaning(cell)) {
            case OPEN, WATER, LADDER, DOOR -> true;
            default -> false;
        };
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
            door |= meaning(cell) == Meaning.DOOR;
            water |= meaning(cell) == Meaning.WATER;
            dearest = Math.max(dearest, costs[character(cell)]);
        }

        double factor() {
            return dearest == 0 ? 1 : dearest;
        }
    }
}
