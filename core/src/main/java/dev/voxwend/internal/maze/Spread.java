package dev.voxwend.internal.maze;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Widens a set of cells without crossing a wall. Readers compare readings with it, and have no solver to ask. */
public final class Spread {
    /** The steps between cells that no way joins. */
    public static final int NEVER = Integer.MAX_VALUE;

    private static final int[][] SIDES = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

    private final Grid grid;
    private final GridBuilder unseen;
    private List<Cell> front;

    private Spread(Collection<Cell> first, Grid grid) {
        this.grid = grid;
        unseen = Grid.builder(grid.bounds());
        front = List.copyOf(first);
        front.forEach(cell -> unseen.block(cell.x(), cell.y(), cell.z()));
    }

    /** Returns some cells, and those that a few steps through open cells lead to. */
    public static List<Cell> from(Collection<Cell> first, int steps, Grid grid) {
        Spread spread = new Spread(first, grid);
        List<Cell> seen = new ArrayList<>(first);
        for (int step = 0; step < steps; step++) {
            spread.advance();
            seen.addAll(spread.front);
        }
        return seen;
    }

    /** Returns the fewest steps through open cells from some cells to others, or {@link #NEVER}. */
    public static int steps(List<Cell> first, List<Cell> last, Grid grid) {
        Set<Cell> goals = Set.copyOf(last);
        Spread spread = new Spread(first, grid);
        for (int steps = 0; !spread.front.isEmpty(); steps++) {
            if (spread.front.stream().anyMatch(goals::contains)) {
                return steps;
            }
            spread.advance();
        }
        return NEVER;
    }

    /** Returns one of the cells that take the most steps to reach. */
    public static Cell farthestFrom(Cell first, Grid grid) {
        Spread spread = new Spread(List.of(first), grid);
        Cell last = first;
        while (!spread.front.isEmpty()) {
            last = spread.front.get(0);
            spread.advance();
        }
        return last;
    }

    private void advance() {
        List<Cell> next = new ArrayList<>();
        for (Cell from : front) {
            for (int[] side : SIDES) {
                Cell to = new Cell(from.x() + side[0], from.y() + side[1], from.z() + side[2]);
                if (grid.isOpen(to) && unseen.isOpen(to.x(), to.y(), to.z())) {
                    unseen.block(to.x(), to.y(), to.z());
                    next.add(to);
                }
            }
        }
        front = next;
    }
}
