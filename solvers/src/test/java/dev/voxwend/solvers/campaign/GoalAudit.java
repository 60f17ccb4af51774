package dev.voxwend.solvers.campaign;

import static dev.voxwend.solvers.campaign.Referee.expect;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import dev.voxwend.move.Target;
import dev.voxwend.solvers.campaign.Request.Shape;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/** Holds what {@code Moves} makes of one request's goal to the reference, at every cell. */
record GoalAudit(Reference reference, Moves moves, Request request) {
    void run() {
        World world = reference.world;
        ReferenceGoal goal = reference.goal(request);
        Target target = moves.toward(goal.inGrid());
        double[] estimates = new double[world.cells.length];
        usable().forEach(index -> {
            Cell cell = world.cell(index);
            Cell at = world.toGrid(cell);
            estimates[index] = target.estimate(at.x(), at.y(), at.z());
            boolean reached = goal.contains(cell);
            expect(
                    target.isReached(at.x(), at.y(), at.z()) == reached && !(reached && estimates[index] > 0),
                    () -> "the target is wrong at " + cell);
            expect(
                    request.shape == Shape.RADIUS
                            || Reference.isClose(target.distance(at.x(), at.y(), at.z()), goal.distance(cell)),
                    () -> "the distance to the goal is wrong at " + cell);
        });
        MoveTable table = reference.moves.table(false);
        usable().filter(unused -> target.isConsistent()).forEach(from -> {
            for (int move = table.first[from]; move < table.first[from + 1]; move++) {
                int to = table.farEnds[move];
                MovesAudit.checkConsistent(
                        world.cell(from), world.cell(to), table.costs[move], estimates[from], estimates[to]);
            }
        });
        checkSnap(world.cell(Math.floorMod(request.goals.hashCode(), world.cells.length)), goal.radius);
    }

    /** With spacing, rounding may tell equal distances apart, so any of the nearest cells will do. */
    private void checkSnap(Cell cell, double radius) {
        World world = reference.world;
        ReferenceWalker walker = reference.moves.walker;
        ReferenceCells lengths = reference.moves.cells;
        Optional<Cell> nearest = usable().filter(
                        index -> walker == null || !walker.place(index).isHarmful())
                .mapToObj(world::cell)
                .filter(other -> lengths.length(cell, other) <= radius)
                .min(Comparator.<Cell>comparingDouble(other -> lengths.length(cell, other))
                        .thenComparingInt(world::index));
        Optional<Cell> snapped = moves.snap(world.toGrid(cell), radius).map(world::fromGrid);
        boolean asNear = reference.movement.hasSpacing()
                && nearest.isPresent()
                && snapped.filter(reference.moves::canOccupy)
                        .filter(other ->
                                Reference.isClose(lengths.length(cell, other), lengths.length(cell, nearest.get())))
                        .isPresent();
        expect(
                snapped.equals(nearest) || asNear,
                () -> "within " + radius + ", " + cell + " snaps to " + snapped + ", not " + nearest);
    }

    private IntStream usable() {
        return IntStream.range(0, reference.world.cells.length).filter(reference.moves::canOccupy);
    }
}
