package dev.voxwend.cli.engine.report;

import dev.voxwend.cli.support.Output;
import dev.voxwend.format.Geometry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A polyline for each route, in VTK's legacy text format. Its counts come first, so all is written at the end. */
public final class VtkReport implements AnswerReport {
    private record Line(int points, long caseNumber, int queryNumber, double cost, int turns) {}

    private final StringBuilder points = new StringBuilder();
    private final List<Line> lines = new ArrayList<>();
    private Geometry.Space space = Geometry.Space.UNSPECIFIED;
    private long pointCount;
    private boolean withTurns;

    @Override
    public void write(Answer answer, Output out) {
        // 3D Slicer knows only RAS and LPS.
        Geometry own = answer.geometry();
        Geometry geometry = own.space() == Geometry.Space.LAS ? own.inSpace(Geometry.Space.RAS) : own;
        space = geometry.space();
        List<Geometry.Point> route = answer.route().stream()
                .flatMap(found -> found.cells().stream())
                .map(geometry::centre)
                .toList();
        if (route.isEmpty()) {
            return;
        }
        // A polyline needs two points, even if the start is the goal.
        for (Geometry.Point point : route.size() == 1 ? List.of(route.get(0), route.get(0)) : route) {
            points.append(Sentences.point(point, " ")).append('\n');
        }
        int count = Math.max(2, route.size());
        lines.add(new Line(
                count,
                answer.caseNumber(),
                answer.queryNumber(),
                answer.route().orElseThrow().cost(),
                answer.route().orElseThrow().turns()));
        withTurns = answer.countsTurns();
        pointCount += count;
    }

    @Override
    public void finish(Output out) throws IOException {
        // 3D Slicer reads the anatomical space from the title, and otherwise takes it for LPS.
        String title = "Voxwend routes" + (space == Geometry.Space.UNSPECIFIED ? "" : " SPACE=" + space);
        out.print("# vtk DataFile Version 3.0\n" + title + "\nASCII\nDATASET POLYDATA\nPOINTS " + pointCount
                + " double\n");
        out.print(points);
        if (lines.isEmpty()) {
            return;
        }
        out.println("LINES " + lines.size() + " " + (lines.size() + pointCount));
        long next = 0;
        for (Line line : lines) {
            StringBuilder row = new StringBuilder().append(line.points());
            for (int i = 0; i < line.points(); i++) {
                row.append(' ').append(next++);
            }
            out.println(row);
        }
        out.println("CELL_DATA " + lines.size() + "\nFIELD routes " + (withTurns ? 4 : 3));
        writeArray("case", "int", Line::caseNumber, out);
        writeArray("query", "int", Line::queryNumber, out);
        writeArray("cost", "double", Line::cost, out);
        if (withTurns) {
            writeArray("turns", "int", Line::turns, out);
        }
    }

    private void writeArray(String name, String type, Function<Line, Number> value, Output out) throws IOException {
        out.println(name + " 1 " + lines.size() + " " + type);
        for (Line line : lines) {
            out.println(value.apply(line).toString());
        }
    }

    @Override
    public boolean showsOnlyRoutes() {
        return true;
    }
}
