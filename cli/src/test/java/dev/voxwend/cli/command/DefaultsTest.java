package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.Run;
import dev.voxwend.cli.testing.Samples;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The plain command answers the question that was meant, or says what it needs to know. */
class DefaultsTest {
    private static final String SCAN = "NRRD0004\ntype: uint8\ndimension: 3\nsizes: 3 3 2\nencoding: ascii\n"
            + "space: left-posterior-superior\nspace units: \"mm\" \"mm\" \"mm\"\nspace origin: (2,2,0)\n"
            + "space directions: (3,0,0) (0,4,0) (0,0,12)\n\n0 0 0 0 0 0 0 0 1  0 0 0 0 0 0 0 0 0\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text, StandardCharsets.ISO_8859_1);
    }

    @Test
    void aScanIsMeasuredInItsOwnUnitWithDiagonalMoves() {
        Cli scan = new Cli().stdin(SCAN);
        String ends = "solve --from 0,0,0 --to 1,1,1";
        Run run = scan.line(ends).expect(0);
        assertThat(run.out()).isEqualTo("0,0,0 to 1,1,1: 1 step, cost 13 mm\n");
        assertThat(run.err().strip()).isEqualTo("<stdin>: open values 0, 26 moves, corners avoided, spacing 3,4,12 mm");
        assertThat(scan.line(ends + " --spacing file").out()).isEqualTo(run.out());
        assertThat(scan.line(ends + " --report json").out()).contains("\"unit\":\"mm\"");
        assertThat(scan.line(ends + " --legend 0=open:2").out()).endsWith(", length 13 mm\n");
        assertThat(scan.line(ends + " --spacing 1,1,1 --moves 6 --report json").out())
                .contains("\"cost\":3.0", "\"unit\":\"cells\"");
    }

    @Test
    void slantedCellsAreMeasuredOnlyAlongTheirAxes() {
        Cli tilted = new Cli().stdin(SCAN.replace("(0,0,12)", "(0,5,12)"));
        String ends = "solve --from 0,0,0 --to 1,1,1";
        for (String use : List.of(
                ends, ends + " --moves 6 --any-angle", ends + " --moves 6 --radius 1", "clearance", "tortuosity")) {
            assertThat(tilted.line(use).expect(2).err()).contains("not at right angles");
        }
        assertThat(tilted.line(ends + " --moves 6").out()).endsWith("cost 20 mm\n");
        tilted.line("components").expect(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 17})
    void aScanOfManyValuesNeedsItsOpenOnesNamed(int values) {
        StringBuilder samples = new StringBuilder();
        IntStream.range(0, values).forEach(value -> samples.append((char) ('0' + value + (value < 8 ? 0 : 60))));
        Cli grey = new Cli().stdin(Npy.of("1, " + values, samples.toString()));
        Run plain = grey.line("solve --from 0,0 --to 0,0").expect(values > 16 ? 2 : 0);
        assertThat(plain.err().contains("from 0 to 76; choose the open values, such as --open "))
                .isEqualTo(values > 16);
        for (String use :
                List.of("info", "components --open 0", "components --weights", "components --legend 1=open")) {
            grey.line(use).expect(0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"components", "tortuosity --axis x", "clearance"})
    void nothingShowsWhichOfTrueAndFalseIsOpen(String use) {
        String bytes = new String(Npy.of("2, 2", "11 00"), StandardCharsets.ISO_8859_1);
        Cli mask = new Cli().stdin(bytes.replace("|u1", "|b1").getBytes(StandardCharsets.ISO_8859_1));
        assertThat(mask.line(use).expect(2).err()).contains("--open 1 for true");
        mask.line(use + " --open 1").expect(0);
        mask.line("solve --from 0,1 --to 1,1").expect(0);
    }

    @Test
    void adviceNamesAMissingWorldAndNotTheOpenValues() {
        Cli scan = new Cli().stdin(SCAN);
        assertThat(scan.line("solve --from 2,2,0 --to 0,0,0").err())
                .contains("add --world")
                .doesNotContain("--open");
        assertThat(scan.line("solve --from 8,6,12 --to 0,0,0").expect(2).err()).contains("add --world");
        assertThat(scan.line("solve --world --from 2,2,0 --to 8,6,12 --link 2,2,0:8,6,12:1")
                        .out())
                .contains("1 step, cost 1,");
    }

    @Test
    void aSwitchThatIsTurnedOffAdjustsAMobOrIsRefused() {
        Cli moat = new Cli().stdin(Npy.of("1, 3", "020"));
        String across = "solve --legend 2=door --from 0,0 --to 2,0 --mob villager --up z --agent 1,1,1";
        assertThat(moat.line(across).out()).contains("2 steps");
        assertThat(moat.line(across + " --doors=false").out()).contains("no route");
        assertThat(moat.line(across.replace("door", "water")).out()).contains("2 steps");
        assertThat(moat.line(across.replace("door", "water") + " --swim=false").out())
                .contains("no route");
        assertThat(moat.line(across + " --walk=false").expect(2).err()).contains("can fly");
    }

    @Test
    void adviceNamesAConverter() throws IOException {
        Files.createDirectories(folder.resolve("series"));
        Files.createDirectories(folder.resolve("store"));
        file("store/.zarray", "{}");
        Map<Path, String> advice = Map.of(
                file("series/IM0001", "\0".repeat(128) + "DICM\2\0"), "dcm2niix",
                folder.resolve("series"), "dcm2niix",
                folder.resolve("store"), "zarr.open",
                file("cube.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), "voxelise",
                file("part", "solid part\nendsolid part\n"), "voxelise");
        advice.forEach((path, words) ->
                assertThat(new Cli().run("info", path).expect(2).err()).contains(words));
    }

    @Test
    void aBallDoesNotPassAGapNarrowerThanItself() {
        Cli gap = new Cli().stdin(Npy.of("7, 7", "0000000 0000000 0000000 1100011 0000000 0000000 0000000"));
        String across = "solve --spacing 0.05,0.05 --from 3,1 --to 3,5 --radius ";
        assertThat(gap.line(across + "0.075").out()).contains("4 steps");
        assertThat(gap.line("solve --spacing 0.05,0.05 --from 3,1 --to 3,5 --snap 1 --radius 0.076")
                        .out())
                .doesNotContain("4 steps");
        Cli corner = new Cli().stdin(Npy.of("2, 2", "01 00"));
        assertThat(corner.line("solve --from 0,0 --to 1,1 --moves 8 --corners cut --radius 0.1")
                        .out())
                .contains("2 steps");
    }

    @Test
    void theEdgeIsAWallExceptWhereRoutesEnterAndLeave() {
        Cli pipe = new Cli().stdin(Npy.of("3, 4", "0000 0000 0000"));
        assertThat(pipe.line("tortuosity --axis x --radius 1 --report csv").out())
                .contains("x,true,1.0,", ",1,1,1");
        float none = Float.POSITIVE_INFINITY;
        assertThat(Npy.floats(
                        pipe.line("distances --from-face x-min --radius 1").bytes()))
                .containsExactly(none, none, none, none, 0, 1, 2, none, none, none, none, none);
        assertThat(pipe.line("solve --from 0,0 --to 3,0 --moves 8 --centre --path")
                        .out())
                .contains("1,1,0 2,1,0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve -o a.json                 | 0 | {"case":1
            solve -o a.CSV                  | 0 | file,case
            solve -o a.csv --report points  | 0 | case,query,step
            solve -o a.txt                  | 0 | Escaped
            info -o a.json                  | 0 | {"case":1
            components -o a.csv             | 0 | label,cells
            solve -o a.npy                  | 2 | writes no .npy
            solve -o a.html                 | 2 | voxwend view
            info -o a.csv                   | 2 | writes no .csv
            view -o a.json                  | 2 | writes no .json
            solve -o a.json --report csv    | 2 | stands for json
            convert -o a.npy --to-format poj | 2 | would mislead
            """)
    void aNameGetsWhatItsEndingPromises(String use, int status, String words) throws IOException {
        String name = use.replaceAll(".*-o (\\S+).*", "$1");
        Run run = new Cli()
                .stdin(Samples.BEND)
                .line(use.replace("-o " + name, "").replace("  ", " "), "-o", folder.resolve(name))
                .expect(status);
        assertThat(status == 0 ? Files.readString(folder.resolve(name)) : run.err())
                .contains(words);
    }

    @Test
    void theConfigurationMayHoldWhatDoesNotSuitAndMayNameACommand() throws IOException {
        Path config =
                file("c", "drop = 1\nopen = 7\narray = a\nreport = csv\nsolve.report = json\ngenerate.size = 2,2,2\n");
        Cli cli = new Cli().stdin(Samples.SEALED + Samples.BEND).env("VOXWEND_CONFIG", config);
        assertThat(cli.line("solve --case 2").expect(0).out())
                .startsWith("{\"case\":2,")
                .hasLineCount(1);
        assertThat(cli.line("solve --drop 1").expect(2).err()).contains("--drop needs --walk");
        assertThat(cli.line("generate -f poj --cases 1").out()).startsWith("2 2 2\n");
        assertThat(cli.line("solve --config", file("d", "info.seed = 1\n"))
                        .expect(2)
                        .err())
                .contains("unknown key 'info.seed'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# start_z,start_y,start_x,goal_z,goal_y,goal_x/0,1,2,0,3,4",
                "# made by hand/# columns: z y x z y x/0 1 2 0 3 4",
                "start_row,start_col,goal_row,goal_col/1,2,3,4",
                "id;r1;c1;r2;c2/7;1;2;3;4",
                "\"# sy\",\"sx\",\"gy\",\"gx\"/1,2,3,4",
                "# x, y, z of the start, x, y, z of the goal/2,1,0,4,3,0",
                "y,x,y,x/# a comment/1,2,3,4",
                "# x, y and then x, y/2,1,4,3"
            })
    void aHeadingSaysWhichColumnIsWhichAxis(String table) throws IOException {
        Run run = new Cli().stdin("voxel 5 4 1\n").line("solve --pairs", file("pairs.csv", table.replace('/', '\n')));
        assertThat(run.expect(0).out()).startsWith("2,1,0 to 4,3,0:");
    }

    @ParameterizedTest
    @ValueSource(strings = {"id,sz,sy,sx,gz,gy/1,0,1,2,0,3", "# z, y, x of the start, z, y, x of the goal/0,1,2,0,3,4"})
    void aHeadingThatCannotBeFollowedIsRefused(String table) throws IOException {
        Run run = new Cli().stdin("voxel 5 4 3\n").line("solve --pairs", file("pairs.csv", table.replace('/', '\n')));
        assertThat(run.expect(2).err()).contains("pairs.csv:1: the columns must be");
    }

    @Test
    void anIndexOfTheFirstVersionThatNoLongerFitsGivesWayToASearch() throws IOException {
        Cli map = new Cli().stdin(Samples.BARE);
        Path packed = folder.resolve("a.vxi.gz");
        Path index = folder.resolve("a.vxi");
        String query = "solve --from 0,1,0 --to 1,2,0 --index";
        map.line("prepare -o", packed).expect(0);
        assertThat(map.line(query, packed).expect(0).err()).isEmpty();
        map.line("prepare --moves 6 -o", index).expect(0);
        assertThat(map.line(query, index).expect(2).err()).contains("another movement");

        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(index))
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(8, 1);
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.array(), 0, bytes.limit() - 4);
        Files.write(
                index,
                bytes.putInt(bytes.limit() - 4, (int) checksum.getValue()).array());
        Run stale = map.line(query, index).expect(0);
        assertThat(stale.out()).contains("1 step,");
        assertThat(stale.err()).contains("prepare it again");
        assertThat(map.line(query, index, "--moves=6").expect(0).err()).isEmpty();
    }
}
