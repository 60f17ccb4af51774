package dev.voxwend.search;

import dev.voxwend.grid.Cell;
import dev.voxwend.move.Moves;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A flood from some cells, a few at a time. Against the direction of the moves, it finds all that can reach them. */
final class Pocket implements Moves.Visitor {
    final Set<Cell> cells = new HashSet<>();

    private final List<Cell> inOrder = new ArrayList<>();
    private final Neighbours moves;
    private int flooded;

    Pocket(Collection<Cell> seeds, Neighbours moves) {
        this.moves = moves;
        seeds.forEach(seed -> visit(seed.x(), seed.y(), seed.z(), 0));
    }

    /** Floods until so many cells are done, and returns whether that was all of them. It may be repeated after a throw. */
    boolean isSealedWithin(long limit) {
        for (; flooded < inOrder.size() && flooded < limit; flooded++) {
            Cell cell = inOrder.get(flooded);
            moves.forEach(cell.x(), cell.y(), cell.z(), this);
        }
        return flooded == inOrder.size();
    }

    @Override
    public void visit(int x, int y, int z, double cost) {
        Cell cell = new Cell(x, y, z);
        if (cells.add(cell)) {
            inOrder.add(cell);
        }
    }

    /** Either {@link Moves#forEachFrom} or {@link Moves#forEachInto}. */
    interface Neighbours {
        void forEach(int x, int y, int z, Moves.Visitor visitor);
    }
}
