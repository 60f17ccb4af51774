package dev.voxwend.volumes.image;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.maze.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A solution that is already painted into a maze. A dark one would bar the very way that it shows. */
final class PaintedRoute {
    /**
     * The outline of a line is twice as long as the way along it, or up to twice that where a thick line zigzags. That of
     * coloured walls, with all their branches, is far longer.
     */
    private static final int MOST_OUTLINE_PER_STEP = 4;

    private PaintedRoute() {}

    /** Returns the maze with its coloured pixels open, if they are a line from one end to the other. */
    static Optional<PicturedMaze> opened(PicturedMaze maze, Appearance picture) {
        if (picture.hues().isEmpty()) {
            return Optional.empty();
        }
        Grid paint = picture.where(colour -> Hue.of(colour, Hue.STRONG_LEAD).isPresent());
        Grid tinted = picture.where(colour -> Hue.ofTint(colour).isPresent());
        GridBuilder floor = maze.floor().toBuilder();
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x += Long.SIZE) {
                floor.setOpenBits(
                        x, y, 0, maze.floor().openBits(x, y, 0) | paint.openBits(x, y, 0) | tinted.openBits(x, y, 0));
            }
        }
        Grid opened = floor.build();
        long gained = opened.countOpen() - maze.floor().countOpen();
        if ((gained == 0 && maze.query().isPresent())
                || gained >= opened.bounds().cellCount() - opened.countOpen()) {
            return Optional.empty();
        }
        PicturedMaze marked = maze.on(opened);
        // A line may change its colour on the way. What looked like marks are then only stretches of it.
        double line = Extents.meanWidthOf(paint);
        boolean endless =
                marked.query().isEmpty() || marked.marks().all().stream().anyMatch(mark -> mark.isAStretchOf(line));
        PicturedMaze painted = endless && marked.wall().isPresent() ? fromEndToEnd(marked, paint) : marked;
        return isALine(paint, painted) || (!maze.isJoined() && isALine(bridged(paint, opened), painted))
                ? Optional.of(painted)
                : Optional.empty();
    }

    /** Takes the two ends of the paint for the maze's, if they are too far apart for a door or an arrow. */
    private static PicturedMaze fromEndToEnd(PicturedMaze maze, Grid paint) {
        Cell one = Spread.farthestFrom(cellsOf(paint).get(0), paint);
        Cell other = Spread.farthestFrom(one, paint);
        int side = Math.max(paint.bounds().sizeX(), paint.bounds().sizeY());
        return Spread.steps(List.of(other), List.of(one), paint) < side - 1
                ? maze
                : maze.with(Marks.of(List.of(new Mark(other, List.of(other)), new Mark(one, List.of(one)))));
    }

    private static boolean isALine(Grid paint, PicturedMaze maze) {
        int steps = maze.query()
                .map(ends -> Spread.steps(ends.starts(), ends.goals(), paint))
                .orElse(Spread.NEVER);
        return steps != Spread.NEVER && Extents.outlineOf(paint) <= (long) MOST_OUTLINE_PER_STEP * steps;
    }

    private static List<Cell> cellsOf(Grid paint) {
        List<Cell> inked = new ArrayList<>();
        for (int y = 0; y < paint.bounds().sizeY(); y++) {
            for (int x = 0; x < paint.bounds().sizeX(); x++) {
                if (paint.isOpen(x, y, 0)) {
                    inked.add(new Cell(x, y, 0));
                }
            }
        }
        return inked;
    }

    /** A route may be a row of dots, or a thin line that fades in places. Spread over the floor beside it, it is one. */
    private static Grid bridged(Grid paint, Grid floor) {
        GridBuilder wide = paint.toBuilder();
        Spread.from(cellsOf(paint), (int) Extents.meanWidthOf(floor) / 2, floor)
                .forEach(cell -> wide.open(cell.x(), cell.y(), 0));
        return wide.build();
    }
}
