package com.example.mobs;

import static com.example.mobs.Checks.expect;
import static com.example.mobs.Checks.expectCost;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Reason;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.util.Optional;

/** A mob sets out for home, finds a new wall in its way, and then chases a player whom it cannot reach. */
final class MobWalk {
    private static final int CELLS_PER_TICK = 50;

    private final Terrain terrain = new Terrain();
    private final Mob mob = new Mob(terrain, Terrain.surface(1_000_000, 0));
    private final LazyWorld world;
    private final Solver solver;

    MobWalk() {
        world = LazyWorld.builder(Terrain.BOUNDS, terrain::copyInto)
                .maxChunks(1024)
                .build();
        Movement walking = Movement.neighbours(26).withAgent(1, 2, 1).withWalking(Axis.Y, Mob.CLIMB, Mob.DROP);
        solver = Solvers.load().named("auto").create(world.grid(), walking);
    }

    void run() {
        Cell home = Terrain.surface(1_000_060, 0);
        Route first = plan(home);
        mob.follow(first, 10);

        Cell ahead = first.cells().get(30);
        buildWall(Box.between(new Cell(ahead.x(), 50, ahead.z() - 10), new Cell(ahead.x(), 90, ahead.z() + 10)));
        Route detour = plan(home);
        mob.follow(detour, detour.steps());
        expect(mob.feet().equals(home), "the mob to be home");

        Cell foot = Terrain.surface(home.x() + 16, 8);
        Cell top = new Cell(foot.x(), foot.y() + 3, foot.z());
        buildWall(Box.between(foot, top));
        chase(new Cell(top.x(), top.y() + 1, top.z()));
        expect(
                Math.abs(mob.feet().x() - foot.x()) <= 1 && Math.abs(mob.feet().z() - foot.z()) <= 1,
                "the mob to wait beside the pillar");
    }

    private Route plan(Cell goal) {
        Query query = Query.between(mob.feet(), goal).withMaxExpanded(20_000);
        Search search = solver.begin(query);
        Optional<Result> result = Optional.empty();
        int ticks = 0;
        while (result.isEmpty()) { // One turn of this loop stands for one tick of the game.
            result = search.advance(CELLS_PER_TICK);
            ticks++;
        }

        Route route = result.get().route().orElseThrow();
        System.out.printf("Planned %d steps to %s in %d ticks.%n", route.steps(), goal, ticks);
        expect(ticks > 1, "the search to take several ticks");
        // Another method, run whole on chunks that were never cached, must agree.
        Grid fresh =
                LazyWorld.builder(Terrain.BOUNDS, terrain::copyInto).build().grid();
        Solver dijkstra = Solvers.load().named("dijkstra").create(fresh, solver.movement());
        expectCost(route.cost(), dijkstra.solve(Query.between(mob.feet(), goal).withMaxCost(route.cost())));
        return route;
    }

    private void buildWall(Box blocks) {
        terrain.build(blocks);
        world.invalidate(blocks);
    }

    private void chase(Cell player) {
        Query query = Query.between(mob.feet(), player).withMaxExpanded(2_000).withPartialRoute();
        Result result = solver.solve(query);
        result.route().or(result::partialRoute).ifPresent(route -> mob.follow(route, route.steps()));

        System.out.printf("Stopped at %s, below the player at %s.%n", mob.feet(), player);
        expect(result.reason().equals(Reason.NO_ROUTE), "the pillar to be known for a dead end, not " + result);
    }
}
