package dev.voxwend.cli.engine.report;

import dev.voxwend.cli.support.Output;
import dev.voxwend.format.Geometry;
import dev.voxwend.internal.lines.VtkLines;
import dev.voxwend.search.Route;
import java.io.IOException;
import java.util.List;

/** A polyline for each route, in VTK's legacy text format. Its counts come first, so all is written at the end. */
public final class VtkReport implements AnswerReport {
    private final VtkLines lines = new VtkLines("routes");

    @Override
    public void write(Answer answer, Output out) {
        Geometry geometry = lines.placing(answer.geometry());
        Route route = answer.route().orElse(null);
        if (route == null) {
            return;
        }
        lines.add(
                        answer.points(geometry),
                        answer.centreline().map(line -> line.radii(geometry)).orElse(List.of()))
                .with("case", answer.caseNumber())
                .with("query", answer.queryNumber())
                .with("cost", route.cost());
        if (answer.countsTurns()) {
            lines.with("turns", route.turns());
        }
        answer.centreline().ifPresent(line -> lines.with("length", line.length()));
    }

    @Override
    public void finish(Output out) throws IOException {
        out.print(lines.text());
    }

    @Override
    public boolean showsOnlyRoutes() {
        return true;
    }
}
