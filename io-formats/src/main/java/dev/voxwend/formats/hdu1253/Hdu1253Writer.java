package dev.voxwend.formats.hdu1253;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.formats.contest.ContestWriter;
import dev.voxwend.formats.text.TextOutput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.CaseCheck;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;

/** Writes castles in the statement's layout. */
final class Hdu1253Writer extends ContestWriter {
    Hdu1253Writer() {
        super("hdu1253", Framing.COUNT_FIRST);
    }

    @Override
    protected void check(Problem problem, CaseCheck check) throws FormatException {
        Query query = check.judgeQuery(problem);
        Box box = problem.grid().bounds();
        check.require(
                query.starts().contains(box.min()) && query.goals().contains(box.max()),
                "its route must run from corner to corner, " + box);
        check.require(
                problem.grid().isOpen(box.min()) || box.cellCount() == 1,
                "its start is blocked, and the format ignores a wall there");
    }

    @Override
    protected void writeCase(Problem problem, Query query, TextOutput out) throws IOException {
        Grid grid = problem.grid();
        Box box = grid.bounds();
        out.line(box.sizeZ() + " " + box.sizeY() + " " + box.sizeX() + " "
                + timeLimit(grid, query, Hdu1253Judge.MAX_TIME));
        boolean walled = problem.valueSummary().equals(Optional.of(Hdu1253Judge.WALL_ON_START));
        writeCells(walled ? grid.toBuilder().block(0, 0, 0).build() : grid, out);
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
