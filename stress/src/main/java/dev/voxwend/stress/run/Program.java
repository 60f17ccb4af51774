package dev.voxwend.stress.run;

import java.io.IOException;
import java.time.Duration;

/** The program under test. */
@FunctionalInterface
public interface Program {
    /** Runs it on one input, and stops it if it passes the time limit or prints more than so many bytes. */
    Execution run(byte[] input, Duration timeLimit, int outputLimit) throws IOException;

    /** Returns whether an earlier run could not be stopped. Each further run might then take one more core for ever. */
    default boolean isStuck() {
        return false;
    }
}
