package dev.voxwend.cli.options;

import dev.voxwend.cli.support.InputCase;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Query;
import java.util.List;

/** What will do when the very cell that was asked for cannot be had. */
final class GoalOptions extends OptionGroup {
    private final Option<Double> within =
            option("--within", "R", Values::amount, "Any cell within a straight distance R of a goal will do.");

    private final Option<Double> snap = option(
            "--snap",
            "R",
            Values::amount,
            "Move an endpoint that the mover cannot occupy to the nearest cell within R that it can.");

    private final Option<Boolean> nearest =
            flag("--nearest", "Without a route, give one to the reachable cell nearest the goal.");

    GoalOptions() {
        super("Endpoints");
    }

    boolean wantsNearest() {
        return nearest.isOn();
    }

    @Override
    public Query query(Query own, InputCase posed) {
        Query query = own;
        if (snap.isGiven()) {
            Moves moves = Moves.on(posed.grid(), posed.movement());
            // A radius is measured from the goal as it was given, blocked or not.
            List<Cell> goals = within.isGiven() ? own.goals() : snapped(own.goals(), moves, snap.get());
            query = own.withEndpoints(snapped(own.starts(), moves, snap.get()), goals);
        }
        return !within.isGiven() ? query : query.withGoal(Goal.within(within.get(), query.goals()));
    }

    private static List<Cell> snapped(List<Cell> cells, Moves moves, double radius) {
        return cells.stream().map(cell -> moves.snap(cell, radius).orElse(cell)).toList();
    }
}
