package dev.voxwend.stress.campaign;

import com.google.common.primitives.Ints;
import dev.voxwend.stress.run.Execution;
import dev.voxwend.stress.run.Program;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Tries one program on files of one problem. */
public record Examiner<C>(CaseRules<C> rules, AnswerKey<C> key, Program program) {
    private static final int SPARE_OUTPUT_BYTES = 4 << 20;
    // Room for a long number in the output for each cell of the input.
    private static final int OUTPUT_BYTES_PER_INPUT_BYTE = 16;

    /** Runs the program on a file and marks its output. */
    public JudgedRun<C> examine(List<C> cases, Duration timeLimit) throws IOException {
        byte[] input = rules.input(cases);
        long room = Math.max(2 * key.answerLength(cases), (long) OUTPUT_BYTES_PER_INPUT_BYTE * input.length);
        Execution execution = program.run(input, timeLimit, Ints.saturatedCast(SPARE_OUTPUT_BYTES + room));
        List<String> output = Marking.linesOf(execution.output());
        Marking marking =
                isReferenceSkipped(execution) ? Marking.unknown(false, "was not run") : key.mark(cases, input, output);
        return new JudgedRun<>(List.copyOf(cases), execution, output, marking);
    }

    /** Returns the run with its right output, which a crash or a time-out did not need for its verdict. */
    JudgedRun<C> withAnswers(JudgedRun<C> run) throws IOException {
        return isReferenceSkipped(run.execution())
                ? new JudgedRun<>(
                        run.cases(),
                        run.execution(),
                        run.actualLines(),
                        key.mark(run.cases(), rules.input(run.cases()), run.actualLines()))
                : run;
    }

    private boolean isReferenceSkipped(Execution execution) {
        return key.program().isPresent()
                && (execution.ending() == Execution.Ending.OUT_OF_TIME || execution.status() != 0);
    }
}
