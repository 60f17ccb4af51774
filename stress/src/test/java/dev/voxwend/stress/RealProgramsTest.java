package dev.voxwend.stress;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.voxwend.stress.run.ChildProgram;
import dev.voxwend.stress.run.Execution;
import dev.voxwend.stress.run.Sanitizers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
@Timeout(50)
class RealProgramsTest {
    private static Path unruly;

    @TempDir
    private Path folder;

    @BeforeAll
    static void compile(@TempDir Path shared) throws IOException, InterruptedException {
        String source = Resources.toString(Resources.getResource(Fault.class, "unruly.cpp"), StandardCharsets.UTF_8);
        unruly = Compiler.compile(source, shared.resolve("a program; with $odd 'characters'"));
    }

    private String report(String way, int millis) throws IOException {
        return Judges.stress("poj")
                .timeout(Duration.ofMillis(millis))
                .shrinkTime(Duration.ofMillis(300))
                .test(List.of(unruly.toString(), way, ids().toString()))
                .report();
    }

    private Path ids() {
        return folder.resolve("ids");
    }

    @Test
    void sanitizersAreSuggestedOnlyForANativeProgramWithoutThem() throws IOException {
        Path script = Files.writeString(folder.resolve("script"), "#!/bin/sh\n");
        Path checked = Files.writeString(folder.resolve("checked"), "\177ELF __asan_init");
        assertThat(Sanitizers.hintFor(List.of(unruly.toString()))).isPresent();
        assertThat(Sanitizers.hintFor(List.of(script.toString()))).isEmpty();
        assertThat(Sanitizers.hintFor(List.of(checked.toString()))).isEmpty();
        assertThat(Sanitizers.hintFor(List.of("/bin/sh", script.toString()))).isEmpty();
    }

    @Test
    void aCrashNamesItsSignal() throws IOException {
        assertThat(report("segfault", 20_000)).startsWith("Crash: exit status 139 (SIGSEGV");
    }

    @Test
    void endlessOutputIsToldFromATimeOutHoweverSlowlyItComes() throws IOException {
        assertThat(report("flood", 20_000)).startsWith("Endless output: ").hasSizeLessThan(10_000);
        assertThat(Judges.stress("hdu")
                        .timeout(Duration.ofMillis(1500))
                        .shrinkTime(Duration.ZERO)
                        .test(List.of(unruly.toString(), "drip"))
                        .report())
                .startsWith("Endless output: ");
    }

    @Test
    void aFullStandardErrorDoesNotStallItAndItsEndIsShown() throws IOException {
        assertThat(report("complain", 20_000))
                .startsWith("Crash: exit status 7\n")
                .contains("\nlast words\n")
                .hasSizeLessThan(10_000);
    }

    @Test
    void itsTextCannotSteerTheTerminal() throws IOException {
        assertThat(report("escapes", 20_000))
                .startsWith("Wrong answer: ")
                .contains("\\x{1b}[2J\\x{1b}]0;title\\x{07}\\x{202e}", "\\x{1b}[31mred")
                .matches("[ -~\n]*");
    }

    @Test
    void aProgramNeedNotReadItsInput() throws IOException {
        try (ChildProgram program = new ChildProgram(List.of(unruly.toString(), "silent"))) {
            Execution execution = program.run(new byte[1 << 22], Duration.ofSeconds(20), 100);
            assertThat(execution.ending()).isEqualTo(Execution.Ending.EXITED);
            assertThat(execution.status()).isZero();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aTimeOutKillsItAndItsChildren() throws IOException, InterruptedException {
        assertThat(report("hang", 400)).startsWith("Time-out: still running after 400 ms");
        awaitNoSurvivor();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anOrphanThatHoldsThePipesIsKilledAndNotWaitedFor() throws IOException, InterruptedException {
        assertThat(report("orphan", 20_000)).startsWith("Wrong answer: ").contains("but is missing");
        awaitNoSurvivor();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void stoppingTheToolLeavesNoProcessAndNoFile() throws IOException, InterruptedException {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Process tool = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Waiter.class.getName(),
                        unruly.toString(),
                        "hang",
                        ids().toString())
                .start();
        while (tool.isAlive()
                && (!Files.exists(ids()) || Files.readAllLines(ids()).size() < 2)) {
            Thread.sleep(10);
        }
        tool.toHandle().destroy();
        tool.waitFor();
        awaitNoSurvivor();
        assertThat(tool.getInputStream()).isEmpty();
        assertThat(temporary).isEmptyDirectory();
    }

    /** Stands for the tool: it tests the program of its arguments, and prints the report. */
    static final class Waiter {
        private Waiter() {}

        public static void main(String[] command) throws IOException {
            System.out.println(Judges.stress("poj").timeout(Judges.AMPLE).test(List.of(command)));
        }
    }

    /** A survivor would outlast the test's time limit. A zombie, which has no command, is dead. */
    private void awaitNoSurvivor() throws IOException, InterruptedException {
        List<String> ids = Files.readAllLines(ids());
        assertThat(ids).isNotEmpty();
        for (String id : ids) {
            while (ProcessHandle.of(Long.parseLong(id))
                    .flatMap(process -> process.info().command())
                    .isPresent()) {
                Thread.sleep(10);
            }
        }
    }

    @Test
    void theGuideTakesItsExampleToAFix() throws IOException, InterruptedException {
        String wrong = Files.readString(Path.of("../examples/stress/dungeon.cpp"));
        String better = wrong.replace("{1, 0, 0}, {1, 0, 0}", "{1, 0, 0}, {-1, 0, 0}");
        String right = better.replace("    waiting.push(start);", "    waiting = {};\n    waiting.push(start);");
        assertThat(stress(wrong)).startsWith("Wrong answer: ").endsWith(" to 1 case (2 cells)");
        assertThat(stress(better)).startsWith("Wrong answer: ").endsWith(" to 2 cases (8 cells)");
        assertThat(stress(right)).startsWith("Accepted: ").contains("-fsanitize=address,undefined");
    }

    @Test
    void theGuideTakesItsLayoutToAShrunkCaseAndAFix() throws IOException, InterruptedException {
        String wrong = Files.readString(Path.of("../examples/stress/wall.cpp"));
        Exercise wall = Exercise.BOJ2206;
        Stress stress = Stress.ofLayout(wall.layout())
                .timeout(Judges.AMPLE)
                .shrinkTime(Judges.AMPLE)
                .runs(60);
        stress.reference(input -> wall.solve("right", input));
        String report = stress.test(
                        List.of(Compiler.compile(wrong, folder.resolve("wall")).toString()))
                .report();
        assertThat(report).endsWith("(8 cells)");
        assertThat(Path.of("../docs/stress-testing.md")).content().contains(report, Files.readString(wall.layout()));
        Path right = Compiler.compile(wrong.replace("[c][0]", "[c][walls]"), folder.resolve("wall"));
        assertThat(stress.test(List.of(right.toString())).passed()).isTrue();
    }

    private String stress(String source) throws IOException, InterruptedException {
        Path program = Compiler.compile(source, folder.resolve("dungeon"));
        return Judges.stress("poj")
                .timeout(Judges.AMPLE)
                .runs(20)
                .test(List.of(program.toString()))
                .report();
    }
}
