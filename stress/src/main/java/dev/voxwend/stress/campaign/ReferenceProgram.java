package dev.voxwend.stress.campaign;

import dev.voxwend.format.FormatException;
import dev.voxwend.stress.run.Execution;
import dev.voxwend.stress.run.Program;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Takes the right answers from the user's own program. That is often a slow one, so a file that it cannot answer is no
 * error here: its marking has a gap.
 */
public final class ReferenceProgram<C> implements AnswerKey<C> {
    private static final int MOST_OUTPUT_BYTES = 256 << 20;
    // One time-out may be owed to a grid's shape. After two, a file that is no smaller than either is not worth the
    // wait.
    private static final int TIME_OUTS_TO_GIVE_UP = 2;

    private final CaseRules<C> rules;
    private final Program program;
    private final Duration timeLimit;
    private final List<Bulk> tooSlow = new ArrayList<>();

    private record Bulk(long largestCase, long allCases) {
        boolean isWithin(Bulk other) {
            return largestCase <= other.largestCase && allCases <= other.allCases;
        }
    }

    /** Allows the program so much time for each file. */
    public ReferenceProgram(CaseRules<C> rules, Program program, Duration timeLimit) {
        this.rules = rules;
        this.program = program;
        this.timeLimit = timeLimit;
    }

    /** Returns a reference's output for one input, or throws if it does not end well in time. */
    public static String answers(Program program, byte[] input, Duration timeLimit) throws IOException {
        Execution run = program.run(input, timeLimit, MOST_OUTPUT_BYTES);
        if (run.ending() != Execution.Ending.EXITED || run.status() != 0) {
            throw new FormatException("the reference " + trouble(run, timeLimit));
        }
        return run.output();
    }

    @Override
    public Optional<Program> program() {
        return Optional.of(program);
    }

    @Override
    public Marking mark(List<C> cases, byte[] input, List<String> output) throws IOException {
        Bulk bulk = new Bulk(rules.mostCells(cases), rules.cells(cases));
        if (program.isStuck()
                || tooSlow.stream().filter(slow -> slow.isWithin(bulk)).count() >= TIME_OUTS_TO_GIVE_UP) {
            return Marking.unknown(false, "was not run, after running out of time on earlier files");
        }
        Execution run = program.run(input, timeLimit, MOST_OUTPUT_BYTES);
        if (run.ending() != Execution.Ending.EXITED) {
            tooSlow.add(bulk);
            return Marking.unknown(false, trouble(run, timeLimit));
        }
        if (run.status() != 0) {
            return Marking.unknown(true, trouble(run, timeLimit));
        }
        List<String> expected = Marking.linesOf(run.output());
        int same = 0;
        while (same < Math.min(expected.size(), output.size())
                && expected.get(same).equals(output.get(same))) {
            same++;
        }
        // Nothing says where one case's answer ends. Equal shares of the lines are a good enough guess to shrink by.
        int rightCases = same == expected.size() ? cases.size() : (int) ((long) same * cases.size() / expected.size());
        return new Marking(expected, rightCases, same, null);
    }

    private static String trouble(Execution run, Duration timeLimit) {
        return run.ending() == Execution.Ending.EXITED
                ? "crashed with " + FailureReport.exit(run.status())
                : "ran out of time after " + timeLimit.toMillis() + " ms";
    }
}
