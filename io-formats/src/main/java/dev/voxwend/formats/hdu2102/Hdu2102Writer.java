package dev.voxwend.formats.hdu2102;

import dev.voxwend.format.Destination;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.formats.text.TextOutput;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.io.CaseCheck;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.move.MoveRule;
import dev.voxwend.move.Movement;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes mazes in the layout of the statement's sample. The count comes first, so it holds them all in memory. */
final class Hdu2102Writer implements ProblemWriter {
    private static final HeldFeatures HOLDS = new HeldFeatures("hdu2102");

    @Override
    public void write(ProblemReader problems, Destination destination) throws IOException {
        List<Problem> cases = new ArrayList<>();
        for (Optional<Problem> next = problems.next(); next.isPresent(); next = problems.next()) {
            cases.add(next.get());
            check(next.get(), HOLDS.forCase(cases.size()));
        }
        TextOutput out = new TextOutput(destination.stream());
        out.line(Integer.toString(cases.size()));
        for (Problem problem : cases) {
            writeCase(problem, out);
        }
        out.flush();
    }

    private static void check(Problem problem, CaseCheck check) throws FormatException {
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

    private static void writeCase(Problem problem, TextOutput out) throws IOException {
        Grid grid = problem.grid();
        Query query = problem.queries().get(0);
        // No shortest route has as many steps as there are open cells, so that number is as good as no limit.
        long time = query.maxCost() < Grid.MAX_CELLS ? (long) query.maxCost() : grid.countOpen();
        out.line(grid.bounds().sizeY() + " " + grid.bounds().sizeX() + " " + time);
        Set<Cell> portals = portalsOf(problem).cells();
        for (int z = 0; z < Hdu2102Format.LEVELS; z++) {
            if (z > 0) {
                out.line("");
            }
            for (int y = 0; y < grid.bounds().sizeY(); y++) {
                byte[] row = TextOutput.row(grid, y, z, '.', '*');
                for (int x = 0; x < row.length; x++) {
                    Cell cell = new Cell(x, y, z);
                    if (portals.contains(cell)) {
                        row[x] = '#';
                    } else if (query.starts().contains(cell)) {
                        row[x] = 'S';
                    } else if (query.goals().contains(cell)) {
                        row[x] = 'P';
                    }
                }
                out.line(row);
            }
        }
    }
}
