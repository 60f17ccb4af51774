package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Movement;

/** All the moves of a world under a movement. Those into a cell are the ones out of others, turned round. */
final class ReferenceMoves {
    static final double ILLEGAL = Double.POSITIVE_INFINITY;

    final ReferenceCells cells;
    final ReferenceMover mover;

    /** Null unless the mover walks. */
    final ReferenceWalker walker;

    private final World world;
    private final MoveTable outward;
    private MoveTable inward;

    ReferenceMoves(World world, Movement movement) {
        this.world = world;
        cells = new ReferenceCells(world, movement);
        walker = movement.up().isPresent() ? new ReferenceWalker(cells) : null;
        ReferenceMover usual = walker != null ? walker : new ReferenceFlyer(cells);
        mover = world.links.isEmpty() && world.rules.isEmpty() ? usual : new ReferenceExtras(usual, cells);
        outward = new MoveTable(world.cells.length, mover);
    }

    boolean canOccupy(int index) {
        return mover.canOccupy(index);
    }

    boolean canOccupy(Cell cell) {
        return world.contains(cell.x(), cell.y(), cell.z()) && canOccupy(world.index(cell));
    }

    /** Returns the cost of a move between any two cells. */
    double cost(Cell from, Cell to) {
        return canOccupy(from) && canOccupy(to) ? outward.cost(world.index(from), world.index(to)) : ILLEGAL;
    }

    MoveTable table(boolean into) {
        if (into && inward == null) {
            inward = new MoveTable(outward);
        }
        return into ? inward : outward;
    }
}
