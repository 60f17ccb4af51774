package dev.voxwend.formats.maze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solvers;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The habits of programs that keep a maze in a file. A slash stands for the end of a line, and -1 for no route. */
class FoundMazesTest {
    private static final Formats FORMATS = Formats.load();
    private static final Solvers SOLVERS = Solvers.load();

    private static Source source(String text) throws IOException {
        return Source.of("in", new ByteArrayInputStream(text.replace('/', '\n').getBytes(UTF_8)));
    }

    private static List<Problem> read(String text, ReadOptions options) throws IOException {
        try (Source source = source(text)) {
            ProblemReader reader = FORMATS.recognise(source).read(source, options);
            List<Problem> cases = new ArrayList<>();
            for (Optional<Problem> next = reader.next(); next.isPresent(); next = reader.next()) {
                cases.add(next.get());
            }
            return cases;
        }
    }

    private static List<Problem> read(String text) throws IOException {
        return read(text, ReadOptions.defaults());
    }

    private static String costs(String text) throws IOException {
        List<String> costs = new ArrayList<>();
        for (Problem maze : read(text)) {
            assertThat(maze.queries()).hasSize(1);
            double cost = SOLVERS.named("auto")
                    .create(maze.grid(), maze.movement())
                    .solve(maze.queries().get(0))
                    .route()
                    .map(Route::cost)
                    .orElse(-1.0);
            costs.add(Long.toString(Math.round(cost)));
        }
        return String.join(" ", costs);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            3  ~ `+--+--+--+/!S    !  !/+--+  +  +/!       E!/+--+--+--+`
            3  ~ `+--+--+/IS    I/+--+  +/IE    I/+--+--+`
            4  ~ `+  +--+--+/|1  2 |3 |/+--+  +  +/|4  5  6 |/+--+--+  +`
            6  ~ `+   +---+---+/| 8   9 | 10|/+---+   +   +/| 11  12  13|/+---+---+   +/| 14  15  16|/+---+   +---+`
            5  ~ `#####/#x..#/###.#/###.X/#####`
            4  ~ `*****$/1   2$/* ***$/*****$`
            12 ~ `S0r0r/-+-+0/r|r0r/0+0+-/r0r0E`
            5  ~ `+--+--+--+/H   0  0 |/+--+--+  +/|0    |  |/+--+--+  +/|         /+--+--+--+`
            6  ~ `S++W/++++/+P++/+++G`
            9  ~ `Dccccc/cmmccc/ccccmc/cmcccc/cccmcA`
            16 ~ `-------/-#****-/-----*-/-*****-/-*-----/-****$-/-------`
            10 ~ `O/** ****/**    */***** */      S`
            5  ~ `0 1/2 0 1/2 2 1/S..#/.#.#/...E`
            5  ~ `N=3, M=4/S..#/.#.#/...E`
            8  ~ `8 8 8 8 8 8/8 2 1 1 1 8/8 8 8 8 1 8/8 3 1 1 1 8/8 8 8 8 8 8`
            8  ~ `55555/44445/55545/54445/54555`
            10 ~ `4444444/4200004/4011004/4111004/4000004/4300004/4444444`
            12 ~ `4444444/4211114/4100014/4000014/4111114/4310004/4444444`
            4  ~ `2 0 0/0 0 0/inf 0 3/inf 0 0/inf 0 0`
            -1 ~ `1111111/1200101/1000101/1000131/1111111`
            11 ~ `2111100/1000100/0111110/0100010/0100011/0000013/0000001`
            4  ~ `11111/i000f/10101/10001/11f11`
            3  ~ `3 5/XX XX/X   X/X XXX//Solving it/Path: SSWS/XX*XX/X** X/X*XXX`
            6  ~ `1111111/1000001/101E101/1010100/1000001/1111111`
            3  ~ `111111/100001/101101/10e000/111111`
            4  ~ `0 0 0 0/2 0 0 0/0 0 0 3`
            6  ~ `XXXXX/+   X/XXX X/X - X/XXXXX`
            6  ~ `_____/╬@  ╬/╬═╬ ╬/╬X  ╬/‾‾‾‾‾`
            3  ~ `+---+---+/| S     |/+---+   +/| E     |/+¯¯¯+¯¯¯+`
            6  ~ `W/W/W/W/W/W/S/././W/W/W/W/./W/W/E/././W/W/W/W/W/W`
            6  ~ `######S..####.##E..######`
            6  ~ `######S..####.##E..######  `
            6  ~ `# /# /# /# /# /# /S /  /  /# /# /# /# /  /# /# /E /  /  /# /# /# /# /# /# `
            4  ~ `+-+ +-+|     |+ +-+ +|   | |+-+ +-+`
            -1 ~ `S#.#.#.#.#.#.#.#.#.#.#.#.#.#E`
            6  ~ `S0000/00000/0000E`
            11 ~ `__S__/_XXXX/_X_GX/_X___/_____`
            11 ~ `###S..........E....#...#...####`
            2 4   ~ `S.E/.#.//E#S/...`
            2 -1  ~ `2 3/S.E/.#.//1 3/S#E`
            2 4   ~ `2/2 3/S.E/.#./2 3/S#E/...`
            4 2   ~ `Maze one/# ###/#   #/### #//Maze two/# ###/#   #/# ###`
            3 2   ~ `####/A..B/####//###/A.B/#.#/###`
            """)
    void aDrawingWithOneReadingNeedsNoOption(String costs, String text) throws IOException {
        assertThat(costs(text)).isEqualTo(costs);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            `Level one/####/#SU#/####/Level two/####/#ED#/####` ~ `stand between rows`
            `# ###/#   #/### #//# ###/#   #/#   #/### #`        ~ `a blank line ends a level`
            `XX XX/X   X/XX XX//Another maze/XX*XX/X X X/XX*XX` ~ `stand between rows`
            `#####/#i.f#/#f..#/#####`                           ~ `'f' (2)`
            `#.###/#.f.#/#.F.#/###.#`                           ~ `also a gap`
            `S.qqq/..qqq/qqq.E/#####`                           ~ `'q' (9)`
            `S.q.E/..q../..q..`                                 ~ `'q' (3)`
            `+--+--+/|S  3 |/+  +  +/|1  E |/+--+--+`           ~ `'3' (1)`
            `Dccmcc/ccmccc/mmccmc/cccccc/cccccA`                ~ `--legend c=solid --legend m=open, or the other way round`
            `####S..#.#..#.##...#.#.#..E###`                    ~ `break it into its rows`
            `C_B__/__B_F/_B__B/__A_S`                           ~ `--legend '_=open'`
            """)
    void anyOtherIsRefusedWithWhatToDo(String text, String advice) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(FormatException.class).hasMessageContaining(advice);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#####/#Y.X#/#####", "#####/#-.+#/#####", "*****/*2 1*/*****"})
    void ofTwoMarksInASeriesTheEarlierIsTheStart(String text) throws IOException {
        assertThat(read(text).get(0).markedStarts()).allMatch(start -> start.x() == 3);
    }

