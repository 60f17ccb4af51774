package dev.voxwend.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.cli.testing.PluginJars;
import dev.voxwend.cli.testing.Run;
import dev.voxwend.cli.testing.Samples;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PackagingIT {
    private static final String JAR = System.getProperty("voxwend.jar");
    private static final String JAVA_HOME = System.getProperty("java.home");

    @TempDir
    Path folder;

    private Run run(String input, Map<String, String> environment, Object... command) throws Exception {
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.of(command).map(String::valueOf).toList())
                .directory(folder.toFile())
                .redirectInput(Files.writeString(folder.resolve("stdin"), input).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.matches("VOXWEND_.*|.*JAVA.*_OPT.*"));
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        JAVA_HOME,
                        "XDG_CONFIG_HOME",
                        folder.toString(),
                        "XDG_CACHE_HOME",
                        folder.resolve("my cache").toString()));
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Run(process.exitValue(), Files.readAllBytes(out), Files.readString(err));
    }

    private Run jar(String heap, String input, Object... arguments) throws Exception {
        return run(
                input,
                Map.of(),
                Stream.concat(
                                Stream.of(Path.of(JAVA_HOME, "bin", "java"), "-Xmx" + heap, "-jar", JAR),
                                Stream.of(arguments))
                        .toArray());
    }

    @Test
    void loadsPluginsBuiltApartWhichMayUseAnyOfGuava() throws Exception {
        PluginJars.solver(
                folder,
                JAR,
                "east",
                "Solvers.load().named(\"east\"); com.google.common.graph.GraphBuilder.directed().build();");
        PluginJars.format(folder, JAR);
        Run run = jar("128m", "tunnel 8", "solve", "--plugins", folder, "-s", "east", "--threads=2")
                .expect(0);
        assertThat(run.out()).isEqualTo("0,0,0 to 7,0,0: 7 steps, cost 7\n");
        assertThat(run.err()).contains("chatter");
    }

    @Test
    void namesAVolumesValuesWhenAnEndpointIsBlocked() throws Exception {
        PluginJars.format(folder, JAR);
        assertThat(jar("128m", "tunnel 8", "solve", "--plugins", folder, "--agent=2,1,1")
                        .expect(0)
                        .err())
                .contains("blocked goal; the volume holds 7 (100%)", "--open");
    }

    @Test
    void reportsWrongAndThrowingPlugins() throws Exception {
        PluginJars.solver(folder, JAR, "east", "");
        PluginJars.solver(folder, JAR, "faulty", "throw new IllegalArgumentException(\"oops\");");
        Run bench = jar(
                        "128m",
                        Samples.BEND,
                        "bench",
                        "--plugins",
                        folder,
                        "--solvers=faulty,east,bfs",
                        "--warmup=0s",
                        "--report=csv")
                .expect(1);
        assertThat(bench.err()).contains("east found no route, but bfs found 4", "'faulty' failed");
        assertThat(bench.out()).contains("faulty,0,,,,0,0,0,true\n").endsWith(",0,0,false\n");
        assertThat(jar("128m", Samples.BEND, "solve", "--plugins", folder, "-s", "faulty")
                        .expect(3)
                        .err())
                .contains("oops")
                .doesNotContain("\tat ");
    }

    @Test
    void refusesADuplicateNameAndADamagedJar() throws Exception {
        PluginJars.solver(folder, JAR, "bfs", "");
        assertThat(jar("128m", "", "list", "--plugins", folder).expect(3).err())
                .contains("Solver_bfs.jar", "voxwend.jar")
                .hasLineCount(1);
        Files.writeString(folder.resolve("damaged.jar"), "text");
        assertThat(jar("128m", "", "list", "--plugins", folder).expect(3).err()).contains("damaged.jar");
    }

    @Test
    void takesNoMemoryForASizeThatIsOnlyClaimed() throws Exception {
        assertThat(jar("128m", "1500 1500 1500\nS..E\n", "solve").expect(2).err())
                .startsWith("<stdin>:2:");
    }

    @Test
    void saysHowToAllowMoreMemory() throws Exception {
        Run run = jar("24m", "voxel 900 900 900\n", "solve", "-s", "dijkstra", "--from=0,0,0", "--to=899,899,899")
                .expect(3);
        assertThat(run.err()).contains("out of memory", "VOXWEND_OPTS=-Xmx").hasLineCount(1);
    }

    @Test
    void keepsOnlyWhatTheViewerNeedsOfThree() throws IOException {
        try (ZipFile jar = new ZipFile(JAR)) {
            assertThat(jar.stream()
                            .filter(entry ->
                                    !entry.isDirectory() && entry.getName().contains("/three/"))
                            .map(entry -> entry.getName().replaceAll(".*/", "")))
                    .containsExactlyInAnyOrder(
                            "three.core.min.js", "three.module.min.js", "OrbitControls.js", "LICENSE");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theZipRunsThroughALinkFromAPathWithSpaces() throws Exception {
        Path tools = Files.createDirectory(folder.resolve("my tools"));
        try (var zip = FileSystems.newFileSystem(Path.of(System.getProperty("voxwend.zip")));
                Stream<Path> files = Files.walk(zip.getPath("/"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = tools.resolve(file.subpath(1, file.getNameCount()).toString());
                Files.createDirectories(target.getParent());
                Files.copy(file, target);
            }
        }
        assertThat(tools.resolve("bin/voxwend.cmd")).content().contains("\r\n");
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("my tools/bin/voxwend"));
        Run first = run(Samples.BEND, Map.of(), "sh", link, "solve").expect(0);
        assertThat(first.out()).isEqualTo(Samples.BEND_ANSWER);
        assertThat(first.err()).isEmpty();

        // Java 17 archives no classes from a jar whose path has a space.
        Path launcher = Files.move(tools, folder.resolve("tools")).resolve("bin/voxwend");
        Map<String, String> options =
                Map.of("JAVA_OPTS", "-XX:+UseParallelGC -Xmx64m", "VOXWEND_OPTS", "-Xlog:class+load:file=loaded");
        assertThat(run("", options, "sh", launcher, "solve", "tools/examples/dungeon.txt")
                        .expect(0)
                        .out())
                .endsWith("Trapped!\n");
        assertThat(folder.resolve("loaded")).content().contains("dev.voxwend.cli.Main source: shared objects file");

        Map<String, String> noCache =
                Map.of("XDG_CACHE_HOME", folder.resolve("stdin").toString());
        assertThat(run(Samples.BEND, noCache, "sh", launcher, "solve").expect(0).out())
                .isEqualTo(Samples.BEND_ANSWER);
    }

    @Test
    void streamsQueriesAtAMillionTo128Megabytes() throws Exception {
        Files.writeString(folder.resolve("a.map"), "type octile\nheight 1\nwidth 3\nmap\n...\n");
        Files.writeString(folder.resolve("a.scen"), "version 1\n" + "0 a.map 3 1 0 0 2 0 2\n".repeat(250_000));
        jar("32m", "", "solve", "a.scen", "--timeout=1h", "-o", "answers").expect(0);
        assertThat(folder.resolve("answers")).hasSize(250_000L * "0,0,0 to 2,0,0: 2 steps, cost 2\n".length());
    }

    /** Runs a line of the shell, in which {@code voxwend} is the launcher without its cache. */
    private Run shell(String line, Map<String, String> environment) throws Exception {
        String launcher = "voxwend() (jar=$0; XDG_CACHE_HOME=none; . \"$launch\"); launch=$1; ";
        Path launch = Path.of("src/main/dist/launch.sh").toAbsolutePath();
        return run(Samples.BEND, environment, "sh", "-c", launcher + line, JAR, launch);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void losesNothingThatTheShellRedirects() throws Exception {
        Run run = shell(
                "cat >in; echo old >log; voxwend solve in -o /dev/stdout >>log; voxwend solve in -o /dev/fd/3 3>>log;"
                        + " voxwend solve -o in <in; cat log in",
                Map.of());
        assertThat(run.out()).isEqualTo("old\n" + Samples.BEND_ANSWER.repeat(2) + Samples.BEND);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void opensANameOutsideAsciiInAnyLocale() throws Exception {
        for (String locale : List.of("C", "xx_XX.UTF-8")) {
            Run run =
                    shell("name=$(printf 'h\\303\\266hle'); cat >$name; voxwend solve $name", Map.of("LC_ALL", locale));
            assertThat(run.expect(0).out()).isEqualTo(Samples.BEND_ANSWER);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void saysThatAJavaIsTooOld() throws Exception {
        Path java = Files.createDirectory(folder.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"1.8.0_392\"' >&2; exit 1\n");
        assertThat(java.toFile().setExecutable(true)).isTrue();
        assertThat(shell("voxwend solve", Map.of("JAVA_HOME", folder.toString()))
                        .expect(3)
                        .err())
                .contains("Java 1.8.0_392", "17 or later");
    }
}
