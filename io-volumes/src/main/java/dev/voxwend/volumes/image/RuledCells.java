package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.move.Movement;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * A maze of tiles with a thin dark line round each, as on squared paper. Its walls are whole tiles, so the lines between
 * light ones are floor. Lines that differ in width or shade may be the walls themselves, and are left alone.
 */
final class RuledCells {
    private static final int LEAST_SIDE = 4;

    /** Scaling makes tiles differ by this many pixels. */
    private static final int SIDE_SLACK = 2;

    /** This fraction of the light pieces must be tiles. The rest may be a margin, or the insides of letters. */
    private static final double LEAST_TILES = 0.8;

    /** Pixels are of one shade if they differ by no more than this fraction of white. */
    private static final double SHADE_SLACK = 0.125;

    /** Light tiles that are no more than this fraction of all, and yet close the rim in one shade, are likely to be the walls. */
    private static final double MOST_WALL = 0.8;

    private static final double WHOLE_RIM = 0.85;

    private final Grid floor;
    private final Appearance picture;
    private final GridBuilder joined;
    private final IntSummaryStatistics widths = new IntSummaryStatistics();
    private final IntSummaryStatistics shades = new IntSummaryStatistics();

    private RuledCells(Grid floor, Appearance picture) {
        this.floor = floor;
        this.picture = picture;
        joined = floor.toBuilder();
    }

    /** Returns the floor with the lines between its tiles open, if it is ruled. */
    static Optional<Grid> joined(Grid floor, Appearance picture) {
        List<Box> pieces = Arrays.stream(Extents.of(Components.of(floor, Movement.faces()), floor.bounds()))
                .skip(1)
                .filter(piece -> Math.min(piece.sizeX(), piece.sizeY()) >= LEAST_SIDE)
                .toList();
        int width = median(pieces, Box::sizeX);
        int height = median(pieces, Box::sizeY);
        List<Box> tiles = pieces.stream()
                .filter(piece ->
                        Math.max(Math.abs(piece.sizeX() - width), Math.abs(piece.sizeY() - height)) <= SIDE_SLACK)
                .toList();
        RuledCells cells = new RuledCells(floor, picture);
        for (Box tile : tiles) {
            cells.cross(tile, 1, 0);
            cells.cross(tile, 0, 1);
        }
        boolean ruled = tiles.size() >= LEAST_TILES * pieces.size()
                && cells.areLinesAlike()
                && !cells.mayBeWalls(tiles, width + cells.widths.getAverage(), height + cells.widths.getAverage());
        return ruled ? Optional.of(cells.joined.build()) : Optional.empty();
    }

    private static int median(List<Box> boxes, ToIntFunction<Box> side) {
        return boxes.stream()
                .mapToInt(side)
                .sorted()
                .skip(boxes.size() / 2)
                .findFirst()
                .orElse(0);
    }

    /** Opens the line to the right of a tile or below it, if it is thin and has floor beyond it. */
    private void cross(Box tile, int right, int down) {
        Cell first = right == 1
                ? new Cell(tile.max().x() + 1, tile.min().y(), 0)
                : new Cell(tile.min().x(), tile.max().y() + 1, 0);
        int x = first.x() + down * tile.sizeX() / 2;
        int y = first.y() + right * tile.sizeY() / 2;
        int widest = Math.min(tile.sizeX(), tile.sizeY()) / LEAST_SIDE;
        for (int width = 1; width <= widest; width++) {
            if (floor.isOpen(x + width * right, y + width * down, 0)) {
                int darkest = picture.white();
                for (int i = 0; i < width; i++) {
                    darkest = Math.min(darkest, picture.grey(x + i * right, y + i * down));
                }
                widths.accept(width);
                shades.accept(darkest);
                joined.open(Box.between(
                        first,
                        new Cell(tile.max().x() + width * right, tile.max().y() + width * down, 0)));
                return;
            }
        }
    }

    private boolean areLinesAlike() {
        return widths.getCount() > 2
                && widths.getMax() - widths.getMin() <= 1
                && areAlike(shades.getMin(), shades.getMax());
    }

    private boolean areAlike(int shade, int other) {
        return Math.abs(shade - other) <= SHADE_SLACK * picture.white();
    }

    private boolean mayBeWalls(List<Box> tiles, double pitchX, double pitchY) {
        IntSummaryStatistics columns =
                tiles.stream().mapToInt(tile -> tile.min().x()).summaryStatistics();
        IntSummaryStatistics rows =
                tiles.stream().mapToInt(tile -> tile.min().y()).summaryStatistics();
        long across = 1 + Math.round((columns.getMax() - columns.getMin()) / pitchX);
        long down = 1 + Math.round((rows.getMax() - rows.getMin()) / pitchY);
        List<Integer> rim = tiles.stream()
                .filter(tile -> isOutermost(tile.min().x(), columns)
                        || isOutermost(tile.min().y(), rows))
                .map(tile -> picture.grey(
                        tile.min().x() + tile.sizeX() / 2, tile.min().y() + tile.sizeY() / 2))
                .toList();
        long onRim = rim.stream()
                .distinct()
                .mapToLong(shade ->
                        rim.stream().filter(other -> areAlike(shade, other)).count())
                .max()
                .orElse(0);
        return onRim >= WHOLE_RIM * (2 * (across + down) - 4) && tiles.size() <= MOST_WALL * across * down;
    }

    private static boolean isOutermost(int place, IntSummaryStatistics places) {
        return Math.min(place - places.getMin(), places.getMax() - place) <= SIDE_SLACK;
    }
}