    @Test
    void signsThatFillMostOfTheDrawingAreNoStrays() throws IOException {
        try (Source source = source("BBBBB/BPPPB/BPHPB/BBBBB/M 1 1/C 3 1")) {
            assertThatThrownBy(() -> FORMATS.named("maze").read(source, ReadOptions.defaults()))
                    .hasMessageContaining("--legend B=solid");
        }
    }

    @Test
    void eachOfSeveralMazesWarnsOnceOfItsOwnLines() throws IOException {
        List<String> warnings = new ArrayList<>();
        read("First maze/S.E/.#.//Second maze/E#S/...", ReadOptions.defaults().withWarnings(warnings::add));
        assertThat(warnings)
                .containsExactly(
                        "in:1: passed over the title 'First maze'", "in:5: passed over the title 'Second maze'");
    }

    /** In each, the other value may be the floor, or obstacles in a field happen to join the marks. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "00000/00000/01110/21300/01110/00000",
                "000000000/001101110/011110100/010101110/003111110/010100000/001120110/010110100/000000000",
                "444444/420004/410104/401034/444444",
                "444444/421104/400104/401134/444444",
                "8888888/8218888/8818818/8838888/8888818/8188888/8888888",
                "1111111/1201011/1110101/1001011/1010131/1101001/1111111"
            })
    void aMatrixWhoseWallIsInDoubtHasNoEnds(String text) throws IOException {
        assertThat(read(text).get(0).queries()).isEmpty();
    }

    @Test
    void aMatrixMayFollowSeveralNumbersOneToALine() throws IOException {
        String text = "2/3/6/4/1 1 1 1 1 1/1 0 0 0 0 -1/1 0 1 0 0 1/1 1 1 1 1 1";
        assertThat(read(text).get(0).grid().countOpen()).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dimension/1000/obstacles/(1,2)/(1,5)",
                "rooms = [/\"| 1 | 2 3 |\",/\"s s - s\",/\"| 14 15 | 16 |\",/]",
                "| 1 | 2 3 |/s s - s/| 14 15 | 16 |",
                "1 0 0 1 N E S W/0 1 0 1 N E S W",
                "# Rooms/#/12/# Walls/-1/-1/0/1",
                "version of the maze/unknown"
            })
    void otherTextIsNotTakenForAJudgesFormat(String text) throws IOException {
        try (Source source = source(text)) {
            byte[] head = source.head();
            assertThat(List.of("poj", "hdu", "hdu1253", "hdu2102", "movingai"))
                    .noneMatch(name -> FORMATS.named(name).resembles(head));
        }
    }
}
