package dev.voxwend.stress.campaign;

import com.google.common.base.Stopwatch;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The case that takes longest when it is run alone. The output of a program that was stopped does not show
 * which case it was on, because its last answers are lost in its buffer.
 *
 * @param timed how many cases there was time to try
 */
record SlowestCase<C>(int index, JudgedRun<C> alone, int timed) {
    /** Tries the largest cases first, until one fails alone or the budget is spent. */
    static <C> Optional<SlowestCase<C>> among(List<C> cases, Examiner<C> examiner, Duration timeLimit, Duration budget)
            throws IOException {
        if (!examiner.rules().isValid(cases.subList(0, 1)) && examiner.rules().isValid(cases)) {
            return Optional.empty(); // The problem allows no file of one case.
        }
        Stopwatch clock = Stopwatch.createStarted();
        List<Integer> largestFirst = IntStream.range(0, cases.size())
                .boxed()
                .sorted(Comparator.comparingLong(
                        index -> -examiner.rules().size(cases.get(index)).cellCount()))
                .toList();
        SlowestCase<C> slowest = null;
        for (int timed = 1;
                timed <= cases.size()
                        && clock.elapsed().compareTo(budget) < 0
                        && !examiner.program().isStuck();
                timed++) {
            int index = largestFirst.get(timed - 1);
            SlowestCase<C> next =
                    new SlowestCase<>(index, examiner.examine(List.of(cases.get(index)), timeLimit), timed);
            if (next.failsAlone()) {
                return Optional.of(next);
            }
            slowest = slowest == null || next.time().compareTo(slowest.time()) > 0
                    ? next
                    : new SlowestCase<>(slowest.index, slowest.alone, timed);
        }
        return Optional.ofNullable(slowest);
    }

    boolean failsAlone() {
        return alone.verdict() != Verdict.ACCEPTED;
    }

    Duration time() {
        return alone.execution().time();
    }
}
