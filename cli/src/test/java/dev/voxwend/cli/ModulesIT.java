package dev.voxwend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import dev.voxwend.cli.testing.ModuleProbe;
import java.io.File;
import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs each module as someone who embeds it would: on the module path, with only the jars that Maven gives for it, and
 * only the modules of the JDK that it requires. The property {@code voxwend.otherJdk} names a further JDK to run on.
 */
class ModulesIT {
    private static final Path THIS_JDK = Path.of(System.getProperty("java.home"));
    /** The sample in the statement of POJ 2251. */
    private static final String SAMPLE = String.join(
            "\n\n",
            "3 4 5\nS....\n.###.\n.##..\n###.#",
            "#####\n#####\n##.##\n##...",
            "#####\n#####\n#.###\n####E",
            "1 3 3\nS##\n#E#\n###",
            "0 0 0\n");

    private static final String ANSWERS = "Escaped in 11 minute(s).Trapped!";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            core                      | move                  | 1.0
            solvers                   | solve                 | 6
            solvers io-formats        | judge sample.txt      | Escaped in 11 minute(s).Trapped!
            solvers io-volumes        | cross zstandard.tif 0 | 8
            solvers io-volumes        | cross room.yaml 0     | 8
            solvers minecraft         | cross flat.schem 1    | 4
            solvers viewer            | view                  | true
            solvers io-formats stress | stress                | false
            """)
    void aModuleRunsAloneWithoutAWarning(String modules, String job, String answer) throws Exception {
        copyInputs();
        List<String> folders = List.of(modules.split(" "));
        for (Path jdk : jdks()) {
            List<String> options = List.of(
                    "-p", modulePath(folders), "--limit-modules", names(folders), "--add-modules", names(folders));
            assertThat(probe(jdk, options, job)).as("on %s", jdk).isEqualTo(answer);
        }
    }

    @Test
    void jlinkMakesAnImageThatAnswersThePojSample() throws Exception {
        copyInputs();
        List<String> folders = List.of("core", "solvers", "io-formats");
        Path image = folder.resolve("image");
        String jlink = THIS_JDK.resolve("bin/jlink").toString();
        assertThat(run(List.of(jlink, "-p", modulePath(folders), "--add-modules", names(folders), "--output", "image")))
                .isEmpty();
        assertThat(Files.readString(image.resolve("release")))
                .contains("dev.voxwend.formats")
                .doesNotContain("java.desktop");
        assertThat(probe(image, List.of("--add-modules", names(folders)), "judge sample.txt"))
                .isEqualTo(ANSWERS);
    }

    private static List<Path> jdks() {
        String other = System.getProperty("voxwend.otherJdk", "");
        return other.isEmpty() ? List.of(THIS_JDK) : List.of(THIS_JDK, Path.of(other));
    }

    private void copyInputs() throws IOException {
        Files.writeString(folder.resolve("sample.txt"), SAMPLE);
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/modules"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
    }

    private static Path jar(String module) {
        String name = "voxwend-" + module + "-" + System.getProperty("voxwend.version") + ".jar";
        return Path.of("..", module, "target", name).toAbsolutePath().normalize();
    }

    private static String modulePath(List<String> folders) throws IOException {
        Set<String> jars = new LinkedHashSet<>();
        for (String module : folders) {
            jars.add(jar(module).toString());
            Splitter.on(File.pathSeparator)
                    .split(Files.readString(jar(module).resolveSibling("runtime-jars.txt")))
                    .forEach(jars::add);
        }
        return String.join(File.pathSeparator, jars);
    }

    private static String names(List<String> folders) {
        return folders.stream()
                .flatMap(module -> ModuleFinder.of(jar(module)).findAll().stream())
                .map(module -> module.descriptor().name())
                .collect(Collectors.joining(","));
    }

    private String probe(Path jdk, List<String> options, String job) throws Exception {
        List<String> command = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
        command.addAll(options);
        command.addAll(List.of(
                "-cp", Path.of("target/test-classes").toAbsolutePath().toString(), ModuleProbe.class.getName()));
        command.addAll(List.of(job.split(" ")));
        return run(command);
    }

    /** Returns all that a command prints, warnings too. */
    private String run(List<String> command) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.matches(".*JAVA.*_OPT.*"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes()).strip();
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
