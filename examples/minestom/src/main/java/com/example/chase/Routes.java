package com.example.chase;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.grid.LazyWorld;
import dev.voxwend.minecraft.Minecraft;
import dev.voxwend.search.Planner;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Solvers;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.coordinate.Point;
import net.minestom.server.entity.Entity;
import net.minestom.server.event.instance.InstanceBlockUpdateEvent;
import net.minestom.server.event.instance.InstanceTickEvent;
import net.minestom.server.instance.Instance;

/** Finds routes for every mob of an instance, within 5 ms of each tick. The chunks of the arena must be loaded. */
final class Routes {
    private final Planner planner = Planner.ticked(Solvers.load().named("auto"));
    private final LazyWorld world;

    Routes(Instance instance, Box arena) {
        world = LazyWorld.builder(arena, cells -> copyBlocks(instance, cells)).build();
        instance.eventNode().addListener(InstanceTickEvent.class, tick -> planner.advance(Duration.ofMillis(5)));
        instance.eventNode().addListener(InstanceBlockUpdateEvent.class, edit -> {
            Cell edited = cellOf(edit.getBlockPosition());
            world.invalidate(Box.between(edited, edited));
        });
    }

    CompletableFuture<Result> chase(Entity mob, Point target, double reach) {
        Query query = Query.chase(cellOf(mob.getPosition()), cellOf(target), reach);
        return planner.submit(world.grid(), Minecraft.mob(mob.getEntityType().name()), query);
    }

    private static void copyBlocks(Instance instance, GridBuilder cells) {
        Minecraft.fill(
                cells, (x, y, z) -> Minecraft.typeOf(instance.getBlock(x, y, z).state()));
    }

    private static Cell cellOf(Point point) {
        return new Cell(point.blockX(), point.blockY(), point.blockZ());
    }
}
