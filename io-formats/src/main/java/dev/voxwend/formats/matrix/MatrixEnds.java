package dev.voxwend.formats.matrix;

import dev.voxwend.analysis.Components;
import dev.voxwend.format.Problem;
import dev.voxwend.format.ReadOptions;
import dev.voxwend.format.ReadOptions.End;
import dev.voxwend.grid.Cell;
import dev.voxwend.internal.maze.OuterWall;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the ends of a matrix that is a maze of 0 and 1: two other values that stand once each, or two gaps. */
final class MatrixEnds {
    private MatrixEnds() {}

    /** Returns options that make the two odd values of such a maze its ends, the lower one the start. */
    static Optional<ReadOptions> markingOddValues(Problem problem, ReadOptions options) {
        Map<Double, Long> counts = problem.commonestValues();
        List<Double> odd = counts.keySet().stream()
                .filter(value -> value != 0 && value != 1)
                .sorted()
                .toList();
        boolean marked = counts.size() == 4
                && odd.size() == 2
                && odd.stream().allMatch(value -> counts.getOrDefault(value, 0L) == 1 && value == Math.rint(value));
        if (!marked || !isMaze(problem, options) || options.hasEnds() || options.hasTypedValues()) {
            return Optional.empty();
        }
        double start = odd.get(0);
        double goal = odd.get(1);
        return options.isOpen(start) || options.isOpen(goal)
                ? Optional.empty()
                : Optional.of(
                        options.withEnd(value -> value == start, End.START).withEnd(value -> value == goal, End.GOAL));
    }

    /** If no route joins them, the walls may be the 0s, and the two values are better left for the user to name. */
    static boolean areJoined(Problem marked) {
        Components parts = Components.of(marked.grid(), marked.movement());
        return parts.label(marked.markedStarts().get(0))
                == parts.label(marked.markedGoals().get(0));
    }

    /** Lets the gaps of a wall along the matrix's very edge stand for the ends that it does not mark. */
    static Problem withGaps(Problem problem, ReadOptions options) {
        int marks = Math.min(
                1, problem.markedStarts().size() + problem.markedGoals().size());
        if (!isMaze(problem, options) || problem.commonestValues().size() != 2 + marks) {
            return problem;
        }
        Cell max = problem.grid().bounds().max();
        List<Cell> corners = List.of(new Cell(0, 0, 0), new Cell(max.x(), 0, 0), new Cell(0, max.y(), 0), max);
        return OuterWall.of(problem.grid())
                .filter(wall -> corners.stream().noneMatch(wall::isInMargin))
                .flatMap(wall -> wall.query(problem.markedStarts(), problem.markedGoals()))
                .map(query -> problem.withQueries(List.of(query)))
                .orElse(problem);
    }

    private static boolean isMaze(Problem problem, ReadOptions options) {
        return problem.isPlane()
                && !options.readsWeights()
                && Math.min(
                                problem.grid().bounds().sizeX(),
                                problem.grid().bounds().sizeY())
                        > 2;
    }
}
