package com.example.mobs;

import static com.example.mobs.Checks.expect;
import static com.example.mobs.Checks.expectCost;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Planner;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import dev.voxwend.search.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A thousand mobs chase a moving player through a world that is edited every tick, and loaded only on its thread. */
final class Crowd {
    private static final int MOBS = 1000;
    private static final int TICKS_PER_SECOND = 20;
    private static final SolverProvider AUTO = Solvers.load().named("auto");
    private static final Movement WALKING =
            Movement.neighbours(26).withAgent(1, 2, 1).withWalking(Axis.Y, Mob.CLIMB, Mob.DROP);

    private final Terrain terrain = new Terrain();
    private final Queue<Runnable> mainThreadTasks = new ConcurrentLinkedQueue<>();
    private final LazyWorld world;
    private final List<Mob> mobs = new ArrayList<>();
    private int routes;

    Crowd() {
        world = LazyWorld.builder(Terrain.BOUNDS, terrain::copyInto)
                .loadingOn(mainThreadTasks::add)
                .build();
        Random random = new Random(1);
        while (mobs.size() < MOBS) {
            Cell feet = Terrain.surface(random.nextInt(71) - 35, random.nextInt(71) - 35);
            if (!terrain.isSolid(feet.x(), feet.y() + 1, feet.z())) {
                mobs.add(new Mob(terrain, feet));
            }
        }
    }

    void run() {
        Planner planner = Planner.ticked(AUTO);
        List<CompletableFuture<Void>> plans = new ArrayList<>();
        boolean allAnswered = false;
        for (int tick = 0; tick < TICKS_PER_SECOND || !allAnswered; tick++) {
            Cell player = Terrain.surface(tick / 4, 0);
            for (int i = tick; tick < TICKS_PER_SECOND && i < MOBS; i += TICKS_PER_SECOND) {
                Mob mob = mobs.get(i);
                Query chase = Query.chase(mob.feet(), player, 1.5);
                plans.add(planner.submit(world.grid(), WALKING, chase).thenAccept(result -> setOut(mob, result)));
            }
            raiseABanner(tick);
            while (!mainThreadTasks.isEmpty()) {
                mainThreadTasks.remove().run();
            }
            allAnswered = planner.advance(Duration.ofMillis(5));
        }
        plans.forEach(CompletableFuture::join);
        System.out.printf("Found routes for %d of %d mobs.%n", routes, MOBS);
        expect(routes == MOBS, "a route for every mob");
        planFar(LazyWorld.builder(Terrain.BOUNDS, terrain::copyInto).build());
    }

    private void setOut(Mob mob, Result result) {
        result.route().or(result::partialRoute).ifPresent(route -> mob.follow(route, Math.min(4, route.steps())));
        routes += result.status() == Status.FOUND ? 1 : 0;
    }

    /** The searches go on through these edits. */
    private void raiseABanner(int tick) {
        Box banner = Box.between(new Cell(tick % 8, 79, 0), new Cell(tick % 8, 79, 0));
        if (tick < 8) {
            terrain.build(banner);
        }
        world.invalidate(banner);
    }

    private void planFar(LazyWorld far) {
        Solver solver = AUTO.create(far.grid(), WALKING);
        Cell home = Terrain.surface(0, 0);
        Query journey = Query.between(home, Terrain.surface(200, 90));

        Result quick = solver.solve(journey.withSlack(0.5));
        double cost = quick.route().orElseThrow().cost();
        double leastPossible = quick.bound().orElseThrow();

        double shortest = solver.solve(journey).route().orElseThrow().cost();
        expect(leastPossible <= shortest && cost <= 1.5 * shortest, "the route and its bound to enclose the shortest");

        Search search = solver.begin(journey.withPartialRoute());
        Optional<Route> setOutOn = search.advance(100).flatMap(Result::route).or(search::bestSoFar);

        expect(setOutOn.orElseThrow().steps() > 0, "some steps to begin with");

        Result nearHome = solver.solve(Query.fieldTo(List.of(home)).withMaxCost(40));
        DistanceField field = nearHome.field().orElseThrow();

        Cell near = Terrain.surface(20, 5);
        expectCost(field.distance(near), solver.solve(Query.between(near, home)));
        expect(Double.isInfinite(field.distance(Terrain.surface(50, 0))), "the field to end at its greatest cost");

        Route way = field.route(near).orElseThrow();
        Moves moves = Moves.on(far.grid(), WALKING);
        Box wall = Box.between(new Cell(10, 50, -4), new Cell(10, 90, 9));
        terrain.build(wall);
        far.invalidate(wall);

        boolean needsNewRoute = way.isTouchedBy(wall) && !way.isLegalFrom(0, moves);
        DistanceField current = field.isTouchedBy(wall) ? solver.repair(field, wall) : field;

        expect(needsNewRoute, "the wall to break the route");
        expectCost(current.distance(near), solver.solve(Query.between(near, home)));
    }
}
