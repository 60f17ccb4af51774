package com.example.chase;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.StepKind;
import dev.voxwend.search.Route;
import java.util.List;
import net.minestom.server.ServerFlag;
import net.minestom.server.collision.CollisionUtils;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;

/**
 * Moves a mob along one route, a little each tick. Minestom supplies gravity and collisions. It has no stepping, swimming
 * or climbing, so those are here, with the game's numbers.
 */
final class Follower {
    // In blocks, and in blocks a tick.
    private static final double SPEED = 0.2;
    private static final double STEP_HEIGHT = 0.6;
    private static final double JUMP_SPEED = 0.42;
    private static final double CLIMB_SPEED = 0.15;
    private static final double NEAR = 0.01;

    /** No step takes this many ticks, unless something now stands in the way. */
    private static final int PATIENCE = 40;

    private final Entity mob;
    private final Route route;
    private final List<StepKind> kinds;

    /** The index of the cell that the mob is heading for. */
    private int next;

    private int ticksOnStep;

    Follower(Entity mob, Route route) {
        this.mob = mob;
        this.route = route;
        kinds = route.kinds();
        // A mob that is already on its way to the second cell does not turn back to the first.
        next = route.steps() > 0
                        && mob.getPosition().distance(feetAt(1)) <= feetAt(0).distance(feetAt(1))
                ? 1
                : 0;
    }

    boolean hasArrived() {
        return next > route.steps();
    }

    boolean isStuck() {
        return ticksOnStep > PATIENCE;
    }

    void tick() {
        if (hasArrived()) {
            return;
        }
        Vec feet = feetAt(next);
        StepKind kind = next == 0 ? StepKind.WALK : kinds.get(next - 1);
        double rise = feet.y() - mob.getPosition().y();
        boolean floating = floats(next - 1) || (floats(next - 2) && !kind.equals(StepKind.FALL));
        if (kind.equals(StepKind.DOOR)) {
            // A shut door lies along one side of its cell, so it may be in either of the two.
            openDoors(feetAt(next - 1));
            openDoors(feet);
        }
        if (floating) {
            rise(Math.max(-CLIMB_SPEED, Math.min(CLIMB_SPEED, rise + NEAR)));
        } else if (mob.isOnGround() && rise > STEP_HEIGHT && !kind.equals(StepKind.WALK)) {
            rise(JUMP_SPEED);
        }
        // A mob that leaves a ladder or water for a ledge first gets a hair above it.
        if (!floating || rise < NEAR / 2) {
            walkToward(feet);
        }
        Vec left = feet.sub(mob.getPosition());
        // A mob on stairs stands higher than the cell's own floor, so its height is only roughly compared.
        boolean landed =
                floating ? Math.abs(left.y()) <= CLIMB_SPEED : mob.isOnGround() && Math.abs(left.y()) < STEP_HEIGHT;
        ticksOnStep++;
        if (landed && left.withY(0).length() < NEAR) {
            next++;
            ticksOnStep = 0;
        }
    }

    private boolean floats(int step) {
        return step >= 0
                && (kinds.get(step).equals(StepKind.SWIM) || kinds.get(step).equals(StepKind.LADDER));
    }

    /** A wide mob takes several columns, and a route names the lowest corner of those. */
    private Vec feetAt(int index) {
        Cell cell = route.cells().get(index);
        double middle = Math.ceil(mob.getBoundingBox().width()) / 2;
        return new Vec(cell.x() + middle, route.feetHeight(index), cell.z() + middle);
    }

    private void rise(double speed) {
        mob.setVelocity(new Vec(0, speed * ServerFlag.SERVER_TICKS_PER_SECOND, 0));
    }

    /** As in the game, a mob on the ground tries the move again a step higher, and takes whichever goes farther. */
    private void walkToward(Vec feet) {
        Pos from = mob.getPosition();
        Vec way = feet.sub(from).withY(0);
        if (way.length() < NEAR) {
            return;
        }
        Vec stride = way.length() > SPEED ? way.normalize().mul(SPEED) : way;
        Pos reached = slide(from, stride);
        if (mob.isOnGround()) {
            // Under a low ceiling only a smaller step fits.
            for (double height = STEP_HEIGHT;
                    height > NEAR && progress(from, reached) < stride.length() - NEAR;
                    height /= 2) {
                Pos raised = slide(from, new Vec(0, height, 0));
                Pos stepped = slide(slide(raised, stride), new Vec(0, from.y() - raised.y(), 0));
                reached = progress(from, stepped) > progress(from, reached) ? stepped : reached;
            }
        }
        mob.refreshPosition(reached.withDirection(way));
    }

    private static double progress(Pos from, Pos to) {
        return Math.hypot(to.x() - from.x(), to.z() - from.z());
    }

    private Pos slide(Pos from, Vec by) {
        return CollisionUtils.handlePhysics(
                        mob.getInstance(), mob.getChunk(), mob.getBoundingBox(), from, by, null, false)
                .newPosition();
    }

    /** Opens the doors and gates in a column, from under the mob's feet to over its head. */
    private void openDoors(Vec feet) {
        Instance instance = mob.getInstance();
        for (int y = feet.blockY() - 1; y <= feet.y() + mob.getBoundingBox().height() + 1; y++) {
            Block block = instance.getBlock(feet.blockX(), y, feet.blockZ());
            boolean opens = block.name().endsWith("_door") || block.name().endsWith("_gate");
            if (opens && "false".equals(block.getProperty("open"))) {
                instance.setBlock(feet.blockX(), y, feet.blockZ(), block.withProperty("open", "true"));
            }
        }
    }
}
