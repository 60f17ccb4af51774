package dev.voxwend.internal;

/** Moves that can check a whole route in one tight loop. In a maze or on a game's map, that is much of a query's time. */
public interface PlainSteps {
    /**
     * Returns the cost of some {@link StepCodes} from a cell, if each is a plain move that is legal both ways and costs its
     * length. Otherwise it returns NaN, and the route must be checked move by move.
     */
    double costOfPlainSteps(int x, int y, int z, byte[] steps);
}
