package dev.voxwend.viewer;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses the pieces of levels that a text map shows, as boxes of a {@link Window}'s positions, one level thick. */
final class MapPanels {
    private static final int MOST_ROWS = 50;
    private static final int MOST_LEVELS = 30;
    private static final int MARGIN = 3;

    private final Box whole;
    private final int width;

    MapPanels(Cell size, int width) {
        this.whole = Box.sized(size.x(), size.y(), size.z());
        this.width = width;
    }

    boolean showsAll() {
        return fits(whole);
    }

    /**
     * Returns every level of a small grid; else the levels of one box around the cells, if that is small; else pieces
     * that follow the cells in their order.
     */
    List<Box> around(List<Cell> cells) {
        Box tight = Box.between(cells.get(0), cells.get(0));
        for (Cell cell : cells) {
            tight = including(tight, cell);
        }
        Box box = showsAll() ? whole : padded(tight);
        if (!fits(box)) {
            return following(cells);
        }
        return IntStream.rangeClosed(box.min().z(), box.max().z())
                .mapToObj(level -> Box.between(
                        new Cell(box.min().x(), box.min().y(), level),
                        new Cell(box.max().x(), box.max().y(), level)))
                .toList();
    }

    private List<Box> following(List<Cell> cells) {
        List<Box> panels = new ArrayList<>();
        Box piece = Box.between(cells.get(0), cells.get(0));
        for (Cell cell : cells) {
            Box longer = including(piece, cell);
            if (longer.sizeZ() == 1 && fits(padded(longer))) {
                piece = longer;
            } else {
                panels.add(padded(piece));
                piece = Box.between(cell, cell);
            }
        }
        panels.add(padded(piece));
        return panels;
    }

    private boolean fits(Box box) {
        return box.sizeX() <= width && box.sizeY() <= MOST_ROWS && box.sizeZ() <= MOST_LEVELS;
    }

    private Box padded(Box box) {
        Cell low = new Cell(
                box.min().x() - MARGIN, box.min().y() - MARGIN, box.min().z());
        Cell high = new Cell(
                box.max().x() + MARGIN, box.max().y() + MARGIN, box.max().z());
        return whole.intersection(Box.between(low, high)).orElseThrow();
    }

    static Box including(Box box, Cell cell) {
        return Box.between(
                Box.between(box.min(), cell).min(), Box.between(box.max(), cell).max());
    }
}
