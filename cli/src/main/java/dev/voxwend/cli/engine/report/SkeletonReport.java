package dev.voxwend.cli.engine.report;

import dev.voxwend.analysis.Centreline;
import dev.voxwend.analysis.Skeleton;
import dev.voxwend.cli.support.InputCase;
import dev.voxwend.cli.support.Output;
import dev.voxwend.format.Geometry;
import dev.voxwend.internal.text.Csv;
import dev.voxwend.internal.text.Json;
import dev.voxwend.internal.text.ResultTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A skeleton in words, JSON or CSV. */
public record SkeletonReport(Skeleton skeleton, InputCase read, Output out) {
    private static final int MOST_LISTED = 10;

    /** Writes the counts, and a table of the longest branches. */
    public void writeSummary() throws IOException {
        List<Skeleton.Branch> branches = skeleton.branches();
        out.println(branches.size() + (branches.size() == 1 ? " branch, " : " branches, ")
                + Sentences.count(skeleton.ends(), "end") + ", " + Sentences.count(skeleton.junctions(), "junction")
                + ", " + Sentences.count(skeleton.loops(), "loop") + "; length "
                + Sentences.measure(skeleton.length(), read.physicalUnit()));
        ResultTable table = new ResultTable("branch", "from", "to", "length", "chord", "radius");
        for (int i = 0; i < Math.min(MOST_LISTED, branches.size()); i++) {
            Skeleton.Branch branch = branches.get(i);
            Centreline line = branch.centreline();
            table.add(i + 1, branch.from(), branch.to(), line.length(), line.chord(), line.meanRadius());
        }
        out.print(branches.isEmpty() ? "" : "\n" + table.render(ResultTable.Style.NATIVE));
        if (branches.size() > MOST_LISTED) {
            out.println("and " + (branches.size() - MOST_LISTED) + " more; --report csv lists all");
        }
    }

    /** Writes one object, perhaps with the points of each branch. */
    public void writeJson(boolean withPath) throws IOException {
        List<Json> branches = new ArrayList<>();
        for (Skeleton.Branch branch : skeleton.branches()) {
            Json json = new Json()
                    .put("branch", branches.size() + 1)
                    .put("from", branch.from())
                    .put("to", branch.to());
            json.put("length", branch.centreline().length());
            branches.add(JsonReport.describe(branch.centreline(), withPath, read.geometry(), json));
        }
        Json json = new Json()
                .put("ends", skeleton.ends())
                .put("junctions", skeleton.junctions())
                .put("loops", skeleton.loops())
                .put("components", skeleton.components())
                .put("length", skeleton.length());
        out.println(read.withUnit(json).put("branches", branches).toString());
    }

    /** Writes a row for each branch. */
    public void writeRows() throws IOException {
        out.println("branch,from,to," + CsvReport.CENTRELINE
                + ",from_degree,to_degree,from_x,from_y,from_z,to_x,to_y,to_z");
        int number = 0;
        for (Skeleton.Branch branch : skeleton.branches()) {
            List<Geometry.Point> points = branch.centreline().points(read.geometry());
            out.println(String.join(
                    ",",
                    Csv.row(++number, branch.from(), branch.to()),
                    CsvReport.columns(branch.centreline()),
                    Csv.row(skeleton.degree(branch.from()), skeleton.degree(branch.to())),
                    Sentences.point(points.get(0), ","),
                    Sentences.point(points.get(points.size() - 1), ",")));
        }
    }
}
