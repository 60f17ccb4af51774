package dev.voxwend.internal.maze;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Tests a reading of a maze by whether it leaves a way between the ends. */
public final class Ends {
    private Ends() {}

    /** Returns whether steps between open cells that share a face lead from some start to some goal. */
    public static boolean areJoined(Grid grid, List<Cell> starts, List<Cell> goals) {
        Components floors = Components.of(grid, Movement.faces());
        Set<Integer> started =
                starts.stream().filter(grid::isOpen).map(floors::label).collect(Collectors.toSet());
        return goals.stream().map(floors::label).anyMatch(started::contains);
    }
}
