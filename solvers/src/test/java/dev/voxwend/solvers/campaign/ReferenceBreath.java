package dev.voxwend.solvers.campaign;

import dev.voxwend.grid.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** The textbook field for a mover that breathes: Dijkstra's algorithm over every pair of a cell and the steps under water. */
final class ReferenceBreath {
    final Reference reference;
    final World world;
    final double[] costs;

    private final int breath;
    private final boolean[] underwater;

    ReferenceBreath(Reference reference, int breath, List<Cell> sources, boolean toward) {
        this.reference = reference;
        this.breath = breath;
        world = reference.world;
        underwater = new boolean[world.cells.length];
        for (int cell = 0; cell < underwater.length; cell++) {
            underwater[cell] =
                    reference.moves.canOccupy(cell) && ReferenceStates.isUnderwater(reference, world.cell(cell));
        }
        double[] byState = search(sources, toward);
        // A route begins with a full breath, and may end with any.
        costs = IntStream.range(0, world.cells.length)
                .mapToDouble(cell -> Arrays.stream(byState, state(cell, 0), state(cell, toward ? 0 : breath) + 1)
                        .min()
                        .orElseThrow())
                .toArray();
    }

    boolean isUnderwater(Cell cell) {
        return underwater[world.index(cell)];
    }

    boolean survives(List<Cell> route) {
        int held = 0;
        for (int i = 1; i < route.size() && held <= breath; i++) {
            held = isUnderwater(route.get(i)) ? held + 1 : 0;
        }
        return held <= breath;
    }

    private double[] search(List<Cell> sources, boolean toward) {
        List<List<Arc>> arcs = arcs(toward);
        double[] best = new double[arcs.size()];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        PriorityQueue<Arc> queue = new PriorityQueue<>(Comparator.comparingDouble(Arc::cost));
        for (Cell source : sources) {
            for (int held = 0; held <= (toward ? breath : 0) && reference.moves.canOccupy(source); held++) {
                best[state(world.index(source), held)] = 0;
                queue.add(new Arc(state(world.index(source), held), 0));
            }
        }
        for (Arc next = queue.poll(); next != null; next = queue.poll()) {
            for (Arc arc : next.cost == best[next.state] ? arcs.get(next.state) : List.<Arc>of()) {
                if (next.cost + arc.cost < best[arc.state]) {
                    best[arc.state] = next.cost + arc.cost;
                    queue.add(new Arc(arc.state, best[arc.state]));
                }
            }
        }
        return best;
    }

    /** Lists every move between two states, under the one that it leaves or, reversed, under the one that it enters. */
    private List<List<Arc>> arcs(boolean reversed) {
        List<List<Arc>> arcs = new ArrayList<>();
        IntStream.range(0, state(world.cells.length, 0)).forEach(state -> arcs.add(new ArrayList<>()));
        MoveTable moves = reference.moves.table(false);
        for (int cell = 0; cell < world.cells.length; cell++) {
            for (int move = moves.first[cell]; move < moves.first[cell + 1]; move++) {
                for (int held = 0; held <= breath; held++) {
                    int after = underwater[moves.farEnds[move]] ? held + 1 : 0;
                    int from = state(cell, held);
                    int to = state(moves.farEnds[move], after);
                    if (after <= breath) {
                        arcs.get(reversed ? to : from).add(new Arc(reversed ? from : to, moves.costs[move]));
                    }
                }
            }
        }
        return arcs;
    }

    private int state(int cell, int held) {
        return cell * (breath + 1) + held;
    }

    private record Arc(int state, double cost) {}
}
