package dev.voxwend.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.util.concurrent.Uninterruptibles;
import java.util.concurrent.CountDownLatch;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

class SharedJobsTest {
    private static final int JOBS = 5000;

    @Test
    void doesEachJobOnceAndTellsOfProgressOnTheCallingThread() {
        int[] done = new int[JOBS];
        Thread caller = Thread.currentThread();
        performAll(
                job -> done[job]++, share -> assertThat(Thread.currentThread()).isSameAs(caller));
        assertThat(done).containsOnly(1);
    }

    @Test
    void throwsWhatAnotherThreadThrew() {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
        Thread caller = Thread.currentThread();
        CountDownLatch helped = new CountDownLatch(1);
        IntConsumer failsElsewhere = job -> {
            if (!Thread.currentThread().equals(caller)) {
                helped.countDown();
                throw new IllegalStateException("elsewhere");
            }
            Uninterruptibles.awaitUninterruptibly(helped);
        };
        assertThatIllegalStateException()
                .isThrownBy(() -> performAll(failsElsewhere, share -> {}))
                .withMessage("elsewhere");
    }

    private static void performAll(IntConsumer work, DoubleConsumer listener) {
        new SharedJobs(JOBS) {
            @Override
            void perform(int job) {
                work.accept(job);
            }
        }.performAll(new Progress(listener, 0, 1));
    }
}
