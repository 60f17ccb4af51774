package dev.voxwend.solvers;

import static dev.voxwend.solvers.Fixtures.solver;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.move.StateRule;
import dev.voxwend.search.DistanceField;
import dev.voxwend.search.Query;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The contests' own tests of "The Key Task" and of BAPC 2012's "Fire", answered through the API. */
class JudgesWithMemoryTest {
    @Test
    void theKeyTask() throws IOException {
        Movement student = Movement.faces();
        for (char key : "bygr".toCharArray()) {
            student = student.withKey(key, Character.toUpperCase(key));
        }
        List<String> answers = new ArrayList<>();
        Scanner in = new Scanner(Files.readString(file("keytask.in")));
        for (int height = in.nextInt(); in.nextInt() > 0; height = in.nextInt()) {
            Drawing maze = new Drawing(Stream.generate(in::next).limit(height).toList());
            answers.add(steps(maze.grid(), student, maze.cells('*'), maze.cells('X'))
                    .map(steps -> "Escape possible in " + steps + " steps.")
                    .orElse("The poor student is trapped!"));
        }
        assertThat(answers).hasSize(177).isEqualTo(Files.readAllLines(file("keytask.out")));
    }

    @Test
    void fire() throws IOException {
        List<String> answers = new ArrayList<>();
        Scanner in = new Scanner(Files.readString(file("fire.in")));
        for (int left = in.nextInt(); left > 0; left--) {
            in.nextInt();
            int height = in.nextInt();
            Drawing house = new Drawing(Stream.generate(in::next).limit(height).toList());
            Grid grid = house.grid();
            DistanceField fire = solver("auto", grid, Movement.faces()).distancesFrom(house.cells('*'));
            Movement fleeing = Movement.faces().withStateRule(new AheadOfFire(fire));
            // One more step leads off the map.
            answers.add(steps(grid, fleeing, house.cells('@'), house.rim())
                    .map(steps -> String.valueOf(steps + 1))
                    .orElse("IMPOSSIBLE"));
        }
        assertThat(answers).hasSize(35).isEqualTo(Files.readAllLines(file("fire.out")));
    }

    private static Optional<Integer> steps(Grid grid, Movement movement, List<Cell> starts, List<Cell> exits) {
        if (exits.isEmpty()) {
            return Optional.empty();
        }
        Result result = solver("auto", grid, movement).solve(Query.between(starts, exits));
        assertThat(result.status()).isNotEqualTo(Status.STOPPED);
        return result.route().map(Route::steps);
    }

    private static Path file(String name) {
        String folder = System.getProperty("voxwend.data", "");
        if (folder.isEmpty()) {
            System.err.println("Skipping a test of " + name + ": name the public data's folder with -Dvoxwend.data");
        }
        assumeTrue(!folder.isEmpty());
        return Path.of(folder, "judge", name);
    }

    private record AheadOfFire(DistanceField fire) implements StateRule {
        @Override
        public long next(Grid grid, Cell from, long time, Cell to) {
            return time + 1 < fire.distance(to) ? time + 1 : FORBIDDEN;
        }

        @Override
        public boolean dominates(long time, long other) {
            return time <= other;
        }
    }

    private record Drawing(List<String> rows) {
        /** Each letter is a type of cell. */
        Grid grid() {
            GridBuilder grid = Grid.builder(rows.get(0).length(), rows.size(), 1);
            cells('#').forEach(wall -> grid.block(wall.x(), wall.y(), 0));
            "bygrBYGR"
                    .chars()
                    .forEach(letter -> cells(letter).forEach(cell -> grid.type(cell.x(), cell.y(), 0, letter)));
            return grid.build();
        }

        List<Cell> cells(int symbol) {
            List<Cell> cells = new ArrayList<>();
            for (int y = 0; y < rows.size(); y++) {
                for (int x = rows.get(y).indexOf(symbol);
                        x >= 0;
                        x = rows.get(y).indexOf(symbol, x + 1)) {
                    cells.add(new Cell(x, y, 0));
                }
            }
            return cells;
        }

        List<Cell> rim() {
            List<Cell> rim = new ArrayList<>();
            int width = rows.get(0).length();
            for (int y = 0; y < rows.size(); y++) {
                for (int x = 0; x < width; x += y == 0 || y == rows.size() - 1 ? 1 : Math.max(1, width - 1)) {
                    rim.add(new Cell(x, y, 0));
                }
            }
            return rim;
        }
    }
}
