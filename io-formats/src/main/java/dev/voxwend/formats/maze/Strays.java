package dev.voxwend.formats.maze;

import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.grid.GridBuilder;
import dev.voxwend.internal.maze.Spread;
import dev.voxwend.search.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The signs that are left once walls, floor and ends are known: coins, traps, a route drawn in. Nothing says what they
 * mean, so they are settled only where the likely meanings all give one answer.
 */
final class Strays {
    /** These may be walls of a second kind, or water, in a maze that is meant to have no way through. */
    private static final String BARRIERS = "XxWw%+=~|-/\\";

    /** These are things to pick up, and no portals. */
    private static final String COINS = "$*";

    /** The cells of each sign. */
    private final Map<Integer, List<Cell>> signs;

    private final List<Cell> cells;

    private final IntPredicate mayBeWall;

    Strays(Map<Integer, List<Cell>> signs, IntPredicate mayBeWall) {
        this.signs = signs;
        this.mayBeWall = mayBeWall;
        cells = signs.values().stream().flatMap(List::stream).toList();
    }

    /**
     * Returns the grid with the signs open or blocked, unless the answer turns on which they are.
     *
     * @param open the maze with the signs open
     * @param marked whether both ends have marks. If not, a sign may be an end that was not recognised
     */
    Optional<Grid> settled(Grid open, Query query, boolean marked) {
        if (isATrail(open, query)) {
            return Optional.of(open);
        }
        int steps = Spread.steps(query.starts(), query.goals(), open);
        if (steps == Spread.NEVER || mayBeAShortCut(open, query, steps) || (!marked && hasARareSign())) {
            return Optional.empty();
        }
        // What lies on every way is there to be walked over. The route keeps off the rest.
        Map<Boolean, List<Integer>> byNeed = signs.keySet().stream()
                .collect(Collectors.partitioningBy(sign ->
                        Spread.steps(query.starts(), query.goals(), blocked(open, List.of(sign))) == Spread.NEVER));
        List<Integer> walked = byNeed.getOrDefault(true, List.of());
        Grid settled = blocked(open, byNeed.getOrDefault(false, List.of()));
        return walked.stream().allMatch(this::mayBeFloor)
                        && Spread.steps(query.starts(), query.goals(), settled) == steps
                ? Optional.of(settled)
                : Optional.empty();
    }

    private Grid blocked(Grid open, List<Integer> solid) {
        GridBuilder grid = open.toBuilder();
        solid.stream()
                .flatMap(sign -> placesOf(sign).stream())
                .forEach(cell -> grid.block(cell.x(), cell.y(), cell.z()));
        return grid.build();
    }

    /** A digit may be a cost. A rare sign may be a lock if there is another for its key, and so may a key's capital. */
    private boolean mayBeFloor(int sign) {
        return (sign == '0' || !Character.isDigit(sign))
                && (!mayBeWall.test(sign) || isScattered(placesOf(sign)))
                && BARRIERS.indexOf(sign) < 0
                && (signs.size() == 1 || placesOf(sign).size() > 2)
                && !(Character.isUpperCase(sign) && signs.containsKey(Character.toLowerCase(sign)));
    }

    /** Rooms and coins stand apart. The cells of a wall touch, if only at their corners. */
    private static boolean isScattered(List<Cell> places) {
        Set<Cell> all = Set.copyOf(places);
        return all.size() > 2
                && places.stream()
                        .allMatch(cell -> IntStream.range(0, 9)
                                        .filter(around -> all.contains(new Cell(
                                                cell.x() + around % 3 - 1, cell.y() + around / 3 - 1, cell.z())))
                                        .count()
                                == 1);
    }

    private List<Cell> placesOf(int sign) {
        return signs.getOrDefault(sign, List.of());
    }

    /** Returns whether the signs are a line from end to end, with no branches and nothing beside it. */
    private boolean isATrail(Grid open, Query query) {
        GridBuilder trail = Grid.builder(open.bounds()).block(open.bounds());
        List<Cell> line = new ArrayList<>(cells);
        line.addAll(query.goals());
        line.forEach(cell -> trail.open(cell.x(), cell.y(), cell.z()));
        int steps = Spread.steps(query.starts(), query.goals(), trail.build());
        boolean arrows = signs.keySet().stream().allMatch(sign -> "<>^v\u2190\u2191\u2192\u2193".indexOf(sign) >= 0);
        return (arrows || (signs.size() == 1 && signs.keySet().stream().noneMatch(Character::isDigit)))
                && signs.keySet().stream().noneMatch(mayBeWall::test)
                && steps != Spread.NEVER
                && steps > 2
                && cells.size() <= steps + 1;
    }

    /** A sign that stands twice may be a pair of portals. */
    private boolean mayBeAShortCut(Grid open, Query query, int steps) {
        List<Cell> portals = signs.entrySet().stream()
                .filter(sign -> sign.getValue().size() == 2 && COINS.indexOf(sign.getKey()) < 0)
                .flatMap(sign -> sign.getValue().stream())
                .toList();
        return (long) Spread.steps(portals, query.starts(), open) + Spread.steps(portals, query.goals(), open) < steps;
    }

    private boolean hasARareSign() {
        return signs.values().stream().anyMatch(places -> places.size() <= 2);
    }
}
