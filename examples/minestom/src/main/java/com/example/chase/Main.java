package com.example.chase;

import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.GameMode;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;

/** Runs a server on this machine, to join at {@code localhost} and be chased. */
public final class Main {
    private Main() {}

    /** Takes no arguments. */
    public static void main(String[] arguments) {
        MinecraftServer server = MinecraftServer.init();
        welcomePlayersTo(new Yard());
        server.start("localhost", 25565);
    }

    static void welcomePlayersTo(Yard yard) {
        MinecraftServer.getGlobalEventHandler().addListener(AsyncPlayerConfigurationEvent.class, joining -> {
            joining.setSpawningInstance(yard.instance);
            joining.getPlayer().setRespawnPoint(Yard.LAWN);
            joining.getPlayer().setGameMode(GameMode.CREATIVE);
        });
    }
}
