package com.example.chase;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityType;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;

/** A lawn with a carpeted hut, a fence and a terrace, and the mobs that live there. */
final class Yard {
    static final Box ARENA = Box.between(new Cell(0, -16, 0), new Cell(47, 47, 47));
    static final Pos LAWN = new Pos(30.5, 1, 8.5);
    static final Pos IN_THE_HUT = new Pos(12.5, 1.0625, 12.5);
    static final Pos ON_THE_TERRACE = new Pos(36.5, 4, 30.5);

    final InstanceContainer instance = lawn();
    final List<Chaser> mobs = new ArrayList<>();

    Yard() {
        buildHut();
        fill(22, 1, 2, 22, 1, 34, Block.OAK_FENCE.withProperty("north", "true").withProperty("south", "true"));
        buildTerrace();
        Routes routes = new Routes(instance, ARENA);
        for (EntityType type : List.of(EntityType.ZOMBIE, EntityType.VILLAGER, EntityType.SKELETON, EntityType.WOLF)) {
            for (int i = 0; i < 3; i++) {
                Chaser mob = new Chaser(type, routes);
                mob.setInstance(instance, new Pos(3.5 + mobs.size(), 1, 24.5)).join();
                mobs.add(mob);
            }
        }
    }

    /** Returns an instance whose ground is at y 0, with the arena's chunks loaded. */
    static InstanceContainer lawn() {
        InstanceContainer instance = MinecraftServer.getInstanceManager().createInstanceContainer();
        instance.setChunkSupplier(LightingChunk::new);
        instance.setGenerator(unit -> unit.modifier().fillHeight(0, 1, Block.GRASS_BLOCK));
        for (int x = ARENA.min().x(); x <= ARENA.max().x(); x += 16) {
            for (int z = ARENA.min().z(); z <= ARENA.max().z(); z += 16) {
                instance.loadChunk(x >> 4, z >> 4).join();
            }
        }
        return instance;
    }

    /** The beam leaves a villager no room to pass over the carpet under it, so it has to go round. */
    private void buildHut() {
        fill(9, 1, 9, 15, 4, 17, Block.OAK_PLANKS);
        fill(10, 1, 10, 14, 3, 16, Block.AIR);
        fill(11, 1, 11, 13, 1, 14, Block.RED_CARPET);
        fill(11, 3, 14, 13, 3, 14, Block.OAK_LOG);
        instance.setBlock(12, 1, 17, Block.OAK_DOOR);
        instance.setBlock(12, 2, 17, Block.OAK_DOOR.withProperty("half", "upper"));
    }

    /** The way up is a slab, then stairs, then a jump. */
    private void buildTerrace() {
        fill(34, 1, 28, 38, 3, 32, Block.STONE_BRICKS);
        fill(31, 1, 30, 33, 1, 30, Block.STONE_BRICKS);
        instance.setBlock(30, 1, 30, Block.STONE_BRICK_SLAB);
        instance.setBlock(32, 2, 30, Block.STONE_BRICK_STAIRS.withProperty("facing", "east"));
        instance.setBlock(33, 2, 30, Block.STONE_BRICKS);
    }

    void fill(int west, int bottom, int north, int east, int top, int south, Block block) {
        for (int x = west; x <= east; x++) {
            for (int y = bottom; y <= top; y++) {
                for (int z = north; z <= south; z++) {
                    instance.setBlock(x, y, z, block);
                }
            }
        }
    }
}
