package dev.voxwend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.support.Terminal;
import dev.voxwend.cli.testing.Cli;
import dev.voxwend.cli.testing.Run;
import dev.voxwend.cli.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
    private static final String CLEAR = "\u001b[2J";

    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noEscapeSequenceOfAFileOrItsNameIsPrinted() throws IOException {
        Path good = Files.writeString(folder.resolve("a" + CLEAR), Samples.BARE);
        Path bad = Files.writeString(folder.resolve("b" + CLEAR), "1 1 3\nS" + CLEAR + "E\n");
        for (Run run : List.of(
                new Cli().run("solve", good, good, "--from=0,0,0", "--to=0,1,0", "-v"),
                new Cli().run("solve", good, "--from=0,0,0", "--to=0,1,0", "--report=csv"),
                new Cli().run("solve", bad, "-v"),
                new Cli().run("validate", "--format=poj", bad),
                new Cli().run("list", "--config", bad))) {
            assertThat(run.out() + run.err()).doesNotContain("\u001b").contains("\\x{1b}[2J");
        }
    }

    @Test
    void namesAFormatThatWasOnlyGuessed() {
        String late = "1 1 3\nS?E\n";
        assertThat(new Cli().stdin(late).run("solve").expect(2).err()).contains("read as poj, which is a guess");
        assertThat(new Cli().stdin(late).run("solve", "-f", "poj").expect(2).err())
                .doesNotContain("guess");
    }

    @Test
    void warnsOnceOfAnInputWithoutACase() {
        assertThat(new Cli()
                        .stdin("0 0 0\n")
                        .run("solve", "-f", "poj")
                        .expect(0)
                        .err())
                .contains("no case")
                .hasLineCount(1);
    }

    @Test
    void theHelpOfSolveFitsAScreenAndNamesEveryOption() {
        String brief = new Cli().run("solve", "--help").expect(0).out();
        String all = new Cli().run("solve", "--help-all").expect(0).out();
        assertThat(brief.lines().count()).isLessThanOrEqualTo(36);
        assertThat(all).contains("Walk under gravity");
        assertThat(Commands.create("solve").declared()).allSatisfy(option -> {
            assertThat(brief).contains(option.name());
            assertThat(all).contains(option.name());
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"--threads=1", "--threads=2"})
    void answersATypedCaseBeforeItReadsOn(String threads) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Iterator<String> lines = List.of("1 2 3\n", "S#E\n", "...\n").iterator();
        List<String> shownAtTheEnd = new ArrayList<>();
        InputStream keyboard = new InputStream() {
            private InputStream line = typed("");

            @Override
            public int read() {
                throw new UnsupportedOperationException("a terminal gives whole lines");
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                if (line.available() == 0 && lines.hasNext()) {
                    line = typed(lines.next());
                }
                if (line.available() > 0) {
                    return line.read(bytes, offset, length);
                }
                shownAtTheEnd.add(out.toString(StandardCharsets.UTF_8));
                return -1;
            }
        };
        assertThat(Main.run(new Terminal(keyboard, out, System.err, Map.of(), false, false), "solve", threads))
                .isZero();
        System.clearProperty("slf4j.provider");
        assertThat(shownAtTheEnd).containsExactly(Samples.BEND_ANSWER);
    }

    private static InputStream typed(String line) {
        return new ByteArrayInputStream(line.getBytes(StandardCharsets.UTF_8));
    }
}
