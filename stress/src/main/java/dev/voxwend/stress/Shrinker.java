package dev.voxwend.stress;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Axis;
import dev.voxwend.stress.Sketch.Cut;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Makes one failing file smaller for as long as it stays valid and still fails, in any way. It is greedy, after the
 * manner of delta debugging (Zeller and Hildebrandt, 2002).
 *
 * <p>Waiting out every time-out would use up the budget in two or three tries. So tries get a fraction of the time
 * limit. Afterwards, the files that only ran out of that are bisected for the smallest that fails with the whole.
 */
final class Shrinker {
    private static final int HASTE = 20;
    private static final int MOST_FULL_WAITS = 2;

    private final Examiner examiner;
    private final Duration timeLimit;
    private final Duration budget;
    private final Stopwatch clock = Stopwatch.createStarted();
    private final Set<List<Problem>> tried = new HashSet<>();
    /** Every file that was adopted, from the original to the smallest. */
    private final List<JudgedRun> history = new ArrayList<>();

    private final boolean keepsValid;
    private final Duration hastyLimit;
    private JudgedRun best;
    private boolean cutShort;

    /** Takes the time of the program's quickest run so far, or zero, as the time it needs to start. */
    Shrinker(Examiner examiner, JudgedRun failure, Duration timeLimit, Duration startUp, Duration budget)
            throws IOException {
        this.examiner = examiner;
        this.timeLimit = timeLimit;
        this.budget = budget;
        history.add(failure);
        this.best = failure;
        // A user may have asked for grids past the judge's limits.
        this.keepsValid = examiner.isValid(failure.cases());
        Duration needed = failure.wasStopped() ? startUp : failure.execution().time();
        this.hastyLimit = Comparators.min(timeLimit, timeLimit.dividedBy(HASTE).plus(needed.multipliedBy(3)));
    }

    JudgedRun shrink() throws IOException {
        dropCases();
        JudgedRun before;
        do {
            before = best;
            shrinkCases();
            dropCases();
        } while (!best.equals(before));
        return best.wasStopped() ? smallestThatFailsInFull() : best;
    }

    /** Tries the smallest first, because an endless loop is as endless there. */
    private JudgedRun smallestThatFailsInFull() throws IOException {
        JudgedRun certain = history.get(0);
        int fails = 0;
        int passes = history.size();
        int waits = 0;
        for (int next = passes - 1; next > fails && waits < MOST_FULL_WAITS; next = (fails + passes) / 2) {
            JudgedRun run = examiner.examine(history.get(next).cases(), timeLimit);
            if (run.verdict() == Verdict.ACCEPTED) {
                passes = next;
            } else {
                certain = run;
                fails = next;
                waits++;
            }
        }
        return certain;
    }

    /** Returns whether the budget ran out while there was still something to try. */
    boolean wasCutShort() {
        return cutShort;
    }

    private void dropCases() throws IOException {
        // The first wrong line points at the case to blame, which may need those before it.
        int suspect = best.suspect();
        List<TestCase> all = best.cases();
        for (int from : new int[] {suspect, Math.max(0, suspect - 1), 0}) {
            if (suspect + 1 - from < all.size() && adoptIfFailing(all.subList(from, suspect + 1))) {
                break;
            }
        }
        List<Cut> runs = Reductions.runs(best.cases().size());
        for (int i = 0; i < runs.size() && hasTime(); i++) {
            List<TestCase> rest = new ArrayList<>(best.cases());
            rest.subList(runs.get(i).from(), runs.get(i).from() + runs.get(i).count())
                    .clear();
            if (adoptIfFailing(rest)) {
                runs = Reductions.runs(rest.size());
                i = -1;
            }
        }
    }

    private void shrinkCases() throws IOException {
        List<Function<TestCase, List<Supplier<Sketch>>>> passes = new ArrayList<>();
        if (examiner.judge().needsCubes()) {
            passes.add(posed -> Reductions.smallerCubes(posed.sketch()));
        } else {
            for (Axis axis : List.of(Axis.Z, Axis.Y, Axis.X)) {
                passes.add(posed -> Reductions.fewerSlices(posed.sketch(), axis));
            }
        }
        passes.add(Reductions::shorterRoutes);
        passes.add(posed -> Reductions.fewerWalls(posed.sketch()));
        for (Function<TestCase, List<Supplier<Sketch>>> pass : passes) {
            for (int index = best.cases().size() - 1; index >= 0; index--) {
                apply(pass, index);
            }
        }
    }

    private void apply(Function<TestCase, List<Supplier<Sketch>>> pass, int index) throws IOException {
        List<Supplier<Sketch>> edits = pass.apply(best.cases().get(index));
        for (int i = 0; i < edits.size() && hasTime(); i++) {
            List<TestCase> cases = new ArrayList<>(best.cases());
            TestCase old = cases.get(index);
            Optional<TestCase> edited = examiner.pose(edits.get(i).get(), old.seed())
                    .filter(posed -> !posed.problem().equals(old.problem()));
            if (edited.isPresent()) {
                cases.set(index, edited.get());
                if (adoptIfFailing(cases)) {
                    edits = pass.apply(edited.get());
                    // Another edit has moved into this place.
                    i--;
                }
            }
        }
    }

    private boolean adoptIfFailing(List<TestCase> cases) throws IOException {
        if (!hasTime()
                || !tried.add(cases.stream().map(TestCase::problem).toList())
                || (keepsValid && !examiner.isValid(cases))) {
            return false;
        }
        JudgedRun run = examiner.examine(cases, hastyLimit);
        // A certain failure is never given up for one that may only be haste.
        if (run.verdict() == Verdict.ACCEPTED || (run.wasStopped() && !best.wasStopped())) {
            return false;
        }
        best = run;
        history.add(run);
        return true;
    }

    private boolean hasTime() {
        cutShort = clock.elapsed().compareTo(budget) >= 0;
        return !cutShort && !examiner.isStuck();
    }
}
