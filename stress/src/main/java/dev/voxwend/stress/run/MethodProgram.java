package dev.voxwend.stress.run;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import dev.voxwend.stress.run.Execution.Ending;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A Java method from input to output, called on a thread of its own so that it can be given up at the time limit. */
public final class MethodProgram implements Program {
    // Judges allow a deep recursion, which the usual stack of one megabyte does not.
    private static final long STACK_BYTES = 256L << 20;
    private static final long MILLIS_TO_OBEY_AN_INTERRUPT = 200;
    private static final int TRACE_LINES = 8;

    private final UnaryOperator<String> method;
    private @Nullable Thread givenUp;

    /** Takes whatever the method throws for a crash. */
    public MethodProgram(UnaryOperator<String> method) {
        this.method = method;
    }

    @Override
    public Execution run(byte[] input, Duration timeLimit, int outputLimit) throws IOException {
        FutureTask<String> call = new FutureTask<>(
                () -> Objects.requireNonNull(method.apply(new String(input, StandardCharsets.UTF_8)), "no output"));
        Thread thread = new Thread(null, call, "voxwend-stress", STACK_BYTES);
        thread.setDaemon(true);
        Stopwatch clock = Stopwatch.createStarted();
        thread.start();
        try {
            try {
                String output = call.get(TimeUnit.NANOSECONDS.convert(timeLimit), TimeUnit.NANOSECONDS);
                return new Execution(Ending.EXITED, 0, output, "", clock.elapsed());
            } catch (ExecutionException crash) {
                return new Execution(Ending.EXITED, 1, "", topOfTrace(crash), clock.elapsed());
            } catch (TimeoutException late) {
                givenUp = thread;
                call.cancel(true);
                thread.join(MILLIS_TO_OBEY_AN_INTERRUPT);
                return new Execution(Ending.OUT_OF_TIME, 0, "", "", timeLimit);
            }
        } catch (InterruptedException e) {
            call.cancel(true);
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    @Override
    public boolean isStuck() {
        return givenUp != null && givenUp.isAlive();
    }

    private static String topOfTrace(ExecutionException crash) {
        return Throwables.getStackTraceAsString(Objects.requireNonNullElse(crash.getCause(), crash))
                .lines()
                .limit(TRACE_LINES)
                .map(String::strip)
                .collect(Collectors.joining("\n"));
    }
}
