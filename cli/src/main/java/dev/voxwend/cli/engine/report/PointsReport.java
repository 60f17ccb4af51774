package dev.voxwend.cli.engine.report;

import dev.voxwend.cli.support.Output;
import dev.voxwend.format.Geometry;
import dev.voxwend.internal.text.Csv;
import java.io.IOException;

/** A CSV row for each cell of each route, with its centre or its centreline's point in the file's own space. */
public final class PointsReport implements AnswerReport {
    private final boolean withFile;
    private boolean headed;

    /** Chooses whether there is a {@code file} column. */
    public PointsReport(boolean withFile) {
        this.withFile = withFile;
    }

    @Override
    public void write(Answer answer, Output out) throws IOException {
        if (!headed) {
            out.println((withFile ? "file," : "") + "case,query,step,x,y,z");
            headed = true;
        }
        String route =
                (withFile ? Csv.row(answer.file()) + "," : "") + answer.caseNumber() + "," + answer.queryNumber();
        int step = 0;
        for (Geometry.Point point : answer.points(answer.geometry())) {
            out.println(route + "," + step++ + "," + Sentences.point(point, ","));
        }
    }

    @Override
    public boolean showsOnlyRoutes() {
        return true;
    }
}
