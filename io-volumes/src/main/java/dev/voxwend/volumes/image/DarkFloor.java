package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.maze.Edge;
import dev.voxwend.move.Movement;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Notices a maze that may have a dark floor between light walls. Dark pixels join the marks of most mazes, since the walls
 * are connected. But those walls include the outer one, and a dark floor lies wholly inside something else.
 */
final class DarkFloor {
    /** The outline of a floor is broken wherever a wall meets the outer one. An outer wall has fewer gaps than this. */
    private static final int MANY_GAPS = 4;

    /** A light outer wall takes this fraction of the picture's edge, and leaves the rest to its gaps. */
    private static final double WHOLE_EDGE = 0.9;

    /** A mark is at most this many times as wide as a passage. */
    private static final int WIDEST_MARK = 4;

    /** Dark lines across a light field take less than this fraction of the picture, and passages more. */
    private static final double LEAST_FLOOR = 0.3;

    /** More than this is a dark ground on which a frame is drawn. */
    private static final double MOST_FLOOR = 0.7;

    private DarkFloor() {}

    /** Returns whether a picture is light all round its edge, and its dark pixels make no outer wall. */
    static boolean lacksADarkWall(PicturedMaze light) {
        Grid floor = light.floor();
        return Edge.openIn(floor).size() >= WHOLE_EDGE * Edge.of(floor.bounds()).size()
                && light.wall().filter(wall -> wall.gaps().size() < MANY_GAPS).isEmpty();
    }

    /** Returns whether the dark pixels, read as floor, are passages that join two ends inside a light outer wall. */
    static boolean isAMaze(PicturedMaze dark) {
        double share = (double) dark.floor().countOpen() / dark.floor().bounds().cellCount();
        return share >= LEAST_FLOOR
                && share <= MOST_FLOOR
                && dark.wall().filter(wall -> wall.gaps().size() <= 2).isPresent()
                && dark.query().isPresent()
                && !dark.isCut();
    }

    /**
     * Returns whether the two marks are joined by dark pixels, and either those belong to no dark wall round the maze, or
     * the light ones are only thin lines.
     */
    static boolean joinsTheMarks(PicturedMaze maze) {
        List<Mark> marks = maze.marks().all();
        if (marks.size() < 2) {
            return false;
        }
        Box bounds = maze.floor().bounds();
        GridBuilder dark = Grid.builder(bounds);
        for (int y = 0; y < bounds.sizeY(); y++) {
            for (int x = 0; x < bounds.sizeX(); x += Long.SIZE) {
                dark.setOpenBits(x, y, 0, ~maze.floor().openBits(x, y, 0));
            }
        }
        Components pieces = Components.of(maze.marks().openedIn(dark.build()), Movement.faces());
        int joining = pieces.label(marks.get(0).middle());
        if (joining != pieces.label(marks.get(1).middle())) {
            return false;
        }
        // A mark is about as wide as the passage that it lies in, and far wider than a line.
        double lightWidth = 2.0 * maze.floor().countOpen() / Extents.outlineOf(maze.floor());
        if (marks.stream().allMatch(mark -> Math.sqrt(mark.pixels().size()) > WIDEST_MARK * lightWidth)) {
            return true;
        }
        Box[] extents = Extents.of(pieces, bounds);
        return IntStream.rangeClosed(1, pieces.count())
                .anyMatch(other -> other != joining
                        && extents[other].contains(extents[joining].min())
                        && extents[other].contains(extents[joining].max()));
    }
}
