package com.example.chase;

import dev.voxwend.move.StepKind;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;

/**
 * Sends mobs between random places in and around a house, one after another. Each gets a single route and no second
 * try, so one that stops shows a move that Voxwend promised and Minestom's collisions do not allow.
 */
final class HouseVisits {
    private static final int VISITORS = 300;
    private static final int MOST_STUCK = 3;
    private static final int MOST_TRIES = 20 * VISITORS;
    private static final int MOST_TICKS = 5000;

    private static final Pos OUTSIDE = new Pos(18.5, 1, 32.5);

    private final Instance instance = Yard.lawn();
    private final Map<BlockVec, Block> house;
    private final Routes routes;
    private final List<BlockVec> places;
    private final Random random = new Random(Long.getLong("seed", 1));

    HouseVisits(Path schematic) throws IOException {
        house = Schematic.read(schematic, new BlockVec(8, 0, 8));
        // The lawn takes the place of the air around the house's lowest blocks.
        house.entrySet()
                .removeIf(block ->
                        block.getKey().blockY() == 0 && block.getValue().air());
        house.forEach(instance::setBlock);
        routes = new Routes(instance, Yard.ARENA);
        places = house.keySet().stream()
                .filter(this::isPlace)
                .sorted(Comparator.comparingInt(BlockVec::blockY)
                        .thenComparingInt(BlockVec::blockZ)
                        .thenComparingInt(BlockVec::blockX))
                .toList();
    }

    /** The places are found without Voxwend: air or a carpet, on a floor and under a roof, with room to stand. */
    private boolean isPlace(BlockVec feet) {
        Block block = instance.getBlock(feet);
        boolean roofed = false;
        for (int up = 2; up < 12; up++) {
            roofed |= !instance.getBlock(feet.add(0, up, 0)).air();
        }
        return (block.air() || block.name().endsWith("_carpet"))
                && instance.getBlock(feet.sub(0, 1, 0)).solid()
                && instance.getBlock(feet.add(0, 1, 0)).air()
                && roofed;
    }

    void run(EntityType type) {
        int sent = 0;
        int arrived = 0;
        int overCarpet = 0;
        int throughDoors = 0;
        int tries = 0;
        for (; sent < VISITORS && tries < MOST_TRIES; tries++) {
            Entity visitor = new Entity(type);
            // A third of them come in by the front door, a third leave by it, and the rest go anywhere.
            visitor.setInstance(instance, sent % 3 == 0 ? OUTSIDE : anyPlace()).join();
            CompletableFuture<Result> plan = routes.chase(visitor, sent % 3 == 1 ? OUTSIDE : anyPlace(), 0);
            Check.tickUntil(plan::isDone, MOST_TICKS);
            Optional<Route> route = plan.join().route().filter(found -> found.steps() > 0);
            if (route.isPresent()) {
                sent++;
                arrived += walk(visitor, route.get()) ? 1 : 0;
                throughDoors += route.get().kinds().contains(StepKind.DOOR) ? 1 : 0;
                overCarpet += crossesCarpet(route.get()) ? 1 : 0;
            }
            visitor.remove();
            shutTheDoors();
        }
        System.out.printf(
                "%d of %d %ss arrived. %d opened a door and %d crossed a carpet; %d other pairs had no route.%n",
                arrived, sent, type.key().value(), throughDoors, overCarpet, tries - sent);
        if (arrived < VISITORS - MOST_STUCK) {
            throw new IllegalStateException("expected " + (VISITORS - MOST_STUCK) + " to arrive");
        }
    }

    private Pos anyPlace() {
        return places.get(random.nextInt(places.size())).asPos().add(0.5, 0, 0.5);
    }

    private boolean walk(Entity visitor, Route route) {
        visitor.refreshPosition(new Pos(
                route.start().x() + 0.5, route.feetHeight(0), route.start().z() + 0.5));
        Follower follower = new Follower(visitor, route);
        for (int tick = 0; tick < MOST_TICKS && !follower.hasArrived() && !follower.isStuck(); tick++) {
            // Only the visitor needs its tick here, which is far quicker than the whole server's.
            visitor.tick(tick);
            follower.tick();
        }
        if (!follower.hasArrived()) {
            System.out.println("Stuck at " + visitor.getPosition() + " on " + route.cells());
        }
        return follower.hasArrived();
    }

    private boolean crossesCarpet(Route route) {
        return route.cells().stream()
                .anyMatch(cell ->
                        instance.getBlock(cell.x(), cell.y(), cell.z()).name().endsWith("_carpet"));
    }

    private void shutTheDoors() {
        house.forEach((place, block) -> {
            if (block.getProperty("open") != null && !instance.getBlock(place).equals(block)) {
                instance.setBlock(place, block);
            }
        });
    }
}
