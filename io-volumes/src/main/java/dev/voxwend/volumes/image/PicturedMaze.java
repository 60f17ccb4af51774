package dev.voxwend.volumes.image;

import dev.voxwend.analysis.Components;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.maze.OuterWall;
import dev.voxwend.search.Query;
import dev.voxwend.volumes.image.Mark.Ink;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the ends of a maze in a picture, and keeps routes inside its outer wall. */
final class PicturedMaze {
    private static final String IN_MARGIN =
            "outside the maze's outer wall; to walk there too, give the light values a legend, as --legend 128..=open";

    private PicturedMaze() {}

    /** Takes the picture as an array of open and blocked cells, with any ends that the user's legend has marked. */
    static Problem of(Problem array, Appearance picture) {
        GridBuilder floor = array.grid().toBuilder();
        List<Cell> starts = array.markedStarts().isEmpty() ? openMark(picture, Ink.GREEN, floor) : array.markedStarts();
        List<Cell> goals = array.markedGoals().isEmpty() ? openMark(picture, Ink.RED, floor) : array.markedGoals();
        Grid whole = floor.build();
        Optional<OuterWall> wall = OuterWall.of(whole);
        Optional<Query> query = starts.isEmpty() || goals.isEmpty()
                ? wall.flatMap(found -> found.query(starts, goals))
                : Optional.of(Query.between(starts, goals));
        // Only between two gaps is the outside a short cut.
        Grid grid = wall.filter(found -> found.gaps().size() >= 2)
                .map(found -> found.withoutMargin(
                        whole, Stream.concat(starts.stream(), goals.stream()).toList()))
                .orElse(whole);
        return Problem.of(grid, array.movement(), query.stream().toList())
                .withMarks(starts, goals)
                .withValueSummary(array.valueSummary().orElseThrow())
                .withCommonestValues(array.commonestValues())
                .withMissingCells(
                        cell -> whole.isOpen(cell) && !grid.isOpen(cell) ? Optional.of(IN_MARGIN) : Optional.empty());
    }

    /** Returns whether open cells lead from a start to a goal, or there is no query. */
    static boolean joinsItsEnds(Problem maze) {
        if (maze.queries().isEmpty()) {
            return true;
        }
        Components floors = Components.of(maze.grid(), maze.movement());
        Query query = maze.queries().get(0);
        Set<Integer> started = query.starts().stream().map(floors::label).collect(Collectors.toSet());
        return query.goals().stream().map(floors::label).anyMatch(started::contains);
    }

    /** Opens the pixels of a mark, and returns its middle, or nothing if there is no mark. */
    private static List<Cell> openMark(Appearance picture, Ink ink, GridBuilder floor) {
        Optional<Mark> mark = picture.mayHaveColour() ? Mark.find(picture, ink) : Optional.empty();
        mark.ifPresent(found -> found.pixels().forEach(pixel -> floor.open(pixel.x(), pixel.y(), 0)));
        return mark.map(Mark::middle).stream().toList();
    }
}
