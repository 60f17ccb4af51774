package dev.voxwend.stress;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.text.SafeText;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.search.Route;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Words a failure: the verdict, the input, both outputs and the right route. */
final class FailureReport {
    private static final int INPUT_LINES = 150;
    private static final int OUTPUT_LINES = 20;
    private static final int ERROR_LINES = 10;
    private static final int ROUTE_CELLS = 40;
    // The signals whose numbers are the same on Linux and macOS.
    private static final Map<Integer, String> SIGNALS = Map.of(
            4, "SIGILL, an illegal instruction",
            6, "SIGABRT, an abort",
            8, "SIGFPE, an arithmetic fault",
            9, "SIGKILL, often for using too much memory",
            11, "SIGSEGV, a bad memory access");

    private final JudgedRun run;
    private final boolean severalAnswers;
    private final StringBuilder text = new StringBuilder();

    FailureReport(JudgedRun run, boolean severalAnswers) {
        this.run = run;
        this.severalAnswers = severalAnswers;
    }

    String write(String input, Duration timeLimit, Optional<SlowestCase> slowest) {
        text.append(run.verdict().title() + ": " + cause(timeLimit) + "\n");
        slowest.ifPresent(this::addSlowest);
        addInput(input.lines().toList());
        int from = Math.max(0, run.rightLines() - OUTPUT_LINES / 2);
        addSection(severalAnswers ? "One right output" : "Expected output", run.expectedLines(), from, OUTPUT_LINES);
        addSection("Actual output", run.actualLines(), from, OUTPUT_LINES);
        List<String> errors = run.execution().errors().lines().toList();
        if (!errors.isEmpty()) {
            List<String> last = errors.subList(Math.max(0, errors.size() - ERROR_LINES), errors.size());
            addSection("End of standard error", last, 0, ERROR_LINES);
        }
        addRoute(slowest.map(SlowestCase::index).orElse(run.suspect()));
        return text.toString();
    }

    private void addSlowest(SlowestCase slowest) {
        Box size = slowest.alone().cases().get(0).problem().grid().bounds();
        text.append("Slowest of " + Wording.count(slowest.timed(), "case") + " run alone: case "
                + (slowest.index() + 1) + ", of size " + JudgeRules.sides(size) + ", "
                + (slowest.failsAlone() ? "fails after " : "takes ")
                + slowest.time().toMillis() + " ms\n");
    }

    private String cause(Duration timeLimit) {
        int status = run.execution().status();
        String signal = SIGNALS.get(status - 128);
        return switch (run.verdict()) {
            case CRASH -> "exit status " + status + (signal == null ? "" : " (" + signal + ")");
            case TIME_OUT -> "still running after " + timeLimit.toMillis() + " ms";
            case ENDLESS_OUTPUT ->
                "stopped after " + Wording.count(run.execution().output().length(), "character") + ", with "
                        + Wording.count(run.expectedLines().size(), "line") + " expected";
            default -> firstDifference();
        };
    }

    private String firstDifference() {
        int line = run.rightLines();
        if (severalAnswers) {
            return run.rightCases() == run.cases().size()
                    ? "line " + (line + 1) + " comes after the last answer"
                    : "the judge rejects the answer to case " + (run.suspect() + 1) + ", from line " + (line + 1);
        }
        List<String> expected = run.expectedLines();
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

    private void addInput(List<String> lines) {
        addSection("Input", lines, 0, INPUT_LINES);
        if (lines.size() > INPUT_LINES) {
            text.append("(--save DIR keeps all of it)\n");
        }
    }

    private void addSection(String title, List<String> lines, int from, int most) {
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
    }

    private void addRoute(int index) {
        TestCase suspect = run.cases().get(index);
        text.append("\nRoute").append(run.cases().size() == 1 ? "" : " of case " + (index + 1));
        text.append(suspect.route().map(FailureReport::describe).orElse(": none"))
                .append('\n');
    }

    private static String describe(Route route) {
        List<Cell> cells = route.cells();
        String shown = cells.size() <= ROUTE_CELLS
                ? join(cells)
                : join(cells.subList(0, ROUTE_CELLS / 2)) + " -> ... -> "
                        + join(cells.subList(cells.size() - ROUTE_CELLS / 2, cells.size()));
        return " (" + Wording.count(route.steps(), "step") + "; column,row,level from 0):\n" + shown;
    }

    private static String join(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(Collectors.joining(" -> "));
    }
}
