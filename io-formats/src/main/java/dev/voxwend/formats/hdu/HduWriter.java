package dev.voxwend.formats.hdu;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.formats.contest.ContestWriter;
import dev.voxwend.formats.text.TextOutput;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.io.CaseCheck;
import dev.voxwend.search.Query;
import java.io.IOException;
import java.util.List;

/** Writes asteroid fields in the statement's layout. */
final class HduWriter extends ContestWriter {
    HduWriter() {
        super("hdu", Framing.NONE);
    }

    @Override
    protected void check(Problem problem, CaseCheck check) throws FormatException {
        Box box = problem.grid().bounds();
        check.require(
                HduJudge.isCube(box),
                "its grid is " + box.sizeX() + " x " + box.sizeY() + " x " + box.sizeZ() + ", not a cube");
        check.requireNoMaxCost(check.judgeQuery(problem));
    }

    @Override
    protected void writeCase(Problem problem, Query query, TextOutput out) throws IOException {
        out.line("START " + problem.grid().bounds().sizeX());
        out.rows(problem.grid(), 'O', 'X');
        for (Cell end : List.of(query.starts().get(0), query.goals().get(0))) {
            out.line(end.x() + " " + end.y() + " " + end.z());
        }
        out.line("END");
    }
}
