package dev.voxwend.stress;

import static dev.voxwend.internal.text.Wording.count;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.grid.Box;
import dev.voxwend.search.SolverProvider;
import dev.voxwend.stress.Stress.Outcome;
import dev.voxwend.stress.run.Program;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Runs a program on one file after another until it has passed enough, or shrinks the first file that it fails.
 *
 * @param runs how many files to try. If empty, the 40 essential ones, and up to 200 while four seconds have not passed
 */
record Campaign(
        FormatProvider format,
        SolverProvider solver,
        Box largest,
        long seed,
        OptionalInt runs,
        Duration timeLimit,
        Duration shrinkTime) {
    private static final int USUAL_RUNS = 200;
    private static final Duration USUAL_TIME = Duration.ofSeconds(4);

    Outcome test(Program program) throws IOException {
        Examiner examiner = new Examiner(format, solver, program);
        Schedule schedule = new Schedule(examiner, largest, seed);
        Stopwatch clock = Stopwatch.createStarted();
        int done = 0;
        long cases = 0;
        Duration quickest = Duration.ZERO;
        Duration slowest = Duration.ZERO;
        while (done < runs.orElse(clock.elapsed().compareTo(USUAL_TIME) < 0 ? USUAL_RUNS : Schedule.ESSENTIAL_FILES)) {
            done++;
            JudgedRun run = examiner.examine(schedule.nextFile(), timeLimit);
            if (run.verdict() != Verdict.ACCEPTED) {
                return shrink(examiner, run, done, quickest);
            }
            Duration time = run.execution().time();
            cases += run.cases().size();
            quickest = done == 1 ? time : Comparators.min(quickest, time);
            slowest = Comparators.max(slowest, time);
        }
        return Outcome.accepted("Accepted: " + count(cases, "case") + " in " + count(done, "run")
                + "; the slowest run took " + slowest.toMillis() + " ms\nSeed: " + seed);
    }

    private Outcome shrink(Examiner examiner, JudgedRun failure, int run, Duration startUp) throws IOException {
        Optional<SlowestCase> slowest = slowestCase(examiner, failure);
        JudgedRun first =
                slowest.filter(SlowestCase::failsAlone).map(SlowestCase::alone).orElse(failure);
        Shrinker shrinker = new Shrinker(examiner, first, timeLimit, startUp, shrinkTime);
        JudgedRun smallest = shrinker.shrink();
        if (!smallest.equals(failure)) {
            slowest = slowestCase(examiner, smallest);
        }
        byte[] input = examiner.input(smallest.cases());
        String report = new FailureReport(smallest, examiner.hasChecker())
                        .write(new String(input, StandardCharsets.UTF_8), timeLimit, slowest)
                + "\nSeed: " + seed + "; failed on run " + run + "; shrunk from " + size(failure.cases()) + " to "
                + size(smallest.cases())
                + (shrinker.wasCutShort() ? "\nA longer --shrink-time may make it smaller." : "");
        return new Outcome(report, input, String.join("\n", TestCase.answers(smallest.cases())) + "\n");
    }

    private Optional<SlowestCase> slowestCase(Examiner examiner, JudgedRun run) throws IOException {
        return run.verdict() == Verdict.TIME_OUT && run.cases().size() > 1
                ? SlowestCase.among(run.cases(), examiner, timeLimit, shrinkTime)
                : Optional.empty();
    }

    private static String size(List<TestCase> cases) {
        long cells = cases.stream().mapToLong(TestCase::cellCount).sum();
        return count(cases.size(), "case") + " (" + count(cells, "cell") + ")";
    }
}
