package dev.voxwend.stress;

import com.google.common.base.CharMatcher;
import dev.voxwend.format.Judge;
import dev.voxwend.stress.run.Execution;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;

/**
 * One run of the program on a file of cases, with its output checked by the judge: line ends and trailing blanks aside.
 *
 * @param actualLines the program's output
 * @param rightCases how many cases were answered rightly before the first that was not
 * @param rightLines how many lines of the output those took
 */
record JudgedRun(List<TestCase> cases, Execution execution, List<String> actualLines, int rightCases, int rightLines) {
    private static final CharMatcher BLANK = CharMatcher.anyOf(" \t\r\n");

    static JudgedRun of(Judge judge, List<TestCase> cases, Execution execution) {
        List<String> actual =
                trimmed(BLANK.trimTrailingFrom(execution.output()).lines().toList());
        ListIterator<String> output = actual.listIterator();
        int rightCases = 0;
        int rightLines = 0;
        while (rightCases < cases.size() && accepts(judge, cases.get(rightCases), output)) {
            rightCases++;
            rightLines = output.nextIndex();
        }
        return new JudgedRun(List.copyOf(cases), execution, actual, rightCases, rightLines);
    }

    private static boolean accepts(Judge judge, TestCase asked, Iterator<String> output) {
        try {
            return judge.accepts(asked.problem(), trimmed(asked.answer()), output);
        } catch (NoSuchElementException | IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            return false;
        }
    }

    private static List<String> trimmed(List<String> lines) {
        return lines.stream().map(BLANK::trimTrailingFrom).toList();
    }

    List<String> expectedLines() {
        return trimmed(TestCase.answers(cases));
    }

    Verdict verdict() {
        boolean right = rightCases == cases.size() && rightLines == actualLines.size();
        return switch (execution.ending()) {
            case OUT_OF_TIME -> Verdict.TIME_OUT;
            // A slow program is also still printing when its time is up, but no more than it should.
            case KEPT_PRINTING -> hasPrintedTooMuch() ? Verdict.ENDLESS_OUTPUT : Verdict.TIME_OUT;
            case EXITED -> execution.status() != 0 ? Verdict.CRASH : right ? Verdict.ACCEPTED : Verdict.WRONG_ANSWER;
        };
    }

    private boolean hasPrintedTooMuch() {
        return execution.output().length()
                > 2 * String.join("\r\n", expectedLines()).length() + 2;
    }

    /** Returns whether the program had to be stopped, which may be for no other reason than a short time limit. */
    boolean wasStopped() {
        return execution.ending() != Execution.Ending.EXITED;
    }

    /** Returns the index of the first case that was not answered rightly, or else of the last. */
    int suspect() {
        return Math.min(rightCases, cases.size() - 1);
    }
}
