package dev.voxwend.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.stress.run.Execution;
import dev.voxwend.stress.run.Execution.Ending;
import dev.voxwend.stress.run.Program;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StressTest {
    @Test
    void whatAMethodThrowsIsACrashWithItsTrace() throws IOException {
        Stress.Outcome outcome = Judges.stress("poj").timeout(Judges.AMPLE).test(input -> input.substring(-1));
        assertThat(outcome.report())
                .startsWith("Crash: ")
                .contains("StringIndexOutOfBoundsException")
                .endsWith("(2 cells)");
    }

    @Test
    void aMethodThatCannotBeStoppedIsCalledOnlyOnce() throws IOException {
        Semaphore never = new Semaphore(0);
        Stress.Outcome outcome = Judges.stress("poj")
                .timeout(Duration.ofMillis(300))
                .test(input -> {
                    never.acquireUninterruptibly();
                    return "";
                });
        assertThat(outcome.report()).startsWith("Time-out: ");
        assertThat(never.getQueueLength()).isOne();
        never.release();
    }

    @ParameterizedTest
    @ValueSource(strings = {"poj", "hdu", "hdu1253", "hdu2102"})
    void aSeedGivesTheSameValidFiles(String format) throws IOException {
        List<String> files = inputs(format, stress -> stress.seed(3));
        assertThat(files)
                .hasSize(8)
                .isEqualTo(inputs(format, stress -> stress.seed(3)))
                .isNotEqualTo(inputs(format, stress -> stress.seed(4)));
        for (String file : files) {
            assertThat(Judges.violations(Judges.files(format), file)).isEmpty();
        }
    }

    @Test
    void theLargestSizeCanBeLowered() throws IOException {
        assertThat(inputs("hdu", stress -> stress.maxSize(3, 3, 3)).stream()
                        .flatMap(String::lines)
                        .filter(line -> line.startsWith("START")))
                .containsOnly("START 1", "START 2", "START 3");
    }

    private static List<String> inputs(String format, UnaryOperator<Stress> setting) throws IOException {
        List<String> files = new ArrayList<>();
        Program right = Fault.NONE.contestant(format);
        Program spy = (input, limit, bytes) -> {
            files.add(new String(input, StandardCharsets.UTF_8));
            return right.run(input, limit, bytes);
        };
        assertThat(setting.apply(Judges.stress(format).runs(8)).testProgram(spy).passed())
                .isTrue();
        return files;
    }

    @Test
    void onlyLineEndsAndTrailingBlanksAreForgiven() throws IOException {
        assertThat(verdict(Ending.EXITED, 0, String::strip)).isEqualTo("Accepted");
        assertThat(verdict(Ending.EXITED, 0, out -> out.replace("\r", "\t") + "\n \n"))
                .isEqualTo("Accepted");
        assertThat(verdict(Ending.EXITED, 0, out -> " " + out)).isEqualTo("Wrong answer");
        assertThat(verdict(Ending.EXITED, 0, out -> out.replace("\n", "\n\n"))).isEqualTo("Wrong answer");
        assertThat(verdict(Ending.EXITED, 0, out -> out + "Trapped!")).isEqualTo("Wrong answer");
        assertThat(verdict(Ending.EXITED, 0, out -> out.replace(" in", "  in"))).isEqualTo("Wrong answer");
    }

    @Test
    void rightAnswersDoNotExcuseABadEnd() throws IOException {
        assertThat(verdict(Ending.EXITED, 1, out -> out)).isEqualTo("Crash");
        assertThat(verdict(Ending.OUT_OF_TIME, 0, out -> out)).isEqualTo("Time-out");
        assertThat(verdict(Ending.KEPT_PRINTING, 0, out -> out)).isEqualTo("Time-out");
        assertThat(verdict(Ending.KEPT_PRINTING, 0, out -> out.repeat(3))).isEqualTo("Endless output");
    }

    private static String verdict(Ending ending, int status, UnaryOperator<String> edit) throws IOException {
        Program right = new Contestant("poj", Fault.NONE);
        Program edited = (input, limit, bytes) -> new Execution(
                ending, status, edit.apply(right.run(input, limit, bytes).output()), "", Duration.ZERO);
        String report = Judges.stress("poj").runs(1).testProgram(edited).report();
        return report.substring(0, report.indexOf(':'));
    }
}
