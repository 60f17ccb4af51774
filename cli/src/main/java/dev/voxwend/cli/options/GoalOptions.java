package dev.voxwend.cli.options;

import dev.voxwend.cli.support.InputCase;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Query;
import java.util.List;

/** Where a route must pass, and what will do when the very cell that was asked for cannot be had. */
final class GoalOptions extends OptionGroup {
    private final Option<Double> within =
            amount("--within", "R", "Any cell within a straight distance R of a goal will do.");

    private final Option<Double> snap = amount(
            "--snap", "R", "Move an endpoint that the mover cannot occupy to the nearest cell within R that it can.");

    private final Option<Boolean> nearest =
            flag("--nearest", "Without a route, give one to the reachable cell nearest the goal.");

    private final Option<Position> via = option(
                    "--via", "X,Y,Z", Position::parse, "Pass through this cell; repeat for several, in their order.")
            .repeated();

    private final Option<Boolean> anyOrder =
            flag("--any-order", "Pass through the --via cells in the best order, for up to 16.");

    GoalOptions() {
        super("Endpoints");
    }

    @Override
    public Query query(Query own, InputCase posed) {
        nearest.excludes(via, "a route through waypoints cannot be partial");
        anyOrder.needs(via.isGiven(), "--via");
        Query query = own;
        List<Cell> waypoints = Position.cells(via, posed);
        if (snap.isGiven()) {
            Moves moves = Moves.on(posed.grid(), posed.movement());
            // A radius is measured from the goal as it was given, blocked or not.
            List<Cell> goals = within.isGiven() ? own.goals() : snapped(own.goals(), moves, snap.get());
            query = own.withEndpoints(snapped(own.starts(), moves, snap.get()), goals);
            waypoints = snapped(waypoints, moves, snap.get());
        }
        if (via.isGiven()) {
            query = anyOrder.isOn() ? query.withViaInAnyOrder(waypoints) : query.withVia(waypoints);
        }
        query = nearest.isOn() ? query.withPartialRoute() : query;
        return !within.isGiven() ? query : query.withGoal(Goal.within(within.get(), query.goals()));
    }

    private static List<Cell> snapped(List<Cell> cells, Moves moves, double radius) {
        return cells.stream().map(cell -> moves.snap(cell, radius).orElse(cell)).toList();
    }
}
