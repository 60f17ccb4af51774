package dev.voxwend.volumes.image;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.internal.maze.Spread;
import dev.voxwend.search.Query;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The blank strips along the edges of a maze that has no outer wall. They may be floor, or only the page. */
final class BlankStrips {
    /** So many walls do not end in one line by chance. */
    private static final int LEAST_FLUSH = 4;

    private BlankStrips() {}

    /** Returns whether a strip shortens a way that the maze also has without it. */
    static boolean areAShortCut(PicturedMaze maze) {
        if (maze.wall().isPresent() || maze.query().isEmpty()) {
            return false;
        }
        Grid floor = maze.floor();
        int width = floor.bounds().sizeX();
        int height = floor.bounds().sizeY();
        int[] columns = drawnBetween(width, height, (x, y) -> floor.isOpen(x, y, 0));
        int[] rows = drawnBetween(height, width, (y, x) -> floor.isOpen(x, y, 0));
        Box drawn = Box.between(new Cell(columns[0], rows[0], 0), new Cell(columns[1], rows[1], 0));
        Query ends = maze.query().orElseThrow();
        if (drawn.equals(floor.bounds())
                || !maze.marks().all().stream().map(Mark::middle).allMatch(drawn::contains)) {
            return false;
        }
        Grid inside = Extents.where(floor.bounds(), (x, y) -> drawn.contains(x, y, 0) && floor.isOpen(x, y, 0));
        int steps = Spread.steps(ends.starts(), ends.goals(), inside);
        return steps != Spread.NEVER && steps > Spread.steps(ends.starts(), ends.goals(), floor);
    }

    /** Returns the first and last line of the drawing, or of the picture on a side where the walls do not end flush. */
    private static int[] drawnBetween(int lines, int length, Extents.PixelTest isOpen) {
        int[] walls = IntStream.range(0, lines)
                .map(line -> countWalls(length, place -> isOpen.test(line, place)))
                .toArray();
        int[] drawn = IntStream.range(0, lines).filter(line -> walls[line] > 0).toArray();
        int first = drawn.length == 0 ? 0 : drawn[0];
        int last = drawn.length == 0 ? 0 : drawn[drawn.length - 1];
        return new int[] {walls[first] >= LEAST_FLUSH ? first : 0, walls[last] >= LEAST_FLUSH ? last : lines - 1};
    }

    private static int countWalls(int length, IntPredicate isOpen) {
        return (int) IntStream.range(0, length)
                .filter(place -> !isOpen.test(place) && (place == 0 || isOpen.test(place - 1)))
                .count();
    }
}
