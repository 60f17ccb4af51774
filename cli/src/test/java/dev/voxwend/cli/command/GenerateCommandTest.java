package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
    @TempDir
    private Path folder;

    private static Run generate(String arguments) {
        return new Cli().run((Object[]) ("generate " + arguments).split(" ", -1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"poj", "hdu", "hdu1253", "hdu2102"})
    void everyKindIsValidAndComesWithItsAnswers(String format) throws IOException {
        Path answers = folder.resolve("answers");
        for (String kind :
                List.of("random", "maze", "rooms", "caves", "snake", "longest", "widest", "open", "trapped", "mixed")) {
            Run run = new Cli()
                    .run("generate", "-f", format, "--kind", kind, "--answers", answers)
                    .expect(0);
            assertThat(run.err()).isEmpty();
            new Cli().stdin(run.bytes()).run("validate").expect(0);
            assertThat(new Cli()
                            .stdin(run.bytes())
                            .run("solve", "--solver", "dijkstra")
                            .out())
                    .isEqualTo(Files.readString(answers))
                    .hasLineCount(kind.equals("mixed") ? 30 : 1);
        }
    }

    @Test
    void aNumberedSetContinuesOneSeries() throws IOException {
        Path set = folder.resolve("new/tests");
        new Cli()
                .run("generate", "-f", "hdu1240", "--files", 3, "--cases", 12, "-o", set)
                .expect(0);
        assertThat(set.toFile().list()).containsOnly("01.in", "01.out", "02.in", "02.out", "03.in", "03.out");
        StringBuilder all = new StringBuilder();
        for (String name : List.of("01", "02", "03")) {
            all.append(Files.readString(set.resolve(name + ".in")));
            assertThat(set.resolve(name + ".out"))
                    .hasContent(
                            new Cli().run("solve", set.resolve(name + ".in")).out());
        }
        assertThat(all).hasToString(generate("-f hdu --cases 36").out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"random", "caves"})
    void aJudgesCasesAreSeldomTrappedOrStraight(String kind) {
        Run run = generate("-f hdu --cases 40 --kind " + kind);
        List<Integer> straight = run.out()
                .lines()
                .filter(line -> line.matches("\\d \\d \\d") && !line.equals("0 0 0"))
                .map(goal ->
                        goal.replace(" ", "").chars().map(digit -> digit - '0').sum())
                .toList();
        List<String> answers =
                new Cli().stdin(run.bytes()).run("solve").out().lines().toList();
        assertThat(answers).hasSize(40).doesNotContain("NO ROUTE");
        assertThat(IntStream.range(0, 40).filter(i -> answers.get(i).equals("10 " + straight.get(i))))
                .hasSizeLessThan(4);
    }

    @Test
    void aSeedFixesTheBytes() {
        assertThat(generate("-f poj --kind maze --size 5,3,1 --seed 2").out())
                .isEqualTo("1 3 5\nS..#.\n##.#.\n....E\n\n0 0 0\n");
        assertThat(generate("-f hdu --seed 5").out())
                .isEqualTo(generate("-f hdu --seed 5").out())
                .isNotEqualTo(generate("-f hdu --seed 6").out());
    }

    @Test
    void everyCaseHasTheSizeAskedFor() {
        assertThat(generate("-f poj --size 4,3,2 --cases 50").out().lines().filter(line -> line.matches("[1-9].*")))
                .hasSize(50)
                .containsOnly("2 3 4");
    }

    @Test
    void aDensityImpliesRandomWalls() {
        assertThat(generate("-f poj --size 4,1,1 --density 1").out()).isEqualTo("1 1 4\nS##E\n\n0 0 0\n");
    }

    @Test
    void goingPastTheJudgesLimitsEarnsAWarning() {
        assertThat(generate("-f poj --size 31,1,1").expect(0).err()).contains("past the judge's limit of 30,30,30");
        assertThat(generate("-f hdu --cases 101").expect(0).err()).contains("past the judge's limit of 100");
    }

    @ParameterizedTest
    @ValueSource(strings = {"grid.npy", "grid.vox", "grid.3dmap"})
    void aFormatWithoutAJudgeGetsTheGrid(String name) {
        Path file = folder.resolve(name);
        new Cli()
                .run("generate", "--kind", "snake", "--size", "5,5,5", "-o", file)
                .expect(0);
        assertThat(new Cli()
                        .run("solve", file, "--from", "0,0,0", "--to", "4,4,4", "--moves", 6)
                        .expect(0)
                        .out())
                .contains("52 steps");
    }

    @Test
    void aScenarioGetsItsMapAndItsOwnMoves() throws IOException {
        Path file = folder.resolve("open.3dscen");
        Path answers = folder.resolve("answers");
        new Cli()
                .run("generate", "--kind", "open", "--size", "5,5,5", "-o", file, "--answers", answers)
                .expect(0);
        assertThat(new Cli().run("solve", file).expect(0).out())
                .contains("4 steps")
                .contains(Files.readString(answers));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seed 1                           | --format poj
            -f poj --cases 0                   | at least 1
            -f poj --size 0,1,1                | must be positive
            -f poj --size 9000,9000,9000       | size limit
            -f poj --size 1,1,1                | cannot hold
            -f hdu --size 2,2,3                | only cubes
            -f poj --density 30                | from 0 to 1
            -f poj --kind trapped --size 2,1,1 | three cells
            -f poj --kind spiral               | spiral
            -f poj --files 2                   | needs a folder
            -f poj --files 2 -o pom.xml        | this is a file
            -f poj --files 0 -o x              | from 1 up
            -f poj --files 1 -o x --answers y  | --files or --answers, not both
            -f npy --files 1 -o x              | no judge's rules
            -f poj --answers -                 | different places
            """)
    void badUsageGetsItsReasonAndNoOutput(String arguments, String reason) {
        Run run = generate(arguments).expect(2);
        assertThat(run.err()).contains(reason);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aRefusalLeavesNoFile() {
        new Cli()
                .run("generate", "--cases", 2, "-o", folder.resolve("two.npy"), "--answers", folder.resolve("answers"))
                .expect(2);
        assertThat(folder).isEmptyDirectory();
    }
}
