package dev.voxwend.move;

import dev.voxwend.grid.Axis;

/** The least length of a walk across an offset. It is a norm that no move is shorter than, and so is consistent. */
final class WalkingEstimate {
    private final Axis up;
    private final Axis alongA;
    private final Axis alongB;
    private final double spacingA;
    private final double spacingB;
    private final double spacingUp;
    private final double diagonal;
    private final boolean hasDiagonals;
    private final int longestSpan;
    /** The least that one cell of rise or fall adds to the length of a move. */
    private final double leastPerRise;

    WalkingEstimate(Movement movement, Axis alongA, Axis alongB) {
        up = movement.up().orElseThrow();
        this.alongA = alongA;
        this.alongB = alongB;
        spacingA = movement.spacing(alongA);
        spacingB = movement.spacing(alongB);
        spacingUp = movement.spacing(up);
        hasDiagonals = movement.neighbourCount() != 6;
        longestSpan = movement.jump() + 1;
        diagonal = hasDiagonals ? Math.sqrt(spacingA * spacingA + spacingB * spacingB) : spacingA + spacingB;
        double longest = Math.max(hasDiagonals ? diagonal : 0, longestSpan * Math.max(spacingA, spacingB));
        leastPerRise = spacingUp * spacingUp / (Math.hypot(longest, spacingUp) + longest);
    }

    /** Returns a number of moves that no walk across an offset is below, given the most cells that one rises or falls. */
    double moves(int dx, int dy, int dz, int longestRise) {
        double a = Math.abs(alongA.pick(dx, dy, dz));
        double b = Math.abs(alongB.pick(dx, dy, dz));
        double rise = Math.abs(up.pick(dx, dy, dz));
        return Math.max((hasDiagonals ? Math.max(a, b) : a + b) / longestSpan, rise / Math.max(1, longestRise));
    }

    double length(int dx, int dy, int dz) {
        int a = Math.abs(alongA.pick(dx, dy, dz));
        int b = Math.abs(alongB.pick(dx, dy, dz));
        int both = Math.min(a, b);
        double level = both * diagonal + (a - both) * spacingA + (b - both) * spacingB;
        int rise = Math.abs(up.pick(dx, dy, dz));
        double vertical = rise * spacingUp;
        // A gentle slope is walked as whole steps, which is longer than the straight line.
        double stepwise = level + rise * leastPerRise;
        double squared = level * level + vertical * vertical;
        return stepwise * stepwise >= squared ? stepwise : Math.sqrt(squared);
    }
}
