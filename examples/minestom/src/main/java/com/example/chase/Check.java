package com.example.chase;

import java.io.IOException;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.ConnectionManager;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;

/** Plays the chase without a client. The server is never started, so it has no port, and is ticked as fast as it goes. */
public final class Check {
    private static final int TICKS_TO_CROSS_THE_YARD = 1500;

    private Check() {}

    /** Takes, if there is one, the {@code .schem} of a house for villagers and players to walk through. */
    public static void main(String[] arguments) throws IOException {
        MinecraftServer.init();
        MinecraftServer.getExceptionManager().setExceptionHandler(Check::fail);
        MinecraftServer.process().dispatcher().start();
        try {
            chase();
            if (arguments.length > 0) {
                HouseVisits visits = new HouseVisits(Path.of(arguments[0]));
                visits.run(EntityType.VILLAGER);
                visits.run(EntityType.PLAYER);
            }
            System.out.println("Every mob got where it should.");
        } finally {
            MinecraftServer.stopCleanly();
        }
    }

    private static void chase() {
        Yard yard = new Yard();
        Main.welcomePlayersTo(yard);
        Player player = join();
        expect("every mob to come round the fence", () -> areNear(yard.mobs, player));

        player.refreshPosition(Yard.ON_THE_TERRACE);
        expect("every mob to climb the terrace", () -> areNear(yard.mobs, player));

        // The mobs have read these cells, so they notice the wall only if the edit reaches Voxwend.
        yard.fill(22, 1, 35, 22, 2, 44, Block.COBBLESTONE);
        yard.fill(22, 1, 0, 22, 2, 1, Block.COBBLESTONE);
        player.refreshPosition(Yard.IN_THE_HUT);
        List<Chaser> villagers = yard.mobs.stream()
                .filter(mob -> mob.getEntityType().equals(EntityType.VILLAGER))
                .toList();
        expect("the villagers to pass the new wall and open the hut", () -> areNear(villagers, player));
        expect("the others to follow through the open door", () -> areNear(yard.mobs, player));

        player.remove();
        MinecraftServer.getInstanceManager().unregisterInstance(yard.instance);
    }

    /** A route ends within reach of the player's cell, and the player is somewhere in that cell. */
    private static boolean areNear(List<Chaser> mobs, Player player) {
        Pos target = player.getPosition();
        return mobs.stream().allMatch(mob -> mob.getPosition().distance(target) <= Chaser.REACH + 0.5);
    }

    private static void expect(String what, BooleanSupplier done) {
        if (!tickUntil(done, TICKS_TO_CROSS_THE_YARD)) {
            throw new IllegalStateException("expected " + what);
        }
    }

    static boolean tickUntil(BooleanSupplier done, int mostTicks) {
        for (int tick = 0; tick < mostTicks && !done.getAsBoolean(); tick++) {
            MinecraftServer.process().ticker().tick(System.nanoTime());
        }
        return done.getAsBoolean();
    }

    /** Takes a player through the login, over a connection that drops all it is sent. */
    private static Player join() {
        PlayerConnection nowhere = new PlayerConnection() {
            @Override
            public void sendPacket(SendablePacket packet) {}

            @Override
            public SocketAddress getRemoteAddress() {
                return UnixDomainSocketAddress.of("nowhere");
            }
        };
        ConnectionManager logins = MinecraftServer.getConnectionManager();
        Player player = logins.createPlayer(nowhere, new GameProfile(UUID.randomUUID(), "Quarry"));
        Runnable login = () -> {
            logins.doConfiguration(player, false);
            logins.transitionConfigToPlay(player);
        };
        CompletableFuture.runAsync(login, Thread::startVirtualThread).join();
        nowhere.setClientState(ConnectionState.PLAY);
        nowhere.setServerState(ConnectionState.PLAY);
        logins.updateWaitingPlayers();
        return player;
    }

    /** Minestom would log a failure in a tick, and go on. */
    private static void fail(Throwable failure) {
        failure.printStackTrace();
        System.exit(1);
    }
}
