package dev.voxwend.stress.campaign;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import dev.voxwend.stress.campaign.CaseRules.Pass;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Makes one failing file smaller for as long as it stays valid and still fails, in any way. It is greedy, after the
 * manner of delta debugging (Zeller and Hildebrandt, 2002).
 *
 * <p>A program that hangs would use up the time for shrinking in two or three tries, if each waited for the whole time
 * limit. So a try is given only a small part of the limit. A file that runs out of that may merely be slowish, so at the
 * end a binary search through the files adopted finds the smallest that also fails with the whole limit.
 */
public final class Shrinker<C> {
    private static final int HASTE = 20;
    private static final int MOST_FULL_WAITS = 2;

    private final Examiner<C> examiner;
    private final Duration timeLimit;
    private final Duration budget;
    private final Stopwatch clock = Stopwatch.createStarted();
    private final Set<HashCode> tried = new HashSet<>();
    /** Every file that was adopted, from the original to the smallest. */
    private final List<JudgedRun<C>> history = new ArrayList<>();

    private final boolean keepsValid;
    private final Duration hastyLimit;
    private JudgedRun<C> best;
    private boolean cutShort;

    /** Takes the time of the program's quickest run so far, or zero, as the time it needs to start. */
    public Shrinker(Examiner<C> examiner, JudgedRun<C> failure, Duration timeLimit, Duration startUp, Duration budget)
            throws IOException {
        this.examiner = examiner;
        this.timeLimit = timeLimit;
        this.budget = budget;
        history.add(failure);
        this.best = failure;
        // A file that is invalid from the start, because the user asked for grids past the limits, may stay so.
        this.keepsValid = examiner.rules().isValid(failure.cases());
        Duration needed = failure.wasStopped() ? startUp : failure.execution().time();
        this.hastyLimit = Comparators.min(timeLimit, timeLimit.dividedBy(HASTE).plus(needed.multipliedBy(3)));
    }

    /** Returns the run of the smallest file found. */
    public JudgedRun<C> shrink() throws IOException {
        dropCases();
        JudgedRun<C> before;
        do {
            before = best;
            apply(examiner.rules().passes());
            dropCases();
            if (best.equals(before)) {
                apply(examiner.rules().lastResorts());
            }
        } while (!best.equals(before));
        return best.wasStopped() ? smallestThatFailsInFull() : best;
    }

    /** Tries the smallest first, because an endless loop is as endless there. */
    private JudgedRun<C> smallestThatFailsInFull() throws IOException {
        JudgedRun<C> certain = history.get(0);
        int fails = 0;
        int passes = history.size();
        int waits = 0;
        for (int next = passes - 1; next > fails && waits < MOST_FULL_WAITS; next = (fails + passes) / 2) {
            JudgedRun<C> run = examiner.examine(history.get(next).cases(), timeLimit);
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
        List<C> all = best.cases();
        for (int from : new int[] {suspect, Math.max(0, suspect - 1), 0}) {
            if (suspect + 1 - from < all.size() && adoptIfFailing(all.subList(from, suspect + 1))) {
                break;
            }
        }
        List<Cut> runs = Cut.runs(best.cases().size());
        for (int i = 0; i < runs.size() && hasTime(); i++) {
            List<C> rest = new ArrayList<>(best.cases());
            rest.subList(runs.get(i).from(), runs.get(i).from() + runs.get(i).count())
                    .clear();
            if (adoptIfFailing(rest)) {
                runs = Cut.runs(rest.size());
                i = -1;
            }
        }
    }

    private void apply(List<Pass<C>> passes) throws IOException {
        for (Pass<C> pass : passes) {
            for (int index = best.cases().size() - 1; index >= 0; index--) {
                apply(pass, index);
            }
        }
    }

    private void apply(Pass<C> pass, int index) throws IOException {
        List<Supplier<Optional<C>>> edits = pass.edits(best.cases().get(index));
        for (int i = 0; i < edits.size() && hasTime(); i++) {
            List<C> cases = new ArrayList<>(best.cases());
            Optional<C> edited = edits.get(i).get();
            if (edited.isPresent()) {
                cases.set(index, edited.get());
                if (adoptIfFailing(cases)) {
                    edits = pass.edits(edited.get());
                    // The list is new, and the edit that is now at this index has not been tried.
                    i--;
                }
            }
        }
    }

    private boolean adoptIfFailing(List<C> cases) throws IOException {
        if (!hasTime()
                || !tried.add(Hashing.murmur3_128().hashBytes(examiner.rules().input(cases)))
                || (keepsValid && !examiner.rules().isValid(cases))) {
            return false;
        }
        JudgedRun<C> run = examiner.examine(cases, hastyLimit);
        // A wrong answer or a crash is never traded for a time-out, which may be owed to the short limit alone.
        if (run.verdict() == Verdict.ACCEPTED || (run.wasStopped() && !best.wasStopped())) {
            return false;
        }
        best = run;
        history.add(run);
        return true;
    }

    private boolean hasTime() {
        cutShort = clock.elapsed().compareTo(budget) >= 0;
        return !cutShort && !examiner.program().isStuck();
    }
}
