package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RouteFilesTest {
    private static final String FORK = "1 2 3\nS.E\n#.#\n";

    @TempDir
    Path folder;

    private Run solvePairs(String table, String options, Object... more) throws IOException {
        Path pairs = Files.writeString(folder.resolve("pairs.csv"), table);
        return new Cli().stdin(FORK).env("VOXWEND_PAIRS", pairs).line("solve " + options, more);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0,0,0,2,0,0\n0,0,0,0,0,0",
                "\uFEFFsx,sy,sz,gx,gy,gz\r\n0,0,0,2,0,0,,\r\n,,,,,\r\n0, 0, 0, 0, 0, 0\r\n",
                "sep=;\nx0;y0;x1;y1\n0,0;0,0;2,0;0,0\n0;0;0;0\n",
                "start,goal\n\"0,0,0\",\"2,0,0\"\n# again\n(0, 0, 0) (0, 0, 0)\n",
                "goal_x,goal_y,start_x,start_y\n2,0,0,0\n0,0,0,0\n",
                ",name,z1,y1,x1,z2,y2,x2,note\n0,\"far, east\",0,0,0,0,0,2,\n1,here,0,0,0,0,0,0,7\n",
                "\uFEFFId;From X (mm);From Y (mm);To X (mm);To Y (mm)\r\nA 1;0,0;0;2,0;0\r\nA 2;0;0;0;0\r\n;;;;\r\n",
                "n  gx gy  sx sy\n1  2 0  0 0\n2  0 0  0 0\n",
                "0.0e+00 0.0e+00 2.0e+00 0.0e+00\n0\t0\t0\t0\n"
            })
    void readsPairsAsTheyAreSaved(String table) throws IOException {
        assertThat(solvePairs(table, "--report=json").expect(0).json())
                .extracting(row -> row.get("steps").asInt())
                .containsExactly(2, 0);
    }

    @Test
    void takesTheStartFromTheColumnsThatAreNamedSo() throws IOException {
        assertThat(solvePairs("to_y,to_x,from_y,from_x\n1,1,0,2\n", "--report=json --path")
                        .expect(0)
                        .json()
                        .get(0)
                        .get("path"))
                .hasToString("[[2,0,0],[1,0,0],[1,1,0]]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,0,0,2,0                  | pairs.csv:1: expected a start and a goal
            0,0,O,2,0,0                | pairs.csv:1: expected a number in column 3
            0,0,,2,0,0                 | pairs.csv:1: expected a number in column 3
            0,0,1,0/#REF!,0,1,0        | pairs.csv:2: expected a number in column 1
            0,0,0,1,0,0/0,0,0,1,,      | pairs.csv:2: expected 6 numbers
            0,0,1,0/a,b,c,d            | pairs.csv:2: expected a number
            0,0,1,0/0,0,7,0            | pairs.csv:2: the goal 7,0 is outside the grid
            i1,j1,i2,j2/0,0,1,0        | pairs.csv:1: the columns must be
            id,x0,y0,x1,y1/0,0,1,0     | pairs.csv:2: expected 5 columns, as in the heading
            id,x0,y0,x1,y1/a,0,0,b,0   | pairs.csv:2: expected a number in column 4
            x0,y0,x1,y1                | holds no pair
            """)
    void namesTheFaultyRow(String rows, String message) throws IOException {
        assertThat(solvePairs(rows.replace('/', '\n'), "--path").expect(2).err())
                .contains(message);
    }

    @Test
    void routesFromOneStartShareATree() throws IOException {
        Path tree = folder.resolve("tree.SWC");
        Run run = solvePairs("0,0,2,0\n0,0,0,1\n0,0,1,1\n", "--spacing 2,3,4 -o", tree)
                .expect(0);
        assertThat(run.err()).contains("query 2", "blocked goal");
        assertThat(Files.readAllLines(tree))
                .endsWith("1 0 0 0 0 1 -1", "2 0 2 0 0 1 1", "3 0 4 0 0 1 2", "4 0 2 3 0 1 2");
    }

    @Test
    void writesPolylinesAndPoints() throws IOException {
        Path lines = folder.resolve("routes.vtk");
        solvePairs("0,0,1,0\n1,1,1,1\n", "--spacing 0.5,3,1 -o", lines).expect(0);
        assertThat(lines)
                .content()
                .startsWith("# vtk DataFile")
                .contains("POINTS 4 double\n0 0 0\n0.5 0 0\n0.5 3 0\n0.5 3 0\nLINES 2 6\n2 0 1\n2 2 3\n");
        assertThat(solvePairs("0.2,-1,0.6,1.4", "--spacing 0.5,3,1 --world --report points")
                        .out())
                .isEqualTo("case,query,step,x,y,z\n1,1,0,0,0,0\n1,1,1,0.5,0,0\n");
    }
}
