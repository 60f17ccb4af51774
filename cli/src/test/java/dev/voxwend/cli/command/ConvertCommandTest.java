package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.Run;
import dev.voxwend.cli.testing.Samples;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertCommandTest {
    @TempDir
    Path folder;

    @Test
    void keepsTheAnswersAcrossFormats() {
        String poj = new Cli()
                .run("convert", "../examples/asteroids.txt", "--to-format=poj")
                .expect(0)
                .out();
        assertThat(new Cli().stdin(poj).run("solve").out()).isEqualTo("Escaped in 24 minute(s).\nTrapped!\n");
    }

    @Test
    void givesABareMapEndpoints() {
        assertThat(new Cli()
                        .stdin("voxel 3 2 1\n1 0 0\n")
                        .run("convert", "--to-format=poj", "--moves=6", "--from=0,0,0", "--to=2,0,0")
                        .expect(0)
                        .out())
                .isEqualTo(Samples.BEND + "0 0 0\n");
    }

    @Test
    void takesTheFormatFromTheNameAndWritesCompanionFiles() {
        Path scenario = folder.resolve("bend.3dscen");
        new Cli()
                .stdin(Samples.SEALED + Samples.BEND)
                .run("convert", "--case=2", "--moves=26", "-o", scenario)
                .expect(0);
        assertThat(folder.toFile().list()).hasSize(2);
        assertThat(new Cli().run("solve", scenario).expect(0).out()).endsWith("4 steps, cost 4\n");
    }

    @Test
    void keepsAnArrayOfTwoDimensionsSoUnderOtherRules() {
        byte[] plane = Npy.of("2, 3", "010 001");
        assertThat(new Cli()
                        .stdin(plane)
                        .run("convert", "--to-format=npy", "--moves=26")
                        .expect(0)
                        .bytes())
                .isEqualTo(plane);
    }

    @Test
    void refusesEndpointsThatTheFormatWouldDrop() {
        Run run = new Cli().stdin(Npy.of("1, 2", "00")).line("convert --to-format npy --from 0,0 --to 1,0");
        assertThat(run.expect(2).err()).contains("npy cannot hold the endpoints");
    }

    @ParameterizedTest
    @CsvSource({"--to-format=hdu,--case=1,cube", "--to-format=poj,--case=2,no case 2", "--moves=6,--case=1,--to-format"
    })
    void refusesAndLeavesNothing(String first, String second, String cause) {
        assertThat(new Cli()
                        .stdin(Samples.BEND)
                        .run("convert", first, second, "-o", folder.resolve("out"))
                        .expect(2)
                        .err())
                .contains(cause);
        assertThat(folder).isEmptyDirectory();
    }
}
