package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options for routes with a memory, on mazes whose rows are parted by slashes. */
class MemoryTest {
    private static final String LOCKED = "S.A.E/.####/.bB.a";

    private static Cli given(String maze) {
        return new Cli().stdin(maze.replace('/', '\n') + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            01011/01000/00100/01100/10000; --moves 8 --corners cut --unit-cost --from 0,0 --to 4,4; 6 steps, cost 6
            S#E./.#../.#../..#./....; --moves 8 --corners graze; 8 steps, cost 9.656854249
            S#.#E/.#.#./...#.; --break 1; 8 steps, cost 8
            S#.#E/.#.#./...#.; --break 2:1.5; 4 steps, cost 7
            S...../..###./#..##./##..#./###.E.; --turn-cost 2; 10 steps, 2 turns, cost 14
            S...../..###./#..##./##..#./###.E.; --max-turns 1; no route
            S.A.E/.####/.bB.a; --keys ab; 16 steps, cost 16
            S.A.E/.####/.bB.a; --keys ab --legend A=open:3; 16 steps, cost 18
            S...E/.#.#./.....; --via 4,2 --via 0,2; 16 steps, cost 16
            S...E/.#.#./.....; --via 4,2 --via 0,2 --any-order; 8 steps, cost 8
            """)
    void eachRuleGivesItsAnswer(String maze, String options, String answer) {
        assertThat(given(maze).line("solve " + options).expect(0).out()).endsWith(": " + answer + "\n");
    }

    @Test
    void jsonHasTheStateAtEachCell() {
        assertThat(given(LOCKED)
                        .line("solve --keys ab --report json --path")
                        .expect(0)
                        .json()
                        .get(0)
                        .get("states"))
                .hasToString("{\"keys\":[0,0,0,2,2,2,3,3,3,3,3,3,3,3,3,3,3]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            --keys AB; small letters
            --keys ab --solver jps; does not support keys
            --keys ab --break -1; cannot be negative
            --keys ab --break 1 --walk; does not walk
            --keys ab --breath 3; needs --swim
            --keys ab --any-order; needs --via
            --keys ab --via 1,0 --nearest; cannot be partial
            """)
    void whatCannotBeHonouredIsRefused(String options, String reason) {
        assertThat(given(LOCKED).line("solve " + options).expect(2).err()).contains(reason);
    }
}
