package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TortuosityCommandTest {
    /** Along z the outlets are 2, 3 and 4 moves from the one inlet. The last slice along x is blocked. */
    private final Cli funnel = new Cli().stdin(Npy.of("3, 1, 4", "0111 0011 0001"));

    @ParameterizedTest
    @ValueSource(ints = {6, 18, 26})
    void isExactlyOneInAnOpenCube(int moves) {
        Cli cube = new Cli().stdin(Npy.of("7, 7, 7", "0".repeat(343)));
        assertThat(cube.run("tortuosity", "--moves", moves, "--axis=x,y,z", "--report=json")
                        .expect(0)
                        .json())
                .extracting(line -> line.get("tortuosity").asDouble())
                .containsExactly(1.0, 1.0, 1.0);
    }

    @Test
    void crossesZWith26MovesByDefault() {
        // The outlets are 2, 1 + √2 and 2 + √2 from the inlet, over a straight distance of 2.
        assertThat(funnel.run("tortuosity").expect(0).out()).startsWith("along z: tortuosity 1.304738,");
        assertThat(funnel.run("tortuosity", "--moves=6").expect(0).out())
                .isEqualTo("along z: tortuosity 1.500000, porosity 0.500000, 3 of 3 outlet cells reached; "
                        + "deviation 0.408248, from 1.000000 to 2.000000\n");
    }

    @Test
    void saysThatAVolumeDoesNotPercolate() {
        Run run = funnel.run("tortuosity", "--axis=x").expect(0);
        assertThat(run.out()).startsWith("along x: does not percolate, porosity 0.500000");
        assertThat(run.err()).contains("the last slice along x is blocked; the volume holds 0 (50%), 1 (50%)");
    }

    @Test
    void leavesOutAValueThatDoesNotExist() {
        assertThat(funnel.run("tortuosity", "--axis=z,x", "--moves=6", "--report=json")
                        .expect(0)
                        .out())
                .isEqualTo("""
                {"axis":"z","percolates":true,"tortuosity":1.5,"deviation":0.408248290463863,"least":1.0,"greatest":2.0,"porosity":0.5,"inlet":1,"outlet":3,"reached":3}
                {"axis":"x","percolates":false,"porosity":0.5,"inlet":3,"outlet":0,"reached":0}
                """);
        assertThat(funnel.run("tortuosity", "--axis=z,x", "--moves=6", "--report=csv")
                        .expect(0)
                        .out())
                .isEqualTo("""
                axis,percolates,tortuosity,porosity,inlet,outlet,reached,deviation,least,greatest
                z,true,1.5,0.5,1,3,3,0.408248290463863,1.0,2.0
                x,false,,0.5,3,0,0,,,
                """);
    }

    @Test
    void namesTheValuesOnceWhenNothingIsOpen() {
        assertThat(funnel.run("tortuosity", "--open=2").expect(0).err())
                .containsOnlyOnce("no cell is open; the volume holds");
    }

    @Test
    void refusesAnAxisOfOneSlice() {
        assertThat(funnel.run("tortuosity", "--axis=y").expect(2).err())
                .startsWith("<stdin>: ")
                .contains("choose another axis");
    }
}
