package dev.voxwend.formats.hdu2102;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.formats.contest.ContestWriter;
import dev.voxwend.formats.text.TextOutput;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.CaseCheck;
import dev.voxwend.move.MoveRule;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** Writes mazes in the layout of the statement's sample. */
final class Hdu2102Writer extends ContestWriter {
    Hdu2102Writer() {
        super("hdu2102", Framing.COUNT_FIRST);
    }

    @Override
    protected void check(Problem problem, CaseCheck check) throws FormatException {
        Grid grid = problem.grid();
        check.require(
                grid.bounds().sizeZ() == Hdu2102Format.LEVELS
                        && problem.movement().equals(portalsOf(problem).movement()),
                "it must have two levels that are joined by this format's portals alone");
        Query query = check.judgeQuery(problem.withMovement(Movement.faces()));
        Cell start = query.starts().get(0);
        Cell princess = query.goals().get(0);
        check.require(
                !start.equals(princess) && grid.isOpen(start) && grid.isOpen(princess),
                "S and P must be two different open cells");
        check.require(portalsOf(problem).cells().stream().noneMatch(grid::isOpen), "a portal's cell must be blocked");
    }

    private static Portals portalsOf(Problem problem) {
        List<MoveRule> rules = problem.movement().rules();
        return !rules.isEmpty() && rules.get(0) instanceof Portals portals ? portals : new Portals(Set.of());
    }

    @Override
    protected void writeCase(Problem problem, Query query, TextOutput out) throws IOException {
        Grid grid = problem.grid();
        out.line(grid.bounds().sizeY() + " " + grid.bounds().sizeX() + " " + timeLimit(grid, query, 0));
        Set<Cell> portals = portalsOf(problem).cells();
        for (int z = 0; z < Hdu2102Format.LEVELS; z++) {
            if (z > 0) {
                out.line("");
            }
            for (int y = 0; y < grid.bounds().sizeY(); y++) {
                byte[] row = markedRow(grid, query, y, z, ".*SP");
                for (int x = 0; x < row.length; x++) {
                    if (portals.contains(new Cell(x, y, z))) {
                        row[x] = '#';
                    }
                }
                out.line(row);
            }
        }
    }
}
