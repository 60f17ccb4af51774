package dev.voxwend.formats.hdu;

import dev.voxwend.format.Destination;
import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ProblemReader;
import dev.voxwend.format.ProblemWriter;
import dev.voxwend.formats.text.TextOutput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.io.CaseCheck;
import dev.voxwend.internal.io.HeldFeatures;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Writes asteroid fields in the statement's layout. */
final class HduWriter implements ProblemWriter {
    private static final HeldFeatures HOLDS = new HeldFeatures("hdu");

    @Override
    public void write(ProblemReader problems, Destination destination) throws IOException {
        TextOutput out = new TextOutput(destination.stream());
        long count = 0;
        for (Optional<Problem> next = problems.next(); next.isPresent(); next = problems.next()) {
            writeCase(next.get(), HOLDS.forCase(++count), out);
        }
        if (count == 0) {
            throw new FormatException("hdu cannot hold no cases: the file would be empty");
        }
        out.flush();
    }

    private static void writeCase(Problem problem, CaseCheck check, TextOutput out) throws IOException {
        Box box = problem.grid().bounds();
        check.require(
                HduJudge.isCube(box),
                "its grid is " + box.sizeX() + " x " + box.sizeY() + " x " + box.sizeZ() + ", not a cube");
        Query query = check.judgeQuery(problem);
        check.requireNoMaxCost(query);
        out.line("START " + box.sizeX());
        out.rows(problem.grid(), 'O', 'X');
        for (Cell end : List.of(query.starts().get(0), query.goals().get(0))) {
            out.line(end.x() + " " + end.y() + " " + end.z());
        }
        out.line("END");
    }
}
