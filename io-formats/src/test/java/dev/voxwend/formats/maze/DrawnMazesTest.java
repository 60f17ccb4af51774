package dev.voxwend.formats.maze;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.ReadOptions.End;
import dev.voxwend.formats.text.SingleGrids;
import dev.voxwend.grid.Cell;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import dev.voxwend.search.Solvers;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Mazes in the ways that people draw them. A slash stands for the end of a line, and no route for a cost of -1. */
class DrawnMazesTest {
    private static final Solvers SOLVERS = Solvers.load();

    private static Problem read(String text, ReadOptions options) throws IOException {
        return SingleGrids.read(text.replace('/', '\n').getBytes(UTF_8), options);
    }

    private static double cost(Problem problem) {
        assertThat(problem.queries()).hasSize(1);
        return SOLVERS.named("auto")
                .create(problem.grid(), problem.movement())
                .solve(problem.queries().get(0))
                .route()
                .map(Route::cost)
                .orElse(-1.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            3  ~ `+--+--+--+/|S    |  |/+--+  +  +/|       E|/+--+--+--+`
            4  ~ `+  +--+--+/|     |  |/+--+  +  +/|        |/+--+--+  +`
            3  ~ `o---o---o/| G     |/o---o   o/| S     |/o---o---o`
            3  ~ `┌───┬─┐/│S  │ │/├─┐ ╵ │/│ ╵  E│/└─────┘`
            4  ~ `+--+--+//      |//+--+  +//|     |//+  +--+//Start at the left.`
            4  ~ ` S/+ +-+/|   |/+-+ +/    |/+-+-+`
            4  ~ `╷ ┌─┬─┐/│ ╵ ╵ │/└───┐ ╵`
            4  ~ `   _ _/|_  | |/|_ _  |`
            2  ~ `+-----+/|S E  |/+-----+`
            6  ~ `███████/█S  █ █/███ █ █/█    E█/███████`
            6  ~ `██████████████/██S     ██  ██/██████  ██  ██/██         E██/██████████████`
            2  ~ `*****/*S E*/*****`
            5  ~ `S..#/.#.#/...G`
            5  ~ `s..x/.x.x/...f`
            5  ~ `SOOX/OXOX/OOOE`
            5  ~ `S 0 0 1/0 1 0 1/0 0 0 E`
            5  ~ `M++#/+#+#/+++C`
            5  ~ `🐭⬜⬜⬛/⬜⬛⬜⬛/⬜⬜⬜🧀`
            5  ~ `maze = [/    ['S', '.', '.', '#'],  # the top/    ['.', '#', '.', '#'],/    ['.', '.', '.', 'E'],/]`
            5  ~ `char m[3][5] = {"S..#", ".#.#", "...E"};`
            5  ~ `[[S, 0, 0, 1], [0, 1, 0, 1], [0, 0, 0, E]]`
            5  ~ `maze = \"""/S..#/.#.#/...E/\"""`
            5  ~ `3 4 2/S..#/.#.#/...E`
            5  ~ `3/4/S..#/.#.#/...E//S is the start`
            4  ~ `WWWWW/WS  W/WWW W/WWWEW`
            3  ~ `# # # # #/# S #   #/#     E # /# # # # #/`
            4  ~ `# ###/#   #/### #`
            4  ~ `0 000/0   0/000 0`
            5  ~ `# ###/#   #/###/#####`
            3  ~ `#####/#S  #/### #`
            -1 ~ `......../.##.###./.#..#.../.######./........`
            12 ~ `         B /  ######## /  ######## /A ######## `
            6  ~ `S  /## /E  /   `
            6  ~ `  S/ ##/  E/   `
            4  ~ `   /S#E/###`
            5  ~ `#H###/#...#/###.#/###.#`
            4  ~ `#S###/#*#.#/#.#.#/#*..#/#E###`
            2  ~ `#S#####/#.....#/#.###.#`
            4  ~ `10111/10001/11121/11111`
            5  ~ `010000/011110/000120/000000`
            5  ~ `(3,4)/[2, 0, 0, 1]/[0, 1, 0, 1]/[0, 0, 0, 3]`
            6  ~ `#########/#ST.T.TE#/#q#######/#########`
            2  ~ `*****/*@ #*/*****`
            6  ~ `3/7/1111111/0000000/1111111`
            5  ~ `S+++/++++/+++E`
            5  ~ `X/S/E/./S..X/.X.X/...E`
            4  ~ `#####/#C.M#/#.#M#/#..T#/#MMM#/#####`
            6  ~ `+-+---+/|X|  #|/|   - |/+-----+`
            4  ~ `1111111/1S    1/1 1 1 1/1 1E1 1/1111111`
            1  ~ `G.SG`
            2  ~ `######/#S E#/######`
            8  ~ `# ###/#    #/### #/#   #/#  ##/## ##`
            2  ~ `11111/1r0e1/10101/10001/11111`
            16 ~ `0000000/0S11110/0000010/0111110/0100000/01111E0/0000000`
            -1 ~ `111111/1S0001/100011/1001E1/111111`
            5  ~ `1002/0202/0003`
            8  ~ `u . e/  .. /.    /.....`
            4  ~ `11111/A000B/11111`
            2  ~ `5/#####/#S E#/#####`
            13 ~ `S    /#### /    / ####/ E   `
            5  ~ `        #####/START-->    #/        ###   <-- end/        #####`
            13 ~ `0100000/0111110/0000010/0111110/0100000/0100000`
            5  ~ `@oo#/o#o#/ooo%`
            2  ~ `##E##/#   E/##^##`
            2  ~ `%%%%%/%. P%/% % %/%%%%%/`
            4  ~ `#?###/#   #/###?#`
            4  ~ `EEEEEE/EEWEEE/EAWDEE/EEEEWW/EEEEEE`
            4  ~ `3x5* o12/*1***/*   */***2*`
            4  ~ `3 5/2 3/0 1/#.###/#...#/###.#`
            2  ~ `3 4 2/# # # #/S . E #/# # # #`
            5  ~ `S.$#/.#.#/...E`
            5  ~ `######/#S$ $#/#### #/#$  E#/######`
            4  ~ `#####/#S**#/# #*#/#  E#/#####`
            4  ~ `#####/#S>v#/# #v#/#  E#/#####`
            5  ~ `#o###/#ooo#/#.#o#/###o#`
            5  ~ `S 0 C 1/0 1 0 1/0 0 0 G`
            5  ~ `5 4/S..#/.#.#/...E`
            6  ~ `4 5/#####/#S#E#/#.#.#/#...#/#####`
            3  ~ `0/#.###/#...#/#...#/#S###/#####`
            4  ~ `3 5/2 3/#.###/#...#/###.#`
            2  ~ `#.#####/#.S...#/#####.#`
            2  ~ `#.###/#m.c#/###.#`
            3  ~ `#####/#S  E#/# ####/######`
            10 ~ `xsxxxx/x*x***/x***x*/xxxxe*`
            10 ~ `#####/#S-O#/###|#/#E#O#/#|#|#/#O-O#/#####`
            """)
    void aDrawingWithOneReadingNeedsNoOption(double cost, String text) throws IOException {
        assertThat(cost(read(text, ReadOptions.defaults()))).isEqualTo(cost);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            `S.K#/.#.#/...E`                ~ `'K' (1), beside the wall '#', floor '.', start 'S', goal 'E'`
            `S23#/2#1#/113E`                ~ `--legend 2=open:2 --legend 3=open:3 --legend 1=open`
            `qqpq/pqqp/qppq`                ~ `--legend q=solid --legend p=open`
            `#####/#P K#/### #`             ~ `two marks and also a gap`
            `S110/0010/001E`                ~ `--legend 0=solid --legend 1=open`
            `#####/#S #/# #E#/#####`        ~ `in:2: the row is too short`
            `#####/#S#  #/###E#/#####`      ~ `in:2: the row is too long`
            `#####/#S  #/###/#E  #/#####`   ~ `in:3: the row is too short`
            `S.E/.#.//E.S/.`                ~ `separate mazes`
            `2 3/S.E/.#.//1 3/S..`          ~ `in:5: these numbers seem to begin another case`
            `0000000/0111110/01S0E10/0111110/0000000` ~ `the walls may be the 0s`
            `@oooo/#oooo/###%o/#oooo/ooooo` ~ `--legend o=solid --legend '#=open'`
            `#########/#       #/# # # #/#       #/# # # #/#       #/#########` ~ `in:3: the row is too short`
            `# # # #/ S . # #/# # . E/ # # # #` ~ `hexagons`
            `#####/#? ?#/#####`             ~ `'?' (2)`
            `XX XX/X   X/XX XX//Solving the first maze/Path: down twice/XX*XX/X * X/X*XXX` ~ `in:5: the words 'Solving`
            `5 4/S#.E/.#../....`            ~ `gives the size 5 by 4`
            `oSxxxxoxx/xxxxxxxxx/ooxxxxxxx/xoxxxxxxE` ~ `--legend o=solid --legend x=open`
            `S****-*/*-*****/***-***/-*****E` ~ `the walls may be the -s`
            `S.T.E/.###./.....`             ~ `--legend T=open`
            `S++++/ZZZZ+/+++++/+ZZZZ/++ZZG/+++++` ~ `the walls may be the Zs`
            `#########/#SD.D.DE#/#d#######/#########` ~ `--keys d`
            `M#XX#/####X/X#X##/#X#G#`        ~ `the walls may be the Xs`
            `S.X.E/#####`                   ~ `--legend X=open`
            `S.5.E/#####`                   ~ `--legend 5=open:5`
            `#########/#S.....E#/#T#####T#/#########` ~ `'T' (2)`
            `#######/#S.D.E#/#f#####/#######` ~ `'D' (1), 'f' (1)`
            `#####/#S.D#/#.###/#F###/#####` ~ `'D' (1)`
            `#.###/#.q.#/#...#/###.#`       ~ `'q' (1)`
            `  S/# # ###/# # #  E/#######`  ~ `round the outside`
            """)
    void anyOtherIsRefusedWithWhatToDo(String text, String advice) {
        assertThatThrownBy(() -> read(text, ReadOptions.defaults()))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(advice);
    }

    @Test
    void aHashThatIsNoWallTakesALegend() throws IOException {
        assertThat(cost(read("*****/*S#E*/*****", ReadOptions.defaults().withType("#", 1))))
                .isEqualTo(2);
    }

    @Test
    void aRouteKeepsOffASignThatItDoesNotNeed() throws IOException {
        String maze = "S.$#/.#.#/...E";
        assertThat(read(maze, ReadOptions.defaults()).grid().isOpen(2, 0, 0)).isFalse();
        assertThat(SingleGrids.warnings(SingleGrids.file(maze.replace('/', '\n'))))
                .singleElement()
                .asString()
                .contains("--legend '$=open'");
        assertThat(read(maze, ReadOptions.defaults().withType("$", 1)).grid().isOpen(2, 0, 0))
                .isTrue();
    }

    /** A comb of passages, with walls on only two of its sides. The 0s join the marks too, unless the teeth part them. */
    @ParameterizedTest
    @CsvSource({"1, 1, 14", "4, 4, 20"})
    void aLargeMatrixOfPassagesNeedsNoFrame(int startRow, int goalRow, double cost) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < 16; y++) {
            for (int x = 0; x < 16; x++) {
                boolean floor = y > 0 && x > 0 && (x % 2 == 1 || y == 1);
                text.append(x == 1 && y == startRow ? '2' : x == 15 && y == goalRow ? '3' : floor ? '1' : '0');
            }
            text.append('/');
        }
        assertThat(cost(read(text.toString(), ReadOptions.defaults()))).isEqualTo(cost);
    }

    @Test
    void theLegendComesBeforeWhatALetterUsuallyMeans() throws IOException {
        Problem opened = read("S..#/.#.#/...G", ReadOptions.defaults().withType("G", 1));
        assertThat(opened.queries()).isEmpty();
        assertThat(opened.markedStarts()).containsExactly(new Cell(0, 0, 0));
        ReadOptions keyTask = ReadOptions.defaults().withEnd("*", End.START).withEnd("X", End.GOAL);
        assertThat(cost(read("X...*.X/.#####.", keyTask))).isEqualTo(2);
    }

    @Test
    void numbersThatMayBeTheEndsKeepTheGapsFromBeingTaken() throws IOException {
        assertThat(read("1 1/3 1/#.###/#...#/###.#", ReadOptions.defaults()).queries())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"3 2/1 0/", "2 3/0 1/", "4 3/2 1/", "3 4/1 2/"})
    void numbersThatNameTheGapsSayWhichIsTheStart(String numbers) throws IOException {
        for (String maze : List.of("#.###/#...#/###.#", "1 0 1 1 1/1 0 0 0 1/1 1 1 0 1")) {
            assertThat(read("3 5/" + numbers + maze, ReadOptions.defaults()).queries())
                    .containsExactly(Query.between(new Cell(3, 2, 0), new Cell(1, 0, 0)));
        }
    }

    @Test
    void aMatrixMayMarkBothGapsAlikeButTwoCellsInsideAreNoEnds() throws IOException {
        assertThat(cost(read("11111/20001/11102/11111", ReadOptions.defaults())))
                .isEqualTo(5);
        assertThat(read("11111/12001/11121/11111", ReadOptions.defaults()).queries())
                .isEmpty();
    }

    @Test
    void theMarksOfAMatrixAreNotJoinedThroughAFrameOfZeros() throws IOException {
        assertThat(cost(read(
                        "00000/02110/00010/03110/00000", ReadOptions.defaults().withOpenValues(v -> v == 0))))
                .isEqualTo(2);
        String framed = "0000000/0211110/0000010/0111110/0100000/0111130/0000000";
        assertThat(cost(read(framed, ReadOptions.defaults()))).isEqualTo(16);
        String unclear = "2110/0010/0013";
        assertThat(read(unclear, ReadOptions.defaults()).queries()).isEmpty();
        assertThat(SingleGrids.warnings(SingleGrids.file(unclear.replace('/', '\n'))))
                .singleElement()
                .asString()
                .contains("--open 1");
        assertThat(cost(read(unclear, ReadOptions.defaults().withOpenValues(value -> value == 1))))
                .isEqualTo(5);
    }

    @Test
    void aWallAcrossAFieldOfZerosIsNoPassage() throws IOException {
        assertThat(read("00100/".repeat(5), ReadOptions.defaults()).grid().countOpen())
                .isEqualTo(20);
    }

    @Test
    void aVeryWideMazeMayHaveSpacesBetweenItsCells() throws IOException {
        String wall = "# ".repeat(5000) + "#/";
        assertThat(cost(read(wall + "# S " + "  ".repeat(4997) + "E #/" + wall, ReadOptions.defaults())))
                .isEqualTo(4998);
    }

    @Test
    void listsOfCharactersNeedNoEnds() throws IOException {
        Problem problem = read(
                "[['+','+','.','+'],['.','.','.','+'],['+','+','+','.']]".replace('\'', '"'), ReadOptions.defaults());
        assertThat(problem.grid())
                .isEqualTo(read("##.#/...#/###.", ReadOptions.defaults()).grid());
        assertThat(problem.grid().countOpen()).isEqualTo(5);
    }

    /** The reference never sees the drawing: it relaxes distances between the rooms that were drawn. */
    @Test
    void roomsOfAnySizeCostWhatASearchOfTheRoomsGives() throws IOException {
        Random random = new Random(26);
        for (int round = 0; round < 300; round++) {
            Rooms rooms = new Rooms(2 + random.nextInt(5), 2 + random.nextInt(4), random);
            String style =
                    List.of("+-|", "o-|", "+=|", "\u253C\u2500\u2502", "#-|").get(random.nextInt(5));
            String text = rooms.draw(style, 2 + random.nextInt(4), 2 + random.nextInt(2), random);
            assertThat(cost(read(text, ReadOptions.defaults())))
                    .as(text.replace('/', '\n'))
                    .isEqualTo(rooms.distance());
        }
    }

    private static final class Rooms {
        final int width;
        final int height;
        final boolean[] wallRight;
        final boolean[] wallBelow;
        final int start;
        final int goal;

        Rooms(int width, int height, Random random) {
            this.width = width;
            this.height = height;
            wallRight = new boolean[width * height];
            wallBelow = new boolean[width * height];
            for (int room = 0; room < width * height; room++) {
                wallRight[room] = room % width == width - 1 || random.nextInt(3) == 0;
                wallBelow[room] = room / width == height - 1 || random.nextInt(3) == 0;
            }
            start = random.nextInt(width * height);
            goal = (start + 1 + random.nextInt(width * height - 1)) % (width * height);
        }

        String draw(String style, int pitchX, int pitchY, Random random) {
            String post = style.substring(0, 1);
            String wall = style.substring(1, 2).repeat(pitchX - 1);
            String none = " ".repeat(pitchX - 1);
            StringBuilder text = new StringBuilder(post + (wall + post).repeat(width) + "/");
            for (int y = 0; y < height; y++) {
                for (int line = 1; line <= pitchY; line++) {
                    text.append(line == pitchY ? post : style.substring(2));
                    for (int room = y * width; room < (y + 1) * width; room++) {
                        StringBuilder inside = new StringBuilder(line == pitchY && wallBelow[room] ? wall : none);
                        if (line == 1 && (room == start || room == goal)) {
                            inside.setCharAt(random.nextInt(pitchX - 1), room == start ? 'S' : 'G');
                        }
                        text.append(inside).append(line == pitchY ? post : wallRight[room] ? style.substring(2) : " ");
                    }
                    text.append('/');
                }
            }
            return text.toString();
        }

        double distance() {
            int far = 1000;
            int[] steps = new int[width * height];
            Arrays.setAll(steps, room -> room == start ? 0 : far);
            for (int i = 0; i < steps.length * steps.length; i++) {
                int room = i % steps.length;
                for (int next : new int[] {wallRight[room] ? room : room + 1, wallBelow[room] ? room : room + width}) {
                    steps[next] = Math.min(steps[next], steps[room] + 1);
                    steps[room] = Math.min(steps[room], steps[next] + 1);
                }
            }
            return steps[goal] == far ? -1 : steps[goal];
        }
    }
}
