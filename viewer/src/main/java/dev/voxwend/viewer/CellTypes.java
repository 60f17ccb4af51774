package dev.voxwend.viewer;

import dev.voxwend.analysis.Clearance;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Legend;
import dev.voxwend.move.Meaning;
import dev.voxwend.move.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** What each cell is to the mover, as a picture tells cells apart. Types that mean the same are one. */
final class CellTypes {
    static final Type OPEN = new Type("open", true);
    static final Type WALL = new Type("solid", false);

    /** Open in the file, and too near a wall for the mover's radius. */
    static final Type MARGIN = new Type("margin", false);

    /** Blocked only because the file does not say what is there. */
    static final Type UNKNOWN = new Type("unknown", false);

    /** Blocked, and with a name that says what it really is, such as a judge's portal. */
    static final Type NAMED = new Type("named", false);

    private static final double SIXTEENTHS = 16;

    private final Problem problem;
    private final Grid grid;
    private final Map<Integer, Optional<Type>> meanings = new HashMap<>();
    private final Optional<Clearance> clearance;

    CellTypes(Problem problem, Optional<Clearance> clearance) {
        this.problem = problem;
        this.grid = problem.grid();
        this.clearance = clearance;
    }

    /** Returns whether a blocked cell without a type may still be something other than a wall. */
    boolean tellsBlockedCellsApart() {
        return clearance.isPresent()
                || problem.mayHaveMissingCells()
                || !problem.cellNames().isEmpty();
    }

    Type at(Cell cell) {
        Optional<Type> meant = meanings.computeIfAbsent(grid.type(cell.x(), cell.y(), cell.z()), this::meaningOf);
        if (meant.isPresent()) {
            return meant.get();
        }
        if (grid.isOpen(cell)) {
            return OPEN;
        }
        if (problem.cellNames().containsKey(cell)) {
            return NAMED;
        }
        if (problem.whyMissing(cell).isPresent()) {
            return UNKNOWN;
        }
        return clearance.isPresent() && clearance.get().at(cell) > 0 ? MARGIN : WALL;
    }

    /** Returns a word or two for what a cell is. */
    String name(Cell cell) {
        Type type = at(cell);
        if (type.equals(NAMED)) {
            return problem.cellNames().getOrDefault(cell, "").replaceFirst(" .*", "");
        }
        return type.equals(MARGIN) ? "too near a wall" : type.meaning().replace("solid", "partly solid");
    }

    /** Returns a cell's weight, or NaN if the mover cannot enter it. */
    double weight(Cell cell) {
        return at(cell).enterable() ? grid.weight(cell.x(), cell.y(), cell.z()) : Double.NaN;
    }

    private Optional<Type> meaningOf(int type) {
        Map<Integer, Integer> keyByLock = problem.movement().stateRules().keyByLock();
        if (keyByLock.containsKey(type) || keyByLock.containsValue(type)) {
            String role = keyByLock.containsKey(type) ? "lock" : "key";
            return Optional.of(
                    new Type(role, OptionalDouble.empty(), true, keyByLock.getOrDefault(type, type), List.of()));
        }
        Legend legend = problem.movement().legend();
        if (type == 0 || legend.meaning(type).isEmpty()) {
            return Optional.empty();
        }
        String word = legend.meaning(type).get().name().toLowerCase(Locale.ROOT);
        Shape shape = legend.shape(type).orElseThrow();
        boolean whole = shape.bottom() == 0
                && shape.top() == SIXTEENTHS
                && shape.treads().isEmpty();
        if (whole && legend.meaning(type).get() == Meaning.SOLID) {
            return Optional.of(WALL);
        }
        if (!shape.treads().isEmpty()) {
            return Optional.of(new Type("stairs", true));
        }
        // Doors and gates are drawn as the cells that they close, and are seen through.
        boolean partlySolid =
                !whole && shape.top() > 0 && !Set.of("door", "gate").contains(word);
        boolean enterable = TypeTrial.canEnter(problem.movement(), type);
        return Optional.of(new Type(
                word,
                legend.cost(type),
                enterable,
                0,
                partlySolid ? List.of(shape.bottom() / SIXTEENTHS, shape.top() / SIXTEENTHS) : List.of()));
    }

    /**
     * One look of cell.
     *
     * @param pair for a key and its locks, the type of the key, and otherwise 0
     * @param solid for a cell that is only partly solid, where that part begins and ends, as shares of its height
     */
    record Type(String meaning, OptionalDouble cost, boolean enterable, int pair, List<Double> solid) {
        Type(String meaning, boolean enterable) {
            this(meaning, OptionalDouble.empty(), enterable, 0, List.of());
        }
    }
}
