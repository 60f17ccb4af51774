package dev.voxwend.internal.lines;

import dev.voxwend.format.Geometry;
import dev.voxwend.internal.text.Decimals;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Polylines in VTK's legacy text format. Its counts come first, so all is held until it is written. */
public final class VtkLines {
    private final String subject;
    private final StringBuilder points = new StringBuilder();
    private final StringBuilder radii = new StringBuilder();
    private final List<Integer> sizes = new ArrayList<>();
    private final Map<String, List<Number>> columns = new LinkedHashMap<>();
    private Geometry.Space space = Geometry.Space.UNSPECIFIED;
    private long pointCount;

    /** Begins a file of {@code routes} or {@code branches}. */
    public VtkLines(String subject) {
        this.subject = subject;
    }

    /** Returns the geometry in which a file's points must be given, since 3D Slicer knows only RAS and LPS. */
    public Geometry placing(Geometry own) {
        Geometry known = own.space() == Geometry.Space.LAS ? own.inSpace(Geometry.Space.RAS) : own;
        space = known.space();
        return known;
    }

    /** Adds a line. Either every line has a radius for each point, or none has any. */
    public VtkLines add(List<Geometry.Point> line, List<Double> lineRadii) {
        // A polyline needs two points, even if the start is the goal.
        int size = Math.max(2, line.size());
        for (int i = 0; i < size; i++) {
            points.append(SwcTrees.coordinates(line.get(i % line.size()))).append('\n');
            if (!lineRadii.isEmpty()) {
                radii.append(Decimals.of(lineRadii.get(i % line.size()))).append('\n');
            }
        }
        sizes.add(size);
        pointCount += size;
        return this;
    }

    /** Gives the last line a number, which every line must have. */
    public VtkLines with(String name, Number value) {
        columns.computeIfAbsent(name, unused -> new ArrayList<>()).add(value);
        return this;
    }

    /** Returns the file. */
    public CharSequence text() {
        StringBuilder out = new StringBuilder();
        // 3D Slicer reads the anatomical space from the title, and otherwise takes it for LPS.
        String title = "Voxwend " + subject + (space == Geometry.Space.UNSPECIFIED ? "" : " SPACE=" + space);
        out.append("# vtk DataFile Version 3.0\n" + title + "\nASCII\nDATASET POLYDATA\n");
        out.append("POINTS " + pointCount + " double\n").append(points);
        if (sizes.isEmpty()) {
            return out;
        }
        out.append("LINES " + sizes.size() + " " + (sizes.size() + pointCount) + "\n");
        long next = 0;
        for (int size : sizes) {
            out.append(size);
            for (int i = 0; i < size; i++) {
                out.append(' ').append(next++);
            }
            out.append('\n');
        }
        out.append("CELL_DATA " + sizes.size() + "\nFIELD " + subject + " " + columns.size() + "\n");
        for (Map.Entry<String, List<Number>> column : columns.entrySet()) {
            String type = column.getValue().get(0) instanceof Double ? "double" : "int";
            out.append(column.getKey() + " 1 " + sizes.size() + " " + type + "\n");
            for (Number value : column.getValue()) {
                out.append(value).append('\n');
            }
        }
        if (!radii.isEmpty()) {
            out.append("POINT_DATA " + pointCount + "\nSCALARS radius double 1\nLOOKUP_TABLE default\n")
                    .append(radii);
        }
        return out;
    }
}
