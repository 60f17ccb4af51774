package dev.voxwend.stress;

import dev.voxwend.format.AnswerWriter;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.FormatProvider;
import dev.voxwend.format.Judge;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.Source;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A third party's judge, unlike the built-in ones: a case is one line of 7 to 12 cells, a file has three at most, and an
 * answer takes two lines.
 */
public class PondFormat implements FormatProvider, Judge {
    @Override
    public String name() {
        return "pond";
    }

    @Override
    public String description() {
        return "a frog and a fly on a line";
    }

    @Override
    public boolean recognises(byte[] head) {
        return new String(head, StandardCharsets.US_ASCII).startsWith("pond ");
    }

    @Override
    public ProblemReader read(Source source, ReadOptions options) throws IOException {
        throw new FormatException(source.name(), "generate, validate and stress have no need to read");
    }

    @Override
    public Optional<ProblemWriter> problemWriter() {
        return Optional.of((problems, destination) -> {
            for (Optional<Problem> next = problems.next(); next.isPresent(); next = problems.next()) {
                Query query = next.get().queries().get(0);
                StringBuilder cells = new StringBuilder();
                for (int x = 0; x < next.get().grid().bounds().sizeX(); x++) {
                    cells.append(next.get().grid().isOpen(x, 0, 0) ? '~' : '^');
                }
                cells.setCharAt(query.starts().get(0).x(), 'F');
                cells.setCharAt(query.goals().get(0).x(), 'f');
                destination.stream().write(("pond " + cells + "\n").getBytes(StandardCharsets.US_ASCII));
            }
        });
    }

    @Override
    public Optional<AnswerWriter> answerWriter() {
        return Optional.of((problem, query, result) -> Optional.of(
                "hops\n" + result.route().map(route -> route.steps()).orElse(-1)));
    }

    @Override
    public Optional<Judge> judge() {
        return Optional.of(this);
    }

    @Override
    public Box largestGrid() {
        return Box.sized(12, 1, 1);
    }

    @Override
    public int maxCases() {
        return 3;
    }

    @Override
    public Optional<Problem> pose(Grid grid, Cell start, Cell goal, long seed) {
        return start.equals(goal) || grid.bounds().sizeX() < 7
                ? Optional.empty()
                : Optional.of(Problem.of(grid, Movement.faces(), List.of(Query.between(start, goal))));
    }

    @Override
    public void validate(Source source, Consumer<FormatException> violations) throws IOException {
        List<String> lines = new String(source.stream().readAllBytes(), StandardCharsets.US_ASCII)
                .lines()
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            if (i >= maxCases() || !lines.get(i).matches("pond [~^Ff]{7,12}")) {
                violations.accept(new FormatException(source.name(), i + 1, 1, "not a pond"));
            }
        }
    }
}
