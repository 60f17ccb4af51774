package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ComponentsCommandTest {
    /** A cell in one corner, which touches a part of four cells diagonally. */
    private final Cli plane = new Cli().stdin(Npy.of("2, 4", "0990 9000"));

    @TempDir
    Path folder;

    @Test
    void sumsUpAndListsTheLargestFirst() {
        assertThat(plane.run("components").expect(0).out()).isEqualTo("""
                2 components in 5 open cells, porosity 0.625000
                the largest has 4 cells and spans y, z

                label  cells  spans
                    2      4  y, z
                    1      1  z
                """);
    }

    @Test
    void listsOnlyTenInWords() {
        assertThat(new Cli()
                        .stdin(Npy.of("1, 24", "01".repeat(12)))
                        .run("components")
                        .expect(0)
                        .out())
                .endsWith("   10      1  y, z\nand 2 more; --report csv lists all\n");
    }

    @Test
    void reportsEveryComponentInJsonAndCsv() {
        assertThat(plane.run("components", "--report=json").expect(0).out())
                .isEqualTo("{\"count\":2,\"largest\":4,\"largest_label\":2,\"spans\":[\"y\",\"z\"],"
                        + "\"percolating_axes\":[\"y\",\"z\"],\"open\":5,\"porosity\":0.625,\"sizes\":[1,4]}\n");
        assertThat(plane.run("components", "--report=csv").expect(0).out())
                .isEqualTo("label,cells,spans_x,spans_y,spans_z\n1,1,false,false,true\n2,4,false,true,true\n");
    }

    @Test
    void joinsDiagonalsOnlyWithCornersCutAndSaysSo() {
        Run avoiding = plane.run("components", "--moves=26").expect(0);
        assertThat(avoiding.out()).startsWith("2 components");
        assertThat(avoiding.err()).contains("add --corners cut");
        Run cutting = plane.run("components", "--moves=26", "--corners=cut").expect(0);
        assertThat(cutting.out()).startsWith("1 component ");
        assertThat(cutting.err()).doesNotContain("warning");
    }

    @Test
    void writesLabelsInTheInputsShape() throws IOException {
        Path file = folder.resolve("labels.npy");
        assertThat(plane.run("components", "--labels", file).expect(0).out()).startsWith("2 components");
        byte[] labels = Files.readAllBytes(file);
        assertThat(Npy.header(labels)).contains("'<i4'", "(2, 4)");
        assertThat(Npy.integers(labels)).containsExactly(1, 0, 0, 2, 0, 2, 2, 2);
    }

    @Test
    void namesTheValuesWhenNothingIsOpen() {
        Run run = plane.run("components", "--open=1").expect(0);
        assertThat(run.out()).isEqualTo("0 components in 0 open cells, porosity 0.000000\n");
        assertThat(run.err()).contains("no cell is open; the volume holds 0 (63%), 9 (38%)");
    }

    @Test
    void refusesAndLeavesNothing() {
        Path file = folder.resolve("labels.npy");
        assertThat(plane.run("components", "--walk", "--labels", file).expect(2).err())
                .contains("one-way");
        assertThat(plane.run("components", "-o", file).expect(2).err()).contains("--labels");
        assertThat(plane.run("components", "--labels=-").expect(2).err()).contains("takes a file");
        assertThat(folder).isEmptyDirectory();
    }
}
