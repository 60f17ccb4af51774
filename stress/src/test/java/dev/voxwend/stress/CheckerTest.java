package dev.voxwend.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.AnswerWriter;
import dev.voxwend.format.Problem;
import dev.voxwend.stress.run.Execution;
import dev.voxwend.stress.run.Program;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CheckerTest {
    /** Asks for any leaps that add up to the distance: their number, and then one to a line. */
    private static final class Leaps extends PondFormat {
        @Override
        public Optional<AnswerWriter> answerWriter() {
            return Optional.of((problem, query, result) -> Optional.of("1\n"
                    + Math.abs(query.starts().get(0).x() - query.goals().get(0).x())));
        }

        @Override
        public boolean accepts(Problem problem, List<String> expected, Iterator<String> output) {
            int sum = 0;
            for (int leaps = Integer.parseInt(output.next()); leaps > 0; leaps--) {
                sum += Integer.parseInt(output.next());
            }
            return sum == Integer.parseInt(expected.get(1));
        }
    }

    private static String report(IntFunction<String> answerToDistance) throws IOException {
        Program program = (input, limit, bytes) -> new Execution(
                Execution.Ending.EXITED,
                0,
                new String(input, StandardCharsets.US_ASCII)
                        .lines()
                        .map(pond -> answerToDistance.apply(Math.abs(pond.indexOf('F') - pond.indexOf('f'))))
                        .collect(Collectors.joining()),
                "",
                Duration.ZERO);
        return Stress.of(new Leaps())
                .runs(20)
                .shrinkTime(Judges.AMPLE)
                .testProgram(program)
                .report();
    }

    @Test
    void anotherRightAnswerOfAnotherLengthIsAccepted() throws IOException {
        assertThat(report(distance -> distance + "\n" + "1 \r\n".repeat(distance)))
                .startsWith("Accepted: 60 cases");
    }

    @Test
    void aWrongAnswerIsBlamedOnItsCaseAndShrunk() throws IOException {
        assertThat(report(distance -> "1\n" + Math.min(distance, 3) + "\n"))
                .startsWith("Wrong answer: the judge rejects the answer to case 1, from line 1\n")
                .contains("One right output:\n1\n4\n");
    }

    @Test
    void outputThatTheCheckerCannotReadOrLeavesOverIsWrong() throws IOException {
        assertThat(report(distance -> "")).startsWith("Wrong answer: the judge rejects");
        assertThat(report(distance -> "many\n")).startsWith("Wrong answer: the judge rejects");
        assertThat(report(distance -> "1\n" + distance + "\ndone\n"))
                .startsWith("Wrong answer: line 3 comes after the last answer\n");
    }
}
