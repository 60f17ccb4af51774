package dev.voxwend.formats.contest;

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

/** A judge whose statement gives a largest grid, and whose files are checked line by line. */
public abstract class ContestJudge implements Judge {
    private final Box largest;
    private final String[] keywords;

    /** Takes the words that may begin a case, so that such a line is not taken for a title. */
    protected ContestJudge(Box largest, String... keywords) {
        this.largest = largest;
        this.keywords = keywords.clone();
    }

    /** Reports every violation in the lines after the title. */
    protected abstract void check(StrictInput input) throws IOException;

    @Override
    public final Box largestGrid() {
        return largest;
    }

    @Override
    public final void validate(Source source, Consumer<FormatException> violations) throws IOException {
        check(StrictInput.open(source, Opening.of(source.head(), keywords).titleLines(), violations));
    }

    /** Returns the plain problem of six moves between two open cells, or nothing if the grid has more than walls. */
    protected static Optional<Problem> between(Grid grid, Cell start, Cell goal) {
        return HeldFeatures.isPlain(grid) && grid.isOpen(start) && grid.isOpen(goal)
                ? Optional.of(Problem.of(grid, Movement.faces(), List.of(Query.between(start, goal))))
                : Optional.empty();
    }
}
