package com.example.mobs;

import static com.example.mobs.Checks.expect;
import static com.example.mobs.Checks.expectCost;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Solvers;
import java.util.List;

/** A corridor with a lock before the exit, its key at the other end, and a coin to pick up on the way. */
final class LockedDoors {
    private static final int KEY = 1;
    private static final int LOCK = 2;

    private LockedDoors() {}

    static void run() {
        Cell start = new Cell(3, 0, 0);
        Cell coin = new Cell(4, 0, 0);
        Cell exit = new Cell(8, 0, 0);

        Grid corridor =
                Grid.builder(9, 1, 1).type(0, 0, 0, KEY).type(6, 0, 0, LOCK).build();
        Movement hero = Movement.faces().withKey(KEY, LOCK).withTurnCost(0.5);
        Query errand = Query.between(start, exit).withVia(List.of(coin));
        Result result = Solvers.load().named("auto").create(corridor, hero).solve(errand);
        String atThirdStep = result.route().orElseThrow().states().describe(3);

        expectCost(11.5, result);
        expect(atThirdStep.equals("keys 1, 0 of 1 waypoints"), "the key before the coin");
    }
}
