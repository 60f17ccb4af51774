package dev.voxwend.formats.hdu1253;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Judge;
import dev.voxwend.format.Problem;
import dev.voxwend.format.Source;
import dev.voxwend.formats.text.Opening;
import dev.voxwend.formats.text.StrictInput;
import dev.voxwend.formats.text.StrictInput.Field;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.internal.text.Wording;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The limits of the statement. */
final class Hdu1253Judge implements Judge {
    static final int MAX_SIDE = 50;
    static final int MAX_TIME = 1000;
    /** The grid cannot say this, as the wall must not block the route. So the writer reads it in the value summary. */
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

    @Override
    public Box largestGrid() {
        return Box.sized(MAX_SIDE, MAX_SIDE, MAX_SIDE);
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

    /** Mistakes hide where T meets the distance, and most of all at the greatest T, to which a longer route is cut. */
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
    public void validate(Source source, Consumer<FormatException> violations) throws IOException {
        StrictInput input = StrictInput.open(source, Opening.of(source.head()).titleLines(), violations);
        if (!input.hasText()) {
            input.reportNext("the number of cases");
            return;
        }
        int cases = input.numbers("", new Field("the number of cases", 1, Integer.MAX_VALUE))[0];
        int done = 0;
        for (; (done < cases || cases == StrictInput.UNKNOWN) && input.hasText(); done++) {
            if (!checkCase(input)) {
                return;
            }
        }
        if (done < cases) {
            input.reportNext("case " + (done + 1) + " of " + cases);
        }
        input.end(Wording.count(done, "case"));
    }

    /** Returns whether the next case can be found, which takes the sizes of this one. */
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
