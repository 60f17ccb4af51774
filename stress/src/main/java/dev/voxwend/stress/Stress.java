package dev.voxwend.stress;

import static com.google.common.base.Preconditions.checkArgument;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Judge;
import dev.voxwend.grid.Box;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import dev.voxwend.stress.run.ChildProgram;
import dev.voxwend.stress.run.MethodProgram;
import dev.voxwend.stress.run.Program;
import dev.voxwend.stress.run.Sanitizers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Looks for an input that a program gets wrong, and shrinks it.
 *
 * <pre>{@code
 * Stress.Outcome outcome = Stress.of(Formats.load().named("poj")).test(input -> solve(input));
 * assertTrue(outcome.passed(), outcome.report());
 * }</pre>
 *
 * <p>Each setting changes this object and returns it, or throws {@link IllegalArgumentException} if it cannot be
 * honoured. An instance is for one thread.
 */
public final class Stress {
    private final FormatProvider format;
    private Box largest;
    private @Nullable SolverProvider solver;
    private OptionalInt runs = OptionalInt.empty();
    private long seed = 1;
    private Duration timeLimit = Duration.ofSeconds(2);
    private Duration shrinkTime = Duration.ofSeconds(4);

    private Stress(FormatProvider format) {
        this.format = format;
        this.largest = JudgeRules.judgeOf(format).largestGrid();
    }

    /** Returns a test of the problem of a format, which must have a {@link Judge}. */
    public static Stress of(FormatProvider format) {
        return new Stress(format);
    }

    /** Sets how many files to try. By default it is 40, and up to 200 while four seconds have not passed. */
    public Stress runs(int count) {
        checkArgument(count >= 1, "the number of runs must be at least 1, not %s", count);
        runs = OptionalInt.of(count);
        return this;
    }

    /** Sets the seed, which is 1 by default. The same seed gives the same files. */
    public Stress seed(long value) {
        seed = value;
        return this;
    }

    /** Sets the time allowed for one file, which is two seconds by default. */
    public Stress timeout(Duration time) {
        checkArgument(time.compareTo(Duration.ZERO) > 0, "the timeout must be more than zero");
        timeLimit = time;
        return this;
    }

    /** Sets the time spent on shrinking a failure, which is four seconds by default. */
    public Stress shrinkTime(Duration time) {
        shrinkTime = time;
        return this;
    }

    /** Sets the largest grid, which is the problem's own by default. */
    public Stress maxSize(int columns, int rows, int levels) {
        largest = JudgeRules.checkedSize(columns, rows, levels, format);
        return this;
    }

    /** Sets the solver that works out a format's answers, which is {@code auto} by default. */
    public Stress solver(SolverProvider provider) {
        solver = provider;
        return this;
    }

    /**
     * Tests a program that reads standard input and writes standard output. It is run without a shell.
     *
     * @param command the program and its arguments
     * @throws FormatException if the program cannot be started, or the problem has no case within the largest size
     */
    public Outcome test(List<String> command) throws IOException {
        try (ChildProgram program = new ChildProgram(command)) {
            Outcome outcome = testProgram(program);
            return outcome.passed()
                    ? Sanitizers.hintFor(command)
                            .map(hint -> Outcome.accepted(outcome.report() + "\n" + hint))
                            .orElse(outcome)
                    : outcome;
        }
    }

    /**
     * Tests a method from the text of an input to the text of its output. Whatever it throws is a crash. At the timeout
     * it is interrupted. Java cannot stop a method that takes no notice of that, so it is then left running on a daemon
     * thread, and the failing input is not shrunk.
     */
    public Outcome test(UnaryOperator<String> solution) throws IOException {
        return testProgram(new MethodProgram(solution));
    }

    Outcome testProgram(Program program) throws IOException {
        SolverProvider exact = solver == null ? Solvers.load().named("auto") : solver;
        return new Campaign(format, exact, largest, seed, runs, timeLimit, shrinkTime).test(program);
    }

    /** What a test found. */
    public static final class Outcome {
        private final String report;
        private final byte @Nullable [] input;
        private final @Nullable String answers;

        Outcome(String report, byte @Nullable [] input, @Nullable String answers) {
            this.report = report;
            this.input = input;
            this.answers = answers;
        }

        static Outcome accepted(String report) {
            return new Outcome(report, null, null);
        }

        /** Returns whether the program passed every file, which is evidence that it is right and not proof. */
        public boolean passed() {
            return input == null;
        }

        /** Returns the verdict in words. For a failure it shows the smallest input found, and both outputs. */
        public String report() {
            return report;
        }

        /** Returns the whole of the smallest input that fails, if any does. */
        public Optional<byte[]> failingInput() {
            return Optional.ofNullable(input).map(byte[]::clone);
        }

        /** Returns a right output for the failing input, if one is known. */
        public Optional<String> expectedOutput() {
            return Optional.ofNullable(answers);
        }

        @Override
        public String toString() {
            return report;
        }
    }
}
