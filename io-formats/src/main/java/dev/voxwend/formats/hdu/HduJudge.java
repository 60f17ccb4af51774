package dev.voxwend.formats.hdu;

import dev.voxwend.format.Problem;
import dev.voxwend.formats.contest.ContestJudge;
import dev.voxwend.formats.text.StrictInput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import java.io.IOException;
import java.util.Optional;

/** The limits of the statement. */
final class HduJudge extends ContestJudge {
    static final int MAX_SIDE = 10;
    static final int MAX_CASES = 100;

    static boolean isCube(Box box) {
        return box.sizeX() == box.sizeY() && box.sizeY() == box.sizeZ();
    }

    HduJudge() {
        super(Box.sized(MAX_SIDE, MAX_SIDE, MAX_SIDE), "START");
    }

    @Override
    public int maxCases() {
        return MAX_CASES;
    }

    @Override
    public boolean needsCubes() {
        return true;
    }

    @Override
    public Optional<Problem> pose(Grid grid, Cell start, Cell goal, long seed) {
        return isCube(grid.bounds()) ? between(grid, start, goal) : Optional.empty();
    }

    @Override
    protected void check(StrictInput input) throws IOException {
        new HduValidator(input).checkFile();
    }
}
