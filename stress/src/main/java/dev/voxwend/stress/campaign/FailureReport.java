package dev.voxwend.stress.campaign;

import dev.voxwend.grid.Box;
import dev.voxwend.internal.text.SafeText;
import dev.voxwend.internal.text.Wording;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Words a failure: the verdict, the input, both outputs and the right route. */
final class FailureReport<C> {
    private static final int INPUT_LINES = 150;
    private static final int OUTPUT_LINES = 20;
    private static final int ERROR_LINES = 10;
    // The signals whose numbers are the same on Linux and macOS.
    private static final Map<Integer, String> SIGNALS = Map.of(
            4, "SIGILL, an illegal instruction",
            6, "SIGABRT, an abort",
            8, "SIGFPE, an arithmetic fault",
            9, "SIGKILL, often for using too much memory",
            11, "SIGSEGV, a bad memory access");

    private final Examiner<C> examiner;
    private final JudgedRun<C> run;
    private final Marking marking;
    private final boolean severalAnswers;
    private final StringBuilder text = new StringBuilder();

    FailureReport(Examiner<C> examiner, JudgedRun<C> run) {
        this.examiner = examiner;
        this.run = run;
        this.marking = run.marking();
        this.severalAnswers = examiner.key().hasSeveralAnswers();
    }

    String write(String input, Duration timeLimit, Optional<SlowestCase<C>> slowest) {
        text.append(run.verdict().title() + ": " + cause(timeLimit) + "\n");
        slowest.ifPresent(this::addSlowest);
        text.append(section("Input", input.lines().toList(), 0, INPUT_LINES));
        if (input.lines().count() > INPUT_LINES) {
            text.append("(--save DIR keeps all of it)\n");
        }
        int from = Math.max(0, marking.rightLines() - OUTPUT_LINES / 2);
        Marking.Gap gap = marking.gap();
        text.append(
                gap != null
                        ? "\nExpected output: not known; the reference " + gap.words() + "\n"
                        : section(
                                severalAnswers ? "One right output" : "Expected output",
                                marking.expected(),
                                from,
                                OUTPUT_LINES));
        text.append(section("Actual output", run.actualLines(), from, OUTPUT_LINES));
        text.append(errorSection(run.execution().errors()));
        int suspect = slowest.map(SlowestCase::index).orElse(run.suspect());
        String which = run.cases().size() == 1 ? "" : " of case " + (suspect + 1);
        examiner.key()
                .route(run.cases().get(suspect))
                .ifPresent(route -> text.append("\nRoute" + which + route + "\n"));
        return text.toString();
    }

    static String inputAndErrors(String input, String errors) {
        return section("Input", input.lines().toList(), 0, INPUT_LINES) + errorSection(errors);
    }

    static String exit(int status) {
        String signal = SIGNALS.get(status - 128);
        return "exit status " + status + (signal == null ? "" : " (" + signal + ")");
    }

    private void addSlowest(SlowestCase<C> slowest) {
        Box size = examiner.rules().size(slowest.alone().cases().get(0));
        text.append("Slowest of " + Wording.count(slowest.timed(), "case") + " run alone: case "
                + (slowest.index() + 1) + ", of size " + size.sizeX() + "," + size.sizeY() + "," + size.sizeZ() + ", "
                + (slowest.failsAlone() ? "fails after " : "takes ")
                + slowest.time().toMillis() + " ms\n");
    }

    private String cause(Duration timeLimit) {
        return switch (run.verdict()) {
            case CRASH -> exit(run.execution().status());
            case TIME_OUT -> "still running after " + timeLimit.toMillis() + " ms";
            case ENDLESS_OUTPUT ->
                "stopped after " + Wording.count(run.execution().output().length(), "character")
                        + (marking.gap() != null
                                ? ""
                                : ", with " + Wording.count(marking.expected().size(), "line") + " expected");
            default -> firstDifference();
        };
    }

    private String firstDifference() {
        int line = marking.rightLines();
        if (severalAnswers) {
            return marking.rightCases() == run.cases().size()
                    ? "line " + (line + 1) + " comes after the last answer"
                    : "the judge rejects the answer to case " + (run.suspect() + 1) + ", from line " + (line + 1);
        }
        List<String> expected = marking.expected();
        while (line < Math.min(expected.size(), run.actualLines().size())
                && expected.get(line).equals(run.actualLines().get(line))) {
            line++;
        }
        return "line " + (line + 1) + " should be " + quote(expected, line, "the end of the output") + ", but is "
                + quote(run.actualLines(), line, "missing");
    }

    private static String quote(List<String> lines, int index, String otherwise) {
        return index < lines.size() ? '"' + SafeText.revealing(lines.get(index)) + '"' : otherwise;
    }

    private static String errorSection(String errors) {
        List<String> lines = errors.lines().toList();
        List<String> last = lines.subList(Math.max(0, lines.size() - ERROR_LINES), lines.size());
        return last.isEmpty() ? "" : section("End of standard error", last, 0, ERROR_LINES);
    }

    private static String section(String title, List<String> lines, int from, int most) {
        StringBuilder text = new StringBuilder();
        text.append('\n')
                .append(title)
                .append(from == 0 ? "" : ", from line " + (from + 1))
                .append(":\n");
        lines.stream()
                .skip(from)
                .limit(most)
                .forEach(line -> text.append(SafeText.revealing(line)).append('\n'));
        if (lines.size() <= from) {
            text.append("(nothing)\n");
        } else if (lines.size() > from + most) {
            text.append("(and ")
                    .append(Wording.count(lines.size() - from - most, "more line"))
                    .append(")\n");
        }
        return text.toString();
    }
}
