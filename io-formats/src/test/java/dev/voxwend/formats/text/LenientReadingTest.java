package dev.voxwend.formats.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LenientReadingTest {
    private static final String POJ = "2 2 3/S.#/..#//#../.#E//1 1 2/ES//0 0 0/";
    private static final String HDU = "START 2/OX/OO/XO/OO/0 1 0/1 0 1/END/START 1/O/0 0 0/0 0 0/END/";
    private static final String CASTLE = "2/2 2 3 9/0 0 1/1 0 1/1 0 0/0 1 0/1 1 2 5/0 0/";
    private static final List<String> FILES =
            List.of(POJ, HDU, CASTLE, "type octile/height 2/width 3/map/.@T/G.S/", "voxel 3 2 2/1 0 1/2 1 0/");

    static Stream<Arguments> forms() {
        return Stream.of(
                form("CR LF", text -> text.replace("/", "\r\n")),
                form("CR", text -> text.replace("/", "\r")),
                form("no last line end", text -> text.substring(0, text.length() - 1)),
                form("byte-order mark", text -> "\uFEFF" + text),
                form("Ctrl-Z", text -> text + "\u001A"),
                form("blank lines", text -> "//" + text.replace("/", "/ //")),
                form("no blank lines", text -> text.replace("//", "/")),
                form("indentation", text -> "  " + text.replace("/", " /\t")),
                form("tabs", text -> text.replace(" ", "\t")),
                form("no-break spaces", text -> text.replace(" ", "\u00A0").replace("/", "/\u3000")),
                form("commas", text -> text.replaceAll("(?<=\\d) ", ", ")),
                form("spaced cells", text -> text.replaceAll("([.#@OX])(?![a-z])", " $1 ")),
                form("lower case", text -> text.toLowerCase(Locale.ROOT)),
                form("title", text -> "Sample Input/" + text),
                form("numbered title", text -> "2251 Dungeon Master//样例输入/" + text));
    }

    private static Arguments form(String name, UnaryOperator<String> change) {
        return arguments(name, change);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void readsAsTheCleanFile(String name, UnaryOperator<String> change) throws IOException {
        for (String clean : FILES) {
            assertThat(Texts.read(change.apply(clean))).as(clean).isNotEmpty().isEqualTo(Texts.read(clean));
        }
    }

    @Test
    void theClosingZerosMayBeMissingOrDoubled() throws IOException {
        assertThat(Texts.read(POJ.replace("0 0 0/", ""))).isEqualTo(Texts.read(POJ));
        assertThat(Texts.read(POJ + "0 0 0/")).isEqualTo(Texts.read(POJ));
        assertThat(Texts.FORMATS
                        .named("poj")
                        .read(Texts.source("0 0 0/0 0 0/"), ReadOptions.defaults())
                        .next())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2 2 2 3 9 0 0 1 1 0 1 1 0 0 0 1 0 1 1 2 5 0 0",
                "2/2/2/3/9/0/0/1/1/0/1/1/0/0/0/1/0/1/1/2/5/0/0/",
                "2/2 2 3 9/0 0 1 1 0 1/1 0 0 0 1 0/1 1 2 5/0 0/",
                "2/2 2 3 9/0 0 1 1 0/1 1 0 0 0/1 0/1 1 2 5/0 0/",
                "2/2 2 3 9/001/101//100/010/1 1 2 5/00/"
            })
    void aCastleMayBreakItsLinesAnywhere(String text) throws IOException {
        assertThat(Texts.read(text)).isEqualTo(Texts.read(CASTLE));
    }

    @Test
    void warnsOfWhatItPassesOver() throws IOException {
        List<String> warnings = new ArrayList<>();
        Texts.read(
                Texts.source("Input/1 1 2/SE/0 0 0/1 1 2/"),
                ReadOptions.defaults().withWarnings(warnings::add));
        assertThat(warnings)
                .containsExactly(
                        "in:1: passed over the title 'Input'",
                        "in:5: passed over the rest of the input, which comes after 0 0 0");
    }

    @Test
    void coordinatesAreColumnRowLevel() throws IOException {
        Problem dungeon = Texts.read(POJ).get(0);
        assertThat(dungeon.queries()).containsExactly(Query.between(new Cell(0, 0, 0), new Cell(2, 1, 1)));
        Problem field = Texts.read(HDU).get(0);
        assertThat(field.grid())
                .isEqualTo(Grid.builder(2, 2, 2).block(1, 0, 0).block(0, 0, 1).build());
        assertThat(field.queries()).containsExactly(Query.between(new Cell(0, 1, 0), new Cell(1, 0, 1)));
        assertThat(Texts.read("1/1 2 3 9/0 0 1/0 0 0/").get(0).grid())
                .isEqualTo(Grid.builder(3, 2, 1).block(2, 0, 0).build());
    }

    @ParameterizedTest
    @ValueSource(strings = {"MAZE v1/1 1 2/SE/", "5 1/S..#E/", "version 1/walls 3/", "2 2 1/0 1/1 0/", "START here/"})
    void leavesAPluginItsFiles(String text) throws IOException {
        byte[] head = Texts.source(text).head();
        assertThat(Texts.FORMATS.all()).noneMatch(format -> format.recognises(head) && format.priority() >= 0);
    }
}
