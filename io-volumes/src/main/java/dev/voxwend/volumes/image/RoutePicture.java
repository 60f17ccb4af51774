package dev.voxwend.volumes.image;

import dev.voxwend.format.FormatException;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.maze.Spread;
import dev.voxwend.move.StepKind;
import dev.voxwend.search.Route;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws routes into a PNG: over the input's own pixels, or else over an enlarged drawing of the grid. */
final class RoutePicture {
    private static final int ROUTE = 0x0066FF;
    private static final int START = 0x00C800;
    private static final int GOAL = 0xFF0000;
    private static final int WALL = 0x000000;
    private static final int HEAVIEST_FLOOR = 0xA0;

    /** A small grid is enlarged to about this many pixels, and a line in a large picture is as bold as at this size. */
    private static final int EASY_SIDE = 600;

    private static final long MOST_PIXELS = 1 << 28;

    private final Grid grid;
    private final Cell corner;
    private final int zoom;
    private final BufferedImage image;

    private RoutePicture(Grid grid, int zoom) {
        this.grid = grid;
        this.zoom = zoom;
        corner = grid.bounds().min();
        image = new BufferedImage(
                zoom * grid.bounds().sizeX(), zoom * grid.bounds().sizeY(), BufferedImage.TYPE_INT_RGB);
    }

    static void write(Problem problem, List<Route> routes, OutputStream out) throws IOException {
        Box bounds = problem.grid().bounds();
        if (bounds.sizeZ() != 1) {
            throw new FormatException("a picture shows a grid of one level, and this has " + bounds.sizeZ()
                    + "; to see its routes, use the command view");
        }
        if (bounds.cellCount() > MOST_PIXELS) {
            throw new FormatException(
                    "a picture of " + bounds.cellCount() + " pixels is past the limit of " + MOST_PIXELS);
        }
        int side = Math.max(bounds.sizeX(), bounds.sizeY());
        IntFunction<int[]> rows = problem.picture().orElse(null);
        RoutePicture picture = new RoutePicture(problem.grid(), rows == null ? Math.max(1, EASY_SIDE / side) : 1);
        for (int y = bounds.min().y(); y <= bounds.max().y(); y++) {
            int[] colours = rows == null ? null : rows.apply(y);
            for (int x = bounds.min().x(); x <= bounds.max().x(); x++) {
                picture.paint(x, y, colours == null ? picture.shadeOf(x, y) : colours[x]);
            }
        }
        for (Route route : routes) {
            picture.paint(cellsAlong(route), side / EASY_SIDE, ROUTE);
        }
        for (Route route : rows == null ? routes : List.<Route>of()) {
            picture.paint(List.of(route.start()), side / EASY_SIDE, START);
            picture.paint(List.of(route.end()), side / EASY_SIDE, GOAL);
        }
        try (ImageOutputStream png = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(picture.image, "png", png);
        }
    }

    /** A step of an any-angle route is a line through many cells. A link has no cells between its ends. */
    private static List<Cell> cellsAlong(Route route) {
        List<Cell> corners = route.cells();
        List<StepKind> kinds = route.kinds();
        List<Cell> cells = new ArrayList<>(corners);
        for (int step = 0; step < kinds.size(); step++) {
            Cell from = corners.get(step);
            double dx = corners.get(step + 1).x() - from.x();
            double dy = corners.get(step + 1).y() - from.y();
            double length = kinds.get(step) == StepKind.LINK ? 0 : Math.max(Math.abs(dx), Math.abs(dy));
            for (int i = 1; i < length; i++) {
                cells.add(new Cell(
                        from.x() + (int) Math.round(dx * i / length),
                        from.y() + (int) Math.round(dy * i / length),
                        from.z()));
            }
        }
        return cells;
    }

    /** The heavier a cell, the darker its floor. */
    private int shadeOf(int x, int y) {
        if (!grid.isOpen(x, y, corner.z())) {
            return WALL;
        }
        double range = grid.maxWeight() - grid.minWeight();
        double share = range > 0 ? (grid.weight(x, y, corner.z()) - grid.minWeight()) / range : 0;
        return 0x010101 * (int) Math.round(Colours.FULL - share * (Colours.FULL - HEAVIEST_FLOOR));
    }

    private void paint(List<Cell> cells, int widening, int colour) {
        for (Cell cell : Spread.from(cells, widening, grid)) {
            paint(cell.x(), cell.y(), colour);
        }
    }

    private void paint(int x, int y, int colour) {
        for (int i = 0; i < zoom * zoom; i++) {
            image.setRGB((x - corner.x()) * zoom + i % zoom, (y - corner.y()) * zoom + i / zoom, colour);
        }
    }
}
