package dev.voxwend.formats.hdu1253;

import dev.voxwend.format.Problem;
import dev.voxwend.formats.contest.CaseCount;
import dev.voxwend.formats.contest.ContestJudge;
import dev.voxwend.formats.text.StrictInput;
import dev.voxwend.formats.text.StrictInput.Field;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The limits of the statement. */
final class Hdu1253Judge extends ContestJudge {
    static final int MAX_SIDE = 50;
    static final int MAX_TIME = 1000;
    /**
     * Marks a case that is to be written with a wall on its start, which the problem ignores. The grid must keep that cell
     * open for the solver, so the mark travels to the writer as the problem's value summary.
     */
    static final String WALL_ON_START = "1 on the start, which does not count";

    private static final int MOST_CELLS_MEASURED = 1 << 24;

    /** What a seed does to a case. Unless it says otherwise, T is the greatest and both corners are open. */
    private enum Variant {
        PLAIN,
        ONE_LATE,
        JUST_IN_TIME,
        WALL_ON_START,
        ONE_EARLY,
        EXIT_AS_IT_IS
    }

    /** A wall on the start does not count, unless that cell is also the exit. */
    static Problem problem(GridBuilder grid, long time) {
        Box box = grid.bounds();
        if (box.cellCount() > 1) {
            grid.open(0, 0, 0);
        }
        Query query = Query.between(box.min(), box.max()).withMaxCost((double) time);
        return Problem.of(grid.build(), Movement.faces(), List.of(query));
    }

    Hdu1253Judge() {
        super(Box.sized(MAX_SIDE, MAX_SIDE, MAX_SIDE));
    }

    @Override
    public Optional<Problem> pose(Grid grid, Cell start, Cell goal, long seed) {
        if (!HeldFeatures.isPlain(grid)) {
            return Optional.empty();
        }
        Variant variant = Variant.values()[Math.floorMod(seed, Variant.values().length)];
        Cell exit = grid.bounds().max();
        GridBuilder cells = grid.toBuilder().open(0, 0, 0);
        if (variant != Variant.EXIT_AS_IT_IS) {
            cells.open(exit.x(), exit.y(), exit.z());
        }
        // A grid past the judge's size may need more than the judge's time.
        long count = grid.bounds().cellCount();
        long most = largestGrid().contains(exit) ? MAX_TIME : Math.max(MAX_TIME, count);
        long time = count > MOST_CELLS_MEASURED ? most : time(cells, variant, (int) most);
        Problem problem = problem(cells, time);
        // Accepted solutions disagree on a castle that is a single wall.
        boolean walled = variant == Variant.WALL_ON_START && count > 1;
        return Optional.of(walled ? problem.withValueSummary(WALL_ON_START) : problem);
    }

    /**
     * Chooses T at or beside the length of the route, where a program with {@code <} for {@code <=} goes wrong. A route that
     * is longer than the greatest T is first shortened to it, so that the limit itself is tested too.
     */
    private static int time(GridBuilder cells, Variant variant, int most) {
        Castle castle = new Castle(cells);
        int time = switch (variant) {
            case ONE_LATE -> castle.distance() - 1;
            case JUST_IN_TIME -> castle.shortenTo(most);
            case ONE_EARLY -> castle.distance() + 1;
            default -> most;
        };
        return Math.max(1, Math.min(most, time));
    }

    @Override
    protected void check(StrictInput input) throws IOException {
        CaseCount.validate(input, () -> checkCase(input));
    }

    /** Returns false if the sizes or rows are missing, since the beginning of the next case is then unknown. */
    private static boolean checkCase(StrictInput input) throws IOException {
        int[] header = input.numbers(
                "",
                new Field("the number of blocks A", 1, MAX_SIDE),
                new Field("the number of rows B", 1, MAX_SIDE),
                new Field("the number of columns C", 1, MAX_SIDE),
                new Field("the time limit T", 1, MAX_TIME));
        if (header[0] < 1 || header[1] < 1 || header[2] < 1 || header[2] > Grid.MAX_SIDE) {
            return false;
        }
        Field[] cells = new Field[header[2]];
        for (int x = 0; x < cells.length; x++) {
            cells[x] = new Field("cell " + (x + 1) + " of " + cells.length, 0, 1);
        }
        long rows = (long) header[0] * header[1];
        for (long row = 0; row < rows; row++) {
            if (!input.hasText()) {
                input.reportNext("row " + (row + 1) + " of " + rows);
                return false;
            }
            input.numbers("", cells);
        }
        return true;
    }
}
