package dev.voxwend.stress.judge;

import dev.voxwend.format.Destination;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Judge;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.generate.Maze;
import dev.voxwend.generate.Mazes;
import dev.voxwend.grid.Box;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** Turns a maze into a problem that a format can hold. */
@FunctionalInterface
public interface Poser {
    Optional<Problem> pose(Maze maze, long seed);

    static Poser of(Judge judge) {
        return (maze, seed) -> judge.pose(maze.grid(), maze.start(), maze.goal(), seed);
    }

    /**
     * A judge poses its own problems. Other formats differ in the movement that they can store, so a tiny maze is written
     * to nowhere with each movement in turn, until one is taken. If none is, as when a scenario has no place for its map,
     * the format gets grids without a query.
     */
    static Poser of(FormatProvider format, Box size, Destination destination) throws IOException {
        Judge judge = format.judge().orElse(null);
        if (judge != null) {
            return of(judge);
        }
        Maze sample = Mazes.open(Box.sized(2, 2, Math.min(2, size.sizeZ())));
        for (int neighbours : new int[] {6, 26, 18}) {
            Movement movement = Movement.neighbours(neighbours);
            if (holds(format, withQuery(sample, movement), destination)) {
                return (maze, seed) -> Optional.of(withQuery(maze, movement));
            }
        }
        return (maze, seed) -> Optional.of(Problem.of(maze.grid(), Movement.faces(), List.of()));
    }

    private static Problem withQuery(Maze maze, Movement movement) {
        return Problem.of(maze.grid(), movement, List.of(Query.between(maze.start(), maze.goal())));
    }

    private static boolean holds(FormatProvider format, Problem problem, Destination real) throws IOException {
        OutputStream nowhere = OutputStream.nullOutputStream();
        Destination rehearsal = new Destination() {
            @Override
            public OutputStream stream() {
                return nowhere;
            }

            @Override
            public Optional<String> fileName() {
                return real.fileName();
            }

            @Override
            public OutputStream beside(String name) throws IOException {
                return fileName().isPresent() ? nowhere : Destination.super.beside(name);
            }
        };
        try {
            ReferenceAnswers.writerOf(format).write(ProblemReader.of(List.of(problem)), rehearsal);
            return true;
        } catch (FormatException refusal) {
            return false;
        }
    }
}
