package dev.voxwend.formats.text;

import dev.voxwend.analysis.Components;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.maze.Edge;
import dev.voxwend.internal.maze.Ends;
import dev.voxwend.internal.maze.OuterWall;
import dev.voxwend.internal.maze.Spread;
import dev.voxwend.move.Movement;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which of two signs is the wall, in a maze with marks for its ends. Of 0 and 1 it is usually 1, but often enough 0. */
public enum WallSign {
    /** The usual reading, against which nothing speaks. */
    USUAL,
    /** The 0s frame the maze, and the 1s are its passages. */
    OPPOSITE,
    /** The user must say. */
    UNCLEAR;

    /** A digit frames the maze if no more than this fraction of the edge is anything else. */
    private static final double MOST_GAP = 0.15;

    /** A frame of 1s round fewer 0s than this fraction of the cells may be open ground round a few obstacles. */
    private static final double LEAST_FLOOR = 0.3;

    /** In a smaller grid, one obstacle between the marks looks like a passage. */
    private static final int LEAST_SIDE = 5;

    /** Where there is no frame to go by, it takes a larger grid to tell passages from walls. */
    private static final int LEAST_UNFRAMED_SIDE = 15;

    /** Three rooms each way, with their posts, are no accident. */
    private static final int LEAST_LATTICE = 7;

    /** A digit that takes no more than this fraction of the edge is no outer wall. */
    private static final double MOST_UNFRAMED = 0.6;

    /** Passages hang together, as obstacles do not. This fraction of them is reached from the start. */
    private static final double LEAST_REACHED = 0.8;

    /** The way round an obstacle is over this many times as long as that through it. */
    private static final int LEAST_DETOUR = 3;

    /** Decides between the grid in which the 0s are open and that in which the 1s are. The marks are open in both. */
    public static WallSign amongDigits(Grid zeros, Grid ones, List<Cell> starts, List<Cell> goals) {
        if (!Ends.areJoined(ones, starts, goals)) {
            return USUAL;
        }
        if (standInRooms(ones, starts, goals)) {
            return OPPOSITE;
        }
        if (isFramed(ones) && arePassages(ones, starts.get(0))) {
            // A margin of 0s round walls of 1s looks the same, but then the 0s inside it join the marks.
            boolean mayBeWalls =
                    Ends.areJoined(withoutEdge(zeros, ones), starts, goals) || isFarRound(zeros, ones, starts, goals);
            return mayBeWalls ? UNCLEAR : OPPOSITE;
        }
        if (isFramed(zeros) && zeros.countOpen() >= LEAST_FLOOR * zeros.bounds().cellCount()) {
            return USUAL;
        }
        if (!Ends.areJoined(zeros, starts, goals)) {
            // Without an outer wall to hold them together, so many walls would not be one piece.
            Box bounds = ones.bounds();
            boolean passages =
                    (Math.min(bounds.sizeX(), bounds.sizeY()) >= LEAST_UNFRAMED_SIDE || areShutIn(zeros, starts, goals))
                            && ones.countOpen() >= LEAST_FLOOR * bounds.cellCount()
                            && arePassages(ones, starts.get(0))
                            && Edge.openIn(ones).size()
                                    <= MOST_UNFRAMED * Edge.of(bounds).size();
            return passages ? OPPOSITE : UNCLEAR;
        }
        return !isEdgeMostlyOpen(zeros) || OuterWall.of(ones).isEmpty() ? USUAL : UNCLEAR;
    }

    /** A frame of a third value says nothing of the other two. The floor is the one that alone touches the marks. */
    public static WallSign withinAFrame(Grid zeros, Grid ones, List<Cell> starts, List<Cell> goals) {
        if (areShutIn(ones, starts, goals)) {
            return USUAL;
        }
        return areShutIn(zeros, starts, goals) ? OPPOSITE : UNCLEAR;
    }

