package dev.voxwend.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StressCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -f poj -- ./absent           | cannot start ./absent:
            -f poj -- absent.cpp         | compile a source file first
            -f poj -- pom.xml            | write ./pom.xml
            -f poj                       | PROGRAM
            -- x                         | --format
            --layout pom.xml -- x        | --reference
            -f poj --layout pom.xml -- x | not both
            --layout pom.xml --reference y -- x | pom.xml:1: expected key = value
            -f npy -- x                  | these have: hdu, hdu1253, hdu2102, poj
            -f poj --runs 0 -- x         | at least 1
            -f poj --timeout 0s -- x     | more than zero
            -f poj --save pom.xml/a -- x | pom.xml: this is a file
            -f hdu --max-size 2,3,4 -- x | only cubes
            -f poj --max-size 1,1,1 -- x | cannot hold
            """)
    void badUsageGetsItsReason(String arguments, String reason) {
        assertThat(new Cli()
                        .run((Object[]) ("stress " + arguments).split(" ", -1))
                        .expect(2)
                        .err())
                .contains(reason);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFileThatIsNotExecutableGetsTheSystemsReason(@TempDir Path folder) throws IOException {
        Path file = Files.createFile(folder.resolve("plain"));
        assertThat(new Cli().run("stress", "-f", "poj", "--", file).expect(2).err())
                .isEqualTo("cannot start " + file + ": Permission denied\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLayoutServesStressGenerateAndValidate(@TempDir Path folder) throws IOException {
        Path layout = Files.copy(Path.of("../examples/layouts/boj2206.properties"), folder.resolve("layout"));
        assertThat(new Cli()
                        .line(
                                "stress --timeout 1m --shrink-time 0s --layout",
                                layout,
                                "--reference",
                                "echo  1",
                                "--",
                                "wc",
                                "-l")
                        .expect(1)
                        .out())
                .startsWith("Wrong answer: line 1 should be \"1\"");
        assertThat(new Cli()
                        .line("stress --timeout 1m --layout", layout, "--reference", "false", "--", "true")
                        .expect(2)
                        .err())
                .startsWith("the reference crashed with exit status 1");
        new Cli()
                .line("generate --size 3,2,1 --files 2 --layout", layout, "--reference", "head -n 1", "-o", folder)
                .expect(0);
        assertThat(folder.resolve("02.out")).hasContent("2 3");
        new Cli()
                .line("validate --layout", layout, folder.resolve("01.in"), folder.resolve("02.in"))
                .expect(0);
        assertThat(new Cli()
                        .stdin("1 1\n1\n")
                        .line("validate --layout", layout)
                        .expect(1)
                        .out())
                .isEqualTo("<stdin>:2:1: this cell must be '0', not '1'\n");
        assertThat(new Cli()
                        .line("generate --layout", layout, "--answers", folder.resolve("a"))
                        .expect(2)
                        .err())
                .contains("--reference");
        new Cli().line("generate --layout", layout, "-o", layout).expect(2);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theSmallestFailingFileIsShownAndSaved(@TempDir Path folder) {
        Path saved = folder.resolve("new/folder");
        assertThat(new Cli()
                        .line("stress -f poj --timeout 1m --shrink-time 1m --save", saved, "--", "echo", "Trapped!")
                        .expect(1)
                        .out())
                .startsWith("Wrong answer: line 1 should be \"Escaped in 1 minute(s).\"")
                .endsWith("Saved failing.in and failing.out in " + saved + "\n");
        assertThat(saved.resolve("failing.out")).hasContent("Escaped in 1 minute(s).\n");
        assertThat(new Cli().run("solve", saved.resolve("failing.in")).out()).isEqualTo("Escaped in 1 minute(s).\n");
        assertThat(saved.toFile().list()).hasSize(2);
    }
}
