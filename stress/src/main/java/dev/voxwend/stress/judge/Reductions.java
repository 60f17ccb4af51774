package dev.voxwend.stress.judge;

import dev.voxwend.grid.Axis;
import dev.voxwend.grid.Cell;
import dev.voxwend.search.Route;
import dev.voxwend.stress.campaign.Cut;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Ways to make a case smaller or simpler, the boldest first. Each is worked out only if it comes to be tried. */
final class Reductions {
    private static final int SIDE_FOR_EVERY_CUT = 5;

    private Reductions() {}

    static List<Supplier<Sketch>> fewerSlices(Sketch sketch, Axis axis) {
        List<Supplier<Sketch>> edits = new ArrayList<>();
        for (Cut cut : Cut.runs(sketch.side(axis))) {
            edits.add(() -> sketch.without(
                    axis == Axis.X ? cut : Cut.NONE, axis == Axis.Y ? cut : Cut.NONE, axis == Axis.Z ? cut : Cut.NONE));
        }
        return edits;
    }

    /** A cube loses as many slices along each axis: at the same place, at either end or, if it is small, anywhere. */
    static List<Supplier<Sketch>> smallerCubes(Sketch sketch) {
        int side = sketch.side(Axis.X);
        List<Cut> runs = Cut.runs(side);
        List<Supplier<Sketch>> edits = new ArrayList<>();
        runs.forEach(cut -> edits.add(() -> sketch.without(cut, cut, cut)));
        List<Cut> singles = runs.stream()
                .filter(cut -> cut.count() == 1)
                .filter(cut -> side <= SIDE_FOR_EVERY_CUT || cut.from() == 0 || cut.from() == side - 1)
                .toList();
        for (Cut column : singles) {
            for (Cut row : singles) {
                singles.forEach(level -> edits.add(() -> sketch.without(column, row, level)));
            }
        }
        return edits;
    }

    /** Moves either endpoint along the right route, toward the other. */
    static List<Supplier<Sketch>> shorterRoutes(TestCase posed) {
        Sketch sketch = posed.sketch();
        // A judge may have added cells that the sketch lacks.
        List<Cell> route = posed.route().map(Route::cells).orElse(List.of()).stream()
                .filter(sketch.grid().bounds()::contains)
                .toList();
        List<Supplier<Sketch>> edits = new ArrayList<>();
        for (int steps = route.size() / 2; steps > 0; steps /= 2) {
            Cell laterStart = route.get(steps);
            Cell earlierGoal = route.get(route.size() - 1 - steps);
            edits.add(() -> sketch.between(laterStart, sketch.goal()));
            edits.add(() -> sketch.between(sketch.start(), earlierGoal));
        }
        return edits;
    }

    static List<Supplier<Sketch>> fewerWalls(Sketch sketch) {
        List<Cell> walls = sketch.walls();
        List<Supplier<Sketch>> edits = new ArrayList<>(List.of(() -> sketch.opening(walls)));
        for (Cut run : Cut.runs(walls.size())) {
            edits.add(() -> sketch.opening(walls.subList(run.from(), run.from() + run.count())));
        }
        return edits;
    }
}
