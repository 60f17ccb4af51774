package dev.voxwend.viewer;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Query;
import dev.voxwend.search.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws a route for a terminal: the levels of its grid as text, side by side, under a legend. */
public final class TextMap {
    private static final String GAP = "   ";
    private static final int LEAST_WIDTH = 20;
    private static final Pattern STYLE = Pattern.compile("\\e\\[[\\d;]*m");
    private static final int LEAST_LEGEND_WIDTH = 80;
    private static final int MOST_PANELS = 300;

    private final int width;
    private final boolean coloured;

    /** Makes maps of at most this many columns, with or without ANSI colours. */
    public TextMap(int width, boolean coloured) {
        this.width = Math.max(LEAST_WIDTH, width);
        this.coloured = coloured;
    }

    /** Returns the lines of a map. Of a large grid it shows the part around the route, or without one, the endpoints. */
    public String draw(Scene scene, Query query, @Nullable Route found) {
        Grid grid = scene.grid();
        Window window = new Window(grid.bounds(), scene.upAxis());
        MapMarks marks = new MapMarks(scene, query, found, window);
        List<Cell> route = marks.crossed();
        List<Cell> focus = route.isEmpty()
                ? Stream.concat(query.starts().stream(), query.goals().stream()).toList()
                : route;
        MapPanels layout = new MapPanels(window.size(), width);
        List<Box> panels = layout.around(focus.stream().map(window::position).toList());
        List<Box> drawn = panels.subList(0, Math.min(MOST_PANELS, panels.size()));
        CellTypes types = scene.cellTypes();
        WeightScale weights = new WeightScale(() -> grid.isWeighted()
                ? drawn.stream().flatMap(window::cells).mapToDouble(types::weight)
                : DoubleStream.empty());
        MapSymbols symbols = new MapSymbols(marks, types, weights, coloured);
        List<Block> blocks = drawn.stream()
                .map(panel -> block(panel, window, symbols, !layout.showsAll()))
                .toList();

        StringBuilder out = new StringBuilder(wrapped(symbols.legend()));
        out.append(MapSymbols.countKinds(found == null ? List.of() : found.kinds()));
        if (!layout.showsAll()) {
            out.append("Only the part around the " + (route.isEmpty() ? "start and goal" : "route") + " is shown.\n");
        }
        List<Block> shelf = new ArrayList<>();
        int used = 0;
        for (Block block : blocks) {
            if (!shelf.isEmpty() && used + block.width() > width) {
                print(shelf, out);
                shelf.clear();
                used = 0;
            }
            shelf.add(block);
            used += block.width() + GAP.length();
        }
        print(shelf, out);
        if (panels.size() > MOST_PANELS) {
            out.append("\n" + (panels.size() - MOST_PANELS)
                    + " more pieces are left out; the viewer's page shows them all.\n");
        }
        return out.toString();
    }

    /** Breaks a long legend between its entries. */
    private String wrapped(List<String> entries) {
        StringBuilder text = new StringBuilder();
        int used = 0;
        for (String entry : entries) {
            int length = STYLE.matcher(entry).replaceAll("").length();
            boolean breaks = used + 2 + length > Math.max(width, LEAST_LEGEND_WIDTH);
            text.append(used == 0 ? "" : breaks ? "\n" : "  ").append(entry);
            used = used == 0 || breaks ? length : used + 2 + length;
        }
        return text + "\n";
    }

    /** Lines that each take the same width on screen, whatever colours they carry. */
    private record Block(List<String> lines, int width) {
        String line(int index) {
            return index < lines.size() ? lines.get(index) : " ".repeat(width);
        }
    }

    private static Block block(Box panel, Window window, MapSymbols symbols, boolean withRanges) {
        String axes = window.axisNames();
        Cell origin = window.origin();
        Cell min = panel.min();
        Cell max = panel.max();
        List<String> headings = new ArrayList<>(List.of(axes.charAt(2) + "=" + (origin.z() + min.z())));
        if (withRanges) {
            headings.add(axes.charAt(0) + "=" + (origin.x() + min.x()) + ".." + (origin.x() + max.x()));
            headings.add(axes.charAt(1) + "=" + (origin.y() + min.y()) + ".." + (origin.y() + max.y()));
        }
        int blockWidth = headings.stream().mapToInt(String::length).reduce(panel.sizeX(), Math::max);
        List<String> lines = new ArrayList<>();
        headings.forEach(heading -> lines.add(heading + " ".repeat(blockWidth - heading.length())));
        for (int row = min.y(); row <= max.y(); row++) {
            StringBuilder line = new StringBuilder();
            for (int column = min.x(); column <= max.x(); column++) {
                line.append(symbols.at(window.cell(column, row, min.z())));
            }
            lines.add(line + " ".repeat(blockWidth - panel.sizeX()));
        }
        return new Block(lines, blockWidth);
    }

    private static void print(List<Block> shelf, StringBuilder out) {
        out.append('\n');
        int height =
                shelf.stream().mapToInt(block -> block.lines().size()).max().orElse(0);
        for (int index = 0; index < height; index++) {
            StringBuilder line = new StringBuilder();
            for (Block block : shelf) {
                line.append(block.line(index)).append(GAP);
            }
            out.append(line.toString().stripTrailing()).append('\n');
        }
    }
}
