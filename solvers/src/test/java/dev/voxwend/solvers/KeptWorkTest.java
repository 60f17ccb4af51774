package dev.voxwend.solvers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import dev.voxwend.search.Search;
import dev.voxwend.search.Solver;
import dev.voxwend.search.Solvers;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a solver keeps for later queries must respect slices and the heap. The campaign checks that its answers are exact. */
class KeptWorkTest {
    @Test
    void peelingIsSpreadOverSlices() {
        Grid maze = Mazes.perfect(Box.sized(31, 31, 31), 1).grid();
        Solver solver = Solvers.load().named("auto").create(maze, Movement.faces());
        Random random = new Random(1);
        int slices = 0;
        for (int before = 0; ; before = slices) {
            Search search = solver.begin(query(maze, random));
            for (slices = 1; search.advance(100).isEmpty(); ) {
                slices++;
            }
            if (search.cancel().expanded() == 1) {
                assertThat(before).isGreaterThanOrEqualTo((int) maze.countOpen() / 100);
                return;
            }
        }
    }

    @Test
    void aSmallHeapKeepsWhatFitsAndNothingElse() throws IOException {
        String path = System.getProperty("java.class.path")
                + File.pathSeparator
                + Objects.requireNonNullElse(System.getProperty("jdk.module.path"), "");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-Xmx32m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        path,
                        getClass().getName())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8).lines())
                .satisfiesExactly(
                        large -> assertThat(large).isEqualTo("8"),
                        small -> assertThat(Integer.parseInt(small)).isBetween(2, 15),
                        found -> assertThat(found).isEqualTo("200"));
    }

    /** Prints how many queries took a search, in a maze that is too large to peel and in one that is not; then how many on a level arrived. */
    public static void main(String[] arguments) {
        System.out.println(searches(171, 8));
        System.out.println(searches(101, 100));
        System.out.println(shortRoutesAmongManyCorners());
    }

    private static long shortRoutesAmongManyCorners() {
        GridBuilder level = Grid.builder(2000, 2000, 1);
        Random random = new Random(1);
        for (int post = 0; post < 240_000; post++) {
            level.block(random.nextInt(2000), 1 + random.nextInt(1999), 0);
        }
        Solver solver = Solvers.load()
                .named("auto")
                .create(
                        level.open(Box.between(new Cell(0, 435, 0), new Cell(1999, 435, 0)))
                                .build(),
                        Movement.neighbours(26));
        return IntStream.range(0, 200)
                .mapToObj(i -> solver.solve(Query.between(new Cell(5 * i, 0, 0), new Cell(5 * i + 900, 435, 0))))
                .filter(result -> result.route().isPresent())
                .count();
    }

    private static long searches(int side, int queries) {
        Grid maze = Mazes.perfect(Box.sized(side, side, side), 1).grid();
        Solver solver = Solvers.load().named("auto").create(maze, Movement.faces());
        Random random = new Random(1);
        return Stream.generate(() -> solver.solve(query(maze, random)))
                .limit(queries)
                .filter(result -> result.expanded() > 1)
                .count();
    }

    private static Query query(Grid maze, Random random) {
        return Query.between(openCell(maze, random), openCell(maze, random));
    }

    private static Cell openCell(Grid maze, Random random) {
        int side = maze.bounds().sizeX();
        return Stream.generate(() -> new Cell(random.nextInt(side), random.nextInt(side), random.nextInt(side)))
                .filter(maze::isOpen)
                .findFirst()
                .orElseThrow();
    }
}
