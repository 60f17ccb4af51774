package dev.voxwend.formats.poj;

import dev.voxwend.format.Destination;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.formats.text.TextOutput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.CaseCheck;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.Optional;

/** Writes dungeons in the statement's layout. */
final class PojWriter implements ProblemWriter {
    private static final HeldFeatures HOLDS = new HeldFeatures("poj");

    @Override
    public void write(ProblemReader problems, Destination destination) throws IOException {
        TextOutput out = new TextOutput(destination.stream());
        long count = 0;
        for (Optional<Problem> next = problems.next(); next.isPresent(); next = problems.next()) {
            writeCase(next.get(), HOLDS.forCase(++count), out);
        }
        out.line("0 0 0");
        out.flush();
    }

    private static void writeCase(Problem problem, CaseCheck check, TextOutput out) throws IOException {
        Query query = check.judgeQuery(problem);
        check.requireNoMaxCost(query);
        Grid grid = problem.grid();
        Cell start = query.starts().get(0);
        Cell exit = query.goals().get(0);
        check.require(!start.equals(exit), "its start and exit are the same cell, which cannot be both S and E");
        check.require(grid.isOpen(start), "its start is blocked, and S is always open");
        check.require(grid.isOpen(exit), "its exit is blocked, and E is always open");
        Box box = grid.bounds();
        out.line(box.sizeZ() + " " + box.sizeY() + " " + box.sizeX());
        for (int z = 0; z < box.sizeZ(); z++) {
            for (int y = 0; y < box.sizeY(); y++) {
                byte[] row = TextOutput.row(grid, y, z, '.', '#');
                if (start.y() == y && start.z() == z) {
                    row[start.x()] = 'S';
                }
                if (exit.y() == y && exit.z() == z) {
                    row[exit.x()] = 'E';
                }
                out.line(row);
            }
            out.line("");
        }
    }
}
