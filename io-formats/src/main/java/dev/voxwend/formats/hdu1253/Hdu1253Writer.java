package dev.voxwend.formats.hdu1253;

import dev.voxwend.format.Destination;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.formats.text.TextOutput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.CaseCheck;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Writes castles in the statement's layout. The count comes first, so it holds them all in memory. */
final class Hdu1253Writer implements ProblemWriter {
    private static final HeldFeatures HOLDS = new HeldFeatures("hdu1253");

    @Override
    public void write(ProblemReader problems, Destination destination) throws IOException {
        List<Problem> cases = new ArrayList<>();
        for (Optional<Problem> next = problems.next(); next.isPresent(); next = problems.next()) {
            cases.add(next.get());
            requireHeld(next.get(), HOLDS.forCase(cases.size()));
        }
        TextOutput out = new TextOutput(destination.stream());
        out.line(Integer.toString(cases.size()));
        for (Problem problem : cases) {
            Box box = problem.grid().bounds();
            out.line(box.sizeZ() + " " + box.sizeY() + " " + box.sizeX() + " " + timeLimit(problem));
            boolean walled = problem.valueSummary().equals(Optional.of(Hdu1253Judge.WALL_ON_START));
            writeCells(walled ? problem.grid().toBuilder().block(0, 0, 0).build() : problem.grid(), out);
        }
        out.flush();
    }

    private static void requireHeld(Problem problem, CaseCheck check) throws FormatException {
        Query query = check.judgeQuery(problem);
        Box box = problem.grid().bounds();
        check.require(
                query.starts().contains(box.min()) && query.goals().contains(box.max()),
                "its route must run from corner to corner, " + box);
        check.require(
                problem.grid().isOpen(box.min()) || box.cellCount() == 1,
                "its start is blocked, and the format ignores a wall there");
    }

    /** No shortest route has as many steps as there are open cells, so that number is as good as no limit. */
    private static long timeLimit(Problem problem) {
        double limit = problem.queries().get(0).maxCost();
        return limit < Grid.MAX_CELLS
                ? (long) limit
                : Math.max(Hdu1253Judge.MAX_TIME, problem.grid().countOpen());
    }

    private static void writeCells(Grid grid, TextOutput out) throws IOException {
        byte[] spaced = new byte[2 * grid.bounds().sizeX() - 1];
        Arrays.fill(spaced, (byte) ' ');
        for (int z = 0; z < grid.bounds().sizeZ(); z++) {
            for (int y = 0; y < grid.bounds().sizeY(); y++) {
                byte[] row = TextOutput.row(grid, y, z, '0', '1');
                for (int x = 0; x < row.length; x++) {
                    spaced[2 * x] = row[x];
                }
                out.line(spaced);
            }
        }
    }
}
