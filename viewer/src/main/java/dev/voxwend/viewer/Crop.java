package dev.voxwend.viewer;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.search.Query;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;

/** The part of a grid to show, and the limits on it. */
final class Crop {
    private static final long MOST_CELLS = 512L * 512 * 512;
    private static final long MOST_WEIGHTED_CELLS = 256L * 256 * 256;
    private static final long MOST_FACES = 3_000_000;

    /** A cube of this side is within the limits even as a chessboard. */
    private static final int SAFE_SIDE = 100;

    private static final int MARGIN_ACROSS = 20;

    /** The margin above and below a route is smaller, because whatever stands high above the route hides it. */
    private static final int MARGIN_UP = 8;

    private Crop() {}

    /** Returns a box around those of some cells that are in the grid, if any is. */
    private static Optional<Box> around(List<Cell> cells, Scene scene) {
        Axis up = scene.upAxis();
        int x = up == Axis.X ? MARGIN_UP : MARGIN_ACROSS;
        int y = up == Axis.Y ? MARGIN_UP : MARGIN_ACROSS;
        int z = up == Axis.Z ? MARGIN_UP : MARGIN_ACROSS;
        return cells.stream()
                .filter(scene.grid().bounds()::contains)
                .map(cell -> Box.between(cell, cell))
                .reduce((box, one) -> MapPanels.including(box, one.min()))
                .map(box -> Box.between(
                        new Cell(box.min().x() - x, box.min().y() - y, box.min().z() - z),
                        new Cell(box.max().x() + x, box.max().y() + y, box.max().z() + z)));
    }

    /** Returns the part of a scene to show, unless it has too many cells. */
    static Box shownPart(Scene scene, Supplier<List<Cell>> cellsOfInterest) {
        Grid grid = scene.grid();
        Box whole = grid.bounds();
        Box wanted = scene.chosenCrop()
                .or(() -> scene.isAroundRoutes() ? around(cellsOfInterest.get(), scene) : Optional.empty())
                .orElse(whole);
        Box box = whole.intersection(wanted)
                .orElseThrow(() -> new IllegalArgumentException(
                        "the crop " + wanted + " is outside the grid, which runs from " + whole));
        long most = grid.isWeighted() ? MOST_WEIGHTED_CELLS : MOST_CELLS;
        if (box.cellCount() > most) {
            throw tooMany(box.cellCount(), grid.isWeighted() ? "weighted cells" : "cells", most, box, scene);
        }
        Cell size = new Window(box, scene.upAxis()).size();
        long area = (long) size.x() * size.y();
        // The page draws a face for each weight of the current level.
        if (grid.isWeighted() && area > MOST_FACES) {
            throw tooMany(area, "weighted cells in a level", MOST_FACES, box, scene);
        }
        return box;
    }

    /** Refuses more faces than a browser can turn. */
    static void checkFaces(long faces, Box box, Scene scene) {
        if (faces > MOST_FACES) {
            throw tooMany(faces, "exposed wall faces", MOST_FACES, box, scene);
        }
    }

    private static SceneTooLargeException tooMany(long count, String what, long most, Box box, Scene scene) {
        List<Query> queries = scene.shownQueries();
        Cell focus = queries.isEmpty() ? box.min() : queries.get(0).starts().get(0);
        Cell min = box.min();
        Cell max = box.max();
        Cell low = new Cell(
                low(focus.x(), min.x(), max.x()), low(focus.y(), min.y(), max.y()), low(focus.z(), min.z(), max.z()));
        int reach = SAFE_SIDE - 1;
        Cell high = new Cell(
                Math.min(max.x(), low.x() + reach),
                Math.min(max.y(), low.y() + reach),
                Math.min(max.z(), low.z() + reach));
        return new SceneTooLargeException(
                String.format(Locale.ROOT, "%,d %s are more than the %,d that a page can show", count, what, most),
                Box.between(low, high));
    }

    private static int low(int focus, int min, int max) {
        return Math.max(min, Math.min(focus - SAFE_SIDE / 2, max - SAFE_SIDE + 1));
    }
}
