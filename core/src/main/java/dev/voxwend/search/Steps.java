package dev.voxwend.search;

import dev.voxwend.internal.atlas.AtlasReader;
import dev.voxwend.internal.math.CompensatedSum;
import dev.voxwend.move.Moves;
import dev.voxwend.move.StepKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the moves say of a route's steps. It is read at once, because a lazy world may change before it is asked for. */
final class Steps {
    private static final StepKind[] ALL_MOVES = {StepKind.MOVE};
    private static final double[] NO_FEET = {};

    /** The kind of each step, or the one kind that they all have. */
    final StepKind[] kinds;

    /** The height of the feet at each cell, or none if the agent does not walk. */
    final double[] feet;

    final double cost;

    private Steps(StepKind[] kinds, double[] feet, double cost) {
        this.kinds = kinds;
        this.feet = feet;
        this.cost = cost;
    }

    /** Checks and prices the steps between some cells. There are none if one is illegal. */
    static @Nullable Steps along(RouteCells cells, Moves moves) {
        double plain = cells.plainCost(moves);
        if (!Double.isNaN(plain)) {
            return new Steps(ALL_MOVES, NO_FEET, plain);
        }
        int[] at = cells.coordinates();
        if (!moves.canOccupy(at[0], at[1], at[2])) {
            return null;
        }
        CompensatedSum sum = new CompensatedSum();
        for (int i = 3; i < at.length; i += 3) {
            double move = moves.cost(at[i - 3], at[i - 2], at[i - 1], at[i], at[i + 1], at[i + 2]);
            if (move == Double.POSITIVE_INFINITY) {
                return null;
            }
            sum.add(move);
        }
        return new Steps(kindsAlong(at, moves), feetAlong(at, moves), sum.total());
    }

    /** As {@link #along(RouteCells, Moves)}, by what the moves said when they were compiled. */
    static @Nullable Steps along(int[] at, AtlasReader compiled) {
        double[] feet = new double[at.length / 3];
        double[] costs = new double[feet.length - 1];
        StepKind[] kinds = new StepKind[costs.length];
        if (!compiled.describe(at, costs, kinds, feet)) {
            return null;
        }
        CompensatedSum sum = new CompensatedSum();
        for (double move : costs) {
            sum.add(move);
        }
        return new Steps(kinds, feet, sum.total());
    }

    /** Stands in for the steps of a route that is only on its way to being mended. */
    static Steps unknown(double cost) {
        return new Steps(ALL_MOVES, NO_FEET, cost);
    }

    private static StepKind[] kindsAlong(int[] at, Moves moves) {
        StepKind[] kinds = {};
        for (int i = 3; i < at.length; i += 3) {
            StepKind kind = moves.kind(at[i - 3], at[i - 2], at[i - 1], at[i], at[i + 1], at[i + 2]);
            if (kinds.length == 0) {
                kinds = new StepKind[] {kind};
            } else if (kinds.length == 1 && !kind.equals(kinds[0])) {
                kinds = Arrays.copyOf(kinds, at.length / 3 - 1);
                Arrays.fill(kinds, kinds[0]);
            }
            if (kinds.length > 1) {
                kinds[i / 3 - 1] = kind;
            }
        }
        return kinds;
    }

    private static double[] feetAlong(int[] at, Moves moves) {
        double[] feet = new double[moves.feetHeight(at[0], at[1], at[2]).isPresent() ? at.length / 3 : 0];
        for (int i = 0; i < feet.length; i++) {
            feet[i] = moves.feetHeight(at[3 * i], at[3 * i + 1], at[3 * i + 2]).orElseThrow();
        }
        return feet;
    }
}
