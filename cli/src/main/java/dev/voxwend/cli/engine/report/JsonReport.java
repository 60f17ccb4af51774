package dev.voxwend.cli.engine.report;

import dev.voxwend.analysis.Centreline;
import dev.voxwend.cli.support.Output;
import dev.voxwend.format.Geometry;
import dev.voxwend.internal.text.Json;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Status;
import java.io.IOException;
import java.util.function.BiConsumer;

/**
 * One JSON object a line.
 *
 * @param moreKeys adds the keys that options ask for
 */
public record JsonReport(boolean withPath, boolean withFile, BiConsumer<Answer, Json> moreKeys)
        implements AnswerReport {
    @Override
    public void write(Answer answer, Output out) throws IOException {
        Result result = answer.result();
        Route route = answer.route().orElse(null);
        Json json = withFile ? new Json().put("file", answer.file()) : new Json();
        json.put("case", answer.caseNumber()).put("query", answer.queryNumber()).put("status", answer.status());
        if (result.status() != Status.FOUND) {
            json.put("reason", result.reason());
        }
        if (route != null) {
            json.put("steps", route.steps()).put("cost", route.cost());
            Centreline line = answer.centreline().orElse(null);
            json.put("length", line == null ? route.length() : line.length());
            if (line != null) {
                describe(line, withPath, answer.geometry(), json);
            }
        }
        answer.read().withUnit(json).put("solver", result.solver()).put("expanded", result.expanded());
        if (route != null && withPath) {
            json.put("path", route.cells());
        }
        moreKeys.accept(answer, json);
        out.println(json.toString());
    }

    /** Adds what a route's centreline and a skeleton's branch both have, besides a length. */
    static Json describe(Centreline line, boolean withPath, Geometry geometry, Json json) {
        json.put("chord", line.chord())
                .put("length_over_chord", line.lengthOverChord().orElse(Double.NaN))
                .put("radius", line.meanRadius())
                .put("least_radius", line.leastRadius());
        return withPath ? json.put("points", line.points(geometry)).put("radii", line.radii(geometry)) : json;
    }
}
