package com.example.mobs;

import static com.example.mobs.Checks.expect;
import static com.example.mobs.Checks.expectCost;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.StateRule;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import java.util.List;

/** A hall with an exit at either end. Fire spreads from beside the nearer one, a cell a second. */
final class BurningHouse {
    private BurningHouse() {}

    /** The state is the time. A cell can be entered only before the fire gets there. */
    record AheadOfFire(DistanceField fire) implements StateRule {
        @Override
        public long next(Grid grid, Cell from, long time, Cell to) {
            return time + 1 < fire.distance(to) ? time + 1 : FORBIDDEN;
        }

        @Override
        public boolean dominates(long time, long other) {
            return time <= other;
        }
    }

    static void run() {
        SolverProvider auto = Solvers.load().named("auto");
        Grid house = Grid.builder(12, 2, 1)
                .block(Box.between(new Cell(2, 1, 0), new Cell(11, 1, 0)))
                .build();
        List<Cell> flames = List.of(new Cell(1, 1, 0));
        List<Cell> exits = List.of(new Cell(0, 0, 0), new Cell(11, 0, 0));
        Cell bed = new Cell(4, 0, 0);

        DistanceField fire = auto.create(house, Movement.faces()).distancesFrom(flames);
        Movement fleeing = Movement.faces().withStateRule(new AheadOfFire(fire));
        Result escape = auto.create(house, fleeing).solve(Query.between(List.of(bed), exits));

        expectCost(7, escape);
        expect(escape.route().orElseThrow().end().equals(exits.get(1)), "the far exit");
    }
}
