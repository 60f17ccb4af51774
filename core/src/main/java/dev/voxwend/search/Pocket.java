package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A flood from some cells, a few at a time. Against the direction of the moves, it finds all that can reach them. */
final class Pocket implements Moves.Visitor {
    /** The cells in the order in which they were found. */
    final List<Cell> cells = new ArrayList<>();

    private final Neighbours moves;

    /** A hash table of the cells. Most moves lead to one that is there, and a set would need a new object to ask about it. */
    private @Nullable Cell[] table = new Cell[128];

    private int flooded;

    Pocket(Collection<Cell> seeds, Neighbours moves) {
        this.moves = moves;
        seeds.forEach(seed -> visit(seed.x(), seed.y(), seed.z(), 0));
    }

    /** Floods until so many cells are done, and returns whether that was all of them. It may be repeated after a throw. */
    boolean isSealedWithin(long limit) {
        for (; flooded < cells.size() && flooded < limit; flooded++) {
            Cell cell = cells.get(flooded);
            moves.forEach(cell.x(), cell.y(), cell.z(), this);
        }
        return flooded == cells.size();
    }

    @Override
    public void visit(int x, int y, int z, double cost) {
        int slot = slotOf(x, y, z);
        if (table[slot] != null) {
            return;
        }
        Cell found = new Cell(x, y, z);
        table[slot] = found;
        cells.add(found);
        if (2 * cells.size() > table.length) {
            table = new Cell[2 * table.length];
            cells.forEach(cell -> table[slotOf(cell.x(), cell.y(), cell.z())] = cell);
        }
    }

    boolean contains(Cell cell) {
        return table[slotOf(cell.x(), cell.y(), cell.z())] != null;
    }

    private int slotOf(int x, int y, int z) {
        int hash = x * 0x9E3779B1 + y * 0x85EBCA6B + z * 0xC2B2AE35;
        for (int slot = hash >>> Integer.numberOfLeadingZeros(table.length - 1);
                ;
                slot = (slot + 1) & (table.length - 1)) {
            Cell cell = table[slot];
            if (cell == null || (cell.x() == x && cell.y() == y && cell.z() == z)) {
                return slot;
            }
        }
    }

    /** Either {@link Moves#forEachFrom} or {@link Moves#forEachInto}. */
    interface Neighbours {
        void forEach(int x, int y, int z, Moves.Visitor visitor);
    }
}
