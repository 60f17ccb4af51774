package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Corners;
import dev.voxwend.move.Movement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;

/**
 * A patch of green or red that shows an end of the route: a dot, an arrow or a word.
 *
 * @param middle the pixel of the patch that is nearest to its centre
 * @param pixels all that are to be open, with the patch's blurred rim
 */
record Mark(Cell middle, List<Cell> pixels) {
    /** Colour that is spread over more than this fraction of the picture's longer side is part of the drawing. */
    private static final double MOST_REACH = 1 / 3.0;

    /** Patches smaller than this fraction of the largest are specks, such as JPEG leaves. */
    private static final double LEAST_PATCH = 0.1;

    /** Where a mark fades into the floor it may still be too dark to be open, and would then be walled in. */
    private static final int RIM = 2;

    /** Finds the mark of one colour, if the picture has just one. */
    static Optional<Mark> find(Appearance picture, Ink ink) {
        Box bounds = Box.sized(picture.width(), picture.height(), 1);
        GridBuilder strong = Grid.builder(bounds).block(bounds);
        GridBuilder tinted = Grid.builder(bounds).block(bounds);
        boolean any = false;
        for (int y = 0; y < picture.height(); y++) {
            int[] colours = picture.colours(y);
            for (int x = 0; x < colours.length; x++) {
                if (ink.isStrongIn(colours[x])) {
                    strong.open(x, y, 0);
                    any = true;
                } else if (ink.tints(colours[x])) {
                    tinted.open(x, y, 0);
                }
            }
        }
        List<Cell> patch = any ? compactPatch(strong.build()) : List.of();
        return patch.isEmpty()
                ? Optional.empty()
                : Optional.of(new Mark(middleOf(patch), Spread.from(patch, RIM, tinted.build())));
    }

    /** Returns the coloured pixels but for specks, or none if they are too far apart to be one mark. */
    private static List<Cell> compactPatch(Grid coloured) {
        Components patches = Components.of(coloured, Movement.neighbours(26).withCorners(Corners.CUT));
        double least = LEAST_PATCH * patches.size(patches.largest());
        Box bounds = coloured.bounds();
        double reach = Math.max(1, MOST_REACH * Math.max(bounds.sizeX(), bounds.sizeY()));
        List<Cell> pixels = new ArrayList<>();
        IntSummaryStatistics columns = new IntSummaryStatistics();
        for (int y = 0; y < bounds.sizeY(); y++) {
            for (int x = 0; x < bounds.sizeX(); x++) {
                if (coloured.isOpen(x, y, 0) && patches.size(patches.label(x, y, 0)) >= least) {
                    pixels.add(new Cell(x, y, 0));
                    columns.accept(x);
                    if (Math.max(
                                    columns.getMax() - columns.getMin(),
                                    y - pixels.get(0).y())
                            >= reach) {
                        return List.of();
                    }
                }
            }
        }
        return pixels;
    }

    private static Cell middleOf(List<Cell> patch) {
        double x = patch.stream().mapToInt(Cell::x).average().orElseThrow();
        double y = patch.stream().mapToInt(Cell::y).average().orElseThrow();
        return Collections.min(patch, Comparator.comparingDouble(cell -> Math.hypot(cell.x() - x, cell.y() - y)));
    }

    /** The colours of marks. */
    enum Ink {
        GREEN(0.7),
        /** Orange and brown are mostly red too, so red must be purer. */
        RED(0.45);

        private static final int STRONG_LEAD = 60;
        private static final int TINT_LEAD = 20;

        private final double mostOfOthers;

        Ink(double mostOfOthers) {
            this.mostOfOthers = mostOfOthers;
        }

        boolean isStrongIn(int colour) {
            return own(colour) - others(colour) >= STRONG_LEAD && others(colour) <= mostOfOthers * own(colour);
        }

        /** A dark tint is a wall into which the colour has bled. */
        boolean tints(int colour) {
            return own(colour) - others(colour) >= TINT_LEAD && own(colour) > Colours.FULL / 2;
        }

        private int own(int colour) {
            return this == GREEN ? Colours.green(colour) : Colours.red(colour);
        }

        private int others(int colour) {
            return Math.max(Colours.blue(colour), this == GREEN ? Colours.red(colour) : Colours.green(colour));
        }
    }
}
