package dev.voxwend.viewer;

import dev.voxwend.analysis.Clearance;
import dev.voxwend.grid.Cell;
import dev.voxwend.grid.Grid;
import dev.voxwend.move.Legend;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** What each cell is to the mover, as a picture tells cells apart. Types that mean the same are one. */
final class CellTypes {
    static final Type OPEN = new Type("open", OptionalDouble.empty());
    static final Type WALL = new Type("solid", OptionalDouble.empty());

    /** Open in the file, and too near a wall for the mover's radius. */
    static final Type MARGIN = new Type("margin", OptionalDouble.empty());

    private static final Set<String> NEVER_ENTERED = Set.of("solid", "slab", "fence", "margin");

    private final Grid grid;
    private final Map<Integer, Type> meanings = new HashMap<>();
    private final Optional<Clearance> clearance;

    CellTypes(Grid grid, Legend legend, Optional<Clearance> clearance) {
        this.grid = grid;
        this.clearance = clearance;
        for (int type = 1; !legend.isEmpty() && type <= Grid.MAX_TYPE; type++) {
            if (legend.meaning(type).isPresent()) {
                String word = legend.meaning(type).get().name().toLowerCase(Locale.ROOT);
                meanings.put(type, new Type(word, legend.cost(type)));
            }
        }
    }

    Grid grid() {
        return grid;
    }

    /** Returns whether a blocked cell without a type may still be something other than a wall. */
    boolean hasMargins() {
        return clearance.isPresent();
    }

    Type at(Cell cell) {
        Type meant = meanings.get(grid.type(cell.x(), cell.y(), cell.z()));
        if (meant != null) {
            return meant;
        }
        if (grid.isOpen(cell)) {
            return OPEN;
        }
        return clearance.isPresent() && clearance.get().at(cell) > 0 ? MARGIN : WALL;
    }

    /** Returns a cell's weight, or NaN if nothing can enter it. */
    double weight(Cell cell) {
        return NEVER_ENTERED.contains(at(cell).meaning()) ? Double.NaN : grid.weight(cell.x(), cell.y(), cell.z());
    }

    record Type(String meaning, OptionalDouble cost) {}
}
