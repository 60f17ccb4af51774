package dev.voxwend.internal;

/** Moves that can check a whole route of steps across faces in one tight loop. In a maze, that is much of a query's time. */
public interface FaceWalks {
    /**
     * Returns the cost of a route from a cell that the agent can occupy, if every step is a plain legal move across a face
     * and they all cost the same. Otherwise it returns NaN, and the route must be checked move by move.
     *
     * @param at x, y and z of each cell
     */
    double costOfFaceSteps(int[] at);
}
