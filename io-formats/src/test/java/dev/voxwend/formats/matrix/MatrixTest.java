package dev.voxwend.formats.matrix;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.conformance.FormatConformance;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.formats.hdu1253.Hdu1253Format;
import dev.voxwend.formats.text.SingleGrids;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatrixTest extends FormatConformance {
    @Override
    protected FormatProvider provider() {
        return new MatrixFormat();
    }

    @Override
    protected List<byte[]> samples() {
        return Stream.of(
                        "0 0 0\n1 1 0\n0 0 0\n",
                        "1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n",
                        "0110\n0010\n1000\n\n0110\n0011\n1000\n",
                        "1 2 3 4 5\n1 9 1 1 1\n",
                        "3 4\n1011\n1010\n1110\n",
                        "0 1\n\n1 1\n",
                        ("0.5 ".repeat(3000) + "\n").repeat(2))
                .map(SingleGrids::file)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 1.5 2\n3 0 4",
                "\uFEFF0,1.5,2\r\n3,0,4\r\n,,\r\n",
                "0;1,5;2\r3;0;4\r",
                "0\t1,5\t2\n3\t0\t4\n",
                "\"0\",\"1,5\",\"2\"\n\"3,0,4\"\n",
                "Costs, north wing\n\nleft,mid,right\n0, 1.5, 2,\n3, 0, 4,\n",
                "# saved\n0e0 1.5e+00 2.\n3 nan 4\n",
                "2 3\n0 1.5 2\n3 0 4\n",
                "[[0,1.5,2],[3,0,4]]",
                "```\ngrid = [\n  [0, 1.5,\n   2],\n  [3, 0, 4],\n]\n```\n",
                "0\u00A01.5  2\n\n3 0 4\n\n"
            })
    void readsRowsAsTheyAreSaved(String text) throws IOException {
        Problem problem =
                SingleGrids.read(text.getBytes(UTF_8), SingleGrids.WEIGHTS.withOpenValues(value -> value >= 0));
        assertThat(problem.grid())
                .isEqualTo(SingleGrids.weighted(3, 2, 1, (x, y, z) -> new double[] {0, 1.5, 2, 3, 0, 4}[3 * y + x]));
        assertThat(problem.isPlane()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "01\n00\n\n\n11\n10\n",
                "[[[0,1],[0,0]],[[1,1],[1,0]]]",
                "[[[False True]\n [False False]]\n\n [[True True]\n [True False]]]"
            })
    void readsLevels(String text) throws IOException {
        assertThat(SingleGrids.read(SingleGrids.file(text)).grid())
                .isEqualTo(SingleGrids.weighted(2, 2, 2, (x, y, z) -> "10110001".charAt(4 * z + 2 * y + x) - '0'));
    }

    @Test
    void readsRowsThatOnlyBeginLikeAJudgesCase() throws IOException {
        Random random = new Random(7);
        for (int round = 0; round < 500; round++) {
            int width = 2 + random.nextInt(14);
            int height = round % 50 == 0 ? 900 : 2 + random.nextInt(4);
            int[] values = IntStream.range(0, width * height)
                    .map(i -> i / width == Math.min(height - 1, 9)
                            ? 7
                            : i == 2 ? 1 : "0111129".charAt(random.nextInt(7)) - '0')
                    .toArray();
            String separator = List.of(" ", ",", "\t", ";").get(random.nextInt(4));
            String text = IntStream.range(0, values.length)
                    .mapToObj(i -> values[i] + ((i + 1) % width == 0 ? "\n" : separator))
                    .collect(Collectors.joining());
            assertThat(SingleGrids.read(SingleGrids.file(text), SingleGrids.WEIGHTS)
                            .grid())
                    .as(text)
                    .isEqualTo(SingleGrids.weighted(width, height, 1, (x, y, z) -> values[width * y + x]));
        }
    }

    @Test
    void readsAMazeWithItsStartMarkedInTheTopWall() throws IOException {
        assertThat(SingleGrids.read(SingleGrids.file("1,2,1,1,1,1\n1,0,0,0,0,1\n"))
                        .grid())
                .isEqualTo(SingleGrids.weighted(6, 2, 1, (x, y, z) -> y == 1 && x % 5 != 0 ? 1 : 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 1 2 4 9 0\n0 1 0 0 0 1\n0\n",
                "2 1 1 2 9 0 0\n1 1 3 8 0 1 0\n",
                "2 1 2 2 9 00 00\n1 3 2 8 01 00 00\n",
                "1 1 1 7 9 0\n0 0 0 0 0 0\nSample Output\n6\n"
            })
    void leavesCastlesInLinesOfOneLengthToTheirJudge(String text) {
        assertThat(new Hdu1253Format().recognises(SingleGrids.file(text))).isTrue();
    }

    @Test
    void namesWhatIsWrong() {
        SingleGrids.assertRefused(SingleGrids.file("0,about 1.5,0\n0,1,0\n"), "in:1: cell 2 of the row is 'about 1.5'");
        SingleGrids.assertRefused(SingleGrids.file(",0,1\n0,5,5\n1,5,5\n"), "cell 1 of the row is empty");
        SingleGrids.assertRefused(SingleGrids.file("0,\"1,000\"\n0,\"2,000\"\n"), "decimals or thousands");
        SingleGrids.assertRefused(SingleGrids.file("0 1 0\n0 1 0\n0 1\n"), "in:3: the row is too short");
        SingleGrids.assertRefused(SingleGrids.file("01\n01\n\n01\n"), "level 2 has 1 row");
        SingleGrids.assertRefused(SingleGrids.file("4 3\n010\n010\n"), "gives the size 4 by 3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```\nvoxel 3 3 3\n1 1 1 0\n",
                "A map\nvoxel 3 3 3\n1 1 1\n2 2 2\n",
                "P1 3 1\n1 0 1\n",
                "1\n1 2 2 9\n0 0\n0 0\n"
            })
    void leavesOtherRowsOfNumbersAlone(String text) {
        assertThat(provider().recognises(SingleGrids.file(text))).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,5;2;3,25;1.200/1;9,5;1;1/2.500;1;1,75;1 | in:1: the point in '1.200' may mark thousands",
                "1;2/1.200;3                               | in:2: the point in '1.200' may mark thousands",
                "0,1,2/0,0,1                               | header=False",
                "0,1/0.5,2.5                               | header=False",
                "1;2;3;4/0;0;1;0                           | the first row counts up",
                "0,5,5/1,5,5/2,5,5/3,5,5                   | index=False",
                "id,a,b/1,5,5/2,5,5/3,5,5                  | the first column counts up",
                "x,y,z/3,5,5/7,5,5                         | a list of points"
            })
    void refusesWhatHasTwoReadings(String text, String cause) {
        SingleGrids.assertRefused(SingleGrids.file(text.replace('/', '\n')), cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1163/1381/2136                                         | 4 | 3 | 6",
                "int maze[3][3] = {{0,1,0},{0,1,0},{0,0,7}};            | 3 | 3 | 7",
                "int[][] m = new int[][] {/ {0, 1},/ {2, 5}/};          | 2 | 2 | 5",
                "int m[2][2] =/{/ {0, 1},// {2, 5}/};                   | 2 | 2 | 5",
                "2 3/0,1,2/0,0,4                                        | 3 | 2 | 4",
                "1,2,3,4/5,6,7,8                                        | 4 | 2 | 8",
                "0.5;2/3;1.200                                          | 2 | 2 | 1.2",
                "5/1 1 1 1 1/1 0 0 0 1/1 0 1 0 1/1 0 0 0 1/1 1 1 1 9    | 5 | 5 | 9",
                "4/5/11111/10001/10101/11119                            | 5 | 4 | 9",
                "3 4/0 0/2 3/1 1 1 1/1 0 0 1/1 1 1 2                    | 4 | 3 | 2",
                "2 3 1 1 2 2/1 0 1/0 0 3                                | 3 | 2 | 3"
            })
    void findsTheShapeAndTheLastCell(String text, int width, int height, double last) throws IOException {
        Grid grid = SingleGrids.read(SingleGrids.file(text.replace('/', '\n')), SingleGrids.WEIGHTS)
                .grid();
        assertThat(grid.bounds()).isEqualTo(Box.sized(width, height, 1));
        assertThat(grid.weight(width - 1, height - 1, 0)).isEqualTo(last);
    }

    @Test
    void aMazeOfDigitsHasItsEnds() throws IOException {
        Query down = Query.between(new Cell(1, 0, 0), new Cell(2, 2, 0));
        assertThat(SingleGrids.read(SingleGrids.file("1011\n1001\n1101\n")).queries())
                .containsExactly(down);
        assertThat(SingleGrids.read(SingleGrids.file("1211\n0000\n1131\n")).queries())
                .containsExactly(down);
        assertThat(SingleGrids.read(SingleGrids.file("0200\n0100\n0031\n0000\n"))
                        .queries())
                .hasSize(1);
        assertThat(SingleGrids.read(SingleGrids.file("0200\n1111\n0030\n")).queries())
                .as("only the 1s join these")
                .isEmpty();
        ReadOptions named = ReadOptions.defaults()
                .withEnd(value -> value == 9, ReadOptions.End.START)
                .withEnd(value -> value == 5, ReadOptions.End.GOAL);
        Problem problem = SingleGrids.read(SingleGrids.file("1911\n0007\n1151\n"), named);
        assertThat(problem.queries()).containsExactly(down);
        assertThat(problem.grid().countOpen()).isEqualTo(5);
    }
}
