package dev.voxwend.viewer;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import java.util.List;

/** Finds out whether a mover can enter a type of cell by letting it try, so that the viewer repeats none of the rules. */
final class TypeTrial {
    private TypeTrial() {}

    /** Puts one such cell just ahead of the mover, at the height of its feet, in a grid that is otherwise empty. */
    static boolean canEnter(Movement movement, int type) {
        Axis ahead = movement.up().orElse(Axis.Z) == Axis.X ? Axis.Y : Axis.X;
        int x = ahead.pick(1, 0, 0);
        int y = ahead.pick(0, 1, 0);
        Grid trial = Grid.builder(
                        movement.agentSize(Axis.X) + 2, movement.agentSize(Axis.Y) + 2, movement.agentSize(Axis.Z) + 2)
                .type(x * movement.agentSize(Axis.X), y * movement.agentSize(Axis.Y), 0, type)
                .build();
        Movement unaided = movement.withLinks(List.of());
        return Moves.on(trial, unaided).cost(0, 0, 0, x, y, 0) < Double.POSITIVE_INFINITY;
    }
}
