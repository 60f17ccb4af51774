package com.example.chase;

import dev.voxwend.search.Result;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import org.jspecify.annotations.Nullable;

/** A mob that asks for a route to the nearest player twice a second, and follows the last one that it was given. */
final class Chaser extends LivingEntity {
    static final double REACH = 1.5;

    private static final int TICKS_BETWEEN_PLANS = 10;

    private final Routes routes;
    private @Nullable CompletableFuture<Result> plan;
    private @Nullable Follower follower;

    Chaser(EntityType type, Routes routes) {
        super(type);
        this.routes = routes;
    }

    @Override
    public void update(long time) {
        super.update(time);
        if (plan != null && plan.isDone()) {
            Result result = plan.join();
            // Where the player cannot be reached, the partial route leads as near as the mob can get.
            result.route().or(result::partialRoute).ifPresent(route -> follower = new Follower(this, route));
            plan = null;
        }
        // Each mob has a tick of its own, so that they do not all ask at once.
        if (plan == null && isOnGround() && (getAliveTicks() + getEntityId()) % TICKS_BETWEEN_PLANS == 0) {
            nearestPlayer().ifPresent(player -> plan = routes.chase(this, player.getPosition(), REACH));
        }
        if (follower != null) {
            follower.tick();
        }
    }

    private Optional<Player> nearestPlayer() {
        return getInstance().getPlayers().stream().min(Comparator.<Entity>comparingDouble(this::getDistanceSquared));
    }
}
