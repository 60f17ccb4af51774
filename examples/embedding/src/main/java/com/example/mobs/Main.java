package com.example.mobs;

import java.io.IOException;
import java.util.concurrent.ExecutionException;

/** Runs each example. A wrong result ends the program with an exception. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        FirstRoute.run();
        JudgesFile.run();
        RoutePage.run();
        PreparedMap.run();
        BuiltGrids.run();
        Limits.run();
        Threads.run();
        new MobWalk().run();
        Village.run();
        LockedDoors.run();
        BurningHouse.run();
        Patrol.run();
        new Crowd().run();
        System.out.println("Every result is right.");
    }
}
