package dev.voxwend.stress.run;

import java.time.Duration;

/**
 * What one run of the program did.
 *
 * @param status the exit status, if it ended by itself
 * @param errors the end of its standard error
 */
public record Execution(Ending ending, int status, String output, String errors, Duration time) {
    /** Why the run was over. */
    public enum Ending {
        /** It ended by itself. */
        EXITED,
        /** It was stopped at the time limit. */
        OUT_OF_TIME,
        /** It was stopped for printing too much, or was still printing near the time limit. */
        KEPT_PRINTING
    }
}
