package dev.voxwend.analysis;

import java.util.function.DoubleConsumer;

/** One stage of a long job, which tells a listener of the whole job's share that is done, at each hundredth of the stage. */
final class Progress {
    private final DoubleConsumer listener;
    private final double from;
    private final double to;
    private long next;

    Progress(DoubleConsumer listener, double from, double to) {
        this.listener = listener;
        this.from = from;
        this.to = to;
    }

    /** Returns the stage that lies between two shares of this one. */
    Progress part(double first, double last) {
        return new Progress(listener, from + (to - from) * first, from + (to - from) * last);
    }

    void at(int done, int total) {
        if (done >= next) {
            next = done + total / 100 + 1L;
            listener.accept(from + (to - from) * done / total);
        }
    }
}
