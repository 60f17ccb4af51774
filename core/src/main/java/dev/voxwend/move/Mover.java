package dev.voxwend.move;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Grid;
import java.util.HashMap;
import java.util.Map;

/** The agent on its grid, as a {@link Tracker} asks about it at every move. It is for one thread at a time. */
final class Mover {
    /** The moves without any state rule, so that a wall is a wall to them. */
    final Moves moves;

    final Grid grid;
    final Movement movement;
    final int sizeX;
    final int sizeY;
    final int sizeZ;

    /** Whether the body is one cell and free of gravity. */
    final boolean isPoint;

    /** Whether links or a user's rules may add moves. */
    final boolean hasLeaps;

    /** For {@link Keys}: the moves with some locks shut, by the keys that are held. */
    final Map<Long, Moves> movesByKeys = new HashMap<>();

    Mover(Moves moves) {
        this.moves = moves;
        movement = moves.movement;
        grid = moves.grid;
        sizeX = movement.agentSize(Axis.X);
        sizeY = movement.agentSize(Axis.Y);
        sizeZ = movement.agentSize(Axis.Z);
        hasLeaps = !movement.links().isEmpty() || !movement.rules().isEmpty();
        isPoint = movement.up().isEmpty() && !movement.hasLargeAgent();
    }
}