    /**
     * Among other signs, the usual wall is the floor if it makes a generator's rooms. It is in doubt if it looks like a
     * trail: one piece that joins the marks, and leaves most of the edge to the other sign.
     */
    public static WallSign amongOthers(Grid wallsOpen, List<Cell> starts, List<Cell> goals) {
        if (!Ends.areJoined(wallsOpen, starts, goals)) {
            return USUAL;
        }
        if (standInRooms(wallsOpen, starts, goals)) {
            return OPPOSITE;
        }
        return arePassages(wallsOpen, starts.get(0)) && !isEdgeMostlyOpen(wallsOpen) ? UNCLEAR : USUAL;
    }

    /** Returns whether the way round the usual walls is far longer than that through them, as it is round an obstacle. */
    public static boolean isFarRound(Grid usual, Grid wallsOpen, List<Cell> starts, List<Cell> goals) {
        int round = Spread.steps(starts, goals, usual);
        return round != Spread.NEVER && round > (long) LEAST_DETOUR * Spread.steps(starts, goals, wallsOpen);
    }

    /** Returns whether no step leads from any mark. A maze without a way through shuts in one end, if any. */
    private static boolean areShutIn(Grid grid, List<Cell> starts, List<Cell> goals) {
        List<Cell> marks = Stream.concat(starts.stream(), goals.stream()).toList();
        return Spread.from(marks, 1, grid).size() == marks.size();
    }

    /** A generator leaves a room in every odd column of every odd row, and a post in every even one of every even row. */
    private static boolean standInRooms(Grid grid, List<Cell> starts, List<Cell> goals) {
        Box bounds = grid.bounds();
        if (Math.min(bounds.sizeX(), bounds.sizeY()) < LEAST_LATTICE
                || Stream.concat(starts.stream(), goals.stream())
                        .anyMatch(mark -> mark.x() % 2 == 0 || mark.y() % 2 == 0)) {
            return false;
        }
        return IntStream.range(0, bounds.sizeY())
                .allMatch(y -> IntStream.iterate(y % 2, x -> x < bounds.sizeX(), x -> x + 2)
                        .allMatch(x -> grid.isOpen(x, y, 0) == (y % 2 == 1)));
    }

    private static boolean isEdgeMostlyOpen(Grid grid) {
        return 2 * Edge.openIn(grid).size() >= Edge.of(grid.bounds()).size();
    }

    /** Returns whether the open cells of a grid would frame it, if they were the walls. */
    public static boolean isFrameOfOpenCells(Grid grid) {
        return Edge.openIn(grid).size()
                >= (1 - MOST_GAP) * Edge.of(grid.bounds()).size();
    }

    /**
     * Returns whether a grid looks like a maze, whether or not it can be solved: a wall round passages, nearly all of
     * which lead to an end.
     */
    public static boolean isWalledMaze(Grid grid, List<Cell> starts, List<Cell> goals) {
        Components floors = Components.of(grid, Movement.faces());
        long reached = Stream.concat(starts.stream(), goals.stream())
                .filter(grid::isOpen)
                .map(floors::label)
                .distinct()
                .mapToLong(floors::size)
                .sum();
        return isFramed(grid)
                && reached >= LEAST_REACHED * grid.countOpen()
                && reached >= LEAST_FLOOR * grid.bounds().cellCount();
    }

    private static boolean isFramed(Grid grid) {
        return grid.bounds().sizeZ() == 1
                && Edge.openIn(grid).size() <= MOST_GAP * Edge.of(grid.bounds()).size();
    }

    private static boolean arePassages(Grid grid, Cell start) {
        Box bounds = grid.bounds();
        Components floors = Components.of(grid, Movement.faces());
        return Math.min(bounds.sizeX(), bounds.sizeY()) >= LEAST_SIDE
                && floors.size(floors.label(start)) >= LEAST_REACHED * grid.countOpen();
    }

    /** Blocks the 0s of the edge, and leaves the marks in it. */
    private static Grid withoutEdge(Grid zeros, Grid ones) {
        GridBuilder inside = zeros.toBuilder();
        Edge.of(zeros.bounds()).stream()
                .filter(cell -> !ones.isOpen(cell))
                .forEach(cell -> inside.block(cell.x(), cell.y(), 0));
        return inside.build();
    }
}
