package dev.voxwend.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.FormatException;
import dev.voxwend.stress.run.Execution;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, a semicolon stands for the end of a line. */
class LayoutTest {
    private static final String PLAIN = "case = {rows} {columns}\\n{grid};rows = 1..9;columns = 1..9;cells = .#;";
    private static final String RICH =
            "file = {count}\\n{cases};count = 1..2;case = {rows} {columns} {k}\\n{grid}\\n{p.row} {p.column};"
                    + "rows = 1..3;columns = 1..3;k = 0..5;cells = .#;once = S;last = .;p = .;origin = 1";

    @TempDir
    private Path folder;

    private Path layout(String lines) throws IOException {
        return Files.writeString(
                folder.resolve("L"),
                lines.replace("PLAIN", PLAIN).replace("RICH", RICH).replace(';', '\n'));
    }

    private static String next(TestFiles files) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        files.write(() -> out, null);
        return out.toString(StandardCharsets.UTF_8);
    }

    private static List<String> inputs(Stress stress, Predicate<String> fails) throws IOException {
        List<String> inputs = new ArrayList<>();
        stress.runs(105)
                .shrinkTime(Judges.AMPLE)
                .testProgram(
                        (input, limit, bytes) -> {
                            inputs.add(new String(input, StandardCharsets.UTF_8));
                            String output = fails.test(inputs.get(inputs.size() - 1)) ? "wrong" : "";
                            return new Execution(Execution.Ending.EXITED, 0, output, "", Duration.ZERO);
                        },
                        (input, limit, bytes) -> new Execution(Execution.Ending.EXITED, 0, "", "", Duration.ZERO));
        return inputs;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PLAIN",
                "RICH",
                "PLAIN once = SE;border = #",
                "PLAIN once = SEKT;first = S;last = E",
                "PLAIN border = X;first = A;last = B;at-least-one = #",
                "case = {rows}\\n{grid};rows = 2..12;columns = rows;cells = 0..9",
                "case = {levels}\\n{grid};levels = 1..4;rows = levels;columns = rows;cells = OX;once = S",
                "case = {grid};rows = 3;columns = 4;cells = space █;once = @",
                "case = {rows} {columns}\\n{grid};rows = 1..5;columns = 1..5;cells = -20..20;first = -7;separator = ,",
                "file = {cases}\\n0 0 0;case = {levels} {rows} {columns}\\n{grid}\\n;level-separator = \\n\\n;levels = 1..3;rows = 1..4;"
                        + "columns = 1..4;cells = .#;once = SE",
                "file = {count} {t}\\n{cases}\\nEND;t = -9000000000000000000..9000000000000000000;count = 3..5;"
                        + "case = {a.row} {a.column} {b.row} {b.column} {columns} {rows}\\n{grid};rows = 1..4;columns = 1..4;"
                        + "cells = .#;a = #;b = .;origin = 0",
                "file = {k}\\n{case}\\n{k};k = -5..-2;case = {columns}\\n{grid};rows = 1;columns = 1..30;cells = a"
            })
    void everyInputIsValidWhetherGeneratedOrShrunk(String lines) throws IOException {
        Path layout = layout(lines);
        TestFiles files = TestFiles.ofLayout(layout);
        List<String> all = new ArrayList<>(inputs(Stress.ofLayout(layout), input -> false));
        assertThat(all)
                .isEqualTo(inputs(Stress.ofLayout(layout), input -> false))
                .isNotEqualTo(inputs(Stress.ofLayout(layout).seed(2), input -> false));
        // A fault that follows no rule sends shrinking down every kind of edit.
        all.addAll(inputs(Stress.ofLayout(layout), input -> input.length() > 14 && input.hashCode() % 7 == 0));
        all.add(next(files));
        for (TestFiles.Kind kind : TestFiles.Kind.values()) {
            all.add(next(TestFiles.ofLayout(layout).kind(kind)));
        }
        for (String input : all) {
            assertThat(Judges.violations(files, input)).as(input).isEmpty();
        }
    }

    @Test
    void casesBeginTinyAndReachEveryExtreme() throws IOException {
        Path layout = layout("file = {count}\\n{cases};count = 1..20;case = {rows} {columns} {k}\\n{grid};rows = 1..70;"
                + "columns = 1..60;k = 0..999;cells = .#;once = SE");
        List<String> files = inputs(Stress.ofLayout(layout), input -> false).subList(0, 48);
        assertThat(files.get(0)).matches("1\n[12] [12] \\d+\n(?s).*");
        assertThat(files).anyMatch(file -> file.startsWith("20\n70 60 "));
        assertThat(String.join("", files))
                .contains(
                        "\n70 1 999\n",
                        "\n1 60 999\n",
                        "\n70 60 999\nS" + ".".repeat(59) + "\n" + ".".repeat(60),
                        " 0\n")
                .contains("#".repeat(59));
    }

    @Test
    void shrinkingLowersANumberToWhereTheFaultBegins() throws IOException {
        Stress stress = Stress.ofLayout(
                layout("case = {k} {rows} {columns}\\n{grid};k = 1..;rows = 1..9;columns = 1..9;cells = .#"));
        stress.timeout(Judges.AMPLE).reference(input -> "small");
        assertThat(Judges.failingInput(
                        stress.test(input -> Long.parseLong(input.split(" ", -1)[0]) > 32767 ? "large" : "small")))
                .isEqualTo("32768 1 1\n.\n");
    }

    @Test
    void aLayoutMayBeSavedOrTypedInManyWays() throws IOException {
        String clean = next(TestFiles.ofLayout(layout("PLAIN separator = space")));
        assertThat(clean).containsPattern("[.#] [.#]");
        for (String other : List.of(
                "\uFEFF" + PLAIN.replace(";", "  \r;") + "separator = \\ ",
                "# note;;! note;" + PLAIN.replace(" = ", ":").replace("..", " .. ") + "separator=\\u0020",
                PLAIN + "separator = SPACE",
                PLAIN.replace("\\n", "\\n\\;    ").replace(".#", "#\u00A0.") + "separator = \" \"")) {
            assertThat(next(TestFiles.ofLayout(layout(other)))).isEqualTo(clean);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            PLAIN colums = 3                                          | 5 | 'colums' is not in braces
            PLAIN rows = 3                                            | 5 | the first is on line 2
            PLAIN once = .                                            | 5 | cannot be in cells too
            PLAIN once = S;border = S                                 | 6 | would repeat it
            PLAIN first = ..                                          | 5 | twice
            PLAIN first = ab                                          | 5 | must be one cell
            PLAIN at-least-one = x                                    | 5 | not in cells
            PLAIN separator =                                         | 5 | separator = space
            PLAIN separator = blank                                   | 5 | must be space
            PLAIN once = S,E                                          | 5 | two ways
            PLAIN once = 1-9                                          | 5 | two ways
            PLAIN file = {case} # one only                            | 5 | a line of its own
            PLAIN count = 1..5                                        | 5 | needs several cases
            PLAIN file = {count}                                      | 5 | {case} or {cases}
            PLAIN file = {cases}\\n{count}                            | 5 | must come before
            PLAIN file = {rows}\\n{cases}                             | 5 | belongs to one case
            PLAIN file = {t} {case}                                   | 5 | {t} has no range
            PLAIN file = {t} {case};t = 1-5                           | 6 | a range such as 1..100
            PLAIN file = {t} {case};t = 5..1                          | 6 | runs backward
            PLAIN file = {t} {case};t = 1..rows                       | 6 | {start.row}
            PLAIN file = {t}{case};t = 1                              | 5 | needs a blank
            PLAIN file = {t {case}                                    | 5 | no partner
            PLAIN file = {p.x} {case};p = .                           | 5 | must end in .row
            PLAIN file = {p.row} {case}                               | 5 | the cells that it may be on
            PLAIN file = {p.row} {case};p = .                         | 1 | also needs {p.column}
            PLAIN file = {p.row} {p.column} {case};p = .              | 1 | origin = 0 or origin = 1
            PLAIN levels = 1..3                                       | 1 | {levels} must come before {grid}
            PLAIN levels = 0                                          | 5 | levels must be from 1
            PLAIN file = {levels} {case};levels = 1..9999999          | 2 | more than 16777216 cells
            PLAIN once = \\S                                          | 5 | unknown escape
            case = {rows} {columns};{grid}                            | 2 | a value goes on one line
            case = {rows};rows = 2;cells = .#                         | 1 | must have {grid}
            case = {grid};rows = 2;cells = .#                         | 1 | columns has no range
            case = {grid};rows = 2;columns = 2;cells = 0 -1           | 4 | needs a separator
            case = {grid};rows = 1;columns = 1;cells = .#;once = SE   | 5 | no room
            """)
    void aBadLayoutGetsItsLineAndCause(String lines, int line, String cause) {
        assertThatThrownBy(() -> TestFiles.ofLayout(layout(lines)))
                .isInstanceOfSatisfying(
                        FormatException.class, fault -> assertThat(fault.line()).isEqualTo(line))
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1;2 2 6;S#;#.;2 2;   | in:2:5: k must be from 0 to 5, not 6
            1;2 2 05;S#;#.;2 2;  | in:2:5: k must be written as 5
            1;4 2 5;S#;#.;2 2;   | in:2:1: rows must be from 1 to 3, not 4
            1;2  2 5;S#;#.;2 2;  | in:2:3: expected a whole number for columns, but found ' 2 5'
            1;2 2 5;Sx;#.;2 2;   | in:3:2: stray cell 'x'; expected one of 'S' '.' '#'
            1;2 2 5;S;#.;2 2;    | in:3:2: the row is too short: it has 1 cell, expected 2
            1;2 2 5;S##;#.;2 2;  | in:3:4: the row is too long: it has 3 cells, expected 2
            1;2 2 5;S# ;#.;2 2;  | in:3:3: a blank follows the row
            1;2 2 5;SS;#.;2 2;   | in:3:1: this grid has 'S' 2 times, expected once
            1;2 2 5;S.;##;1 2;   | in:4:2: this cell must be '.', not '#'
            1;2 2 5;S#;#.;1 2;   | in:5:3: p must be on '.'
            1;2 2 5;S#;#.;0 2;   | in:5:1: p.row must be from 1 to 2, not 0
            1;2 2 5;S#;          | in:4:1: expected a row of the grid, but found the end of the file
            2;2 2 5;S#;#.;2 2;   | in:5:4: the file has 1 case, expected 2
            1;2 2 5;S#;#.;2 2    | in:5:4: expected the end of the line, but found the end of the file
            1;2 2 5;S#;#.;2 2;7; | in:6:1: expected the end of the file, but found '7'
            """)
    void aViolationGetsItsPlaceAndCause(String input, String message) throws IOException {
        assertThat(Judges.violations(TestFiles.ofLayout(layout(RICH)), input.replace(';', '\n')))
                .containsExactly(message);
    }

    @Test
    void noDamageToAFileTripsTheValidator() throws IOException {
        TestFiles files = TestFiles.ofLayout(layout(RICH + ";separator = space"));
        String valid = next(files);
        for (int at = 0; at < valid.length(); at++) {
            assertThat(Judges.violations(files, valid.substring(0, at))).isNotEmpty();
            for (String extra : List.of(" ", "\n", "x", "99999999999999999999")) {
                assertThat(Judges.violations(files, valid.substring(0, at) + extra + valid.substring(at)))
                        .isNotEmpty();
            }
        }
    }
}
