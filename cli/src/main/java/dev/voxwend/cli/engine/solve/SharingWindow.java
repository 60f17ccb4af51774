package dev.voxwend.cli.engine.solve;

import dev.voxwend.grid.Grid;
import dev.voxwend.search.Result;

/**
 * Says how many of a problem's next queries may share searches. Their routes wait in memory for their turn, so the longer
 * those are, the fewer. Until some have been seen, each is taken to visit every open cell.
 */
final class SharingWindow {
    private static final int MOST_QUERIES = 8192;

    /** Later routes may be longer than any so far, so a window is at most so many times the last. */
    private static final int GROWTH = 8;

    /** An eighth of the heap, at 16 bytes a step. */
    static final long USUAL_STEPS = Runtime.getRuntime().maxMemory() / 8 / 16;

    private final long mostSteps;
    private long last;
    private long longestRoute;

    SharingWindow(long mostSteps) {
        this.mostSteps = mostSteps;
    }

    int next(Grid grid) {
        long steps = longestRoute > 0 || grid.isLazy() ? longestRoute : grid.countOpen();
        long most = last == 0 ? MOST_QUERIES : Math.min(MOST_QUERIES, GROWTH * last);
        last = Math.max(1, Math.min(most, mostSteps / Math.max(1, steps)));
        return (int) last;
    }

    void note(Result result) {
        longestRoute = Math.max(
                longestRoute, result.route().isPresent() ? result.route().get().steps() : 1);
    }
}
