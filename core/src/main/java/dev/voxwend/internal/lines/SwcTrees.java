package dev.voxwend.internal.lines;

import dev.voxwend.format.Geometry;
import dev.voxwend.internal.text.Decimals;

/** The lines of SWC, the format of neuron tracers: numbered nodes, each with a position, a radius and an earlier parent. */
public final class SwcTrees {
    /** The parent of a root. */
    public static final int NO_PARENT = -1;

    private static final int UNDEFINED_TYPE = 0;

    private final StringBuilder lines = new StringBuilder();
    private int count;

    /** Returns the first line of a file of {@code routes} or {@code branches}. */
    public static String heading(String subject) {
        return "# Voxwend " + subject + ": id type x y z radius parent\n";
    }

    /** Adds a node, and returns its number. */
    public int add(Geometry.Point point, double radius, int parent) {
        lines.append(++count).append(' ').append(UNDEFINED_TYPE).append(' ').append(coordinates(point));
        lines.append(' ').append(Decimals.of(radius)).append(' ').append(parent).append('\n');
        return count;
    }

    /** Returns the lines of the nodes that have been added since the last call. */
    public String takeLines() {
        String taken = lines.toString();
        lines.setLength(0);
        return taken;
    }

    static String coordinates(Geometry.Point point) {
        return Decimals.of(point.x()) + " " + Decimals.of(point.y()) + " " + Decimals.of(point.z());
    }
}
