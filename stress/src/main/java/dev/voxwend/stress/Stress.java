package dev.voxwend.stress;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Comparators;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Judge;
import dev.voxwend.grid.Box;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.search.Solvers;
import dev.voxwend.stress.campaign.Campaign;
import dev.voxwend.stress.campaign.CaseRules;
import dev.voxwend.stress.campaign.Examiner;
import dev.voxwend.stress.campaign.ReferenceProgram;
import dev.voxwend.stress.judge.JudgeCases;
import dev.voxwend.stress.judge.JudgeRules;
import dev.voxwend.stress.layout.Layout;
import dev.voxwend.stress.layout.LayoutCases;
import dev.voxwend.stress.run.ChildProgram;
import dev.voxwend.stress.run.MethodProgram;
import dev.voxwend.stress.run.Program;
import dev.voxwend.stress.run.Sanitizers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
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
    // A short timeout is meant for the program, and the reference is expected to be slower.
    private static final Duration LEAST_REFERENCE_TIME = Duration.ofSeconds(2);

    private final @Nullable FormatProvider format;
    private final @Nullable Layout layout;
    private List<String> referenceCommand = List.of();
    private @Nullable UnaryOperator<String> referenceMethod;
    private Box largest;
    private @Nullable SolverProvider solver;
    private OptionalInt runs = OptionalInt.empty();
    private long seed = 1;
    private Duration timeLimit = Duration.ofSeconds(2);
    private @Nullable Duration shrinkTime;

    private Stress(@Nullable FormatProvider format, @Nullable Layout layout, Box largest) {
        this.format = format;
        this.layout = layout;
        this.largest = largest;
    }

    /** Returns a test of the problem of a format, which must have a {@link Judge}. */
    public static Stress of(FormatProvider format) {
        return new Stress(format, null, JudgeRules.judgeOf(format).largestGrid());
    }

    /**
     * Returns a test of the problem that a layout file describes. It needs a {@link #reference(List) reference}.
     *
     * @throws FormatException with the line and cause, if the layout is at fault
     */
    public static Stress ofLayout(Path file) throws IOException {
        Layout layout = Layout.read(file);
        return new Stress(null, layout, layout.largest());
    }

    /**
     * Sets a program, with its arguments, that gives the right answers. It may be slow: a file that it cannot answer
     * within the timeout, or two seconds if that is more, still tests for crashes and time-outs.
     */
    public Stress reference(List<String> command) {
        checkArgument(!command.isEmpty(), "the reference needs a command");
        referenceCommand = List.copyOf(command);
        referenceMethod = null;
        return this;
    }

    /** Sets a method from the text of an input to the text of its right output, in place of a reference program. */
    public Stress reference(UnaryOperator<String> solution) {
        referenceMethod = solution;
        referenceCommand = List.of();
        return this;
    }

    /** Sets how many files to try. By default they are enough for every edge case, and more while four seconds have not passed. */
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

    /** Sets the time spent on shrinking a failure, which is four seconds by default, or with a reference 10 to 30, by how long a run takes. */
    public Stress shrinkTime(Duration time) {
        shrinkTime = time;
        return this;
    }

    /** Sets the largest grid, which is the problem's own by default. */
    public Stress maxSize(int columns, int rows, int levels) {
        largest = layout != null
                ? layout.within(Box.sized(columns, rows, levels)).largest()
                : JudgeRules.checkedSize(columns, rows, levels, Objects.requireNonNull(format));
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
     * @throws FormatException if a program cannot be started, the reference fails on a small case, or the problem has no case within the largest size
     */
    public Outcome test(List<String> command) throws IOException {
        checkArgument(!command.isEmpty(), "the program needs a command");
        try (ChildProgram program = new ChildProgram(command)) {
            Outcome outcome = testProgram(program);
            Optional<String> hint = outcome.passed() ? Sanitizers.hintFor(command) : Optional.empty();
            return hint.isPresent() ? new Outcome(outcome.report() + "\n" + hint.get(), null, null) : outcome;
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
        if (referenceCommand.isEmpty()) {
            return testProgram(program, referenceMethod == null ? null : new MethodProgram(referenceMethod));
        }
        try (ChildProgram reference = new ChildProgram(referenceCommand)) {
            return testProgram(program, reference);
        }
    }

    Outcome testProgram(Program program, @Nullable Program reference) throws IOException {
        Duration shrinking = shrinkTime != null ? shrinkTime : Duration.ofSeconds(reference == null ? 4 : 10);
        Duration longest = shrinkTime == null && reference != null ? Duration.ofSeconds(30) : shrinking;
        Campaign.Finding finding =
                new Campaign(seed, runs, timeLimit, shrinking, longest).test(examiner(program, reference));
        return new Outcome(finding.report(), finding.input(), finding.answers());
    }

    private Examiner<?> examiner(Program program, @Nullable Program reference) {
        if (layout != null) {
            if (reference == null) {
                throw new IllegalArgumentException("a layout does not know the answers, so the test needs a reference");
            }
            return judgedBy(reference, new LayoutCases(layout.within(largest), seed), program);
        }
        SolverProvider exact = solver == null ? Solvers.load().named("auto") : solver;
        JudgeCases cases = new JudgeCases(Objects.requireNonNull(format), exact, largest, seed);
        return reference == null ? new Examiner<>(cases, cases, program) : judgedBy(reference, cases, program);
    }

    private <C> Examiner<C> judgedBy(Program reference, CaseRules<C> cases, Program program) {
        return new Examiner<>(
                cases,
                new ReferenceProgram<>(cases, reference, Comparators.max(timeLimit, LEAST_REFERENCE_TIME)),
                program);
    }

    /** What a test found. */
    public static final class Outcome {
        private final String report;
        private final byte @Nullable [] input;
        private final @Nullable String answers;

        private Outcome(String report, byte @Nullable [] input, @Nullable String answers) {
            this.report = report;
            this.input = input;
            this.answers = answers;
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
