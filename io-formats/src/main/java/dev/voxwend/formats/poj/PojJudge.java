package dev.voxwend.formats.poj;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Judge;
import dev.voxwend.format.Problem;
import dev.voxwend.format.Source;
import dev.voxwend.formats.text.Opening;
import dev.voxwend.formats.text.StrictInput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The limits of the statement. */
final class PojJudge implements Judge {
    static final int MAX_SIDE = 30;

    @Override
    public Box largestGrid() {
        return Box.sized(MAX_SIDE, MAX_SIDE, MAX_SIDE);
    }

    @Override
    public Optional<Problem> pose(Grid grid, Cell start, Cell goal, long seed) {
        return HeldFeatures.isPlain(grid) && grid.isOpen(start) && grid.isOpen(goal) && !start.equals(goal)
                ? Optional.of(Problem.of(grid, Movement.faces(), List.of(Query.between(start, goal))))
                : Optional.empty();
    }

    @Override
    public void validate(Source source, Consumer<FormatException> violations) throws IOException {
        new PojValidator(StrictInput.open(source, Opening.of(source.head()).titleLines(), violations)).checkFile();
    }
}
