package com.example.mobs;

import static com.example.mobs.Checks.expect;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.StateRule;
import dev.voxwend.move.StepKind;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solvers;
import java.util.List;

/** A thief must cross a passage in which a guard walks up and down. */
final class Patrol {
    private Patrol() {}

    /** The state is how far the guard has come in his round. He must not be met, nor passed. */
    record Unseen(List<Cell> round) implements StateRule {
        @Override
        public long next(Grid grid, Cell from, long now, Cell to) {
            int then = (int) (now + 1) % round.size();
            boolean meets = round.get(then).equals(to);
            boolean passes =
                    round.get(then).equals(from) && round.get((int) now).equals(to);
            return meets || passes ? FORBIDDEN : then;
        }

        @Override
        public double waitCost() {
            return 1;
        }

        @Override
        public String name() {
            return "guard";
        }
    }

    static void run() {
        Grid crossing = Grid.builder(5, 3, 1)
                .block(Box.sized(5, 3, 1))
                .open(Box.between(new Cell(0, 1, 0), new Cell(4, 1, 0)))
                .open(Box.between(new Cell(2, 0, 0), new Cell(2, 2, 0)))
                .build();
        List<Cell> round = List.of(new Cell(2, 1, 0), new Cell(2, 0, 0), new Cell(2, 1, 0), new Cell(2, 2, 0));

        Movement thief = Movement.faces().withStateRule(new Unseen(round));
        Route route = Solvers.load()
                .named("auto")
                .create(crossing, thief)
                .solve(Query.between(new Cell(0, 1, 0), new Cell(4, 1, 0)))
                .route()
                .orElseThrow();
        boolean waits = route.kinds().contains(StepKind.WAIT);
        List<Long> guardAtEachCell = route.states().byName().getOrDefault("guard", List.of());

        expect(waits && route.steps() == 5, "to wait once for the guard");
        expect(guardAtEachCell.equals(List.of(0L, 1L, 2L, 3L, 0L, 1L)), "the guard to keep walking");
    }
}
