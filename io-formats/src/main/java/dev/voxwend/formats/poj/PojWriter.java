package dev.voxwend.formats.poj;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.formats.contest.ContestWriter;
import dev.voxwend.formats.text.TextOutput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.CaseCheck;
import dev.voxwend.search.Query;
import java.io.IOException;

/** Writes dungeons in the statement's layout. */
final class PojWriter extends ContestWriter {
    PojWriter() {
        super("poj", Framing.ZEROS_LAST);
    }

    @Override
    protected void check(Problem problem, CaseCheck check) throws FormatException {
        Query query = check.judgeQuery(problem);
        check.requireNoMaxCost(query);
        Grid grid = problem.grid();
        Cell start = query.starts().get(0);
        Cell exit = query.goals().get(0);
        check.require(!start.equals(exit), "its start and exit are the same cell, which cannot be both S and E");
        check.require(grid.isOpen(start), "its start is blocked, and S is always open");
        check.require(grid.isOpen(exit), "its exit is blocked, and E is always open");
    }

    @Override
    protected void writeCase(Problem problem, Query query, TextOutput out) throws IOException {
        Box box = problem.grid().bounds();
        out.line(box.sizeZ() + " " + box.sizeY() + " " + box.sizeX());
        for (int z = 0; z < box.sizeZ(); z++) {
            for (int y = 0; y < box.sizeY(); y++) {
                out.line(markedRow(problem.grid(), query, y, z, PojFormat.CELLS));
            }
            out.line("");
        }
    }
}
