package dev.voxwend.stress.campaign;

import com.google.common.collect.Comparators;
import dev.voxwend.internal.text.Wording;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;

/** Counts the runs that a program has passed, and among them those whose answers nobody checked. */
final class Tally {
    private final Map<String, LongSummaryStatistics> uncheckedByReason = new LinkedHashMap<>();
    private int runs;
    private long cases;
    private Duration quickest = Duration.ZERO;
    private Duration slowest = Duration.ZERO;

    void add(JudgedRun<?> run, long cellsOfLargestCase) {
        Duration time = run.execution().time();
        quickest = runs++ == 0 ? time : Comparators.min(quickest, time);
        slowest = Comparators.max(slowest, time);
        cases += run.cases().size();
        Marking.Gap gap = run.marking().gap();
        if (gap != null) {
            uncheckedByReason
                    .computeIfAbsent(
                            gap.crashed() ? gap.words() : "ran out of time", words -> new LongSummaryStatistics())
                    .accept(cellsOfLargestCase);
        }
    }

    int runs() {
        return runs;
    }

    /** Returns the time of the quickest run, which is about what the program needs to start, or zero before any. */
    Duration quickest() {
        return quickest;
    }

    String report() {
        StringBuilder text = new StringBuilder("Accepted: " + Wording.count(cases, "case") + " in "
                + Wording.count(runs, "run") + "; the slowest run took " + slowest.toMillis() + " ms\n");
        uncheckedByReason.forEach(
                (reason, sizes) -> text.append(Wording.count(sizes.getCount(), "run") + " with a grid of "
                        + Wording.count(sizes.getMin(), "cell")
                        + " or more tested only for crashes and time-outs: the reference "
                        + reason + "\n"));
        return text.toString();
    }
}
