package dev.voxwend.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.Formats;
import dev.voxwend.generate.Maze;
import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.search.Solvers;
import dev.voxwend.stress.campaign.Examiner;
import dev.voxwend.stress.campaign.JudgedRun;
import dev.voxwend.stress.campaign.Shrinker;
import dev.voxwend.stress.campaign.Verdict;
import dev.voxwend.stress.judge.JudgeCases;
import dev.voxwend.stress.judge.Sketch;
import dev.voxwend.stress.judge.TestCase;
import dev.voxwend.stress.run.Execution;
import dev.voxwend.stress.run.Execution.Ending;
import dev.voxwend.stress.run.Program;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    private static final Duration LIMIT = Duration.ofSeconds(2);
    private static final Duration AMPLE = Duration.ofMinutes(1);

    /** Starts from large mazes, with none of the tiny cases that a schedule would offer first. */
    private static JudgedRun<TestCase> shrunk(String format, Program program, long seed) throws IOException {
        JudgeCases rules =
                new JudgeCases(Formats.load().named(format), Solvers.load().named("auto"), Box.sized(10, 10, 10), seed);
        Examiner<TestCase> examiner = new Examiner<>(rules, rules, program);
        List<TestCase> cases = LongStream.range(8 * seed, 8 * seed + 8)
                .mapToObj(each -> {
                    Maze maze = Mazes.perfect(Box.sized(10, 10, 10), each);
                    return rules.pose(new Sketch(maze.grid(), maze.start(), maze.goal()), each)
                            .orElseThrow();
                })
                .toList();
        JudgedRun<TestCase> failure = examiner.examine(cases, LIMIT);
        assertThat(failure.verdict()).isNotEqualTo(Verdict.ACCEPTED);
        JudgedRun<TestCase> smallest = new Shrinker<>(examiner, failure, LIMIT, Duration.ZERO, AMPLE).shrink();
        assertThat(rules.isValid(smallest.cases())).isTrue();
        assertThat(examiner.examine(smallest.cases(), LIMIT).verdict())
                .isEqualTo(smallest.verdict())
                .isNotEqualTo(Verdict.ACCEPTED);
        return smallest;
    }

    private static List<Long> cells(JudgedRun<TestCase> run) {
        return run.cases().stream().map(TestCase::cellCount).toList();
    }

    @Test
    void aMissingDirectionShrinksToTwoCellsOrTheSmallestCubeWithAMove() throws IOException {
        for (Fault fault : Fault.DIRECTIONS) {
            for (long seed = 0; seed < 3; seed++) {
                assertThat(cells(shrunk("poj", new Contestant("poj", fault), seed)))
                        .containsExactly(2L);
                assertThat(cells(shrunk("hdu", new Contestant("hdu", fault), seed)))
                        .containsExactly(8L);
            }
        }
    }

    @Test
    void keptStateShrinksToTwoTinyCases() throws IOException {
        assertThat(cells(shrunk("poj", new Contestant("poj", Fault.MARKS_KEPT), 1)))
                .hasSize(2)
                .allMatch(cells -> cells <= 4);
    }

    @Test
    void aTimeLimitKeepsItsPlaceBesideTheDistance() throws IOException {
        JudgedRun<TestCase> smallest = shrunk("hdu1253", new Contestant("hdu1253", Fault.LIMIT_EXCLUDED), 1);
        assertThat(cells(smallest)).containsExactly(2L);
        assertThat(smallest.marking().expected()).containsExactly("1");
    }

    @Test
    void aFaultWithPortalsShrinksToAFewCells() throws IOException {
        for (Fault fault : List.of(Fault.PORTAL_TAKES_A_STEP, Fault.LANDS_IN_A_PORTAL, Fault.NO_PORTAL_LEADS_BACK)) {
            assertThat(Judges.stress("hdu2102")
                            .testProgram(fault.contestant("hdu2102"))
                            .report())
                    .containsPattern(" to 1 case \\(1?\\d cells\\)");
        }
    }

    /** Stands in for a right program that takes so many milliseconds on an input. */
    private static Program slow(ToLongFunction<String> millis) {
        Program right = new Contestant("poj", Fault.NONE);
        return (input, limit, bytes) -> {
            Duration time = Duration.ofMillis(millis.applyAsLong(new String(input, StandardCharsets.US_ASCII)));
            return time.compareTo(limit) > 0
                    ? new Execution(Ending.OUT_OF_TIME, 0, "", "", limit)
                    : new Execution(
                            Ending.EXITED, 0, right.run(input, limit, bytes).output(), "", time);
        };
    }

    @Test
    void aTimeOutShrinksToACaseThatStillNeedsMoreThanTheWholeLimit() throws IOException {
        JudgedRun<TestCase> smallest = shrunk("poj", slow(input -> 10L * input.length()), 1);
        assertThat(smallest.verdict()).isEqualTo(Verdict.TIME_OUT);
        assertThat(cells(smallest)).singleElement().matches(cells -> cells <= 500);
    }

    @Test
    void aCaseThatIsTooSlowAloneIsFoundWithoutAnyOutputToGoBy() throws IOException {
        Program program = slow(input -> input.contains(".".repeat(29) + "E") ? 9000 : 1);
        assertThat(Judges.stress("poj").testProgram(program).report())
                .startsWith("Time-out: ")
                .endsWith(" to 1 case (60 cells)");
    }

    @Test
    void whereOnlyTheSumIsTooSlowTheSlowestCaseIsNamed() throws IOException {
        Stress.Outcome outcome = Judges.stress("poj").testProgram(slow(input -> input.length() * 9L / 10));
        String report = outcome.report();
        Matcher named = Pattern.compile("run alone: case (\\d+), of size (\\d+),(\\d+),(\\d+), takes \\d+ ms")
                .matcher(report);
        assertThat(named.find()).as(report).isTrue();
        List<String> cases = List.of(Judges.failingInput(outcome).split("(?m)^(?=\\d)", -1));
        String slowest = cases.get(Integer.parseInt(named.group(1)) - 1);
        assertThat(slowest).startsWith(named.group(4) + " " + named.group(3) + " " + named.group(2) + "\n");
        assertThat(cases).allMatch(other -> other.length() <= slowest.length() + 1);
    }

    @Test
    void theReportAndTheOutcomeShowTheSmallestCase() throws IOException {
        Stress.Outcome outcome = Judges.stress("poj").seed(5).testProgram(new Contestant("poj", Fault.NO_WEST));
        assertThat(outcome.report()).startsWith("""
                Wrong answer: line 1 should be "Escaped in 1 minute(s).", but is "Trapped!"

                Input:
                1 1 2
                ES

                0 0 0

                Expected output:
                Escaped in 1 minute(s).

                Actual output:
                Trapped!

                Route (1 step; column,row,level from 0):
                1,0,0 -> 0,0,0

                Seed: 5; failed on run 1""");
        assertThat(Judges.failingInput(outcome)).isEqualTo("1 1 2\nES\n\n0 0 0\n");
        assertThat(outcome.expectedOutput()).contains("Escaped in 1 minute(s).\n");
    }
}
