package dev.voxwend.cli.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.format.FormatProvider;
import dev.voxwend.search.SolverProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** Builds plugin jars from source, apart from the project, as a third party would. */
public final class PluginJars {
    private static final String IMPORTS = """
            import dev.voxwend.format.*;
            import dev.voxwend.grid.*;
            import dev.voxwend.move.*;
            import dev.voxwend.search.*;
            import java.util.*;
            """;

    private PluginJars() {}

    /** Builds a solver that only ever walks along +x, and runs the given statement before each search. */
    public static void solver(Path folder, String classPath, String name, String statement) throws IOException {
        build(folder, classPath, "Solver_" + name, SolverProvider.class, """
                public String name() { return "%s"; }
                public String description() { return "walks east"; }
                public Set<Feature> features() { return Set.of(); }
                public Algorithm algorithm(Grid grid, Movement movement) {
                    return new Algorithm() {
                        Job job;
                        public void start(Job next) { job = next; System.out.println("chatter"); %s }
                        public long advance(long budget) {
                            Cell at = job.starts().get(0);
                            for (int x = at.x(); grid.isOpen(x, at.y(), at.z()); x++) {
                                if (job.goals().contains(new Cell(x, at.y(), at.z()))) {
                                    job.found(x, at.y(), at.z());
                                    return 1;
                                }
                            }
                            job.exhausted();
                            return 1;
                        }
                        public void trace(int x, int y, int z, Trail trail) {
                            for (; x >= job.starts().get(0).x(); x--) trail.add(x, y, z);
                        }
                    };
                }
                """.formatted(name, statement));
    }

    /** Builds the format {@code tunnel}, whose file is that word and a length. */
    public static void format(Path folder, String classPath) throws IOException {
        build(folder, classPath, "Tunnel", FormatProvider.class, """
                public String name() { return "tunnel"; }
                public String description() { return "one open row"; }
                public boolean recognises(byte[] head) { return new String(head).startsWith("tunnel"); }
                public ProblemReader read(Source source, ReadOptions options) throws java.io.IOException {
                    int n = Integer.parseInt(new String(source.stream().readAllBytes()).substring(6).strip());
                    Query query = Query.between(new Cell(0, 0, 0), new Cell(n - 1, 0, 0));
                    Grid grid = Grid.builder(n, 1, 1).build();
                    Problem problem = Problem.of(grid, Movement.faces(), List.of(query));
                    return ProblemReader.of(List.of(problem.withValueSummary("7 (100%)")));
                }
                """);
    }

    /** Builds the format {@code loose}, with these methods besides. It claims a file that begins with S or 7. */
    public static void looseFormat(Path folder, String classPath, String declared) throws IOException {
        build(folder, classPath, "Loose", FormatProvider.class, declared + """
                public String name() { return "loose"; }
                public String description() { return "one open row"; }
                public boolean recognises(byte[] head) { return head[0] == 'S' || head[0] == '7'; }
                public ProblemReader read(Source source, ReadOptions options) {
                    Query query = Query.between(new Cell(0, 0, 0), new Cell(8, 0, 0));
                    Grid grid = Grid.builder(9, 1, 1).build();
                    return ProblemReader.of(List.of(Problem.of(grid, Movement.faces(), List.of(query))));
                }
                public Optional<ProblemWriter> problemWriter() {
                    return Optional.of((problems, destination) -> {
                        while (problems.next().isPresent()) destination.stream().write('!');
                    });
                }
                """);
    }

    private static void build(Path folder, String classPath, String name, Class<?> service, String body)
            throws IOException {
        Path work = folder.resolve(name);
        Path services = Files.createDirectories(work.resolve("META-INF/services"));
        Files.writeString(services.resolve(service.getName()), name);
        Path source = Files.writeString(
                work.resolve(name + ".java"),
                IMPORTS + "public class " + name + " implements " + service.getName() + " {" + body + "}");
        run("javac", "-proc:none", "-cp", classPath, source.toString());
        run("jar", "cf", work + ".jar", "-C", work.toString(), ".");
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .as(tool)
                .isZero();
    }
}
