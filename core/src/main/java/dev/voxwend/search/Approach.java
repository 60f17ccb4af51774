package dev.voxwend.search;

import dev.voxwend.grid.Box;
import dev.voxwend.grid.Cell;
import dev.voxwend.move.Goal;
import dev.voxwend.move.Moves;
import dev.voxwend.move.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds where mobs gather around a goal that is sealed off: the cells nearest to it that are not sealed off too. It looks
 * at the cells in the order of their distance, and floods from each. A pocket that ends, such as the top of a tree, is
 * passed over. The answer holds for every start outside those pockets, so a crowd can share it.
 */
final class Approach {
    /** A flood that gets this far is taken to lead everywhere. If it does not, a search still finds out. */
    private static final int LARGEST_POCKET = 512;

    private static final int FARTHEST_CELLS = 24;

    /** The cells that cannot be reached from any other. */
    final Set<Cell> sealed;

    private final Moves moves;
    private final Pocket.Neighbours into;
    private final Target target;
    private final Box goalBox;
    private final double edge;

    /** The cells whose distance is above the inner radius and within the outer, as far as they have been listed. */
    private final List<Cell> shell = new ArrayList<>();

    private double inner = -1;
    private double outer;
    private Box scanned;
    private int nextLevel;
    private int nextCell;
    private List<Cell> nearest = List.of();
    private boolean over;

    Approach(Moves moves, Pocket.Neighbours into, Target target, Box goalBox, List<Cell> goalsPocket) {
        this.moves = moves;
        this.into = into;
        this.target = target;
        this.goalBox = goalBox;
        sealed = new HashSet<>(goalsPocket);
        edge = Math.min(moves.length(1, 0, 0), Math.min(moves.length(0, 1, 0), moves.length(0, 0, 1)));
        outer = edge;
        scanned = around(outer);
        nextLevel = scanned.min().z();
    }

    boolean isOver() {
        return over;
    }

    /** Returns the cells to gather at, which are equally near, or none if they are too far away to look for. */
    List<Cell> nearest() {
        return nearest;
    }

    /** Does about a tenth of a millisecond of the work. It may be repeated after a throw. */
    void advance() {
        if (nextLevel <= scanned.max().z()) {
            shell.addAll(placesOfShell(nextLevel));
            if (++nextLevel > scanned.max().z()) {
                shell.sort(Comparator.comparingDouble(this::distance));
            }
        } else if (nextCell < shell.size()) {
            tryCell(shell.get(nextCell));
            nextCell++;
        } else {
            inner = outer;
            outer += Math.max(edge, outer / 4);
            over = inner >= FARTHEST_CELLS * edge;
            scanned = around(outer);
            nextLevel = scanned.min().z();
            nextCell = 0;
            shell.clear();
        }
    }

    private void tryCell(Cell cell) {
        if (sealed.contains(cell)) {
            return;
        }
        Pocket pocket = new Pocket(List.of(cell), into);
        if (pocket.isSealedWithin(LARGEST_POCKET)) {
            sealed.addAll(pocket.cells);
        } else {
            nearest = shell.stream()
                    .filter(other -> distance(other) == distance(cell) && !sealed.contains(other))
                    .toList();
            over = true;
        }
    }

    private List<Cell> placesOfShell(int z) {
        List<Cell> places = new ArrayList<>();
        for (int y = scanned.min().y(); y <= scanned.max().y(); y++) {
            for (int x = scanned.min().x(); x <= scanned.max().x(); x++) {
                double distance = target.distance(x, y, z);
                if (distance > inner && distance <= outer && moves.canOccupy(x, y, z)) {
                    places.add(new Cell(x, y, z));
                }
            }
        }
        return places;
    }

    /** Returns a box in the grid that holds every cell within a distance of the goal. */
    private Box around(double distance) {
        Goal corners = Goal.within(distance, List.of(goalBox.min(), goalBox.max()));
        return moves.toward(corners).bounds().orElseThrow();
    }

    private double distance(Cell cell) {
        return target.distance(cell.x(), cell.y(), cell.z());
    }
}
