package dev.voxwend.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExampleLayoutsTest {
    private static final int SEEDS = Integer.getInteger("voxwend.seeds", 3);

    private static Stress stress(Exercise exercise, int seed) throws IOException {
        return Stress.ofLayout(exercise.layout()).seed(seed).shrinkTime(Judges.AMPLE);
    }

    @ParameterizedTest
    @EnumSource(Exercise.class)
    void theStatementsSampleIsValidAndIsAnsweredAsItSays(Exercise exercise) throws IOException {
        assertThat(Judges.violations(TestFiles.ofLayout(exercise.layout()), exercise.sampleInput))
                .isEmpty();
        assertThat(exercise.solve("right", exercise.sampleInput)).isEqualTo(exercise.sampleOutput);
    }

    @ParameterizedTest
    @EnumSource(Exercise.class)
    void aRightSolutionIsAccepted(Exercise exercise) throws IOException {
        for (int seed = 1; seed <= SEEDS; seed++) {
            Stress stress = stress(exercise, seed).maxSize(5, 4, 2).runs(20);
            assertThat(stress.testProgram(exercise.program("right"), exercise.program("slow"))
                            .report())
                    .startsWith("Accepted: ")
                    .hasLineCount(2);
        }
    }

    @ParameterizedTest
    @EnumSource(Exercise.class)
    void typicalMistakesAreCaughtAndShrunkToValidInput(Exercise exercise) throws IOException {
        for (String mistake : exercise.mistakes) {
            for (int seed = 1; seed <= SEEDS; seed++) {
                Stress.Outcome outcome =
                        stress(exercise, seed).testProgram(exercise.program(mistake), exercise.program("right"));
                assertThat(outcome.report())
                        .as(mistake)
                        .startsWith("Wrong answer: ")
                        .containsPattern(" to 1 case \\(1?\\d cells?\\)$");
                String input = Judges.failingInput(outcome);
                assertThat(Judges.violations(TestFiles.ofLayout(exercise.layout()), input))
                        .isEmpty();
                assertThat(outcome.expectedOutput()).contains(exercise.solve("slow", input));
                assertThat(exercise.solve(mistake, input)).isNotEqualTo(exercise.solve("slow", input));
            }
        }
    }

    @Test
    void aVisitedSetWithoutTheBrokenWallShrinksToEightCells() throws IOException {
        Exercise wall = Exercise.BOJ2206;
        for (int seed = 1; seed <= 4 * SEEDS; seed++) {
            assertThat(stress(wall, seed)
                            .testProgram(wall.program("wall not in visited"), wall.program("right"))
                            .report())
                    .endsWith(" to 1 case (8 cells)");
        }
    }

    @Test
    void aTimeLimitIsLoweredAlongWithTheRoute() throws IOException {
        Exercise keys = Exercise.HDU1429;
        assertThat(Judges.failingInput(
                        stress(keys, 1).testProgram(keys.program("limit included"), keys.program("right"))))
                .matches("2 2 [12]\n[.@^]{2}\n[.@^]{2}\n");
    }
}
