package dev.voxwend.internal;

import org.jspecify.annotations.Nullable;

/** A grid that can follow a whole route over its bits in one tight loop. */
public interface StepReader {
    /**
     * Follows some {@link StepCodes} from a cell, and counts the diagonal ones. Returns null if any cell on the way is
     * blocked or outside, the first included, or if a diagonal must avoid corners and its box has a wall.
     */
    @Nullable
    Diagonals follow(int x, int y, int z, byte[] steps, boolean avoidsCorners);

    /** How many steps of a route change two coordinates, and how many all three. */
    record Diagonals(int acrossEdges, int acrossCorners) {}
}
