package dev.voxwend.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.FormatException;
import dev.voxwend.stress.run.Execution;
import dev.voxwend.stress.run.Execution.Ending;
import dev.voxwend.stress.run.Program;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import org.junit.jupiter.api.Test;

class ReferenceTest {
    private static final Exercise WALL = Exercise.BOJ2206;
    private static final Program RIGHT = WALL.program("right");

    private static Stress stress() throws IOException {
        return Stress.ofLayout(WALL.layout()).maxSize(30, 30, 1).runs(102).shrinkTime(Judges.AMPLE);
    }

    private static int cells(byte[] input) {
        StringTokenizer words = new StringTokenizer(new String(input, StandardCharsets.UTF_8));
        return Integer.parseInt(words.nextToken()) * Integer.parseInt(words.nextToken());
    }

    private static Program failingFrom(int cells, Ending ending, int status) {
        return (input, limit, bytes) -> cells(input) < cells
                ? RIGHT.run(input, limit, bytes)
                : new Execution(ending, status, "half an answ", "last words", Duration.ZERO);
    }

    @Test
    void aSlowReferenceIsNotBlamedOnTheProgramNorWaitedForAgainAndAgain() throws IOException {
        List<Integer> waits = new ArrayList<>();
        Program slow = (input, limit, bytes) -> {
            if (cells(input) >= 60) {
                waits.add(cells(input));
            }
            return failingFrom(60, Ending.OUT_OF_TIME, 0).run(input, limit, bytes);
        };
        assertThat(stress().testProgram(RIGHT, slow).report())
                .startsWith("Accepted: ")
                .contains("tested only for crashes and time-outs: the reference ran out of time\n")
                .hasLineCount(3);
        assertThat(waits).hasSizeBetween(2, 10);
    }

    @Test
    void aReferenceThatCrashesOnLargeGridsIsNoted() throws IOException {
        assertThat(stress().testProgram(RIGHT, failingFrom(200, Ending.EXITED, 139))
                        .report())
                .startsWith("Accepted: ")
                .contains("the reference crashed with exit status 139 (SIGSEGV");
    }

    @Test
    void casesTooLargeForTheReferenceStillShowCrashesAndTimeOuts() throws IOException {
        Program slow = failingFrom(60, Ending.OUT_OF_TIME, 0);
        Stress.Outcome crash = stress().testProgram(failingFrom(900, Ending.EXITED, 1), slow);
        assertThat(crash.report())
                .startsWith("Crash: ")
                .contains("Expected output: not known; the reference ")
                .endsWith("(900 cells)");
        assertThat(crash.expectedOutput()).isEmpty();
        assertThat(stress().testProgram(failingFrom(900, Ending.OUT_OF_TIME, 0), slow)
                        .report())
                .startsWith("Time-out: ");
    }

    @Test
    void aCrashComesWithTheRightOutputWhereTheReferenceHasIt() throws IOException {
        assertThat(stress().testProgram(failingFrom(2, Ending.EXITED, 1), RIGHT).expectedOutput())
                .contains("2\n");
    }

    @Test
    void aReferenceThatFailsOnASmallGridStopsTheTest() {
        assertThatThrownBy(() -> stress().testProgram(RIGHT, failingFrom(7, Ending.EXITED, 3)))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("the reference crashed with exit status 3, so it cannot judge the program")
                .hasMessageFindingMatch("Input:\n(1 7|7 1)\n")
                .hasMessageEndingWith("last words");
        assertThatThrownBy(() -> stress().testProgram(RIGHT, failingFrom(1, Ending.OUT_OF_TIME, 0)))
                .hasMessageStartingWith("the reference ran out of time after 2000 ms, so it cannot judge");
    }

    @Test
    void aReferenceTakesThePlaceOfAJudgesOwnAnswers() throws IOException {
        Program westless = new Contestant("poj", Fault.NO_WEST);
        Stress stress = Judges.stress("poj").runs(1);
        assertThat(stress.testProgram(westless, westless).passed()).isTrue();
        assertThat(stress.testProgram(new Contestant("poj", Fault.NONE), westless)
                        .report())
                .startsWith("Wrong answer: line 1 should be \"Trapped!\"");
    }

    @Test
    void aLayoutNeedsOne() {
        assertThatThrownBy(() -> stress().test(input -> "")).hasMessageContaining("needs a reference");
    }

    @Test
    void anInputThatCrashesBothProgramsIsNotBlamedOnTheOneUnderTest() {
        Program broken = failingFrom(1, Ending.EXITED, 1);
        assertThatThrownBy(() -> stress().testProgram(broken, broken)).hasMessageContaining("the reference crashed");
    }
}
