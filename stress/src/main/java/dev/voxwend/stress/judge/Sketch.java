package dev.voxwend.stress.judge;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.stress.campaign.Cut;
import java.util.ArrayList;
import java.util.List;

/** What a judge makes a case from: a grid from 0,0,0 and two of its open cells. */
public record Sketch(Grid grid, Cell start, Cell goal) {
    int side(Axis axis) {
        Box size = grid.bounds();
        return axis.pick(size.sizeX(), size.sizeY(), size.sizeZ());
    }

    /** Takes out columns, rows and levels. An endpoint among them moves to the next cell that stays, and opens it. */
    Sketch without(Cut columns, Cut rows, Cut levels) {
        Box size =
                Box.sized(side(Axis.X) - columns.count(), side(Axis.Y) - rows.count(), side(Axis.Z) - levels.count());
        GridBuilder cells = Grid.builder(size);
        for (int z = 0; z < size.sizeZ(); z++) {
            for (int y = 0; y < size.sizeY(); y++) {
                for (int x = 0; x < size.sizeX(); x++) {
                    if (!grid.isOpen(columns.oldPosition(x), rows.oldPosition(y), levels.oldPosition(z))) {
                        cells.block(x, y, z);
                    }
                }
            }
        }
        List<Cell> ends = new ArrayList<>();
        for (Cell end : List.of(start, goal)) {
            int x = columns.newPosition(end.x(), size.sizeX());
            int y = rows.newPosition(end.y(), size.sizeY());
            int z = levels.newPosition(end.z(), size.sizeZ());
            cells.open(x, y, z);
            ends.add(new Cell(x, y, z));
        }
        return new Sketch(cells.build(), ends.get(0), ends.get(1));
    }

    List<Cell> walls() {
        List<Cell> walls = new ArrayList<>();
        for (int z = 0; z < side(Axis.Z); z++) {
            for (int y = 0; y < side(Axis.Y); y++) {
                for (int x = 0; x < side(Axis.X); x++) {
                    if (!grid.isOpen(x, y, z)) {
                        walls.add(new Cell(x, y, z));
                    }
                }
            }
        }
        return walls;
    }

    Sketch opening(List<Cell> walls) {
        GridBuilder cells = grid.toBuilder();
        walls.forEach(wall -> cells.open(wall.x(), wall.y(), wall.z()));
        return new Sketch(cells.build(), start, goal);
    }

    Sketch between(Cell newStart, Cell newGoal) {
        return new Sketch(grid, newStart, newGoal).opening(List.of(newStart, newGoal));
    }
}
