package dev.voxwend.formats.poj;

import dev.voxwend.format.Problem;
import dev.voxwend.formats.contest.ContestJudge;
import dev.voxwend.formats.text.StrictInput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.io.IOException;
import java.util.Optional;

/** The limits of the statement. */
final class PojJudge extends ContestJudge {
    static final int MAX_SIDE = 30;

    PojJudge() {
        super(Box.sized(MAX_SIDE, MAX_SIDE, MAX_SIDE));
    }

    @Override
    public Optional<Problem> pose(Grid grid, Cell start, Cell goal, long seed) {
        return start.equals(goal) ? Optional.empty() : between(grid, start, goal);
    }

    @Override
    protected void check(StrictInput input) throws IOException {
        new PojValidator(input).checkFile();
    }
}
