package dev.voxwend.stress.campaign;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import dev.voxwend.format.FormatException;
import dev.voxwend.internal.text.Wording;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program on one file after another until it has passed enough, or shrinks the first file that it fails.
 *
 * @param runs how many files to try. If empty, the essential ones, and up to five times as many while time is left
 * @param longestShrinkTime how far the time for shrinking is stretched for programs that are slow to start
 */
public record Campaign(
        long seed, OptionalInt runs, Duration timeLimit, Duration shrinkTime, Duration longestShrinkTime) {
    private static final Duration USUAL_TIME = Duration.ofSeconds(4);
    private static final int MOST_RUNS_PER_ESSENTIAL_RUN = 5;
    private static final int USUAL_SHRINKING_RUNS = 200;
    // No stack or array is too small for a grid like this, so a reference that crashes on one is simply broken.
    private static final long CELLS_OF_A_SMALL_CASE = 100;

    /**
     * What to tell the user.
     *
     * @param input the smallest file that fails, or null if none does
     * @param answers its right output, or null if that is not known
     */
    @SuppressWarnings("ArrayRecordComponent") // It only carries the bytes to the caller, and is never compared.
    public record Finding(
            String report,
            byte @Nullable [] input,
            @Nullable String answers) {}

    /** Tests a program, or throws a {@link FormatException} if the reference is not fit to judge it. */
    public <C> Finding test(Examiner<C> examiner) throws IOException {
        CaseRules<C> rules = examiner.rules();
        Stopwatch clock = Stopwatch.createStarted();
        Tally tally = new Tally();
        while (tally.runs() < wantedRuns(rules.essentialFiles(), clock)) {
            JudgedRun<C> run = examiner.examine(rules.nextFile(), timeLimit);
            if (run.verdict() != Verdict.ACCEPTED) {
                Duration needed = clock.elapsed().dividedBy(tally.runs() + 1L).multipliedBy(USUAL_SHRINKING_RUNS);
                return shrink(
                        examiner, run, tally, Comparators.max(shrinkTime, Comparators.min(needed, longestShrinkTime)));
            }
            Marking.Gap gap = run.marking().gap();
            long largest = rules.mostCells(run.cases());
            if (gap != null && (tally.runs() == 0 || (gap.crashed() && largest <= CELLS_OF_A_SMALL_CASE))) {
                throw blameReference(examiner, run.cases(), gap, tally);
            }
            tally.add(run, largest);
        }
        return new Finding(tally.report() + "Seed: " + seed, null, null);
    }

    private int wantedRuns(int essential, Stopwatch clock) {
        return runs.orElse(
                clock.elapsed().compareTo(USUAL_TIME) < 0 ? MOST_RUNS_PER_ESSENTIAL_RUN * essential : essential);
    }

    /** Puts the reference in the program's place, so that the user gets a small input on which to mend it. */
    private <C> FormatException blameReference(Examiner<C> examiner, List<C> cases, Marking.Gap gap, Tally tally)
            throws IOException {
        Examiner<C> alone = new Examiner<>(
                examiner.rules(),
                (file, input, output) -> Marking.unknown(false, ""),
                examiner.key().program().orElseThrow());
        JudgedRun<C> run = gap.crashed() ? alone.examine(cases, timeLimit) : null;
        if (run != null && run.verdict() == Verdict.CRASH) {
            run = new Shrinker<>(alone, run, timeLimit, tally.quickest(), shrinkTime).shrink();
        }
        String input = new String(examiner.rules().input(run == null ? cases : run.cases()), StandardCharsets.UTF_8);
        return new FormatException("the reference " + gap.words() + ", so it cannot judge the program."
                + " Check it, and that the problem allows input like this.\n"
                + FailureReport.inputAndErrors(
                                input, run == null ? "" : run.execution().errors())
                        .stripTrailing());
    }

    private <C> Finding shrink(Examiner<C> examiner, JudgedRun<C> failure, Tally tally, Duration budget)
            throws IOException {
        Optional<SlowestCase<C>> slowest = slowestCase(examiner, failure);
        JudgedRun<C> first =
                slowest.filter(SlowestCase::failsAlone).map(SlowestCase::alone).orElse(failure);
        Shrinker<C> shrinker = new Shrinker<>(examiner, first, timeLimit, tally.quickest(), budget);
        JudgedRun<C> smallest = shrinker.shrink();
        if (!smallest.equals(failure)) {
            slowest = slowestCase(examiner, smallest);
        }
        smallest = examiner.withAnswers(smallest);
        CaseRules<C> rules = examiner.rules();
        Marking.Gap gap = smallest.marking().gap();
        if (gap != null && gap.crashed() && rules.mostCells(smallest.cases()) <= CELLS_OF_A_SMALL_CASE) {
            // Both programs fail on it, so the input is more likely at fault than either.
            throw blameReference(examiner, smallest.cases(), gap, tally);
        }
        byte[] input = rules.input(smallest.cases());
        String report = new FailureReport<>(examiner, smallest)
                        .write(new String(input, StandardCharsets.UTF_8), timeLimit, slowest)
                + "\nSeed: " + seed + "; failed on run " + (tally.runs() + 1) + "; shrunk from "
                + size(rules, failure.cases()) + " to " + size(rules, smallest.cases())
                + (shrinker.wasCutShort() ? "\nA longer --shrink-time may make it smaller." : "");
        Marking marking = smallest.marking();
        return new Finding(report, input, marking.gap() == null ? String.join("\n", marking.expected()) + "\n" : null);
    }

    private <C> Optional<SlowestCase<C>> slowestCase(Examiner<C> examiner, JudgedRun<C> run) throws IOException {
        return run.verdict() == Verdict.TIME_OUT && run.cases().size() > 1
                ? SlowestCase.among(run.cases(), examiner, timeLimit, shrinkTime)
                : Optional.empty();
    }

    private static <C> String size(CaseRules<C> rules, List<C> cases) {
        return Wording.count(cases.size(), "case") + " (" + Wording.count(rules.cells(cases), "cell") + ")";
    }
}
