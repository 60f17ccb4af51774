package com.example.mobs;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.voxwend.format.Formats;
import dev.voxwend.stress.Stress;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.StringTokenizer;
import org.junit.jupiter.api.Test;

/** Stress-tests a solution of POJ 2251, Dungeon Master, from JUnit. */
class DungeonStressTest {
    @Test
    void theSolutionIsRight() throws IOException {
        Stress stress = Stress.of(Formats.load().named("poj")).timeout(Duration.ofSeconds(20));
        Stress.Outcome outcome = stress.test(DungeonStressTest::solve);
        assertTrue(outcome.passed(), outcome.report());
    }

    @Test
    void aMisspeltAnswerIsCaught() throws IOException {
        Stress stress = Stress.of(Formats.load().named("poj"));
        assertFalse(stress.test(input -> solve(input).replace("!", ".")).passed());
    }

    private static String solve(String input) {
        StringTokenizer words = new StringTokenizer(input);
        StringBuilder output = new StringBuilder();
        while (true) {
            int levels = Integer.parseInt(words.nextToken());
            int rows = Integer.parseInt(words.nextToken());
            int width = Integer.parseInt(words.nextToken()) + 1;
            if (levels == 0) {
                return output.toString();
            }
            // Rock after each row and each level keeps a move from wrapping round.
            StringBuilder cells = new StringBuilder();
            for (int row = 1; row <= levels * rows; row++) {
                cells.append(words.nextToken()).append("#".repeat(row % rows == 0 ? 1 + width : 1));
            }
            output.append(escape(cells.toString(), width, width * (rows + 1))).append('\n');
        }
    }

    private static String escape(String cells, int row, int level) {
        Queue<Integer> waiting = new ArrayDeque<>(List.of(cells.indexOf('S')));
        Map<Integer, Integer> minutes = new HashMap<>(Map.of(cells.indexOf('S'), 0));
        while (!waiting.isEmpty()) {
            int at = waiting.remove();
            if (cells.charAt(at) == 'E') {
                return "Escaped in " + minutes.get(at) + " minute(s).";
            }
            for (int next : new int[] {at + 1, at - 1, at + row, at - row, at + level, at - level}) {
                boolean open = next >= 0 && next < cells.length() && cells.charAt(next) != '#';
                if (open && minutes.putIfAbsent(next, minutes.get(at) + 1) == null) {
                    waiting.add(next);
                }
            }
        }
        return "Trapped!";
    }
}
