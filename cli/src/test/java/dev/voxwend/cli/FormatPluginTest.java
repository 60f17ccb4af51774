package dev.voxwend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.PluginJars;
import dev.voxwend.cli.testing.Run;
import dev.voxwend.format.FormatProvider;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatPluginTest {
    private static final String MAZE = "S.#\n#.E\n";

    @TempDir
    static Path plain;

    @TempDir
    static Path declaring;

    @BeforeAll
    static void buildPlugins() throws Exception {
        Path core = Path.of(FormatProvider.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        PluginJars.looseFormat(plain, core.toString(), "");
        PluginJars.looseFormat(declaring, core.toString(), """
                public int priority() { return -3; }
                public Set<Feature> features() { return Feature.handledByMoves(); }
                public Set<ReadOptions.Kind> readOptions() { return EnumSet.allOf(ReadOptions.Kind.class); }
                """);
    }

    private static Run run(Path plugins, String input, String line) {
        return new Cli().stdin(input).line(line, "--plugins", plugins);
    }

    private static String formatOf(Path plugins, String input) {
        return run(plugins, input, "info --report=json")
                .expect(0)
                .json()
                .get(0)
                .get("format")
                .asText();
    }

    @ParameterizedTest
    @CsvSource({"S.#/#.E/, loose, maze", "7 0/0 0/, loose, matrix", "#.S/E.#/, maze, maze"})
    void theHigherPriorityGetsAFileThatTwoFormatsClaim(String file, String besidePlain, String besideLow) {
        String text = file.replace('/', '\n');
        assertThat(formatOf(plain, text)).isEqualTo(besidePlain);
        assertThat(formatOf(declaring, text)).isEqualTo(besideLow);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve -f loose --invert-weights                      | --invert-weights needs
            solve -f loose --legend 3=water                      | --legend needs
            solve -f loose --legend ~=water                      | --legend needs
            solve -f loose --array a                             | --array needs
            convert -f maze --to-format loose --link 0,0,0:2,1,0 | it has links
            convert -f maze --to-format loose --walk --jump 2    | it has walking
            """)
    void isGivenOnlyWhatItDeclares(String line, String what) {
        assertThat(run(plain, MAZE, line).expect(2).err()).contains("loose", what);
        run(declaring, MAZE, line).expect(0);
    }
}
