package dev.voxwend.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class PluginJudgeTest {
    private static String frog(String input, boolean onlyRightward) {
        StringBuilder out = new StringBuilder();
        for (String pond : input.lines().toList()) {
            int from = pond.indexOf('F');
            int to = pond.indexOf('f');
            boolean barred =
                    pond.substring(Math.min(from, to), Math.max(from, to)).contains("^");
            out.append("hops\n")
                    .append(barred || (onlyRightward && to < from) ? -1 : Math.abs(to - from))
                    .append('\n');
        }
        return out.toString();
    }

    @Test
    void generateAndValidateFollowItsRules() throws IOException {
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        ByteArrayOutputStream answers = new ByteArrayOutputStream();
        TestFiles ponds = TestFiles.of(new PondFormat());
        ponds.write(() -> input, answers);
        String file = input.toString(StandardCharsets.UTF_8);
        assertThat(file).hasLineCount(3).startsWith("pond F~~~~~~~~~~f\n");
        assertThat(answers.toString(StandardCharsets.UTF_8)).isEqualTo(frog(file, false));
        assertThat(Judges.violations(ponds, file)).isEmpty();
        assertThat(Judges.violations(ponds, file + file)).hasSize(3).startsWith("in:4:1: not a pond");
    }

    @Test
    void stressPassesARightProgramAndShrinksNoFurtherThanItsRulesAllow() throws IOException {
        Stress stress =
                Stress.of(new PondFormat()).runs(20).timeout(Judges.AMPLE).shrinkTime(Judges.AMPLE);
        assertThat(stress.test(input -> frog(input, false)).passed()).isTrue();
        assertThat(stress.test(input -> frog(input, true)).report())
                .startsWith("Wrong answer: line 2 should be \"1\", but is \"-1\"")
                .containsPattern("Input:\npond (?=.{7}\n)~*fF~*\n\n");
    }
}
