package dev.voxwend.solvers.campaign;

import static dev.voxwend.solvers.campaign.Referee.expect;

import dev.voxwend.grid.Cell;
import dev.voxwend.search.Result;
import dev.voxwend.search.Route;
import dev.voxwend.search.Status;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;

/** Holds a route's turns to a search over every pair of a cell and the direction in which it is entered. */
record TurnsCheck(Reference reference, Request request) {
    /** Costs this close must be taken to tie, and costs that are not this close must not. Nearly always both agree. */
    private static final double SURELY_TIED = 1e-13;

    private static final double PERHAPS_TIED = 1e-9;

    void check(Result result) {
        World world = reference.world;
        result.route()
                .ifPresent(route -> check(
                        route,
                        IntStream.of(reference.goal(request).ends)
                                .mapToObj(world::cell)
                                .toList()));
        if (result.status() == Status.UNREACHABLE) {
            // A* cannot tell which routes tie if their costs vanish in the rounding of its estimate of the rest.
            result.partialRoute()
                    .filter(route ->
                            reference.roundingAt(world.fromGrid(route.end()), request) <= PERHAPS_TIED * route.cost())
                    .ifPresent(route -> check(route, List.of(world.fromGrid(route.end()))));
        }
    }

    private void check(Route route, List<Cell> ends) {
        List<Cell> cells = route.cells();
        long turns = IntStream.range(1, route.steps())
                .filter(i ->
                        !direction(cells.get(i - 1), cells.get(i)).equals(direction(cells.get(i), cells.get(i + 1))))
                .count();
        expect(route.turns() == turns, () -> route + " says " + route.turns() + " turns, but has " + turns);
        int most = fewestTurns(ends, SURELY_TIED);
        expect(turns <= most, () -> route + " has " + turns + " turns, where " + most + " will do");
        expect(turns >= fewestTurns(ends, PERHAPS_TIED), () -> route + " has fewer turns than any shortest route");
    }

    private int fewestTurns(List<Cell> ends, double tolerance) {
        World world = reference.world;
        double[] before = reference.costs(request.starts, false);
        double[] after = reference.costs(ends, true);
        double limit =
                ends.stream().mapToDouble(end -> before[world.index(end)]).min().orElseThrow() * (1 + tolerance);
        Set<Cell> isEnd = new HashSet<>(ends);
        MoveTable moves = reference.moves.table(false);
        Set<List<Cell>> seen = new HashSet<>();
        PriorityQueue<State> queue = new PriorityQueue<>(Comparator.comparingInt(State::turns));
        request.starts.stream()
                .filter(reference.moves::canOccupy)
                .forEach(start -> queue.add(new State(start, null, 0)));
        for (State state = queue.poll(); state != null; state = queue.poll()) {
            if (isEnd.contains(state.cell)) {
                return state.turns;
            }
            if (!seen.add(Arrays.asList(state.cell, state.heading))) {
                continue;
            }
            int from = world.index(state.cell);
            for (int move = moves.first[from]; move < moves.first[from + 1]; move++) {
                if (moves.farEnds[move] != from
                        && before[from] + moves.costs[move] + after[moves.farEnds[move]] <= limit) {
                    Cell next = world.cell(moves.farEnds[move]);
                    Cell heading = direction(state.cell, next);
                    boolean straightOn = state.heading == null || state.heading.equals(heading);
                    queue.add(new State(next, heading, state.turns + (straightOn ? 0 : 1)));
                }
            }
        }
        return tolerance == SURELY_TIED ? Integer.MAX_VALUE : 0;
    }

    static Cell direction(Cell from, Cell to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int dz = to.z() - from.z();
        int divisor = BigInteger.valueOf(dx)
                .gcd(BigInteger.valueOf(dy))
                .gcd(BigInteger.valueOf(dz))
                .intValue();
        return new Cell(dx / divisor, dy / divisor, dz / divisor);
    }

    private record State(Cell cell, Cell heading, int turns) {}
}
