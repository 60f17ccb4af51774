package dev.voxwend.solvers.field;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.solvers.space.Faces;
import java.util.List;

/**
 * The cost from each cell to some goals by six unit moves, if any number of walls may be entered at a toll each. It is
 * measured a little at a time.
 */
public final class TollField {
    public static final int GREATEST_TOLL = WholeNumberField.GREATEST_WEIGHT - 1;

    /** Readying a larger field would take too long for one step of a sliced search. */
    private static final long MOST_CELLS = 1 << 23;

    private static final int CELLS_AT_ONCE = 8192;

    private final Grid grid;
    private final int toll;
    private final WholeNumberField field;

    /** The toll is from 1 to {@link #GREATEST_TOLL}. */
    public TollField(Grid grid, int toll, List<Cell> goals) {
        this.grid = grid;
        this.toll = toll;
        field = WholeNumberField.throughWalls(grid, 1 + toll, goals);
    }

    /** Returns whether a grid is small enough, and no cost in it can outgrow an int. */
    public static boolean suits(Box bounds) {
        long longestWay = (long) bounds.sizeX() + bounds.sizeY() + bounds.sizeZ();
        return bounds.cellCount() <= MOST_CELLS && longestWay * (1 + GREATEST_TOLL) < Integer.MAX_VALUE / 2;
    }

    /** Measures some more, and returns whether the field is complete. */
    public boolean advance() {
        return field.floodOn(CELLS_AT_ONCE);
    }

    public int toll() {
        return toll;
    }

    public int at(int x, int y, int z) {
        return field.costAt(x, y, z);
    }

    /** Returns how many walls are on a cheapest way from a cell. */
    public int wallsFrom(Cell start) {
        int walls = 0;
        Cell here = start;
        for (int face = 0; at(here.x(), here.y(), here.z()) > 0; face = (face + 1) % Faces.COUNT) {
            Cell next = new Cell(here.x() + Faces.dx(face), here.y() + Faces.dy(face), here.z() + Faces.dz(face));
            int wall = grid.isOpen(next) ? 0 : 1;
            if (grid.bounds().contains(next)
                    && at(next.x(), next.y(), next.z()) + 1 + wall * toll == at(here.x(), here.y(), here.z())) {
                walls += wall;
                here = next;
            }
        }
        return walls;
    }
}
