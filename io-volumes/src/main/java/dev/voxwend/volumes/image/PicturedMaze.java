package dev.voxwend.volumes.image;

import dev.voxwend.format.Problem;
import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.maze.Edge;
import dev.voxwend.internal.maze.Ends;
import dev.voxwend.internal.maze.OuterWall;
import dev.voxwend.search.Query;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the ends of a maze in a picture, and keeps routes inside its outer wall. */
final class PicturedMaze {
    private static final String IN_MARGIN =
            "outside the maze's outer wall; to walk there too, give the light values a legend, as --legend 128..=open";

    /** In a smaller picture, a pixel may be a cell, and the line along the edge the outer wall. */
    private static final int LEAST_FRAMED = 200;

    private final Problem array;
    private final Marks marks;
    private final List<Cell> starts;
    private final List<Cell> goals;

    /** With the marks and the margin open. */
    private final Grid floor;

    private final Optional<OuterWall> wall;

    private PicturedMaze(Problem array, Grid open, Marks marks) {
        this.array = array;
        this.marks = marks;
        starts = marks.start().map(mark -> List.of(mark.middle())).orElse(array.markedStarts());
        goals = marks.goal().map(mark -> List.of(mark.middle())).orElse(array.markedGoals());
        floor = marks.openedIn(open);
        wall = OuterWall.of(floor);
    }

    /** Takes the picture as an array of open and blocked cells, with any ends that the user's legend has marked. */
    static PicturedMaze of(Problem array, Appearance picture) {
        Set<Hue> hues = picture.hues();
        Marks usual = Marks.greenAndRed(picture, hues);
        boolean hasStart = !array.markedStarts().isEmpty();
        boolean hasGoal = !array.markedGoals().isEmpty();
        PicturedMaze maze = new PicturedMaze(
                array,
                array.grid(),
                new Marks(usual.start().filter(mark -> !hasStart), usual.goal().filter(mark -> !hasGoal)));
        int found = usual.all().size();
        // Two gaps say more than two odd colours, but a green or red mark is likelier to go with a mark than with a
        // gap.
        if (hasStart || hasGoal || found == 2 || (found == 0 && maze.query().isPresent())) {
            return maze;
        }
        return usual.completed(picture, hues)
                .map(both -> new PicturedMaze(array, array.grid(), both))
                .filter(other ->
                        other.marks.all().stream().allMatch(mark -> usual.all().contains(mark) || other.isInside(mark)))
                .orElse(maze);
    }

    /** Colour outside the wall is likely to be a caption or an ornament. */
    private boolean isInside(Mark mark) {
        return wall.filter(found -> mark.pixels().stream().allMatch(found::isInMargin))
                .isEmpty();
    }

    /** Returns the same maze, with its ends, on another floor. */
    PicturedMaze on(Grid open) {
        return new PicturedMaze(array, open, marks);
    }

    /** Returns the maze without the line one pixel wide that a screenshot leaves across its gaps, if it then has ends. */
    Optional<PicturedMaze> unframed() {
        Box bounds = floor.bounds();
        if (Math.min(bounds.sizeX(), bounds.sizeY()) < LEAST_FRAMED
                || !Edge.openIn(floor).isEmpty()) {
            return Optional.empty();
        }
        GridBuilder open = floor.toBuilder();
        for (Cell cell : Edge.of(bounds)) {
            int x = Math.max(1, Math.min(bounds.sizeX() - 2, cell.x()));
            int y = Math.max(1, Math.min(bounds.sizeY() - 2, cell.y()));
            if (floor.isOpen(x, y, 0)) {
                open.open(cell.x(), cell.y(), 0);
            }
        }
        return Optional.of(on(open.build())).filter(maze -> maze.query().isPresent() && !maze.isCut());
    }

    Grid floor() {
        return floor;
    }

    Marks marks() {
        return marks;
    }

    Optional<OuterWall> wall() {
        return wall;
    }

    Optional<Query> query() {
        return starts.isEmpty() || goals.isEmpty()
                ? wall.flatMap(found -> found.query(starts, goals))
                : Optional.of(Query.between(starts, goals));
    }

    /** Returns whether it has ends, and no way between them. */
    boolean isCut() {
        return query().filter(ends -> !Ends.areJoined(walkable(), ends.starts(), ends.goals()))
                .isPresent();
    }

    /** Only between two gaps is the outside a short cut. */
    private Grid walkable() {
        return wall.filter(found -> found.gaps().size() >= 2)
                .map(found -> found.withoutMargin(
                        floor, Stream.concat(starts.stream(), goals.stream()).toList()))
                .orElse(floor);
    }

    Problem problem() {
        Grid whole = floor;
        Grid grid = walkable();
        return Problem.of(grid, array.movement(), query().stream().toList())
                .withMarks(starts, goals)
                .withValueSummary(array.valueSummary().orElseThrow())
                .withCommonestValues(array.commonestValues())
                .withMissingCells(
                        cell -> whole.isOpen(cell) && !grid.isOpen(cell) ? Optional.of(IN_MARGIN) : Optional.empty());
    }
}
