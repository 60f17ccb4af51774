package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Npy;
import dev.voxwend.cli.testing.Run;
import dev.voxwend.cli.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridInputTest {
    private final Cli twoCases = new Cli().stdin(Samples.SEALED + Samples.BEND);

    @Test
    void measuresTheChosenCase() {
        assertThat(twoCases.run("components", "--case=1").expect(0).out()).startsWith("2 components");
        assertThat(twoCases.run("components", "--case=2").expect(0).out()).startsWith("1 component in 5 open cells");
    }

    @ParameterizedTest
    @CsvSource({"--moves=6, choose one with --case", "--case=3, 'no case 3, only 2'", "--case=0, from 1 up"})
    void refusesToGuessTheCase(String option, String cause) {
        assertThat(twoCases.run("components", option).expect(2).err()).contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"distances, npy", "components, tiff", "tortuosity, vox"})
    void namesATruncatedFile(String command, String format, @TempDir Path folder) throws IOException {
        byte[] whole = new Cli()
                .stdin(Npy.of("2, 2, 2", "0100 0010"))
                .run("convert", "--to-format", format)
                .expect(0)
                .bytes();
        Path file = Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length - 1));
        Run run = new Cli().run(command, file).expect(2);
        assertThat(run.err()).startsWith(file + ": the file is truncated").hasLineCount(1);
        assertThat(run.out()).isEmpty();
    }
}
