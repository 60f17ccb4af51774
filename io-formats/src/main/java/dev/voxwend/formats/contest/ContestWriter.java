package dev.voxwend.formats.contest;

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
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes a contest's cases one by one, between whatever its files begin and end with. */
public abstract class ContestWriter implements ProblemWriter {
    /** How a file tells its reader where the cases end. */
    public enum Framing {
        /** The number of cases comes first, so all of them are held in memory before any is written. */
        COUNT_FIRST,
        /** The line {@code 0 0 0} follows the last case. */
        ZEROS_LAST,
        /** The file simply ends. */
        NONE
    }

    private final String format;
    private final HeldFeatures holds;
    private final Framing framing;

    /** Takes the format's name, for messages. */
    protected ContestWriter(String format, Framing framing) {
        this.format = format;
        this.holds = new HeldFeatures(format);
        this.framing = framing;
    }

    /** Refuses a case that the format cannot hold. */
    protected abstract void check(Problem problem, CaseCheck check) throws FormatException;

    /** Writes a case that has passed the check, and so has one query. */
    protected abstract void writeCase(Problem problem, Query query, TextOutput out) throws IOException;

    @Override
    public final void write(ProblemReader problems, Destination destination) throws IOException {
        TextOutput out = new TextOutput(destination.stream());
        List<Problem> held = new ArrayList<>();
        long count = 0;
        for (Optional<Problem> next = problems.next(); next.isPresent(); next = problems.next()) {
            Problem problem = next.get();
            check(problem, holds.forCase(++count));
            if (framing == Framing.COUNT_FIRST) {
                held.add(problem);
            } else {
                writeCase(problem, problem.queries().get(0), out);
            }
        }
        if (framing == Framing.COUNT_FIRST) {
            out.line(Long.toString(count));
            for (Problem problem : held) {
                writeCase(problem, problem.queries().get(0), out);
            }
        } else if (framing == Framing.ZEROS_LAST) {
            out.line("0 0 0");
        } else if (count == 0) {
            throw new FormatException(format + " cannot hold no cases: the file would be empty");
        }
        out.flush();
    }

    /**
     * Returns the time limit to write for a query. If it has none, the number of open cells will do, because no shortest
     * route has that many steps.
     *
     * @param usual the least to write for a query without a limit
     */
    protected static long timeLimit(Grid grid, Query query, long usual) {
        return query.maxCost() < Grid.MAX_CELLS ? (long) query.maxCost() : Math.max(usual, grid.countOpen());
    }

    /** Returns a row of cells, with a letter on the start and one on the goal if they are in it. */
    protected static byte[] markedRow(Grid grid, Query query, int y, int z, String openWallStartGoal) {
        byte[] row = TextOutput.row(grid, y, z, openWallStartGoal.charAt(0), openWallStartGoal.charAt(1));
        Cell[] ends = {query.starts().get(0), query.goals().get(0)};
        for (int i = 0; i < ends.length; i++) {
            if (ends[i].y() == y && ends[i].z() == z) {
                row[ends[i].x()] = (byte) openWallStartGoal.charAt(2 + i);
            }
        }
        return row;
    }
}
