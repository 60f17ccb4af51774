package dev.voxwend.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.voxwend.cli.support.Terminal;
import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Run;
import dev.voxwend.cli.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    @TempDir
    Path folder;

    /** The launchers would pass over a failure here, and only start more slowly. */
    @Test
    void everyRunOfTheRehearsalSucceedsAndItsListsOfServicesAreRead(@TempDir Path lists) throws IOException {
        try {
            assertThatCode(() -> Rehearsal.main(new String[] {lists.toString()}))
                    .doesNotThrowAnyException();
            assertThat(new Cli().run("list").expect(0).out()).contains("dijkstra");
            Path solvers = lists.resolve("dev.voxwend.search.SolverProvider");
            Files.writeString(solvers, Files.readString(solvers).replaceAll(".*Dijkstra", ""));
            assertThat(new Cli().run("list").expect(0).out()).contains("bfs").doesNotContain("dijkstra");

            String name = "META-INF/services/" + solvers.getFileName();
            Path ofPlugin = lists.resolve("plugin").resolve(name);
            Files.createDirectories(ofPlugin.getParent());
            Files.createFile(ofPlugin);
            try (PluginLoader loader =
                    new PluginLoader(List.of(lists.resolve("plugin").toUri().toURL()))) {
                assertThat(Collections.list(loader.getResources(name)))
                        .containsExactly(
                                solvers.toUri().toURL(), ofPlugin.toUri().toURL());
            }
        } finally {
            System.clearProperty(PluginLoader.FOLDER_PROPERTY);
            System.clearProperty("slf4j.provider");
        }
    }

    @Test
    void everyCommandHasHelpWithExamplesAndCompletion() {
        String overview = new Cli().run("--help").expect(0).out();
        String completion = new Cli().run("completion").expect(0).out();
        for (String name : Commands.NAMES) {
            assertThat(overview).contains("\n  " + name + " ");
            assertThat(completion).contains("_picocli_voxwend_" + name);
            assertThat(new Cli().run(name, "--help").expect(0).out())
                    .startsWith("Usage: voxwend " + name)
                    .isEqualTo(new Cli().run("help", name).out());
        }
        assertThat(new Cli().run("solve", "-h").out()).contains("Examples:");
    }

    @Test
    void tellsItsVersionAndRefusesUnknownCommands() {
        assertThat(new Cli().run("--version").expect(0).out()).matches("voxwend \\d+\\.\\d+\\.\\d+\\S*\n");
        assertThat(new Cli().run().expect(2).err()).contains("Commands:");
        assertThat(new Cli().run("slove").expect(2).err()).contains("slove", "--help");
    }

    @Test
    void logsAndTracesOnlyWhenVerbose() {
        assertThat(new Cli().stdin(Samples.BEND).run("solve").err()).isEmpty();
        Run run = new Cli().stdin(Samples.BEND + "?").run("-v", "solve").expect(2);
        assertThat(run.out()).isEqualTo(Samples.BEND_ANSWER);
        assertThat(run.err()).contains("reading <stdin> as poj", "\tat dev.voxwend");
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe,''", "No space left on device,cannot write to standard output: No space left on device"})
    void reportsAFailedWriteButNotAClosedPipe(String cause, String message) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException(cause);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(Samples.BEND.getBytes(StandardCharsets.UTF_8));
        assertThat(Main.run(new Terminal(in, failing, new PrintStream(err), Map.of(), false, false), "solve"))
                .isEqualTo(3);
        assertThat(err.toString().strip()).isEqualTo(message);
    }

    @Test
    void aFlagBeatsTheEnvironmentWhichBeatsTheFile() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("voxwend")).resolve("config.properties"),
                "\uFEFF# mine\r\nsolver = dfs  \r\n\r\nreport: JSON\r\npath=true\r\nwarmup=1s\r\n");
        Cli cli = new Cli().stdin(Samples.BEND).env("XDG_CONFIG_HOME", folder);
        assertThat(cli.run("solve").expect(0).out()).contains("\"dfs\"", "\"path\"");
        assertThat(cli.run("solve", "--path").expect(0).out()).contains("\"path\"");
        assertThat(cli.run("solve", "--path=false").expect(0).out()).doesNotContain("\"path\"");
        cli.env("VOXWEND_SOLVER", "bfs").env("VOXWEND_PATH", "no");
        assertThat(cli.run("solve").expect(0).out()).contains("\"bfs\"").doesNotContain("\"path\"");
        assertThat(cli.run("solve", "-s", "astar").expect(0).out()).contains("\"astar\"");
    }

    @Test
    void aFlagReplacesARepeatedSetting() {
        Cli cli = new Cli().stdin(Samples.corridor(9)).env("VOXWEND_FROM", "2,0,0; 7,0,0");
        assertThat(cli.run("solve").expect(0).out()).contains("in 2 ");
        assertThat(cli.run("solve", "--from", "1,0,0").expect(0).out()).contains("in 8 ");
    }

    @Test
    void readsPathsInTheFileAsTypedAndFromItsFolder() throws IOException {
        Path config = Files.writeString(folder.resolve("c"), "output = \".\\new table.txt\"");
        new Cli().stdin(Samples.BEND).run("--config", config, "solve").expect(0);
        assertThat(folder.resolve(".\\new table.txt")).hasContent(Samples.BEND_ANSWER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solvr=bfs       | unknown key 'solvr'
            threads=many    | 'many'
            path=maybe      | true or false
            report=csv      | already set
            solver=         | no value
            walk            | expected 'option = value'
            config=other    | cannot name another
            """)
    void placesAFaultInTheFile(String line, String cause) throws IOException {
        Path config = Files.writeString(folder.resolve("c"), "report=json\n" + line);
        assertThat(new Cli()
                        .env("VOXWEND_CONFIG", config)
                        .run("solve")
                        .expect(2)
                        .err())
                .startsWith(config + ":2: ")
                .contains(cause);
    }

    @Test
    void namesAFaultyVariableAndAFileInUtf16() throws IOException {
        assertThat(new Cli()
                        .env("VOXWEND_MAX_EXPANDED", "x")
                        .run("solve")
                        .expect(2)
                        .err())
                .startsWith("VOXWEND_MAX_EXPANDED: ");
        Path config = Files.writeString(folder.resolve("c"), "path=true", StandardCharsets.UTF_16);
        assertThat(new Cli().run("solve", "--config", config).expect(2).err()).contains("UTF-16");
    }
}
