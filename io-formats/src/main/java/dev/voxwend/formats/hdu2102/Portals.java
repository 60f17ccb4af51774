package dev.voxwend.formats.hdu2102;

import com.google.common.collect.Maps;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.MoveRule;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.util.List;
import java.util.Set;

/**
 * The only way between the two levels. Nobody can stand in a portal, so its cell is blocked, and a step into it is a move
 * to the cell that it faces. If that is a wall or another portal, it is blocked too, and there is no such move.
 */
record Portals(Set<Cell> cells) implements MoveRule {
    private static final List<Cell> ACROSS_AND_THROUGH = List.of(
            new Cell(1, 0, 1),
            new Cell(-1, 0, 1),
            new Cell(0, 1, 1),
            new Cell(0, -1, 1),
            new Cell(1, 0, -1),
            new Cell(-1, 0, -1),
            new Cell(0, 1, -1),
            new Cell(0, -1, -1));

    Portals {
        cells = Set.copyOf(cells);
    }

    Movement movement() {
        return Movement.faces().withRule(this);
    }

    Problem problem(Grid grid, Cell start, Cell princess, long time) {
        Query query = Query.between(start, princess).withMaxCost((double) time);
        return Problem.of(grid, movement(), List.of(query)).withCellNames(Maps.asMap(cells, cell -> name(cell, grid)));
    }

    private String name(Cell portal, Grid grid) {
        Cell facing = new Cell(portal.x(), portal.y(), 1 - portal.z());
        if (grid.isOpen(facing)) {
            return "portal to " + facing;
        }
        return "portal that leads nowhere, since it faces " + (cells.contains(facing) ? "another" : "a wall");
    }

    @Override
    public double cost(Grid grid, Cell from, Cell to, double usual) {
        if (from.z() == to.z()) {
            return usual;
        }
        boolean oneStep = Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y()) == 1;
        return oneStep && cells.contains(new Cell(to.x(), to.y(), from.z())) ? 1 : Double.POSITIVE_INFINITY;
    }

    @Override
    public List<Cell> offsets() {
        return ACROSS_AND_THROUGH;
    }

    /** The change of level is free, however far apart the spacing puts the levels. */
    @Override
    public double leastShare() {
        return 0;
    }

    @Override
    public String toString() {
        return "portals: " + cells.size();
    }
}
