package dev.voxwend.viewer;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Problems to show. */
final class Problems {
    /** Its only route is 0,0,0 1,0,0 2,0,0 2,0,1 2,1,1 3,1,1 3,2,1 3,2,0. */
    static final Problem FOUND = drawn("S..#/.###/..#E", "##.#/##../###.");

    static final Problem TRAPPED = drawn("S.#./.#.E");

    private Problems() {}

    /** Makes a problem from levels whose rows end in slashes. A character other than S, E, # and a dot is its own type. */
    static Problem drawn(String... levels) {
        String[] firstRows = levels[0].split("/");
        GridBuilder grid = Grid.builder(firstRows[0].length(), firstRows.length, levels.length);
        Cell[] ends = new Cell[2];
        for (int z = 0; z < levels.length; z++) {
            String[] rows = levels[z].split("/");
            for (int y = 0; y < rows.length; y++) {
                for (int x = 0; x < rows[y].length(); x++) {
                    char symbol = rows[y].charAt(x);
                    switch (symbol) {
                        case '.' -> grid.open(x, y, z);
                        case '#' -> grid.block(x, y, z);
                        case 'S', 'E' -> ends[symbol == 'S' ? 0 : 1] = new Cell(x, y, z);
                        default -> grid.type(x, y, z, symbol);
                    }
                }
            }
        }
        return Problem.of(
                grid.build(), Movement.faces(), ends[0] == null ? List.of() : List.of(Query.between(ends[0], ends[1])));
    }

    /** Makes a problem that runs from the lowest corner to the highest. */
    static Problem across(int sizeX, int sizeY, int sizeZ, Predicate<Cell> isWall) {
        GridBuilder grid = Grid.builder(sizeX, sizeY, sizeZ);
        Cell start = new Cell(0, 0, 0);
        Cell goal = new Cell(sizeX - 1, sizeY - 1, sizeZ - 1);
        new Window(grid.bounds(), Axis.Z)
                .cells(grid.bounds())
                .filter(cell -> isWall.test(cell) && !cell.equals(start) && !cell.equals(goal))
                .forEach(cell -> grid.block(cell.x(), cell.y(), cell.z()));
        return Problem.of(grid.build(), Movement.faces(), List.of(Query.between(start, goal)));
    }

    static List<Problem> read(String format, String text) throws IOException {
        ProblemReader cases = Formats.load().named(format).read(Source.of("text", text), ReadOptions.defaults());
        List<Problem> all = new ArrayList<>();
        for (Optional<Problem> next = cases.next(); next.isPresent(); next = cases.next()) {
            all.add(next.get());
        }
        return all;
    }

    /** Reads one of the public files, or skips the test with a notice. */
    static Problem ofPublicFile(String name) throws IOException {
        String folder = System.getProperty("voxwend.data", "");
        if (folder.isEmpty()) {
            System.err.println("Skipping a test of " + name + ": name the public data's folder with -Dvoxwend.data");
        }
        assumeTrue(!folder.isEmpty());
        try (Source source = Source.open(Path.of(folder, name))) {
            return Formats.load()
                    .recognise(source)
                    .read(source, ReadOptions.defaults())
                    .next()
                    .orElseThrow();
        }
    }

    static Query query(Problem problem) {
        return problem.queries().get(0);
    }

    static Problem asking(Problem problem, Query query) {
        return problem.withQueries(List.of(query));
    }
}
