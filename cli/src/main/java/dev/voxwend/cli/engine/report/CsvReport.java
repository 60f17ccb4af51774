package dev.voxwend.cli.engine.report;

import dev.voxwend.analysis.Centreline;
import dev.voxwend.cli.support.Output;
import dev.voxwend.internal.text.Csv;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Status;
import java.io.IOException;

/** A heading, and one row for each query. */
public final class CsvReport implements AnswerReport {
    static final String CENTRELINE = "length,chord,length_over_chord,radius,least_radius";

    private final boolean withPath;
    private boolean headed;

    /** Chooses whether there is a {@code path} column. */
    public CsvReport(boolean withPath) {
        this.withPath = withPath;
    }

    @Override
    public void write(Answer answer, Output out) throws IOException {
        if (!headed) {
            out.println(
                    "file,case,query,status,reason,steps,cost,solver,expanded" + (answer.countsTurns() ? ",turns" : "")
                            + (answer.read().isCentred() ? "," + CENTRELINE : "") + (withPath ? ",path" : ""));
            headed = true;
        }
        Result result = answer.result();
        Route route = answer.route().orElse(null);
        String row = Csv.row(
                answer.file(),
                answer.caseNumber(),
                answer.queryNumber(),
                answer.status(),
                result.status() == Status.FOUND ? null : result.reason(),
                route == null ? null : route.steps(),
                route == null ? null : route.cost(),
                result.solver(),
                result.expanded());
        if (answer.countsTurns()) {
            row += "," + (route == null ? "" : route.turns());
        }
        if (answer.read().isCentred()) {
            row += "," + answer.centreline().map(CsvReport::columns).orElse(",,,,");
        }
        out.println(withPath ? row + "," + Csv.row(route == null ? null : Sentences.cells(route.cells(), " ")) : row);
    }

    /** Returns the columns that {@link #CENTRELINE} names. */
    static String columns(Centreline line) {
        Double bend =
                line.lengthOverChord().isPresent() ? line.lengthOverChord().getAsDouble() : null;
        return Csv.row(line.length(), line.chord(), bend, line.meanRadius(), line.leastRadius());
    }
}
