package dev.voxwend.cli.testing;

import dev.voxwend.format.Formats;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.move.Moves;
import dev.voxwend.search.Query;
import dev.voxwend.search.Solvers;
import dev.voxwend.stress.Stress;
import dev.voxwend.viewer.Scene;
import dev.voxwend.viewer.Viewer;
import java.io.IOException;
import java.nio.file.Path;

/** A user's program that does one small job with one module. A job loads only the classes that it uses. */
public final class ModuleProbe {
    private static final Cell ORIGIN = new Cell(0, 0, 0);
    private static final Query ACROSS = Query.between(ORIGIN, new Cell(2, 2, 2));

    private ModuleProbe() {}

    public static void main(String[] arguments) throws IOException {
        Grid cube = Grid.builder(3, 3, 3).build();
        Movement faces = Movement.faces();
        Object answer = switch (arguments[0]) {
            case "move" -> Moves.on(cube, faces).cost(0, 0, 0, 1, 0, 0);
            case "solve" -> steps(cube, faces, ACROSS);
            case "judge" -> judge(Path.of(arguments[1]));
            case "cross" -> cross(Path.of(arguments[1]), Integer.parseInt(arguments[2]));
            case "view" ->
                new Viewer("cube").add(Scene.of(cube, faces, ACROSS)).html().contains("\"steps\":6");
            case "stress" ->
                Stress.of(Formats.load().named("poj"))
                        .test(input -> "Trapped!\n")
                        .passed();
            default -> throw new IllegalArgumentException(arguments[0]);
        };
        System.out.println(answer);
    }

    private static int steps(Grid grid, Movement movement, Query query) {
        return Solvers.load()
                .named("auto")
                .create(grid, movement)
                .solve(query)
                .route()
                .orElseThrow()
                .steps();
    }

    /** Counts the steps from x = 0 to x = 4, in a row of the first level. */
    private static int cross(Path file, int y) throws IOException {
        try (Source source = Source.open(file)) {
            Problem problem = Formats.load()
                    .recognise(source)
                    .read(source, ReadOptions.defaults())
                    .next()
                    .orElseThrow();
            return steps(problem.grid(), Movement.faces(), Query.between(new Cell(0, y, 0), new Cell(4, y, 0)));
        }
    }

    private static String judge(Path file) throws IOException {
        StringBuilder answers = new StringBuilder();
        try (Source source = Source.open(file)) {
            var format = Formats.load().recognise(source);
            var cases = format.read(source, ReadOptions.defaults());
            for (var next = cases.next(); next.isPresent(); next = cases.next()) {
                Problem problem = next.get();
                Query query = problem.queries().get(0);
                var result = Solvers.load()
                        .named("auto")
                        .create(problem.grid(), problem.movement())
                        .solve(query);
                answers.append(format.answerWriter()
                        .orElseThrow()
                        .answer(problem, query, result)
                        .orElseThrow());
            }
        }
        return answers.toString();
    }
}
