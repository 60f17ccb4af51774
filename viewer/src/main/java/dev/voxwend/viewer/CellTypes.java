package dev.voxwend.viewer;

import dev.voxwend.analysis.Clearance;
import dev.voxwend.format.Problem;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Legend;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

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
        return type.equals(MARGIN) ? "too near a wall" : type.meaning();
    }

    /** Returns a cell's weight, or NaN if the mover cannot enter it. */
    double weight(Cell cell) {
        return at(cell).enterable() ? grid.weight(cell.x(), cell.y(), cell.z()) : Double.NaN;
    }

    private Optional<Type> meaningOf(int type) {
        Map<Integer, Integer> keyByLock = problem.movement().stateRules().keyByLock();
        if (keyByLock.containsKey(type) || keyByLock.containsValue(type)) {
            String role = keyByLock.containsKey(type) ? "lock" : "key";
            return Optional.of(new Type(role, OptionalDouble.empty(), true, keyByLock.getOrDefault(type, type)));
        }
        Legend legend = problem.movement().legend();
        if (type == 0 || legend.meaning(type).isEmpty()) {
            return Optional.empty();
        }
        String word = legend.meaning(type).get().name().toLowerCase(Locale.ROOT);
        return Optional.of(new Type(word, legend.cost(type), TypeTrial.canEnter(problem.movement(), type), 0));
    }

    /** A key and its locks have the type of the key as their pair. Any other type has 0. */
    record Type(String meaning, OptionalDouble cost, boolean enterable, int pair) {
        Type(String meaning, boolean enterable) {
            this(meaning, OptionalDouble.empty(), enterable, 0);
        }
    }
}
