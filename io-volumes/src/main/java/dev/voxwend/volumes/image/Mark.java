package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.maze.Spread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A patch of one colour that shows an end of the route: a dot, an arrow or a word.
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

    /** A stretch of a line is at least this many times as long as it is wide. */
    private static final int LEAST_STRETCH = 4;

    /** More patches than this are a pattern, or the dots of a route. */
    private static final int MOST_ALIKE = 4;

    /** Finds the mark of one colour, if the picture has just one. */
    static Optional<Mark> find(Appearance picture, Hue hue, IntPredicate isInk) {
        return of(picture.where(isInk)).map(mark -> mark.withRim(picture, hue));
    }

    /** Takes the open cells of a grid for a mark, if they lie close together. */
    static Optional<Mark> of(Grid inked) {
        List<Cell> patch = inked.countOpen() > 0 ? compactPatch(inked) : List.of();
        return patch.isEmpty() ? Optional.empty() : Optional.of(new Mark(middleOf(patch), patch));
    }

    /** Finds a few marks of one hue and of about one size, in reading order, if that is all there is of the hue. */
    static List<Mark> alike(Appearance picture, Hue hue) {
        Grid inked = picture.where(hue::isOf);
        Components patches = patchesOf(inked);
        long largest = patches.size(patches.largest());
        int[] labels = IntStream.rangeClosed(1, patches.count())
                .filter(label -> patches.size(label) >= LEAST_PATCH * largest)
                .toArray();
        if (labels.length > MOST_ALIKE || Arrays.stream(labels).anyMatch(label -> 2 * patches.size(label) < largest)) {
            return List.of();
        }
        List<Mark> marks = Arrays.stream(labels)
                .mapToObj(label -> of(Extents.where(inked.bounds(), (x, y) -> patches.label(x, y, 0) == label)))
                .flatMap(Optional::stream)
                .map(mark -> mark.withRim(picture, hue))
                .toList();
        return marks.size() == labels.length ? marks : List.of();
    }

    private Mark withRim(Appearance picture, Hue hue) {
        Grid tinted = picture.where(colour -> Hue.ofTint(colour).orElse(null) == hue);
        return new Mark(middle, Spread.from(pixels, RIM, tinted));
    }

    double width() {
        return Math.sqrt(pixels.size());
    }

    /** Returns whether it is long, and has no more pixels than a line of some width has over that length. */
    boolean isAStretchOf(double width) {
        int length = 0;
        for (ToIntFunction<Cell> axis : List.<ToIntFunction<Cell>>of(Cell::x, Cell::y)) {
            IntSummaryStatistics places = pixels.stream().mapToInt(axis).summaryStatistics();
            length += places.getMax() - places.getMin();
        }
        return length >= LEAST_STRETCH * width && pixels.size() <= 2 * width * length;
    }

    /** Returns whether two marks stand apart, as the colours of one figure or logo do not. */
    boolean isApartFrom(Mark other) {
        return isApartAlong(other, Cell::x) || isApartAlong(other, Cell::y);
    }

    private boolean isApartAlong(Mark other, ToIntFunction<Cell> axis) {
        IntSummaryStatistics own = pixels.stream().mapToInt(axis).summaryStatistics();
        IntSummaryStatistics others = other.pixels.stream().mapToInt(axis).summaryStatistics();
        return own.getMax() + 1 < others.getMin() || others.getMax() + 1 < own.getMin();
    }

    /** Returns the coloured pixels but for specks, or none if they are too far apart to be one mark. */
    private static List<Cell> compactPatch(Grid coloured) {
        Components patches = patchesOf(coloured);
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

    private static Components patchesOf(Grid coloured) {
        return Components.of(coloured, Extents.TOUCHING);
    }
}
