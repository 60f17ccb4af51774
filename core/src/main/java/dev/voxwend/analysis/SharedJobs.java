package dev.voxwend.analysis;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Numbered jobs that do not depend on each other, which the calling thread shares with one more thread for each other core.
 * The result is the same whoever does which. A parallel stream would take longer to start than a small scan's jobs do.
 */
abstract class SharedJobs {
    /** Fewer jobs than this are done before a thread for them has started. */
    private static final int LEAST_FOR_A_THREAD = 100;

    private final int count;
    private final AtomicInteger next = new AtomicInteger();
    private volatile @Nullable Throwable failure;

    SharedJobs(int count) {
        this.count = count;
    }

    /** Does one job, on any thread. */
    abstract void perform(int job);

    /** Does all the jobs. Only the calling thread tells of progress, and no other outlives the call, even if it fails. */
    final void performAll(Progress progress) {
        int threads = Math.min(Runtime.getRuntime().availableProcessors(), count / LEAST_FOR_A_THREAD);
        List<Helper> helpers = new ArrayList<>();
        try {
            while (helpers.size() < threads - 1) {
                Helper helper = new Helper();
                helper.start();
                helpers.add(helper);
            }
            for (int job = next.getAndIncrement(); job < count; job = next.getAndIncrement()) {
                progress.at(job, count);
                perform(job);
            }
        } finally {
            next.set(count);
            for (Helper helper : helpers) {
                Uninterruptibles.joinUninterruptibly(helper);
            }
        }
        Throwable thrown = failure;
        if (thrown != null) {
            Throwables.throwIfUnchecked(thrown);
        }
    }

    private final class Helper extends Thread {
        Helper() {
            super("voxwend-skeleton");
        }

        @Override
        public void run() {
            try {
                for (int job = next.getAndIncrement(); job < count; job = next.getAndIncrement()) {
                    perform(job);
                }
            } catch (RuntimeException | Error thrown) {
                failure = thrown;
                next.set(count);
            }
        }
    }
}
