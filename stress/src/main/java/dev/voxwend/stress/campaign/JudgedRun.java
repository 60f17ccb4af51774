package dev.voxwend.stress.campaign;

import dev.voxwend.stress.run.Execution;
import java.util.List;

/**
 * One run of the program on a file of cases, with its output marked.
 *
 * @param actualLines the program's output, without trailing blanks
 */
public record JudgedRun<C>(List<C> cases, Execution execution, List<String> actualLines, Marking marking) {
    /** Returns what a judge would say. Where the right output is not known, any output is accepted. */
    public Verdict verdict() {
        boolean right = marking.gap() != null
                || (marking.rightCases() == cases.size() && marking.rightLines() == actualLines.size());
        return switch (execution.ending()) {
            case OUT_OF_TIME -> Verdict.TIME_OUT;
            // A program that is merely slow is also still printing when its time is up, but no more than it should.
            case KEPT_PRINTING -> hasPrintedTooMuch() ? Verdict.ENDLESS_OUTPUT : Verdict.TIME_OUT;
            case EXITED -> execution.status() != 0 ? Verdict.CRASH : right ? Verdict.ACCEPTED : Verdict.WRONG_ANSWER;
        };
    }

    private boolean hasPrintedTooMuch() {
        long fair = marking.gap() == null
                ? 2L * String.join("\r\n", marking.expected()).length() + 2
                : 4 << 20;
        return execution.output().length() > fair;
    }

    /** Returns whether the program had to be stopped, which may be for no other reason than a short time limit. */
    boolean wasStopped() {
        return execution.ending() != Execution.Ending.EXITED;
    }

    /** Returns the index of the first case that was not answered rightly, or else of the last. */
    int suspect() {
        return marking.gap() != null ? cases.size() - 1 : Math.min(marking.rightCases(), cases.size() - 1);
    }
}
