package dev.voxwend.cli.options;

import dev.voxwend.cli.support.UsageException;

/** How many queries are answered at once. */
public final class ThreadsOption extends Options {
    private static final int MOST = 1024;

    private final Option<Integer> threads =
            whole("--threads", "N", "Answer N queries at once; 0 is one for each processor. Default: 1.");

    public ThreadsOption() {
        super("Limits");
    }

    /** Returns the number of threads, at least 1. */
    public int count() {
        int count = threads.or(1);
        if (count < 0 || count > MOST) {
            throw new UsageException("--threads must be 0 to " + MOST + ", not " + count);
        }
        return count == 0 ? Runtime.getRuntime().availableProcessors() : count;
    }
}
