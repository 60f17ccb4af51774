package dev.voxwend.stress.run;

import com.google.common.base.Throwables;
import dev.voxwend.format.FormatException;
import dev.voxwend.internal.text.SafeText;
import dev.voxwend.stress.run.Execution.Ending;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A program run as a child process, without a shell. No call here can block on the child. Its input is a file, so it does
 * not matter whether it reads it. Its output is polled, because a process that it starts may keep the pipes open after it
 * has ended.
 */
public final class ChildProgram implements Program, Closeable {
    private static final int ERROR_BYTES_KEPT = 4096;
    private static final long CENSUS_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final ProcessBuilder launcher;
    private final Path inputFile;
    private final ProcessTreeKiller killer;
    private final Thread onShutdown = new Thread(this::release);
    private @Nullable Process running;
    private boolean released;

    /** Takes the program and its arguments as separate words. */
    public ChildProgram(List<String> command) throws IOException {
        inputFile = Files.createTempFile("voxwend-stress-", ".in");
        launcher = new ProcessBuilder(command).redirectInput(inputFile.toFile());
        killer = new ProcessTreeKiller(launcher.environment());
        Runtime.getRuntime().addShutdownHook(onShutdown);
    }

    @Override
    public Execution run(byte[] input, Duration timeLimit, int outputLimit) throws IOException {
        Process process = start(input);
        try (InputStream out = process.getInputStream();
                InputStream err = process.getErrorStream()) {
            try {
                return watch(process, new Capture(out, outputLimit), new Capture(err, ERROR_BYTES_KEPT), timeLimit);
            } finally {
                stop();
                requireNotReleased();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private Execution watch(Process process, Capture out, Capture err, Duration timeLimit)
            throws IOException, InterruptedException {
        long began = System.nanoTime();
        long limit = TimeUnit.NANOSECONDS.convert(timeLimit);
        long lastPrinted = 0;
        long lastCensus = 0;
        while (true) {
            // Asked before the pipes are read, so that its last words are not missed.
            boolean exited = !process.isAlive();
            long elapsed = System.nanoTime() - began;
            boolean printed = out.takeAvailable();
            boolean complained = err.takeAvailable();
            err.forgetAllButTheEnd();
            lastPrinted = printed ? elapsed : lastPrinted;
            if (exited || out.isOverfull() || elapsed >= limit) {
                boolean flooding = out.isOverfull() || (!exited && lastPrinted > limit - limit / 4);
                Ending ending = flooding ? Ending.KEPT_PRINTING : exited ? Ending.EXITED : Ending.OUT_OF_TIME;
                int status = exited ? process.exitValue() : 0;
                return new Execution(ending, status, out.text(), err.text(), Duration.ofNanos(elapsed));
            }
            if (elapsed - lastCensus > CENSUS_NANOS) {
                lastCensus = elapsed;
                noteChildren(process);
            }
            if (!printed && !complained) {
                process.waitFor(1, TimeUnit.MILLISECONDS);
            }
        }
    }

    private synchronized Process start(byte[] input) throws IOException {
        requireNotReleased();
        Files.write(inputFile, input);
        try {
            running = launcher.start();
            return running;
        } catch (IOException e) {
            throw new FormatException(whyItCannotStart(launcher.command().get(0), e));
        }
    }

    private static String whyItCannotStart(String name, IOException failure) {
        String reason = String.valueOf(Throwables.getRootCause(failure).getMessage())
                .replaceFirst("^.*error[=:] ?\\d+,? \\(?([^)]*)\\)?.*$", "$1");
        String advice = "";
        if (name.matches(".*\\.(c|cc|cpp|cxx|java|py|rs|go)")) {
            advice = "; compile a source file first, or name its interpreter before it";
        } else if (name.matches("[\\w.-]+") && Files.isRegularFile(Path.of(name))) {
            advice = "; for the file in this folder, write ./" + name;
        } else if (name.contains(" ")) {
            advice = "; no shell is used, so give the program and each argument as separate words";
        }
        return "cannot start " + SafeText.revealing(name) + ": " + reason + advice;
    }

    private synchronized void noteChildren(Process process) {
        killer.note(process.toHandle());
    }

    private synchronized void stop() {
        if (running != null) {
            killer.kill(running.toHandle());
            running = null;
        }
    }

    /** Ctrl-C kills the program too, which must not be taken for a crash. */
    private synchronized void requireNotReleased() throws InterruptedIOException {
        if (released) {
            throw new InterruptedIOException("interrupted");
        }
    }

    private synchronized void release() {
        released = true;
        stop();
        inputFile.toFile().delete();
    }

    @Override
    public synchronized void close() {
        if (!released) {
            release();
            try {
                Runtime.getRuntime().removeShutdownHook(onShutdown);
            } catch (IllegalStateException alreadyShuttingDown) {
                // The hook will find nothing left to do.
            }
        }
    }
}
